"""Mistakes in a card's effects are told clearly, and editors see effects as doomkit does."""

import copy
import random
from functools import cache
from itertools import product
from typing import get_args

import jsonschema
import pytest
import yaml

import authoring
from authoring.games.doom2016.model.card_acts import Act
from authoring.games.doom2016.model.card_effects import Timing
from tests.model.test_schemas import model_accepts, spoil
from tests.model.test_script_schemas import schema
from tests.support import CONTENT, write_pack

CARD = "kind: class\nid: hero\nname: Hero\ntext: It does 1 or 2 things.\neffects: %s\n"


@pytest.mark.parametrize(
    ("effects", "message", "advice"),
    [
        ("[{timing: atack, do: [{reroll: 2}]}]", "not 'atack'", "did you mean 'attack'?"),
        ("[{timing: while attacking, do: [{reroll: 2}]}]", "'timing' must be", "write attack"),
        ("[{timing: round-start, do: [{heal: 2}]}]", "'timing' must be", "write status"),
        ("[{timing: [attack, defend], do: [{reroll: 2}]}]", "not a list", "one effect for each"),
        ("[{when: attack, do: [{reroll: 2}]}]", "unknown field 'when'", "did you mean 'timing'?"),
        ("[{do: [{hael: 2}]}]", "unknown field 'hael'", "did you mean 'heal'?"),
        ("[{do: [{add_dice: [blak]}]}]", "there is no die 'blak'", "did you mean 'black'?"),
        ("[{do: [{add_dice: red}]}]", "must be a list", "write [red]"),
        ("[{do: [{add_damage: 2}]}]", "not go with the timing 'play'", "defend or attack"),
        ("[{timing: attack, do: [{damage: 2}]}]", "'damage' needs 'to'", "use 'add_damage'"),
        ("[{timing: attack, do: [{reroll: any}]}]", "'reroll' must be", "with 'all'"),
        ("[{timing: attack, do: [{redraw: false}]}]", "does nothing", "write true"),
        ("{do: [{heal: 2}]}", "must be a list", "write [{do: [{heal: 2}]}]"),
        ("[{timing: open, heal: 2}]", "'do' is missing", "write {timing: open, do: [{heal: 2}]}"),
        ("[{do: {follow: true}}]", "must be a list", "write [{follow: true}]"),
        ("[{do: [heal 2]}]", "must be a mapping", "write {heal: 2}"),
        ("[{do: [{}]}]", "has no verb", "health or initiative"),
        ("[{cost: exhaust, do: [{heal: 2}]}]", "must be a mapping", "write {exhaust: true}"),
        ("[{cost: 2, do: [{heal: 2}]}]", "must be a mapping", "write {argent: 2}"),
        ("[{timing: attack, if: adjacent, do: [{reroll: 2}]}]", "'if' must", "write {range: 1}"),
        ("[{if: large, do: [{heal: 2}]}]", "'if' must", "write {large: true}"),
        ("[{do: [{heal: 2, to: marines}]}]", "'to' must be", "write {each: marine}"),
        ("[{do: [{stun: defender}]}]", "there is no defender", "before-attack"),
        ("[{timing: before-attack, do: [{ignore: cover}]}]", "'ignore'", "write {cover: false}"),
        ("[{do: [{attack: {range: 2}}]}]", "not a mapping", "{attack: any, using: {range: 2}}"),
    ],
)
def test_a_mistake_is_one_error_with_advice(tmp_path, effects, message, advice):
    [finding] = authoring.check(write_pack(tmp_path, {"hero.yaml": CARD % effects}))
    assert (finding.severity, finding.file.name, finding.line) == ("error", "hero.yaml", 5)
    assert message in finding.message and advice in finding.help


@cache
def validator(kind):
    return jsonschema.Draft7Validator(schema(kind))


def verdicts(data):
    return validator(data["kind"]).is_valid(data), model_accepts("doom-2016", data)


def test_schema_and_model_agree_on_every_act_and_condition_at_every_timing():
    others = [{"attack": "any"}, {"stun": {"one": "demon", "of": "attacker"}}, {"follow": False}]
    effects = [{"do": [act]} for act in (*Act.examples, *others)]
    parts = [{"if": {key: 1}} for key in ("range", "dealt", "moved")]
    parts += [{"if": {"least_damaged": False}}, {"cost": {"exhaust": True}}, {"optional": True}]
    effects += [part | {"do": [act]} for part in parts for act in ({"heal": 1}, {"health": 1})]
    seen = set()
    for timing, effect in product((None, *get_args(Timing)), effects):
        timed = effect | ({"timing": timing} if timing else {})
        seen.add(verdict := verdicts(yaml.safe_load(CARD % "[]") | {"effects": [timed]}))
        assert verdict[0] == verdict[1], timed
    assert seen == {(True, True), (False, False)}


def test_schema_and_model_agree_on_spoilt_effects():
    files = (CONTENT / pack / "cards" / "marines.yaml" for pack in ("doom-2016", "cinder-deep"))
    documents = (each for file in files for each in yaml.safe_load_all(file.read_text("utf-8")))
    cards, chance = [each for each in documents if each.get("effects")], random.Random(5)
    for card in cards * 20:
        data = copy.deepcopy(card)
        spoil(data["effects"], chance)
        assert len(set(verdicts(data))) == 1, data["effects"]
    assert {verdicts(card) for card in cards} == {(True, True)}
