"""A mission as plain data, and its map as plain sets. Only sight comes from the product.

It knows no cards with scripts, and only the documents in `Case.parts`.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from authoring.games import GAMES
from authoring.games.doom.core.pieces import PieceId
from authoring.model.header import PackHeader
from authoring.packs.files import PackFile
from authoring.packs.pack import Pack
from authoring.source.file import SourceFile
from tests.maps import BASES
from tests.support import header

LISTS = (
    *("tiles", "doors", "terrain", "zones", "teleporters"),
    *("portals", "goals", "encounters", "tokens", "figures"),
)
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
IN_HAND = None
"""Where a carried token has been moved to."""


@dataclass
class Case:
    game: str
    mission: dict
    parts: list[dict]
    """The tiles, tokens and demons that the mission uses."""

    def files(self):
        return {
            "pack.yaml": header(self.game),
            "parts.yaml": "\n---\n".join(map(json.dumps, self.parts)) + "\n",
            "mission.yaml": _one_entry_a_line(self.mission),
        }

    def part(self, id):
        return next((part for part in self.parts if part["id"] == id), {})


def _one_entry_a_line(mission):
    """So that a finding's line tells its entry, and a failing case can be read."""
    lines = []
    for field, value in mission.items():
        if field in (*LISTS, "triggers") and value:
            lines += [f"{field}:", *(f"  - {json.dumps(entry)}" for entry in value)]
        else:
            lines.append(f"{field}: {json.dumps(value)}")
    return "\n".join(lines) + "\n"


def rectangle(at, size):
    return [(at[0] + x, at[1] + y) for y in range(size[1]) for x in range(size[0])]


def crossings(run, default_length):
    """Each edge of a run, as the space that it is a side of and the space beyond."""
    (dx, dy), length = SIDES[run["side"]], run.get("length", default_length)
    size = (1, length) if dx else (length, 1)
    return [((x, y), (x + dx, y + dy)) for x, y in rectangle(run["at"], size)]


