"""Renaming and deleting documents changes nothing else, and loses nothing."""

import os

import polib
import pytest

from authoring.editing import documents
from authoring.editing.forms import Form
from authoring.editing.session import data_of
from authoring.editing.translating import TranslationDraft
from authoring.errors import DoomkitError
from authoring.source.patching import Put
from tests.editing.bench import findings_in, session_on
from tests.support import header, write_pack

OGRE = "kind: demon\nid: ogre\nname: Ogre\nfigures: 6\nflavor: It smells.\n"
WAVE = "kind: invasion\nid: wave\nname: Wave\ngroups:\n"
USES_OGRE = WAVE + "- {tier: red, demons: {ogre: 1}}\n"
SCHEMA = "# yaml-language-server: $schema=.schemas/document.schema.json\n"
DRAFT = "# kind: demon\n# id: boss\n"
PO = 'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
SMELLS = 'msgctxt "demon.ogre.flavor"\nmsgid "It smells."\nmsgstr "Er müffelt."\n'
needs_links = pytest.mark.skipif(os.name == "nt", reason="needs links")


def ogre(session):
    return session.pack.entry("demon", "ogre")


def renamed(pack, id="troll"):
    session = session_on(pack)
    documents.rename(session, ogre(session), id)
    session.files.save()
    return session


def on_disk(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (f"{OGRE}---\n{DRAFT}", DRAFT),
        (f"{DRAFT}---\n{OGRE}", f"{DRAFT}---\n"),
        (f"{SCHEMA}# Mine\n{OGRE}# To do\n", f"{SCHEMA}# Mine\n# To do\n"),
        (f"{OGRE}...\n{DRAFT}".replace("\n", "\r\n"), DRAFT.replace("\n", "\r\n")),
        (f"{SCHEMA}{OGRE}---\n{SCHEMA}{USES_OGRE}", SCHEMA + USES_OGRE),
        (f"{SCHEMA}{OGRE}---\n{USES_OGRE}", SCHEMA + USES_OGRE),
        (f"{SCHEMA}{USES_OGRE}---\n{SCHEMA}{OGRE}", SCHEMA + USES_OGRE),
        (OGRE, None),
        (f"{SCHEMA}---\n{OGRE}\n---\n", None),
    ],
)
def test_deleting_keeps_the_comments_outside_the_document(tmp_path, text, left):
    session = session_on(write_pack(tmp_path, {"c.yaml": text.encode()}))
    documents.delete(session, ogre(session))
    session.files.save()
    assert on_disk(tmp_path).get("c.yaml") == (left and left.encode())
    assert not any(file.contents.failures for file in session.pack.files)


def entries(pack):
    return [(e.msgctxt, e.msgstr, e.obsolete) for e in polib.pofile(str(pack / "locale/de.po"))]


def retired(entry):
    return "".join(f"#~ {line}\n" for line in entry.splitlines())


MOVED = ("demon.troll.flavor", "Er müffelt.", False)
LEFTOVER = 'msgctxt "demon.troll.flavor"\nmsgid "It is big."\nmsgstr "Er ist groß."\n'


@pytest.mark.parametrize(
    ("catalog", "expected"),
    {
        "wrapped": (SMELLS.replace('"demon.', '""\n"demon."\n"'), [MOVED]),
        "capitals": (SMELLS.replace("demon.ogre", "Demon.Ogre"), [MOVED]),
        "retired": (retired(SMELLS), [(*MOVED[:2], True)]),
        "a retired key of the new id": (
            f"{SMELLS}\n{retired(LEFTOVER)}",
            [MOVED, ("demon.troll.flavor", "Er ist groß.", True)],
        ),
        "a key of the new id": (
            f"{SMELLS}\n{LEFTOVER}",
            [MOVED, ("demon.troll.flavor", "Er ist groß.", True)],
        ),
        "and with the same source": (
            f"{SMELLS}\n{LEFTOVER.replace('is big', 'smells')}",
            [MOVED, ("demon.ogre.flavor", "Er ist groß.", True)],
        ),
        "a longer id": (
            f"{SMELLS}\n{SMELLS.replace('ogre', 'ogre-king')}",
            [MOVED, ("demon.ogre-king.flavor", "Er müffelt.", False)],
        ),
    }.values(),
)
def test_translations_follow_as_entries(tmp_path, catalog, expected):
    renamed(write_pack(tmp_path, {"c.yaml": OGRE, "locale/de.po": PO + catalog}))
    assert entries(tmp_path) == expected


