import pytest

from tui.play.display import TableScreen


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(TableScreen, "first_pace", "instant")
