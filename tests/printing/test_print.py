"""What `doomkit print` puts on paper, read back from the PDF."""

import json
import struct
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from authoring.i18n.label_list import is_label
from authoring.printing import booklet
from authoring.printing.layout import PageSetup
from authoring.printing.typesetter import TypesettingError
from authoring.workspace.print_selection import Order
from authoring.workspace.printing import print_to
from tests.editing.bench import MISSION, pack_in
from tests.i18n.hulk import DEMON, TEXT_KEY, demon_saying, translated
from tests.support import CONTENT, doomkit, write_pack
from tests.sweeps import sample

COLD_START = CONTENT / "cinder-deep" / "missions" / "cold-start.yaml"
DEAD_AIR = CONTENT / "dead-air" / "missions" / "dead-air.yaml"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1z"/></svg>'


@pytest.fixture
def pages(tmp_path):
    def print_pages(path, *options):
        result = doomkit("print", path, "--output", tmp_path / "out.pdf", *options)
        assert result.exit_code == 0, result.output
        return [" ".join(p.extract_text().split()) for p in PdfReader(tmp_path / "out.pdf").pages]

    return print_pages


def print_findings(pack):
    result = doomkit("check", pack, "--print", "--format", "json")
    return json.loads(result.stdout)["findings"]


def test_a_sheet_has_the_story_the_cards_and_the_parts(pages):
    [sheet] = pages(COLD_START)
    for words in ("Cold Start", "The lift stops", "Prime the Pumps", "Infestation", "furnace A"):
        assert words in sheet
    assert "8× Door" in sheet
    assert "draft" not in sheet.lower()


LEFT_OUT = [
    ("en", "Play without class cards. Play without Argent Power. Demons cannot open doors."),
    ("de", "Spielt ohne Klassenkarten. Spielt ohne Argent-Energie."),
    ("it", "I demoni non possono aprire le porte."),
    ("pl", "Grajcie bez kart klas."),
    ("ru", "Играйте без карт класса."),
]


@pytest.mark.sweep
@pytest.mark.parametrize(("lang", "words"), sample(LEFT_OUT[:2], of=LEFT_OUT))
def test_a_sheet_says_what_the_mission_leaves_out(pages, lang, words):
    assert words in pages(COLD_START.with_name("fire-drill.yaml"), "--lang", lang)[0]


def test_what_is_left_out_comes_before_the_special_rules_in_any_language(tmp_path, pages):
    rules = "without: [squad, glory-kill, squad]\nspecial_rules: Whisper.\n"
    pack = pack_in(tmp_path / "pack", MISSION + rules)
    translated(pack, "fr", {"mission.breach.title": "Percée"})
    doomkit("i18n", "labels", pack, "--lang", "fr")
    table, squad = pack / "locale" / "fr.labels.csv", "Play without squad cards.,"
    table.write_text(table.read_text("utf-8-sig").replace(squad, f"{squad}Sans escouade."), "utf-8")
    sheet = pages(pack / "breach.yaml", "--lang", "fr")[0]
    assert "a Glory Kill heals no damage. Sans escouade. Whisper." in sheet


@pytest.mark.parametrize(("path", "secret"), [(COLD_START, "Night Shift"), (DEAD_AIR, "turbine")])
def test_the_marines_copy_leaves_out_secrets(pages, path, secret):
    assert secret in " ".join(pages(path))
    assert secret not in " ".join(pages(path, "--for", "marines"))


@pytest.mark.slow
def test_an_operation_is_one_booklet_in_its_own_order_and_language(pages):
    _cover, _branches, *sheets, _log = pages(
        CONTENT / "cinder-deep" / "operation.yaml", "--lang", "ru"
    )
    assert len(sheets) == 6  # five missions, one of them with a second page
    assert "Шлаковый прилив" in sheets[2]
    assert "5 Шлачников" in sheets[2]


