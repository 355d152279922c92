"""The documents of DOOM 2016, as they are written."""
