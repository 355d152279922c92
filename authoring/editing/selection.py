"""The selected things of a map, and moving or turning them as one."""

from collections.abc import Iterator
from dataclasses import dataclass

from authoring.editing import entries
from authoring.editing.draft import Draft, Thing
from authoring.findings import FieldPath
from authoring.grid import Box, Space, beside, reading_order, rectangle, turned_side, turned_space
from authoring.model.fields import OnMap
from authoring.model.tile import Run
from authoring.model.walk import walk
from authoring.source.patching import Change, Put, Remove


@dataclass(frozen=True)
class Transform:
    """Turns a box clockwise, and puts its top left on a space."""

    box: Box
    to: Space
    degrees: int = 0

    def __call__(self, space: Space) -> Space:
        inside = space[0] - self.box.left, space[1] - self.box.top
        x, y = turned_space(inside, self.box.size, self.degrees)
        return x + self.to[0], y + self.to[1]


@dataclass(frozen=True)
class Selection:
    """It is apart from the cursor, and may hold things from several lists."""

    things: tuple[Thing, ...] = ()

    @classmethod
    def everything(cls, draft: Draft) -> "Selection":
        """Every entry that has a place, drawn or not."""
        places = walk(draft.field(()), draft.data, OnMap)
        paths = dict.fromkeys(place.path[:2] for place in places)
        return cls(tuple(filter(None, map(draft.thing, paths))))

    @property
    def paths(self) -> tuple[FieldPath, ...]:
        return tuple(thing.path for thing in self.things)

    @property
    def label(self) -> str:
        return self.things[0].label if len(self.things) == 1 else f"{len(self.things)} pieces"

    @property
    def outline(self) -> Thing:
        """All of them as one thing, which has no path."""
        spaces = tuple(at for thing in self.things if not thing.edges for at in thing.spaces)
        return Thing((), self.label, spaces, tuple(e for thing in self.things for e in thing.edges))

    def box(self, draft: Draft) -> Box:
        """A door counts with its own side only, so that one on a tile's rim does not widen it."""
        doors = [draft.value(thing.path) for thing in self.things if thing.edges]
        spaces = [at for t in self.things if not t.edges for at in _covered(draft, t)]
        return Box.around(spaces or [at for door in doors for at, _ in door.crossings()])

    def with_load(self, draft: Draft) -> "Selection":
        """With the pieces that stand on its tiles, in the order of the file."""
        paths = {change.path[:2] for change in self.moved(draft, 0, 0)}
        things = (thing for thing in draft.things if thing.path in paths)
        return Selection(tuple(sorted(things, key=lambda thing: thing.path)))

    def moved(self, draft: Draft, dx: int, dy: int, degrees: int = 0) -> list[Change]:
        """Turning keeps the top left of the selection where it is."""
        box = self.box(draft)
        return self.transformed(draft, Transform(box, (box.left + dx, box.top + dy), degrees))

    def transformed(self, draft: Draft, transform: Transform) -> list[Change]:
        """A tile takes along what stands on it."""
        selected, ground = {thing.path for thing in self.things}, self._ground(draft)
        return [
            change
            for key in draft.field(()).parts
            for index in range(draft.count(key))
            for change in _carried(
                draft, (key, index), transform, None if (key, index) in selected else ground
            )
        ]

    def removed(self, draft: Draft) -> list[Change]:
        """A list that is left empty goes too, if the map can do without it."""
        paths = sorted((thing.path for thing in self.things), reverse=True)
        lists = [path[:-1] for path in paths]
        emptied = [
            path
            for path in dict.fromkeys(lists)
            if len(draft.written(path)) == lists.count(path) and not draft.field(path).is_required
        ]
        return [Remove(path) for path in (*paths, *emptied)]

    def _ground(self, draft: Draft) -> set[Space]:
        """Where tiles overlap, what stands there belongs to the one that was laid first."""
        tiles = (thing for thing in draft.things if draft.shape(draft.value(thing.path)))
        owner = {
            at: tile.path
            for tile in sorted(tiles, key=lambda t: t.path)[::-1]
            for at in tile.spaces
        }
        selected = {thing.path for thing in self.things}
        return {space for space, path in owner.items() if path in selected}


def replacing(draft: Draft, path: FieldPath, values: entries.Values) -> list[Change]:
    """The changes that give an entry these values. A tile takes along what stands on it."""
    field, thing = draft.field(path), draft.thing(path)
    old, new, changes = draft.value(path), entries.validated(field, values), []
    if thing and new and draft.shape(old) and (old.at, old.rotate) != (new.at, new.rotate):
        transform = Transform(
            Box.around(_covered(draft, thing)), new.at, (new.rotate - old.rotate) % 360
        )
        changes = [c for c in Selection((thing,)).transformed(draft, transform) if c.path != path]
    return [Put(path, entries.as_entry(field, values)), *changes]


def _covered(draft: Draft, thing: Thing) -> tuple[Space, ...]:
    """Of a tile, all the box round it, since its `at` is the top left of that."""
    entry = draft.value(thing.path)
    shape = draft.shape(entry)
    area = entries.area_of(draft.field(thing.path), entry)
    return rectangle(entry.at, shape.size) if shape else area or thing.spaces


def _carried(
    draft: Draft, path: FieldPath, transform: Transform, ground: set[Space] | None
) -> Iterator[Change]:
    """Moves an entry, as far as it stands on `ground`; with None, all of it."""

    def goes(space: Space) -> bool:
        return ground is None or space in ground

    field, entry, thing = draft.field(path), draft.value(path), draft.thing(path)
    values, is_tile = entries.values_at(draft, path), "tile" in field.parts
    if isinstance(entry, Run):
        # A door between two tiles goes with the one that its `at` is on.
        is_outside = entry.at not in draft.ground()
        if goes(entry.at) or (is_outside and goes(beside(entry.at, entry.side))):
            spaces = [transform(at) for at, _ in entry.crossings()]
            run = entries.run_through(spaces, turned_side(entry.side, transform.degrees))
            moved = run if transform.degrees else {"at": run["at"]}
            yield Put(path, entries.with_values(field, values, **moved))
    elif is_tile and ground is not None:
        return
    elif area := entries.area_of(field, entry):
        # It goes whole, with the tile that its first space on the map is on.
        if goes(min(draft.ground().intersection(area), key=reading_order, default=entry.at)):
            box = Box.around(map(transform, area))
            values = entries.rotated(field, values, transform.degrees)
            yield Put(path, entries.with_values(field, values, at=[box.left, box.top]))
    elif thing and (is_tile or len(thing.spaces) > 1) and entry and goes(entry.at):
        box = Box.around(map(transform, _covered(draft, thing)))
        if is_tile and transform.degrees:
            values = entries.rotated(field, values, transform.degrees)
        elif transform.degrees % 180 and box.size[0] != box.size[1] and entries.can_rotate(field):
            values = entries.with_values(field, values, rotate=(entry.rotate + 90) % 180)
        yield Put(path, entries.with_values(field, values, at=[box.left, box.top]))
    else:
        for place in walk(field, entry, OnMap, path):
            yield from [Put(place.path, list(transform(place.value)))] * goes(place.value)
