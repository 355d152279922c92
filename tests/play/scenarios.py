"""Missions to play: drawn as pictures with plain cards, or taken from Cinder Deep."""

import json
from functools import cache
from pathlib import Path
from textwrap import dedent

import yaml

from authoring.games import GAMES
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.model.header import PackHeader
from authoring.packs.files import PackFile
from authoring.packs.pack import Pack
from authoring.source.file import SourceFile
from authoring.workspace.opening import open_map, open_pack
from tests.maps import BASES
from tests.support import CONTENT

GAME = GAMES["doom-2016"]
CINDER_DEEP = ["fire-drill", "cold-start", "slag-tide", "the-last-pour", "clocking-out"]
DEMONS = {"g": "grunt", "b": "bat", "h": "hound", "o": "ogre", "w": "whale"}
TIERS = {"1": "blue", "2": "yellow", "3": "red"}
TOKENS = {"+": "health-pack", "c": "cannon", "*": "objective"}


def parsed(text):
    return yaml.safe_load(dedent(text))


def pack_of(texts, required, id="test"):
    files = [PackFile(SourceFile(Path(f"{id}-{n}.yaml"), t), GAME) for n, t in enumerate(texts)]
    header = PackHeader(id=id, title="Test", format=1, game="doom-2016")
    pack = Pack(Path(f"{id}.yaml"), header, GAME, files, [*required, BASES["doom-2016"]])
    broken = [entry.id for entry in pack.entries() if entry.document is None]
    assert not broken, broken
    return pack


@cache
def plain_pack():
    text = Path(__file__).with_name("plain_cards.yaml").read_text(encoding="utf-8")
    return pack_of([text], [], "plain")


def drawn_setup(picture, fields="", cards=(), marines=None, face=None):
    """The position at setup of a mission of one tile. `fields` is YAML, or a mapping.

    The picture is a tile's grid with more marks: A to D starts, T an active and t an inactive
    teleporter, and those of `DEMONS`, `TIERS` and `TOKENS`. What `fields` lists comes after them.
    """
    rows = dedent(picture).split()
    if len(rows) == 1:  # or every line would run along a wall, and give cover
        rows.append("." * len(rows[0]))
    marks = [(mark, [x, y]) for y, row in enumerate(rows) for x, mark in enumerate(row)]
    mission = {
        "starts": [at for mark, at in sorted(marks) if mark in "ABCD"],
        "teleporters": [{"at": at, "active": mark == "T"} for mark, at in marks if mark in "Tt"],
        "figures": [{"figure": DEMONS[mark], "at": at} for mark, at in marks if mark in DEMONS],
        "portals": [{"tier": TIERS[mark], "at": at} for mark, at in marks if mark in TIERS],
        "tokens": [{"token": TOKENS[mark], "at": at} for mark, at in marks if mark in TOKENS],
    }
    for key, value in ((parsed(fields) if isinstance(fields, str) else fields) or {}).items():
        mission[key] = mission[key] + value if key in mission else value
    mission = {"without": ["squad"], "tiles": [{"tile": "map", "at": [0, 0]}]} | mission
    grid = "\n".join("".join(m if m in "~#x-" else "." for m in row) for row in rows)
    tile = {"kind": "tile", "id": "map", "faces": {"A": {"grid": grid, **(face or {})}}}
    texts = [json.dumps(card) if isinstance(card, dict) else card for card in (tile, *cards)]
    document = GAME.map_model(id="map", title="Map", **mission)
    scene = GAME.scene(document, pack_of(texts, [plain_pack()]))
    return scene.with_marines(marines or len(mission["starts"])).position


def scenario_of(setup):
    return Scenario2016(setup)


def as_played(scenario):
    """Its position at setup, on a pack that has the stand-ins."""
    return GAME.scene(scenario.mission, scenario.pack).with_marines(scenario.marines).position


def drawn_scenario(*arguments, **keywords):
    return scenario_of(drawn_setup(*arguments, **keywords))


@cache
def _cinder_deep_scene(mission):
    return open_map(CONTENT / "cinder-deep", mission, _cinder_deep(), forgiving=False).scene


@cache
def _cinder_deep():
    return open_pack(CONTENT / "cinder-deep")


@cache
def cinder_deep(mission, marines):
    return scenario_of(_cinder_deep_scene(mission).with_marines(marines).position)
