"""Backs, bleed, standees and slips: what goes onto the table."""

import pytest
from PIL import Image, ImageOps

from authoring.printing.layout import PAPERS
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import DEMON, translated
from tests.printing.pages import find, is_near, picture, printed, text_of, words_on
from tests.support import CONTENT, doomkit, write_pack

DECKS = {"class": "Class", "squad": "Squad", "threat": "Threat", "glory-kill": "Glory Kill"}
KINDS = ["class", "squad", "threat", "squad", "squad", "class", "threat"] * 2 + ["glory-kill"] * 5
CARDS = "---\n".join(f"kind: {kind}\nid: c{n}\nname: N{n}x\n" for n, kind in enumerate(KINDS))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("bleed", [(), ("--bleed",)])
def test_each_back_lies_behind_its_front(tmp_path, paper, bleed):
    pack = write_pack(tmp_path / "pack", {"cards.yaml": CARDS})
    pages = printed(pack, tmp_path / "out.pdf", "--backs", "--paper", paper, *bleed).pages
    seen = {}
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = [each for each in words_on(back) if each.text.title() in DECKS.values()]
        names = [each for each in words_on(front) if each.text.endswith("x")]
        assert len(backs) == len(names)
        for name in names:
            number = int(name.text[1:-1])
            width, height = (41, 63) if KINDS[number] == "glory-kill" else (57, 89)
            right = PAPERS[paper][0] - (name.x - 3.5)  # the name starts 3.5 mm from the cut
            [seen[number]] = (
                each.text.title()
                for each in backs
                if right - width < each.x < right - width / 2 and 0 < name.y - each.y < height
            )
    assert seen == {number: DECKS[kind] for number, kind in enumerate(KINDS)}


