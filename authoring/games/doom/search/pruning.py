"""Takes out of a slice the changes to the map that bring the marines nothing.

These are a door that anyone can open again, a spare teleporter, and an annex: a room that comes
later, joins one block only, and has nothing in it that matters. The triggers that are in the slice
only for those go with them, and so does all that they read.
"""

from collections.abc import Iterator

from authoring.board.masks import Mask, first, union
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.search.blocks import Blocks
from authoring.games.doom.search.dependencies import Dependencies, Slice


def pruned(part: Slice, dependencies: Dependencies, setup: Position, budget: Budget) -> Slice:
    while True:
        written = {id for trigger in part.running for id in dependencies.writes[trigger]}
        suspects = dependencies.ground & written & part.kept - part.read - part.watched
        if not suspects:
            return part
        minds = any(trigger.name == "any" for trigger in part.triggers)
        blocks = Blocks(setup, dependencies, part, budget, minds_every_door=minds)
        doors = {door.id for door in blocks.plain_doors if not door.key}
        idle = suspects & doors.union(blocks.spare, _annexes(suspects, part, dependencies, blocks))
        if not idle:
            return part
        part = dependencies.without(part, idle)


def _annexes(
    suspects: frozenset[PieceId], part: Slice, dependencies: Dependencies, blocks: Blocks
) -> Iterator[PieceId]:
    if blocks.are_spaces or blocks.wandering or dependencies.crushing:
        return
    widest = blocks.widest
    map = widest.map
    wanted = (piece for id, piece in map.by_id.items() if id in part.kept or id.field == "starts")
    busy = widest.mask(
        p
        for p in wanted
        if p.id.field not in ("tiles", "doors") or p.id in part.read | part.watched
    )
    tiles = {id: widest.mask([map.by_id[id]]) for id in sorted(suspects) if id.field == "tiles"}
    tiles = {
        id: spaces for id, spaces in tiles.items() if map.entry(id).later and not spaces & busy
    }
    left = union(tiles.values())
    while left:
        annex = union(
            s for s in tiles.values() if s & widest.board.ignoring_terrain.flood(first(left), left)
        )
        left &= ~annex
        ids = [id for id, spaces in tiles.items() if spaces & annex]
        outside = widest.board.ignoring_terrain.step(annex) & ~annex
        block = blocks.around(first(outside)) if outside else 0
        if not (outside & ~block or _shows_a_figure(ids, annex, block, part, widest)):
            yield from ids


def _shows_a_figure(
    tiles: list[PieceId], annex: Mask, block: Mask, part: Slice, widest: Position
) -> bool:
    """Whether it gives a line to a figure that a marine could not simply walk up to."""
    narrower, opened = widest.after(widest.state.without(*tiles)), widest.state.absent
    for id in (id for id in part.pieces_read if id.field == "figures"):
        figure = widest.map.by_id[id]
        harmless = annex | block if widest.mask([figure]) & block else 0
        for at in filter(narrower.board.terrain.__contains__, figure.spaces):
            lines = (each.ground.sight.lines(at, opened) for each in (widest, narrower))
            if any(with_it & ~without & ~harmless for with_it, without in zip(*lines, strict=True)):
                return True
    return False
