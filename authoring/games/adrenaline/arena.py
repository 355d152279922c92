"""An Adrenaline arena, as it is written."""

from collections.abc import Iterator

from authoring.colors import Color
from authoring.findings import Fault
from authoring.grid import Space
from authoring.model.document import MapDocument
from authoring.model.fields import Many, Prose
from authoring.model.tile import Run, grid_fault, grid_marks

ROOMS: dict[str, Color] = {
    "b": "blue",
    "r": "red",
    "y": "yellow",
    "g": "green",
    "w": "white",
    "p": "purple",
}
SPAWN_ROOMS: tuple[Color, ...] = ("red", "blue", "yellow")


class AdrenalineDoor(Run):
    """A door between two rooms. It is always open."""


class Arena(MapDocument):
    """An arena: rooms of squares, and the doors between them."""

    kind = "arena"

    briefing: Prose = ""
    """A few words on how it plays."""
    grid: str
    """Rows of letters for the rooms' colors: b r y g w p, or - for no square. A capital letter is a
    spawn point."""
    doors: Many[AdrenalineDoor] = ()
    """The doors. Everywhere else, there is a wall between different rooms."""

    def rooms(self) -> dict[Space, Color]:
        return {at: ROOMS[mark.lower()] for at, mark in grid_marks(self.grid).items()}

    def spawn_points(self) -> list[Space]:
        return [at for at, mark in grid_marks(self.grid).items() if mark.isupper()]

    def shape_faults(self) -> Iterator[Fault]:
        if fault := grid_fault(self.grid, ROOMS, ("grid",)):
            yield fault
