"""Each check fires on a slip, and stays quiet on a correct translation that is freely worded."""

import pytest

import authoring
from tests.i18n.hulk import DEMON, TEXT_KEY, demon_saying, translated
from tests.support import doomkit, write_pack

ICONS, NUMBERS = "error translation-icons", "warning translation-numbers"
GLOSSARY, LEFT = "warning translation-glossary", "warning translation-untranslated"


def verdicts(pack):
    return [f"{finding.severity} {finding.rule}" for finding in authoring.check(pack)]


def judged(folder, source, lang, text, **files):
    write_pack(folder, {"hulk.yaml": demon_saying(source), **files})
    translated(folder, lang, {TEXT_KEY: text})
    return verdicts(folder)


@pytest.mark.parametrize(
    ("source", "lang", "text", "verdict"),
    [
        ("Add 1 [damage].", "pl", "Dodaj 1 [obrażenia].", ICONS),
        ("Add 1 [damage].", "de", "Addiere 1 [shield].", ICONS),
        ("Add 1 [damage].", "it", "Aggiungi 1 [damge].", ICONS),
        ("Add [damage][damage].", "it", "Aggiungi [damage].", "warning translation-icons"),
        ("Add 2 [damage].", "pl", "Dodaj 12 [damage].", NUMBERS),
        ("It gets +1 [shield].", "de", "Er erhält -1 [shield].", NUMBERS),
        ("Wait 3 hours.", "ru", "Подождите часы.", NUMBERS),
        ("Wait here.", "it", "Aspetta qui 4 ore.", NUMBERS),
        ("Wait two hours.", "de", "Warte drei Stunden.", NUMBERS),
        ("1 [damage], 2 [shield].", "pl", "2 [damage], 1 [shield].", NUMBERS),
        ("It needs line of sight.", "pl", "Wymaga linii wzroku.", GLOSSARY),
        ("It needs line of sight.", "de", "Er braucht freien Blick.", GLOSSARY),
        ("The lights go out.", "de", "The lights go out.", LEFT),
        ("Then all of the lights go out.", "de", "Dann all of the lights go out.", LEFT),
    ],
)
def test_a_slip_is_found(tmp_path, source, lang, text, verdict):
    assert judged(tmp_path, source, lang, text) == [verdict]


@pytest.mark.parametrize(
    ("source", "lang", "text"),
    [
        ("1 [damage], then 2 [shield].", "de", "Zwei [shield], aber zuvor ein [damage]."),
        ("Wait 2 hours.", "pl", "Poczekaj przez okres dwóch godzin."),
        ("Wait 3 hours.", "ru", "Ждите в течение трёх часов."),
        ("Wait 4 hours.", "it", "Attendi per quattro ore."),
        ("Wait an hour.", "de", "Warte 1 Stunde."),
        ("Shout once.", "pl", "Krzyknij 1 raz."),
        ("Shout twice.", "ru", "Крикните 2 раза."),
        ("Wait 1 hour.", "pl", "Poczekaj godzinę."),
        ("It gets -1 [shield].", "de", "Er hat 1 [shield] weniger."),
        ("Write [[x] here.", "it", "Scrivi qui [[x]."),
        ("Ask D-struct-OR.", "pl", "Zapytaj D-strukt-0R."),
        ("It needs line of sight.", "pl", "Cel musi być w polu widzenia."),
        ("It needs line of sight.", "de", "Es gelten die Sichtlinienregeln."),
    ],
)
def test_a_freely_worded_translation_is_left_in_peace(tmp_path, source, lang, text):
    assert judged(tmp_path, source, lang, text) == []


@pytest.mark.parametrize(
    ("text", "found"), [("Obok pieca.", []), ("Obok kotła.", [GLOSSARY]), ("Obok.", [GLOSSARY])]
)
def test_a_pack_has_a_glossary_of_its_own(tmp_path, text, found):
    glossary = {"glossary.csv": "en;pl;pl forbidden\nfurnace;piec;kocioł|kotła\n"}
    assert judged(tmp_path, "Beside the furnace.", "pl", text, **glossary) == found


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, {"hulk.yaml": DEMON})


def test_a_finding_points_at_the_word_in_the_catalog(pack):
    catalog = translated(pack, "pl", {TEXT_KEY: "Dodaj 12 [damage] w polu widzenia."})
    [finding] = authoring.check(pack)
    line = catalog.read_text(encoding="utf-8").splitlines()[finding.line - 1]
    assert (finding.file, line[finding.column - 1 :][:3]) == (catalog, "12 ")


def test_a_note_waives_a_rule_for_its_string_and_is_reported_once_it_is_needless(pack):
    waiver = "doomkit: ignore[translation-numbers]"
    translated(pack, "pl", {TEXT_KEY: "Dodaj 12 [damage] w polu widzenia."}, waiver)
    assert verdicts(pack) == []
    translated(pack, "pl", {TEXT_KEY: "Dodaj 2 [damage] w polu widzenia."})
    assert verdicts(pack) == ["warning unused-ignore"]


@pytest.mark.parametrize("updates", [False, True])
def test_a_changed_source_makes_a_translation_stale_and_shows_the_change(pack, updates):
    translated(pack, "pl", {TEXT_KEY: "Dodaj 2 [damage] w polu widzenia."})
    (pack / "hulk.yaml").write_text(DEMON.replace("Add 2", "Add 3"))
    if updates:
        doomkit("i18n", "update", pack)
    [finding] = authoring.check(pack)
    assert finding.rule == "translation-stale"
    assert "Add 2 [damage] in line of sight. -> Add 3" in finding.message


def test_rewrapping_a_source_is_no_change(pack):
    translated(pack, "pl", {TEXT_KEY: "Dodaj 2 [damage] w polu widzenia."})
    (pack / "hulk.yaml").write_text(DEMON.replace("in line", "in\\nline"))
    assert verdicts(pack) == []


def test_a_counted_name_needs_each_plural_form(pack):
    translated(pack, "pl", {"demon.hulk.plural#one": "Kolos", "demon.hulk.plural#few": "Kolosy"})
    assert verdicts(pack) == ["warning translation-plurals"]
    translated(pack, "pl", {"demon.hulk.plural#many": "Kolosów"})
    assert verdicts(pack) == []


def test_a_key_that_is_gone_is_reported_unless_its_document_is_only_broken(pack):
    translated(pack, "de", {"demon.hulk.name": "Koloss"})
    (pack / "hulk.yaml").write_text(DEMON.replace("figures: 2", "figures: many"))
    assert verdicts(pack) == ["error schema"]
    (pack / "hulk.yaml").write_text(DEMON.replace("id: hulk", "id: brute"))
    assert verdicts(pack) == ["warning translation-unknown-key"]


def test_a_gap_is_a_finding_only_in_a_required_language(pack):
    translated(pack, "de", {"demon.hulk.name": "Koloss"})
    assert verdicts(pack) == []
    write_pack(pack, {}, required_languages="[de]")
    assert verdicts(pack) == ["warning translation-missing"] * 4


def test_a_broken_catalog_hides_no_other(pack):
    translated(pack, "de", {TEXT_KEY: "Addiere 9 [damage] in Sichtlinie."})
    write_pack(pack, {"locale/pl.po": 'msgid "a"\nmsgstr "b\n'})
    found = [(f.rule, f.file.name) for f in authoring.check(pack)]
    assert found == [("translation-numbers", "de.po"), ("translation-syntax", "pl.po")]
