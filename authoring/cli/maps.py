"""What the commands that draw a map have in common."""

from authoring.cli import console
from authoring.errors import DoomkitError
from authoring.findings import StyledLine
from authoring.grid import Space, xy
from authoring.render.legend import legend, tile_key
from authoring.render.picture import Overlay
from authoring.render.terminal import Canvas, draw_whole
from authoring.scene import Scene


def require_on_map(scene: Scene, *spaces: Space | None) -> None:
    bounds = scene.picture.bounds
    for space in spaces:
        if space is not None and space not in scene.picture.board.terrain:
            raise DoomkitError(
                f"there is no space at {xy(space)}; the map lies between "
                f"{bounds.left},{bounds.top} and {bounds.right},{bounds.bottom}"
            )


def show_map(scene: Scene, overlay: Overlay | None = None) -> None:
    picture, width = scene.picture, console.width()
    canvas = Canvas(picture, overlay, number_patches=overlay is None)
    lines: list[StyledLine] = [[(picture.title, "bold")], [], *draw_whole(canvas, width), []]
    lines += legend(picture, canvas.overlay, min(width, 100))
    if overlay is None:
        lines += tile_key(picture, min(width, 100))
    elif overlay.caption:
        lines += [[], [(overlay.caption[0], "bold")], *([(c, "")] for c in overlay.caption[1:])]
    console.show(lines)
