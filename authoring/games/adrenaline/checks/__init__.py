"""The rules that only Adrenaline has."""
