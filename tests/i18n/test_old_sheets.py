"""A sheet that is exported over, or that comes back after the catalog has changed."""

import shutil
from pathlib import Path

import pytest

from tests.i18n.hulk import DEMON, TEXT_KEY, run_import, translated
from tests.i18n.sheets import ENDINGS, NAME, PLURAL, exported, fill, report, run_export, units
from tests.support import doomkit, write_pack

TITLE = "pack.test.title"
RELEASED = Path(__file__).with_name("released")
"""Exported by doomkit 0.1.0, with "Kolos" for the name."""

every_format = pytest.mark.parametrize("ending", ENDINGS)


@every_format
@pytest.mark.parametrize(
    "work",
    [{"translation": "Olbrzym"}, {"notes": "ask Ola"}, {"state": "needs review"}],
    ids=lambda work: next(iter(work)),
)
def test_work_is_not_exported_over_until_it_is_imported(pack, ending, work):
    translated(pack, "pl", {NAME: "Kolos"})
    sheet = exported(pack, ending)
    fill(sheet, NAME, **work)
    before = sheet.read_bytes()
    for lang in ("pl", "de"):
        refusal = run_export(pack, sheet, lang)
        assert (refusal.exit_code, sheet.read_bytes()) == (2, before)
        assert NAME in refusal.stderr
        assert "import it first, or use --force" in refusal.stderr
    run_import(pack, sheet, "pl")
    assert run_export(pack, sheet, "de").exit_code == 0


@every_format
def test_a_sheet_with_nothing_to_lose_is_replaced(pack, tmp_path, ending):
    (tmp_path / f"out.{ending}").touch()
    translated(pack, "pl", {NAME: "Kolos", TEXT_KEY: "Dodaj."}, "a note")
    exported(pack, ending)
    translated(pack, "pl", {NAME: "Olbrzym"}, "another note")
    write_pack(pack, {"hulk.yaml": DEMON.replace("Add 2", "Add 3").replace("Slam", "Bash")})
    exported(pack, ending)
    exported(write_pack(tmp_path / "other", {}, id="other"), ending, "de")


@every_format
def test_a_file_that_is_not_ours_is_replaced_only_by_force(pack, tmp_path, ending):
    sheet = tmp_path / f"out.{ending}"
    sheet.write_text("milk, eggs")
    assert "--force" in run_export(pack, sheet).stderr
    assert sheet.read_text() == "milk, eggs"
    assert len(report(pack, exported(pack, ending, "pl", "--force"))["empty"]) == 5


@pytest.mark.parametrize("cells", [{"source": "Kolos"}, {"mine": "Kolos"}, {"state": "Kolos"}])
def test_text_that_an_import_leaves_out_is_not_exported_over(pack, cells):
    sheet = exported(pack, "csv")
    fill(sheet, NAME, **cells)
    assert "'Kolos'" in run_import(pack, sheet, "pl").stdout
    assert "'Kolos'" in run_export(pack, sheet).stderr


def test_work_on_a_key_that_is_gone_is_not_exported_over(pack):
    fill(sheet := exported(pack, "csv"), NAME, translation="Kolos")
    (pack / "hulk.yaml").unlink()
    assert run_export(pack, sheet).exit_code == 2


def test_a_table_of_labels_keeps_what_a_new_one_would_lose(pack):
    table = write_pack(pack, {"locale/fr.labels.csv": "source,translation,why\nSpeed,Vite,short\n"})
    assert "'why' at line 1" in doomkit("i18n", "labels", pack, "--lang", "fr").stderr
    assert doomkit("i18n", "labels", pack, "--lang", "fr", "--force").exit_code == 0
    assert "Speed,Vite\n" in (table / "locale/fr.labels.csv").read_text("utf-8")


@every_format
def test_a_row_that_is_as_it_was_exported_changes_nothing(pack, ending):
    texts = {NAME: "Kolso", f"{PLURAL}#one": "Kolso", f"{PLURAL}#few": "a", TITLE: "Prba"}
    translated(pack, "pl", texts, "old note")
    sheet = exported(pack, ending)
    catalog = translated(pack, "pl", {NAME: "Kolos", f"{PLURAL}#one": "Kolos"}, "new note")
    catalog.write_text(catalog.read_text("utf-8").replace('"Prba"', '""'), "utf-8")
    before = catalog.read_bytes()
    said = run_import(pack, sheet, "pl").stdout
    assert catalog.read_bytes() == before
    assert f"'{NAME}' is as it was exported" in said
    assert report(pack, sheet)["superseded"] == [TITLE, NAME, PLURAL]

    fill(sheet, f"{PLURAL}#few", translation="Kolosy")
    run_import(pack, sheet, "pl")
    assert units(pack)[PLURAL].texts == {"one": "Kolos", "few": "Kolosy"}
    assert units(pack)[PLURAL].notes == "new note"
    run_import(pack, sheet, "pl", "--force")
    assert units(pack)[NAME].texts == {"": "Kolso"}


