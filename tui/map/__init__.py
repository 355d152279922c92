"""The map editor, which is the main screen."""
