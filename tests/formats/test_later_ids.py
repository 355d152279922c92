"""A pack that had an id before the base pack did keeps its meaning, and passes `--strict`."""

import json

import pytest

from authoring.games.doom.views.names import CardNames
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.i18n.localize import localized
from authoring.workspace.opening import open_map, open_pack
from tests.support import doomkit, write_pack

ROOM = """\
kind: mission
id: room
title: Room
tiles: [{tile: "06", at: [0, 0]}]
checks: {open-exit: "off"}
teleporters: [{at: [0, 0], active: true}]
"""
WON = ROOM + "triggers: [{event: round-end, do: [{win: marines}]}]\n"
GUN = "cards: [{name: Fire, action: main, speed: 1, defense: 0}]\nset_size: 1\nrole: pickup\n"


def sound_pack(folder, files, game="doom-2016", **header):
    pack = write_pack(folder, files, game, **header)
    assert doomkit("check", "--strict", pack).exit_code == 0
    return pack


def scenario(pack):
    return Scenario2016(open_map(pack, None).scene.position)


@pytest.mark.parametrize(
    ("game", "kind", "id", "fields"),
    [
        ("doom-2016", "token", "red-key", "count: 2"),
        ("doom-2016", "token", "threat", ""),
        ("doom-2016", "class", "medic", "text: Heal."),
        ("doom-2016", "objective", "guard-duty", "victory: Hold out."),
        ("doom-2004", "die", "red", ""),
        (
            "adrenaline",
            "weapon",
            "shotgun",
            "cost: {ammo: [red]}\neffects: [{name: Basic, text: Shoot.}]",
        ),
    ],
)
def test_its_own_document_is_used_in_every_language(tmp_path, game, kind, id, fields):
    own = f"kind: {kind}\nid: {id}\nname: Mine\n{fields}\n"
    pack = open_pack(sound_pack(tmp_path, {"own.yaml": own}, game, boxes=2))
    translated = localized(pack, "ru" if game == "doom-2004" else "pl")
    document = translated.get(pack.game.kinds[kind], id)
    assert (document.name, pack.is_from_the_box(document)) == ("Mine", False)
    assert pack.boxes_of(document) == 1


def test_its_own_class_is_dealt(tmp_path):
    own = "kind: class\nid: medic\nname: Mine\ntext: Heal.\n"
    dealt = scenario(sound_pack(tmp_path, {"own.yaml": own, "room.yaml": WON})).classes
    assert [card.id for card in dealt] == ["class/medic", "class/commando"]


@pytest.mark.parametrize("id", ["threat", "red-key"])
def test_its_own_weapon_is_not_taken_for_the_new_token(tmp_path, id):
    files = {
        "own.yaml": f"kind: weapon\nid: {id}\nname: Mine\n{GUN}",
        "room.yaml": WON + f"tokens: [{{token: {id}, at: [1, 1]}}]\n",
    }
    pack = sound_pack(tmp_path, files)
    assert [gift.id for gift in scenario(pack).pick_ups.values()] == [id]
    assert id not in open_pack(pack).ids("token")


@pytest.mark.parametrize(
    ("fields", "called"),
    [
        ("zones: [{tag: threat, at: [2, 2]}]", "threat"),
        ("counters: {threat: 0}", "threat"),
        ("tokens: [{token: threat, tag: threat, at: [2, 2]}]", "Threat token"),
    ],
)
def test_a_tag_is_not_printed_as_the_new_token(tmp_path, fields, called):
    pack = open_pack(sound_pack(tmp_path, {"room.yaml": WON + fields}))
    assert list(CardNames(pack, cards.Demon, ()).called("threat")) == [called]


def test_odds_still_finds_its_own_card_by_name(tmp_path):
    card = "{id: charge, name: Charge, attack: {range: 1, dice: [black]}}"
    own = f"kind: weapon\nid: lance\nname: Lance\nset_size: 1\ncards: [{card}]\n"
    result = doomkit("odds", sound_pack(tmp_path, {"own.yaml": own}), "--attacker", "charge")
    assert (result.exit_code, "black" in result.stdout.lower()) == (0, True)


THREE = json.dumps([{"token": "objective", "at": [x, 1]} for x in (1, 2, 3)])


@pytest.mark.parametrize("objective", ["sample-collection", "asset-extraction", "priority-escort"])
@pytest.mark.parametrize(
    "fields",
    [
        "",
        "tokens: [{token: objective, at: [1, 1]}]\nzones: [{tag: goal, at: [3, 3]}]",
        f"tokens: {THREE}\nvictory: Get out.",
        f"tokens: {THREE}\ncounters: {{samples: 0, assets: 0}}",
        f"tokens: {THREE}\ntriggers: [{{event: round-end, do: [{{win: marines}}]}}]",
    ],
)
def test_an_objective_that_has_gained_a_script_does_not_force_it(tmp_path, objective, fields):
    pack = sound_pack(tmp_path, {"room.yaml": f"{ROOM}objective: {objective}\n{fields}\n"})
    assert open_map(pack, None).scene.position.map.script_cards == {}
