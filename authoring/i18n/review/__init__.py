"""What can be wrong with one translation, wherever it is kept or is being typed."""
