"""Answers complete the bundled tiles and cards, and leave the rest of them as it is."""

from textwrap import dedent

import pytest

import authoring
from authoring.editing import documents
from authoring.editing.session import Session
from authoring.games import GAMES
from authoring.games.doom2016.model.cards import Demon, Threat, WeaponSet
from authoring.i18n.localize import localized
from authoring.model.tile import Tile
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, header, write_pack

IMP = "id: demon/imp\nfacts: {speed: 6, attack: {dice: [red, black]}}\nconfirms: [speed]\n"
BASE = open_pack(CONTENT / "doom-2016")


def box(*answers):
    return header(id="box") + "".join(f"---\nkind: answer\n{dedent(each)}" for each in answers)


def pack_with(folder, *answers, files=None):
    files = {"box.yaml": box(*answers)} | (files or {})
    return open_pack(write_pack(folder, files, requires="[box.yaml]"))


def test_an_answer_changes_only_what_it_names(tmp_path):
    pack, bundled = pack_with(tmp_path, IMP), BASE.get(Demon, "imp")
    imp = pack.get(Demon, "imp")
    assert (imp.speed, imp.attack.dice) == (6, ("red", "black"))
    assert (imp.attack.range, imp.abilities) == (bundled.attack.range, bundled.abilities)
    assert set(imp.unverified) == set(bundled.unverified) - {"speed"}
    assert pack.is_from_the_box(imp)
    assert pack.owner(pack.entry("demon", "imp")) is pack.base
    assert authoring.check(tmp_path) == []


def test_the_bundled_translations_stay_but_for_a_text_that_the_owner_changed(tmp_path):
    horde = "id: threat/horde\nfacts: {text: My own words.}\n"
    polish = localized(pack_with(tmp_path, IMP, horde), "pl")
    assert polish.get(Demon, "imp").speed == 6
    assert polish.get(Demon, "imp").name == localized(BASE, "pl").get(Demon, "imp").name != "Imp"
    assert polish.get(Threat, "horde").text == "My own words."


def test_cards_of_a_set_are_found_by_id_then_by_name_or_else_added(tmp_path):
    answer = """
        id: weapon/combat-shotgun
        facts:
          cards:
            card-2: {name: shotgun maneuver, attack: {range: none}, defense: 1}
            card-3: {name: Something new}
    """
    first, *_, last = pack_with(tmp_path, answer).get(WeaponSet, "combat-shotgun").cards
    assert (first.id, first.attack, first.defense, first.speed) == ("shotgun-maneuver", None, 1, 4)
    assert (last.id, last.name) == ("card-3", "Something new")


def test_the_first_required_box_wins_and_the_others_fill_its_gaps(tmp_path):
    files = {"a.yaml": box(IMP), "b.yaml": box("id: demon/imp\nfacts: {speed: 1, health: 9}\n")}
    imp = open_pack(write_pack(tmp_path, files, requires="[a.yaml, b.yaml]")).get(Demon, "imp")
    assert (imp.speed, imp.health) == (6, 9)


def test_a_packs_own_copy_is_used_whole(tmp_path):
    own = {"imp.yaml": "kind: demon\nid: imp\nreplaces: true\nname: Imp\nfigures: 2\n"}
    assert pack_with(tmp_path, IMP, files=own).get(Demon, "imp").speed is None


def test_a_copy_made_in_the_editor_starts_from_the_answers(tmp_path):
    traced = 'id: tile/11\nfacts: {faces: {A: {grid: "#.\\n..\\n", exits: [], unverified: []}}}\n'
    session = Session(pack_with(tmp_path, IMP, traced), GAMES)
    for model, id in ((Demon, "imp"), (Tile, "11")):
        before = session.pack.get(model, id)
        copy = documents.adopt(session, session.pack.entry(model.kind, id))
        assert copy.document.model_dump() == before.model_dump() | {"replaces": True}
    assert "speed: 6\n" in session.pack.own["demon", "imp"].file.source.text


@pytest.mark.parametrize(
    ("answer", "severity", "line", "words"),
    [
        ("id: demon/imp\nfacts:\n  speed: 6\n  helth: 3\n", "error", 11, "unknown field 'helth'"),
        ("id: demon/imp\nfacts:\n  speed: 6\n  health: 0\n", "error", 11, "must be at least 1"),
        ("id: demon/imp\nfacts: {speed: 6}\nconfirms: [sped]\n", "error", 10, "not a field"),
        ("id: demon/imp\nfacts: {speed: 6, id: x}\n", "error", 9, "cannot change 'id'"),
        ("id: demon/imp\nfacts:\n  attack: {dice: [pink]}\n", "error", 10, "no die 'pink'"),
        ("id: weapon/uac-marine\nfacts:\n cards:\n  armor: {speed: x}\n", "error", 11, "number"),
        ("id: weapon/uac-marine\nfacts: {cards: {armor: 3}}\n", "error", 9, "mapping"),
        ("id: tile/11\nfacts:\n faces:\n  A: {grid: '?'}\n", "error", 11, "unknown mark"),
        ("id: demon/ipm\n", "warning", 8, "has no 'demon/ipm'"),
        ("id: imp\n", "error", 8, "does not say what"),
    ],
)
def test_a_bad_answer_is_reported_at_its_line_and_not_used(tmp_path, answer, severity, line, words):
    pack = pack_with(tmp_path, answer)
    (finding,) = authoring.check(tmp_path)
    assert (finding.severity, finding.file.name, finding.line) == (severity, "box.yaml", line)
    assert words in finding.message
    assert pack.get(Demon, "imp").speed == BASE.get(Demon, "imp").speed


def test_a_bad_answer_in_another_folder_is_a_warning_here(tmp_path):
    (tmp_path / "box.yaml").write_text(box("id: demon/imp\nfacts: {health: 0}\n"))
    (finding,) = authoring.check(write_pack(tmp_path / "pack", {}, requires="[../box.yaml]"))
    assert (finding.rule, finding.severity) == ("bad-answer", "warning")
