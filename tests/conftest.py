import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from tests import sweeps

_IN_MEMORY = Path("/dev/shm")
_ROOM_NEEDED = 2**30
_NEW_OBJECTS = 200_000


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="also the slow tests, and every case")


def pytest_configure(config):
    sweeps.is_thorough = config.getoption("thorough")
    gc.disable()
    # Or each process that a test starts would compile all of doomkit again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # On a disk, saving and deleting the tests' 20,000 files can take more than a minute.
    if _is_usable(_IN_MEMORY):
        os.environ.setdefault("TMPDIR", str(_IN_MEMORY))
        tempfile.tempdir = None


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not sweeps.is_thorough:
        pytest.skip("runs with --thorough")


def _is_usable(folder):
    if not os.access(folder, os.W_OK) or shutil.disk_usage(folder).free < _ROOM_NEEDED:
        return False
    return not os.statvfs(folder).f_flag & os.ST_NOEXEC  # some tests run a script from there


def pytest_runtest_logstart():
    """Collects garbage only between tests, and never looks again at what has outlived a test."""
    if gc.get_count()[0] > _NEW_OBJECTS:
        gc.collect()
        gc.freeze()


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    """Keeps journals of unsaved work, saved games and boxes out of the real user's folders."""
    # Not beside each `tmp_path`: commands list the folders above their output.
    (states := tmp_path_factory.getbasetemp() / "states").mkdir(exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=states))
    for module in ("editing.recovery", "workspace.playing"):
        monkeypatch.setattr(f"authoring.{module}.user_state_path", lambda *_, **__: folder)
    monkeypatch.setenv("DOOMKIT_BOXES", str(folder / "boxes"))
    return folder


@pytest.fixture(autouse=True)
def no_step_summary(monkeypatch):
    """When the tests themselves run on GitHub, their findings stay off the job's page."""
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
