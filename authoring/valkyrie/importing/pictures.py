"""A scenario's own pictures: its cover, its tokens, and tiles whose spaces we must work out."""

import io
import math
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from PIL import Image

from authoring import limits
from authoring.errors import DoomkitError
from authoring.grid import SIDES, Box, Side, Size, Space, beside, turned_side, turned_space
from authoring.model.tile import NO_SPACE, Face
from authoring.printing.photos import MOST_BYTES
from authoring.printing.rasters import MOST_PIXELS
from authoring.valkyrie.format.geometry import PIXELS, tile_pose
from authoring.valkyrie.format.package import Package
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.entries import Fields

_PIXELS_IN_ALL = 5 * MOST_PIXELS


@dataclass(frozen=True)
class TracedTile:
    """A tile with floor wherever its picture is not transparent."""

    face: Face
    picture: bytes
    at: Space
    rotate: int

    def exits(self, crossings: Collection[tuple[Space, Space]]) -> Iterator[Fields]:
        """By the face's own grid. Each crossing is from one of its spaces on the map to outside."""
        size, (left, top) = self.face.size, self.at
        for side in SIDES:
            along: Side = "south" if side in ("east", "west") else "east"
            found = set()
            for space in self.face.terrain():
                x, y = turned_space(space, size, self.rotate)
                laid = left + x, top + y
                if (laid, beside(laid, turned_side(side, self.rotate))) in crossings:
                    found.add(space)
            for first in sorted(found - {beside(space, along) for space in found}):
                length, space = 0, first
                while space in found:
                    length, space = length + 1, beside(space, along)
                yield {"at": first, "side": side, "length": length}


class ScenarioPictures:
    def __init__(self, package: Package) -> None:
        self._package, self._pixels = package, 0

    def plain(self, name: str) -> tuple[str, bytes] | None:
        """The ending that suits it, and its bytes. None if it is missing or no picture."""
        opened = self._opened(name)
        return opened and ("png" if opened[0].format == "PNG" else "jpg", opened[1])

    def tile(self, component: Component) -> TracedTile | None:
        if not (opened := self._opened(component.section.get("customImage"))):
            return None
        image = opened[0].convert("RGBA")
        left, top = _anchor_corner(component, image.size)
        columns, rows = _cells(left, image.width), _cells(top, image.height)

        def is_floor(column: int, row: int) -> bool:
            centre = int(left + (column + 0.5) * PIXELS), int(top + (row + 0.5) * PIXELS)
            return alpha.getpixel(centre) not in range(128)

        alpha = image.getchannel("A")
        floor = {(column, row) for column in columns for row in rows if is_floor(column, row)}
        if not floor or max((box := Box.around(floor)).size) > limits.GRID_SIDE:
            return None
        marks = [
            ("." if at in floor else NO_SPACE) + "\n" * (at[0] == box.right) for at in box.spaces()
        ]
        x, y = round(left + box.left * PIXELS), round(top + box.top * PIXELS)
        file = io.BytesIO()
        image.crop((x, y, x + box.size[0] * PIXELS, y + box.size[1] * PIXELS)).save(file, "PNG")
        pose = tile_pose(component.spot, box.size, (-box.left, -box.top))
        return TracedTile(Face(grid="".join(marks)), file.getvalue(), *pose)

    def _opened(self, name: str) -> tuple[Image.Image, bytes] | None:
        if not (name and self._package.has(name)):
            return None
        data = self._package.read(name, MOST_BYTES)
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
                self._pixels += image.width * image.height
                if image.width * image.height > MOST_PIXELS or self._pixels > _PIXELS_IN_ALL:
                    raise Image.DecompressionBombError
                image.load()
        except Image.DecompressionBombError:
            raise DoomkitError(
                f"{self._package.where(name)} is too large: it has too many pixels"
            ) from None
        except (OSError, ValueError, SyntaxError, EOFError):
            return None
        return image, data


def _anchor_corner(component: Component, size: Size) -> tuple[float, float]:
    """In the picture, the top left corner of the space that is nearest to the tile's place."""
    left, top = map(component.section.number, ("left", "top"))
    if left == top == 0:
        left, top = ((side - PIXELS) / 2 for side in size)
    spot = component.spot
    east, south = spot.space[0] - spot.x, spot.space[1] + spot.y
    for _ in range(spot.rotation // 90):
        east, south = -south, east
    return left + east * PIXELS, top + south * PIXELS


def _cells(corner: float, pixels: int) -> range:
    """Those whose centre is in the picture, counted from the anchor."""
    return range(math.ceil(-corner / PIXELS - 0.5), math.ceil((pixels - corner) / PIXELS - 0.5))
