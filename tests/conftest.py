from pathlib import Path
from tempfile import mkdtemp

import pytest


@pytest.fixture(autouse=True)
def state_folder(tmp_path_factory, monkeypatch):
    """Keeps journals of unsaved work, saved games and boxes out of the real user's folders."""
    # Not beside each `tmp_path`: commands list the folders above their output.
    (states := tmp_path_factory.getbasetemp() / "states").mkdir(exist_ok=True)
    folder = Path(mkdtemp(dir=states))
    for module in ("editing.recovery", "workspace.playing"):
        monkeypatch.setattr(f"authoring.{module}.user_state_path", lambda *_, **__: folder)
    monkeypatch.setenv("DOOMKIT_BOXES", str(folder / "boxes"))
    return folder


@pytest.fixture(autouse=True)
def no_step_summary(monkeypatch):
    """When the tests themselves run on GitHub, their findings stay off the job's page."""
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
