"""The heat maps of a playtest, for the terminal. Digits tell the heat, so color is not needed."""

from collections import Counter
from dataclasses import replace

from rich.cells import cell_len

from authoring.analysis.tables import paragraph
from authoring.findings import StyledLine
from authoring.games.doom.views.picture import whole_picture
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.grid import Space
from authoring.render import compact, terminal
from authoring.render.legend import legend_entries
from authoring.render.picture import Highlight, MapPicture, Overlay, Tone

TEXT_WIDTH = 80
_LEVELS = 9
_TONES = (Tone.INFO, Tone.CAUTION, Tone.BAD)


def heat_maps(results: PlaytestResults, width: int) -> list[StyledLine]:
    """One of frags and one of steps, each for all the numbers of marines together."""
    squads, total, text_width = list(results.tallies), results.total, min(width, TEXT_WIDTH)
    picture = heat_picture(results)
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
        lines += paragraph(scale, text_width, "dim")
        lines += _drawn(picture, heat_overlay(counts), width)
    if total.fragged_at or total.walked:
        lines += [[], *_legend(picture, width)]
    return lines


def heat_picture(results: PlaytestResults) -> MapPicture:
    """The whole map, without the figures and starts that would hide the heat."""
    picture = whole_picture(results.index.setup, results.index.absent(*results.tallies))
    marks = (mark for mark in picture.marks if mark.path[:1] not in (("figures",), ("starts",)))
    return replace(picture, marks=tuple(marks))


def heat_overlay(counts: Counter[Space]) -> Overlay:
    most, spaces = max(counts.values()), {}
    for space, count in counts.items():
        level = count if most <= _LEVELS else -(-_LEVELS * count // most)
        spaces[space] = Highlight(_TONES[(level - 1) * len(_TONES) // _LEVELS], str(level))
    return Overlay(spaces)


def _margin(picture: MapPicture) -> int:
    """The room for the numbers of the rows."""
    return max(len(str(picture.bounds.top)), len(str(picture.bounds.bottom)))


def _is_small(picture: MapPicture, width: int) -> bool:
    """A map that is too wide is drawn small, if that keeps it in one piece."""
    across, room = picture.bounds.size[0], width - _margin(picture) - 2
    return across * compact.CELL_WIDTH <= room < across * terminal.CELL_WIDTH


def _drawn(picture: MapPicture, heat: Overlay, width: int) -> list[StyledLine]:
    if _is_small(picture, width):
        return _drawn_small(picture, heat)
    return terminal.draw_whole(terminal.Canvas(picture, heat), width)


def _legend(picture: MapPicture, width: int) -> list[StyledLine]:
    """Run together, since it is the least of the report."""
    note = ""
    if _is_small(picture, width):  # it shows one letter of the top piece on each space
        tops = dict.fromkeys(picture.visible_marks(space)[-1] for space in picture.marks_at)
        picture = replace(picture, marks=tuple(replace(m, symbol=m.initial) for m in tops))
        note = "Underlined: a wall or door to the south. Widen the window to see more."
    lines: list[StyledLine] = []
    room = 0
    for sample, style, meaning in legend_entries(picture, Overlay()):
        if (size := cell_len(f"  {sample.strip()} {meaning}")) > room:
            lines.append([])
            room = min(width, TEXT_WIDTH)
        lines[-1] += ("  ", ""), (sample.strip(), style), (f" {meaning}", "dim")
        room -= size
    return lines + paragraph(note, min(width, TEXT_WIDTH), "dim")


def _drawn_small(picture: MapPicture, heat: Overlay) -> list[StyledLine]:
    canvas, box, margin = compact.CompactCanvas(picture), picture.bounds, _margin(picture)
    columns = range(box.left, box.right + 1)
    ruler = "".join(f"{x:<{3 * compact.CELL_WIDTH}}" for x in columns[::3])
    lines: list[StyledLine] = [[(" " * (margin + 2) + ruler.rstrip(), "dim")]]
    for y in range(box.top, box.bottom + 1):
        line: StyledLine = [(f"{y:>{margin}} ", "dim"), canvas.east_edge((box.left - 1, y))]
        for x in columns:
            text, style = canvas.space((x, y))
            if highlight := heat.spaces.get((x, y)):
                is_shut = "underline" in style or ((x, y), (x, y + 1)) in picture.door_at
                # At this size, a background on every cool space would hide the walls.
                style = "cyan" if highlight.tone is Tone.INFO else terminal.TONES[highlight.tone]
                text, style = highlight.text, style + " underline" * is_shut
            line += (text, style), canvas.east_edge((x, y))
        lines.append(terminal.merged(line))
    return lines
