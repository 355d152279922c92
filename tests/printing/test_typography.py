"""Sizes, hyphens, directions and a pack's own fonts."""

from pathlib import Path

import pytest
from pypdf import PdfReader

from authoring.checks.policy import Options
from authoring.printing import fonts, typesetter
from authoring.printing.direction import WordsInBothDirections, isolated
from authoring.printing.layout import PageSetup
from authoring.workspace.checking import check_paths
from authoring.workspace.print_selection import Order
from authoring.workspace.printing import print_to
from tests.i18n.hulk import DEMON, TEXT_KEY, demon_saying, translated
from tests.printing.pages import find, findings, printed, text_of, words_on
from tests.support import CONTENT, write_pack

REGULAR = Path(fonts.__file__).with_name("fonts") / "FiraSansCondensed-Regular.ttf"


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_names_of_tiles_are_as_large_as_the_legend(tmp_path, lang):
    mission = CONTENT / "cinder-deep/missions/cold-start.yaml"
    [page] = printed(mission, tmp_path / "o.pdf", "--lang", lang).pages
    sizes = [w.points for w in words_on(page) if w.text in ("furnace A", "tanks A", "control A")]
    assert len(sizes) >= 3 and min(sizes) > 7


def test_a_long_word_is_hyphenated_before_the_type_shrinks(tmp_path):
    word = "Hochgeschwindigkeitsplasmagewehrschützenkönigin"
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    translated(pack, "de", {"demon.hulk.name": word[:32], TEXT_KEY: f"Die {word} 2 [damage]."})
    assert findings(pack, "--select", "card-overflow") == []
    page = printed(pack / "hulk.yaml", tmp_path / "o.pdf", "--lang", "de").pages[0]
    assert find(page, "Hochgeschwindig").points == pytest.approx(13)
    assert find(page, "königin").points == pytest.approx(9.5)


def test_a_word_that_fits_is_not_hyphenated(tmp_path):
    text = "Extraordinarily uncharacteristic demonstrations overwhelmingly incapacitate everybody."
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": demon_saying(text)})
    assert text in text_of(printed(pack / "hulk.yaml", tmp_path / "o.pdf").pages[0])


def test_english_keeps_its_direction_on_a_hebrew_card(tmp_path):
    groups = "groups: [{tier: blue, demons: {cacodemon: 1, mancubus: 2}}]"
    files = {"raid.yaml": f"kind: invasion\nid: raid\nname: Raid\n{groups}\n"}
    pack = write_pack(
        tmp_path / "pack", files | {"hulk.yaml": demon_saying("3 marines **run**!")}, markup="true"
    )
    translated(pack, "he", {"invasion.raid.name": "פשיטה"})
    page = printed(pack, tmp_path / "o.pdf", "--lang", "he", "--part", "cards").pages[0]
    # A PDF has its glyphs in the order in which they stand, from the left.
    assert "1 Cacodemon + 2 Mancubi" in text_of(page)
    assert (
        find(page, "Slam").x < find(page, "3 marines").x < find(page, "run").x < find(page, "!").x
    )
    assert find(page, "Hulk").x > find(page, "Slam").x + 15  # a short line starts at the right


def test_a_name_is_isolated_only_in_a_label_of_the_other_direction():
    words = WordsInBothDirections({"Open {thing}.": "פתח את {thing}."})
    assert words("Open {thing}.", thing="2 doors") == f"פתח את {isolated('2 doors')}."
    assert words("Open {thing}.", thing="דלת") == "פתח את דלת."
    assert words("Place {thing}.", thing="דלת") == isolated(f"Place {isolated('דלת')}.")


def another_font(path):
    """Our font under another name, which is as long as ours."""
    data = REGULAR.read_bytes()
    for encoding in ("ascii", "utf-16-be"):
        data = data.replace("Fira".encode(encoding), "Mine".encode(encoding))
    path.parent.mkdir(parents=True)
    path.write_bytes(data)


@pytest.mark.parametrize(("folder", "in_english"), [("fonts", "Mine"), ("fonts/ru", "Fira")])
def test_a_packs_font_wins_for_what_it_covers(tmp_path, folder, in_english):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    translated(pack, "ru", {"demon.hulk.name": "Громила ∮"})
    another_font(pack / folder / "mine.ttf")
    page = printed(pack / "hulk.yaml", tmp_path / "o.pdf", "--lang", "ru").pages[0]
    assert find(page, "Громила").font.startswith("Mine")
    assert not find(page, "∮").font.startswith("Mine")
    page = printed(pack / "hulk.yaml", tmp_path / "o.pdf").pages[0]
    assert find(page, "Hulk").font.startswith(in_english)


def test_many_cards_are_typeset_a_few_at_a_time_and_show_progress(tmp_path, monkeypatch):
    """Typst needs more than 1 MB for each card that it is given at once."""
    cards = "---\n".join(f"kind: class\nid: c{n}\nname: Card {n}x\n" for n in range(130))
    pack = write_pack(tmp_path / "pack", {"cards.yaml": cards})
    sizes, steps, real = [], [], typesetter.Typesetter._files

    def counting(self, data, *rest):
        sizes.append(len(data["cards"]))
        return real(self, data, *rest)

    monkeypatch.setattr(typesetter.Typesetter, "_files", counting)
    check_paths([pack], Options(with_print=True), progress=lambda *step: steps.append(step))
    assert steps[:3] == [(0, 130), (60, 130), (120, 130)]
    steps.clear()
    print_to(tmp_path / "o.pdf", Order(pack), PageSetup(), lambda *step: steps.append(step))
    assert max(sizes) <= 60
    assert steps == sorted(steps) and len({*steps}) > 2

    text = " ".join(map(text_of, PdfReader(tmp_path / "o.pdf").pages))
    assert all(text.count(f"Card {n}x") == 1 for n in range(130))
