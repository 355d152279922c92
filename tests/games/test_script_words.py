"""The words that a script gets, and the check of the words that an author gives it."""

import ast
import csv
import json
import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

from authoring.games.doom.model.triggers import Effect, Event, Moment
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.names import MapNames
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2004.views.printing import Printer2004
from authoring.i18n import labels
from authoring.i18n.labels import LabelRow, Words, labels_for
from authoring.workspace.opening import open_pack
from tests.editing.bench import MISSION, pack_in
from tests.maps import BASES, scene_of
from tests.support import ROOT, doomkit, header, write_pack

LANGUAGES = ("de", "it", "pl", "ru")
THINGS = """
counters: {alarm: 0}
doors: [{at: [3, 0], side: east, length: 1, tag: vault}]
zones: [{tag: exit, at: [5, 0], label: Lift}]
teleporters: [{at: [0, 0], tag: pad}]
portals: [{at: [1, 0], tier: red, tag: rift}]
tokens:
  - {token: objective, at: [0, 1], tag: valve, label: Valve}
  - {token: objective, at: [1, 1], tag: valve}
  - {token: health-pack, at: [2, 1], tag: kit, carry: true}
figures:
  - {figure: imp, at: [4, 1], tag: boss, name: The Warden}
  - {figure: imp, at: [5, 1], tag: guard}
"""
EFFECTS = {
    "{place: boss}": "Place “The Warden”.",
    "{place: guard, at: this}": "Place “guard” where this happened.",
    "{remove: valve}": "Remove each “Valve”.",
    "{remove: this}": "Remove that “Valve”.",
    "{open: vault}": "Open “vault”.",
    "{activate: pad}": "Activate “pad”.",
    "{summon: rift}": "The invader summons a group at “rift”, using it up.",
    "{add: {alarm: -7, frags: 2}}": "Lower the counter “alarm” by 7. "
    "Raise the invader's frag count by 2.",
    "{set: {alarm: 0}}": "Set the counter “alarm” to 0.",
    "{damage: 7, to: imp}": "Each “Imp” suffers 7 damage.",
    "{heal: 7, to: marine}": "That marine recovers 7 damage.",
    "{draw: 1, to: marines}": "Each marine draws 1 card.",
    "{draw: 7, to: demons}": "The invader draws 7 cards.",
    "{stun: demons}": "Stun each demon.",
    "{random: [[{win: marines}], []]}": "Pick one at random: 1) The marines win. "
    "2) Nothing happens.",
    "{choose: [{text: Run., do: [{random: [[{remove: kit}]]}]}]}": "The marines choose one: "
    "• Run: Pick one at random: 1) Remove “Health pack”.",
    "{win: invader}": "The invader wins.",
}
CAUSES = {
    "event: setup": "After setup:",
    "event: round-start, repeat: true": "At the start of each round:",
    "event: round-end, if: {round: 7}": "At the end of round 7:",
    "event: round-end, if: {round: {min: 7}}": "At the end of a round, if the round is at least 7 "
    "(only once):",
    "event: {enter: exit}, repeat: true": "A marine enters “Lift” (each time):",
    "event: {use: vault, action: main}": "A marine next to it uses “vault” "
    "(main action, only once):",
    "event: {use: valve}, times: 7": "A marine within range 1 uses “Valve”, once this has happened "
    "7 times (bonus action, counted for each one separately, only once):",
    "event: {open: any}, if: {boss: 0}": "A door opens, if “The Warden” is not on the map "
    "(only once):",
    "event: {frag: boss}": "“The Warden” is fragged (only once):",
    "event: {bring: kit, to: exit}": "“Health pack” is brought to “Lift” (only once):",
    "if: {valve: 0, vault: 0}": "As soon as no “Valve” is on the map and “vault” is open "
    "(only once):",
    "if: {alarm: {min: 2, max: 7}, demons: {max: 3}}": "As soon as the counter “alarm” is from 2 "
    "to 7 and the number of demons on the map is at most 3 (only once):",
}


