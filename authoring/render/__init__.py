"""One description of a map, and the ways to draw it."""
