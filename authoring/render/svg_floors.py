"""The floor of a map: the steel plates of the base, the cracked rock of Hell, or a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from authoring.grid import Box, Space, Terrain, edges_of
from authoring.render.picture import MapPicture
from authoring.render.svg import (
    INK,
    PAINTS,
    PAPER,
    TEXTURES,
    Frame,
    Pen,
    edges_path,
    outline,
    spaces_path,
)
from authoring.render.variety import Variety

_SHADES = {
    "base": ("#d3dae2", "#c1cbd6", "#dfe4e8"),
    "hell": ("#dcb890", "#cfa47c", "#e4c8a2"),
}
"""Several of each, so that neighboring tiles look different."""
_SEAM, _CRACK, _EMBER = "#8792a1", "#7d4f35", "#f08a2c"
_PLATE = "m15 7h70l8 8v70l-8 8h-70l-8-8v-70z"
_RIVETS = "m19 19h.1m62 0h.1m0 62h-.1m-62 0h-.1"
_FITTINGS = (
    *("",) * 6,
    "m32 35h36m0 10h-36m0 10h36m0 10h-36",
    "m30 43l13-13m14 0l13 13m0 14l-13 13m-14 0l-13-13",
    "m50 7v86",
)
_CRACKS = (
    "m0 38l19 7l13-11l17 14l-4 19l12 14m-8-33l22-7l9-17",
    "m62 0l-7 21l13 15l-9 17l-22 5l-10 19m32-24l21 12l20-3",
    "m12 82l17-9l6-19l21-4l12-21l19-7m-31 28l10 20",
    "m38 100l7-22l-13-16l8-19l-15-18m15 18l23-6l14 9",
    "m100 38l-18-8l-16 10l-19-13m19 13l3 22m-55 8l14 8l15-3",
    "m18 20l16 9l3 16m25 33l11-14l17 2",
)
_STONES = (
    "m12 14l21-6l12 11l-9 13l-20 1z",
    "m58 62l20-8l14 13l-6 20l-23-2z",
    "m10 58l17-5l10 17l-8 18l-18-7zm52-46l19-3l8 13l-16 8z",
    "m40 30l24-9l17 16l-11 20l-26-4z",
)


@dataclass(frozen=True)
class TileFloor:
    """How the spaces of one tile look."""

    spaces: tuple[Space, ...]
    kind: Literal["base", "hell"] = "base"
    picture: Path | None = None
    box: Box | None = None
    """The tile's whole grid as it lies, which its picture fills."""
    turn: int = 0


def draw_floor(
    pen: Pen, picture: MapPicture, floors: Sequence[TileFloor] = (), *, is_full_size: bool = False
) -> None:
    """Spaces with no `floors` are bare, or have the color of their room."""
    board = picture.board
    pen.fill(spaces_path(board.terrain), "#eef0f2")
    for room in picture.patches:
        if room.color:
            pen.fill(spaces_path(room.spaces), PAINTS[room.color].pale)
            _draw_plates(pen, room.spaces if is_full_size else (), 0.4)
    shade_at: dict[Space, str] = {}
    for floor in floors:
        beside = {shade_at.get(space) for edge in outline(floor.spaces) for space in edge}
        shades = _SHADES[floor.kind]
        shade = next((shade for shade in shades if shade not in beside), shades[0])
        shade_at |= dict.fromkeys(floor.spaces, shade)
        pen.fill(spaces_path(floor.spaces), shade)
        _draw_surface(pen, floor, is_full_size=is_full_size)
    pictured = {space for floor in floors if floor.picture for space in floor.spaces}
    for terrain, (ground, color, motif) in TEXTURES.items():
        spaces = {*board.spaces_of(terrain)}
        pen.fill(spaces_path(spaces - pictured), ground)
        pen.fill(spaces_path(spaces & pictured), ground, fill_opacity=0.45)
        pen.stroke(spaces_path(spaces, motif), color, 5 if terrain is Terrain.DIFFICULT else 3.5)
    # A dark picture needs light lines.
    pen.stroke(_grid(pictured), PAPER, 4.5, stroke_opacity=0.5)
    pen.stroke(_grid(board.terrain), INK, 2.2, stroke_opacity=0.5 if floors else 0.28)


def _grid(spaces: Iterable[Space]) -> str:
    return edges_path(edge for space in spaces for edge in edges_of(space))


def _draw_surface(pen: Pen, floor: TileFloor, *, is_full_size: bool) -> None:
    """On a sheet it is fainter, so that the pieces stand out."""
    strength = 1 if is_full_size else 0.6
    if floor.picture and floor.box:
        with pen.clipped(spaces_path(floor.spaces)):
            pen.picture(floor.picture, Frame.of(floor.box), turn=floor.turn, is_stretched=True)
        pen.fill("" if is_full_size else spaces_path(floor.spaces), PAPER, fill_opacity=0.22)
    elif floor.kind == "hell":
        pen.fill(_scattered(floor.spaces, _STONES), _CRACK, fill_opacity=0.17 * strength)
        cracks = _scattered(floor.spaces, _CRACKS)
        pen.stroke(cracks, _EMBER, 7, stroke_opacity=0.4 * strength, stroke_linejoin="round")
        pen.stroke(cracks, _CRACK, 2.4, stroke_opacity=strength)
    else:
        _draw_plates(pen, floor.spaces, strength)
        pen.stroke(_scattered(floor.spaces, _FITTINGS), _SEAM, 2.6, stroke_opacity=0.7 * strength)


def _draw_plates(pen: Pen, spaces: Sequence[Space], strength: float) -> None:
    edge: dict[str, str | float] = {"stroke": _SEAM, "stroke_opacity": 0.7 * strength}
    pen.fill(spaces_path(spaces, _PLATE), PAPER, fill_opacity=0.3, stroke_width=1.4, **edge)
    pen.stroke(
        spaces_path(spaces, _RIVETS), _SEAM, 4.5, stroke_linecap="round", stroke_opacity=strength
    )


def _scattered(spaces: Iterable[Space], motifs: Sequence[str]) -> str:
    chosen = ((at, Variety(str(at)).pick(motifs[-1], motifs)) for at in sorted(spaces))
    return "".join(spaces_path([at], motif) for at, motif in chosen if motif)
