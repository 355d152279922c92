"""The rules that only DOOM 2016 has."""
