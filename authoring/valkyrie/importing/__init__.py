"""Makes a pack from a scenario."""
