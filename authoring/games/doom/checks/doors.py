"""Whether doors stand in doorways, and can be unlocked."""

from collections import Counter
from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.kindest import with_all_laid
from authoring.games.doom.views import wording
from authoring.grid import edges_round, ends_of, spaces_round, xy
from authoring.packs.pack import Pack


@rule("door-misplaced", Severity.ERROR, on=Position)
def door_misplaced(setup: Position, pack: Pack) -> Iterator[Fault]:
    """Part of a door lies on a wall or another barrier, or off the map.

    A door is two spaces wide, unless it has another `length`. It starts on the given `side` of the
    space `at`, and continues to the south or the east. A door may also close an exit that joins no
    tile. In DOOM 2016 no figure can open such a door, and in DOOM 2004 it is the way out.

    ```yaml
    - {at: [3, 0], side: east}    # bad: half in the wall
    - {at: [3, 1], side: east}    # good
    ```
    """
    placement, setup = setup.map.placement, with_all_laid(setup)
    for door, edge in placement.misplaced_doors.items():
        reason = f"it lies on {wording.barrier(edge, setup)}"
        off_map = [space for space in edge if space not in setup.board.terrain]
        if off_map and edge not in placement.doors_at:
            reason = f"there is no space at {xy(off_map[0])}"
        could_stand = any(other.id == door.id for other in setup.lenient.map.placement.doors)
        yield Fault(
            door.id,
            f"this door cannot stand here: {reason}",
            _nearest_doorway(setup, door.spaces[0]),
            edge,
            doubt=wording.doubt(setup, "exits", "terrain", at=door.spaces) if could_stand else "",
        )


def _nearest_doorway(setup: Position, space: tuple[int, int]) -> str:
    assembly = setup.map.layout.assembly
    doorways = [
        way
        for shape in assembly.shapes.values()
        for way in shape.exits
        if way.side in ("east", "south")
        and assembly.joints.issuperset(way.edges)
        and setup.map.placement.doors_at.keys().isdisjoint(way.edges)
    ]
    if not doorways:
        return "put it between two spaces, where nothing else closes the edge"
    way = min(doorways, key=lambda way: abs(complex(*way.spaces[0]) - complex(*space)))
    x, y = way.spaces[0]
    return f"the nearest free doorway is {{at: [{x}, {y}], side: {way.side}}}"


@rule("door-bypass", Severity.WARNING, on=Position)
def door_bypass(setup: Position, pack: Pack) -> Iterator[Fault]:
    """One end of a door does not touch a wall or another barrier.

    Figures can walk around the door without opening it. If you want that, add an ignore comment, as
    in the last line below.

    ```yaml
    - {at: [1, 1], side: east}    # bad: in the middle of a room
    - {at: [3, 1], side: east}    # good: in a doorway
    - {at: [1, 1], side: east}    # doomkit: ignore[door-bypass]
    ```
    """
    placement, is_open = setup.map.placement, with_all_laid(setup).board.for_steps.is_open
    doors = {edge for door in (*placement.doors, *placement.misplaced_doors) for edge in door.edges}
    for door in placement.doors:
        corners = Counter(corner for edge in door.edges for corner in ends_of(edge))
        for end in (corner for corner, count in corners.items() if count == 1):
            others = set(edges_round(end)) - set(door.edges)
            if all(is_open(*edge) for edge in others) and doors.isdisjoint(others):
                way_round = tuple(at for at in spaces_round(end) if at not in door.spaces)
                yield Fault(
                    door.id,
                    f"figures can walk round this door, by {xy(way_round[0])}",
                    "move it into a doorway, so that both its ends touch a wall or other barrier",
                    door.spaces,
                    way_round,
                    doubt=wording.doubt(setup, "terrain", at=spaces_round(end)),
                )
                break


@rule("missing-key", Severity.ERROR, on=Position)
def missing_key(setup: Position, pack: Pack) -> Iterator[Fault]:
    """No token or encounter gives the key to a locked door.

    The door never opens, unless a trigger opens it. The things behind the door are not also
    reported as unreachable. The keys are `red-key`, `yellow-key` and `blue-key`. In DOOM 2016 they
    are a house rule.

    ```yaml
    doors:
      - {at: [3, 1], side: east, lock: red}    # bad on its own
    tokens:
      - {token: red-key, at: [2, 3]}           # good
    ```
    """
    for door in reachable(setup).keyless_doors:
        advice = f"put a {door.key} token where marines can reach it, or take the lock off"
        yield Fault(door.id, f"nothing gives the key to this {door.lock} door", advice, door.spaces)
