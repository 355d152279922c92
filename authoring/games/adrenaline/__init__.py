"""Adrenaline, with the characters and personal weapons of its Team Play expansion."""
