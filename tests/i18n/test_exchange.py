"""Files that go to a translator and come back."""

import csv
import difflib
import json
import shutil

import polib
import pytest
from openpyxl import load_workbook

from tests.i18n.hulk import TEXT, TEXT_KEY, run_import, translated
from tests.i18n.sheets import ENDINGS, NAME, exported, take_in, units, xliff
from tests.support import CONTENT, doomkit


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_round_trip_keeps_everything(pack, ending):
    awkward = {
        "pack.test.title": '=1 "a", b;\tc',
        NAME: "-'Kolos' <b>&amp; \\ 50%",
        TEXT_KEY: "+2 [damage]\n\n@ druga linia",
        **{f"demon.hulk.plural#{form}": form for form in ("one", "few", "many")},
    }
    catalog = translated(pack, "pl", awkward, "first note\nsecond note")
    flagged = catalog.read_bytes().replace(
        f'msgctxt "{NAME}"'.encode(), f'#, fuzzy\nmsgctxt "{NAME}"'.encode()
    )
    catalog.write_bytes(flagged)
    before, path = units(pack), exported(pack, ending)
    assert before[NAME].needs_review
    catalog.unlink()
    assert run_import(pack, path, "pl").exit_code == 0
    assert units(pack) == before


def test_a_cell_that_looks_like_a_formula_stays_text(pack):
    translated(pack, "pl", {NAME: "=SUM(A1)"})
    cells = [c for row in load_workbook(exported(pack, "xlsx")).active for c in row]
    assert [cell.data_type for cell in cells if cell.value == "=SUM(A1)"] == ["s"]
    rows = list(csv.reader(exported(pack, "csv").open(encoding="utf-8-sig", newline="")))
    assert rows[0][:4] == ["key", "source", "translation", "notes"]
    assert [NAME, "Hulk", "'=SUM(A1)"] in [row[:3] for row in rows]


def test_another_reader_agrees_on_an_exported_po(pack):
    translated(pack, "pl", {NAME: 'Ko"los\nA', "demon.hulk.plural#many": "Kolosów"})
    entries = {entry.msgctxt: entry for entry in polib.pofile(str(exported(pack, "po")))}
    assert entries[NAME].msgstr == 'Ko"los\nA'
    assert entries["demon.hulk.plural"].msgstr_plural == {0: "", 1: "", 2: "Kolosów"}
    assert "Slam" in entries[TEXT_KEY].comment


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_untouched_export_changes_nothing_and_one_string_changes_one_line(tmp_path, ending):
    pack = shutil.copytree(CONTENT / "cinder-deep", tmp_path / "pack")
    catalog = pack / "locale" / "pl.po"
    polib.pofile(str(catalog), wrapwidth=50).save()
    before = catalog.read_text(encoding="utf-8")
    assert "0 added, 0 changed" in run_import(pack, exported(pack, ending), "pl").stdout
    translated(pack, "pl", {"demon.stoker.name": "Węglarz"})
    diff = difflib.ndiff(before.splitlines(), catalog.read_text(encoding="utf-8").splitlines())
    assert [line[:8] for line in diff if line[0] in "+-"] == ["- msgstr", "+ msgstr"]


def test_import_counts_what_it_did_and_a_dry_run_writes_nothing(pack):
    catalog = translated(pack, "pl", {NAME: "Kolos", "pack.test.title": "Próba"})
    before = catalog.read_bytes()
    table = (
        f"key,source,translation\n{NAME},Hulk,Olbrzym\npack.test.title,Test,\n"
        f"demon.hulk.abilities.slam.name,Slam,Cios\n{TEXT_KEY},Add 1.,Dodaj 1.\ndemon.x.name,X,Y\n"
    )
    said = json.loads(take_in(pack, "a.csv", table, "pl", "--dry-run", "--format", "json").stdout)
    counts = [len(said[name]) for name in ("added", "changed", "empty", "outdated", "unknown")]
    assert (counts, catalog.read_bytes()) == ([1, 1, 1, 1, 1], before)
    take_in(pack, "a.csv", table)
    assert units(pack)["pack.test.title"].texts == {"": "Próba"}
    assert units(pack)[TEXT_KEY].needs_review


