"""Lays a map, an overlay, a ghost and the cursor over one another, a line of text at a time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeAlias

from rich.segment import Segment

from authoring.editing.draft import Thing
from authoring.editing.hand import Ghost
from authoring.grid import Edge, Space, edges_of, spaces_round
from authoring.render import compact, terminal
from authoring.render.picture import MapPicture, Overlay, Tone
from tui.looks import Inks

Glyph: TypeAlias = tuple[str, str]
_Inked: TypeAlias = tuple[str, str, str]
"""A text, the words of its style, and its background."""
_CURSOR = "bold reverse accent"
_BAD = terminal.TONES[Tone.BAD]


class Glyphs:
    """The characters of one picture, each worked out once."""

    def __init__(self, picture: MapPicture, *, numbered: bool = False) -> None:
        self.picture = picture
        self._full = terminal.Canvas(picture, number_patches=numbered)
        self._small = compact.CompactCanvas(picture)
        self._cells: dict[Space, tuple[Glyph, ...]] = {}

    def cell(self, space: Space) -> tuple[Glyph, ...]:
        """Its top left corner, north edge, west edge and inside; then, small, inside and east."""
        if space not in self._cells:
            full, small, (north, _, _, west) = self._full, self._small, edges_of(space)
            self._cells[space] = (
                *(full.corner(space), full.edge(north), full.edge(west), full.space(space)),
                *(small.space(space), small.east_edge(space)),
            )
        return self._cells[space]

    @cached_property
    def shades(self) -> dict[Space, int | str]:
        """For each space, its room's color, or a number that no touching tile has."""
        shades: dict[Space, int | str] = {}
        for patch in self.picture.patches:
            near = {shades.get(at) for s in patch.spaces for edge in edges_of(s) for at in edge}
            free = next((n for n in range(3) if n not in near), 0)
            shades.update(dict.fromkeys(patch.spaces, patch.color or free))
        return shades


@dataclass(frozen=True)
class Plate:
    glyphs: Glyphs
    overlay: Overlay = field(default_factory=Overlay)
    cursor: Space | None = None
    selected: Thing | None = None
    ghost: Ghost | None = None

    def line(self, columns: range, row: int, inks: Inks, *, small: bool) -> list[Segment]:
        """At full size, row 2y is along the north edges of row y, and 2y + 1 is through it."""
        draw = self._small if small else self._through if row % 2 else self._above
        y = row if small else row // 2
        runs: list[_Inked] = []
        for x in columns:
            for text, words, background in draw((x, y), inks):
                if runs and runs[-1][1:] == (words, background):
                    text = runs.pop()[0] + text
                runs.append((text, words, background))
        return [Segment(text, inks.style(words, back)) for text, words, back in runs]

    def _above(self, space: Space, inks: Inks) -> Iterator[_Inked]:
        yield self._part(space, 0, spaces_round(space), inks)
        yield self._edge(space, 1, edges_of(space)[0], inks)

    def _through(self, space: Space, inks: Inks) -> Iterator[_Inked]:
        west = edges_of(space)[3]
        text, words, background = self._edge(space, 2, west, inks)
        if text == " " and self.cursor in west:
            text, words = "►" if self.cursor == space else "◄", "accent"
        yield text, words, background
        text, words, background = self._part(space, 3, (space,), inks)
        if space in self._clashes:
            text, words = "XXX", _BAD
        elif (highlight := self.overlay.spaces.get(space)) and space not in self._ghost_spaces:
            marks = self.glyphs.picture.marks_at.get(space)
            initial = marks[-1].initial if marks else text[1]
            text, words = terminal.highlighted(highlight, text, initial)
        yield text, _CURSOR if space == self.cursor else words, background

    def _small(self, space: Space, inks: Inks) -> Iterator[_Inked]:
        text, words, background = self._part(space, 4, (space,), inks)
        east = self._edge(space, 5, edges_of(space)[1], inks)
        if space in self._clashes:
            text, words = "X", _BAD
        elif (highlight := self.overlay.spaces.get(space)) and space not in self._ghost_spaces:
            text, words = compact.compactly(highlight, text)
            if len(text) > 1 and (highlight.text or east[0] == " "):
                east = text[1], words, background
            text = text[0]
        yield text, _CURSOR if space == self.cursor else words, background
        yield ("◄", "accent", east[2]) if space == self.cursor and east[0] == " " else east

    def _edge(self, space: Space, part: int, edge: Edge, inks: Inks) -> _Inked:
        text, words, background = self._part(space, part, edge, inks)
        if edge in self.overlay.edges:
            words = _BAD
        elif self.selected and edge in self.selected.edges and not self.ghost:
            words = _CURSOR
        return text, words, background

    def _part(self, space: Space, part: int, between: tuple[Space, ...], inks: Inks) -> _Inked:
        """One glyph of a cell. It has a background only if all the spaces round it have one."""
        if self.ghost and self._ghost_glyphs:
            (x, y), (dx, dy) = space, self.ghost.at
            text, words = self._ghost_glyphs.cell((x - dx, y - dy))[part]
            if self._ghost_spaces.issuperset(between):
                return text.replace(" · ", "░░░"), words.replace("dim", "green"), inks.ghost
            if text.strip():
                is_door = bool(self.ghost.picture.doors)
                return (
                    text,
                    _CURSOR if is_door else words or ("red" if self._clashes else "green"),
                    "",
                )
        text, words = self.glyphs.cell(space)[part]
        shades = self.glyphs.shades
        if not all(at in shades for at in between):
            return text, words, ""
        if self._selected_spaces.issuperset(between):
            return text, words, inks.selected
        shade = shades[max(between)]
        if isinstance(shade, int):
            return text, words, inks.floors[shade]
        return text, words, inks.rooms[shade] if all(shades[at] == shade for at in between) else ""

    @cached_property
    def _ghost_glyphs(self) -> Glyphs | None:
        return Glyphs(self.ghost.picture) if self.ghost else None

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
        return frozenset(thing.spaces if thing and not (thing.edges or thing.is_painted) else ())
