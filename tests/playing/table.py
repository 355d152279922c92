"""A small mission, and somebody who plays it on the screen."""

from contextlib import asynccontextmanager

from authoring.workspace.opening import open_pack
from authoring.workspace.playing import PlayableMission
from tests.editor.pilot import piloting
from tests.editor.user import User
from tests.support import ROOT, write_pack
from tui.play.screen import PlayScreen
from tui.play.starting import GameWishes, play_games
from tui.play_app import PlayApp

# Every card is the same and every roll is known, so these games go alike with any seed.
CARDS = """\
kind: tile
id: hall
faces:
  A:
    grid: |
      ..........
      ..........
---
{kind: die, id: sure, name: Sure die, faces: [3]}
---
kind: weapon
id: kit
name: Kit
role: standard
cards:
""" + "".join(
    f"  - {{id: zap{n}, name: Zap, action: main, speed: 4, defense: 0,"
    " attack: {range: 2, dice: [sure]}}\n"
    for n in range(4)
)
CARDS += """\
---
kind: event-set
id: calm
name: Calm
cards: [{id: lull, name: Lull, copies: 9, defense: 0}]
---
kind: demon
id: grunt
name: Grunt
figures: 2
speed: 2
health: 3
stagger: 2
special_defense: 0
attack: {range: 1, dice: [sure]}
"""
MISSION = """\
kind: mission
id: hall
title: Hall
marines: [1]
frag_limit: 1
without: [squad, class, argent, demon-doors]
event_sets: [calm]
loadouts: [{marine: alpha, weapons: [kit]}]
tiles: [{tile: hall, at: [0, 0]}]
doors: [{at: [2, 0], side: east}]
teleporters: [{at: [0, 1], active: true}]
starts: [[0, 0]]
tokens: [{token: objective, at: [9, 0]}]
figures: [{figure: grunt, at: [5, 0]}]
triggers:
  - {id: done, event: {use: objective}, if: {demons: 0}, do: [{win: marines}]}
"""
EXAMPLE = ROOT / "content" / "cinder-deep"


def hall(folder, mission=MISSION):
    return write_pack(folder, {"cards.yaml": CARDS, "hall.yaml": mission}) / "hall.yaml"


def playable(path, **options):
    return PlayableMission(open_pack(path), path, options.pop("id", None), **options)


class Player(User):
    @property
    def match(self):
        return self.screen.match

    def where(self, figure):
        return self.match.table.spot(self.match.table.named(figure))

    async def rests(self):
        """Until the bot has played too."""
        await super().rests()
        if self.app.is_running:
            await self.waits_until(
                lambda: (
                    not (isinstance(self.screen, PlayScreen) and self.screen.sitting.is_bots_turn)
                )
            )

    async def clicks(self, words, **where):
        await super().clicks(words, **where)
        await self.rests()

    async def clicks_on(self, x, y, side=None):
        await self.mouse("click", x, y, side)
        await self.rests()


@asynccontextmanager
async def running(job, size=(80, 24)):
    async with piloting(PlayApp(job), size) as pilot:
        player = Player(pilot)
        await player.waits_until(lambda: len(pilot.app.screen_stack) > 1)
        await player.rests()
        yield player


def playing(path, role=None, size=(80, 24), seed=1, **options):
    mission = playable(path, **options)
    return running(lambda app: play_games(app, mission, GameWishes(role, seed=seed)), size)
