"""One file takes a pack into a language that doomkit does not have."""

import csv
import json
import re
import zipfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from authoring.games.doom2016.views.playing.viewpoint import Viewpoint
from authoring.i18n import label_list
from authoring.i18n.label_list import all_labels, is_label, labels_by_english
from authoring.i18n.labels import labels_for
from authoring.printing.layout import PageSetup
from authoring.workspace.opening import open_pack
from authoring.workspace.playing import PlayableMission
from authoring.workspace.print_selection import Order
from authoring.workspace.printing import print_to
from authoring.workspace.rechecking import Rechecker
from tests.editor.user import editing
from tests.i18n.hulk import translated
from tests.i18n.sheets import ENDINGS, exported, fill, units
from tests.support import doomkit, write_pack

MISSION = """\
kind: mission
id: pumps
title: Pump Room
threat: horde
tiles: [{tile: "02", at: [0, 0]}]
teleporters: [{at: [0, 0], active: true}]
tokens: [{token: objective, at: [4, 4], tag: switch, label: Switch}]
figures: [{figure: imp, at: [2, 4], tag: boss, name: Rusty, health: 12}]
counters: {alarm: 0}
triggers:
  - {id: noise, event: round-end, repeat: true, do: [{add: {alarm: 1}}]}
  - {id: trap, event: {use: switch}, do: [{remove: switch}], secret: true}
  - {id: done, event: {frag: boss}, do: [{win: marines}]}
"""
TITLE = "mission.pumps.title"
REMOVE = labels_by_english()["Remove {thing}."].key
ALARM = "label.counter.alarm"
FINDINGS = "Findings to {}: {{number}}. “doomkit check --print” lists them."


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(write_pack(tmp_path / "pack", {"pumps.yaml": MISSION}))
    return Path.cwd()


def rows_of(*options, lang="fr"):
    result = doomkit("i18n", "export", "--lang", lang, "-o", "out.csv", *options)
    assert result.exit_code == 0, result.output
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
        return {row["key"]: row for row in csv.DictReader(stream)}


def translate_everything(pack, *options):
    """Each word becomes `zz`, so any other word in an output was not in the file."""
    words = re.compile(r"([{\[].*?[}\]])|[A-Za-z]+")
    rows = rows_of(*options).items()
    texts = {key: words.sub(lambda found: found[1] or "zz", row["source"]) for key, row in rows}
    # Two things of one name would be told apart by their tags.
    translated(pack, "fr", texts | {"mission.pumps.tokens.switch.label": "z"})


def english_in(text):
    return {word for word in re.findall("[a-z]{3,}", text.lower()) if word.strip("z")}


def status():
    return json.loads(doomkit("i18n", "status", "--format", "json").stdout)["languages"][0]


def test_the_exported_file_has_all_that_either_side_prints(pack):
    translate_everything(pack)
    for for_marines in (False, True):
        order = Order(pack, lang="fr", for_marines=for_marines)
        printed = print_to(pack / "out.pdf", order, PageSetup("pdf", has_backs=True))
        text = " ".join(page.extract_text() for page in PdfReader("out.pdf").pages)
        assert english_in(text) == {"doom"} and printed.remarks == []
    french = status()
    assert french["needed"]["percent"] == 100 > french["percent"]
    assert french["labels"] == len(all_labels())
    assert french["total"] + french["labels_translated"] + len([ALARM]) == french["needed"]["total"]


def test_it_has_nothing_that_the_pack_does_not_print_unless_asked(pack):
    needed, everything = rows_of(), rows_of("--with-base")
    sources, more = ({row["source"] for row in rows.values()} for rows in (needed, everything))
    assert {"Horde", "Imp", "Legend"} <= sources
    for unused in ("Pinky", "Special rules", "Open {thing}.", "Continue", "Contents"):
        assert unused in more - sources
    assert more.isdisjoint({"Blue room", "Blow-through"})
    assert list(everything)[: len(needed)] == list(needed)
    assert needed[REMOVE]["notes"].endswith("what a trigger does. For example [Remove “Switch”.]")
    assert [key for key in rows_of(lang="de") if ":" in key or is_label(key)] == [ALARM]


def test_a_print_says_what_stays_in_english_and_how_to_finish(pack):
    translated(pack, "fr", {TITLE: "Pompes"})
    printed = print_to(pack / "out.svg", Order(pack, lang="fr"), PageSetup("svg"))
    labels = {each.key for each in printed.untranslated if is_label(each.key)}
    assert REMOVE in labels and labels <= rows_of().keys()
    assert "texts stay in English (en)" in printed.remarks[0] and "'Switch'" in printed.remarks[0]
    assert "'doomkit i18n export . --lang fr --output fr.xlsx'" in printed.remarks[1]


def test_valkyrie_says_what_it_lacks_and_gets_it(pack):
    translated(pack, "fr", {TITLE: "Pompes"})
    assert "--lang fr --with-valkyrie" in doomkit("export", ".", "-o", "a.valkyrie").stdout
    translate_everything(pack, "--with-valkyrie")
    assert "English (en)" not in doomkit("export", ".", "-o", "a.valkyrie").stdout
    lines = zipfile.ZipFile("a.valkyrie").read("Localization.French.txt").decode().splitlines()
    texts = " ".join(line.partition(",")[2] for line in lines[1:])
    assert english_in(re.sub(r"\\n|{.*?}", " ", texts)) == set()


