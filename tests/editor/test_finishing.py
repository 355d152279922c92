"""The last steps of a mission, in a window of the size that Windows Terminal opens with."""

import json
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader
from textual import events

from authoring.editing.pictures import brought_in, pack_pictures, picture_at
from authoring.errors import DoomkitError
from authoring.workspace.opening import open_pack
from tests.editor.user import editing
from tests.script.missions import write
from tests.script.test_fixes import EXIT, GATE, LEAVES, LEVER, OPENS
from tests.support import doomkit

WINDOW = 120, 30


@pytest.fixture
def pack(tmp_path):
    doomkit("new", tmp_path / "pack")
    return tmp_path / "pack"


def photo(path, color="red"):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", (8, 8), color).save(path)
    return path


def words_in(user, selector):
    region = user.screen.query_one(selector).region
    rows = user.lines()[region.y : region.bottom]
    return " ".join(" ".join(row[region.x : region.right] for row in rows).split())


async def test_all_of_a_long_finding_can_be_read(tmp_path):
    path = write(tmp_path, f"{GATE}{EXIT}tokens: [{LEVER % 6}]\ntriggers: [{OPENS}, {LEAVES}]")
    end = "move 'Lever' to the marines' side of the door."
    async with editing(path, WINDOW) as fan:
        await fan.waits_for("1 error")
        await fan.presses("j")
        assert end in words_in(fan, "#whole")
        await fan.presses("enter")
        assert end in words_in(fan, "#status")
        await fan.presses("1")
        assert fan.screen.query_one("#status").region.height == 3


async def test_a_picture_that_is_dropped_on_its_field_is_copied_into_the_pack(tmp_path, pack):
    outside = photo(tmp_path / "My photos" / "Pump.PNG")
    async with editing(pack, WINDOW) as fan:
        await fan.presses("i", "tab")
        await fan.bursts(events.Paste(f'"{outside}"'))
        await fan.waits_for("Copy Pump.PNG into your pack?")
        await fan.presses("enter")
        await fan.presses("ctrl+s")
        assert fan.map.picture == "pictures/Pump.PNG"
    assert (pack / "pictures" / "Pump.PNG").read_bytes() == outside.read_bytes()


async def test_a_picture_of_the_pack_is_chosen_from_a_list(pack):
    photo(pack / "art" / "pump.jpg")
    async with editing(pack, WINDOW) as fan:
        await fan.presses("i", "tab", "tab", "enter")
        await fan.presses("enter")
        await fan.presses("enter")
        assert fan.map.picture == "art/pump.jpg"


def test_a_copy_never_replaces_another_picture(tmp_path, pack):
    red, blue = photo(tmp_path / "a" / "x.png"), photo(tmp_path / "b" / "x.png", "blue")
    opened, names = open_pack(pack), ["pictures/x.png", "pictures/x-2.png"]
    assert [brought_in(each, opened) for each in (red, blue, red, blue)] == names * 2
    assert brought_in(pack / names[1], opened) == names[1]
    assert (pack / names[0]).read_bytes() == red.read_bytes()
    photo(pack / "icons" / "damage.png")
    assert pack_pictures(opened) == sorted(names)


@pytest.mark.parametrize("spelling", ["{}", '"{}"', "'{}' ", "escaped"])
def test_a_dropped_path_is_read_as_each_terminal_writes_it(tmp_path, spelling):
    path = photo(tmp_path / "my photo.png")
    typed = str(path).replace(" ", "\\ ") if spelling == "escaped" else spelling.format(path)
    assert picture_at(typed) == path
    assert picture_at(typed.replace("photo.png", "photo.txt")) is None


async def test_a_mission_is_exported_without_leaving_the_editor(pack):
    async with editing(pack, WINDOW) as fan:
        for words, name in (("valk", "first-mission.valkyrie"), ("tabletop", "first-mission.uvtt")):
            await fan.picks("P", words)
            await fan.presses("enter")
            await fan.waits_until(lambda name=name: name in fan.screen.message[0])
    assert "quest.ini" in zipfile.ZipFile(pack / "first-mission.valkyrie").namelist()
    assert json.loads((pack / "first-mission.uvtt").read_text())["line_of_sight"]


async def test_a_long_form_gives_its_fields_all_the_room(pack):
    async with editing(pack, WINDOW) as fan:
        await fan.presses("i")
        await fan.waits_until(lambda: fan.screen.query_one(".overall").display)
        await fan.rests()
        *_, buttons, border = (line.strip() for line in fan.lines() if "│" in line or "╰" in line)
        assert ("Cancel" in buttons, "╰" in border) == (True, True)


async def test_a_translation_is_printed_from_the_editor(pack):
    catalog = (
        'msgctxt "mission.first-mission.title"\nmsgid "First mission"\nmsgstr "Pierwsza misja"\n'
    )
    (pack / "locale").mkdir()
    (pack / "locale" / "pl.po").write_text(catalog)
    async with editing(pack, WINDOW) as fan:
        await fan.presses("P", "enter")
        await fan.presses(*"polish", "enter")
        await fan.presses("enter")
        await fan.waits_for("Wrote")
        assert "in English" in fan.screen.message[0]
    assert "Pierwsza misja" in PdfReader(pack / "first-mission-pl.pdf").pages[0].extract_text()


def test_a_picture_is_not_copied_through_a_link_that_leads_out(tmp_path, pack):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    (pack / "pictures").symlink_to(elsewhere)
    with pytest.raises(DoomkitError, match="leads out of the pack"):
        brought_in(photo(tmp_path / "x.png"), open_pack(pack))
    assert list(elsewhere.iterdir()) == []
