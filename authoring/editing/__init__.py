"""What the editor does to a pack, with no screen in it."""
