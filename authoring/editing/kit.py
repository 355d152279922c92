"""What the editor needs of a game. Each game's `editing` module has a `KIT`."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from authoring.grid import Space
from authoring.model.document import MapDocument
from authoring.model.tile import Run
from authoring.packs.pack import Pack
from authoring.render.picture import MapPicture, Overlay
from authoring.scene import Scene
from authoring.source.patching import Change

GRID = "grid"
"""The field of a map that is painted, not put together from pieces."""

_Scene_co = TypeVar("_Scene_co", covariant=True)


@dataclass(frozen=True)
class Stamp:
    """Something that can be put on the map."""

    label: str
    field: str
    """The map's list that it goes into, or `GRID`."""
    values: Mapping[str, Any] = dataclasses.field(default_factory=dict)
    """Its entry, less its place. For the grid, the `mark` to paint."""
    left: int | None = None
    """How many are still in the box; None if there is no known limit."""
    note: str = ""


@dataclass(frozen=True)
class Tray:
    """One part of the palette."""

    noun: str
    stamps: Sequence[Stamp]
    key: str = ""
    usual: Stamp | None = None
    """What the key puts down at once. Without it, the key asks which."""


@dataclass(frozen=True)
class View(Generic[_Scene_co]):
    """What an overlay is asked about."""

    scene: _Scene_co
    cursor: Space
    pins: tuple[Space, ...] = ()
    variant: int = 0
    """Which of the overlay's variants is wanted."""


@dataclass(frozen=True)
class Lens:
    """An overlay that follows the cursor."""

    name: str
    about: str
    draw: Callable[[View[Any]], Overlay]
    pin: str = ""
    """What pinning a space means, such as "Look from here"; empty if it takes no pins."""
    most_pins: int = 1
    variant: str = ""
    """What its variants are, such as "group"; empty if it has none."""
    variants: Callable[[View[Any]], Sequence[str]] = lambda _: ()
    keep: Callable[[View[Any]], Change] | None = None
    """Writes the answer into the map, for `check` to hold it to."""


class Kit(Protocol):
    @property
    def model(self) -> type[MapDocument]: ...

    @property
    def templates(self) -> Mapping[str, Mapping[str, Any]]:
        """By kind, the fields that a new document starts with, after its id and name."""

    @property
    def stand_ins(self) -> Mapping[str, Any]:
        """Values for required fields that are empty or wrong, so that the rest can be drawn."""

    @property
    def lenses(self) -> Sequence[Lens]: ...

    def scene(self, document: MapDocument, pack: Pack) -> Scene: ...

    def picture(self, scene: Any) -> MapPicture:
        """The scene's picture, with any marks that only its author needs."""

    def trays(self, scene: Any) -> Sequence[Tray]: ...

    def doorways(self, scene: Any) -> Sequence[Run]:
        """Where a door belongs, whether or not there is one."""

    def next_step(self, scene: Any) -> str:
        """What a newcomer should do now; empty once the map has all that it needs."""
