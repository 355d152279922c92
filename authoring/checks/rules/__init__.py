"""The rules that all games share. Every rule in a module of this folder is run."""
