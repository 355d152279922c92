"""The overlays that every game has."""

from dataclasses import replace

from authoring.analysis.overlays import ORIGIN, route_overlay, sight_overlay, sightline_overlay
from authoring.editing.kit import Lens, View
from authoring.grid import xy
from authoring.phrases import counted
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Scene


def saying(*lines: str) -> Overlay:
    """An overlay that has only words."""
    return Overlay(caption=lines)


def off_the_map(view: View[Scene]) -> Overlay | None:
    terrain = view.scene.picture.board.terrain
    stray = [at for at in (*view.pins, view.cursor) if at not in terrain]
    return saying(f"There is no space at {xy(stray[0])}.") if stray else None


def _sight(view: View[Scene]) -> Overlay:
    scene, cursor = view.scene, view.cursor
    if nothing := off_the_map(view):
        return nothing
    if view.pins and view.pins[0] != cursor:
        return sightline_overlay(view.pins[0], cursor, scene.sightline(view.pins[0], cursor))
    overlay = sight_overlay(cursor, scene.sight_from(cursor))
    advice = "Move the cursor to a target." if view.pins else "Pin it to ask why of one line."
    return replace(overlay, caption=(f"{overlay.caption[0]} {advice}",))


def _movement(view: View[Scene]) -> Overlay:
    scene, cursor = view.scene, view.cursor
    if nothing := off_the_map(view):
        return nothing
    if view.pins and view.pins[0] != cursor:
        return route_overlay(view.pins[0], cursor, scene.route(view.pins[0], cursor))
    costs = scene.costs_from(cursor)
    if not costs:
        return saying(f"No figure can stand at {xy(cursor)}.")
    spaces = {at: Highlight(Tone.INFO, str(cost)) for at, cost in costs.items()}
    caption = (
        f"From {xy(cursor)}, {counted(len(costs) - 1, 'space')} can be reached; the farthest "
        f"costs {counted(max(costs.values()), 'movement point')}. Pin it to see one way."
    )
    legend = (ORIGIN, "from here"), (Highlight(Tone.INFO, "3"), "costs 3")
    return Overlay(spaces | {cursor: ORIGIN}, legend, (caption,))


SIGHT = Lens("Sight", "What the cursor's space sees, and why not", _sight, pin="Pin here")
MOVEMENT = Lens("Movement", "What it costs to walk from the cursor", _movement, pin="Pin here")
