"""`doomkit playtest` with real games: its JSON, logs, comparison, exit status and refusals."""

import json
import shutil
from collections import Counter

import pytest
from pypdf import PdfReader

from authoring.cli.bot_choice import BOT_NAMES
from authoring.games.doom2016.bots.games import BOTS
from tests.playtest.missions import (
    HOPELESS,
    MISSION,
    WALKOVER,
    mission_file,
    playtest,
    playtest_json,
)
from tests.support import CONTENT, ROOT, write_pack


def test_the_command_offers_every_bot():
    assert set(BOT_NAMES) == set(BOTS)


def test_the_json_agrees_with_the_logs(tmp_path):
    data = playtest_json(mission_file(tmp_path / "pack"), "--log", tmp_path / "logs", games=4)
    assert [each["marines"] for each in data["results"]] == [1, 2]
    assert len(list((tmp_path / "logs").iterdir())) == 8
    for result in data["results"]:
        files = (tmp_path / "logs").glob(f"yard-{result['marines']}-marines-*.jsonl")
        texts = [file.read_bytes().decode() for file in files]
        assert all(text.endswith("}\n") and "\r" not in text for text in texts)
        lines = [json.loads(line) for text in texts for line in text.splitlines()]
        winners = Counter(line["winner"] for line in lines if line["event"] == "end")
        counts = [result[key] for key in ("marine_wins", "invader_wins", "unfinished")]
        assert counts == [winners["marines"], winners["invader"], winners[None]]
        steps = [line for line in lines if line["event"] == "step" and "#" not in line["figure"]]
        assert sum(each["count"] for each in result["heat"]["walked"]) == len(steps) > 0
        attacks = [line for line in lines if line["event"] == "attack" and "#" in line["figure"]]
        assert sum(each["attacks"] for each in result["demons"]) == len(attacks)


def test_the_manual_names_every_key_of_the_json(tmp_path):
    def keys(value):
        if isinstance(value, dict):
            return {*value, *keys(list(value.values()))}
        return {key for each in value for key in keys(each)} if isinstance(value, list) else set()

    path = mission_file(tmp_path, MISSION + "balance: {marines_win: [0, 100]}\n")
    page = (ROOT / "docs" / "playtest.md").read_text("utf-8")
    found = keys(playtest_json(path, "--against", path))
    assert {key for key in found if f"`{key}`" not in page} == set()


def test_a_game_depends_on_its_seed_marines_and_number_alone(tmp_path):
    def log(name, *options, games):
        playtest(path, "--log", tmp_path / name, *options, games=games)
        return (tmp_path / name / "yard-2-marines-0001.jsonl").read_bytes()

    path = mission_file(tmp_path / "pack")
    assert log("a", games=2) == log("b", "--marines", 2, games=1) != log("c", "--seed", 2, games=1)


def test_names_are_translated_and_the_games_stay_the_same(tmp_path):
    path = mission_file(tmp_path)
    assert "Stoker" in playtest(path).stdout
    assert "Stoker" not in playtest(path, "--lang", "ru").stdout
    assert playtest_json(path, "--lang", "ru")["results"] == playtest_json(path)["results"]


# Logs


def test_a_new_run_replaces_its_own_logs_and_nothing_else(tmp_path):
    path, logs = mission_file(tmp_path / "pack", WALKOVER), tmp_path / "logs"
    playtest(path, "--log", logs)
    (logs / "notes.jsonl").write_text("mine")
    assert "earlier run" in playtest(path, "--log", logs, "--marines", 2, games=1).stderr
    kept = "1-marines-0001", "1-marines-0002", "2-marines-0001"
    assert sorted(file.stem for file in logs.iterdir()) == ["notes", *(f"yard-{n}" for n in kept)]


def test_a_file_that_only_has_the_name_of_a_log_is_kept(tmp_path):
    (mine := tmp_path / "yard-1-marines-0001.jsonl").write_text("mine")
    result = playtest(mission_file(tmp_path / "pack"), "--log", tmp_path)
    assert (result.exit_code, mine.read_text()) == (2, "mine")
    assert "is not a log" in result.stderr


@pytest.mark.parametrize("folder", ["yard.yaml", "yard.yaml/logs"])
def test_a_folder_that_cannot_be_made(tmp_path, folder):
    result = playtest(mission_file(tmp_path), "--log", tmp_path / folder)
    assert result.exit_code == 2
    assert "cannot write logs to" in result.stderr


def test_an_id_with_a_slash_stays_in_the_folder(tmp_path):
    path = mission_file(tmp_path / "pack", WALKOVER.replace("id: yard", "id: /a/b"))
    playtest(path, "--log", tmp_path / "logs", "--marines", 1, games=1)
    assert [file.name for file in (tmp_path / "logs").iterdir()] == ["_a_b-1-marines-0001.jsonl"]


# Balance and --against


