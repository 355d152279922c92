"""What a game's map must be able to answer, for the commands, the editor and the printer."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Protocol

from authoring.grid import Edge, Space
from authoring.render.picture import MapPicture, Overlay


@dataclass(frozen=True)
class Sighting:
    at: Space
    range: int
    cover: bool | None = None
    """None in a game that has no cover."""


@dataclass(frozen=True)
class Sightline:
    """Why one space does or does not see another."""

    visible: bool
    range: int | None
    cover: bool | None
    reason: str
    along: tuple[Space, ...] = ()
    """The spaces under the line that shows it best."""
    culprits: tuple[Space, ...] = ()
    edges: tuple[Edge, ...] = ()
    """What blocks or covers."""

    @property
    def outcome(self) -> str:
        """The word for it in a mission's `sightlines`."""
        return "blocked" if not self.visible else "cover" if self.cover else "clear"


@dataclass(frozen=True)
class Route:
    cost: int | None
    """None if there is no way."""
    path: tuple[Space, ...] = ()
    notes: tuple[str, ...] = ()
    """Doors, teleporters and barrels on the way, or what stops it."""
    culprits: tuple[Space, ...] = ()
    spent: tuple[int, ...] = ()
    """What it has cost so far, at each space of the path."""


class Scene(Protocol):
    """A mission or an arena, set up on the table."""

    @property
    def unassembled(self) -> str:
        """Why the map cannot be put together; empty if it can. `picture` works either way."""

    @property
    def picture(self) -> MapPicture: ...

    def sight_from(self, origin: Space, among: Collection[Space] | None = None) -> list[Sighting]:
        """Each other space in sight, ordered by x and then y."""

    def sightline(self, origin: Space, target: Space) -> Sightline: ...

    def route(self, origin: Space, target: Space) -> Route:
        """A player's cheapest way."""

    def costs_from(self, *origins: Space) -> Mapping[Space, int]:
        """What the cheapest way from any of the origins costs, for each space that has one."""

    def remarks(self) -> list[str]:
        """What is worth knowing that the picture does not show."""


@dataclass(frozen=True)
class Answer:
    """The answer to a question that only some games can be asked."""

    overlay: Overlay
    data: Mapping[str, object]
    """The same, for `--format json`."""
