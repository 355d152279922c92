"""The documents of both DOOM games, as they are written."""
