"""Finding, filtering, replacing, a second language and suggestions."""

import pytest

from authoring.editing.translation_search import Replacement
from authoring.i18n.units import Source, Unit
from tests.editor.user import editing
from tests.i18n.hulk import DEMON, TEXT_KEY, translated
from tests.i18n.sheets import NAME, units
from tests.support import write_pack

TWIN = DEMON.replace("hulk", "twin").replace("Hulk", "Twin")
TWIN_KEY, NEAR_KEY = (TEXT_KEY.replace("hulk", id) for id in ("twin", "near"))
POLISH = "Dodaj 2 [damage] w polu widzenia."


@pytest.fixture
def pack(tmp_path):
    near = DEMON.replace("hulk", "near").replace("Hulk", "Imp").replace("Add 2", "Add 3")
    pack = write_pack(tmp_path, {"hulk.yaml": DEMON, "near.yaml": near, "twin.yaml": TWIN})
    translated(pack, "pl", {TEXT_KEY: POLISH, NAME: "Kolos łąk"})
    return pack


def saved(pack, key):
    unit = units(pack)[key]
    return unit.texts[""] + "?" * unit.needs_review


async def test_find_searches_translations_and_can_show_all_that_it_finds(pack):
    async with editing(pack, size=(80, 24)) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.picks("ctrl+f", "LAK")
        assert translator.screen.string.key == NAME
        await translator.presses("ctrl+f", *"sight", "up", "enter")
        assert translator.sees("1 of 3 with 'sight'")
        await translator.presses("pageup")
        assert translator.screen.string.key == TWIN_KEY
        await translator.picks("ctrl+f", "kolos")
        assert translator.screen.string.key == NAME and not translator.sees("with 'sight'")


async def test_a_filter_by_finding_or_state_keeps_a_string_that_was_mended(pack):
    translated(pack, "pl", {NEAR_KEY: POLISH, TWIN_KEY: POLISH.replace("2", "5")})
    translated(
        pack, "pl", {TEXT_KEY: POLISH.replace("2", "9")}, "doomkit: ignore[translation-numbers]"
    )
    async with editing(pack) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.picks("ctrl+g", "numbers")
        assert translator.sees("1 of 2 translation-numbers") and not translator.sees('Demon "Hulk"')
        await translator.presses("home", *["right"] * 6, "delete", "3", "pagedown", "pagedown")
        assert translator.screen.string.key == NEAR_KEY and translator.sees("Nothing to fix")
        await translator.picks("ctrl+g", "numbers")
        assert translator.sees("1 of 1 translation-numbers")
        await translator.picks("ctrl+g", "translated")
        assert translator.sees("4 of 4 translated")
        await translator.clicks("√ Hulk", "#strings")
        assert translator.screen.string.key == NAME


async def test_replace_shows_its_changes_and_is_undone_in_one_step(pack):
    translated(pack, "pl", {TWIN_KEY: POLISH})
    async with editing(pack, size=(80, 24)) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.presses("ctrl+k", *"dodaj", "tab", *"zadaj")
        assert translator.sees("2 translations would change")
        assert translator.sees("[-Dodaj-] {+Zadaj+}")
        await translator.presses("enter", "ctrl+s")
        assert saved(pack, TEXT_KEY) == saved(pack, TWIN_KEY) == POLISH.replace("Dod", "Zad")
        await translator.presses("ctrl+z")
        await translator.picks("ctrl+f", "twin sight")
        await translator.presses("ctrl+k", *"polu", "enter", *"linii")
        await translator.clicks("Only this string")
        await translator.presses("ctrl+s")
    assert saved(pack, TEXT_KEY) == POLISH
    assert saved(pack, TWIN_KEY) == POLISH.replace("polu", "linii")


@pytest.mark.parametrize(
    ("replacement", "result"),
    [
        (Replacement("dam", r"\1"), r"\1 \1y [damage] {n}"),
        (Replacement("dam", "x", matches_case=True), "Dam xy [damage] {n}"),
        (Replacement("dam", "x", whole_words=True), "X damy [damage] {n}"),
        (Replacement("[damage]", "[shield]"), "Dam damy [shield] {n}"),
        (Replacement("n", "m"), None),
        (Replacement("Dam damy [damage] {n}", ""), None),
    ],
)
def test_replacing_leaves_icons_and_states_alone(replacement, result):
    unit = Unit("k", Source("s"), {"": "Dam damy [damage] {n}"}, needs_review=True)
    changed = [(new.texts[""], new.needs_review) for _, new in replacement.changes([unit])]
    assert changed == ([(result, True)] if result else [])


async def test_a_second_language_stays_beside_each_string(pack):
    translated(pack, "de", {NAME: "Koloss"})
    async with editing(pack, size=(80, 24)) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.picks("f12", "german")
        assert translator.sees("German (de)") and translator.sees("Not translated.")
        await translator.presses("pagedown")
        assert translator.sees("Koloss")
        await translator.picks("f12", "none")
        assert not translator.sees("Koloss")


async def test_suggestions_come_from_the_pack_the_base_pack_and_what_was_just_typed(pack):
    async with editing(pack) as translator:
        await translator.picks("ctrl+l", "polish")
        await translator.picks("ctrl+f", "near.name")
        assert translator.sees("100% Diablik  doom-2016")
        await translator.picks("ctrl+f", "twin sight")
        await translator.presses("ctrl+d")
        await translator.picks("ctrl+f", "near sight")
        assert translator.sees(f"85% {POLISH}") and translator.sees("Add [-2-] {+3+}")
        await translator.presses("ctrl+d")
        await translator.picks("ctrl+f", "hulk slam.name")
        await translator.presses(*"Cios")
        await translator.picks("ctrl+f", "twin slam.name")
        assert translator.sees("100% Cios")
        await translator.presses("ctrl+s")
    assert (saved(pack, TWIN_KEY), saved(pack, NEAR_KEY)) == (POLISH, f"{POLISH}?")
