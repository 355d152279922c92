"""Several pieces as one, and the small things that a newcomer meets first."""

from textual import events
from textual.events import Paste

from authoring.workspace.starting import start_pack
from tests.editing.author import ROOMS
from tests.editing.bench import pack_in
from tests.editing.test_groups import BOSS, GATE, OTHER, SCRIPTED, SWITCH
from tests.editor.user import editing
from tests.support import CONTENT


async def test_a_box_is_dragged_and_the_group_is_dragged_as_one(tmp_path):
    async with editing(pack_in(tmp_path, SCRIPTED)) as fan:
        bench = fan.screen.bench
        await fan.drags((2, 4), (3, -1))
        assert set(bench.selection.paths) == {GATE, SWITCH}
        await fan.drags((2, 2), (6, 2))
        assert (fan.map.doors[0].at, fan.map.tokens[0].at) == ((7, 0), (6, 2))
        await fan.mouse("click", 10, 0, shift=True)
        assert set(bench.selection.paths) == {GATE, SWITCH, BOSS}
        await fan.mouse("click", 0, 2)
        await fan.mouse("click", 10, 0, control=True)
        assert set(bench.selection.paths) == {("teleporters", 0), BOSS}


async def test_a_group_is_made_by_keys_and_pasted_into_another_mission(tmp_path):
    async with editing(pack_in(tmp_path, SCRIPTED, other=OTHER) / "breach.yaml", (80, 24)) as fan:
        await fan.bursts("right", "right", "V", "right", "down", "down", "enter")
        assert fan.sees("2 pieces selected")
        await fan.presses("ctrl+c")
        text = fan.app.clipboard
        await fan.bursts("l", *"other", "enter", "right", "right", "down", "down")
        await fan.bursts(events.Paste(text), "enter")
        assert (fan.map.id, fan.map.doors[0].at, fan.map.triggers[0].id) == (
            "other",
            (3, 0),
            "pull",
        )
        await fan.presses("ctrl+z", "ctrl+v", "enter", "delete", "enter")
        assert (fan.map.doors, fan.map.tokens, fan.map.triggers) == ((), (), ())


async def test_a_map_of_11_by_23_fits_100x30(tmp_path):
    grid = "".join("\n      " + "." * 11 for _ in range(23))
    hall = f"kind: tile\nid: hall\nfaces:\n  A:\n    grid: |{grid}\n"
    mission = "kind: mission\nid: m\ntitle: M\ntiles: [{tile: hall, at: [0, 0]}]\n"
    async with editing(pack_in(tmp_path, mission, hall=hall), (100, 30)) as fan:
        await fan.waits_until(
            lambda: fan.sees("┏" + "━" * 21 + "┓") and fan.sees("┗" + "━" * 21 + "┛")
        )
        assert sum("┃·" in line for line in fan.lines()) == 23


async def test_a_small_screen_zooms_out_only_for_a_large_map_and_keeps_its_keys(tmp_path):
    start_pack(tmp_path, "doom-2016")
    async with editing(tmp_path, (80, 24)) as fan:
        assert fan.sees("(b)")
    async with editing(CONTENT / "cinder-deep/missions/clocking-out.yaml", (80, 24)) as fan:
        await fan.waits_until(lambda: fan.screen.has_class("-tall-map"))
        await fan.waits_for("R Playtest")
        assert fan.screen.view.is_small and fan.sees("? Help")


async def test_a_ruler_never_ends_in_half_a_number(tmp_path):
    async with editing(pack_in(tmp_path), (80, 24), every_frame=True) as fan:
        view = fan.screen.view
        view.pan(100, 0)
        for width in range(80, 84):
            await fan.pilot.resize_terminal(width, 24)
            view.origin = 100, 0
            assert {len(number) for number in view.render_line(0).text.split()} == {3}


async def test_a_newcomer_reads_no_error_and_finds_printing_and_tile_numbers(tmp_path):
    async with editing(tmp_path, (120, 30)) as fan:
        await fan.presses("enter")
        await fan.waits_until(lambda: fan.app.findings)
        assert (fan.sees("no tiles yet"), fan.sees("×"), fan.sees("Print")) == (True, False, True)
        await fan.bursts("t", *"06b", "enter", "enter")
        assert fan.sees("┃06B") or fan.sees("►06B")


async def test_the_verdict_counts_a_card_s_error_and_the_panel_lists_a_new_demon(tmp_path):
    card = "kind: invasion\nid: wave\nname: Wave\ngroups: [{tier: blue, demons: {nobody: 1}}]\n"
    async with editing(pack_in(tmp_path, ROOMS + "victory: Live.\n", card=card)) as fan:
        await fan.waits_until(lambda: "error" in fan.lines()[0])
        assert "sound" not in fan.lines()[0]
        await fan.bursts("l", *"new demon", "enter", *"Hulk", "enter", "ctrl+s")
        await fan.waits_until(lambda: any("Hulk" in line[:32] for line in fan.lines()))


async def test_a_map_that_has_grown_north_is_shifted_to_0_0(tmp_path):
    async with editing(pack_in(tmp_path, ROOMS + "victory: Live.\n")) as fan:
        await fan.waits_for("The map starts at 0,-1")
        await fan.presses("O")
        assert [tile.at for tile in fan.map.tiles] == [(0, 1), (4, 1), (8, 0)]


async def test_a_damaged_paste_is_told_and_the_last_copy_does_not_take_its_place(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.bursts("c", "escape", Paste("doomkit-game: doom-2016\ndoors:\n\t- {at: [0, 0]}"))
        assert fan.sees("line 3: a tab") and not fan.screen.bench.held
