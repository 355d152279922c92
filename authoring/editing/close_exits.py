"""Closes a map's open exits with the dead ends that are left in the box."""

from authoring.editing.draft import Draft
from authoring.editing.map_editor import MapEditor
from authoring.editing.placing import Held
from authoring.errors import DoomkitError
from authoring.phrases import counted


def close_exits(bench: MapEditor) -> str:
    """One step to undo. An exit with a door on it may be a way out, and stays."""
    files, cursor = bench.session.files, bench.cursor
    first = len(files.done)
    while dead_end := _smallest_dead_end(bench.draft):
        bench.held = dead_end
        bench.put_down()
    bench.go_to(cursor)
    closed = len(files.done) - first
    if not closed:
        raise DoomkitError("no dead end that is left in the box fits an open exit")
    files.join_last_steps(first, "close the exits")
    return f"Closed {counted(closed, 'exit')}."


def _smallest_dead_end(draft: Draft) -> Held | None:
    stamps = (s for tray in draft.trays for s in tray.stamps if s.left is None or s.left > 0)
    pieces = (Held.from_stamp(draft, stamp, (0, 0)) for stamp in stamps)
    ends = [p for p in pieces if (shape := draft.shape(p.entry)) and len(shape.exits) == 1]
    by_doors = {space for thing in draft.things for edge in thing.edges for space in edge}
    tiles = (thing for thing in draft.things if draft.is_tile(thing))
    faces = {at: draft.value(tile.path).face for tile in tiles for at in tile.spaces}
    face_at = {way.beyond: faces[way.spaces[0]] for way in draft.open_exits()}
    ways = [(end, fit) for end in ends for fit in end.fits if by_doors.isdisjoint(fit.near)]
    if not ways:
        return None
    # The faces of a box are two places, such as the base and Hell, so like goes with like.
    end, fit = min(ways, key=lambda w: (w[0].entry.face != face_at[w[1].near], len(w[0].spaces)))
    return end.holding(fit.values)
