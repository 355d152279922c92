"""A kind of card that a game gains is printed without further code."""

import pytest
from pypdf import PdfReader

from authoring.games import GAMES
from authoring.games.doom2016.model.cards import TextCard
from tests.support import doomkit, write_pack


class SideQuest(TextCard):
    kind = "side-quest"


@pytest.mark.parametrize("game", GAMES)
def test_it_gets_a_plain_face(game, tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES[game].kinds, SideQuest.kind, SideQuest)
    card = "kind: side-quest\nid: dig\nname: Dig deep\ntext: Draw a card."
    pack = write_pack(tmp_path / "pack", {"quest.yaml": card}, game)
    assert doomkit("print", pack / "quest.yaml", "-o", tmp_path / "quest.pdf").exit_code == 0
    text = PdfReader(tmp_path / "quest.pdf").pages[0].extract_text().lower()
    assert "dig deep" in text and "draw a card." in text and "side quest" in text
