"""The rules of DOOM 2004, for any state of a game. No drawing and no English."""