@every_format
def test_a_new_note_or_state_brings_no_old_text_back(pack, ending):
    translated(pack, "pl", {NAME: "Kolso"})
    fill(sheet := exported(pack, ending), NAME, notes="typo?", state="needs review")
    translated(pack, "pl", {NAME: "Kolos"})
    run_import(pack, sheet, "pl")
    unit = units(pack)[NAME]
    assert (unit.texts, unit.notes, unit.needs_review) == ({"": "Kolos"}, "typo?", True)


@every_format
def test_a_state_counts_only_if_it_was_set_and_only_for_its_own_text(pack, ending):
    def draft(text):
        (table := pack.parent / "a.csv").write_text(f"key,translation,state\n{NAME},{text},draft\n")
        run_import(pack, table, "pl")

    translated(pack, "pl", {NAME: "Kolos"})
    sheet = exported(pack, ending)
    draft("Kolos")
    assert report(pack, sheet)["changed"] == []
    fill(exported(pack, ending), NAME, state="translated")
    assert [change["new"] for change in report(pack, sheet)["changes"]] == ["translated"]
    draft("Olbrzym")
    assert report(pack, sheet)["changed"] == []


@every_format
def test_each_change_is_named_with_both_texts(pack, ending):
    translated(pack, "pl", {NAME: "Kolso"})
    fill(sheet := exported(pack, ending), NAME, translation="Olbrzym")
    translated(pack, "pl", {NAME: "Kolos"})
    [change] = report(pack, sheet)["changes"]
    assert [change[name] for name in ("key", "old", "new")] == [NAME, "Kolos", "Olbrzym"]
    assert (
        f":{change['line']}: {NAME}: 'Kolos' -> 'Olbrzym'" in run_import(pack, sheet, "pl").stdout
    )


@every_format
def test_a_sheet_from_the_first_release_still_imports(pack, tmp_path, ending):
    sheet = Path(shutil.copy(RELEASED / f"sheet.{ending}", tmp_path))
    translated(pack, "pl", {NAME: "Olbrzym"})
    fill(sheet, TITLE, translation="Próba")
    said = report(pack, sheet)
    assert (said["added"], said["changed"], said["remarks"]) == ([TITLE], [NAME], [])
    assert "'Olbrzym' -> 'Kolos'" in run_import(pack, sheet, "pl").stdout
    assert run_export(pack, sheet).exit_code == 0


def test_a_stale_row_is_finished_only_by_editing_it(pack):
    translated(pack, "pl", {NAME: "Kolos"})
    write_pack(pack, {"hulk.yaml": DEMON.replace("name: Hulk", "name: Dwarf")})
    sheet = exported(pack, "csv")
    translated(pack, "pl", {NAME: "Karzeł"})
    assert report(pack, sheet)["changes"] == []
    fill(sheet, NAME, translation="Krasnal")
    assert report(pack, sheet)["needs_review"] == []
    fill(sheet, NAME, translation="Kolos", **{"as exported": ""})
    assert report(pack, sheet)["needs_review"] == [NAME]


@every_format
def test_a_refusal_shows_the_correction_that_an_import_would_undo(pack, ending):
    fill(sheet := exported(pack, ending), NAME, translation="Oger")
    run_import(pack, sheet, "pl")
    translated(pack, "pl", {NAME: "Unhold"})
    said = run_export(pack, sheet).stderr
    assert f"has 'Oger' as the translation of '{NAME}'" in said
    assert "the catalog has 'Unhold'. Importing would replace the catalog's text" in said
    assert "--force, which keeps the catalog's text" in said
    fill(sheet, TITLE, translation="Próba")
    assert "and has work in 1 other place" in run_export(pack, sheet).stderr
    assert "Oger" not in str(report(pack, exported(pack, ending, "pl", "--force")))
    assert units(pack)[NAME].texts == {"": "Unhold"}