def worded(trigger, lang="en", things=THINGS):
    mission = yaml.safe_load(f"{things}\ntriggers: [{{{trigger}}}]")
    map = scene_of({"grid": "......\n......"}, **mission).position.map
    words = Words(labels_for(BASES["doom-2016"], lang))
    wording, (entry,) = TriggerWording(MapNames(Script(map)), words), map.mission.triggers
    return wording.when(entry), " ".join(wording.text(entry).split())


def with_effect(effect):
    return f"event: {{use: valve}}, do: [{effect}]"


@pytest.mark.parametrize(("effect", "words"), EFFECTS.items())
def test_effects(effect, words):
    assert worded(with_effect(effect))[1] == words


@pytest.mark.parametrize(("cause", "words"), CAUSES.items())
def test_events_and_conditions(cause, words):
    assert worded(f"{cause}, do: []")[0] == words


def test_every_verb_has_an_example_above():
    assert {Effect(**yaml.safe_load(each)).verb for each in EFFECTS} == set(Effect.verbs())
    events = [yaml.safe_load(f"{{{each}}}").get("event") for each in CAUSES]
    verbs = {each if isinstance(each, str) else Event(**each).verb for each in events if each}
    assert verbs == {*Event.verbs(), *get_args(get_args(Moment)[0])}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_language_has_the_same_numbers_in_other_words(lang):
    examples = [(with_effect(effect), 1, words) for effect, words in EFFECTS.items()]
    examples += [(f"{cause}, do: []", 0, words) for cause, words in CAUSES.items()]
    for trigger, half, english in examples:
        words = worded(trigger, lang)[half]
        assert words != english and "{" not in words
        assert sorted(re.findall(r"\d+", words)) == sorted(re.findall(r"\d+", english))


def test_every_label_in_the_code_is_translated_with_its_placeholders():
    lines = Path(labels.__file__).with_suffix(".csv").read_text("utf-8").splitlines()
    rows = list(csv.DictReader(line for line in lines if not line.startswith("#")))
    by_english = {row["en"]: row for row in rows}
    assert len(by_english) == len(rows)
    sources = [
        *ROOT.glob("authoring/games/doom*/views/*.py"),
        *ROOT.glob("authoring/games/doom/script/effects/*.py"),
        *ROOT.glob("authoring/valkyrie/*/*.py"),
        ROOT / "authoring/printing/legend.py",
    ]
    used = {
        node.args[0].value
        for path in sources
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and re.search(r"(say|\bwords?)$", ast.unparse(node.func))
        and isinstance(node.args[0], ast.Constant)
    }
    assert "Place {thing}." in used
    assert used | {*Printer2004.terms, *Printer2004.terms.values()} <= by_english.keys()
    for row in rows:
        for lang in LANGUAGES:
            assert row[lang] and LabelRow(0, row["en"], row[lang]).wrong_placeholders == ([], [])


def test_only_the_missing_half_is_worded():
    script = "event: setup, do: [{open: vault}]"
    assert worded(f"{script}, when: At dawn.") == ("At dawn.", "Open “vault”.")
    assert worded(f"{script}, text: Clang.") == ("After setup:", "Clang.")


def test_the_authors_text_keeps_the_choices():
    trigger = with_effect("{choose: [{text: Red}, {text: Blue}]}") + ", text: Cut a wire."
    assert worded(trigger)[1] == "Cut a wire. • Red • Blue"


def test_a_label_is_no_format_string():
    things = THINGS.replace("The Warden", "'{number} %s {0'")
    assert worded(with_effect("{damage: 2, to: boss}"), things=things)[1] == (
        "“{number} %s {0” suffers 2 damage."
    )


def test_a_label_that_two_tags_share_gets_the_tag():
    things = THINGS.replace("tag: kit", "tag: kit, label: Valve")
    assert worded(with_effect("{remove: kit}"), things=things)[1] == "Remove “Valve (kit)”."


def findings(pack, rule):
    found = json.loads(doomkit("check", pack, "--format", "json").stdout)["findings"]
    return [finding for finding in found if finding["rule"] == rule]


