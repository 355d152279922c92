"""`doomkit playtest`: lets bots play many games, counts what happens, and reports on it."""