@pytest.mark.parametrize(("balance", "status"), [("[35, 65]", 1), ("[90, 100]", 0)])
def test_balance_sets_the_exit_status(tmp_path, balance, status):
    path = mission_file(tmp_path, f"{WALKOVER}balance: {{marines_win: {balance}}}\n")
    for result in (playtest(path, games=8), playtest(path, "--format", "json", games=8)):
        assert result.exit_code == status
        assert ("Out of balance: with 1 marine they win 100%" in result.output) == bool(status)


def test_a_version_does_not_differ_from_itself(tmp_path):
    path = mission_file(tmp_path / "new")
    old = shutil.copytree(path.parent, tmp_path / "old")
    overall = playtest_json(path, "--against", old, games=3)["against"]["overall"]
    assert [overall[key] for key in ("games", "only_new", "only_old", "p_value")] == [6, 0, 0, 1]


@pytest.mark.parametrize("place", ["new/a-copy.yaml", "new/zcopy.yaml", "loose.yaml", "old"])
def test_the_old_version_may_lie_anywhere(tmp_path, place):
    path, old = mission_file(tmp_path / "new", WALKOVER), tmp_path / place
    if old.suffix:
        old.write_text(HOPELESS)
    else:
        mission_file(old, HOPELESS, other=WALKOVER.replace("id: yard", "id: other"))
    overall = playtest_json(path, "--against", old, games=3)["against"]["overall"]
    assert (overall["difference"], overall["more_than_chance"]) == (1, True)


def test_the_comparison_is_in_the_terminal_and_in_the_pdf(tmp_path):
    path = mission_file(tmp_path / "new", WALKOVER)
    old = mission_file(tmp_path / "old", HOPELESS.replace("marines: [1, 2]", "marines: [2]"))
    shown = playtest(path, "--against", old, "--output", tmp_path / "a.pdf", games=6).stdout
    for text in (shown, PdfReader(tmp_path / "a.pdf").pages[0].extract_text()):
        words = " ".join(text.split())
        assert "win 100%, against 0% in the old version. That is more than chance." in words
        assert "The old version is not played with 1 marine." in words


# Refusals

NO_WIN = MISSION.replace("do: [{win: marines}]", "do: [{remove: this}]")
ONLY_TWO_WIN = MISSION.replace("{id: done,", "{id: done, marines: [2],")
OGRE = "kind: demon\nid: ogre\nname: Ogre\nfigures: 1\n"
WITH_OGRE = MISSION.replace("figure: stoker", "figure: ogre")
CLASS = "kind: class\nid: medic\nname: Medic\n"


@pytest.mark.parametrize(
    ("mission", "files", "options", "words"),
    [
        (MISSION.replace("figure: stoker", "figure: stokr"), {}, [], "did you mean 'stoker'"),
        (MISSION.replace("event: {use: objective}", "if: {objective: 2}"), {}, [], "cannot win"),
        (NO_WIN, {}, [], "do: [{win: marines}]"),
        (ONLY_TWO_WIN, {}, [], "with 1 marine"),
        (WITH_OGRE, {"cards": OGRE}, [], "cards.yaml:1: demon.ogre.health"),
        (WITH_OGRE, {"cards": OGRE + "health: lots\n"}, [], "cards.yaml:5"),
        (MISSION, {"cards": CLASS + "copies: many\n"}, [], "cards.yaml:4"),
        (MISSION, {"cards": CLASS + "text: [\n"}, [], "cards.yaml:"),
        (MISSION, {"cards": CLASS.replace("class", "clas")}, [], "cards.yaml:1"),
        (MISSION, {}, ["--marines", 4], "is for 1 or 2 marines, not 4"),
        (MISSION, {}, ["--output", "report.txt"], "ends in .pdf"),
        (MISSION, {}, ["--against", "nowhere"], "in the old version, nowhere"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_refusal_says_what_to_do(tmp_path, mission, files, options, words):
    result = playtest(
        mission_file(tmp_path, mission, **files), *options, "--log", tmp_path / "logs"
    )
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr
    assert not (tmp_path / "logs").exists()


def test_errors_in_what_the_mission_does_not_use_are_no_reason_to_refuse(tmp_path):
    others = {"cards": OGRE + "health: lots\n", "draft": "kind: mission\nid: draft\ntiles: [\n"}
    assert playtest(mission_file(tmp_path, WALKOVER, **others)).exit_code == 0


def test_versions_with_no_number_of_marines_in_common(tmp_path):
    old = mission_file(tmp_path / "old", MISSION.replace("marines: [1, 2]", "marines: [2]"))
    result = playtest(mission_file(tmp_path / "new"), "--marines", 1, "--against", old)
    assert result.exit_code == 2
    assert "it is not played with 1 marine" in result.stderr


@pytest.mark.parametrize(("game", "title"), [("doom-2004", "DOOM 2004"), ("adrenaline", "Adre")])
def test_the_other_games_have_no_playtest_yet(tmp_path, game, title):
    for path in (write_pack(tmp_path, {}, game), CONTENT / game):
        result = playtest(path)
        assert result.exit_code == 2
        assert title in result.stderr
        assert "has no playtest yet" in result.stderr
