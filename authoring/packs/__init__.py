"""Finding the files of a pack, following `requires`, and resolving ids."""
