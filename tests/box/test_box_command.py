"""`doomkit box`: the list, the spreadsheet, and boxes from elsewhere."""

import csv
import json
import shutil
from datetime import date

import pytest
from openpyxl import load_workbook

from authoring.box.other_boxes import kept_path
from authoring.games.doom2016.model.cards import Demon, WeaponSet
from authoring.workspace.opening import open_pack
from authoring.workspace.starting import start_pack
from tests.support import doomkit, write_pack

IMP = {"speed": 5, "attack.range": "same", "attack.dice": "2 red", "health": 4}
IMP = {f"demon.imp.{name}": value for name, value in IMP.items()}


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    start_pack(tmp_path / "pack", "doom-2016")
    return tmp_path / "pack"


def listed(pack):
    return json.loads(doomkit("box", pack, "--format", "json").stdout)


def imp(pack):
    return open_pack(pack).get(Demon, "imp")


def import_rows(pack, rows, separator=","):
    with (path := pack.parent / "in.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([("Key", "Your answer"), *rows])
    return doomkit("box", pack, "--import", path)


def filled_workbook(pack, answers):
    doomkit("box", pack, "--export", "cards.xlsx")
    book = load_workbook("cards.xlsx")
    for _, _, answer, _, _, key in book.active.iter_rows(min_row=2):
        answer.value = answers.get(key.value)
        answer.number_format = "yyyy-mm-dd" if isinstance(answer.value, date) else "General"
    book.save("cards.xlsx")
    return "cards.xlsx"


def test_the_list_has_what_the_mission_rests_on_first(pack):
    text, data = doomkit("box", pack).stdout, listed(pack)
    needed = [each["title"] for each in data["unknowns"] if each["needed"]]
    assert needed[:5] == [f"Tile {n}A" for n in ("06", "07", "11", "13", "15")]
    assert needed[5:7] == ["Imp", "Possessed Soldier"]
    assert sorted(needed, key=text.index) == needed
    assert "Cyberdemon" not in text and "Cyberdemon" in doomkit("box", pack, "--all").stdout
    assert data["progress"]["missions"] == {"done": 0, "total": len(needed)}
    assert data["file"] is None and not (pack / "my-box.yaml").exists()


def test_a_filled_workbook_goes_into_the_box(pack):
    result = doomkit("box", pack, "--import", filled_workbook(pack, IMP))
    assert "Put 4 answers about 1 card into pack/my-box.yaml." in result.stdout
    assert (imp(pack).speed, imp(pack).attack.range, imp(pack).attack.dice) == (5, 4, ("red",) * 2)
    (entry,) = (each for each in listed(pack)["unknowns"] if each["key"] == "demon/imp")
    assert entry["open"] == ["stagger", "size", "figures"]
    assert doomkit("check", "--strict", pack).exit_code == 0


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.yaml"])
def test_what_is_exported_gives_another_pack_the_same_answers(pack, name):
    rows = [
        *IMP.items(),
        ("weapon.chainsaw.cards.card-1.name", "=Saw, “big”"),
        ("weapon.chainsaw.cards.card-1.attack.range", "-"),
        ("invasion.cruel-mayhem.groups.blue-1", "2 imp 1 argent"),
        ("demon.pinky.abilities", "same"),
    ]
    assert import_rows(pack, rows, ";").exit_code == 0
    assert doomkit("box", pack, "--export", name).exit_code == 0
    assert "no new answers" in doomkit("box", pack, "--import", name).stdout
    other = write_pack(pack.parent / "other", {})
    assert "Put 8 answers about 4 cards" in doomkit("box", other, "--import", name).stdout
    assert open_pack(other).get(WeaponSet, "chainsaw").cards[0].name == "=Saw, “big”"
    assert "no new answers" in doomkit("box", other, "--import", pack / "my-box.yaml").stdout


def test_every_mistake_is_told_with_its_row_and_nothing_is_imported(pack):
    rows = [
        ("demon.imp.speed", 5),
        ("demon.imp.health", "many"),
        ("demon.ipm.stagger", 1),
        ("", 3),
        ("demon.imp.speed", 6),
        ("weapon.uac-marine.cards.armor.attack.dice", "rr"),
        ("weapon.uac-marine.cards.armor.attack.range", "-"),
    ]
    result = import_rows(pack, rows)
    assert result.exit_code == 2
    assert result.stderr.splitlines() == [
        "error: in.csv has 5 mistakes, so nothing was imported:",
        "  in.csv:3: Imp, health: 'many' does not fit; type a number from 1",
        "  in.csv:4: doomkit asks nothing with the key 'demon.ipm.stagger'; "
        "did you mean 'demon.imp.stagger'?",
        "  in.csv:5: this row has an answer but no key; put its key back, or delete the row",
        "  in.csv:6: row 2 has the same key and another answer",
        "  in.csv:7: UAC Marine, armor: dice: it has no attack; empty this cell",
    ]
    assert not (pack / "my-box.yaml").exists() and not open_pack(pack).header.requires


def test_a_cell_that_became_a_date_is_refused(pack):
    name = filled_workbook(pack, {"demon.imp.size": date(2026, 2, 3)})
    assert "a formula or a date" in doomkit("box", pack, "--import", name).stderr


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "name,speed\nimp,4\n", "a.csv:1: no row names the columns"),
        ("a.xlsx", "text", "not an .xlsx workbook"),
        ("a.yaml", "speed: 4\n", "a.yaml is not a box"),
        ("a.ods", "", "save a spreadsheet as .xlsx or .csv"),
        ("a.yaml", "kind: pack\nformat: 1\nid: a\ntitle: A\ngame: adrenaline\n", "for Adrenaline"),
        ("a.yaml", "kind: pack\nformat: 1\nid: a\ntitle: A\ngame: doom-2016\n", "no answers"),
    ],
)
def test_another_kind_of_file_is_refused(pack, name, content, words):
    (pack.parent / name).write_text(content)
    result = doomkit("box", pack, "--import", name)
    assert result.exit_code == 2 and words in result.stderr


