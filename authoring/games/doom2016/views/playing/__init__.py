"""A game as a person plays or watches it: words, pictures, undo and saving, without Textual."""
