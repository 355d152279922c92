"""The rules of DOOM 2016, for any state of a game. No drawing and no English."""
