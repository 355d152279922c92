"""`doomkit print`."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.options import PATH, default_output, mission_option
from authoring.phrases import counted, listed, typed_path

if TYPE_CHECKING:
    from authoring.workspace.printing import Printed

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}


def _length(least: int, most: int, what: str) -> Callable[[object, object, str], float]:
    def read(ctx: object, param: object, given: str) -> float:
        match = re.fullmatch(r"([0-9]{1,3}(?:[.,][0-9]+)?) ?(mm|cm|in)", given.strip().lower())
        if not match:
            example = "30mm or 1in" if least else "3mm"
            raise click.BadParameter(f"{given!r} is not a length; write one such as {example}")
        millimetres = float(match[1].replace(",", ".")) * _MILLIMETRES[match[2]]
        if not least <= millimetres <= most:
            raise click.BadParameter(f"{what} must be from {least}mm to {most}mm wide")
        return millimetres

    return read


def _choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


@click.command("print")
@click.argument("path", type=PATH, default=".")
@click.option(
    "--output", "-o", type=PATH, help="A .pdf, .png or .svg file. Default: a PDF named after PATH."
)
@click.option("--lang", metavar="LANG", help="Print in this language, such as pl.")
@mission_option
@click.option(
    "--for",
    "side",
    type=_choice("invader", "marines"),
    default="invader",
    help="The marines' copy leaves out what the invader keeps secret. Default: invader.",
)
@click.option(
    "--part",
    "parts",
    type=_choice("sheets", "cards", "tiles", "tokens", "standees", "slips", "all"),
    multiple=True,
    help="Print only this, with whatever the missions need of it. May be repeated. Slips are the "
    "cards' text alone, to put in a sleeve; 'all' leaves them out.",
)
@click.option("--backs", is_flag=True, help="Add backs, for printing on both sides of the paper.")
@click.option(
    "--bleed",
    is_flag=False,
    flag_value="3mm",
    default="0mm",
    callback=_length(0, 5, "the bleed"),
    metavar="[LENGTH]",
    help="Print beyond each cut, so that no white edge is left. Without a length: 3mm.",
)
@click.option("--paper", type=_choice("a4", "letter"), default="a4", help="Default: a4.")
@click.option(
    "--space-size",
    default="1in",
    callback=_length(10, 60, "a space"),
    metavar="LENGTH",
    help="The side of a space on tiles and tokens, such as 30mm. Default: 1in.",
)
@click.option(
    "--ppi",
    type=click.IntRange(30, 600),
    default=150,
    help="Pixels an inch in a PNG. Default: 150.",
)
def command(
    path: Path,
    output: Path | None,
    lang: str | None,
    mission: str | None,
    side: str,
    parts: tuple[str, ...],
    backs: bool,
    bleed: float,
    paper: str,
    space_size: float,
    ppi: int,
) -> None:
    """Make a PDF of mission sheets, cards, tiles and tokens.

    PATH is a file or folder of missions, cards or tiles; an operation or a whole pack makes one
    booklet. It may also be the id of a bundled pack, such as doom-2016. As PNG or SVG, pages
    after the first go to NAME-page-2.png and so on.

    A draft with findings is still printed, and says so on every page.
    """
    from authoring.printing.layout import PageSetup
    from authoring.workspace.opening import bundled_at
    from authoring.workspace.print_selection import PARTS, Order
    from authoring.workspace.printing import format_of, print_to

    if backs and "slips" in parts:
        raise click.UsageError("slips are printed on one side; print them without --backs")
    details = (*parts, "marines" if side == "marines" else None, lang)
    output = output or default_output(path, mission, ".pdf", *details)
    layout = PageSetup(format_of(output), paper, space_size, ppi, backs, bleed)
    parts = (*PARTS, *parts) if "all" in parts else parts
    path = bundled_at(path) or path
    order = Order(path, mission, [p for p in parts if p != "all"], lang, side == "marines")
    with console.progress("Printing") as progress:
        printed = print_to(output, order, layout, progress)
    _report(printed, path)


def _report(printed: "Printed", path: Path) -> None:
    from authoring.output.text import headline
    from authoring.workspace.printing import page_path

    booklet, (first, *more) = printed.booklet, printed.files
    console.show(map(headline, printed.findings), sys.stderr)
    numbers = {
        "sheet": len(booklet.sheets),
        "card": sum(card.copies for card in booklet.cards),
        "slip": sum(slip.copies for slip in booklet.slips),
        "tile": sum(board.copies for board in booklet.boards),
        "token": sum(counter.copies for counter in booklet.counters),
        "standee": sum(standee.copies for standee in booklet.standees),
    }
    contents = listed(counted(n, noun) for noun, n in numbers.items() if n) or "a cover"
    others = f" and {counted(len(more), 'more page')} (up to {more[-1].name})" if more else ""
    console.say(f"Wrote {first}{others}: {contents}.", style="green")
    console.say(*printed.remarks, style="yellow")
    if (old := page_path(first, len(more) + 2)).exists():
        console.say(f"{old} is left over from an older, longer print.", style="yellow")
    if printed.findings:
        findings = counted(len(printed.findings), "finding")
        advice = f"'doomkit check {typed_path(path)} --print' says more"
        console.say(f"It is marked as a draft, since it has {findings}; {advice}.", style="yellow")
