"""The rules of play. Each is a generator that yields a decision and is sent the action chosen."""

# The rules call each other in circles. This one lists functions of the others as it loads, so it
# must be the first to be imported.
from authoring.games.doom2016.play.rules import activations as activations
