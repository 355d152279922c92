"""Generates different, sound DOOM 2016 missions from the tiles of the box."""

import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from authoring.board.tiles import Opening, Shape, shape_of
from authoring.grid import DIRECTIONS, Space, turned_side
from authoring.model.tile import Tile
from authoring.resources import bundled
from authoring.workspace.opening import open_pack

TILES = 12
SPACES = range(155, 186)
PORTAL_TIERS = ("blue", "blue", "blue", "yellow", "yellow", "red", "red")
_HEADER = "kind: pack\nformat: 1\nid: generated\ntitle: Generated\ngame: doom-2016\nboxes: {}\n"


@dataclass(frozen=True)
class _Piece:
    id: str
    face: str
    rotate: int
    shape: Shape


class _Map:
    """Grows from one tile, joining a random one to a random open exit."""

    def __init__(self, chance: random.Random, boxes: int) -> None:
        self.chance = chance
        self.left = {tile.id: tile.copies * boxes for tile in _tiles()}
        self.lines: list[str] = []
        self.spaces: set[Space] = set()
        self.open: list[Opening] = []
        self.doorways: list[Opening] = []
        self._lay(
            chance.choice([piece for piece in _pieces() if len(piece.shape.exits) > 2]), (0, 0)
        )

    def grow(self, tiles: int, spaces: int) -> bool:
        while self.open:
            to_go = tiles - len(self.lines)
            way = self.open.pop(self.chance.randrange(len(self.open)))
            options = [piece for piece in _pieces() if self._suits(piece, to_go)]
            self.chance.shuffle(options)
            is_behind = len(self.spaces) * tiles < spaces * len(self.lines) + 2 * spaces
            options.sort(key=lambda piece: (len(piece.shape.terrain) >= 16) != is_behind)
            if not any(self._join(piece, way) for piece in options):
                return False
        return len(self.lines) >= tiles * 0.95

    def _suits(self, piece: _Piece, to_go: int) -> bool:
        left_open = len(self.open) + len(piece.shape.exits) - 1
        return self.left[piece.id] > 0 and left_open < to_go and (left_open > 0 or to_go == 1)

    def _join(self, piece: _Piece, way: Opening) -> bool:
        for mate in piece.shape.exits:
            if mate.side != turned_side(way.side, 180):
                continue
            at = way.beyond[0][0] - mate.spaces[0][0], way.beyond[0][1] - mate.spaces[0][1]
            shape = piece.shape.moved(at)
            beyond = {s for other in shape.exits if other.edges != way.edges for s in other.beyond}
            kept_free = {space for other in self.open for space in other.beyond}
            if (self.spaces | kept_free).isdisjoint({*shape.terrain, *beyond}):
                self._lay(piece, at)
                self.open = [other for other in self.open if other.edges != way.edges]
                self.doorways.append(way)
                return True
        return False

    def _lay(self, piece: _Piece, at: Space) -> None:
        shape = piece.shape.moved(at)
        self.left[piece.id] -= 1
        self.spaces.update(shape.terrain)
        self.open += shape.exits
        self.lines.append(
            f'{{tile: "{piece.id}", face: {piece.face}, at: {list(at)}, rotate: {piece.rotate}}}'
        )


@cache
def _tiles() -> list[Tile]:
    return open_pack(bundled("content") / "doom-2016").all(Tile)


@cache
def _pieces() -> list[_Piece]:
    return [
        _Piece(tile.id, name, rotate, shape_of(face, rotate))
        for tile in _tiles()
        for name, face in tile.faces.items()
        for rotate in (0, 90, 180, 270)
    ]


def mission(seed: int, scale: int = 1) -> str:
    """A mission of box size, or one with `scale` times the tiles and everything on them."""
    chance = random.Random(seed)
    while True:
        laid = _Map(chance, scale)
        is_whole = laid.grow(TILES * scale, 170 * scale)
        if is_whole and len(laid.spaces) // scale in SPACES:
            break
    spaces = sorted(laid.spaces)
    inner = [(x, y) for x, y in spaces if all((x + a, y + b) in laid.spaces for a, b in DIRECTIONS)]
    spots = iter(chance.sample(spaces, 12 * scale))
    tokens = ["objective"] * 2 + ["health-pack"] * 3 + ["chainsaw"]
    lists = {
        "tiles": laid.lines,
        "doors": [
            f"{{at: {list(way.spaces[0])}, side: {way.side}}}"
            for way in chance.sample(laid.doorways, 4 * scale)
        ],
        "portals": [
            f"{{at: {list(chance.choice(inner))}, tier: {t}}}" for t in PORTAL_TIERS * scale
        ],
        "teleporters": [
            f"{{at: {list(next(spots))}, active: {a}}}" for a in ["true", "true", "false"] * scale
        ],
        "tokens": [f"{{token: {token}, at: {list(next(spots))}}}" for token in tokens * scale],
        "figures": [f"{{figure: imp, at: {list(next(spots))}}}" for _ in range(3 * scale)],
    }
    threat = chance.choice(["infestation", "horde", "assault"])
    head = (
        f"kind: mission\nid: mission-{seed}\ntitle: Mission {seed}\n"
        f"objective: containment-protocol\nthreat: {threat}\n"
        "invasion: [first-strike]\n"
    )
    return head + "".join(
        f"{name}:\n" + "".join(f"  - {entry}\n" for entry in entries)
        for name, entries in lists.items()
    )


def write_pack(folder: Path, missions: int, scale: int = 1) -> Path:
    (folder / "missions").mkdir(parents=True)
    (folder / "pack.yaml").write_text(_HEADER.format(scale))
    for seed in range(missions):
        (folder / "missions" / f"mission-{seed}.yaml").write_text(mission(seed, scale))
    return folder