def test_only_the_key_of_an_entry_changes(tmp_path):
    catalog = f'{PO}# was msgctxt "demon.ogre.old"\n#, fuzzy\n{SMELLS}'.replace("\n", "\r\n")
    renamed(write_pack(tmp_path, {"c.yaml": OGRE, "locale/de.po": catalog.encode()}))
    assert on_disk(tmp_path)["de.po"].decode() == catalog.replace("ogre.flavor", "troll.flavor")


@pytest.mark.parametrize("id", ['og"re', "og\\re", "żółw"])
def test_any_id_leaves_the_catalog_whole(tmp_path, id):
    files = {"ogre.yaml": OGRE, "w.yaml": USES_OGRE, "locale/de.po": PO + SMELLS}
    session = renamed(write_pack(tmp_path, files), id)
    assert entries(tmp_path) == [(f"demon.{id}.flavor", "Er müffelt.", False)]
    assert {finding.rule for finding in findings_in(session.pack)} <= {"invasion-groups"}


@pytest.mark.parametrize(
    "saved",
    [
        (PO + SMELLS).replace("UTF-8", "ISO-8859-1").encode("latin-1"),
        (PO + f"# {'long ' * 500_000}\n" + SMELLS).encode(),
    ],
    ids=["a code page", "larger than a YAML file may be"],
)
def test_any_catalog_that_the_commands_read_follows(tmp_path, saved):
    renamed(write_pack(tmp_path, {"c.yaml": OGRE, "locale/de.po": saved}))
    assert entries(tmp_path) == [MOVED]


def test_a_catalog_that_is_not_saved_yet_follows(tmp_path):
    session = session_on(write_pack(tmp_path, {"c.yaml": OGRE}))
    desk = TranslationDraft(session, "de")
    message = next(each for each in desk.messages if each.key == "demon.ogre.flavor")
    desk.store(desk.retyped(message, {"": "Er müffelt."}, ""))
    documents.rename(session, ogre(session), "troll")
    session.files.save()
    assert MOVED in entries(tmp_path)


def test_a_broken_catalog_stops_the_renaming(tmp_path):
    session = session_on(write_pack(tmp_path, {"c.yaml": OGRE, "locale/de.po": PO + SMELLS[:-2]}))
    with pytest.raises(DoomkitError, match=r"de\.po:8: a quote"):
        documents.rename(session, ogre(session), "troll")
    assert session.files.unsaved == []


GROUPS = [
    "- tier: red\n  demons:\n    # first\n    ogre: 1  # tuned\n    imp: 2\n",
    "- {tier: red, demons: {imp: 2,  ogre : 01, pinky: 1}}  # tuned\n",
    "- tier: red\n  demons: {\n    'ogre': 1,  # tuned\n    \"imp\": 2}\n",
    "- {tier: red, demons: &same {ogre: 1, imp: 2}}\n- {tier: blue, demons: *same}\n",
]


@pytest.mark.parametrize("groups", GROUPS)
def test_only_the_id_changes_where_it_is_a_key(tmp_path, groups):
    renamed(write_pack(tmp_path, {"c.yaml": OGRE, "w.yaml": WAVE + groups}))
    assert (tmp_path / "w.yaml").read_text() == WAVE + groups.replace("ogre", "troll")


def test_only_the_id_changes_where_it_has_an_anchor(tmp_path):
    mission = "kind: mission\nid: m\nfigures:\n- {figure: &big 'ogre'}  # a\n- {figure: *big}\n"
    renamed(write_pack(tmp_path, {"c.yaml": OGRE, "m.yaml": mission}))
    assert (tmp_path / "m.yaml").read_text() == mission.replace("ogre", "troll")


def test_two_keys_are_never_merged(tmp_path):
    wave = USES_OGRE.replace("ogre: 1", "ogre: 1, troll: 2")
    with pytest.raises(DoomkitError, match="already"):
        renamed(write_pack(tmp_path, {"c.yaml": OGRE, "w.yaml": wave}))


