"""Games played through the screen."""

import threading

import pytest

from authoring.games.doom2016.views.playing.sitting import BotTable
from tests.editor.user import User, editing
from tests.playing.table import MISSION, Player, hall, playable, playing
from tui.map.screen import MapScreen
from tui.play.screen import PlayScreen
from tui.play.starting import StartDialog


async def test_the_marines_win_by_keys(tmp_path):
    async with playing(hall(tmp_path)) as player:
        assert player.sees("How the marines win")
        await player.presses("enter")
        assert player.sees("Alpha: what now?") and player.sees("move 4, range 2: sure")
        await player.presses("1", "right", "right")
        assert player.sees("enter: Walk to 2,0 (2 points, 2 left)")
        await player.presses("enter", "o")
        assert player.sees("Alpha opens the door at 2,0.")
        assert player.sees("Attack Grunt 1") and player.sees("100% frag")
        await player.presses("a")
        assert player.where("alpha") == (3, 0) and not player.match.table.demons
        await player.presses("s", "1", "u")
        assert player.match.winner == "marines" and player.sees("The marines win")
        await player.presses("w", "end")
        assert player.sees("Replay") and player.match.winner == "marines"
        await player.presses("escape", "ctrl+n")
        assert isinstance(player.screen, StartDialog) and not player.sees("Resume")


async def test_the_marines_win_by_mouse(tmp_path):
    async with playing(hall(tmp_path), size=(160, 50)) as player:
        await player.clicks("New game")
        await player.clicks("Zap", within="#options")
        await player.clicks_on(3, 0, "west")  # the door
        assert player.where("alpha") == (2, 0) and not player.match.table.field.doors
        await player.clicks_on(5, 0)
        assert player.sees("Grunt 1 is fragged.")
        await player.clicks("Sprint", within="#options")
        await player.clicks("Zap", within="#options")
        await player.clicks_on(8, 1)
        assert player.where("alpha") == (8, 1)
        await player.clicks("Use the Objective", within="#options")
        assert player.match.winner == "marines"


async def test_the_standing_is_shown_before_the_first_move_and_after_a_resize(tmp_path):
    async with playing(hall(tmp_path), "both", size=(160, 50)) as player:
        await player.waits_for("Initiative")
        await player.pilot.resize_terminal(80, 24)
        await player.waits_for("to come:")


async def test_the_invader_wins_against_the_bot(tmp_path):
    mission = MISSION.replace(
        "{figure: grunt, at: [5, 0]}", "{figure: grunt, at: [2, 1], health: 99, stagger: none}"
    )
    async with playing(hall(tmp_path, mission), "invader") as player:
        assert player.sees("The invader's hand") and player.sees("Lull")
        assert not player.sees("Alpha's hand")
        while not player.match.is_over:
            await player.presses("a" if player.screen.question.with_key("a") else "e")
        assert player.sees("The invader wins with 1 frag")


async def test_undo_takes_back_a_whole_gesture_and_the_bots_answer(tmp_path):
    async with playing(hall(tmp_path), "marines") as player:
        await player.presses("1", "o")
        before = list(player.match.log)
        await player.presses("e")
        assert player.where("grunt#1") != (5, 0)
        await player.presses("ctrl+z")
        assert player.match.log == before and not player.sees("Grunt 1 moves")
        await player.presses("ctrl+z")
        assert player.where("alpha") == (0, 0) and player.sees("Alpha: 4 movement points")
        await player.presses("ctrl+z", "ctrl+z")
        assert player.sees("There is nothing to undo.")


async def test_a_game_is_saved_on_quitting_and_resumed_with_its_undo(tmp_path):
    path = hall(tmp_path)
    async with playing(path, "marines") as player:
        await player.presses("1", "o")
        log = player.match.log
        await player.presses("ctrl+q")
    assert "The game is saved" in player.app.farewell
    async with playing(path, "invader", seed=2) as player:
        assert player.sees("A game is saved in round 1, with 1 marine.")
        await player.presses("enter")
        assert player.match.log == log and player.screen.sitting.seating.role == "marines"
        await player.presses("ctrl+z")
        assert player.where("alpha") == (0, 0)


