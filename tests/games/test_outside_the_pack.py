"""What the games and the printer do with things that lie outside the pack."""

import shutil

from authoring.printing import typesetter
from tests.support import ROOT, doomkit, write_pack


def test_odds_names_requires_for_a_demon_that_the_pack_does_not_see(tmp_path):
    result = doomkit("odds", write_pack(tmp_path, {}), "--attacker", "xyzzy")
    assert result.exit_code == 2 and "'requires'" in result.stderr


def test_a_font_that_is_a_link_out_of_the_pack_is_not_read(tmp_path, monkeypatch):
    font = next((ROOT / "authoring/printing/fonts").glob("*.ttf"))
    card = "kind: class\nid: scout\nname: Scout"
    pack, read = write_pack(tmp_path / "pack", {"c.yaml": card, "fonts/a.txt": ""}), []
    fonts = typesetter.loaded_fonts
    monkeypatch.setattr(
        typesetter, "loaded_fonts", lambda folders: read.extend(folders) or fonts(folders)
    )
    shutil.copy(font, pack / "fonts" / "own.ttf")
    doomkit("print", pack, "-o", tmp_path / "a.pdf")
    assert set(read) == {pack / "fonts"}
    read.clear()
    (pack / "fonts" / "linked.ttf").symlink_to(font)
    doomkit("print", pack, "-o", tmp_path / "b.pdf")
    assert read == []
