import errno
import os

import pytest

from authoring.errors import DoomkitError
from authoring.source.saving import write_atomically, write_together


def test_it_makes_folders_and_leaves_nothing_else_behind(tmp_path):
    write_atomically(tmp_path / "a" / "b.yaml", b"new")
    assert [path.read_bytes() for path in (tmp_path / "a").iterdir()] == [b"new"]


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a.yaml"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(DoomkitError, match="the disk is full"):
        write_atomically(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_files_that_belong_together_are_all_written_or_none(tmp_path, monkeypatch):
    def fail_on_the_second(_):
        if not room.pop():
            raise OSError(errno.ENOSPC, "No space left on device")

    room = [False, True]
    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail_on_the_second)
    with pytest.raises(DoomkitError, match="b: the disk is full"):
        write_together({tmp_path / "a": b"new", tmp_path / "b": b"new"})
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(DoomkitError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX")
def test_a_link_and_the_permissions_survive(tmp_path):
    real, link = tmp_path / "real.yaml", tmp_path / "link.yaml"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o640)
