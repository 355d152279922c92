"""My box: the list of unknowns, and the screens that walk through it."""
