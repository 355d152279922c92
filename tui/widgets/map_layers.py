"""Lays a map, an overlay, a ghost and the cursor over one another, a line of text at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby, product
from operator import itemgetter
from typing import TypeAlias

from rich.segment import Segment
from rich.style import Style

from authoring.editing.draft import Thing
from authoring.editing.placing import Ghost
from authoring.grid import Edge, Space, edges_of, spaces_round
from authoring.render import compact, terminal
from authoring.render.picture import MapPicture, Overlay, Tone
from tui.themes import ColorScheme

Glyph: TypeAlias = tuple[str, str]
_Run: TypeAlias = tuple[str, str, str]
"""A text, the words of its style, and its background."""
_FLOORS = "floor 0", "floor 1", "floor 2"
_CURSOR = "bold reverse accent"
_BAD = terminal.TONES[Tone.BAD]


class GlyphCache:
    """The characters that draw one picture. Each is worked out once."""

    def __init__(self, picture: MapPicture, *, label_tiles: bool = False) -> None:
        self.picture = picture
        labels = [patch.label for patch in picture.patches if label_tiles]
        full, small = terminal.Canvas(picture, labels=labels), compact.CompactCanvas(picture)
        self._glyphs: dict[tuple[Space, int], Glyph] = {}
        self.runs: dict[tuple[int, bool], dict[object, tuple[_Run, ...]]] = {}
        """By line, then by column and highlight: spaces away from cursor, selection and ghost."""
        self._parts: tuple[Callable[[Space], Glyph], ...] = (
            full.corner,
            lambda space: full.edge(edges_of(space)[0]),
            lambda space: full.edge(edges_of(space)[3]),
            *(full.space, small.space, small.east_edge),
        )

    def glyph(self, space: Space, part: int) -> Glyph:
        """Its top left corner, north edge, west edge or inside; then, small, inside or east."""
        if (space, part) not in self._glyphs:
            self._glyphs[space, part] = self._parts[part](space)
        return self._glyphs[space, part]

    @cached_property
    def shades(self) -> dict[Space, str]:
        """For each space, its room's color, or a shade of floor that no touching tile has."""
        shades: dict[Space, str] = {}
        for patch in self.picture.patches:
            if patch.is_later:
                shades.update(dict.fromkeys(patch.spaces, "later"))
                continue
            near = {shades.get(at) for s in patch.spaces for edge in edges_of(s) for at in edge}
            free = next((shade for shade in _FLOORS if shade not in near), _FLOORS[0])
            shades.update(dict.fromkeys(patch.spaces, patch.color or free))
        return shades


