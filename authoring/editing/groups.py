"""Several pieces that are held as one: lifted from the map, or about to be pasted."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from authoring.board.board import Board
from authoring.editing.clips import TRIGGERS, Clip, adding
from authoring.editing.draft import Draft
from authoring.editing.placing import Fit, Ghost, meetings, nearest_fit
from authoring.editing.selection import Selection, Transform
from authoring.findings import FieldPath
from authoring.grid import Box, Edge, Space
from authoring.render.picture import MapPicture
from authoring.source.patching import Change, applied


@dataclass(frozen=True)
class HeldGroup:
    """It follows the cursor as a `Held` does. Its `at` is the top left of its box."""

    draft: Draft
    label: str
    pieces: Draft
    """A map that has only these pieces, where they were."""
    box: Box
    at: Space
    origin: Selection | None = None
    """What was lifted, if it is being moved."""
    degrees: int = 0
    _turned: dict[int, Draft] = field(default_factory=dict, compare=False)

    is_paint = is_door = is_area = False

    @classmethod
    def lifted(cls, draft: Draft, selection: Selection) -> "HeldGroup":
        pieces = draft.with_data(Clip.of(draft, selection.with_load(draft)).fields)
        box = selection.box(draft)
        return cls(draft, selection.label, pieces, box, (box.left, box.top), selection)

    @classmethod
    def pasted(cls, draft: Draft, clip: Clip, at: Space) -> "HeldGroup":
        pieces = draft.with_data(clip.fields_for(draft))
        everything = Selection.everything(pieces)
        return cls(draft, everything.label, pieces, everything.box(pieces), at)

    @property
    def is_tile(self) -> bool:
        """Whether it has any tile."""
        return bool(self._shape.ground())

    @property
    def new_triggers(self) -> int:
        return 0 if self.origin else self.pieces.count(TRIGGERS)

    def moved_to(self, at: Space) -> "HeldGroup":
        return replace(self, at=at)

    def turned(self) -> "HeldGroup":
        return replace(self, degrees=(self.degrees + 90) % 360)

    def changes(self) -> list[Change]:
        if self.origin:
            return self.origin.transformed(self.draft, Transform(self.box, self.at, self.degrees))
        return list(adding(self._fields(self.at)))

    def paths(self) -> tuple[FieldPath, ...]:
        """Where the file will have its pieces, once it is put down."""
        if self.origin:
            return self.origin.paths
        paths = Selection.everything(self.pieces).paths
        return tuple((key, self.draft.count(str(key)) + int(n)) for key, n in paths)

    @cached_property
    def spaces(self) -> set[Space]:
        own = self._shape.ground() or self._shape.picture.marks_at
        return {(x + self.at[0], y + self.at[1]) for x, y in own}

    @cached_property
    def ghost(self) -> Ghost:
        picture = self._shape.picture
        if self.is_tile:
            return Ghost(picture, self.at, frozenset(self.spaces & self._others))
        bare = MapPicture(self.label, Board.of({}), doors=picture.doors, marks=picture.marks)
        return Ghost(bare, self.at, frozenset(self.spaces - self.draft.ground()))

    @cached_property
    def fits(self) -> list[Fit]:
        """The places at which one of its open exits joins one of the map's, as it is turned."""
        own, lifted = self._shape.ground(), self.origin.paths if self.origin else ()
        return [
            Fit({"at": at}, way.beyond)
            for way, at in meetings(self.draft.open_exits(*lifted), self._shape.open_exits())
            if self._others.isdisjoint((x + at[0], y + at[1]) for x, y in own)
        ]

    @property
    def fit(self) -> Fit | None:
        return next((fit for fit in self.fits if fit.values["at"] == self.at), None)

    def snapped(self, near: Space, within: int | None = None) -> "HeldGroup | None":
        fit = nearest_fit(self.fits, near, within)
        return self.moved_to(fit.values["at"]) if fit else None

    def across(self, edge: Edge | None) -> None:
        """Only a door that is held alone goes by the edge under the pointer."""

    def next_fit(self) -> "HeldGroup | None":
        places = sorted({fit.values["at"] for fit in self.fits})
        if self.at not in places:
            return self.snapped(self.at)
        return self.moved_to(places[(places.index(self.at) + 1) % len(places)])

    @property
    def _others(self) -> frozenset[Space]:
        return self.draft.ground(*(self.origin.paths if self.origin else ()))

    @property
    def _shape(self) -> Draft:
        """Its pieces as they are turned, with its `at` on 0,0."""
        if self.degrees not in self._turned:
            self._turned[self.degrees] = self.pieces.with_data(self._fields((0, 0)))
        return self._turned[self.degrees]

    def _fields(self, at: Space) -> dict[str, Any]:
        transform = Transform(self.box, at, self.degrees)
        changes = Selection.everything(self.pieces).transformed(self.pieces, transform)
        fields: dict[str, Any] = applied(self.pieces.data, changes)
        return fields
