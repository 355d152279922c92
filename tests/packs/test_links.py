"""Nothing is read or written through a link that leads out of a pack."""

import os

import pytest

import authoring
from authoring.editing import documents
from authoring.editing.translating import TranslationDraft
from authoring.errors import DoomkitError
from authoring.source.patching import Put
from tests.editing.bench import MISSION, TILES, pack_in, session_on
from tests.support import doomkit, header, write_pack

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs links")

SECRET = "hunter2: a: b\n"
OUT = "leads out of the pack"


@pytest.fixture
def outside(tmp_path):
    folder = tmp_path / "outside"
    folder.mkdir()
    for name in ("file", "a.yaml", "de.po", "de.labels.csv", "glossary.csv"):
        (folder / name).write_text(SECRET)
    before = {path: path.read_bytes() for path in folder.iterdir()}
    yield folder
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


@pytest.fixture
def pack(tmp_path):
    return pack_in(tmp_path / "pack")


def link(path, target):
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    path.symlink_to(target)
    return path


def errors(*paths):
    return [finding for finding in authoring.check(*paths) if finding.severity == "error"]


LINKS = {
    "a.yaml": "file",
    "deep/a.yaml": "file",
    "pack.yaml": "file",
    "more": ".",
    "locale": ".",
    "locale/de.po": "file",
    "locale/pl.po": "not-there-yet",
    "locale/de.labels.csv": "file",
    "glossary.csv": "file",
    "icons/skull.svg": "file",
    "fonts/mine.ttf": "file",
    "fonts": ".",
}


@pytest.mark.parametrize(("name", "target"), LINKS.items())
def test_a_link_out_is_one_finding_that_quotes_nothing(pack, outside, name, target):
    path = link(pack / name, outside / target)
    for checked in (pack, path, pack.parent / "pack" / name / "a.yaml"):
        if os.path.lexists(checked):
            (finding,) = errors(checked)
            assert (finding.file, finding.rule) == (path, "unreadable-file")
            assert OUT in finding.message
            assert "hunter2" not in doomkit("check", checked).output


@pytest.mark.parametrize(("name", "target"), LINKS.items())
def test_no_command_goes_through_it(pack, outside, name, target):
    sheets = {lang: pack.parent / f"{lang}.csv" for lang in ("de", "pl")}
    for sheet in sheets.values():
        sheet.write_text("key,source,translation\nmission.breach.title,Breach,Bruch\n")
    path = link(pack / name, outside / target)
    commands = [("show", path), ("i18n", "status", pack), ("check", "--print", pack)]
    for lang, sheet in sheets.items():
        commands += [
            ("i18n", "import", pack, sheet, "--lang", lang),
            ("i18n", "update", pack, "--lang", lang),
            ("i18n", "labels", pack, "--lang", lang),
        ]
    outputs = [" ".join(doomkit(*command).output.split()) for command in commands]
    assert OUT in outputs[0]
    assert "hunter2" not in "".join(outputs)


def test_the_locale_folder_of_a_one_file_pack(tmp_path, outside):
    path = write_pack(tmp_path / "p", {}) / "pack.yaml"
    path = path.rename(path.with_name("one.yaml"))
    locale = link(path.with_suffix(".locale"), outside)
    assert [finding.file for finding in errors(path)] == [locale]
    assert OUT in " ".join(doomkit("i18n", "labels", path, "--lang", "de").output.split())


def test_a_picture_and_a_house_schema(tmp_path, outside):
    card = "kind: demon\nid: ogre\nname: Ogre\nfigures: 6\npicture: a.png\n"
    pack = write_pack(tmp_path / "pack", {"c.yaml": card}, schemas="{demon: s.json}")
    link(pack / "a.png", outside / "file")
    link(pack / "s.json", outside / "file")
    found = errors(pack)
    assert [finding.rule for finding in found] == ["missing-picture", "house-schema"]
    assert all("outside the pack" in finding.message for finding in found)


def test_the_editor_goes_through_none(pack, outside):
    link(pack / "a.yaml", outside / "file")
    link(pack / "cards", outside)
    link(pack / "locale", outside)
    session = session_on(pack)
    session.look_at_disk()
    assert documents.create(session, "demon", "ogre", "Ogre").file.path == pack / "ogre.yaml"
    documents.rename(session, session.maps()[0], "leak")
    with pytest.raises(DoomkitError, match=OUT):
        TranslationDraft(session, "de")
    session.files.save()
    assert not any("hunter2" in source.text for source in session.files.now.values() if source)


def test_a_file_that_becomes_a_link_out_while_it_is_edited(pack, outside):
    session = session_on(pack)
    session.edit(session.maps()[0], "retitle", [Put(("title",), "Mine")])
    path = link(pack / "breach.yaml", outside / "file")
    with pytest.raises(DoomkitError):
        session.files.save()
    with pytest.raises(DoomkitError, match=OUT):
        session.files.keep_ours([path])


def test_a_pack_behind_a_link_and_links_inside_it_work(pack):
    (pack / ".store").mkdir()
    link(pack / "tiles.yaml", (pack / "tiles.yaml").rename(pack / ".store" / "tiles.yaml"))
    (pack / ".catalogs").mkdir()
    link(pack / "locale", ".catalogs")
    linked = link(pack.parent / "linked", pack)
    assert errors(linked) == errors(linked / "breach.yaml") == []
    assert doomkit("i18n", "update", linked, "--lang", "de").exit_code == 0
    assert (pack / ".catalogs" / "de.po").exists()
    session = session_on(linked)
    session.edit(session.maps()[0], "retitle", [Put(("title",), "Mine")])
    assert session.files.save() == [linked / "breach.yaml"]


def test_a_one_file_pack_may_be_opened_by_a_link(tmp_path):
    (real := tmp_path / "one.yaml").write_text(f"{header()}---\n{TILES}---\n{MISSION}")
    path = link(tmp_path / "desktop" / "one.yaml", real)
    assert errors(path) == []
    session = session_on(path)
    session.edit(session.maps()[0], "retitle", [Put(("title",), "Mine")])
    session.files.save()
    assert path.is_symlink()
    assert "title: Mine" in real.read_text()


def test_a_required_pack_may_be_linked_in_and_any_link_excluded(tmp_path, outside):
    tiles = write_pack(tmp_path / "tiles", {"t.yaml": TILES})
    pack = write_pack(tmp_path / "top", {"m.yaml": MISSION}, requires="[tiles]", exclude="[notes]")
    link(pack / "tiles", tiles)
    link(pack / "notes", outside)
    assert errors(pack) == []


@pytest.mark.parametrize("name", [".github", ".schemas", "missions"])
def test_a_new_pack_is_not_written_through_a_link(tmp_path, name):
    (tmp_path / "pack").mkdir()
    (tmp_path / "out").mkdir()
    (tmp_path / "pack" / name).symlink_to(tmp_path / "out")
    result = doomkit("new", tmp_path / "pack", "--ci")
    assert result.exit_code == 2 and "leads out of the pack" in result.stderr
    assert sorted(path.name for path in tmp_path.glob("*/*")) == [name]