@pytest.mark.sweep
@pytest.mark.parametrize(
    "pack", sample(["dead-air", "overtime"], of=["cinder-deep", "dead-air", "overtime"])
)
def test_every_example_prints_whole_without_a_finding(tmp_path, pack):
    result = doomkit("print", CONTENT / pack, "--part", "all", "--output", tmp_path / "all.pdf")
    assert (result.exit_code, result.stderr) == (0, "")
    assert doomkit("check", CONTENT / pack, "--print", "--strict").exit_code == 0


@pytest.mark.parametrize("text", ['#panic("x")', "*b* _i_ $x$", "<i>&amp; \\ // @ref"])
def test_text_prints_as_typed(tmp_path, pages, text):
    mission = MISSION.replace("Breach ", json.dumps(text)) + f"briefing: {json.dumps(text)}\n"
    pack = pack_in(tmp_path / "pack", mission, hulk=demon_saying(text))
    assert pages(pack / "breach.yaml")[0].count(text) == 2
    assert text in pages(pack / "hulk.yaml")[0]
    doomkit("print", pack / "breach.yaml", "--output", tmp_path / "out.svg")
    assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")


def test_a_pack_supplies_the_fixed_words_of_a_new_language(tmp_path, pages):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON + "speed: 4\n"})
    translated(pack, "fr", {"demon.hulk.name": "Colosse"})
    doomkit("i18n", "labels", pack, "--lang", "fr")
    table = pack / "locale" / "fr.labels.csv"
    filled = table.read_text("utf-8-sig").replace("\nSpeed,", "\nSpeed,Rapidité {x}")
    table.write_text(filled, "cp1252")
    doomkit("i18n", "labels", pack, "--lang", "fr")
    assert "Rapidité {x}" in pages(pack / "hulk.yaml", "--lang", "fr")[0]
    table.write_text('source,translation\nSpeed,"open')
    assert [(f["rule"], f["line"]) for f in print_findings(pack)] == [("translation-syntax", 2)]


def test_a_draft_prints_and_says_so(tmp_path, pages):
    pack = pack_in(tmp_path / "pack", MISSION + "tokens: [{token: objective, at: [9, 9]}]\n")
    assert "draft" in pages(pack / "breach.yaml")[0].lower()


@pytest.mark.sweep
@pytest.mark.parametrize("ending", sample(["pdf"], of=["pdf", "png", "svg"]))
def test_the_same_input_gives_the_same_bytes(tmp_path, ending):
    for name in "ab":
        doomkit("print", COLD_START, "--output", tmp_path / f"{name}.{ending}")
    assert (tmp_path / f"a.{ending}").read_bytes() == (tmp_path / f"b.{ending}").read_bytes()


def test_paper_and_resolution(tmp_path):
    cards = CONTENT / "cinder-deep" / "cards" / "demons.yaml"
    doomkit("print", cards, "-o", tmp_path / "a.png", "--paper", "letter", "--ppi", 100)
    assert struct.unpack(">II", (tmp_path / "a.png").read_bytes()[16:24]) == (850, 1100)


def test_a_large_tile_is_split_across_pages(tmp_path, pages):
    grid = json.dumps("\n".join(["." * 12] * 9))
    pack = write_pack(
        tmp_path / "p", {"t.yaml": f"kind: tile\nid: t\nfaces: {{A: {{grid: {grid}}}}}"}
    )
    assert len(pages(pack / "t.yaml")) == 2
    assert len(pages(pack / "t.yaml", "--space-size", "15mm")) == 1


def test_a_failed_print_leaves_the_older_file(tmp_path, monkeypatch):
    def give_up(*_, **__):
        raise TypesettingError("out of ink")

    monkeypatch.setattr(booklet.Typesetter, "pages", give_up)
    output = tmp_path / "out.pdf"
    output.write_bytes(b"older")
    result = doomkit("print", COLD_START, "--output", output)
    assert (result.exit_code, output.read_bytes()) == (2, b"older")