@pytest.mark.parametrize(
    ("lang", "word", "encoding"),
    [
        ("pl", "Żółć", "cp1250"),
        ("ru", "Громила", "cp1251"),
        ("de", "Größe", "cp1252"),
        ("pl", "Żółć", "utf-16"),
        ("ru", "Громила", "utf-8-sig"),
    ],
)
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_table_as_excel_saves_it(pack, lang, word, encoding, separator):
    rows = ["My title,,", "", "Translation,who,KEY", ",,", f"{word},me,{NAME}", ""]
    content = "\r\n".join(rows).replace(",", separator).encode(encoding)
    assert take_in(pack, "a.csv", content, lang).exit_code == 0
    assert units(pack, lang)[NAME].texts == {"": word}


def test_our_own_hint_does_not_come_back_as_a_note(pack):
    take_in(pack, "a.csv", f'key,translation,notes\n{NAME},Kolos,"Where:\xa0Demon\nmine"\n')
    assert units(pack)[NAME].notes == "mine"


@pytest.mark.parametrize(
    "rule",
    [
        "3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)",
        "4; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : n!=1 ? 2 : 3)",
    ],
)
def test_polish_with_three_or_four_forms(pack, rule):
    forms = "".join(f'msgstr[{n}] "f{n}"\n' for n in range(int(rule[0])))
    po = (
        f'msgid ""\nmsgstr "Language: pl_PL\\nPlural-Forms: nplurals={rule};\\n"\n\n'
        f'msgctxt "demon.hulk.plural"\nmsgid "Hulk"\nmsgid_plural "Hulks"\n{forms}'
    )
    take_in(pack, "a.po", po)
    assert units(pack)["demon.hulk.plural"].texts == {"one": "f0", "few": "f1", "many": "f2"}


def test_inline_tags_of_xliff_give_back_their_text(pack):
    source = TEXT.replace("[damage]", '<ph id="1">[damage]</ph>')
    target = '<mrk mtype="seg"><g id="2">Dodaj</g> 2 <x id="1"/>.</mrk>'
    unit = f'<trans-unit id="{TEXT_KEY}"><source>{source}</source><target>{target}</target>'
    take_in(pack, "a.xlf", xliff(f"{unit}</trans-unit>"))
    assert units(pack)[TEXT_KEY].texts == {"": "Dodaj 2 [damage]."}
    assert not units(pack)[TEXT_KEY].needs_review


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        (
            "a.csv",
            f"key,translation,language\n{NAME},Koloss,de\n",
            ":2: the file is for German",
        ),
        ("a.xliff", xliff("", "ru"), "a.xliff:2: the file is for Russian"),
        ("a.csv", "key,translation\ndemon.imp.title,Diablik\n", "a.csv:2: no key in the file"),
        ("a.csv", f'key,translation\n{NAME},"open\n', "a.csv:2: a quote in this row"),
        ("a.csv", f"key,translation\n{NAME},a, b\n", "a.csv:2: this row has 3 cells"),
        ("a.csv", f"key,translation\n{NAME},a\n{NAME},b\n", "a.csv:3: "),
        ("a.csv", f"key,translation\n{NAME},#NAME?\n", "a.csv:2: the spreadsheet took"),
        ("a.csv", f"key,translation\n{NAME},Po?eracz\n", "a.csv:2: letters of this"),
        ("a.po", f'msgctxt "{NAME}"\nmsgid "Hulk"\nmsgstr "Kolos\n', "a.po:3: "),
        ("a.xliff", xliff("<trans-unit>&</trans-unit>"), "a.xliff:3: the XML has a mistake here"),
        ("a.xliff", xliff("&a;", preamble='<!DOCTYPE x [<!ENTITY a "b">]>'), "XML entities"),
        ("a.xlsx", "key,translation\n", "not an .xlsx workbook"),
        ("a.ods", "", "save it as .xlsx or .csv"),
    ],
)
def test_a_wrong_or_broken_file_is_refused_and_changes_nothing(pack, name, content, reason):
    catalog = translated(pack, "pl", {NAME: "Kolos"})
    before = catalog.read_bytes()
    result = take_in(pack, name, content)
    assert (result.exit_code, catalog.read_bytes()) == (2, before)
    assert reason in result.stderr


def test_a_pack_takes_on_the_base_pack_in_a_new_language(pack):
    assert "doom-2016:demon.imp.name" in exported(pack, "csv", "fr", "--with-base").read_text()
    translated(pack, "fr", {"doom-2016:demon.imp.name": "Diablotin"})
    assert (
        "Diablotin"
        in doomkit("odds", pack, "--attacker", "imp", "--dice", "red", "--lang", "fr").stdout
    )
