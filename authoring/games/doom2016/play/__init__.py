"""The engine: a game of DOOM 2016 that lists its legal actions and applies one."""
