"""The recipes of docs/card-effects.md are sound, and do what the page says."""

import re
from typing import get_args

import pytest

import authoring
from authoring.games.doom2016.model.card_effects import CardEffect, Timing
from authoring.games.doom2016.model.cards import Threat, ThreatTokens
from authoring.workspace.opening import open_pack
from tests.analysis.test_odds import BLACK, RED, amounts, ask, enumerated_2016
from tests.support import ROOT, write_pack

PAGE = (ROOT / "docs" / "card-effects.md").read_text("utf-8")
BLOCKS = re.findall(r"^```yaml\n(.*?)^```$", PAGE, re.M | re.S)
RECIPES = dict(zip(re.findall(r"^### (.*)", PAGE, re.M), BLOCKS, strict=True))


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, {"cards.yaml": "---\n".join(BLOCKS)})


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_is_a_whole_document_with_no_finding(tmp_path, heading):
    folder = write_pack(tmp_path, {"card.yaml": RECIPES[heading]})
    assert authoring.check(folder) == []
    kind, id = re.match(r"kind: (.*)\nid: (.*)", RECIPES[heading]).groups()
    assert open_pack(folder).entry(kind, id).document


@pytest.mark.parametrize(
    ("options", "dice", "rest"),
    [
        ("--attacker close-shot --distance 1", [RED, BLACK], {"bonus": 2}),
        ("--attacker close-shot --distance 2", [RED, BLACK], {}),
        ("--dice black --defender ogre --suffered 3", [BLACK], {}),
        ("--dice black --defender ogre --suffered 4", [BLACK], {"shields": 1}),
        ("--attacker ogre --attacker-uses smash", [BLACK, BLACK, RED, RED], {}),
        ("--dice red --cards 0,2 --defender-uses lurk", [RED], {"deck": [0, 2], "cover": True}),
        ("--attacker ogre --defender-uses guardian", [BLACK, BLACK], {"shields": 1}),
    ],
)
def test_a_recipe_changes_an_attack_as_its_text_says(pack, options, dice, rest):
    assert amounts(ask(pack, options)) == enumerated_2016(dice, **rest)


def test_scatter_rerolls_and_leaves_its_splash_for_later(pack):
    answer = ask(pack, "--attacker scatter")
    assert answer["counted"] == ["Scatter: the attacker may reroll up to 1 die."]
    assert answer["not_modelled"][0].endswith("it comes after the attack.")


def test_the_page_names_every_timing_part_and_switch():
    switches = Threat.__annotations__.keys() - {"kind"}
    parts = (field.alias or name for name, field in CardEffect.model_fields.items())
    words = (*get_args(Timing), *parts, *switches, *ThreatTokens.model_fields)
    assert [word for word in words if f"`{word}`" not in PAGE and f"{word}: " not in PAGE] == []
