"""The fonts that ship with doomkit are the ones that the templates ask for."""

import re

from pypdf import PdfReader

from tests.support import CASES, CONTENT, ROOT, doomkit, write_pack

PRINTING = ROOT / "authoring" / "printing"
WEIGHTS = {
    "400": "Regular",
    "500": "Medium",
    "600": "SemiBold",
    "700": "Bold",
    "800": "ExtraBold",
    "900": "Black",
}
SHIPPED = {path.stem for path in (PRINTING / "fonts").glob("*.ttf")}


def fonts_in(path, output):
    assert doomkit("print", path, "--output", output).exit_code == 0
    fonts = (
        font for page in PdfReader(output).pages for font in page["/Resources"]["/Font"].values()
    )
    return {font["/BaseFont"].partition("+")[2] for font in fonts}


def test_print_uses_every_font_that_we_ship_and_no_other(tmp_path):
    mission = "kind: mission\nid: m\ntitle: M\nbriefing: A [rage]\ntiles: [{tile: bay, at: [0, 0]}]"
    files = {"m.yaml": mission, "t.yaml": (CASES / "doom-2016/tiles.yaml").read_text()}
    sheet = write_pack(tmp_path / "pack", files, icons="[rage]")
    booklet = CONTENT / "overtime"
    assert fonts_in(sheet, tmp_path / "a.pdf") | fonts_in(booklet, tmp_path / "b.pdf") == SHIPPED


def test_every_weight_in_the_templates_has_its_file():
    templates = "".join(path.read_text("utf-8") for path in PRINTING.glob("templates/*.typ"))
    used = set(re.findall(r"weight: (\d+)", templates))
    assert {f"FiraSansCondensed-{WEIGHTS[weight]}" for weight in used} <= SHIPPED
    assert "SIL OPEN FONT LICENSE" in (PRINTING / "fonts/OFL.txt").read_text("utf-8")
