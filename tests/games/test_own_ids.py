"""A pack keeps its own document when the base pack gains that id, or numbers for it."""

import json

import authoring
from tests.analysis.test_odds import amounts, ask
from tests.support import doomkit, write_pack

TWIN = """
    {kind: character, id: twin, name: Twin}
    ---
    kind: weapon
    id: shotgun
    name: Shotgun
    character: twin
    effects: [{id: basic, name: Blast, target: {where: room}, damage: [1]}]
    ---
    {kind: weapon, id: railgun, name: Rail, character: twin, effects: [{name: Zap}]}
"""
DICE = """
    {kind: die, id: red, name: Red, replaces: true, faces: [{range: 1, damage: 7}]}
    ---
    {kind: die, id: blue, name: Blue, faces: [{damage: 1}]}
    ---
    {kind: weapon, id: shotgun, name: Mine, tokens: 1, dice: [red, red, blue]}
"""


def test_adrenaline_weapons(tmp_path):
    pack = write_pack(tmp_path, {"twin.yaml": TWIN}, "adrenaline")
    assert [finding for finding in authoring.check(pack) if finding.severity != "note"] == []
    flags = "--arena=small --weapon=shotgun --from=0,0 --lang=pl --format=json"
    [effect] = json.loads(doomkit("targets", pack, *flags.split()).stdout)["effects"]
    assert (effect["name"], effect["squares"]) == ("Blast", [[0, 0], [1, 0], [2, 0]])


def test_doom_2004_dice_and_weapons(tmp_path):
    pack = write_pack(tmp_path, {"dice.yaml": DICE}, "doom-2004")
    assert [finding for finding in authoring.check(pack) if finding.severity != "note"] == []
    assert amounts(ask(pack, "--attacker shotgun --distance 2")) == {15: 1}
    assert amounts(ask(pack, "--attacker zombie --distance 1")) == {8: 1}
