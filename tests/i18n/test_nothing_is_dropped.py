"""An import says so whenever it leaves text out, and takes no draft for finished."""

from xml.etree import ElementTree

import polib
import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment

import authoring
from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.localize import counted_name
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import DEMON, run_import, translated
from tests.i18n.sheets import ENDINGS, NAME, PLURAL, exported, fill, report, take_in, units, xliff
from tests.support import write_pack

HEBREW = "4; plural=(n == 1) ? 0 : ((n == 2) ? 1 : ((n > 10 && n % 10 == 0) ? 2 : 3))"


def trans_unit(attributes, target):
    return xliff(f'<trans-unit id="{NAME}" {attributes}><source>Hulk</source>{target}</trans-unit>')


@pytest.mark.parametrize(
    ("unit", "target", "is_draft"),
    [
        ('approved="no"', 'state="needs-translation"', True),
        ("", 'state="new"', True),
        ("", 'state="needs-l10n"', True),
        ("", 'state="needs-review-translation"', True),
        ("", 'state="x-rejected"', True),
        ("", 'state-qualifier="mt-suggestion"', True),
        ('approved="no"', "", True),
        ('approved="yes"', 'state="needs-translation"', True),
        ('approved="yes"', 'state="needs-review-translation"', False),
        ('approved="no"', 'state="translated"', False),
        ("", 'state="final"', False),
        ("", "", False),
    ],
)
def test_a_draft_in_xliff_needs_review(pack, unit, target, is_draft):
    said = take_in(pack, "a.xliff", trans_unit(unit, f"<target {target}>Szkic</target>")).stdout
    assert (units(pack)[NAME].texts, units(pack)[NAME].needs_review) == ({"": "Szkic"}, is_draft)
    assert ("needs review" in said) == is_draft


def test_our_draft_has_a_state_that_weblate_and_poedit_read_as_one(pack):
    take_in(pack, "a.csv", f"key,translation,state\n{NAME},Szkic,needs review\n")
    target = ElementTree.parse(exported(pack, "xliff")).find(".//{*}target[.='Szkic']")
    assert target.get("state") == "needs-adaptation"


def plural_po(lang, rule, *texts):
    forms = "".join(f'msgstr[{index}] "{text}"\n' for index, text in enumerate(texts))
    return (
        f'msgid ""\nmsgstr "Language: {lang}\\nPlural-Forms: nplurals={rule};\\n"\n\n'
        f'msgctxt "{PLURAL}"\nmsgid "Hulk"\nmsgid_plural "Hulks"\n{forms}'
    )


def names_after(pack, lang, *numbers):
    opened = open_pack(pack)
    hulk = opened.get(Demon, "hulk")
    return "".join(counted_name(opened, lang, hulk, number).split()[1] for number in numbers)


@pytest.mark.parametrize(
    ("lang", "rule", "texts", "after_1_2_5", "remark"),
    [
        (
            "ru",
            "2; plural=(n > 1)",
            "ab",
            "abb",
            "'b', stands for 'few' (after 2, 3, 4, 22) and 'm",
        ),
        ("he", HEBREW, "abcd", "abd", "msgstr[2] of 'demon.hulk.plural', 'c', was left out"),
        ("he", HEBREW, "abdd", "abd", ""),
        ("he", HEBREW, ["a", "b", "c", ""], "abc", ""),
        ("he", "3; plural=n==1 ? 0 : n==2 ? 2 : 1", "abc", "acb", ""),
        ("tr", "2; plural=(n > 1)", "ab", "abb", ""),
        ("fr", "2; plural=(n != 1)", "ab", "abb", ""),
        ("cs", "4; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 3", "abcd", "abd", "'c', was left out"),
        ("ja", "2; plural=(n != 1)", "ab", "aaa", "'b', was left out"),
    ],
)
def test_plural_forms_follow_the_files_own_formula(pack, lang, rule, texts, after_1_2_5, remark):
    po = plural_po(lang, rule, *texts)
    said = take_in(pack, "a.po", po, lang).stdout
    assert names_after(pack, lang, 1, 2, 5) == after_1_2_5
    assert remark in said
    assert ("msgstr" in said) == bool(remark)
    write_pack(pack, {f"locale/{lang}.po": po})
    assert names_after(pack, lang, 1, 2, 5) == after_1_2_5