class Tile:
    """A face as it is laid. An edge is the frozenset of its two spaces."""

    def __init__(self, entry, document):
        face = document["faces"][entry.get("face", "A")]
        rows = face["grid"].split()

        def laid(space):
            (x, y), width, height = space, len(rows[0]), len(rows)
            for _ in range(entry.get("rotate", 0) // 90):
                x, y, width, height = height - 1 - y, x, height, width
            return x + entry["at"][0], y + entry["at"][1]

        def edges(field, length=1):
            runs = face.get(field, ())
            return {frozenset(map(laid, pair)) for run in runs for pair in crossings(run, length)}

        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.marks = {laid(space): mark for space, mark in marks.items() if mark != "-"}
        self.exits = edges("exits", 2)
        self.walls = edges("walls") | edges("blocking")
        self.impassable = edges("impassable")


class Thing:
    """One entry of the mission. States know it by its `number`."""

    def __init__(self, number, field, index, case):
        self.number, self.field, self.path = number, field, (field, index)
        self.entry = entry = case.mission[field][index]
        self.id = entry.get("token") or entry.get("figure")
        self.card = case.part(self.id)
        self.is_prop = self.card.get("role") in ("obstacle", "barrel")
        self.names = {self.id, entry.get("tag")} - {None}
        self.keys = {id for id in (self.id, *entry.get("gives", ())) if id and id.endswith("-key")}
        if field == "tiles":
            self.tile = Tile(entry, case.part(entry["tile"]))
            self.spaces = sorted(self.tile.marks, key=lambda at: at[::-1])
        elif field == "doors":
            self.edges = {frozenset(pair) for pair in crossings(entry, 2)}
            self.spaces = sorted(space for edge in self.edges for space in edge)
        else:
            size = entry.get("size") or self.card.get("size") or (self.card.get("length", 1), 1)
            self.size = size[::-1] if entry.get("rotate", 0) % 180 else size
            self.spaces = rectangle(entry["at"], self.size)


def exists_with(entry, marines):
    return marines in (entry.get("marines") or [marines])


class Ground:
    """The steps and ranges among some tiles, closed doors, terrain and props."""

    def __init__(self, map, laid):
        self._map, self._laid, self._seen = map, laid, {}
        things = [(map.things[number], spaces) for number, spaces in laid]
        tiles = [thing.tile for thing, _ in things if thing.field == "tiles"]
        self._tile_at = {space: tile for tile in tiles for space in tile.marks}
        self._doors = {e for thing, _ in things if thing.field == "doors" for e in thing.edges}

        def covered(kind, mark):
            printed = {at for at, tile in self._tile_at.items() if tile.marks[at] == mark}
            return printed.union(*(at for thing, at in things if thing.entry.get("kind") == kind))

        clear = self._tile_at.keys() - covered("blocking", "#")
        floor = clear - covered("impassable", "x")
        # An obstacle fills only its own spaces, and a barrel can be shot away.
        obstacles = (spaces for thing, spaces in things if thing.card.get("role") == "obstacle")
        self.walkable = floor.difference(*obstacles)
        steps = self._neighbours(floor, {e for t in tiles for e in t.impassable})
        self.steps = {at: beyond & self.walkable for at, beyond in steps.items()}
        self.in_range = self._neighbours(clear, set())
        """The spaces at range 1 from each space."""

    def _neighbours(self, spaces, barriers):
        def is_open(one, other):
            edge = frozenset((one, other))
            if not edge <= spaces or edge in barriers or edge in self._doors:
                return False
            here, there = self._tile_at[one], self._tile_at[other]
            return edge not in here.walls if here is there else edge in here.exits & there.exits

        def is_joined(one, other):
            if one[0] == other[0] or one[1] == other[1]:
                return is_open(one, other)
            corners = (one[0], other[1]), (other[0], one[1])
            return any(is_open(one, by) and is_open(by, other) for by in corners)

        def round_about(space):
            return spaces.intersection(rectangle((space[0] - 1, space[1] - 1), (3, 3))) - {space}

        return {at: {to for to in round_about(at) if is_joined(at, to)} for at in spaces}

    def nearest(self, origin, spaces):
        """Those of the spaces at the least range; if none has a range, as the crow flies."""
        ring, seen = {origin}, {origin}
        while ring:
            if ring & spaces:
                return ring & spaces
            ring = {to for at in ring for to in self.in_range[at]} - seen
            seen |= ring
        away = {at: max(abs(at[0] - origin[0]), abs(at[1] - origin[1])) for at in spaces}
        return {at for at in spaces if away[at] == min(away.values())}

    def sees(self, origin):
        if origin not in self._seen:
            position = self._position
            self._seen[origin] = set(position.numbering.spaces(position.sees(origin)))
        return self._seen[origin]

    @cached_property
    def _position(self):
        """The product's, with nothing on it but this ground."""
        setup, things, laid = self._map.product_setup, self._map.things, dict(self._laid)
        absent = frozenset(PieceId(*thing.path) for thing in things if thing.number not in laid)
        state = setup.map.state_without(absent, 1)
        for number, spaces in laid.items():
            if spaces[0] != things[number].spaces[0]:
                state = state.with_piece_at(PieceId(*things[number].path), spaces[0])
        return setup.after(state)


class Table:
    """What is on the map, given what is marked absent and what has been moved."""

    def __init__(self, map, absent, moved):
        things = [thing for thing in map.things if thing.number not in absent]
        floor = {at for thing in things if thing.field == "tiles" for at in thing.spaces}
        self.spaces = {}
        """Each thing that is on the map, with its spaces. A carried token has none."""
        for thing in things:
            spaces = thing.spaces
            if thing.number in moved:
                at = moved[thing.number]
                spaces = [] if at is IN_HAND else rectangle(at, thing.size)
            enough = any if thing.field in ("doors", "zones", "terrain") else all
            if enough(at in floor for at in spaces):
                self.spaces[thing] = tuple(spaces)
        self.on = {field: [t for t in self.spaces if t.field == field] for field in LISTS}
        self.at = {at: [t for t, spaces in self.spaces.items() if at in spaces] for at in floor}
        laid = self.on["tiles"] + self.on["doors"] + self.on["terrain"]
        laid += [token for token in self.on["tokens"] if token.is_prop]
        self.ground = map.ground(tuple((thing.number, self.spaces[thing]) for thing in laid))

    def named(self, name):
        return [thing for thing in self.spaces if name in thing.names]


class PlainMap:
    def __init__(self, case):
        self.case = case
        paths = [(field, n) for field in LISTS for n in range(len(case.mission.get(field, ())))]
        self.things = [Thing(number, *path, case) for number, path in enumerate(paths)]
        floor = {at for thing in self.things if thing.field == "tiles" for at in thing.spaces}
        doors = [thing for thing in self.things if thing.field == "doors"]
        self.outer_doors = {door for door in doors if not floor.issuperset(door.spaces)}
        """Those on an exit that joins no tile."""
        self._tables, self._grounds = {}, {}

    def table(self, absent, moved):
        if (absent, moved) not in self._tables:
            self._tables[absent, moved] = Table(self, absent, dict(moved))
        return self._tables[absent, moved]

    def ground(self, laid):
        if laid not in self._grounds:
            self._grounds[laid] = Ground(self, laid)
        return self._grounds[laid]

    @cached_property
    def product_setup(self):
        game, path = GAMES[self.case.game], Path("parts.yaml")
        files = [PackFile(SourceFile(path, self.case.files()["parts.yaml"]), game)]
        about = PackHeader(id="test", title="Test", format=1, game=self.case.game)
        pack = Pack(path, about, game, files, [BASES[self.case.game]])
        fields = {k: v for k, v in self.case.mission.items() if k not in ("kind", "triggers")}
        return game.scene(game.map_model(**fields), pack).position
