"""Guesses fill the gaps of the box in play, are named, and are shown nowhere else."""

import json
from statistics import mean

import pytest
from pypdf import PdfReader

import authoring
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.play.components import Components, MissingNumbersError
from authoring.games.doom2016.play.scenario import Scenario2016, stand_ins_used
from authoring.games.doom2016.play.stand_ins import grouped, stand_ins_for, with_stand_ins
from authoring.workspace.opening import open_map, open_pack
from tests.playtest.missions import mission_file, playtest, playtest_json
from tests.support import CONTENT, doomkit, write_pack

BOX = open_pack(CONTENT / "doom-2016")
GUESSES = CONTENT / "doom-2016-stand-ins"
ROOM = """\
kind: mission
id: room
title: Room
marines: [1]
frag_limit: 2
tiles: [{tile: "06", at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
triggers: [{if: {demons: 0, round: {min: 1}}, do: [{win: marines}]}]
"""
PINKY = ROOM + "figures: [{figure: pinky, at: [3, 2]}]\n"
OWN_PINKY = "kind: demon\nid: pinky\nname: Pinky\nreplaces: true\nsize: [1, 2]\nfigures: 3\n"


def room(folder, mission=PINKY, cards="", **header):
    return write_pack(folder, {"room.yaml": mission, "cards.yaml": cards}, **header) / "room.yaml"


def scenario(path):
    return Scenario2016(open_map(path, None).scene.position)


def fields(scenario, id):
    return [each.field for each in scenario.stand_ins if each.id == id]


# The values


def test_every_card_of_the_box_can_be_played():
    parts = Components(BOX)
    for demon in parts.pack.all(cards.Demon):
        assert parts.demon(demon).stagger <= demon.health
    for weapon in parts.pack.all(cards.WeaponSet):
        assert len(parts.weapon(weapon.id).cards) == weapon.full_size
    for events in parts.pack.all(cards.EventSet):
        assert len(parts.event_set(events).cards) == 6
    assert parts.missing == {}
    assert {len(card.groups) for card in parts.pack.all(cards.Invasion)} == {6}
    assert all(card.frags for card in parts.pack.all(cards.Objective))


@pytest.mark.parametrize(
    ("id", "least", "most", "attacks"),
    [
        ("imp", 1.5, 2.5, 1),
        ("possessed-soldier", 3, 4, 1),
        ("mancubus", 4, 6, 1),
        ("cacodemon", 3, 4, 1),
        ("pinky", 3, 5, 1),
        ("revenant", 8, 9, 2),
        ("baron-of-hell", 3.5, 4.5, 1),
        ("cyberdemon", 5, 6, 1),
    ],
)
def test_a_demons_dice_give_the_mean_damage_that_players_guess(id, least, most, attacks):
    dice = with_stand_ins(BOX).get(cards.Demon, id).attack.dice
    assert least <= attacks * sum(mean(BOX.get(cards.Die2016, d).faces) for d in dice) <= most


def test_the_pack_of_stand_ins_checks_clean():
    assert authoring.check(GUESSES) == []


# Where they are used


def test_only_the_cards_in_play_are_named(tmp_path):
    used = scenario(room(tmp_path, requires="[cinder-deep]"))
    assert {each.id for each in used.stand_ins} == {"pinky"}
    assert {"health", "stagger", "attack.range", "attack.dice"} <= {*fields(used, "pinky")}
    assert "special_defense" not in fields(used, "pinky")


def test_a_pack_with_its_own_cards_uses_none(tmp_path):
    path = mission_file(tmp_path)
    assert playtest_json(path, games=1)["stand_ins"] == []
    assert "tand-in" not in playtest(path, games=1).stdout


def test_an_entered_number_wins_and_its_stand_in_is_no_longer_named(tmp_path):
    own = OWN_PINKY + "speed: 0\nhealth: 21\nspecial_defense: 0\nattack: {dice: [black]}\n"
    used = scenario(room(tmp_path, cards=own))
    pinky = used.demons["pinky"]
    assert (pinky.speed, pinky.health, [die.id for die in pinky.shot.dice]) == (0, 21, ["black"])
    assert fields(used, "pinky") == ["stagger", "attack.range"]


def test_an_owners_answer_wins_too(tmp_path):
    answers = """\
        kind: answer
        id: demon/pinky
        facts: {health: 21, attack: {range: 2}}
        ---
        kind: answer
        id: event-set/blood-rush
        facts: {cards: {ambush: {defense: 0}, darkness: {defense: 0}, demonic-speed: {defense: 4}}}
        confirms: [cards]
    """
    used = scenario(room(tmp_path, PINKY + "event_sets: [blood-rush]\n", answers))
    assert (used.demons["pinky"].health, used.demons["pinky"].shot.range) == (21, 2)
    assert (fields(used, "pinky"), fields(used, "blood-rush")) == (["stagger", "attack.dice"], [])
    assert "event-set.blood-rush.cards.demonic-speed" in used.not_simulated