def inked(path):
    """Black wherever the page is not white, without its margins."""
    image = Image.open(path).convert("L").point(lambda level: 255 * (level > 250))
    return image.crop((image.width // 20, 0, image.width - image.width // 20, image.height))


def test_the_backs_of_cards_cover_the_fronts_exactly(tmp_path):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    printed(pack / "hulk.yaml", tmp_path / "o.png", "--backs", "--bleed", "2mm", "--ppi", 127)
    back = ImageOps.mirror(Image.open(tmp_path / "o-page-2.png").convert("L"))
    left, top, right, bottom = back.point(lambda level: 255 * (level < 40)).getbbox()
    assert (right - left, bottom - top) == pytest.approx(((57 + 4) * 5, (89 + 4) * 5), abs=2)
    front = Image.open(tmp_path / "o.png").convert("L")
    for x, y, step in ((left + 1, top + 1, -3), (right - 2, bottom - 2, 3)):
        assert front.getpixel((x, y)) < 40 < 250 < front.getpixel((x + step, y + step))


@pytest.mark.parametrize("rows", [3, 9], ids=["small", "split and turned"])
def test_a_tiles_other_face_lies_behind_it(tmp_path, rows):
    grid = ["...-----"] + ["........"] * (rows - 1) + ["......--"] * (rows // 9 * 3)
    a, b = "\\n".join(grid), "\\n".join(grid[::-1])  # B must be turned by 180 degrees
    tile = f'kind: tile\nid: t\nfaces:\n  A: {{grid: "{a}"}}\n  B: {{grid: "{b}", picture: b.png}}'
    pack = write_pack(tmp_path / "pack", {"t.yaml": tile, "b.png": picture("lime")})
    printed(pack, tmp_path / "o.png", "--backs", "--ppi", 30)
    paths = [tmp_path / "o.png", *sorted(tmp_path.glob("o-page-*"))]
    for front, back in zip(paths[::2], paths[1::2], strict=True):
        ours, theirs = inked(front), ImageOps.mirror(inked(back))
        differing = sum(a != b for a, b in zip(ours.tobytes(), theirs.tobytes(), strict=True))
        assert differing < ours.histogram()[0] * 0.06
        colors = Image.open(back).convert("RGB").getcolors(10**6)
        assert any(is_near(pixel, "lime") for _, pixel in colors)


def test_faces_with_different_outlines_stay_apart(tmp_path):
    tile = 'kind: tile\nid: t\nfaces: {A: {grid: "..."}, B: {grid: ".."}}'
    front, back = printed(
        write_pack(tmp_path, {"t.yaml": tile}), tmp_path / "o.pdf", "--backs"
    ).pages
    assert "t A" in text_of(front) and "t B" in text_of(front)
    assert [each for each in words_on(back) if each.text == "t B"] == []


def test_fronts_start_on_odd_pages_and_portals_have_two_faces(tmp_path):
    mission = CONTENT / "cinder-deep/missions/fire-drill.yaml"
    options = "--part", "sheets", "--part", "tokens", "--backs"
    _sheet, empty, *rest = map(text_of, printed(mission, tmp_path / "o.pdf", *options).pages)
    assert "stays empty" in empty
    assert "face up" in "".join(rest[1::2]) and "face up" not in "".join(rest[::2])


@pytest.mark.parametrize(
    ("pack", "kinds"),
    [
        ("cinder-deep", ["weapon"]),
        ("cinder-deep", ["event-set"]),
        ("cinder-deep", ["invasion"]),
        ("dead-air", ["event", "spawn"]),
        ("overtime", ["weapon"]),
    ],
)
def test_a_secret_deck_has_one_back(pack, kinds):
    printer = printer_for(open_pack(CONTENT / pack))
    documents = (each for kind in kinds for each in printer.pack.all(printer.pack.game.kinds[kind]))
    assert len({card.back for each in documents for card in printer.cards(each)}) == 1


def test_only_a_packs_own_demons_get_standees(tmp_path):
    mission = "kind: mission\nid: m\ntitle: M\ntiles: [{tile: '16', at: [0, 0]}]\n"
    mission += "figures: [{figure: hulk, at: [0, 0]}, {figure: imp, at: [1, 1]}]"
    pack = write_pack(tmp_path / "pack", {"m.yaml": mission, "hulk.yaml": DEMON + "size: [4, 4]"})
    options = "--part", "standees", "--space-size", "60mm"
    text = " ".join(map(text_of, printed(pack / "m.yaml", tmp_path / "o.pdf", *options).pages))
    assert (text.count("Hulk"), text.count("Imp")) == (4, 0)  # two figures, with two sides each


def test_a_bundled_pack_prints_by_its_id_unless_a_folder_has_that_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = printed("doom-2016", tmp_path / "o.pdf", "--part", "slips", "--lang", "de").pages[0]
    assert find(page, "Höllenbaron").y > find(page, "Baron of Hell").y
    assert "Nur der Name" not in text_of(page)
    write_pack(tmp_path / "doom-2016", {"hulk.yaml": DEMON})
    assert "1 card" in doomkit("print", "doom-2016", "-o", "o.pdf").output


@pytest.mark.parametrize("part", ["cards", "slips"])
def test_a_packs_translation_of_the_boxs_cards_prints(tmp_path, part):
    pack = write_pack(tmp_path / "pack", {})
    key = "doom-2016:demon.imp.abilities.hit-and-run.text"
    translated(pack, "fr", {key: "Chaque attaque lui donne 2 points."})
    assert "add --lang fr" in doomkit("print", pack, "-o", tmp_path / "o.pdf").output
    [page] = printed(pack, tmp_path / "o.pdf", "--lang", "fr", "--part", part).pages
    assert "Chaque attaque" in text_of(page) and "Pinky" not in text_of(page)
    assert ("Speed" in text_of(page)) == (part == "cards")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--bleed", "9mm"), "from 0mm to 5mm"),
        (("--bleed", "wide"), "is not a length"),
        (("--backs", "--part", "slips"), "slips are printed on one side"),
    ],
)
def test_wrong_options(tmp_path, options, cause):
    result = doomkit("print", "overtime", "-o", tmp_path / "o.pdf", *options)
    assert (result.exit_code, cause in result.output) == (2, True)
