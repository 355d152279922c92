"""A mission that is exported and imported again."""

import json

import pytest
import yaml

import authoring
from authoring.games.doom2016.core.map import Map2016
from authoring.i18n.localize import localized
from authoring.model.tile import Tile
from authoring.workspace.opening import open_map, open_pack
from tests.support import CONTENT, ROOT, doomkit
from tests.sweeps import sample
from tests.valkyrie.scenarios import Imported, exported, mission_in, zipped

BOX = open_pack(CONTENT / "doom-2016")
TURNS = (0, 90, 180, 270)
EVERYTHING = """
victory: Say so.
doors:
  - {at: [3, 1], side: east}
  - {at: [7, 3], side: south}
  - {at: [1, 1], side: east, length: 1}
  - {at: [8, 1], side: south, length: 1}
teleporters: [{at: [0, 0], active: true}, {at: [9, 3]}]
portals:
  - {at: [8, 1], tier: blue}
  - {at: [8, 1], tier: red}
  - {at: [8, 1], tier: yellow, face_up: true}
tokens: [{token: chainsaw, at: [1, 4]}, {token: objective, at: [7, 5], marines: [1, 2]}]
figures:
  - {figure: imp, at: [0, 3]}
  - {figure: imp, at: [1, 3], marines: [3, 4]}
  - {figure: pinky, at: [2, 0], rotate: 90}
  - {figure: pinky, at: [6, 0]}
  - {figure: mancubus, at: [6, 2]}
"""
LISTS = ("tiles", "doors", "teleporters", "portals", "tokens", "figures")
BOTH_WAYS = pytest.mark.parametrize("options", [(), ("--from-events",)], ids=["notes", "events"])


def there_and_back(path, folder, *options):
    return Imported(exported(path, folder).path, folder / "back", *options)


def lists_of(mission, names=LISTS):
    return {name: sorted(map(repr, getattr(mission, name))) for name in names}


@BOTH_WAYS
def test_every_face_of_the_box_comes_back_in_every_rotation(tmp_path, options):
    faces = [(tile.id, face) for tile in BOX.all(Tile) for face in tile.faces]
    tiles = [
        {"tile": id, "face": face, "at": [10 * column, 10 * row], "rotate": turn}
        for column, (id, face) in enumerate(faces)
        for row, turn in enumerate(TURNS)
    ]
    path = mission_in(tmp_path, yaml.safe_dump({"tiles": tiles}))
    assert len(tiles) == 128
    assert there_and_back(path, tmp_path, *options).mission.tiles == open_map(path).document.tiles


@BOTH_WAYS
def test_a_tile_of_our_own_covers_the_same_spaces_in_every_rotation(tmp_path, options):
    tile = 'kind: tile\nid: hook\nfaces: {A: {grid: "-..\\n..-\\n.--\\n..-"}}'
    tiles = [{"tile": "hook", "at": [5 * n, 0], "rotate": turn} for n, turn in enumerate(TURNS)]
    script = yaml.safe_dump({"tiles": tiles, "teleporters": [{"at": [1, 0], "active": True}]})
    path = mission_in(tmp_path, script, {"tiles.yaml": tile})
    back = there_and_back(path, tmp_path, *options)

    def spaces(path):
        opened = open_map(path)
        return [
            {*laid.spaces} for laid in Map2016(opened.document, opened.pack).layout.tiles.values()
        ]

    assert spaces(back.path) == spaces(path)


@BOTH_WAYS
def test_every_kind_of_piece_comes_back(tmp_path, options):
    path = mission_in(tmp_path, EVERYTHING)
    back, mission = there_and_back(path, tmp_path, *options).mission, open_map(path).document
    assert lists_of(back) == lists_of(mission) and back.frag_limit == 4


@pytest.mark.sweep
@pytest.mark.parametrize("name", sample(["clocking-out"], of=["clocking-out", "slag-tide"]))
def test_an_example_comes_back_whole_with_its_translations(tmp_path, name):
    path = CONTENT / "cinder-deep" / "missions" / f"{name}.yaml"
    back = there_and_back(path, tmp_path)
    assert back.mission == open_map(path).document and "Not carried" not in back.said
    assert authoring.check(back.folder) == []
    packs = (localized(open_pack(each), "pl") for each in (back.folder, path))
    ours, theirs = (pack.document(pack.entry("mission", name)) for pack in packs)
    assert ours == theirs != back.mission


def changed(app, folder, file, old, new):
    assert old.encode() in app.files[file]
    files = app.files | {file: app.files[file].replace(old.encode(), new.encode(), 1)}
    return zipped(folder / "changed.valkyrie", files)


def test_the_places_are_read_from_the_apps_own_files(tmp_path):
    app = exported(mission_in(tmp_path, EVERYTHING), tmp_path)
    path = changed(
        app, tmp_path, "tokens.ini", "xposition=1\nyposition=-4", "xposition=2\nyposition=-4"
    )
    back = Imported(path, tmp_path / "back")
    assert back.mission.tokens[0].at == (2, 4) and "Not carried" not in back.said


def test_other_changes_in_the_app_are_reported(tmp_path):
    app = exported(mission_in(tmp_path, EVERYTHING), tmp_path)
    path = changed(app, tmp_path, "events.ini", "$%morale,=,3", "$%morale,=,7")
    assert "the changes since the export" in Imported(path, tmp_path / "back").said
    assert Imported(path, tmp_path / "events", "--from-events").mission.frag_limit == 8


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"mission": {}},
        {"pieces": {"Door_1": ["doors", 99]}},
        {"pieces": {"Door_1": ["title", 0]}},
        {"pieces": {"Door_1": ["tiles", 0]}},
        {"documents": [{"kind": ["x"]}]},
        {"documents": [{"kind": "pack", "id": "x", "format": 1, "title": "X", "game": "y"}]},
        {"header": {"language": "../x"}},
    ],
    ids=str,
)
def test_damaged_notes_are_refused_with_a_way_round(tmp_path, damage):
    app = exported(mission_in(tmp_path, EVERYTHING), tmp_path)
    notes = json.dumps(json.loads(app.files["doomkit.json"]) | damage)
    path = zipped(tmp_path / "bad.valkyrie", app.files | {"doomkit.json": notes})
    result = doomkit("import", path, "--output", tmp_path / "back")
    assert result.exit_code == 2 and "--from-events" in result.stderr
    assert not (tmp_path / "back").exists()


def test_a_scenario_from_the_first_release_of_export_still_comes_back(tmp_path):
    """The file is never made again."""
    back = Imported(ROOT / "tests" / "formats" / "exported.valkyrie", tmp_path / "back")
    assert [each for each in authoring.check(back.folder) if each.severity == "error"] == []
    assert "Not carried" not in back.said and back.mission.triggers[0].id == "escape"
    assert (back.mission.tiles[1].at, back.mission.tiles[1].rotate) == ((4, 1), 180)
    polish = localized(open_pack(back.folder), "pl")
    assert polish.document(polish.entry("mission", "trial")).title == "Próba"
