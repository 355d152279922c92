"""The documents of DOOM 2004, as they are written."""
