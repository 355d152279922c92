"""What the commands that draw a map have in common."""

import sys
from typing import TypeVar

from authoring.cli import console
from authoring.cli.options import MapRequest
from authoring.errors import DoomkitError
from authoring.findings import StyledLine
from authoring.grid import Space, xy
from authoring.render.legend import legend, tile_list
from authoring.render.picture import Overlay
from authoring.render.terminal import Canvas, draw_whole
from authoring.scene import Answer, Scene
from authoring.workspace.opening import in_one_line, open_map, open_pack

_S = TypeVar("_S", bound=Scene)


def _require_on_map(scene: Scene, *spaces: Space | None) -> None:
    bounds = scene.picture.bounds
    for space in spaces:
        if space is not None and space not in scene.picture.board.terrain:
            if space in scene.picture.later_spaces:
                raise DoomkitError(
                    f"the tile at {xy(space)} is not on the map until a trigger places it"
                )
            raise DoomkitError(
                f"there is no space at {xy(space)}; the map lies between "
                f"{bounds.left},{bounds.top} and {bounds.right},{bounds.bottom}"
            )


def show_map(scene: Scene, overlay: Overlay | None = None, *, number_tiles: bool = False) -> None:
    picture, width = scene.picture, console.text_width()
    numbers = [str(n + 1) for n in range(len(picture.patches) * number_tiles)]
    canvas = Canvas(picture, overlay, labels=numbers)
    lines: list[StyledLine] = [[(picture.title, "bold")], [], *draw_whole(canvas, console.width())]
    lines += [[], *legend(picture, canvas.overlay, width)]
    if overlay is None:
        lines += tile_list(picture, width, numbered=number_tiles)
        lines += [[(remark, "")] for remark in scene.remarks()]
    elif overlay.caption:
        lines += [[], [(overlay.caption[0], "bold")], *([(c, "")] for c in overlay.caption[1:])]
    console.show(lines)


def open_scene(
    request: MapRequest, *spaces: Space | None, marines: int | None = None, forgiving: bool = True
) -> Scene:
    """The map that a command names, which must have these spaces."""
    pack = open_pack(request.file)
    if request.lang:
        from authoring.i18n.localize import localized

        pack = localized(pack, request.lang)
    opened = open_map(request.file, request.mission, pack, forgiving=forgiving)
    lines = ([("left out: ", "bold yellow"), (in_one_line(each), "")] for each in opened.mistakes)
    console.show(lines, sys.stderr)
    scene = opened.scene
    if marines is not None:
        from authoring.games.doom.views.scene import DoomScene

        scene = require_kind(scene, DoomScene, "marines").with_marines(marines)
    _require_on_map(scene, *spaces)
    return scene


def require_kind(scene: Scene, kind: type[_S], lacking: str) -> _S:
    """The scene, which must be of this kind. `lacking` says what other games do not have."""
    if not isinstance(scene, kind):
        raise DoomkitError(f"this game has no {lacking}")
    return scene


def show_answer(scene: Scene, answer: Answer, request: MapRequest) -> None:
    if request.as_json:
        console.write_json(answer.data)
    else:
        show_map(scene, answer.overlay)
