"""Scripts on the map screen: the list of triggers, picking for one, and stepping through a play."""
