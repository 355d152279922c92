"""DOOM: The Boardgame (2004)."""
