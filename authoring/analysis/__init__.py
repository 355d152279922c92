"""Questions asked of a map or a card, and their answers."""
