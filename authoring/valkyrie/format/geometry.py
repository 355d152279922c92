"""Between our spaces and the app's places. There y grows north, and tiles turn the other way."""

import math
from typing import NamedTuple

from authoring.grid import Box, Size, Space, turned_space
from authoring.model.tile import Run

PIXELS = 105
"""For a space, in the picture of a tile."""

_FIRST_SPACES = {"01": (0, 0), "09": (-2, -1)}
_BASES = {(2, 1): "medium", (2, 2): "huge", (3, 2): "massive"}


class AppSpot(NamedTuple):
    """A place in the app. Whole numbers are the centres of spaces."""

    x: float
    y: float
    rotation: int = 0

    @property
    def space(self) -> Space:
        return math.floor(self.x + 0.5), -math.floor(self.y + 0.5)


def spot_of(space: Space, rotation: int = 0) -> AppSpot:
    return AppSpot(space[0], -space[1], rotation)


def box_anchor(tile_id: str) -> Space:
    """The space, by the face's own grid, round which the app turns a tile of the box."""
    x, y = _FIRST_SPACES.get(tile_id, (-1, -1))
    return -x, -y


def tile_spot(at: Space, rotate: int, size: Size, anchor: Space) -> AppSpot:
    """`size` is that of the face before it is turned."""
    x, y = turned_space(anchor, size, rotate)
    return spot_of((at[0] + x, at[1] + y), -rotate % 360)


def tile_pose(spot: AppSpot, size: Size, anchor: Space) -> tuple[Space, int]:
    """The `at` and the `rotate` of a tile."""
    rotate = -spot.rotation % 360
    (left, top), (x, y) = spot.space, turned_space(anchor, size, rotate)
    return (left - x, top - y), rotate


def door_spot(door: Run) -> AppSpot:
    """The app's door is always 2 wide. It lies across a narrower one, or starts a wider one."""
    (x, y), inset = min(door.edges()[0]), 0.5 * (door.length == 1)
    if door.side in ("east", "west"):
        return AppSpot(x + 1, -y - 1 + inset)
    return AppSpot(x + 1 - inset, -y - 1, 90)


def door_run(spot: AppSpot) -> Run:
    is_upright = spot.rotation % 180 == 0
    is_narrow = (spot.y if is_upright else spot.x) % 1 == 0.5
    x, y = spot._replace(y=spot.y - 0.5 * (is_narrow and is_upright)).space
    return Run(at=(x - 1, y - 1), side="east" if is_upright else "south", length=2 - is_narrow)


def base_spot(box: Box) -> tuple[AppSpot, str]:
    """Its place and `tokensize`. A base lies east and south; a turned one, south and west."""
    width, height = box.size
    if height > width and (name := _BASES.get((height, width))):
        return spot_of((box.right, box.top), 90), name
    return spot_of((box.left, box.top)), _BASES.get(box.size, "")


def base_box(spot: AppSpot, tokensize: str) -> Box | None:
    """None if the size is not one of a large base."""
    size = next((size for size, name in _BASES.items() if name == tokensize), None)
    if size is None:
        return None
    (x, y), (width, height) = spot.space, size
    if spot.rotation:
        return Box(x - height + 1, y, x, y + width - 1)
    return Box(x, y, x + width - 1, y + height - 1)