def test_overflow_is_found_in_each_language_and_no_text_is_cut(tmp_path, pages):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    assert print_findings(pack) == []
    long = "Addiere 2 [damage] in Sichtlinie. " + "Und so weiter. " * 150 + "Schlusswort."
    wide = "Ω" * 45  # German has no rule for splitting it
    translated(pack, "de", {TEXT_KEY: long, "demon.hulk.name": wide})
    found = print_findings(pack)
    assert [(f["rule"], f["line"]) for f in found] == [("card-overflow", 3), ("card-overflow", 8)]
    assert f"in German (de), the word '{wide}' is too wide" in found[0]["message"]
    assert "Schlusswort." in pages(pack / "hulk.yaml", "--lang", "de")[-1]
    assert doomkit("check", pack, "--strict").exit_code == 0


def test_a_character_that_no_font_has_is_reported(tmp_path):
    pack = write_pack(tmp_path, {"hulk.yaml": demon_saying("Żółć, Größe, Громила, 火.")})
    [finding] = print_findings(pack)
    assert finding["rule"] == "missing-glyph"
    assert "no font has 火" in finding["message"]


@pytest.mark.parametrize(
    ("picture", "rules"),
    [
        ("art\\hulk.svg", []),
        ("art/gone.png", ["missing-picture"]),
        ("../outside.svg", ["missing-picture"]),
        ("art/broken.png", ["unreadable-picture"]),
    ],
)
def test_pictures(tmp_path, pages, picture, rules):
    (tmp_path / "outside.svg").write_text(SQUARE)
    files = {"art/hulk.svg": SQUARE, "art/broken.png": "no picture"}
    pack = write_pack(tmp_path / "pack", files | {"hulk.yaml": f"{DEMON}picture: {picture}\n"})
    assert [(f["rule"], f["line"]) for f in print_findings(pack)] == [(rule, 9) for rule in rules]
    assert "Hulk" in pages(pack / "hulk.yaml")[0]


def said_when_printing(path, lang):
    return doomkit("print", path, "--lang", lang, "-o", path.parent / "out.svg").output


def test_it_says_how_many_texts_stay_in_the_source_language(tmp_path):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    assert "5 texts stay in English (en)" in said_when_printing(pack, "de")
    assert "stay" not in said_when_printing(pack, "en-GB")
    names = {"demon.hulk.name": "Koloss", "demon.hulk.abilities.slam.name": "Hieb"}
    translated(pack, "de", names | {"pack.test.title": "Probe"})
    said = said_when_printing(pack, "de")
    assert "1 text stays in English (en)" in said
    assert "'Add 2 [damage]" in said
    translated(pack, "de", {TEXT_KEY: "Addiere 2 [damage] in Sichtlinie."})
    assert "stay" not in said_when_printing(pack, "de")


def test_the_count_has_the_base_packs_names_that_a_card_shows(tmp_path):
    groups = "groups: [{tier: blue, demons: {cacodemon: 1, mancubus: 2}}]"
    files = {"raid.yaml": f"kind: invasion\nid: raid\nname: Raid\n{groups}\n", "hulk.yaml": DEMON}
    pack = write_pack(tmp_path / "pack", files)
    translated(pack, "fr", {"invasion.raid.name": "Razzia", "pack.test.title": "Essai"})
    printed = print_to(tmp_path / "out.svg", Order(pack / "raid.yaml", lang="fr"), PageSetup("svg"))
    texts = [each.key for each in printed.untranslated if not is_label(each.key)]
    assert len(texts) == 3 and "demon.mancubus.plural" in texts


def test_a_language_that_nobody_has_is_answered_with_the_packs_own(tmp_path):
    pack = write_pack(tmp_path / "pack", {"hulk.yaml": DEMON})
    assert "its 5 texts would stay in English (en); start a" in said_when_printing(pack, "fr")
    translated(pack, "it", {"demon.hulk.name": "Colosso"})
    assert "; choose it, or start a translation" in said_when_printing(pack, "fr")
