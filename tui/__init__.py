"""The Textual editor. It holds no game rule."""
