"""The first screen, for someone who has no pack yet."""
