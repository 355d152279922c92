"""The rules that need the typesetter."""
