"""Work that is done already is used again: repeats, files without keys, and bundled packs."""

import csv
import json
import re

import pytest

import authoring
from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.localize import localized
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import DEMON, TEXT, TEXT_KEY, run_import, translated
from tests.i18n.sheets import (
    ENDINGS,
    NAME,
    PLURAL,
    exported,
    fill,
    run_export,
    take_in,
    units,
    xliff,
)
from tests.support import CONTENT, doomkit, write_pack

TWIN = {"twin.yaml": DEMON.replace("id: hulk", "id: twin").replace("name: Hulk", "name: Twin")}
TWIN_KEY = TEXT_KEY.replace("hulk", "twin")
POLISH = "Dodaj 2 [damage] w polu widzenia."


def texts(pack, lang="pl"):
    """With a question mark after a draft."""
    return {
        key: "/".join(unit.texts.values()) + "?" * unit.needs_review
        for key, unit in units(pack, lang).items()
        if unit.texts
    }


def test_update_fills_exact_repeats_for_review(pack):
    translated(pack, "pl", {TEXT_KEY: POLISH})
    nearly = DEMON.replace("hulk", "near").replace("Add 2", "Add 3")
    write_pack(
        pack, TWIN | {"near.yaml": nearly, "a.yaml": "{kind: demon, id: a, name: Imp, figures: 1}"}
    )
    assert "2 filled from repeats" in doomkit("i18n", "update", pack).stdout
    assert texts(pack) == {TEXT_KEY: POLISH, TWIN_KEY: f"{POLISH}?", "demon.a.name": "Diablik?"}
    assert "up to date" in doomkit("i18n", "update", pack).stdout


def test_update_copies_no_draft_and_hides_no_translation(pack):
    write_pack(pack, TWIN)
    take_in(pack, "a.csv", f"key,translation,state\n{TEXT_KEY},{POLISH},needs review\n")
    translated(pack, "pt", {TEXT_KEY: "Some 2 [damage].", TWIN_KEY: "Junte 2 [damage]."})
    doomkit("i18n", "update", pack)
    doomkit("i18n", "update", pack, "--lang", "pt-BR")
    doomkit("i18n", "update", pack, "--lang", "de", "--with-base")
    assert texts(pack) == {TEXT_KEY: f"{POLISH}?"}
    assert texts(pack, "pt-BR") == texts(pack, "de") == {}


def without_columns(path, *names):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    with path.open("w", encoding="utf-8", newline="") as stream:
        writer = csv.DictWriter(
            stream, [n for n in rows[0] if n not in names], extrasaction="ignore"
        )
        writer.writeheader()
        writer.writerows(rows[::-1])


@pytest.mark.parametrize("lost", [["key"], ["key", "as exported"], None])
def test_an_export_that_lost_its_keys_and_its_order_is_matched_exactly(pack, lost):
    sheet = exported(write_pack(pack, TWIN), "csv" if lost else "xliff")
    typed = {TEXT_KEY: POLISH, TWIN_KEY: "Inaczej.", NAME: "Kolos"}
    forms = {f"{PLURAL}#one": "Kolos", f"{PLURAL}#few": "Kolosy", f"{PLURAL}#many": "Kolosów"}
    for key, text in (typed | forms).items():
        fill(sheet, key, translation=text)
    if lost:
        without_columns(sheet, *lost)
    else:
        numbered = re.sub(r' id="[^"]*" resname="[^"]*"', ' id="7"', sheet.read_text("utf-8"))
        sheet.write_text(numbered, "utf-8")
    assert "has work on 4 strings" in run_export(pack, sheet).stderr
    assert "Matched 4 strings without a key" in run_import(pack, sheet, "pl").stdout
    assert texts(pack) == typed | {PLURAL: "Kolos/Kolosy/Kolosów"}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([POLISH], [POLISH, POLISH]),
        ([POLISH, POLISH], [POLISH, POLISH]),
        (["A.", "B."], ["A.?", "B.?"]),
        (["A.", "B.", "C."], []),
    ],
)
def test_a_repeated_source_is_matched_only_as_surely_as_it_can_be(pack, rows, expected):
    table = "".join(f"{TEXT};{text}\n" for text in rows)
    result = take_in(write_pack(pack, TWIN), "a.csv", f"Source;Target\nTwin;Bliźniak\n{table}")
    assert [text for key, text in texts(pack).items() if key.endswith(".text")] == expected
    assert ("a.csv:5: left out 'C.'" in result.stdout) == (not expected)


