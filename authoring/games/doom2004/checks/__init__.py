"""The rules that only DOOM 2004 has."""
