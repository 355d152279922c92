"""What the author is holding over the map, and the places that it snaps to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from authoring.board.board import Board
from authoring.board.tiles import Opening
from authoring.editing import entries
from authoring.editing.draft import Draft
from authoring.editing.forms import entry_id
from authoring.editing.selection import replacing
from authoring.editing.tools import GRID, Stamp
from authoring.findings import FieldPath
from authoring.grid import Box, Edge, Space, turned_side
from authoring.limits import RUN_LENGTH
from authoring.model.fields import Covers
from authoring.model.tile import Run
from authoring.model.walk import Field
from authoring.render.picture import DoorMark, MapPicture, Mark
from authoring.source.patching import Append, Change


@dataclass(frozen=True)
class Ghost:
    """A held thing, as it would lie."""

    picture: MapPicture
    """Drawn with the thing's `at` on 0,0."""
    at: Space
    clashes: frozenset[Space] = frozenset()
    """Its spaces that are taken or off the map, as spaces of the map."""


@dataclass(frozen=True)
class Fit:
    """A way to join an open exit, or a doorway."""

    values: entries.Values
    near: tuple[Space, ...]
    """The spaces at which it attracts."""
    joins: int = 1


def nearest_fit(fits: Sequence[Fit], near: Space, within: int | None) -> Fit | None:
    """A tie goes to the fit that joins more exits."""

    def distance(fit: Fit) -> int:
        return min(abs(x - near[0]) + abs(y - near[1]) for x, y in fit.near)

    best = min(fits, key=lambda fit: (distance(fit), -fit.joins), default=None)
    return best if best and (within is None or distance(best) <= within) else None