def test_a_box_with_a_mistake_is_not_imported(pack):
    import_rows(pack, IMP.items())
    broken = (pack / "my-box.yaml").read_text().replace("health: 4", "health: 0")
    (pack.parent / "theirs.yaml").write_text(broken)
    result = doomkit("box", write_pack(pack.parent / "other", {}), "--import", "theirs.yaml")
    assert "theirs.yaml:13: 'health' must be at least 1" in result.stderr


def test_a_changed_answer_is_named(pack):
    import_rows(pack, IMP.items())
    assert "Imp, speed: 5 is now 6" in import_rows(pack, [("demon.imp.speed", 6)]).stdout
    assert (imp(pack).speed, imp(pack).health) == (6, 4)


def test_an_export_does_not_write_over_work(pack):
    name = filled_workbook(pack, IMP)
    assert "import it first" in doomkit("box", pack, "--export", name).stderr
    assert doomkit("box", pack, "--import", name, "--export", name).exit_code == 0
    own_file = doomkit("box", pack, "--export", pack / "pack.yaml", "--force")
    assert "it is a YAML file of the pack" in own_file.stderr


def test_a_later_pack_gets_the_owners_latest_answers_and_works_anywhere(pack):
    import_rows(pack, IMP.items())
    import_rows(pack, [("demon.imp.speed", 6)])
    shutil.rmtree(pack)
    later = write_pack(pack.parent / "later", {})
    assert "doomkit box later --mine" in doomkit("box", later).stdout
    assert imp(later).speed == 4  # nothing is added unasked
    doomkit("box", later, "--mine")
    kept_path("doom-2016").unlink()
    moved = shutil.move(later, pack.parent / "elsewhere" / "later")
    assert (imp(moved).speed, imp(moved).health) == (6, 4)