@pytest.mark.parametrize("groups", GROUPS[:3])
def test_a_form_changes_only_the_key_and_its_count(tmp_path, groups):
    session = session_on(write_pack(tmp_path, {"w.yaml": WAVE + groups.replace("01", "1")}))
    entry, table = session.pack.entry("invasion", "wave"), ("groups", 0, "demons")
    form = Form(session.pack.game.kinds["invasion"], data_of(entry), session.pack)
    form.rename((*table, "ogre"), "troll")
    form.rename((*table, "troll"), "hulk")
    form.type_in((*table, "hulk"), "3")
    before = entry.file.source.text
    after = session.edit(entry, "edit", [Put((), form.data)]).file.source.text
    assert after == before.replace("ogre", "hulk").replace(": 1", ": 3", 1)


@pytest.fixture
def pack(tmp_path):
    return write_pack(
        tmp_path, {"ogre.yaml": OGRE, "w.yaml": USES_OGRE, "locale/de.po": PO + SMELLS}
    )


@pytest.mark.parametrize("name", ["ogre.yaml", "w.yaml", "locale/de.po"])
def test_a_read_only_file_holds_back_the_whole_renaming(pack, name):
    (pack / name).chmod(0o444)
    before, session = on_disk(pack), session_on(pack)
    documents.rename(session, ogre(session), "troll")
    with pytest.raises(DoomkitError, match="read-only"):
        session.files.save()
    assert on_disk(pack) == before
    (pack / name).chmod(0o644)
    session.files.save()
    assert set(on_disk(pack)) == {"pack.yaml", "troll.yaml", "w.yaml", "de.po"}


def test_a_read_only_file_is_not_deleted_but_other_work_is_saved(pack):
    (pack / "ogre.yaml").chmod(0o444)
    session = session_on(pack)
    documents.delete(session, ogre(session))
    session.edit(session.pack.entry("invasion", "wave"), "edit", [Put(("name",), "Tide")])
    with pytest.raises(DoomkitError, match="read-only"):
        session.files.save()
    assert (pack / "ogre.yaml").read_text() == OGRE
    assert session.files.unsaved == [pack / "ogre.yaml"]


def test_the_old_file_stays_if_the_new_one_cannot_be_written(pack, monkeypatch):
    def full_disk(descriptor):
        monkeypatch.undo()  # only the first file fails
        raise OSError(28, "No space left on device")

    before, session = on_disk(pack), session_on(pack)
    documents.rename(session, ogre(session), "troll")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(DoomkitError, match=r"troll\.yaml: the disk is full"):
        session.files.save()
    assert on_disk(pack) == before


@needs_links
def test_a_renamed_file_keeps_its_permissions(pack):
    (pack / "ogre.yaml").chmod(0o600)
    renamed(pack)
    assert (pack / "troll.yaml").stat().st_mode & 0o777 == 0o600


@needs_links
def test_a_link_stays_a_link(pack):
    link = pack / "ogre.yaml"
    link.symlink_to(real := link.rename(pack / ".real.yaml"))
    session = renamed(pack)
    assert (link.is_symlink(), real.read_text()) == (True, OGRE.replace("ogre", "troll"))
    assert not (pack / "troll.yaml").exists()
    documents.delete(session, session.pack.entry("demon", "troll"))
    session.files.save()
    assert (link.is_symlink(), real.read_text()) == (True, "")
    session.files.undo()
    session.files.save()
    assert (link.is_symlink(), real.read_text()) == (True, OGRE.replace("ogre", "troll"))


def test_a_file_is_not_renamed_into_what_the_pack_excludes(tmp_path):
    session = renamed(write_pack(tmp_path, {"ogre.yaml": OGRE}, exclude="['draft*']"), "draft")
    assert session.pack.entry("demon", "draft").file.path.name == "ogre.yaml"


@pytest.mark.parametrize("comment", [SCHEMA, SCHEMA.replace("document", "pack")])
def test_an_appended_document_gets_its_own_schema_comment(tmp_path, comment):
    (path := tmp_path / "one.yaml").write_text(comment + header())
    session = session_on(path)
    entry = documents.create(session, "demon", "ogre", "Ogre")
    copy = documents.duplicate(session, entry, "troll", "Troll")
    assert copy.file.source.text.count(f"---\n{SCHEMA}kind: demon\n") == 2
    documents.delete(session, copy)
    documents.delete(session, ogre(session))
    assert session.files.unsaved == []
