"""The overlays that every game has."""

from dataclasses import replace

from authoring.analysis.overlays import ORIGIN, route_overlay, sight_overlay, sightline_overlay
from authoring.editing.tools import OverlayQuery, OverlayTool
from authoring.grid import xy
from authoring.phrases import counted
from authoring.render.picture import Highlight, Overlay, Tone


def saying(*lines: str) -> Overlay:
    """An overlay that has only words."""
    return Overlay(caption=lines)


def off_the_map(query: OverlayQuery) -> Overlay | None:
    picture = query.scene.picture
    stray = [at for at in (*query.pins, query.cursor) if at not in picture.board.terrain]
    if stray and stray[0] in picture.later_spaces:
        return saying(f"The tile at {xy(stray[0])} is not on the map until a trigger places it.")
    return saying(f"There is no space at {xy(stray[0])}.") if stray else None


def _sight(query: OverlayQuery) -> Overlay:
    scene, cursor = query.scene, query.cursor
    if nothing := off_the_map(query):
        return nothing
    if query.pins and query.pins[0] != cursor:
        return sightline_overlay(query.pins[0], cursor, scene.sightline(query.pins[0], cursor))
    overlay = sight_overlay(cursor, scene.sight_from(cursor))
    advice = "Move the cursor to a target." if query.pins else "Pin it to ask why of one line."
    return replace(overlay, caption=(f"{overlay.caption[0]} {advice}",))


def _movement(query: OverlayQuery) -> Overlay:
    scene, cursor = query.scene, query.cursor
    if nothing := off_the_map(query):
        return nothing
    if query.pins and query.pins[0] != cursor:
        return route_overlay(query.pins[0], cursor, scene.route(query.pins[0], cursor))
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


SIGHT = OverlayTool("Sight", "What the cursor's space sees, and why not", _sight, pin="Pin here")
MOVEMENT = OverlayTool(
    "Movement", "What it costs to walk from the cursor", _movement, pin="Pin here"
)