@dataclass(frozen=True)
class Held:
    """A new or lifted entry that follows the cursor until it is put down."""

    draft: Draft
    label: str
    list_name: str
    values: entries.Values
    origin: FieldPath | None = None
    """The entry that it was picked up from, if it is being moved."""

    @classmethod
    def from_stamp(cls, draft: Draft, stamp: Stamp, at: Space) -> "Held":
        held = cls(draft, stamp.label, stamp.field, dict(stamp.values)).moved_to(at)
        if "side" in held.field.parts:
            return held.holding(entries.with_values(held.field, held.values, side="east"))
        return held

    @property
    def field(self) -> Field:
        return self.draft.field((self.list_name, 0))

    @property
    def is_paint(self) -> bool:
        return self.list_name == GRID

    @property
    def is_tile(self) -> bool:
        return "tile" in self.field.parts

    @property
    def is_door(self) -> bool:
        return isinstance(self.entry, Run)

    @property
    def is_area(self) -> bool:
        return self.field.part_with(Covers) is not None

    @cached_property
    def entry(self) -> Any:
        return entries.validated(self.field, self.values)

    @property
    def at(self) -> Space:
        at: Space = getattr(self.entry, "at", None) or self.values["at"]
        return int(at[0]), int(at[1])

    def holding(self, values: entries.Values) -> "Held":
        return replace(self, values=values)

    def moved_to(self, at: Space) -> "Held":
        return self.holding(entries.with_values(self.field, self.values, at=list(at)))

    def covering(self, box: Box) -> "Held":
        """A zone or terrain, stretched over these spaces."""
        size = self.field.part_with(Covers)
        assert size
        sides = [min(side, RUN_LENGTH) for side in box.size]
        stretched = entries.with_values(self.field, self.values, **{size.key: sides})
        return self.holding(stretched).moved_to((box.left, box.top))

    def changes(self) -> list[Change]:
        if self.origin:
            return replacing(self.draft, self.origin, self.values)
        values = self.values
        if "id" in self.field.parts:
            id = entry_id(self.list_name, self.draft.written((self.list_name,)))
            values = entries.with_values(self.field, values, id=id)
        return [Append((self.list_name,), entries.as_entry(self.field, values))]

    @cached_property
    def picture(self) -> MapPicture:
        """The thing alone, with its `at` on 0,0."""
        bare = Board.of({})
        if self.is_paint:
            return self.draft.picture_of(**{GRID: self.values["mark"]})
        home = self.moved_to((0, 0))
        if self.is_door:
            door = DoorMark(home.entry.edges(), self.label, getattr(home.entry, "lock", None))
            return MapPicture(self.label, bare, doors=(door,))
        if area := entries.area_of(self.field, home.entry):
            return MapPicture(self.label, bare, marks=(Mark(area, ":::", self.label, "green"),))
        hiding = self.draft.tools.hiding_fields
        values = {key: value for key, value in home.values.items() if key not in hiding}
        whole = self.draft.picture_of(**{self.list_name: [entries.as_entry(self.field, values)]})
        return whole if self.is_tile else MapPicture(self.label, bare, marks=whole.marks)

    @cached_property
    def spaces(self) -> set[Space]:
        picture, (dx, dy) = self.picture, self.at
        return {(x + dx, y + dy) for x, y in (*picture.board.terrain, *picture.marks_at)}

    @cached_property
    def ghost(self) -> Ghost:
        if self.is_tile:
            clashes = self.spaces & self.draft.ground(self.origin)
        elif entries.area_of(self.field, self.entry):
            clashes = self.spaces - self.draft.ground()
        else:
            clashes = set() if self.is_paint else self.spaces - self.draft.standable
        return Ghost(self.picture, self.at, frozenset(clashes))

    @cached_property
    def fits(self) -> list[Fit]:
        if self.is_door:
            return self._door_fits()
        return self._tile_fits() if self.is_tile and self.entry else []

    @property
    def fit(self) -> Fit | None:
        """The fit that it is in now."""
        return next((fit for fit in self.fits if self._lies_as(fit)), None)

    def snapped(self, near: Space, within: int | None = None) -> "Held | None":
        fit = nearest_fit(self.fits, near, within)
        return self.holding(fit.values) if fit else None

    def across(self, edge: Edge | None) -> "Held | None":
        """A door in the doorway that this edge belongs to."""
        fits = self.fits if edge and self.is_door else []
        return next((self.holding(f.values) for f in fits if set(edge or ()) <= set(f.near)), None)

    def next_fit(self) -> "Held | None":
        fits, now = sorted(self.fits, key=_fixed_order), self.fit
        if now is None:
            return self.snapped(self.at)
        # A tile that closes a loop fits at two exits in the same way.
        distinct = list({_lie(fit.values): fit for fit in fits}.values())
        index = [_lie(fit.values) for fit in distinct].index(_lie(now.values))
        return self.holding(distinct[(index + 1) % len(distinct)].values)

    def reshaped(self, values: entries.Values) -> "Held":
        """Turned or flipped. A tile stays at its exit if it still fits there."""
        changed, was = self.holding(values), self.fit
        if was is None or not self.is_tile:
            return changed
        alike = (f for f in changed.fits if f.values.get("rotate") == values.get("rotate"))
        return next((changed.holding(f.values) for f in alike if f.near == was.near), changed)

    def _lies_as(self, fit: Fit) -> bool:
        other = entries.validated(self.field, fit.values)
        return bool(self.entry.edges() == other.edges() if self.is_door else self.entry == other)

    def _door_fits(self) -> list[Fit]:
        draft = self.draft
        taken = {edge for t in draft.things if t.path != self.origin for edge in t.edges}
        return [
            Fit(
                entries.with_values(
                    self.field, self.values, at=list(way.at), side=way.side, length=way.length
                ),
                tuple(space for edge in way.edges() for space in edge),
            )
            for way in draft.tools.doorways()
            if taken.isdisjoint(way.edges())
        ]

    def _tile_fits(self) -> list[Fit]:
        taken, open_exits = self.draft.ground(self.origin), self.draft.open_exits(self.origin)
        waiting = {way.edges for way in open_exits}
        fits = []
        for turn in range(0, 360, 90):
            degrees = (self.entry.rotate + turn) % 360
            shape = self.draft.shape(self.entry.model_copy(update={"rotate": degrees}))
            for way, at in meetings(open_exits, shape.exits if shape else ()):
                assert shape
                if taken.isdisjoint((x + at[0], y + at[1]) for x, y in shape.terrain):
                    joins = sum(own.edges in waiting for own in shape.moved(at).exits)
                    values = entries.with_values(
                        self.field, self.values, at=list(at), rotate=degrees
                    )
                    fits.append(Fit(values, way.beyond, joins))
        return fits


def meetings(open_exits: list[Opening], own: Sequence[Opening]) -> list[tuple[Opening, Space]]:
    """Each open exit, with each top left at which one of a tile's own exits meets it."""
    return [
        (way, (way.beyond[0][0] - mine.spaces[0][0], way.beyond[0][1] - mine.spaces[0][1]))
        for way in open_exits
        for mine in own
        if mine.side == turned_side(way.side, 180) and len(mine.spaces) == len(way.spaces)
    ]


def _lie(values: entries.Values) -> tuple[object, ...]:
    return tuple(values["at"]), values.get("rotate", 0), values.get("side", "")


def _fixed_order(fit: Fit) -> tuple[object, ...]:
    return fit.near, _lie(fit.values)
