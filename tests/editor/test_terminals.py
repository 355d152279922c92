"""Keys as different terminals and keyboard layouts send them."""

import pytest

from authoring.workspace.starting import start_pack
from tests.editing.bench import MISSION, pack_in
from tests.editor.user import editing
from tests.sweeps import pairs
from tui.input.keyboard import KeyParser

SCREENS = [["u"], ["l"], ["S"], ["A"], ["B"], ["B", "enter"]]
TINY = [(64, 20), (12, 5), (40, 12)]


def russian_ctrl(letter):
    """As the kitty protocol sends it."""
    [key] = KeyParser().feed(f"\x1b[{ord(letter)};5u")
    return key


@pytest.fixture
def path(tmp_path):
    return pack_in(tmp_path) / "breach.yaml"


async def test_ctrl_keys_work_on_a_russian_layout(path):
    save, undo, clear_line, translate, palette, quit = "ыягдзй"
    async with editing(path) as fan:
        await fan.bursts("з", "у", russian_ctrl(undo), russian_ctrl(save))
        assert path.read_text() == MISSION + "portals:\n  - {at: [0, 0], tier: blue}\n"
        await fan.bursts("ш", "end", russian_ctrl(clear_line), *"Брешь", russian_ctrl(save))
        assert "title: Брешь " in path.read_text("utf-8")
        await fan.bursts(russian_ctrl(palette))
        assert fan.sees("Search for commands")
        await fan.bursts("escape", russian_ctrl(translate), *"russian", "enter", *"Набор")
        await fan.bursts(russian_ctrl(save), russian_ctrl(quit))
        assert not fan.app.is_running
    assert 'msgstr "Набор"' in (path.parent / "locale" / "ru.po").read_text("utf-8")


@pytest.mark.parametrize("keys", [(), ("u",), ("l",), ("?",), ("ctrl+p",), ("i", "end")])
async def test_ctrl_c_offers_to_quit_on_every_screen(path, keys):
    async with editing(path) as fan:
        await fan.bursts(*keys, "ctrl+c", "ctrl+c")
        assert fan.sees("Leave the editor?")
        await fan.bursts("escape")
        assert not fan.sees("Leave the editor?")
        await fan.bursts("ctrl+c", "enter")
        assert not fan.app.is_running


async def test_ctrl_c_offers_to_quit_before_there_is_a_pack(tmp_path):
    async with editing(tmp_path) as fan:
        await fan.bursts(russian_ctrl("с"))
        assert fan.sees("Leave the editor?")


async def test_ctrl_c_loses_nothing(path):
    async with editing(path) as fan:
        await fan.bursts("i", "x", "ctrl+c")
        assert fan.sees("The open form has changes")
        await fan.bursts("escape", "enter", "ctrl+c")
        assert fan.sees("Save the changes to breach.yaml?")
        await fan.bursts("enter")
    assert "title: x " in path.read_text()


async def test_ctrl_c_first_copies_selected_text(path):
    async with editing(path) as fan:
        await fan.bursts("f2", "ctrl+c")
        assert (fan.app.clipboard, fan.sees("Leave the editor?")) == ("Breach", False)
        await fan.bursts("ctrl+c")
        assert fan.sees("Leave the editor?")


@pytest.mark.parametrize("letters", ["KLLIJ", "ЛДДШО"])
async def test_letters_stand_in_for_shift_with_arrows(path, letters):
    async with editing(path) as fan:
        await fan.bursts("p")
        places = []
        for letter in letters:
            await fan.bursts(letter)
            places.append(fan.map.portals[0].at)
        assert places == [(0, 1), (1, 1), (2, 1), (2, 0), (1, 0)]
        await fan.bursts("?")
        assert fan.sees("shift+i j k l")
        await fan.bursts("escape", "u", *letters[:2], "?")
        assert fan.sees("shift+i j k l")
        face = fan.app.session.pack.own["tile", "room"].document.faces["A"]
        assert face.grid.split() == ["~...", "~~..", "...."]


@pytest.mark.parametrize(
    ("reads", "keys"),
    [
        (["\x1bp\x13"], ["escape", "p", "ctrl+s"]),
        (["\x1b\r"], ["escape", "enter"]),
        (["\x1bfp\x1b[A"], ["escape", "f", "p", "up"]),
        (["\x1b\x1b1"], ["escape", "escape", "1"]),
        (["\x1b", "f"], ["escape", "f"]),
        (["\x1b", "[A", "\x1bOQ"], ["up", "f2"]),
        (["\x1bf"], ["ctrl+right"]),
    ],
)
def test_escape_and_the_key_right_after_it_are_two_keys(reads, keys):
    parser = KeyParser()
    assert [event.key for data in reads for event in parser.feed(data)] == keys


@pytest.mark.sweep
@pytest.mark.parametrize(("keys", "size"), pairs(SCREENS, TINY), ids=str)
async def test_a_window_that_is_too_small_loses_nothing(tmp_path, size, keys):
    start_pack(tmp_path, "doom-2016")
    async with editing(tmp_path, size, every_frame=True) as fan:
        await fan.bursts("right", "s", *keys, "pageup", "pagedown", "escape", "escape")
        await fan.bursts("ctrl+s")
    assert "starts:" in (tmp_path / "missions/first-mission.yaml").read_text()
