"""Makes the manual's pictures, by running the real editor and the real printer."""

import asyncio
import tempfile
from pathlib import Path

import typst
from PIL import Image

from authoring.printing.layout import PageSetup
from authoring.resources import bundled
from authoring.workspace.print_selection import Order
from authoring.workspace.printing import print_to
from authoring.workspace.starting import copy_example
from tui.app import EditorApp
from tui.launching import plan_launch
from tui.playtest.screen import PlaytestScreen

IMAGES = Path(__file__).with_name("images")
EXAMPLE = bundled("content") / "cinder-deep"
_SIGHT_FROM_THE_FURNACE = [*["right"] * 9, "down", "1"]
_A_DEMON_IN_THE_LIFT = ["right", "right", "g", *"stoker", "enter", "enter"]
_A_SLIP_IN_POLISH = ["ctrl+l", *"polish", "enter", "ctrl+f", *"after its", "enter", *" +1 ", "f2"]


async def screenshot(pack: Path, size: tuple[int, int], keys: list[str]) -> str:
    async with EditorApp(plan_launch(pack)).run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.press(*keys)
        await pilot.pause(4)  # for the checks to come in
        svg = pilot.app.export_screenshot(title="doomkit edit")
        await pilot.press("ctrl+s")
        return svg


async def playtest_screenshot(pack: Path) -> str:
    """The second of two runs, with a demon added between them."""
    async with EditorApp(plan_launch(pack)).run_test(size=(150, 44)) as pilot:
        for keys in (["R"], ["escape", *_A_DEMON_IN_THE_LIFT, "R"]):
            await pilot.pause()
            await pilot.press(*keys)
            await pilot.pause(1)
            screen = pilot.app.screen
            assert isinstance(screen, PlaytestScreen)
            while not screen.run.is_over:
                await pilot.pause(1)
        await pilot.pause(1)
        svg = pilot.app.export_screenshot(title="doomkit edit")
        await pilot.press("escape", "ctrl+z")
        return svg


def as_png(svg: str, scratch: Path) -> bytes:
    """In the monospaced font that Typst carries, at the size that fills Rich's columns."""
    svg = svg.replace("Fira Code", "DejaVu Sans Mono").replace("size: 20px", "size: 20.264px")
    (scratch / "screen.svg").write_text(svg.replace("arial", "DejaVu Sans Mono"), "utf-8")
    page = '#set page(width: 16in, height: auto, margin: 0pt, fill: none)\n#image("screen.svg")'
    (scratch / "screen.typ").write_text(page)
    png = typst.compile(scratch / "screen.typ", format="png", ppi=110, ignore_system_fonts=True)
    assert isinstance(png, bytes)
    return png


def booklet_pages(*numbers: int) -> Image.Image:
    """Some pages of the example, side by side."""
    with tempfile.TemporaryDirectory() as scratch:
        order = Order(EXAMPLE, parts=("sheets", "cards"))
        files = print_to(Path(scratch, "page.png"), order, PageSetup("png", ppi=55)).files
        pages = [Image.open(files[number - 1]).convert("RGB") for number in numbers]
    width, height = pages[0].width + 8, pages[0].height + 16
    row = Image.new("RGB", (width * len(pages) + 8, height), "#5c6470")
    for index, page in enumerate(pages):
        row.paste(page, (8 + index * width, 8))
    return row


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        pack = Path(scratch, "pack")
        copy_example(pack, "doom-2016")
        svg = asyncio.run(playtest_screenshot(pack / "missions/cold-start.yaml"))
        (IMAGES / "playtest.png").write_bytes(as_png(svg, Path(scratch)))
        for name, size, keys in (
            ("editor", (160, 46), _SIGHT_FROM_THE_FURNACE),
            ("translating", (150, 32), _A_SLIP_IN_POLISH),
        ):
            svg = asyncio.run(screenshot(pack, size, keys))
            (IMAGES / f"{name}.png").write_bytes(as_png(svg, Path(scratch)))
    for name, path in (("sheet", "missions/cold-start.yaml"), ("cards", "cards/demons.yaml")):
        print_to(IMAGES / f"{name}.png", Order(EXAMPLE / path), PageSetup("png", ppi=100))
    booklet_pages(1, 2, 5, 10).save(IMAGES / "booklet.png", optimize=True)


if __name__ == "__main__":
    main()
