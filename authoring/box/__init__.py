"""My box: what doomkit does not know of the printed game, and its owner's answers."""