@dataclass(frozen=True)
class MapLayers:
    """All that the map view shows. The ghost is the held piece, where it would be put down."""

    glyphs: GlyphCache
    overlay: Overlay = field(default_factory=Overlay)
    cursor: Space | None = None
    selected: Thing | None = None
    ghost: Ghost | None = None

    def line(
        self, columns: range, row: int, scheme: ColorScheme, base: Style, *, small: bool
    ) -> list[Segment]:
        """At full size, row 2y is along the north edges of row y, and 2y + 1 is through it."""
        draw = self._small if small else self._through if row % 2 else self._above
        y = row if small else row // 2
        known = self.glyphs.runs.setdefault((row, small), {})
        outlined, cursor = self._outlined, self.cursor
        runs: list[_Run] = []
        for x in columns:
            if (x, y) in outlined or cursor in ((x, y), (x - 1, y)):
                runs += draw((x, y))
            else:
                key = x, self.overlay.spaces.get((x, y))
                runs += known.get(key) or known.setdefault(key, tuple(draw((x, y))))
        return [
            Segment("".join([text for text, _, _ in alike]), scheme.style(words, back, base))
            for (words, back), alike in groupby(runs, itemgetter(1, 2))
        ]

    def changed_lines(self, old: "MapLayers") -> set[int]:
        """The full-size lines that may differ from those of `old`, if it has the same glyphs."""
        now, then = self.overlay, old.overlay
        insides = {space for space, _ in now.spaces.items() ^ then.spaces.items()}
        insides.update(filter(None, {self.cursor} ^ {old.cursor}))
        lines = {2 * y + 1 for _, y in insides}
        edges = (now.edges, now.edge_tone) != (then.edges, then.edge_tone)
        if edges or self.selected != old.selected or self.ghost or old.ghost:
            lines.update(2 * y + half for _, y in self._outlined | old._outlined for half in (0, 1))
        return lines

    def _above(self, space: Space) -> Iterator[_Run]:
        yield self._part(space, 0, spaces_round(space))
        yield self._edge(space, 1, edges_of(space)[0])

    def _through(self, space: Space) -> Iterator[_Run]:
        west = edges_of(space)[3]
        text, words, background = self._edge(space, 2, west)
        if text == " " and self.cursor in west:
            text, words = "►" if self.cursor == space else "◄", "accent"
        yield text, words, background
        text, words, background = self._part(space, 3, (space,))
        if space in self._clashes:
            text, words = "XXX", _BAD
        elif (highlight := self.overlay.spaces.get(space)) and space not in self._ghost_spaces:
            marks = self.glyphs.picture.visible_marks(space)
            initial = marks[-1].initial if marks else text[1]
            text, words = terminal.highlighted(highlight, text, initial)
        yield text, _CURSOR if space == self.cursor else words, background

    def _small(self, space: Space) -> Iterator[_Run]:
        text, words, background = self._part(space, 4, (space,))
        east = self._edge(space, 5, edges_of(space)[1])
        if space in self._clashes:
            text, words = "X", _BAD
        elif (highlight := self.overlay.spaces.get(space)) and space not in self._ghost_spaces:
            text, words = compact.compactly(highlight, text)
            if len(text) > 1 and (highlight.text or east[0] == " "):
                east = text[1], words, background
            text = text[0]
        yield text, _CURSOR if space == self.cursor else words, background
        yield ("◄", "accent", east[2]) if space == self.cursor and east[0] == " " else east

    def _edge(self, space: Space, part: int, edge: Edge) -> _Run:
        text, words, background = self._part(space, part, edge)
        is_selected = self.selected and edge in self.selected.edges and not self.ghost
        if edge in self.overlay.edges and not (is_selected and self.overlay.edge_tone is Tone.GOOD):
            words = terminal.TONES[self.overlay.edge_tone]
        elif is_selected:
            words = _CURSOR
        return text, words, background

    def _part(self, space: Space, part: int, between: tuple[Space, ...]) -> _Run:
        """One glyph of a cell. It has a background only if all the spaces round it have one."""
        if self.ghost and self._ghost_glyphs:
            (x, y), (dx, dy) = space, self.ghost.at
            text, words = self._ghost_glyphs.glyph((x - dx, y - dy), part)
            if self._ghost_spaces.issuperset(between):
                return text.replace(" · ", "░░░"), words.replace("dim", "green"), "ghost"
            if text.strip():
                words = words or ("red" if self._clashes else "green")
                is_door = self.ghost.picture.doors and not self.ghost.picture.patches
                return text, _CURSOR if is_door else words, ""
        text, words = self.glyphs.glyph(space, part)
        shades = self.glyphs.shades
        if not all(at in shades for at in between):
            return text, words, ""
        if self._selected_spaces.issuperset(between):
            return text, words, "selected"
        shade = shades[max(between)]
        is_shaded = shade in _FLOORS or all(shades[at] == shade for at in between)
        return text, words, shade if is_shaded else ""

    @cached_property
    def _outlined(self) -> set[Space]:
        """Where the selection, the ghost or the overlay's edges may show."""
        edges = chain(self.overlay.edges, self.selected.edges if self.selected else ())
        found = {*self._selected_spaces, *self._clashes, *chain(*edges)}
        if self.ghost:
            (dx, dy), doors = self.ghost.at, self.ghost.picture.door_at
            for x, y in (*self._ghost_spaces, *((x + dx, y + dy) for x, y in chain(*doors))):
                found.update(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
        return found

    @cached_property
    def _ghost_glyphs(self) -> GlyphCache | None:
        return GlyphCache(self.ghost.picture) if self.ghost else None

    @cached_property
    def _ghost_spaces(self) -> frozenset[Space]:
        if self.ghost is None:
            return frozenset()
        picture, (dx, dy) = self.ghost.picture, self.ghost.at
        return frozenset((x + dx, y + dy) for x, y in (*picture.board.terrain, *picture.marks_at))

    @cached_property
    def _clashes(self) -> frozenset[Space]:
        return self.ghost.clashes if self.ghost else frozenset()

    @cached_property
    def _selected_spaces(self) -> frozenset[Space]:
        thing = self.selected
        return frozenset(thing.spaces if thing and not (thing.is_door or thing.is_painted) else ())