def test_a_row_without_a_key_replaces_no_translation_of_a_repeated_text(pack):
    translated(write_pack(pack, TWIN), "pl", {TEXT_KEY: "Stare."})
    take_in(pack, "a.csv", f"source,translation\n{TEXT},Nowe.\n")
    assert texts(pack) == {TEXT_KEY: "Stare.", TWIN_KEY: "Nowe."}


def test_a_source_that_the_pack_lacks_is_named_and_a_foreign_file_is_refused(pack):
    unit = '<trans-unit id="{}"><source>{}</source><target>{}</target></trans-unit>'
    slam, other = unit.format(1, "Slam", "Cios"), unit.format("Open. Now", "Open", "Otwórz")
    refusal = take_in(pack, "a.xliff", xliff(other)).stderr
    assert "a.xliff:3: no key or source text in the file is known" in refusal
    result = take_in(pack, "a.xliff", xliff(f"{slam}\n{other}"), "pl", "--format", "json")
    report = json.loads(result.stdout)
    assert report["matched_by_source"] == report["added"] == ["demon.hulk.abilities.slam.name"]
    assert [(each["line"], "'Otwórz'" in each["message"]) for each in report["remarks"]] == [
        (4, True)
    ]


def status(pack, lang):
    result = doomkit("i18n", "status", pack, "--lang", lang, "--format", "json")
    return json.loads(result.stdout)["languages"][0]


def test_a_language_is_not_finished_until_its_labels_are(tmp_path):
    pack = write_pack(tmp_path, {})
    for lang in ("fr", "pl"):
        translated(pack, lang, {"pack.test.title": "X"})
    french = status(pack, "fr")
    assert (french["translated"], french["total"], french["labels_translated"]) == (1, 1, 0)
    assert french["percent"] < 100 == status(pack, "pl")["percent"] == status(pack, "en")["percent"]
    shown = doomkit("i18n", "status", pack).stdout
    assert f" {french['needed']['percent']}%" in shown and "--lang fr --output fr.xlsx" in shown
    assert french["needed"]["percent"] < 100
    doomkit("i18n", "labels", pack, "--lang", "fr")
    table = pack / "locale" / "fr.labels.csv"
    rows = [
        f'"{row[0]}","{row[0]}!"' for row in csv.reader(table.read_text("utf-8").splitlines()[1:])
    ]
    table.write_text("\n".join(["source,translation", *rows]), "utf-8")
    assert status(pack, "fr")["percent"] == 100


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_bundled_pack_is_exported_by_its_id_and_imported_as_advised(
    tmp_path, monkeypatch, ending
):
    monkeypatch.chdir(tmp_path)
    said = " ".join(run_export("doom-2016", f"fr.{ending}", "fr").stdout.split())
    fill(tmp_path / f"fr.{ending}", "doom-2016:demon.imp.name", translation="Diablotin")
    commands = re.findall(r"'doomkit (.*?)'", said)
    assert [doomkit(*command.split()).exit_code for command in commands] == [0, 0]
    assert localized(open_pack(tmp_path / "my-pack"), "fr").get(Demon, "imp").name == "Diablotin"
    assert [each for each in authoring.check("my-pack") if each.file.suffix == ".po"] == []
    assert not (CONTENT / "doom-2016" / "locale" / "fr.po").exists()


def test_nothing_is_written_into_a_bundled_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert status("doom-2016", "pl")["percent"] == 100
    for name in ("locale/fr.po", "fr.csv"):
        assert (
            "part of doomkit" in run_export("doom-2016", CONTENT / "doom-2016" / name, "fr").stderr
        )
    for command in (["update"], ["labels"], ["import", "fr.csv"]):
        result = doomkit("i18n", command[0], "doom-2016", *command[1:], "--lang", "fr")
        assert "name a pack of your own" in result.stderr
    assert list(CONTENT.glob("doom-2016/**/fr.*")) == []
    write_pack(tmp_path / "doom-2016", {})
    assert status("doom-2016", "pl")["total"] == 1
