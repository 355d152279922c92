"""Little maps for tests: drawn as pictures, or made at random."""

import json
from pathlib import Path
from textwrap import dedent

from authoring.games import GAMES
from authoring.grid import rectangle, turned_side, turned_space
from authoring.model.header import PackHeader
from authoring.packs.files import PackFile
from authoring.packs.pack import Pack
from authoring.resources import bundled
from authoring.source.file import SourceFile
from authoring.workspace.opening import open_pack

EDGE_MARKS = {"|": "walls", "-": "walls", "=": "blocking", ":": "impassable", "D": "doors"}
BASES = {id: open_pack(bundled("content") / id) for id in ("doom-2016", "doom-2004")}


def scene_of(face, game="doom-2016", at=(0, 0), rotate=0, **mission):
    """A mission of one tile, with no file behind it."""
    tile = json.dumps({"kind": "tile", "id": "map", "faces": {"A": face}})
    files = [PackFile(SourceFile(Path("map.yaml"), tile), GAMES[game])]
    header = PackHeader(id="test", title="Test", format=1, game=game)
    pack = Pack(Path("map.yaml"), header, GAMES[game], files, [BASES[game]])
    tiles = [{"tile": "map", "at": at, "rotate": rotate}]
    document = GAMES[game].map_model(id="map", title="Map", tiles=tiles, **mission)
    return GAMES[game].scene(document, pack)


def open_spaces(scene):
    return set(scene.position.numbering.spaces(scene.position.open_spaces))


def drawn(picture, game="doom-2016", **mission):
    """A scene and its spaces A and B, from spaces at even places and edges between them.

    Spaces: . ~ # x as in a grid, A and B, i an imp, o an obstacle. Edges: | and - wall,
    = blocking, : impassable, D door.
    """
    rows = dedent(picture).strip("\n").splitlines()
    face = {"walls": [], "blocking": [], "impassable": [], "doors": []}
    marks = {}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if x % 2 == y % 2 == 0:
                marks[x // 2, y // 2] = mark
            elif mark != " " and x % 2 != y % 2:
                side = "east" if x % 2 else "south"
                face[EDGE_MARKS[mark]].append({"at": (x // 2, y // 2), "side": side, "length": 1})
    grid = "\n".join("".join(m if m in "~#x" else "." for m in row[::2]) for row in rows[::2])
    where = {mark: [at for at in marks if marks[at] == mark] for mark in "ABio"}
    mission.setdefault("figures", [{"figure": "imp", "at": at} for at in where["i"]])
    mission.setdefault("tokens", [{"token": "obstacle-1", "at": at} for at in where["o"]])
    doors = face.pop("doors")
    scene = scene_of(face | {"grid": grid}, game, doors=doors, **mission)
    return scene, *where["A"], *where["B"]


class Maze:
    """A random map, dense with barriers, that can be set down anywhere and at any angle."""

    def __init__(self, chance, game, size=(6, 5)):
        self.game, self.size = game, size
        marks = "." * 14 + ("~~#x-" if game == "doom-2016" else "-")
        self.marks = {at: chance.choice(marks) for at in rectangle((0, 0), size)} | {(0, 0): "."}
        self.spaces = [at for at, mark in self.marks.items() if mark != "-"]
        edges = [
            ((x, y), side)
            for x, y in self.spaces
            for side, other in (("east", (x + 1, y)), ("south", (x, y + 1)))
            if other in self.spaces
        ]
        chance.shuffle(edges)
        self.edges = {
            "walls": edges[:6],
            "blocking": edges[6:8],
            "impassable": edges[8:10],
            "doors": edges[10:13],
        }
        self.spare_edges = edges[13:]
        floor = [at for at in self.spaces if self.marks[at] == "."]
        chance.shuffle(floor)
        self.figures = floor[:2]
        self.obstacles = floor[2:5] if game == "doom-2004" else []

    def place(self, space, at, rotate):
        x, y = turned_space(space, self.size, rotate)
        return x + at[0], y + at[1]

    def scene(self, at=(0, 0), rotate=0):
        width, height = self.size
        face = {
            name: [{"at": space, "side": side} for space, side in self.edges[name]]
            for name in ("walls", "blocking", "impassable")
        }
        rows = ["".join(self.marks[x, y] for x in range(width)) for y in range(height)]
        return scene_of(
            face | {"grid": "\n".join(rows)},
            self.game,
            at,
            rotate,
            doors=[
                {
                    "at": self.place(space, at, rotate),
                    "side": turned_side(side, rotate),
                    "length": 1,
                }
                for space, side in self.edges["doors"]
            ],
            figures=[{"figure": "imp", "at": self.place(s, at, rotate)} for s in self.figures],
            tokens=[
                {"token": "obstacle-1", "at": self.place(s, at, rotate)} for s in self.obstacles
            ],
        )
