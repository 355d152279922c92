"""Little packs, opened for editing."""

from authoring.checks.policy import Options
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session
from authoring.games import GAMES
from authoring.workspace.opening import open_pack
from authoring.workspace.rules import runner_for
from tests.support import write_pack

TILES = """\
kind: tile
id: room
copies: 9
faces:
  A:
    grid: |
      ....
      ....
      ....
    exits: [{at: [3, 0], side: east}]
  B:
    grid: |
      ....
      .#..
      ....
    exits: [{at: [3, 0], side: east}, {at: [0, 0], side: west}]
"""
MISSION = """\
kind: mission
id: breach
title: Breach  # working title
victory: Get out alive.
tiles:
  - {tile: room, at: [0, 0]}
  - {tile: room, at: [4, -1], rotate: 180}
teleporters:
  - {at: [0, 2], active: true}
"""


def pack_in(folder, mission=MISSION, game="doom-2016", **files):
    named = {f"{name}.yaml": text for name, text in files.items()}
    tiles = {} if game == "adrenaline" else {"tiles.yaml": TILES}
    return write_pack(folder, tiles | {"breach.yaml": mission} | named, game)


def session_on(folder):
    return Session(open_pack(folder), GAMES)


def bench_on(folder):
    session = session_on(folder)
    return MapEditor(session, session.maps()[0])


def stamp(bench, label):
    return next(s for tray in bench.draft.trays for s in tray.stamps if s.label == label)


def text_of(bench):
    return bench.draft.entry.file.source.text


def findings_in(pack):
    runner = runner_for(pack, Options())
    return [finding for file in pack.files for finding in runner.check_file(file)]