def test_a_copy_that_leaves_out_a_known_number_gets_that_as_a_stand_in(tmp_path):
    used = scenario(room(tmp_path, cards=OWN_PINKY))
    assert used.demons["pinky"].special_defense == 3
    assert "special_defense" in fields(used, "pinky")


def test_a_boss_with_its_own_health_uses_no_stand_in_for_it(tmp_path):
    used = scenario(room(tmp_path, PINKY.replace("[3, 2]", "[3, 2], health: 9")))
    assert "health" not in fields(used, "pinky")


CHAINGUN = "kind: weapon\nid: chaingun\nname: Chaingun\nreplaces: true\nrole: pickup\n"
WHOLE = "{name: Spin, action: bonus, speed: 2, defense: 0}"


@pytest.mark.parametrize(
    ("text", "guessed", "attacks"),
    [
        (f"cards: [{WHOLE}]", [], [False]),
        (
            f"cards: [{WHOLE}]\nunverified: [cards]",
            ["cards.stand-in-2", "cards.stand-in-3"],
            [False, True, True],
        ),
        (
            "cards: [{id: fire, name: Fire, action: main, attack: {range: 2}}]",
            ["cards.fire.speed", "cards.fire.attack.dice", "cards.fire.defense"],
            [True],
        ),
        ("cards: [{name: Duck, action: reaction}]", ["cards.1.defense"], [False]),
    ],
)
def test_a_set_is_filled_card_by_card(tmp_path, text, guessed, attacks):
    pack = open_pack(room(tmp_path, cards=CHAINGUN + text))
    assert [s.field for s in stand_ins_for(pack.get(cards.WeaponSet, "chaingun"), pack)] == guessed
    assert [bool(card.shot) for card in Components(pack).weapon("chaingun").cards] == attacks


def test_a_card_that_is_not_from_the_box_gets_none(tmp_path):
    mission = PINKY.replace("figures: [", "figures: [{figure: shade, at: [2, 0]}, ")
    path = room(tmp_path, mission, "kind: demon\nid: shade\nname: Shade\nfigures: 1\n")
    with pytest.raises(MissingNumbersError, match=r"cards\.yaml:1: demon\.shade\.health"):
        scenario(path)
    assert stand_ins_used(open_map(path, None).scene.position)[0].id == "pinky"


def test_text_json_and_pdf_name_each_one(tmp_path):
    path, pdf = room(tmp_path / "pack"), tmp_path / "report.pdf"
    used, result = scenario(path).stand_ins, playtest_json(path, games=1)
    assert (
        result["stand_ins"]
        == sorted(each.key for each in used)
        == sorted(result["stand_in_values"])
    )
    assert result["stand_in_values"]["demon.pinky.attack.dice"] == ["black", "black"]
    text = playtest(path, "--output", pdf, games=1).stdout
    for report in text, "".join(page.extract_text() for page in PdfReader(pdf).pages):
        words = "".join(report.split())
        assert f"used{len(used)}stand-ins" in words
        for name, guesses in grouped(used):
            assert "".join(name.split()) in words and "".join(guesses.split()) in words


# Where they are not


def test_check_odds_and_print_show_none(tmp_path):
    path = room(tmp_path / "pack", PINKY.replace("[3, 2]", "[1, 0]"))
    assert scenario(path).demons["pinky"].shot.range == 1  # so it reaches the only teleporter
    assert "exposed-respawn" not in {finding.rule for finding in authoring.check(path)}
    assert doomkit("odds", path.parent, "--attacker", "pinky").exit_code == 2
    pack = open_pack(path)
    stand_ins_used(open_map(path, None, pack).scene.position)
    (face,) = pack.game.printer(pack, "en", for_marines=False).cards(pack.get(cards.Demon, "pinky"))
    assert [stat.label for stat in face.stats if not stat.value][-3:] == [
        "Range",
        "Health",
        "Stagger",
    ]


@pytest.mark.parametrize("name", [GUESSES.name, GUESSES.as_posix()])
def test_no_pack_can_require_them(tmp_path, name):
    path = room(tmp_path, requires=json.dumps([name]))
    assert "bad-requires" in {finding.rule for finding in authoring.check(tmp_path)}
    assert open_pack(path).get(cards.Demon, "pinky").health is None


def test_odds_print_and_export_refuse_the_pack_itself(tmp_path):
    for command in (
        ("odds", GUESSES.name, "--attacker", "imp"),
        ("print", GUESSES, "-o", tmp_path / "a.pdf"),
        ("export", GUESSES, "-o", tmp_path / "a.valkyrie"),
    ):
        assert "holds guesses" in doomkit(*command).stderr
