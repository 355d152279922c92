"""The faces of tiles on paper: their floors on a map, and each by itself to cut out."""

from typing import TYPE_CHECKING

from authoring.board.tiles import Assembly, shape_of
from authoring.games.doom.core.pieces import PieceId, TilePiece
from authoring.grid import Box, Space
from authoring.model.tile import Tile
from authoring.printing.content import PrintedTile
from authoring.render.picture import MapPicture
from authoring.render.svg_floors import TileFloor
from authoring.render.svg_plan import Plan
from authoring.render.svg_tags import Tag

if TYPE_CHECKING:
    from authoring.games.doom.views.printing import DoomPrinter


def floor_of(laid: TilePiece, turn: int, printer: "DoomPrinter") -> TileFloor:
    (x, y), (width, height) = laid.shape.top_left, laid.shape.size
    kind = laid.face.floor or ("hell" if laid.face_name in printer.hell_faces else "base")
    picture = printer.picture(laid.tile, laid.face.picture)
    return TileFloor(laid.spaces, kind, picture, Box(x, y, x + width - 1, y + height - 1), turn)


def printed_face(tile: Tile, name: str, printer: "DoomPrinter", turn: int = 0) -> PrintedTile:
    face = next(face for each, face in tile.faces.items() if each == name)
    shape = shape_of(face, turn)
    laid = TilePiece(PieceId("tiles", 0), tuple(shape.terrain), tile, name, face, shape)
    exits = frozenset(edge for way in shape.exits for edge in way.edges)
    plan = Plan(
        MapPicture("", Assembly({0: shape}).board, open_ends=exits),
        tags=(Tag(laid.spaces, laid.label),),
        floors=(floor_of(laid, turn, printer),),
    )
    doubt = printer.word("unverified") * (laid.doubts("terrain") or laid.doubts("exits"))
    return PrintedTile(" · ".join(filter(None, (laid.label, tile.name, doubt))), plan)


def turn_behind(tile: Tile) -> int | None:
    """How far face B must turn to lie behind face A. None if no turn gives it that outline."""
    if len(tile.faces) < 2:
        return None
    flipped = _outline([(-x, y) for x, y in shape_of(tile.faces["A"]).terrain])
    turns = (0, 180, 90, 270)
    fitting = (t for t in turns if _outline([*shape_of(tile.faces["B"], t).terrain]) == flipped)
    return next(fitting, None)


def _outline(spaces: list[Space]) -> set[Space]:
    box = Box.around(spaces)
    return {(x - box.left, y - box.top) for x, y in spaces}