async def test_a_new_game_replaces_the_saved_one_only_once_it_is_played(tmp_path):
    path = hall(tmp_path)
    async with playing(path, "marines") as player:
        await player.presses("1")
    saved = playable(path).save_path.read_bytes()
    async with playing(path) as player:
        await player.clicks("New game")
        await player.presses("ctrl+q")
    assert playable(path).save_path.read_bytes() == saved


async def test_a_game_that_cannot_be_saved_is_not_left_without_a_word(tmp_path):
    path = hall(tmp_path / "pack")
    (tmp_path / "file").touch()
    async with playing(path, "marines", save=tmp_path / "file" / "game.jsonl") as player:
        await player.presses("1", "ctrl+q")
        assert player.sees("Not saved") and player.sees("Cannot write")
        await player.presses("escape")
        assert player.app.is_running and isinstance(player.screen, PlayScreen)


async def test_keys_work_while_the_bot_thinks_and_undo_drops_its_answer(tmp_path, monkeypatch):
    choose, may_answer = BotTable.choose, threading.Event()
    async with playing(hall(tmp_path), "marines") as player:
        await player.presses("1", "o")
        monkeypatch.setattr(BotTable, "choose", lambda *given: may_answer.wait() and choose(*given))
        impatient = User(player.pilot)
        try:
            while not player.screen.sitting.is_bots_turn:
                actions = list(player.match.actions)
                await impatient.presses("e")
            assert player.sees("The game goes on")
            await impatient.presses("i")
            assert player.sees("Initiative")
            await impatient.presses("escape", "ctrl+z")
        finally:
            may_answer.set()
        await player.rests()
        assert player.match.actions == actions


async def test_the_bot_plays_one_activation_for_the_player(tmp_path):
    async with playing(hall(tmp_path), "marines") as player:
        await player.presses("b")
        assert player.match.table.game.round == 2 and player.sees("Alpha: what now?")
        assert player.where("alpha") != (0, 0)


async def test_the_editor_plays_the_unsaved_mission(tmp_path):
    path = hall(tmp_path)
    async with editing(path, (80, 24)) as author:
        player = Player(author.pilot)
        player.screen.bench.go_to((5, 0))
        await player.presses("delete", "f5")
        await player.waits_for("New game")
        await player.presses("enter", "1")
        assert player.sees("Alpha: 4 movement points") and not player.match.table.demons
        await player.presses("escape", "enter")
        assert isinstance(player.screen, MapScreen) and player.sees("The game is saved")
    assert path.read_text() == MISSION


async def test_the_editor_says_why_a_mission_cannot_be_played(tmp_path):
    async with editing(hall(tmp_path, MISSION.replace("[calm]", "[clam]")), (80, 24)) as author:
        await author.presses("G")
        await author.waits_for("Fix 1 error before hall can be played")
        await author.presses("escape")
        assert isinstance(author.screen, MapScreen)


async def test_an_authors_text_stays_text(tmp_path):
    odd = '"[b]Hall[/] \\e[31m"'
    trigger = '  - {event: setup, do: [], text: "[[b]Hall[[/] \\e[31m"}\n'
    mission = MISSION.replace("Hall", odd) + trigger
    async with playing(hall(tmp_path, mission), "marines", size=(160, 50)) as player:
        shown = [line for line in player.lines() if "[b]Hall[/]" in line]
        assert len(shown) == 2 and "\x1b" not in "".join(player.lines())


@pytest.mark.parametrize(("secret", "shown"), [("false", "Round 1/7 ·"), ("true", "Round 1 ·")])
async def test_the_last_round_is_shown_unless_it_is_a_secret(tmp_path, secret, shown):
    timer = f"event: round-end, if: {{round: 7}}, secret: {secret}, do: [{{win: invader}}]"
    async with playing(hall(tmp_path, f"{MISSION}  - {{{timer}}}\n")) as player:
        await player.presses("enter")
        assert player.sees(shown)
