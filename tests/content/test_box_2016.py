"""What fans know of the DOOM 2016 box works, and a card known by name only does no harm."""

import json

import pytest
from pypdf import PdfReader

import authoring
from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.game import DOOM_2016
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_map, open_pack
from tests.play.referee import judge
from tests.playtest.missions import playtest, playtest_json
from tests.support import CONTENT, doomkit, write_pack

BOX = open_pack(CONTENT / "doom-2016")
HALLS = """\
kind: mission
id: halls
title: Halls
marines: [4]
tiles:
  - {tile: "06", at: [0, 0]}
  - {tile: "15", at: [1, 4], rotate: 180}
  - {tile: "11", at: [4, 1]}
  - {tile: "07", at: [6, 0], rotate: 90}
  - {tile: "13", at: [7, 4], rotate: 180}
teleporters: [{at: [0, 0], active: true}]
"""
CLEAR = "triggers: [{if: {demons: 0, round: {min: 2}}, do: [{win: marines}]}]\nfrag_limit: 4\n"
HORDE = CLEAR + "threat: horde\nportals: [{at: [8, 1], tier: blue}]\n"


def mission(folder, fields):
    path = write_pack(folder, {"halls.yaml": HALLS + fields}) / "halls.yaml"
    assert [finding.rule for finding in authoring.check(path)] == ["untraced-terrain"]
    return path


def scenario(path):
    return Scenario2016(open_map(path, None).scene.position)


def printed(path, *options):
    pdf = path.parent.parent / f"{path.parent.name}.pdf"
    assert doomkit("print", path, "--output", pdf, *options).exit_code == 0
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def tokens(id, number):
    return f"tokens: {json.dumps([{'token': id, 'at': [9, y]} for y in range(number)])}\n"


def test_every_event_set_has_its_six_cards():
    assert [each.unknown_cards for each in BOX.all(cards.EventSet)] == [0] * 6


@pytest.mark.parametrize("id", ["cacodemon", "pinky", "revenant", "baron-of-hell", "cyberdemon"])
def test_bots_use_each_ability_that_has_effects(tmp_path, id):
    place = "[0, 2]" if id == "cacodemon" else "[2, 1]"
    path = write_pack(
        tmp_path, {"h.yaml": f"{HALLS}{CLEAR}figures: [{{figure: {id}, at: {place}, health: 30}}]"}
    )
    playing = scenario(path)
    unused = {f"{id}/{each.id}" for each in BOX.get(cards.Demon, id).abilities if each.effects}
    for seed in range(20):
        if unused:
            log = play_game(playing, seed, marine_bot="greedy", invader_bot="greedy").log
            unused -= {line["card"] for line in log if line["event"] == "ability"}
    assert unused == set()


@pytest.mark.parametrize("id", ["cruel-mayhem", "deadly-force", "hellfire-blast"])
def test_the_referee_accepts_a_game_with_the_boxs_cards(tmp_path, id):
    portals = "threat: horde\nportals: [{at: [8, 1], tier: red}, {at: [8, 2], tier: yellow}]\n"
    playing = scenario(write_pack(tmp_path, {"h.yaml": f"{HALLS}{CLEAR}{portals}invasion: [{id}]"}))
    log = json.loads(json.dumps(play_game(playing, 1).log))
    assert judge(DOOM_2016.scene(playing.mission, playing.pack).position, log).standing()


# Known by name only


@pytest.mark.parametrize("id", ["cruel-mayhem", "deadly-force", "hellfire-blast"])
def test_a_real_invasion_card_checks_clean_and_plays_with_a_named_stand_in(tmp_path, id):
    path = mission(tmp_path, f"{HORDE}invasion: [{id}]\n")
    result = playtest_json(path, games=1)
    assert f"invasion.{id}.groups" in result["stand_ins"]
    assert result["results"][0]["demons"]


