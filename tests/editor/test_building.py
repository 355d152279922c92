"""From an empty folder to a map that passes `check --strict`."""

import yaml

from tests.editor.user import editing, faults
from tui.form.row import FormRow


def saved(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


async def test_a_mission_by_keys_alone(tmp_path):
    async with editing(tmp_path, size=(80, 24)) as fan:
        await fan.presses("enter")
        await fan.waits_for("Press t to choose the first tile")
        for tile in ("09a", "08a", "06b"):
            await fan.picks("t", tile)
            await fan.presses("enter")
        await fan.presses("d", "T", "e", "right", "right", "p")
        await fan.waits_for("Press i to say how the marines win")
        await fan.presses("i", *"Breach")
        for _ in range(20):
            if fan.screen.focused.query_ancestor(FormRow).path != ("victory",):
                await fan.presses("tab")
        await fan.presses(*"Survive.", "ctrl+s")
        await fan.waits_for("Press i to choose a threat card")
        await fan.presses("i")
        while fan.screen.focused.query_ancestor(FormRow).path != ("threat",):
            await fan.presses("down")
        await fan.picks("enter", "horde")
        await fan.presses("ctrl+s")
        await fan.waits_for("√ no problems")
        assert not fan.sees("unsaved")
    mission = saved(tmp_path / "missions" / "first-mission.yaml")
    assert (mission["title"], mission["victory"]) == ("Breach", "Survive.")
    assert [len(mission[f]) for f in ("tiles", "doors", "portals", "teleporters")] == [6, 1, 1, 1]
    assert faults(tmp_path) == []


async def test_a_mission_by_mouse_alone(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.clicks("Start a pack")
        await fan.clicks("08A", "#palette")
        await fan.mouse("click", 1, 1)
        await fan.clicks("06B", "#palette")
        await fan.mouse("hover", 1, 4)
        await fan.mouse("click", 1, 4)
        await fan.clicks("Close exits", "#keys")
        for tray, piece, at in (
            ("door", "door", (1, 4, "north")),
            ("teleporter", "active teleporter", (0, 0)),
            ("portal", "blue", (1, 5)),
        ):
            await fan.clicks(tray, "#trays")
            await fan.clicks(piece.removeprefix(f"{tray} "), "#palette")
            await fan.mouse("click", *at)
        await fan.mouse("mouse_down", 0, 0)
        await fan.mouse("hover", 2, 1)
        await fan.mouse("mouse_up", 2, 1)
        await fan.clicks("Details", "#keys")
        await fan.clicks("Objective", beside=20)
        await fan.clicks("Sample Collection")
        await fan.waits_for("sample-collection ▼")
        await fan.clicks("Threat", beside=20)
        await fan.clicks("Horde")
        await fan.clicks("OK   ")
        await fan.clicks("Save", "#keys")
        await fan.waits_for("√ no problems")
    mission = saved(tmp_path / "missions" / "first-mission.yaml")
    assert [tile["tile"] for tile in mission["tiles"]] == ["08", "06", "15"]
    assert mission["teleporters"] == [{"at": [2, 1], "active": True}]
    assert mission["portals"] == [{"at": [1, 5], "tier": "blue"}]
    assert (len(mission["doors"]), mission["threat"]) == (1, "horde")
    assert faults(tmp_path) == []


async def test_a_doom_2004_scenario_with_a_key(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.clicks("DOOM 2004")
        await fan.presses("enter")
        await fan.picks("t", "small-room")
        await fan.presses("enter", "s", "right", "s", "right", "s")
        await fan.picks("t", "long-corridor")
        await fan.presses("enter")
        await fan.picks("a", "red security")
        await fan.presses("enter", "T")
        await fan.waits_for("nothing gives the key")
        await fan.mouse("click", 1, 2)
        await fan.picks("o", "red key")
        await fan.presses("enter", "down")
        await fan.picks("y", "goal")
        await fan.presses("enter", "ctrl+s")
        await fan.waits_for("√ no problems")
        assert [door.lock for door in fan.map.doors] == ["red"]
    assert faults(tmp_path) == []


async def test_an_adrenaline_arena(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.clicks("( ) Adrenaline")
        await fan.presses("enter", "right")
        await fan.picks("t", "blue")
        await fan.presses("shift+right", "down")
        await fan.picks("t", "yellow")
        await fan.presses("shift+left", "escape", "f", "up", "f", "d", "d", "ctrl+s")
        await fan.waits_for("√ no problems")
        await fan.presses("3")
        assert fan.sees("Targets")
    assert saved(tmp_path / "arenas" / "first-arena.yaml")["grid"].split() == ["RBb", "-Yy"]
    assert faults(tmp_path) == []


async def test_the_example_is_opened_as_a_copy(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.clicks("Open a copy of the example")
        await fan.waits_for("Cold Start")
        assert fan.screen.path.is_relative_to(tmp_path)
    assert faults(tmp_path) == []
