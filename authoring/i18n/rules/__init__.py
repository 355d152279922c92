"""The rules for translations."""
