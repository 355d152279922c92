"""Sheets, cards and tiles for the table."""