def test_a_label_with_a_wrong_placeholder_is_reported_kept_and_not_used(tmp_path):
    rows = "Place {thing}.,Posez {chose}.\nOpen {thing}.,Ouvrez {thing} {\nStun {who}.,Assommez.\n"
    pack = write_pack(tmp_path, {"locale/fr.labels.csv": f"source,translation\n{rows}"})
    found = findings(pack, "label-placeholders")
    assert [finding["line"] for finding in found] == [2, 4]
    assert "lacks {thing} and has the unknown {chose}" in found[0]["message"]
    assert doomkit("i18n", "labels", pack, "--lang", "fr").exit_code == 0
    assert "Posez {chose}." in (pack / "locale/fr.labels.csv").read_text("utf-8")
    words = Words(labels_for(open_pack(pack), "fr"))
    assert words("Place {thing}.", thing="X") == "Place X."
    assert words("Open {thing}.", thing="X") == "Ouvrez X {"


HURT = "event: round-end, if: {round: 8}, do: [{damage: 3, to: marines}]"


@pytest.mark.parametrize(
    ("lang", "trigger", "lacking"),
    [
        ("en", HURT, []),
        ("en", f"{HURT}, text: All suffer 2 damage.", ["damage: 3"]),
        ("en", f"{HURT}, text: All suffer three damage.", []),
        ("en", f"{HURT}, text: 'All suffer [damage][damage][damage].'", []),
        ("en", f"{HURT}, when: Round 7 ends.", ["round: 8"]),
        ("en", f"{HURT}, when: The eighth round ends.", []),
        ("en", f"{HURT}, when: Late., text: In round 8 all suffer 3.", []),
        ("en", f"{HURT}, when: Round 18., text: 33 damage.", ["round: 8", "damage: 3"]),
        ("en", "if: {round: {min: 8}}, do: [], when: After round 7.", []),
        ("en", "if: {round: {min: 8}}, do: [], when: In round 7.", ["round: min 8"]),
        ("en", "if: {round: 20}, do: [], when: In the twentieth round.", []),
        ("en", "if: {round: 21}, do: [], when: In round twenty-one.", []),
        ("en", "if: {alarm: 3}, do: [], when: All valves are shut.", []),
        ("en", "if: {alarm: 0}, do: [{add: {alarm: 1}}], when: Calm., text: Noise.", []),
        ("en", "event: setup, do: [{random: [[{add: {alarm: 2}}]]}], text: Hm.", ["add alarm: 2"]),
        ("de", f"{HURT}, when: Am Ende der achten Runde., text: Drei Schaden.", []),
        ("pl", "if: {round: 13}, do: [], when: W trzynastej rundzie.", []),
        ("ru", f"{HURT}, when: В конце восьмого раунда., text: Два урона.", ["damage: 3"]),
        ("fr", f"{HURT}, text: Trois dégâts.", []),
        ("fr", f"{HURT}, text: 2 dégâts.", ["damage: 3"]),
    ],
)
def test_the_authors_words_have_the_scripts_numbers(tmp_path, lang, trigger, lacking):
    pack = pack_in(tmp_path, MISSION + f"counters: {{alarm: 0}}\ntriggers: [{{{trigger}}}]\n")
    (pack / "pack.yaml").write_text(header(language=lang))
    messages = " ".join(finding["message"] for finding in findings(pack, "trigger-words"))
    assert re.findall("'(.*?)'", messages) == lacking


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("", 0),
        ("text: Hold out.\nvictory: Round 6 ends.", 0),
        ("text: Hold out for 5 rounds.", 1),
        ("victory: Round 5 ends.", 1),
    ],
)
def test_a_cards_words_stand_for_its_triggers(tmp_path, words, count):
    trigger = "{event: round-end, if: {round: 6}, do: [{win: marines}]}"
    card = f"kind: objective\nid: hold\nname: Hold\n{words}\ntriggers: [{trigger}]\n"
    assert len(findings(write_pack(tmp_path, {"hold.yaml": card}), "trigger-words")) == count
