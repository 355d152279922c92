"""Bold, italic and lists: how they are read, checked and printed."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.model.markup import BOLD, ITALIC, ITEM, read_markup, without_signs
from tests.editing.bench import MISSION, TILES
from tests.i18n.hulk import TEXT_KEY, demon_saying, translated
from tests.printing.pages import find, findings, printed, text_of
from tests.support import doomkit, header, write_pack

SHOWN = str.maketrans({BOLD: "B", ITALIC: "I", ITEM: "L"})


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("**a** *b* ***c***", "BaB IbI BIcBI"),
        ("***a** b*", "BIaB bI"),
        ("**a:** 2 [damage]", "Ba:B 2 [damage]"),
        ("造成**2**点", "造成B2B点"),
        ("2*3, 2 * 3, \\*a\\*, ****", "2*3, 2 * 3, *a*, ****"),
        ("_a_ `b` # c <d> [e](f) \\n", "_a_ `b` # c <d> [e](f) \\n"),
        ("a\n- **b\n  c**\n - d\ne", "a\nLBb cB\nLd\ne"),
        ("-1 damage - or 2\n-\n--", "-1 damage - or 2\n-\n--"),
        (f"a{BOLD}b", "a\ufffdb"),
    ],
)
def test_reading(text, read):
    assert (read_markup(text).signed.translate(SHOWN), read_markup(text).unclosed) == (read, ())


@pytest.mark.parametrize(
    "text", ["**a", "a**", "**a **b", "*a\n\nb*", "- *a\n- b*", "Deal 3*. Heal 2*."]
)
def test_an_unclosed_mark_stays_as_typed(text):
    assert read_markup(text).unclosed
    assert without_signs(read_markup(text).signed) == text


@given(st.text("*\\-a1 \n.", max_size=30))
def test_no_word_is_lost_and_every_style_ends(text):
    signed = read_markup(text).signed
    assert [c for c in signed if c.isalnum()] == [c for c in text if c.isalnum()]
    assert signed.count(BOLD) % 2 == signed.count(ITALIC) % 2 == 0


def card(tmp_path, text, markup="true"):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": demon_saying(text)}, markup=markup)
    return printed(pack / "hulk.yaml", tmp_path / "out.pdf").pages[0]


def test_marks_set_the_type_across_an_icon(tmp_path):
    page = card(tmp_path, "Plain **heavy [damage] still** and *slanted* or ***both***.")
    fonts = [find(page, word).font for word in ("Plain", "heavy", "still", "slanted", "both")]
    styles = ["Regular", "Bold", "Bold", "Italic", "SemiBoldItalic"]
    assert fonts == [f"FiraSansCondensed-{style}" for style in styles]
    assert "*" not in text_of(page)


@pytest.mark.parametrize(("markup", "sign"), [("true", "•"), ("false", "-")])
def test_a_list_starts_below_its_heading(tmp_path, markup, sign):
    page = card(tmp_path, "- First.\n- Second.", markup)
    assert find(page, "Slam").y > find(page, "First").y + 2 > find(page, "Second").y + 4
    assert text_of(page).count(sign) == 2


def test_every_text_of_a_booklet_has_marks(tmp_path):
    mission = MISSION.replace("Breach ", "'*Breach*' ").replace("Get out alive.", "'**victory**'")
    mission += "briefing: '**briefing**'\nspecial_rules: '**rules**'\n"
    mission += "triggers: [{when: '*when*', text: '**trigger**'}]\n"
    operation = "kind: operation\nid: o\ntitle: O\nmissions: [breach]\ncarry_over: '**carry**'\n"
    files = {
        "t.yaml": TILES,
        "m.yaml": mission,
        "o.yaml": operation + "epilogue: {invader: '**end**'}",
    }
    pack = write_pack(tmp_path / "pack", files, markup="true", description="'**about**'")
    pages = printed(pack, tmp_path / "out.pdf", "--part", "sheets").pages
    assert "*" not in "".join(map(text_of, pages))
    for page, words in zip(
        pages, ["about carry", "victory briefing rules trigger", "end"], strict=True
    ):
        assert all("Bold" in find(page, word).font for word in words.split())


@pytest.mark.parametrize(("own", "other"), [("true", "false"), ("false", "true")])
def test_a_text_follows_the_pack_that_it_is_written_in(tmp_path, own, other):
    files = {"pack.yaml": header(id="other", markup=other), "h.yaml": demon_saying("A **star**.")}
    write_pack(tmp_path / "other", files)
    mission = MISSION + "figures: [{figure: hulk, at: [1, 1]}]\nspecial_rules: A **moon**.\n"
    files = {"t.yaml": TILES, "m.yaml": mission}
    pack = write_pack(tmp_path / "pack", files, markup=own, requires="[../other]")
    pages = printed(
        pack / "m.yaml", tmp_path / "o.pdf", "--part", "sheets", "--part", "cards"
    ).pages
    text = "".join(map(text_of, pages))
    assert ("**star**" in text, "**moon**" in text) == (other == "false", own == "false")


@pytest.mark.parametrize(("markup", "rules"), [("true", ["unclosed-mark"]), ("false", [])])
def test_an_unclosed_mark_is_a_warning(tmp_path, markup, rules):
    pack = write_pack(tmp_path, {"hulk.yaml": demon_saying("Now **run.")}, markup=markup)
    assert [(f["rule"], f["line"], f["severity"]) for f in findings(pack)] == [
        (rule, 8, "warning") for rule in rules
    ]


@pytest.mark.parametrize(
    ("translation", "cause"),
    [
        ("- *Jetzt* **lauf**.", ""),
        ("- Lauf *jetzt*.", "has 0 bold texts, but its source has 1 bold text"),
        ("**Lauf** *jetzt*.", "0 list items"),
        ("- **Lauf *jetzt*.", "the mark in '**Lauf' has no partner"),
        ("- **Lauft** *jetzt*, Spieler*innen und Gäst*innen.", "has 2 italic texts"),
    ],
)
def test_a_translation_keeps_the_marks(tmp_path, translation, cause):
    pack = write_pack(tmp_path, {"hulk.yaml": demon_saying("- **Run** *now*.")}, markup="true")
    translated(pack, "de", {TEXT_KEY: translation})
    found = findings(pack, "--select", "translation-marks")
    assert [cause in each["message"] for each in found] == [True] * bool(cause), json.dumps(found)


def test_a_new_pack_has_markup(tmp_path):
    doomkit("new", tmp_path / "pack")
    assert "markup: true" in (tmp_path / "pack/pack.yaml").read_text("utf-8")


def test_a_translator_can_keep_other_marks_on_purpose(tmp_path):
    pack = write_pack(tmp_path, {"hulk.yaml": demon_saying("**Run** now.")}, markup="true")
    translated(pack, "de", {TEXT_KEY: "Lauf jetzt."}, "doomkit: ignore[translation-marks]")
    assert findings(pack) == []
