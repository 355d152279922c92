import pytest

from authoring.editing.files import ChangedOnDiskError
from authoring.editing.recovery import Journal
from authoring.errors import DoomkitError
from authoring.source.patching import Put
from tests.editing.bench import MISSION, pack_in, session_on

MINE, THEIRS = (MISSION.replace("Breach", title) for title in ("Mine", "Theirs"))


@pytest.fixture
def path(tmp_path):
    return pack_in(tmp_path / "pack") / "breach.yaml"


@pytest.fixture
def session(path):
    session = session_on(path)
    session.edit(session.maps()[0], "retitle", [Put(("title",), "Mine")])
    return session


def test_undo_survives_saving(path, session):
    session.files.save()
    session.files.undo()
    assert (path.read_text(), session.files.unsaved) == (MINE, [path])
    session.files.save()
    assert path.read_text() == MISSION


def test_a_file_changed_on_disk_is_reloaded_and_undo_does_not_skip_that(path, session):
    session.files.save()
    path.write_text(THEIRS)
    assert session.look_at_disk() == ([path], [])
    assert session.maps()[0].document.title == "Theirs"
    assert session.files.undo().label == "reload breach.yaml"


def test_new_and_deleted_files_are_noticed(path):
    session = session_on(path)
    path.rename(path.with_name("moved.yaml"))
    session.look_at_disk()
    assert [entry.file.path.name for entry in session.maps()] == ["moved.yaml"]
    assert session.files.unsaved == []


def test_a_file_changed_in_both_places_is_never_silently_overwritten(path, session):
    path.write_text(THEIRS)
    assert session.look_at_disk() == ([], [path])
    with pytest.raises(ChangedOnDiskError):
        session.files.save()
    assert path.read_text() == THEIRS
    (copy,) = session.files.keep_ours([path])
    session.files.save()
    assert (path.read_text(), copy.read_text()) == (MINE, THEIRS)


def test_taking_theirs_can_be_undone(path, session):
    path.write_text(THEIRS)
    session.files.take_theirs([path])
    assert session.files.unsaved == []
    session.files.undo()
    assert session.files.now[path].text == MINE


def test_a_read_only_file_keeps_the_work(path, session):
    path.chmod(0o444)
    with pytest.raises(DoomkitError, match="read-only"):
        session.files.save()
    path.chmod(0o644)
    assert session.files.save() == [path]
    assert path.read_text() == MINE


def test_a_header_that_breaks_on_disk_does_not_close_the_pack(path, session):
    path.with_name("pack.yaml").write_text("kind: pack\ngame: chess\n")
    session.look_at_disk()
    assert "chess" in session.header_failures[0].message
    assert session.maps()[0].document.title == "Mine"


def test_recovered_work_does_not_overwrite_what_changed_since(path, session):
    Journal(session.pack.path).record(session.files)
    path.write_text(THEIRS)
    later = session_on(path)
    (work,) = Journal(later.pack.path).lost_work(later.files)
    work.restore(later.files)
    assert later.files.now[path].text == MINE
    with pytest.raises(ChangedOnDiskError):
        later.files.save()
