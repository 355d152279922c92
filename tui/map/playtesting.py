"""The playtest of the open mission, run from the editor."""

from typing import TYPE_CHECKING

from authoring.editing.tools import OverlayTool

if TYPE_CHECKING:
    from tui.playtest.map_link import MapHost, MapLink


class PlaytestJob:
    """The engine is loaded at the first playtest, so that the editor starts without it."""

    def __init__(self, screen: "MapHost") -> None:
        self._screen = screen
        self._link: MapLink | None = None

    @property
    def tools(self) -> list[OverlayTool]:
        """The heat maps, from the first playtest on."""
        return self._link.tools if self._link else []

    def start(self) -> None:
        from tui.playtest.map_link import MapLink

        self._link = self._link or MapLink(self._screen)
        self._link.open()
