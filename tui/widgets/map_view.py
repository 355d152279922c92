"""The widgets that show a map or one piece."""

from dataclasses import dataclass
from math import prod
from typing import Literal

from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from authoring.board.board import Board
from authoring.editing.placing import Held
from authoring.grid import Box, Edge, Side, Space, beside, edge_between
from authoring.render import compact, terminal
from authoring.render.picture import MapPicture
from tui.themes import scheme_for
from tui.widgets.map_layers import GlyphCache, MapLayers

_RULER = 4


@dataclass(frozen=True)
class Spot:
    """What the pointer is on: a space, or one side of it."""

    space: Space
    side: Side | None = None

    @property
    def edge(self) -> Edge | None:
        return edge_between(self.space, beside(self.space, self.side)) if self.side else None


class _LineWidget(Widget):
    """Looks up its style and size once for each repaint, which is slow to do for each line."""

    ALLOW_SELECT = False

    def render_lines(self, crop: Region) -> list[Strip]:
        self._look = scheme_for(self.app.current_theme), self.rich_style, self.size
        return super().render_lines(crop)


class MapView(_LineWidget, can_focus=True):
    """Shows a part of the map with rulers, scrolls it, and reports what the mouse does."""

    @dataclass
    class Pointed(Message):
        how: Literal["hover", "press", "drag", "release", "double", "right"]
        spot: Spot
        adds: bool = False
        """True with shift, or with ctrl, since many terminals keep shift for themselves."""

    class Resized(Message):
        """The view has another size, and may have changed its zoom."""

    def __init__(self) -> None:
        super().__init__()
        self.shown = MapLayers(GlyphCache(MapPicture("", Board.of({}))))
        self.is_small = False
        self.origin: Space = (-1, -1)
        """The space at the top left."""
        self._is_untouched = True
        """Until the user moves, each resize centers the map, and zooms out if under half shows."""
        self.holds_zoom = False
        """For a screen that makes room for the compact map: that room must not zoom it in again."""
        self._last_spot: Spot | None = None
        self._wants_framing = False
        self._button = 0

    @property
    def pitch(self) -> tuple[int, int]:
        return (compact.CELL_WIDTH, 1) if self.is_small else (terminal.CELL_WIDTH, 2)

    @property
    def window(self) -> Box:
        """The spaces that are wholly in view."""
        (across, down), (left, top) = self.pitch, self.origin
        width = max((self.size.width - _RULER - 1) // across, 1)
        height = max((self.size.height - down) // down, 1)
        return Box(left, top, left + width - 1, top + height - 1)

    def show(self, layers: MapLayers, *, follow: bool = True) -> None:
        """Repaints only the lines that change."""
        self._is_untouched &= self.shown.cursor in (None, layers.cursor) and not layers.ghost
        before, self.shown = self.shown, layers
        if follow:
            self._follow()
        (width, height), down, top = self.size, self.pitch[1], self.origin[1]
        lines = {1 + line * down // 2 - top * down for line in layers.changed_lines(before)}
        if before.glyphs is not layers.glyphs:
            lines = set(range(height))
        elif before.cursor != layers.cursor:
            lines.add(0)  # the ruler
        if regions := [Region(0, y, width, 1) for y in lines if 0 <= y < height]:
            self.refresh(*regions)

    def frame(self) -> None:
        """Puts the map in the middle."""
        bounds, (width, height) = self.shown.glyphs.picture.bounds, self.window.size
        spare = width - bounds.size[0], height - bounds.size[1]
        self.origin = bounds.left - max(spare[0] // 2, 0), bounds.top - max(spare[1] // 2, 0)
        self._follow(margin=0)
        self.refresh()

    def frame_when_resized(self) -> None:
        self._wants_framing = True

    def zoom(self) -> None:
        self.is_small, self._is_untouched = not self.is_small, False
        self.frame()

    def pan(self, dx: int, dy: int) -> None:
        self._is_untouched = False
        self.origin = self.origin[0] + dx, self.origin[1] + dy
        self.refresh()

    def spot_at(self, column: int, row: int) -> Spot:
        across, down = self.pitch
        (x, within), (y, below) = divmod(column - _RULER, across), divmod(row - 1, down)
        space = x + self.origin[0], y + self.origin[1]
        if self.is_small:
            return Spot(space, "east" if within else None)
        return Spot(space, None if bool(within) == bool(below) else "north" if within else "west")

    def render_line(self, y: int) -> Strip:
        scheme, base, (width, _) = self._look
        (across, down), (left, top) = self.pitch, self.origin
        columns = range(left, left + max(width - _RULER, 0) // across + 1)
        cursor = self.shown.cursor or (None, None)

        def number(text: str, is_cursors: bool) -> Segment:
            return Segment(text, scheme.style("bold accent" if is_cursors else "dim", "", base))

        if y == 0:
            # A number that is too long for its column takes the next one too.
            digits = max(len(str(columns[0])), len(str(columns[-1])))
            every = 1 + digits // across
            gap = _RULER + -left % every * across + (0 if self.is_small else 2 - digits // 3)
            segments = [Segment(" " * gap, base)]
            for count, x in enumerate(x for x in columns if x % every == 0):
                if gap + count * across * every + len(str(x)) <= width:  # never half a number
                    segments.append(number(f"{x:<{across * every}}", x == cursor[0]))
        else:
            row = top * down + y - 1
            label = f"{row // down:>3}"[-3:] if self.is_small or row % 2 else ""
            segments = [number(f"{label:<{_RULER}}", bool(label) and row // down == cursor[1])]
            segments += self.shown.line(columns, row, scheme, base, small=self.is_small)
        return Strip(segments).adjust_cell_length(width, base)

    def on_resize(self) -> None:
        if self._is_untouched and not self.holds_zoom:
            self.is_small = False
            whole = self.shown.glyphs.picture.bounds.size
            self.is_small = prod(whole) > 2 * prod(map(min, self.window.size, whole))
        if self._is_untouched or self._wants_framing:
            self.frame()
        self._wants_framing = False
        self._follow(margin=0)
        self.post_message(self.Resized())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._button = event.button
        self.capture_mouse()
        self._last_spot = spot = self.spot_at(event.x, event.y)
        if event.button != 2:
            adds = event.shift or event.ctrl
            self.post_message(self.Pointed("press" if event.button == 1 else "right", spot, adds))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        last, spot = self._last_spot, self.spot_at(event.x, event.y)
        if last and self._button == 2:
            self.drag_table(last.space, spot.space)
        elif last is None or spot.space != last.space:
            self._last_spot = spot
            self.post_message(self.Pointed("drag" if self._button == 1 else "hover", spot))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._button == 1:
            self.post_message(self.Pointed("release", self.spot_at(event.x, event.y)))
        self._button = 0
        self.release_mouse()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and event.button == 1:
            spot = self.spot_at(event.x, event.y)
            self.post_message(self.Pointed("double", spot, event.shift or event.ctrl))

    def drag_table(self, held: Space, now: Space) -> None:
        """Scrolls so that the dragged space stays under the pointer."""
        self.pan(held[0] - now[0], held[1] - now[1])
        self._last_spot = Spot(held)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.pan(*((2, 0) if event.shift or event.ctrl else (0, 1)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.pan(*((-2, 0) if event.shift or event.ctrl else (0, -1)))

    def on_mouse_scroll_right(self) -> None:
        self.pan(1, 0)

    def on_mouse_scroll_left(self) -> None:
        self.pan(-1, 0)

    def _follow(self, margin: int = 1) -> None:
        """Scrolls no more than it takes to show the ghost, and above all the cursor."""
        if not self.size:
            return
        ghost, cursor = self.shown.ghost, self.shown.cursor
        if ghost:
            _, _, right, bottom = ghost.picture.bounds
            self.reveal(Box(*ghost.at, ghost.at[0] + right, ghost.at[1] + bottom))
        if cursor:
            self.reveal(Box.around([cursor]).grown(margin, margin))

    def reveal(self, box: Box) -> None:
        window = self.window
        dx = min(box.left - window.left, 0) or max(box.right - window.right, 0)
        dy = min(box.top - window.top, 0) or max(box.bottom - window.bottom, 0)
        if dx or dy:
            self.origin = self.origin[0] + dx, self.origin[1] + dy
            self.refresh()


class PiecePreview(_LineWidget):
    """One piece, in the middle of a box, at the largest size that fits."""

    _shown: MapLayers | None = None

    def show(self, piece: Held | None) -> None:
        self._shown = MapLayers(GlyphCache(piece.picture)) if piece else None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        scheme, base, (width, height) = self._look
        if self._shown is None:
            return Strip.blank(width, base)
        picture = self._shown.glyphs.picture
        sides = [space for edge in picture.door_at for space in edge]
        box = Box.around((*picture.board.terrain, *picture.marks_at, *sides))
        small = box.size[0] * 4 + 1 > width or box.size[1] * 2 + 1 > height
        across, down = (2, 1) if small else (4, 2)
        row = box.top * down + y - max((height - box.size[1] * down - (not small)) // 2, small)
        columns = range(box.left - small, box.right + 2)
        margin = max((width - box.size[0] * across) // 2 - small * across, 0)
        line = self._shown.line(columns, row, scheme, base, small=small)
        return Strip([Segment(" " * margin, base), *line]).adjust_cell_length(width, base)
