"""One face of a tile in the tile editor: its picture, and painting its spaces, edges and exits."""

from functools import cached_property
from typing import Any

from authoring.board.board import Board
from authoring.board.tiles import Assembly, shape_of
from authoring.editing.entries import run_through, validated, with_values
from authoring.editing.painting import painted, without_edges_of
from authoring.editing.salvage import salvage
from authoring.editing.session import data_of
from authoring.errors import DoomkitError
from authoring.grid import SIDES, Edge, Side, Space, beside, edge_between
from authoring.model.tile import TERRAIN_MARKS, Face, Run, grid_fault, grid_marks
from authoring.model.walk import Field, whole
from authoring.packs.files import Entry
from authoring.render.picture import MapPicture, Patch
from authoring.source.patching import Put, value_at

BLANK_FACE = {"grid": "....\n" * 4}
INNER_EDGES = ("walls", "blocking", "impassable")
_FACE = whole(Face)


class FaceDraft:
    """One face as its file now has it. Its methods return changes, and write nothing."""

    def __init__(self, entry: Entry, name: str, values: dict[str, Any] | None = None) -> None:
        """`values` are used in place of those that the file has."""
        self.entry, self.name = entry, name
        self.path = "faces", name
        written = values or value_at(data_of(entry), self.path)
        self.exists = isinstance(written, dict)
        self.values: dict[str, Any] = written if self.exists else {}
        face = salvage(Face, self.values, {"grid": "."}).document
        self.flaw = grid_fault(face.grid, TERRAIN_MARKS, ())
        """What keeps the grid from being drawn."""
        self.face = _without_stray_runs(face) if self.exists and not self.flaw else None

    @cached_property
    def picture(self) -> MapPicture:
        if self.face is None:
            return MapPicture("", Board.of({}))
        shape = shape_of(self.face)
        ends = frozenset(edge for way in shape.exits for edge in way.edges)
        patch = Patch(tuple(shape.terrain), self.entry.id, path=self.path)
        return MapPicture("", Assembly({0: shape}).board, (patch,), open_ends=ends)

    def paint(self, space: Space, mark: str) -> tuple[list[Put], Space]:
        """The changes, and how far they shift the face."""
        if self.flaw:
            raise DoomkitError(f"fix the grid first: {self.flaw.message}")
        result = painted(_FACE, self.values, space, mark)
        return [Put(self.path, result.values)] if result.values else [], result.shift

    def next_edge(self, space: Space, side: Side) -> list[Put]:
        """Cycles an inner edge: wall, blocking, impassable, open. On the outline: exit or wall."""
        spaces, beyond = self.picture.board.terrain, beside(space, side)
        if space not in spaces and beyond not in spaces:
            raise DoomkitError("paint a space here first")
        if space not in spaces:
            return self.next_edge(beyond, _side_towards(beyond, space))
        edge = edge_between(space, beyond)
        order = INNER_EDGES if beyond in spaces else ("exits",)
        now = next((name for name in order if self._has(name, edge)), None)
        following = (*order, None)[order.index(now) + 1] if now else order[0]
        values = dict(self.values)
        if now:
            values[now] = without_edges_of(_run_field(now), values[now], *edge)
            if not values[now]:
                del values[now]
        if following:
            runs = self._with_edge(following, space, side)
            values = with_values(_FACE, values, **{following: runs})
        return [Put(self.path, values)]

    def confirm(self, aspect: str) -> list[Put]:
        """Clears the `unverified` mark of the terrain or the exits, or puts it back."""
        doubts: list[str] = list(self.face.unverified) if self.face else []
        doubts = [d for d in doubts if d != aspect] if aspect in doubts else [*doubts, aspect]
        return [Put(self.path, with_values(_FACE, self.values, unverified=doubts or ()))]

    def _has(self, name: str, edge: Edge) -> bool:
        return any(edge in run.edges() for run in getattr(self.face, name))

    def _with_edge(self, name: str, space: Space, side: Side) -> list[Any]:
        """A run that ends next to the edge grows over it. A new exit is 2 wide if it can be."""
        field, runs = _run_field(name), list(self.values.get(name) or [])
        x, y = space
        along = [(x, y + 1), (x, y - 1)] if side in ("east", "west") else [(x + 1, y), (x - 1, y)]
        for index, values in enumerate(runs):
            run = validated(field, values) if isinstance(values, dict) else None
            covered = [at for at, _ in run.crossings()] if run and run.side == side else []
            if not set(along).isdisjoint(covered):
                grown = run_through([*covered, space], side) | {"length": len(covered) + 1}
                return [*runs[:index], with_values(field, values, **grown), *runs[index + 1 :]]
        spaces = self.picture.board.terrain
        partners = [at for at in along if at in spaces and beside(at, side) not in spaces]
        covered = [space, *partners[:1]] if name == "exits" else [space]
        return [*runs, with_values(field, run_through(covered, side), length=len(covered))]


def _run_field(name: str) -> Field:
    field = _FACE.parts[name].item
    assert field
    return field


def _side_towards(space: Space, other: Space) -> Side:
    return next(side for side in SIDES if beside(space, side) == other)


def _without_stray_runs(face: Face) -> Face:
    spaces = grid_marks(face.grid)

    def lies(run: Run, *, inside: bool) -> bool:
        return all(one in spaces and (other in spaces) == inside for one, other in run.crossings())

    return face.model_copy(
        update={
            name: tuple(run for run in getattr(face, name) if lies(run, inside=name != "exits"))
            for name in ("exits", *INNER_EDGES)
        }
    )
