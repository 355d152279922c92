"""Whether the tiles fit together."""

from collections.abc import Iterator

from authoring import limits
from authoring.checks.rule import Rule, rule
from authoring.checks.rules.reading import limit
from authoring.checks.rules.references import unknown_reference
from authoring.findings import Fault, Severity
from authoring.games.doom.core.layout import Layout
from authoring.games.doom.core.position import Position
from authoring.games.doom.views import wording
from authoring.grid import xy
from authoring.model.tile import Tile
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted


def _unknown_faces(layout: Layout, pack: Pack) -> Iterator[Fault]:
    for index in layout.missing:
        placed = layout.mission.tiles[index]
        if tile := pack.get(Tile, placed.tile):
            message = f"the tile {quoted(tile.id)} has no face {placed.face}"
            yield Fault(("tiles", index, "face"), message, f"it has only {listed(tile.faces)}")


def _oversized_map(layout: Layout, pack: Pack) -> Iterator[Fault]:
    if layout.too_large_at is not None:
        yield Fault(
            ("tiles", layout.too_large_at),
            f"with this tile the map is past the limit of {limits.MAP_SPACES:,} spaces, "
            f"all within {limits.MAP_SIDE} of the first tile",
        )


unknown_face: Rule = unknown_reference.also(Layout, _unknown_faces)
oversized_map: Rule = limit.also(Layout, _oversized_map)


@rule("tile-overlap", Severity.ERROR, on=Layout)
def tile_overlap(layout: Layout, pack: Pack) -> Iterator[Fault]:
    """Two tiles cover the same space.

    The map cannot be built, so it gets no further checks. `at` is the top left of the tile
    after it has been turned.

    ```yaml
    - {tile: bay, at: [0, 0]}     # 4 wide
    - {tile: hall, at: [3, 1]}    # bad
    - {tile: hall, at: [4, 1]}    # good
    ```
    """
    for overlap in layout.assembly.overlaps:
        later, earlier = layout.tiles[overlap.later], layout.tiles[overlap.earlier]
        corner = layout.mission.tiles[overlap.earlier].at
        width, height = earlier.shape.size
        yield Fault(
            ("tiles", overlap.later),
            f"the tile {later.label} overlaps the tile {earlier.label} "
            f"on {counted(len(overlap.spaces), 'space')}, first at {xy(overlap.spaces[0])}",
            f"move one of them; {earlier.label} reaches from {xy(corner)} "
            f"to {xy((corner[0] + width - 1, corner[1] + height - 1))}",
            overlap.spaces,
        )


@rule("open-exit", Severity.WARNING, on=Position)
def open_exit(setup: Position, pack: Pack) -> Iterator[Fault]:
    """A tile's exit faces no other tile.

    On the table, it looks like a passage that leads off the map. Join another tile to it, or close
    it with a dead-end tile or a door. In DOOM 2004 such a door is the way out.

    ```yaml
    - {tile: hall, at: [4, 1]}    # bad on its own
    - {tile: cap, at: [8, 1]}     # good: now its east exit is closed
    ```
    """
    layout, placement = setup.map.layout, setup.map.placement
    doors = (*placement.doors, *placement.misplaced_doors)
    closed = {edge for door in doors for edge in door.edges}
    for laid, way in layout.loose_exits:
        if layout.faces_nothing(way) and closed.isdisjoint(way.edges):
            yield Fault(
                laid.id,
                f"the {way.side} exit of {laid.label} at {xy(way.spaces[0])} leads nowhere",
                f"join a tile or a dead end to it, with an exit at {xy(way.beyond[0])}",
                way.spaces,
                doubt=wording.doubt(setup, "exits", at=way.spaces),
            )


@rule("blocked-exit", Severity.WARNING, on=Position)
def blocked_exit(setup: Position, pack: Pack) -> Iterator[Fault]:
    """A tile's exit faces another tile, but does not line up with an exit of that tile.

    The tiles will not fit together, and the passage is closed or narrower than it looks. Usually a
    tile is one space too far to one side, or is turned the wrong way.

    ```yaml
    - {tile: bay, at: [8, 1], rotate: 180}    # bad: one row too low
    - {tile: bay, at: [8, 0], rotate: 180}    # good
    ```
    """
    layout = setup.map.layout
    for laid, way in layout.loose_exits:
        if neighbour := next(filter(None, map(layout.tile_at, way.beyond)), None):
            joined = len(layout.assembly.joints.intersection(way.edges))
            how = f"only partly meets an exit of {neighbour.label}"
            yield Fault(
                laid.id,
                f"the {way.side} exit of {laid.label} at {xy(way.spaces[0])} "
                f"{how if joined else f'runs into a wall of {neighbour.label}'}",
                "shift or turn one of the tiles, so that exit meets exit along its whole length",
                way.spaces,
                doubt=wording.doubt(setup, "exits", at=(*way.spaces, *way.beyond)),
            )


@rule("untraced-terrain", Severity.NOTE, on=Position)
def untraced_terrain(setup: Position, pack: Pack) -> Iterator[Fault]:
    """The mission uses tile faces whose printed terrain doomkit does not know.

    These faces are checked as empty floor, so doomkit misses any terrain that is printed on the
    real tile. If you own the tiles, press shift+b in `doomkit edit` to open My box, and copy
    (trace) the terrain there. This command lists what is still unknown:

    ```console
    doomkit box my-pack
    ```
    """
    labels = sorted(
        {laid.label for laid in setup.map.layout.tiles.values() if laid.doubts("terrain")}
    )
    if labels:
        yield Fault(
            ("tiles",),
            f"the terrain of {listed(labels, most=30)} is unverified, so some may be missing",
            "if you own these tiles, press shift+b in 'doomkit edit' to trace them",
        )
