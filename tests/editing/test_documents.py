import pytest

from authoring.editing import documents
from authoring.editing.faces import FaceDraft
from authoring.editing.forms import Form
from authoring.editing.session import data_of
from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.model.tile import Tile
from tests.editing.bench import MISSION, TILES, findings_in, pack_in, session_on
from tests.support import header

OPERATION = "kind: operation\nid: op\ntitle: Op\nmissions: [Breach]  # in order\n"


def test_renaming_takes_along_references_translations_and_the_file(tmp_path):
    pack_in(tmp_path, op=OPERATION)
    catalog = tmp_path / "locale" / "de.po"
    catalog.parent.mkdir()
    catalog.write_text('msgctxt "mission.breach.title"\nmsgid "Breach"\nmsgstr "Bruch"\n')
    session = session_on(tmp_path)
    documents.rename(session, session.maps()[0], "leak", "Leak")
    session.files.save()
    assert (tmp_path / "leak.yaml").read_text() == MISSION.replace("reach", "XX").replace(
        "bXX", "leak"
    ).replace("BXX", "Leak")
    assert (tmp_path / "op.yaml").read_text() == OPERATION.replace("Breach", "leak")
    assert "mission.leak.title" in catalog.read_text()
    assert not (tmp_path / "breach.yaml").exists()
    session.files.undo()
    session.files.save()
    assert (tmp_path / "breach.yaml").read_text() == MISSION
    assert not (tmp_path / "leak.yaml").exists()


def test_renaming_follows_an_id_that_is_a_key(tmp_path):
    card = "kind: invasion\nid: wave\nname: Wave\ngroups:\n- {tier: red, demons: {hulk: 2}}\n"
    demon = "kind: demon\nid: hulk\nname: Hulk\nfigures: 2\n"
    session = session_on(pack_in(tmp_path, cards=f"{demon}---\n{card}"))
    documents.rename(session, session.pack.entry("demon", "hulk"), "brute")
    expected = f"{demon}---\n{card}".replace("hulk", "brute")
    assert session.files.now[tmp_path / "cards.yaml"].text == expected


def test_an_id_that_is_taken_is_refused(tmp_path):
    session = session_on(pack_in(tmp_path))
    copy = documents.duplicate(session, session.maps()[0], "second", "Second")
    assert "title: Second  # working title" in copy.file.source.text
    with pytest.raises(DoomkitError, match="already"):
        documents.rename(session, copy, "Breach")


def test_a_one_file_pack_gets_new_documents_in_its_one_file(tmp_path):
    path, text = tmp_path / "mine.yaml", f"{header()}---\n{TILES}---\n{MISSION}"
    path.write_text(text)
    session = session_on(path)
    entry = documents.create(session, "demon", "hulk", "Hulk")
    assert session.files.unsaved == [path]
    documents.delete(session, entry)
    assert session.files.unsaved == []


def test_a_bundled_tile_is_traced_in_a_copy_that_replaces_it(tmp_path):
    session = session_on(pack_in(tmp_path))
    entry = documents.adopt(session, session.pack.entry("tile", "05"))
    for change in (
        lambda face: face.paint((1, 1), "~")[0],
        lambda face: face.next_edge((1, 2), "east"),
        lambda face: face.next_edge((2, 2), "west"),
        lambda face: face.confirm("terrain"),
    ):
        entry = session.edit(entry, "trace", change(FaceDraft(entry, "A")))
    tile = session.pack.get(Tile, "05")
    face = tile.faces["A"]
    assert (tile.replaces, entry.file.path) == (True, tmp_path / "05.yaml")
    assert (face.grid.split()[1], face.walls) == (".~..", ())
    assert [run.edges() for run in face.blocking] == [(((1, 2), (2, 2)),)]
    assert "terrain" not in face.unverified
    assert "terrain" in tile.faces["B"].unverified
    assert findings_in(session.pack) == []


def test_painting_over_an_exit_never_leaves_a_broken_tile(tmp_path):
    session = session_on(pack_in(tmp_path))
    entry = session.pack.entry("tile", "room")
    for space, mark in (((4, 0), "."), ((-1, 1), "#"), ((4, 1), "-")):
        entry = session.edit(entry, "paint", FaceDraft(entry, "A").paint(space, mark)[0])
        assert entry.errors == ()
    assert entry.document.faces["A"].grid.split() == ["-.....", "#...--", "-....-"]


def test_a_form_names_the_field_that_is_wrong(tmp_path):
    session = session_on(pack_in(tmp_path))
    entry = documents.create(session, "demon", "hulk", "Hulk")
    form = Form(session.pack.game.kinds["demon"], data_of(entry), session.pack)
    form.type_in(("health",), "lots")
    form.type_in(("size",), "2")
    form.add(("abilities",))
    assert form.problems() == {
        ("health",): "'health' must be a whole number, not 'lots'",
        ("size",): "type two whole numbers, such as 2, 1",
        ("abilities", 0, "name"): "this must be filled in",
        ("abilities", 0, "text"): "this must be filled in",
    }
    form.type_in(("health",), "")
    form.type_in(("size",), "1x1")
    form.remove(("abilities", 0))
    assert not form.has_changes


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_document_can_be_created(tmp_path, game):
    (tmp_path / "pack.yaml").write_text(header(game))
    session = session_on(tmp_path)
    for kind in set(GAMES[game].kinds) - {"pack", "answer"}:
        entry = documents.create(session, kind, "mine", "Mine")
        form = Form(GAMES[game].kinds[kind], data_of(entry), session.pack)
        offered = {field.key for field in form.fields()}
        assert {path[0] for path in form.problems()} <= offered
