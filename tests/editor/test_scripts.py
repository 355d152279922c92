"""A script is edited in the forms, with keys and the mouse."""

from tests.editor.user import editing
from tests.scripted_mission import MISSION, scripted_pack
from tui.form.row import FormRow


async def presses_in(user, path, name):
    row = next(row for row in user.screen.query(FormRow) if row.path == path)
    next(button for button in row.query("Button") if button.name == name).focus()
    await user.presses("enter")


async def test_verbs_names_and_counters_are_changed_in_the_mission_s_form(tmp_path):
    mission = scripted_pack(tmp_path) / "breach.yaml"
    async with editing(mission, size=(80, 24)) as user:
        await user.presses("i")
        await presses_in(user, ("triggers", 0), "unfold")
        await presses_in(user, ("triggers", 0, "event"), "shape")
        await user.presses(*"enter", "enter")
        await presses_in(user, ("triggers", 0, "event", "enter"), "name")
        await user.presses(*"exit", "enter")
        await presses_in(user, ("counters", "alarm"), "rename")
        await user.bursts(*"noise", "enter", "ctrl+s")
        await user.waits_until(lambda: mission.read_text() != MISSION)
    wanted = MISSION.replace("alarm", "noise").replace("use: valve", "enter: exit")
    assert mission.read_text() == wanted


async def test_a_zone_is_put_down_and_its_size_is_typed(tmp_path):
    async with editing(scripted_pack(tmp_path) / "breach.yaml") as user:
        await user.picks("h", "zone")
        await user.presses("enter", "enter", "down", "down", *"2,3", "enter")
        zone = user.map.zones[-1]
        assert (zone.tag, zone.size) == ("zone-2", (2, 3))
