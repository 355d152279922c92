"""The bots that a user can choose. Each module is called as its bot is, and has one `BotPair`."""
