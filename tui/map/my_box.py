"""Opens My box from the map editor."""

from authoring.errors import DoomkitError
from tui.map.display import MapDisplay


def open_my_box(screen: MapDisplay) -> str | None:
    raise DoomkitError("this game has no list of unknowns")