@pytest.mark.parametrize(
    ("lang", "rule", "before", "form", "after"),
    [
        ("he", HEBREW, "abcd", "other", "abcx"),
        ("he", HEBREW, "abdd", "other", "abxx"),
        ("ru", "2; plural=(n > 1)", "ab", "many", "abx"),
        ("ru", "2; plural=(n > 1)", "ab", "one", "xb"),
    ],
)
def test_a_catalog_keeps_its_formula_while_it_has_room(pack, lang, rule, before, form, after):
    write_pack(pack, {f"locale/{lang}.po": plural_po(lang, rule, *before)})
    [entry] = polib.pofile(str(translated(pack, lang, {f"{PLURAL}#{form}": "x"})))
    assert "".join(entry.msgstr_plural.values()) == after


def test_a_form_that_a_new_formula_has_no_room_for_becomes_a_note(pack):
    po = plural_po("lv", "3; plural=n%10==1 && n%100!=11 ? 0 : n != 0 ? 1 : 2", *"abc")
    write_pack(pack, {"locale/lv.po": po})
    translated(pack, "lv", {f"{PLURAL}#zero": "x"})
    assert (names_after(pack, "lv", 1, 2, 10), units(pack, "lv")[PLURAL].notes) == (
        "abx",
        "form 2: c",
    )


HEAD = f"key,source,translation\n{NAME},Hulk,Kolos\n"


@pytest.mark.parametrize(
    ("name", "content", "remark"),
    [
        (
            "a.csv",
            f"key,source,translation\n{NAME},Oger,\n",
            f":2: '{NAME}' has 'Oger' in the source column",
        ),
        (
            "a.csv",
            f"{HEAD}{PLURAL}#few,Hulks,\n{PLURAL}#many,Oger,\n",
            "'Oger' in the source column",
        ),
        ("a.csv", f"{HEAD},,Oger\n", ":3: left out 1 text in a row without a key: 'Oger'"),
        ("a.csv", f"pack.test.title,Test,Oger\n{HEAD}", ":1: left out 1 text outside the table"),
        ("a.csv", f"key,translation,pl\n{NAME},,Oger\n", ":2: left out 1 text in the column 'pl'"),
        ("a.csv", f"key,translation,\n{NAME},,Oger\n", ":2: left out 1 text in the column 3"),
        ("a.csv", f"key,translation,previous source\n{NAME},,Oger\n", "'Oger'"),
        ("a.csv", f"key,translation,as exported\n{NAME},,Oger\n", "'Oger'"),
        ("a.csv", f"key,translation,notes\n{NAME},,Oger\n", "(notes): '' -> 'Oger'"),
        ("a.csv", f"{HEAD}{PLURAL}#two,Hulks,Oger\n", "not needed, so 'Oger' was left out"),
        ("a.csv", f"{HEAD}{PLURAL},Hulks,Oger\n", "does not have the plural forms of its source"),
        ("a.csv", f"{HEAD}test:{NAME},Hulk,Oger\n", "'Kolos' -> 'Oger'"),
        ("a.csv", f"key,source,translation\n{NAME},Ogre,Oger\n", "older source, and needs review"),
        (
            "a.po",
            f'msgctxt "{NAME}"\nmsgid "Hulk"\nmsgstr ""\n\n#~ msgid "Ogre"\n#~ msgstr "Oger"\n',
            ":5: 'Ogre' is commented out",
        ),
        (
            "a.xliff",
            trans_unit("", "<alt-trans><target>Oger</target></alt-trans>"),
            "'Oger', which",
        ),
        ("a.xliff", trans_unit("", '<target state="new">Hulk</target>'), "repeats its source"),
    ],
)
def test_what_is_left_out_is_named(pack, name, content, remark):
    assert remark in take_in(pack, name, content).stdout


