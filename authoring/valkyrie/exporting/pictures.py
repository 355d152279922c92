"""Pictures of the tiles, tokens and demons that the DooM pack lacks."""

import io
from collections.abc import Callable

from PIL import Image, ImageOps

from authoring.errors import DoomkitError
from authoring.games.doom.core.pieces import TilePiece
from authoring.games.doom.views.printing import DoomPrinter
from authoring.games.doom.views.tile_faces import printed_face
from authoring.grid import Size
from authoring.phrases import quoted
from authoring.printing.content import Photo
from authoring.printing.typesetter import Typesetter
from authoring.printing.uvtt import LONGEST_SIDE
from authoring.render.svg import Drawing
from authoring.render.svg_emblems import Emblem, emblem_drawing
from authoring.render.svg_plan import draw_playing_surface
from authoring.valkyrie.exporting.listing import plain_name
from authoring.valkyrie.format.geometry import PIXELS

MARGIN = 2
"""Round a tile. With none, the app would take the picture's centre for its first space."""

_TOKEN_PIXELS, _COVER_PIXELS = 2 * PIXELS, 600


class Pictures:
    """Each is drawn once, in the first language, and named by its path in the package."""

    def __init__(self, printer: DoomPrinter) -> None:
        self.files: dict[str, bytes] = {}
        self._printer, self._typesetter = printer, printer.pack.derived(Typesetter)
        self._paths: dict[str, str] = {}

    def tile(self, laid: TilePiece) -> str:
        if max(laid.face.size) * PIXELS + 2 * MARGIN > LONGEST_SIDE:
            most = (LONGEST_SIDE - 2 * MARGIN) // PIXELS
            raise DoomkitError(
                f"the tile {quoted(laid.tile.id)} is too large for a picture in the app; split it "
                f"into tiles of at most {most} spaces a side"
            )

        def draw() -> bytes:
            plan = printed_face(laid.tile, laid.face_name, self._printer).plan
            surface = self._drawn(draw_playing_surface(plan, "none"), laid.face.size, PIXELS)
            file = io.BytesIO()
            ImageOps.expand(Image.open(io.BytesIO(surface)), MARGIN, (0,) * 4).save(file, "PNG")
            return file.getvalue()

        return self._kept(f"tile {laid.tile.id} {laid.face_name}", draw)

    def token(self, name: str, emblem: Emblem) -> str:
        return self._kept(name, lambda: self._drawn(emblem_drawing(emblem), (1, 1), _TOKEN_PIXELS))

    def cover(self, art: Photo | Drawing) -> str:
        def draw() -> bytes:
            if isinstance(art, Drawing):
                return self._drawn(art, (1, 1), _COVER_PIXELS)
            return self._typesetter.raster(Photo(art.path, _COVER_PIXELS))

        return self._kept("cover", draw)

    def _drawn(self, drawing: Drawing, size: Size, pixels: int) -> bytes:
        return self._typesetter.surface(drawing, size, pixels, self._printer.lang)

    def _kept(self, name: str, draw: Callable[[], bytes]) -> str:
        if name not in self._paths:
            data = draw()
            ending = "png" if data.startswith(b"\x89PNG") else "jpg"
            self._paths[name] = f"img/{plain_name(name)}_{len(self._paths) + 1}.{ending}"
            self.files[self._paths[name]] = data
        return self._paths[name]


class UndrawnPictures(Pictures):
    """For a scenario that is built only for its words."""

    def _kept(self, name: str, draw: Callable[[], bytes]) -> str:
        return name
