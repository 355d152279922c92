"""The rules of both DOOM games, for any state of a game. No drawing and no English."""
