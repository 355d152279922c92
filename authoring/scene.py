"""What a game's map must be able to answer, for the commands, the editor and the printer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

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


@runtime_checkable
class HasMonsters(Protocol):
    def route_as(self, figure: str, origin: Space, target: Space) -> Route:
        """The cheapest way for a figure of the invader's, by its id."""


@runtime_checkable
class HasHiddenSpawns(Protocol):
    """A map on which figures appear out of sight. `areas` are those revealed, by id."""

    def spawns(
        self, marines: Sequence[Space], card: str | None = None, areas: Sequence[str] = ()
    ) -> Answer: ...

    def respawns(self, fell: Space, areas: Sequence[str] = ()) -> Answer: ...

    def blast(self, centre: Space, radius: int) -> Answer: ...


@runtime_checkable
class HasTargeting(Protocol):
    def targets(self, weapon: str, origin: Space, given: Sequence[Space] = ()) -> list[Answer]:
        """For each effect of a weapon, where it can hit. `given` are the squares of its tokens."""
