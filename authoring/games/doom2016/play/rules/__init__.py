"""The rules of play. Each is a generator that yields a decision and is sent the action chosen."""
