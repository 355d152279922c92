"""Plays the open mission from the editor."""

from authoring.errors import DoomkitError
from tui.map.display import MapDisplay


def play(screen: MapDisplay) -> str | None:
    raise DoomkitError("this mission cannot be played")
