"""The rules that both DOOM games have."""
