"""What the editor needs of a game: its palette, its overlays and its hints."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, TypeVar

from authoring.findings import FieldPath
from authoring.grid import Edge, Space
from authoring.model.document import MapDocument
from authoring.model.tile import Run
from authoring.model.validation import GameFormat
from authoring.packs.pack import Pack
from authoring.render.picture import MapPicture, Overlay
from authoring.scene import Scene
from authoring.source.patching import Change

GRID = "grid"
"""The field of a map that is painted, not put together from pieces."""
_S = TypeVar("_S", bound=Scene)


@dataclass(frozen=True)
class Thing:
    """Something that can be selected."""

    path: FieldPath
    """Where the file has it."""
    label: str
    spaces: tuple[Space, ...] = ()
    edges: tuple[Edge, ...] = ()

    @property
    def is_door(self) -> bool:
        return bool(self.edges and self.path)

    @property
    def is_painted(self) -> bool:
        return self.path[:1] == (GRID,)


@dataclass(frozen=True)
class Stamp:
    """Something that can be put on the map."""

    label: str
    field: str
    """The map's list that it goes into, or `GRID`."""
    values: Mapping[str, object] = dataclasses.field(default_factory=dict)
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
class OverlayQuery:
    """What an overlay is asked about."""

    scene: Scene
    cursor: Space
    pins: tuple[Space, ...] = ()
    variant: int = 0
    """Which of the overlay's variants is wanted."""

    def scene_as(self, kind: type[_S]) -> _S:
        """The scene, for an overlay that belongs to one game."""
        assert isinstance(self.scene, kind)
        return self.scene


@dataclass(frozen=True)
class OverlayTool:
    """An overlay that follows the cursor."""

    name: str
    about: str
    draw: Callable[[OverlayQuery], Overlay]
    pin: str = ""
    """What pinning a space means, such as "Look from here"; empty if it takes no pins."""
    most_pins: int = 1
    variant: str = ""
    """What its variants are, such as "group"; empty if it has none."""
    variants: Callable[[OverlayQuery], Sequence[str]] = lambda _: ()
    keep: Callable[[OverlayQuery], Change] | None = None
    """Writes the answer into the map, for `check` to hold it to."""


@dataclass(frozen=True)
class MapState:
    """A map as it stands for one number of marines, or at one moment of a game."""

    scene: Scene
    picture: MapPicture


@dataclass(frozen=True)
class Pruning:
    """What a script loses when the things that it names are deleted."""

    changes: Sequence[Change] = ()
    losses: Sequence[str] = ()
    """In words, one for each trigger."""


class MapTools(ABC):
    """A game's tools for one map. Each game has a subclass."""

    templates: ClassVar[Mapping[str, Mapping[str, object]]]
    """By kind, the fields that a new document starts with, after its id and name."""
    stand_ins: ClassVar[Mapping[str, object]]
    """Values for required fields that are empty or wrong, so that the rest can be drawn."""
    overlays: ClassVar[Sequence[OverlayTool]]
    hiding_fields: ClassVar[tuple[str, ...]] = ()
    """The fields that can keep an entry out of the picture."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def picture(self) -> MapPicture:
        """The scene's picture, with any marks that only its author needs."""
        return self.scene.picture

    def undrawn(self, drawn: Set[FieldPath]) -> Iterable[Thing]:
        """The entries that have a place on the map, but whose paths the picture lacks."""
        return ()

    def standable(self) -> Set[Space]:
        """Where a piece can be put, also on tiles that the picture lacks."""
        return self.scene.picture.board.standable

    @property
    def squads(self) -> Sequence[int]:
        """The numbers of marines that it is for. Empty in a game without marines."""
        return ()

    def setup_for(self, marines: int) -> MapState:
        return MapState(self.scene, self.picture())

    def pruning(self, data: Mapping[str, Any], lost: Sequence[FieldPath]) -> Pruning:
        """`lost` are the paths of the names that no longer stand for anything."""
        return Pruning()

    @abstractmethod
    def trays(self) -> Sequence[Tray]: ...

    @abstractmethod
    def doorways(self) -> Sequence[Run]:
        """Where a door belongs, whether or not there is one."""

    @abstractmethod
    def next_step(self) -> str:
        """What a newcomer should do now; empty once the map has all that it needs."""


class EditableGame(GameFormat, Protocol):
    @property
    def has_engine(self) -> bool: ...

    @property
    def map_model(self) -> type[MapDocument]: ...

    @property
    def map_tools(self) -> type[MapTools]: ...

    def scene(self, document: MapDocument, pack: Pack) -> Scene: ...
