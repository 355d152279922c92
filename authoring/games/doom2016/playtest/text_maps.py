"""The heat maps of a playtest, for the terminal. Digits tell the heat, so color is not needed."""

from collections import Counter
from dataclasses import replace

from authoring.analysis.tables import paragraph
from authoring.findings import StyledLine
from authoring.games.doom.views.picture import whole_picture
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.grid import Space
from authoring.render import compact, terminal
from authoring.render.legend import legend
from authoring.render.picture import Highlight, MapPicture, Overlay, Tone

_LEVELS = 9
_TONES = (Tone.INFO, Tone.CAUTION, Tone.BAD)


def heat_maps(results: PlaytestResults, width: int) -> list[StyledLine]:
    """One of frags and one of steps, each for all the numbers of marines together."""
    squads, total, text_width = list(results.tallies), results.total, min(width, 80)
    picture = whole_picture(results.index.setup, results.index.absent(*squads))
    marks = (mark for mark in picture.marks if mark.path[:1] not in (("figures",), ("starts",)))
    picture = replace(picture, marks=tuple(marks))
    lines: list[StyledLine] = []
    for title, counts, noun in (
        ("Where marines are fragged", total.fragged_at, "frag"),
        ("Where marines walk", total.walked, "step"),
    ):
        lines += [[], [(title, "bold"), (f": {with_marines(squads)}", "dim")]]
        if not counts:
            lines += paragraph(f"No game had a {noun}.", text_width)
            continue
        most = max(counts.values())
        scale = f"Digits count the {noun}s on a space, in all games."
        if most > _LEVELS:
            scale = f"From 1 (few {noun}s) to 9 (the most: {most:,} on one space, in all games)."
        lines += [*paragraph(scale, text_width, "dim"), *_drawn(picture, _overlay(counts), width)]
    if total.fragged_at or total.walked:
        lines += [[], *legend(picture, Overlay(), text_width)]
    return lines


def _overlay(counts: Counter[Space]) -> Overlay:
    most, spaces = max(counts.values()), {}
    for space, count in counts.items():
        level = count if most <= _LEVELS else -(-_LEVELS * count // most)
        spaces[space] = Highlight(_TONES[(level - 1) * len(_TONES) // _LEVELS], str(level))
    return Overlay(spaces)


def _drawn(picture: MapPicture, heat: Overlay, width: int) -> list[StyledLine]:
    """A map that is too wide is drawn small, if that keeps it in one piece."""
    box = picture.bounds
    margin = max(len(str(box.top)), len(str(box.bottom))) + 2
    room = width - margin
    if box.size[0] * compact.CELL_WIDTH <= room < box.size[0] * terminal.CELL_WIDTH:
        return _drawn_small(picture, heat, margin - 2)
    return terminal.draw_whole(terminal.Canvas(picture, heat), width)


def _drawn_small(picture: MapPicture, heat: Overlay, margin: int) -> list[StyledLine]:
    canvas, box = compact.CompactCanvas(picture), picture.bounds
    columns = range(box.left, box.right + 1)
    ruler = "".join(f"{x:<{3 * compact.CELL_WIDTH}}" for x in columns[::3])
    lines: list[StyledLine] = [[(" " * (margin + 2) + ruler.rstrip(), "dim")]]
    for y in range(box.top, box.bottom + 1):
        line: StyledLine = [(f"{y:>{margin}} ", "dim"), canvas.east_edge((box.left - 1, y))]
        for x in columns:
            text, style = canvas.space((x, y))
            if highlight := heat.spaces.get((x, y)):
                wall = " underline" * ("underline" in style)
                text, style = highlight.text, terminal.TONES[highlight.tone] + wall
            line += (text, style), canvas.east_edge((x, y))
        lines.append(terminal.merged(line))
    return lines
