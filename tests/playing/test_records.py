"""Saved games and logs: what is resumed, and what is refused."""

import json

import pytest

from authoring.games.doom2016.views.playing.records import read_record
from authoring.games.doom2016.views.playing.sitting import Seating
from tests.playing.table import EXAMPLE, MISSION, hall, playable
from tests.support import doomkit, write_pack

LATE = "  - {id: late, event: round-start, if: {round: 3}, do: [{damage: 1, to: marines}]}\n"


def saved_in_round_4(folder):
    mission = playable(hall(folder))
    sitting = mission.new_game(Seating("both", 1), 1)
    while sitting.match.table.game.round < 4:
        sitting.take(sitting.question.with_key("e"))
    mission.save(sitting)
    return sitting


def test_a_change_that_has_not_mattered_yet_is_played_on_with(tmp_path):
    sitting = saved_in_round_4(tmp_path)
    assert "changed" not in playable(tmp_path).saved_game().notice
    mission = playable(hall(tmp_path, MISSION.replace("[9, 0]", "[8, 0]")))
    saved = mission.saved_game()
    assert "The game so far is the same, and goes on with the new files." in saved.notice
    assert mission.resume(saved).match.log == sitting.match.log


def test_a_game_that_now_goes_differently_is_resumed_where_it_parts(tmp_path):
    saved_in_round_4(tmp_path)
    mission = playable(hall(tmp_path, MISSION + LATE))
    saved = mission.saved_game()
    assert "goes differently from round 2 on" in saved.notice
    sitting = mission.resume(saved)
    assert sitting.match.table.game.round == 2 and sitting.undo()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("[5, 0]", "[6, 0]", "its setup is different now"), ("[1]", "[2]", "is for 2 marines, not 1")],
)
def test_a_game_with_another_setup_is_not_resumed(tmp_path, old, new, cause):
    saved_in_round_4(tmp_path)
    saved = playable(hall(tmp_path, MISSION.replace(old, new))).saved_game()
    assert cause in saved.notice and saved.record is None


def test_a_damaged_save_is_explained(tmp_path):
    saved_in_round_4(tmp_path)
    path = playable(tmp_path).save_path
    path.write_text(path.read_text().replace('"greedy"', '"clever"'))
    saved = playable(tmp_path).saved_game()
    assert "'bot' has a wrong value" in saved.notice and saved.record is None


@pytest.fixture(scope="module")
def logged(tmp_path_factory):
    folder = tmp_path_factory.mktemp("logged")
    path = hall(folder / "pack")
    doomkit("playtest", path, "--games", 1, "--jobs", 1, "--log", folder)
    return path, next(folder.glob("*.jsonl")).read_text("utf-8")


def with_last(text, **keys):
    *lines, last = text.splitlines()
    return "\n".join([*lines, json.dumps(json.loads(last) | keys)])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "game.jsonl is empty"),
        (
            lambda text: "kind: mission\n",
            "game.jsonl:1: this line is not an event in JSON, so this",
        ),
        (lambda text: "[" * 100_000, "game.jsonl:1: this line is not an event in JSON"),
        (lambda text: text.partition("\n")[2], "game.jsonl:1: the first event is not 'setup'"),
        (lambda text: text[:-30], "damaged or cut off"),
        (lambda text: "\n".join(text.splitlines()[:5]), "game.jsonl:5: the log is cut off here"),
        (lambda text: text * 2, "a second game starts here"),
        (lambda text: text.replace('"seed"', '"deed"'), "game.jsonl:1: 'seed' is missing"),
        (lambda text: text.replace('"hall"', '"yard"'), "of the mission 'yard', not of 'hall'"),
        (lambda text: text.replace('"marines": 1', '"marines": 7'), "is for 1 marine, not 7"),
        (lambda text: text.replace("[5, 0]", "[6, 0]", 1), "game.jsonl:1: at setup, the game no"),
        (
            lambda text: text.replace('"door": 0', '"door": 1'),
            "in round 1, the game no longer goes",
        ),
        (lambda text: with_last(text, actions=[1]), "'actions' has a wrong value"),
        (lambda text: with_last(text, actions=[]), "no longer goes"),
        (
            lambda text: with_last(text, actions=[["step", "", "", [-(10**30), 5]]]),
            "no longer goes",
        ),
    ],
)
def test_a_bad_log_is_refused_with_its_cause(logged, tmp_path, spoil, cause):
    (log := tmp_path / "game.jsonl").write_text(spoil(logged[1]))
    result = doomkit("play", logged[0], "--replay", log)
    assert result.exit_code == 2 and cause in " ".join(result.stderr.split())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_that_windows_has_saved_again_is_the_same(logged, tmp_path, encoding):
    (plain := tmp_path / "plain.jsonl").write_text(logged[1], "utf-8")
    (other := tmp_path / "other.jsonl").write_bytes(
        f"{logged[1]}\n".replace("\n", "\r\n").encode(encoding)
    )
    assert read_record(other).lines == read_record(plain).lines
    assert "needs a terminal" in doomkit("play", logged[0], "--replay", other).stderr


def test_a_file_that_is_no_saved_game_of_this_mission_is_never_written_over(logged, tmp_path):
    saved_in_round_4(tmp_path / "pack")
    (log := tmp_path / "log.jsonl").write_text(logged[1])
    for mission, save, cause in (
        (logged[0], log, "open it with --replay"),
        (logged[0], logged[0], "not a log"),
        (
            EXAMPLE / "missions/fire-drill.yaml",
            playable(tmp_path / "pack").save_path,
            "'hall', not",
        ),
    ):
        assert cause in " ".join(doomkit("play", mission, "--save", save).stderr.split())


def test_what_cannot_be_played_is_told_before_the_screen_opens(logged, tmp_path):
    prose = hall(tmp_path / "prose", MISSION.partition("triggers:")[0] + "victory: Get out.\n")
    for arguments, cause in (
        ([logged[0], "--marines", 3], "is for 1 marine, not 3"),
        ([logged[0], "--replay", "a.jsonl", "--seed", 0], "--seed does not go with --replay"),
        ([logged[0], "--replay", tmp_path], "is not a file"),
        (["game.jsonl"], "after --replay"),
        ([write_pack(tmp_path / "old", {}, "doom-2004")], "cannot be played yet"),
        ([prose, "--as", "invader"], "no trigger makes the marines win"),
        ([prose, "--as", "marines"], "needs a terminal"),
    ):
        result = doomkit("play", *arguments)
        assert result.exit_code == 2 and cause in " ".join(result.stderr.split())
