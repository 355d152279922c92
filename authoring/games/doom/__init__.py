"""What the two DOOM games share: tiles, doors, keys, tokens and figures."""
