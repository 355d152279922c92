import pytest

from tests.editing.bench import MISSION, pack_in
from tests.editor.user import editing


@pytest.fixture
def path(tmp_path):
    return pack_in(tmp_path) / "breach.yaml"


async def test_quitting_with_changes_asks(path):
    async with editing(path) as fan:
        await fan.presses("p", "ctrl+q")
        assert fan.sees("Save the changes to breach.yaml?")
        await fan.presses("escape")
        assert path.read_text() == MISSION
        await fan.pilot.press("ctrl+q", "enter")
    assert "tier: blue" in path.read_text()


async def test_unsaved_work_is_offered_back_after_a_crash(path):
    async with editing(path) as fan:
        await fan.presses("p")
    async with editing(path) as fan:
        await fan.clicks("Restore it")
        assert len(fan.map.portals) == 1
    assert path.read_text() == MISSION


async def test_a_change_on_disk_is_reloaded(path):
    async with editing(path) as fan:
        path.write_text(MISSION.replace("Breach", "Renamed outside"))
        await fan.waits_for("Renamed outside")


async def test_a_change_on_both_sides_keeps_both(path):
    theirs = MISSION.replace("Breach", "Theirs")
    async with editing(path) as fan:
        await fan.presses("p")
        path.write_text(theirs)
        await fan.presses("ctrl+s")
        assert path.read_text() == theirs
        await fan.clicks("Keep mine  ")
    assert "tier: blue" in path.read_text()
    assert path.with_name("breach.yaml.bak").read_text() == theirs


async def test_a_read_only_file_gives_a_message_and_keeps_the_work(path):
    path.chmod(0o444)
    async with editing(path) as fan:
        await fan.presses("p", "ctrl+s")
        assert fan.sees("Your work is still here")
        path.chmod(0o644)
        await fan.presses("enter", "ctrl+s")
    assert "tier: blue" in path.read_text()


async def test_a_file_that_cannot_be_parsed_shows_where_and_is_left_alone(path):
    broken = MISSION.replace("title: Breach", "title: Level 2: Breach")
    path.write_text(broken)
    async with editing(path) as fan:
        assert fan.sees("breach.yaml cannot be read: line 3")
        await fan.presses("p", "ctrl+s")
        assert path.read_text() == broken
        path.write_text(MISSION)
        await fan.waits_until(lambda: fan.screen.bench)