def test_it_is_printed_as_such(tmp_path):
    text = printed(mission(tmp_path / "pack", f"{HORDE}invasion: [cruel-mayhem]\n"))
    assert "Cruel Mayhem See the card." in text and "Imp" not in text
    for model, id in (cards.Invasion, "cruel-mayhem"), (cards.ClassCard, "medic"):
        (face,) = printer_for(BOX).cards(BOX.get(model, id))
        assert "Known by name only" in str(face.body)


def test_none_is_chosen_by_default(tmp_path):
    path = mission(tmp_path, HORDE)
    playing = scenario(path)
    assert [card.id for card in playing.invasions] == ["first-strike", "imp-assault"]
    assert [card.id for card in playing.classes] == ["class/commando"]
    assert "armored-offensive" not in [each.id for each in playing.event_sets]
    assert {"plasma-rifle", "static-rifle"}.isdisjoint(playing.weapons)
    used = printer_for(playing.map.pack).used_by([playing.mission])
    assert not any(entry.document.is_name_only for entry in used)


def test_a_weapon_known_by_name_only_arms_a_marine_who_would_have_none(tmp_path):
    assert "plasma-rifle" in scenario(mission(tmp_path, CLEAR + tokens("burst-rifle", 1))).weapons


def test_the_pack_that_new_writes_gives_a_game_that_either_side_can_win(tmp_path):
    doomkit("new", tmp_path / "pack")
    results = playtest_json(tmp_path / "pack", games=12)["results"]
    assert all(r["marine_wins"] and r["invader_wins"] and not r["unfinished"] for r in results)


# Objectives

ESCORT = "tokens: [{token: objective, at: [1, 1], escort: 3}]\nzones: [{tag: goal, at: [8, 5]}]\n"


@pytest.mark.parametrize(
    ("id", "fields", "fired", "is_guessed"),
    [
        ("sample-collection", tokens("objective", 3), ["take"] * 3 + ["victory"], False),
        ("asset-extraction", tokens("progress", 4), ["take"] * 4 + ["victory"], True),
        ("priority-escort", ESCORT, ["victory"], True),
    ],
)
def test_an_objective_is_won_by_its_script(tmp_path, id, fields, fired, is_guessed):
    path = mission(tmp_path, f"objective: {id}\n{fields}")
    steps = json.loads(doomkit("solve", path, "--format", "json").stdout)["steps"]
    assert [trigger for step in steps for trigger in step["triggers"]] == fired
    result = playtest_json(path, games=1)
    assert (result["results"][0]["marine_wins"], result["results"][0]["frag_limit"]) == (1, 6)
    assert (f"objective.{id}.frags" in result["stand_ins"]) == is_guessed


def test_a_playtest_says_what_an_objectives_script_needs(tmp_path):
    result = playtest(mission(tmp_path, "objective: priority-escort\n"))
    assert "something with the tag 'goal'" in " ".join(result.stderr.split())


def test_a_missions_own_victory_is_printed_in_place_of_the_cards(tmp_path):
    text = printed(mission(tmp_path / "pack", "objective: priority-escort\nvictory: Get out.\n"))
    assert "Get out." in text and "reaches its goal" not in text


# Keycards


@pytest.mark.parametrize("color", ["red", "yellow", "blue"])
def test_a_keycard_opens_its_door_in_solve_playtest_and_print(tmp_path, color):
    fields = f"""\
doors: [{{at: [5, 1], side: east, lock: {color}}}]
tokens: [{{token: {color}-key, at: [1, 4]}}, {{token: objective, at: [8, 5]}}]
objective: containment-protocol
"""
    path = mission(tmp_path / "pack", fields)
    assert "keycard" in doomkit("solve", path).stdout
    log = play_game(scenario(path), 1, marine_bot="greedy", invader_bot="greedy").log
    assert [line["event"] for line in log if line["event"] in ("keys", "open")] == ["keys", "open"]
    assert log[-1]["winner"] == "marines"
    assert f"every marine can open the {color} doors" in printed(path)
    path.write_text(HALLS + fields.replace("at: [1, 4]", "at: [9, 0]"))
    assert "unreachable" in {finding.rule for finding in authoring.check(path)}
