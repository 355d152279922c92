"""The playtest of the open mission, run from the editor."""

from typing import Protocol

from authoring.editing.active_overlay import ActiveOverlay
from authoring.editing.map_editor import MapEditor
from authoring.editing.tools import OverlayTool
from authoring.errors import DoomkitError


class MapHost(Protocol):
    bench: MapEditor | None
    overlay: ActiveOverlay | None
    marines: int | None


class PlaytestJob:
    def __init__(self, screen: MapHost) -> None:
        self._screen = screen
        self.tools: list[OverlayTool] = []

    def start(self) -> str | None:
        raise DoomkitError("this mission cannot be playtested")