def test_an_outdated_row_that_loses_to_the_catalog_is_named(pack):
    translated(pack, "pl", {NAME: "Kolos"})
    said = take_in(pack, "a.csv", f"key,source,translation\n{NAME},Ogre,Ogr\n").stdout
    assert "older source, and was left out" in said
    assert units(pack)[NAME].texts == {"": "Kolos"}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_source_that_was_typed_over_is_told_from_one_that_has_changed(pack, ending):
    sheet = exported(pack, ending)
    write_pack(pack, {"hulk.yaml": DEMON.replace("Hulk", "Brute")})
    assert report(pack, sheet)["remarks"] == []
    fill(sheet, NAME, source="Kolos")
    assert [remark["key"] for remark in report(pack, sheet)["remarks"]] == [NAME]


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_emptied_cell_is_named(pack, ending):
    translated(pack, "pl", {NAME: "Kolos"})
    fill(sheet := exported(pack, ending), NAME, translation="")
    assert "never erases" in run_import(pack, sheet, "pl").stdout


def test_a_note_on_the_line_of_our_hint_is_kept(pack):
    fill(sheet := exported(pack, "csv"), NAME, notes='Where: Demon "Hulk": name, ask Ola\nWhere: ?')
    run_import(pack, sheet, "pl")
    assert units(pack)[NAME].notes == "ask Ola\nWhere: ?"
    fill(sheet, NAME, notes="Where: ask Ola")
    assert "changed 'Where:' line" in run_import(pack, sheet, "pl").stdout


def test_a_repeated_row_keeps_its_note_and_its_doubt(pack):
    take_in(pack, "a.csv", f"key,translation,notes,state\n{NAME},A,x,\n{NAME},A,y,needs review\n")
    assert (units(pack)[NAME].notes, units(pack)[NAME].needs_review) == ("x\ny", True)


def test_another_sheet_and_comments_on_cells_are_named(pack):
    book = load_workbook(sheet := exported(pack, "xlsx"))
    book.active["C2"].comment = Comment("or Próba?", "Ola")
    book.active["C3"] = "=1 Kolos"
    book.create_sheet("Mine")["B4"] = "Kolos"
    book.save(sheet)
    said = run_import(pack, sheet, "pl").stdout
    assert ":4: left out 1 text outside the table in the sheet 'Mine': 'Kolos'" in said
    assert "comments on cells" in said
    assert units(pack)[NAME].texts == {"": "=1 Kolos"}


@pytest.mark.parametrize(
    ("state", "is_draft"), [("new", True), ("Untranslated", True), ("", False)]
)
def test_a_row_that_is_marked_as_not_begun_is_a_draft(pack, state, is_draft):
    said = take_in(pack, "a.csv", f"key,translation,state\n{NAME},Szkic,{state}\n").stdout
    assert (units(pack)[NAME].needs_review, "needs review" in said) == (is_draft, is_draft)


@pytest.mark.parametrize(("texts", "count"), [("ab", 1), (["a", ""], 0), (["", ""], 0)])
def test_check_reports_a_catalog_whose_formula_has_too_few_forms(pack, texts, count):
    po = plural_po("ru", "2; plural=(n > 1)", *texts)
    po += po.partition("\n\n")[2].replace("demon.hulk", "demon.brute")
    write_pack(pack, {"locale/ru.po": po, "brute.yaml": DEMON.replace("id: hulk", "id: brute")})
    found = [each for each in authoring.check(pack) if "Plural-Forms" in each.message]
    assert [(each.rule, each.line) for each in found] == [("translation-plurals", 2)] * count
    for finding in found:
        header = finding.help.split("'")[1]
        po = po.replace("Plural-Forms: nplurals=2; plural=(n > 1);", header)
        write_pack(pack, {"locale/ru.po": po.replace('"b"\n', '"b"\nmsgstr[2] "c"\n')})
        assert names_after(pack, "ru", 1, 2, 5) == "abc"
        assert "translation-plurals" not in [each.rule for each in authoring.check(pack)]