def test_play_words_triggers_in_the_language(pack):
    translated(pack, "fr", {REMOVE: "Retirez {thing}."})
    view = Viewpoint(PlayableMission(open_pack(pack), pack, None, "fr").scenario(2))
    assert view.wording.text(view.trigger("trap").entry) == "Retirez “Switch”."


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_import_needs_only_the_file(pack, ending):
    fill(path := exported(pack, ending, "pt-BR"), REMOVE, translation="Remova {thing} já.")
    assert doomkit("i18n", "import", path).exit_code == 0
    assert labels_for(open_pack(pack), "pt-BR") == {"Remove {thing}.": "Remova {thing} já."}


def test_the_language_is_read_before_the_code_page_that_depends_on_it(pack):
    Path("a.csv").write_text(f"key,translation,language\n{TITLE},Ťuk,Czech\n", "cp1250")
    assert doomkit("i18n", "import", "a.csv").exit_code == 0
    assert units(pack, "cs")[TITLE].texts == {"": "Ťuk"}
    Path("a.csv").write_text(f"key,translation\n{TITLE},Pompes\n")
    assert "does not say its language" in doomkit("i18n", "import", "a.csv").stderr
    assert "name the file to import" in doomkit("i18n", "import", pack).stderr


def test_an_example_is_no_note_when_keys_and_checksums_are_lost(pack):
    row = rows_of()[REMOVE]
    table = f'source,translation,notes\n{row["source"]},Retirez {{thing}}.,"{row["notes"]} Sure?"\n'
    Path("a.csv").write_text(table, "utf-8")
    assert doomkit("i18n", "import", "a.csv", "--lang", "fr").exit_code == 0
    assert units(pack, "fr")[REMOVE].notes == "Sure?"


def test_a_wrong_placeholder_in_the_catalog_is_reported_and_not_used(pack):
    Path("a.csv").write_text(f"key,translation\n{REMOVE},Retirez {{chose}}.\n")
    assert "lacks {thing}" in doomkit("i18n", "import", "a.csv", "--lang", "fr").stdout
    assert "warning[label-placeholders]" in doomkit("check", "locale/fr.po").stdout
    assert labels_for(open_pack(pack), "fr") == {}
    assert status()["needed"]["needs_review"] == 1


def test_a_table_of_labels_is_a_translation_and_its_rows_are_not_asked_for_again(pack):
    write_pack(
        pack, {"locale/fr.labels.csv": "source,translation\nRemove {thing}.,Ôtez {thing}.\n"}
    )
    assert status()["labels_translated"] == 1
    assert REMOVE not in rows_of()
    translated(pack, "fr", {REMOVE: "Retirez {thing}.", labels_by_english()["Wall"].key: "Mur"})
    assert labels_for(open_pack(pack), "fr")["Remove {thing}."] == "Retirez {thing}."
    assert doomkit("i18n", "labels", "--lang", "fr").exit_code == 0
    table = Path("locale/fr.labels.csv").read_text("utf-8")
    assert "Ôtez" in table and "\nWall," not in table


def test_a_reworded_label_keeps_its_translation(pack):
    old, new = FINDINGS.format("mend"), FINDINGS.format("fix")
    write_pack(pack, {"locale/fr.labels.csv": f"source,translation\n{old},Défauts {{number}}\n"})
    assert labels_for(open_pack(pack), "fr") == {new: "Défauts {number}"}
    assert doomkit("i18n", "labels", "--lang", "fr").exit_code == 0
    assert f"{new},Défauts" in Path("locale/fr.labels.csv").read_text("utf-8")


def test_every_label_has_its_own_lasting_key_and_a_note():
    lines = Path(label_list.__file__).with_name("labels.csv").read_text("utf-8").splitlines()
    assert len(all_labels()) == sum(not line.startswith("#") for line in lines) - 1
    assert all(label.where for label in all_labels().values())
    assert labels_by_english()["Open {thing}."].key == "label.open-thing-9e6"
    assert labels_by_english()[FINDINGS.format("fix")].key == "label.findings-to-mend-number-381"


def test_a_renamed_counter_is_noticed_while_editing(pack):
    def rules():
        opened = open_pack(pack)
        found = checker.check(opened, [opened.path], lambda *_: None)
        return [finding.rule for some in found.values() for finding in some]

    checker = Rechecker()
    translated(pack, "fr", {ALARM: "alarme"})
    assert rules() == []
    write_pack(pack, {"pumps.yaml": MISSION.replace("alarm", "siren")})
    assert rules() == ["translation-unknown-key"]


def test_update_starts_a_catalog_with_what_the_pack_prints(pack):
    doomkit("i18n", "update", "--lang", "fr")
    assert {TITLE, REMOVE, "doom-2016:threat.horde.text"} <= units(pack, "fr").keys()


def test_the_command_line_helps(pack):
    assert "for French, write fr" in doomkit("i18n", "export", "--lang", "french").stderr
    assert "..." not in doomkit("i18n", "--help").stdout.partition("Commands:")[2]


async def test_the_editor_has_the_labels_with_an_example_and_a_key_for_the_placeholder(pack):
    async with editing(pack) as translator:
        await translator.picks("ctrl+l", "french")
        await translator.picks("ctrl+f", "remove thing")
        assert translator.sees("For example: Remove “Switch”.")
        await translator.presses(*"X ", "f2", "ctrl+s")
    assert labels_for(open_pack(pack), "fr") == {"Remove {thing}.": "X {thing}"}
