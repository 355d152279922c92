import polib
import pytest

from tests.editor.user import editing, faults
from tests.i18n.hulk import DEMON, TEXT_KEY, translated
from tests.support import write_pack


def entries(pack):
    return {entry.msgctxt: entry for entry in polib.pofile(str(pack / "locale" / "pl.po"))}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # for short paths in messages
    return write_pack(tmp_path, {"hulk.yaml": DEMON})


async def test_a_new_language_with_plural_forms_icons_hints_and_a_card(pack):
    async with editing(pack) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.presses("ctrl+n", *"Kolos", "ctrl+n", *"Kolos", "tab", *"Kolosy")
        assert translator.sees("lacks the form 'many'")
        await translator.presses("tab", *"Kolosów", "ctrl+n", "ctrl+n", *"Dodaj 12 ", "f2")
        assert translator.sees("line of sight → pole widzenia")
        assert translator.sees("The translation has 12 [damage]")
        assert translator.sees("Slam: Dodaj 12")
        await translator.waits_for("It fits in print")
        await translator.presses("ctrl+s")
    found = entries(pack)
    assert found["demon.hulk.name"].msgstr == "Kolos"
    assert [*found["demon.hulk.plural"].msgstr_plural.values()] == ["Kolos", "Kolosy", "Kolosów"]
    assert found[TEXT_KEY].msgstr == "Dodaj 12 [damage]"


async def test_a_stale_string_shows_the_change_and_is_confirmed_with_one_key(pack):
    translated(pack, "pl", {TEXT_KEY: "Dodaj 2 [damage] w polu widzenia."})
    (pack / "hulk.yaml").write_text(DEMON.replace("Add 2", "Deal 2"))
    async with editing(pack) as translator:
        await translator.presses("ctrl+l", "enter")
        await translator.picks("ctrl+f", "deal")
        assert translator.sees("[-Add-] {+Deal+}")
        await translator.presses("ctrl+r", "ctrl+s")
    assert faults(pack) == []


async def test_typing_is_undone_string_by_string_and_is_not_lost_on_quitting(pack):
    async with editing(pack, size=(80, 24)) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.presses(*"Paczka", "pagedown", *"Oops", "ctrl+z")
        assert not translator.sees("Oops")
        await translator.pilot.press(*"Kolos", "ctrl+q", "enter")
    assert [entry.msgstr for entry in entries(pack).values()][:2] == ["Paczka", "Kolos"]


async def test_a_broken_catalog_is_reported_at_its_line(pack):
    write_pack(pack, {"locale/pl.po": 'msgid "a"\nmsgstr "b\n'})
    async with editing(pack) as translator:
        await translator.presses("ctrl+l", "enter")
        assert translator.sees("pl.po:2")


async def test_files_that_break_meanwhile_lose_nothing(pack):
    write_pack(pack, {"locale/pl.labels.csv": "no header"})
    async with editing(pack) as translator:
        await translator.picks("ctrl+l", "polish")
        assert translator.sees("pl.labels.csv:1")
        write_pack(pack, {"glossary.csv": "no header"})
        await translator.presses("P")
        await translator.waits_until(lambda: not translator.sees("Your note"))
        await translator.presses("ctrl+s")
    assert entries(pack)["pack.test.title"].msgstr == "P"
