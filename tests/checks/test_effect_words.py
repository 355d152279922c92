"""The numbers of a card's effects are looked for in its text, however they are written."""

import json

import pytest

import authoring
from tests.support import write_pack

DAMAGE = "timing: attack, do: [{add_damage: %s}]"
DICE = "do: [{add_dice: [%s]}]"
RANGE = "timing: attack, if: {range: %s}, do: [{reroll: all}]"


def findings(folder, text, effect, language="en"):
    card = f"{{kind: class, id: a, name: A, text: {json.dumps(text)}, effects: [{{{effect}}}]}}"
    return authoring.check(write_pack(folder, {"a.yaml": card}, language=language))


@pytest.mark.parametrize(
    ("text", "effect", "language"),
    [
        ("Add two [damage].", DAMAGE % 2, "en"),
        ("Add [damage][damage].", DAMAGE % 2, "en"),
        ("Add [damage].", DAMAGE % 1, "en"),
        ("Roll a red die too.", DICE % "red", "en"),
        ("Add a red and a black die.", DICE % "red, black", "en"),
        ("Add three dice, of which one is black.", DICE % "red, red, black", "en"),
        ("Reroll at will if the defender is not adjacent.", RANGE % "{min: 2}", "en"),
        ("Reroll at will from more than 3 spaces away.", RANGE % "{min: 4}", "en"),
        ("You have 2 [main].", "timing: activate, do: [{main: 1}]", "en"),
        ("You have 3 [main].", "timing: activate, do: [{main: 2}]", "en"),
        ("Recover all damage.", "do: [{heal: 20}]", "en"),
        ("Draw a card and recover 2 damage.", "do: [{draw: 1}, {heal: 2}]", "en"),
        ("Wirf zwei rote Würfel mehr.", DICE % "red, red", "de"),
        ("Dodaj trzy obrażenia.", DAMAGE % 3, "pl"),
        ("Добавьте два кубика.", DICE % "red, red", "ru"),
        ("Lisää kaksi vahinkoa.", DAMAGE % 2, "fi"),
    ],
)
def test_a_number_may_be_said_in_many_ways(tmp_path, text, effect, language):
    assert findings(tmp_path, text, effect, language) == []


@pytest.mark.parametrize(
    ("text", "effect", "language", "lacking"),
    [
        ("Add 2 [damage].", DAMAGE % 3, "en", "the 3 of 'add_damage: 3'"),
        ("Add 2 [damage].", DAMAGE % 1, "en", "the 1 of 'add_damage: 1'"),
        ("Add a red die.", DICE % "red, red", "en", "the 2 of 'add_dice: [red, red]'"),
        ("Reroll within 4 spaces.", RANGE % "{max: 3}", "en", "the 3 of 'range: max 3'"),
        ("Pay to heal.", "cost: {move: 2}, do: [{heal: 1}]", "en", "the 2 of 'cost move: 2'"),
        ("Stun one nearby.", "do: [{stun: {one: demon, range: 4}}]", "en", "the 4 of 'range: 4'"),
        ("Attack.", "do: [{attack: any, using: {range: 6}}]", "en", "the 6 of 'range: 6'"),
        ("Dodaj dwa obrażenia.", DAMAGE % 3, "pl", "the 3 of"),
        ("Lisää 2 vahinkoa.", DAMAGE % 3, "fi", "the 3 of"),
        ("", DAMAGE % 1, "en", "effects, but no text"),
    ],
)
def test_a_number_that_the_text_lacks_is_a_warning(tmp_path, text, effect, language, lacking):
    [finding] = findings(tmp_path, text, effect, language)
    assert (finding.rule, finding.severity) == ("effect-words", "warning")
    assert lacking in finding.message
