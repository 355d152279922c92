"""Keys, updating, progress, and the text that players get."""

import json

import pytest

from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.catalogs import open_catalog
from authoring.i18n.localize import localized
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import DEMON, TEXT, TEXT_KEY, run_import, translated
from tests.support import doomkit, header, write_pack


@pytest.fixture
def pack(tmp_path):
    return write_pack(tmp_path, {"hulk.yaml": DEMON})


def hulk(pack, lang):
    return localized(open_pack(pack), lang).get(Demon, "hulk")


def test_a_list_entry_is_keyed_by_its_id_or_else_its_name(pack):
    (pack / "hulk.yaml").write_text(DEMON + "  - {id: second, name: Hit & Run, text: Go.}\n")
    assert [message.key for message in open_catalog(open_pack(pack), "pl").messages()] == [
        "pack.test.title",
        "demon.hulk.name",
        "demon.hulk.plural",
        "demon.hulk.abilities.slam.name",
        TEXT_KEY,
        "demon.hulk.abilities.second.name",
        "demon.hulk.abilities.second.text",
    ]


def test_a_region_falls_back_to_its_language_and_then_to_the_source(pack):
    translated(pack, "pt", {"demon.hulk.name": "Bruto", "demon.hulk.abilities.slam.name": "Golpe"})
    translated(pack, "pt-BR", {"demon.hulk.name": "Brutamontes"})
    demon = hulk(pack, "pt_br")
    assert (demon.name, demon.abilities[0].name) == ("Brutamontes", "Golpe")
    assert demon.abilities[0].text == TEXT


def test_players_never_get_a_stale_text(pack):
    translated(pack, "de", {"demon.hulk.name": "Koloss"})
    (pack / "hulk.yaml").write_text(DEMON.replace("name: Hulk", "name: Dwarf"))
    assert hulk(pack, "de").name == "Dwarf"


def test_update_follows_a_text_that_is_keyed_by_position(tmp_path):
    def mission(*texts):
        triggers = "".join(f"  - {{when: Now., text: {text}}}\n" for text in texts)
        tiles = "tiles: [{tile: '08', at: [0, 0]}]"
        return {"m.yaml": f"kind: mission\nid: m\ntitle: M\n{tiles}\ntriggers:\n{triggers}"}

    write_pack(tmp_path, mission("Run."))
    translated(tmp_path, "de", {"mission.m.triggers.1.text": "Lauf."})
    write_pack(tmp_path, mission("Hide.", "Run."))
    assert "1 moved" in doomkit("i18n", "update", tmp_path).stdout
    units = open_catalog(open_pack(tmp_path), "de").units
    assert [units[f"mission.m.triggers.{n}.text"].texts for n in (1, 2)] == [{}, {"": "Lauf."}]


def test_update_keeps_a_retired_translation_and_brings_it_back(pack):
    catalog = translated(pack, "de", {"demon.hulk.name": "Koloss"})
    (pack / "hulk.yaml").unlink()
    doomkit("i18n", "update", pack)
    assert '#~ msgstr "Koloss"' in catalog.read_text()
    write_pack(pack, {"hulk.yaml": DEMON})
    doomkit("i18n", "update", pack)
    assert hulk(pack, "de").name == "Koloss"
    assert "up to date" in doomkit("i18n", "update", pack).stdout


def test_status_counts_each_state(pack):
    translated(pack, "de", {"demon.hulk.name": "Koloss", TEXT_KEY: "Addiere 2 [damage]."})
    (pack / "hulk.yaml").write_text(DEMON.replace("Add 2", "Add 3"))
    [row] = json.loads(doomkit("i18n", "status", pack, "--format", "json").stdout)["languages"]
    assert [row[n] for n in ("total", "translated", "stale", "missing")] == [5, 1, 1, 3]
    assert "German (de)" in doomkit("i18n", "status", pack).stdout


def test_a_one_file_pack_keeps_its_catalogs_beside_it(tmp_path):
    path, table = tmp_path / "forum.yaml", tmp_path / "de.csv"
    path.write_text(f"{header()}---\n{DEMON}")
    table.write_text("key,translation\ndemon.hulk.name,Koloss\n")
    run_import(path, table, "de")
    assert (tmp_path / "forum.locale" / "de.po").exists()
    assert hulk(path, "de").name == "Koloss"
