"""Makes a scenario from a mission."""
