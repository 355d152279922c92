"""Little scripted missions for tests: three rooms in a row, each 4 by 4."""

import shutil

import yaml

import authoring
from authoring.games.doom.core.state import marine_id
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.script import Script
from authoring.workspace.opening import open_map
from tests.support import CASES

ROOMS = """\
kind: mission
id: rooms
title: Rooms
victory: As the script says.
teleporters: [{at: [0, 0], active: true}]
tiles:
  - {tile: end, at: [0, 0]}
  - {tile: room, at: [4, 0]}
  - {tile: end, at: [8, 0], rotate: 180, tag: last}
"""
ALONE = marine_id(0)


def write(folder, script, name="rooms"):
    """The script's fields replace those of the three rooms. Returns the mission's file."""
    for part in ("pack.yaml", "parts.yaml"):
        shutil.copy(CASES / "scripts" / part, folder)
    mission = yaml.safe_load(ROOMS) | {"id": name} | yaml.safe_load(script)
    (path := folder / f"{name}.yaml").write_text(yaml.safe_dump(mission, sort_keys=False))
    return path


def findings(folder, script):
    return [each for each in authoring.check(write(folder, script)) if each.severity != "note"]


def referee_of(path, marines):
    setup = open_map(path).scene.with_marines(marines).position
    return Referee(Script(setup.map), setup)


class Table:
    """One marine plays, and each move must have one way to end."""

    def __init__(self, folder, script):
        self.referee = referee_of(write(folder, script), 1)
        self.game, self.fired = self.referee.new_game, []
        self.make(Move("setup", spaces=((0, 0),)))

    def outcomes(self, move):
        assert self.referee.allows(self.game, move)
        return self.referee.play(self.game, move).outcomes

    def make(self, move):
        (outcome,) = self.outcomes(move)
        self.game = outcome.game
        self.fired += [self.referee.script.triggers[number].id for number in outcome.fired]

    def walk(self, *spaces):
        for space in spaces:
            state = self.game.state
            self.make(Move("step", ALONE, state.load_of(ALONE), (state.figure(ALONE).at, space)))

    def value(self, name):
        return self.referee.events.value(self.game, name)
