"""Playing a DOOM 2016 mission, and watching a game again."""
