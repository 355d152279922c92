"""The heat maps: as overlays of the editor's map, and in color beside the figures."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from authoring.games.doom2016.playtest.figures import SquadFigures
from authoring.games.doom2016.playtest.text_maps import heat_overlay
from authoring.grid import Space
from authoring.render.picture import Overlay
from tui.themes import ColorScheme, scheme_for
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView

# The backgrounds of the levels 1 to 9. Their brightness alone tells them apart.
_DARK = "#33283f #4a2a55 #6a2c60 #8f3060 #b53a55 #d65140 #ee772b #f9a62b #fbd75b"
_LIGHT = "#f7ecc8 #fbe0a0 #fcca7a #fbac5c #f58a48 #e2573a #c7342e #a01c2c #6f1029"
_FIRST_STRONG = 6
"""From this level on, text needs the color of the theme's background."""


@dataclass(frozen=True)
class HeatKind:
    noun: str
    title: str

    def counts(self, row: SquadFigures) -> Counter[Space]:
        if row.now is None:
            return Counter()
        return row.now.fragged_at if self is FRAGS else row.now.walked

    def scale(self, row: SquadFigures) -> str:
        """What the digits mean."""
        most = max(self.counts(row).values(), default=0)
        if most <= len(_DARK.split()):
            return f"Digits count the {self.noun}s." if most else f"No game had a {self.noun}."
        return f"9 is the most: {most:,} {self.noun}s on one space."

    def overlay(self, row: SquadFigures) -> Overlay:
        return heat_overlay(counts) if (counts := self.counts(row)) else Overlay()


FRAGS = HeatKind("frag", "Where marines are fragged")
STEPS = HeatKind("step", "Where marines walk")
HEAT_KINDS = FRAGS, STEPS


@cache
def _heat_style(level: int, scheme: ColorScheme, *, with_text: bool = True) -> Style:
    background = (_LIGHT if scheme.is_light else _DARK).split()[level - 1]
    is_dark_text = scheme.is_light != (level >= _FIRST_STRONG)
    color = "#1b1410" if is_dark_text else "#fff6ea"
    return Style(color=color if with_text else None, bgcolor=background)


def color_scale(scheme: ColorScheme) -> Text:
    levels = range(1, len(_DARK.split()) + 1)
    return Text.assemble(*((f" {level} ", _heat_style(level, scheme)) for level in levels))


class HeatView(MapView):
    """The map that was played. The heat lies behind its walls and pieces."""

    def __init__(self) -> None:
        super().__init__()
        self._levels: dict[Space, int] = {}
        self._is_zoom_chosen = False

    def show_heat(self, row: SquadFigures, kind: HeatKind) -> None:
        overlay, old = kind.overlay(row), self.shown.glyphs
        levels = {space: int(highlight.text) for space, highlight in overlay.spaces.items()}
        if old.picture is row.picture and levels == self._levels:
            return
        bare = {at: each for at, each in overlay.spaces.items() if at not in row.picture.marks_at}
        glyphs = old if old.picture is row.picture else GlyphCache(row.picture)
        self._levels = levels
        self.show(MapLayers(glyphs, replace(overlay, spaces=bare)))
        if old.picture.bounds != row.picture.bounds or not old.picture.patches:
            self._fit()
        self.refresh()

    def zoom(self) -> None:
        self._is_zoom_chosen = True
        super().zoom()

    def on_resize(self) -> None:
        self.call_later(self._fit)  # after the map view has had its say

    def _fit(self) -> None:
        """A heat map is read at a glance, so it is compact unless all of it shows at full size."""
        if not self._is_zoom_chosen:
            self.is_small = False
            sizes = zip(self.shown.glyphs.picture.bounds.size, self.window.size, strict=True)
            self.is_small = any(whole > room for whole, room in sizes)
        self.frame()

    def render_line(self, y: int) -> Strip:
        line, scheme = super().render_line(y), scheme_for(self.app.current_theme)
        if y == 0 or not self._levels:
            return line
        segments: list[Segment] = []
        start = 0
        for level, cells in groupby(self._level_at(x, y) for x in range(line.cell_length)):
            end = start + len(list(cells))
            for part in line.crop(start, end):
                # A piece keeps its own color, where that can be read.
                has_color = level >= _FIRST_STRONG - 2 or part.text.strip().isdigit()
                heat = _heat_style(level, scheme, with_text=has_color) if level else None
                segments += Segment.apply_style([part], post_style=heat)
            start = end
        return Strip(segments, line.cell_length)

    def _level_at(self, column: int, row: int) -> int:
        """Between spaces, the least of those that meet there."""
        (x, y), level = self.spot_at(column, row).space, self._levels.get
        if x < self.origin[0]:  # the ruler
            return 0
        is_first_column = self.spot_at(column - 1, row).space[0] != x
        if self.is_small:
            return level((x, y), 0)
        is_first_row = self.spot_at(column, row - 1).space[1] != y
        columns, rows = {x, x - is_first_column}, {y, y - is_first_row}
        return min(level((across, down), 0) for across in columns for down in rows)
