"""A fan who types no YAML scripts a mission, and sees that it can be won."""

import json

from click.testing import CliRunner

from authoring.cli import main
from tests.editing.author import ROOMS
from tests.editing.bench import pack_in
from tests.editing.test_groups import SCRIPTED
from tests.editor.user import editing, faults


def won_by(folder):
    """The triggers that `doomkit solve` fires."""
    assert faults(folder) == []
    answer = json.loads(CliRunner().invoke(main, ["solve", str(folder), "--format", "json"]).stdout)
    assert answer["winnable"]
    return [id for step in answer["steps"] for id in step["triggers"]]


async def test_a_switch_a_timer_and_a_boss_by_keys_alone(tmp_path):
    async with editing(tmp_path, size=(80, 24)) as fan:
        await fan.presses("enter")
        await fan.waits_for("Press t to choose the first tile")
        await fan.bursts("t", *"06a", "enter", "enter", "e")
        await fan.bursts("t", *"08a", "enter", "enter", "T")
        home, room = (fan.screen.bench.draft.thing(("tiles", n)).spaces for n in (0, 1))

        async def walks_to(space):
            (x, y), (to_x, to_y) = fan.screen.bench.cursor, space
            across, down = ["right"] * (to_x - x) + ["left"] * (x - to_x), ["down"] * (to_y - y)
            await fan.bursts(*across, *down, *["up"] * (y - to_y))

        await fan.picks("A", "switch")
        assert fan.sees("Pick the switch")
        await walks_to(sorted(home)[0])
        await fan.presses("enter")
        await walks_to(
            min(room, key=lambda at: min(abs(at[0] - x) + abs(at[1] - y) for x, y in home))
        )
        await fan.presses("enter")
        await fan.bursts("A", *"timer", "enter", "6", "enter", "enter")
        await fan.picks("A", "boss")
        await walks_to(sorted(room)[len(room) // 2])
        await fan.bursts("enter", *"imp", "enter", *"Old Nick", "enter", *"15", "enter")
        await fan.bursts(*"one door", "enter", "n", "enter", "enter", "ctrl+s")
        await fan.waits_for("√ no problems")
        await fan.presses("Y")
        await fan.waits_for("A way to win with 4 marines")
        await fan.presses("n", "n")
        assert fan.sees("the marines win")
    assert won_by(tmp_path) == ["open-gate", "wake-boss", "frag-boss"]
    assert "if: {round: 6}, do: [{win: invader}]" in next(tmp_path.glob("missions/*")).read_text()


async def test_a_switch_a_timer_and_a_boss_by_mouse_alone(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.clicks("Start a pack")
        await fan.clicks("08A", "#palette")
        await fan.mouse("click", 1, 1)
        await fan.clicks("06B", "#palette")
        await fan.mouse("click", 1, 4)
        await fan.clicks("Close exits", "#keys")
        await fan.clicks("teleporter", "#trays")
        await fan.clicks("active", "#palette")
        await fan.mouse("click", 0, 0)

        async def adds(*clicks):
            await fan.clicks("Add a trigger", "#script")
            for each in clicks:
                await (fan.clicks(each) if isinstance(each, str) else fan.mouse("click", *each))

        await adds("A switch", (2, 1), (1, 4, "north"))
        await adds("A timer", "6 ", "The invader wins")
        await adds("A boss", (1, 6), "Imp", "OK", "9 ", "One door", (1, 4, "north"), "marines win")
        await fan.clicks("Save", "#keys")
        await fan.waits_for("√ no problems")
        await fan.clicks("Way to win", "#script")
        await fan.waits_for("the set-up")
        await fan.clicks("Frag 'The Warden'", "#script")
        assert fan.sees("Step 2 of 2")
    assert won_by(tmp_path) == ["open-gate", "wake-boss", "frag-boss"]
    assert "if: {round: 6}, do: [{win: invader}]" in next(tmp_path.glob("missions/*")).read_text()


async def test_a_trigger_marks_its_pieces_and_a_piece_its_triggers(tmp_path):
    async with editing(pack_in(tmp_path, SCRIPTED)) as fan:
        await fan.mouse("click", 2, 2)
        assert [line.count("► A marine") for line in fan.lines() if "► A marine" in line] == [1, 1]
        await fan.presses("S", *["down"] * 5)
        marked = fan.screen.view.shown.overlay
        assert (list(marked.spaces), len(marked.edges)) == ([(10, 0)], 2)
        await fan.presses("delete")
        assert [trigger.id for trigger in fan.map.triggers] == ["pull", "take", "won"]
        assert len(fan.map.tokens) == 3


async def test_delete_never_takes_a_trigger_that_the_mouse_only_points_at(tmp_path):
    async with editing(pack_in(tmp_path, SCRIPTED)) as fan:
        await fan.pilot.hover("#script", (6, 4))
        assert fan.screen.chosen_trigger.id == "pull"
        await fan.presses("delete")
        assert (len(fan.map.starts), len(fan.map.triggers)) == (3, 4)


async def test_deleting_a_piece_that_the_script_names_asks_first(tmp_path):
    async with editing(pack_in(tmp_path, SCRIPTED)) as fan:
        await fan.bursts("right", "right", "down", "down", "delete")
        assert fan.sees("the trigger 'pull'")
        await fan.presses("enter")
        assert [trigger.id for trigger in fan.map.triggers] == ["take", "wake", "won"]


async def test_a_finding_s_play_is_stepped_through_and_sight_answers_for_each_step(tmp_path):
    stuck = SCRIPTED.replace("{stun: marines}", "{random: [[], [{remove: cell}]]}")
    async with editing(pack_in(tmp_path, stuck), size=(120, 40)) as fan:
        await fan.waits_for("can get stuck")
        await fan.presses("N", "1")
        assert (6, 0) not in fan.screen.view.shown.overlay.spaces
        await fan.presses("n")
        assert fan.sees("Step 1 of 1: Use 'Switch'")
        await fan.mouse("click", 0, 0)
        assert (6, 0) in fan.screen.view.shown.overlay.spaces
        await fan.presses("delete", "escape")
        assert (fan.screen.mode, fan.screen.session.files.done) == (None, [])


async def test_the_set_up_is_shown_for_each_number_of_marines(tmp_path):
    mission = ROOMS + "figures: [{figure: imp, at: [9, 0], marines: [2]}]\n"
    async with editing(pack_in(tmp_path, mission)) as fan:
        shown = []
        for _ in range(5):
            await fan.presses("M")
            shown.append((9, 0) in fan.screen.view.shown.glyphs.picture.marks_at)
        assert shown == [False, True, False, False, True]


async def test_zones_and_terrain_are_dragged_out_or_stretched(tmp_path):
    async with editing(pack_in(tmp_path, ROOMS)) as fan:
        await fan.picks("h", "zone")
        await fan.drags((3, 2), (2, 0))
        await fan.picks("h", "difficult")
        await fan.presses("shift+right", "shift+down", "shift+down", "enter")
        areas = [(each.at, each.size) for each in (*fan.map.zones, *fan.map.terrain)]
        assert areas == [((2, 0), (2, 3))] * 2


async def test_a_change_on_disk_ends_the_picking_and_loses_nothing(tmp_path):
    path = pack_in(tmp_path, ROOMS) / "breach.yaml"
    async with editing(path) as fan:
        await fan.picks("A", "switch")
        path.write_text(ROOMS.replace("title: Breach", "title: Other words"))
        await fan.waits_for("Other words")
        await fan.presses("escape")
        assert (fan.screen.mode, fan.map.title) == (None, "Other words")
