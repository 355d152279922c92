"""Scripts in the editor: listing, building and pruning triggers, and stepping through a play."""
