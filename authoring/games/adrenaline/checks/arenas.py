"""Whether an arena can be played in."""

from collections.abc import Iterator

from authoring.board.ways import regions
from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.adrenaline.arena import SPAWN_ROOMS
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import xy
from authoring.packs.pack import Pack
from authoring.phrases import listed


@rule("room-split", Severity.ERROR, on=Rooms)
def room_split(floor: Rooms, pack: Pack) -> Iterator[Fault]:
    """One room's squares do not all join edge to edge.

    A square sees its whole room, so the parts would see each other through walls.

    ```text
    Rbr    bad: two reds apart      Rrb    good
    YBw                             YwB
    ```
    """
    part_of = regions(floor.room_at, floor.inner_edges)
    for color, squares in floor.rooms.items():
        if apart := [at for at in squares if part_of[at] != part_of[squares[0]]]:
            yield Fault(
                ("grid",),
                f"the {color} room is split: {xy(apart[0])} does not join {xy(squares[0])}",
                "join its squares edge to edge, or give one part another color",
                tuple(apart),
            )


@rule("spawn-points", Severity.ERROR, on=Rooms)
def spawn_points(floor: Rooms, pack: Pack) -> Iterator[Fault]:
    """The red, blue or yellow room does not have exactly one spawn point, or another room has one.

    A power-up card sends a player to the spawn point of its color. In the `grid`, a capital letter
    is a spawn point.

    ```text
    Rrb    bad: no capital B      Rrb    good
    yYb                           yYB
    ```
    """
    points = floor.arena.spawn_points()
    problems, wrong = [], []
    for color in dict.fromkeys((*SPAWN_ROOMS, *floor.rooms)):
        here = [at for at in points if floor.room_at[at] == color]
        if len(here) != (color in SPAWN_ROOMS):
            has = f"the {color} room has {len(here) or 'none'}"
            problems.append(has if color in floor.rooms else f"there is no {color} room")
            wrong += here or floor.rooms.get(color, [])
    if problems:
        yield Fault(
            ("grid",),
            f"the spawn points are wrong: {listed(problems)}",
            "write exactly one R, one B and one Y as capitals, and every other letter small",
            tuple(wrong),
        )


@rule("door-misplaced", Severity.ERROR, on=Rooms)
def door_misplaced(floor: Rooms, pack: Pack) -> Iterator[Fault]:
    """A door is not between two different rooms.

    Squares of one room need no door, and a door in the outer wall leads nowhere.

    ```yaml
    grid: Rrb
    doors:
      - {at: [0, 0], side: east}    # bad: inside the red room
      - {at: [1, 0], side: east}    # good
    ```
    """
    for index, edge in floor.misplaced_doors.items():
        reason = "another door is there already"
        if outside := [at for at in edge if at not in floor.room_at]:
            reason = f"there is no square at {xy(outside[0])}"
        elif edge in floor.inner_edges:
            reason = f"{xy(edge[0])} and {xy(edge[1])} are both {floor.room_at[edge[0]]}"
        message = f"this door cannot stand here: {reason}"
        yield Fault(("doors", index), message, "put it in a wall between two rooms", edge)


@rule("unreachable-area", Severity.ERROR, on=Rooms)
def unreachable_area(floor: Rooms, pack: Pack) -> Iterator[Fault]:
    """The rooms are not all connected by doors.

    A player who spawns in one part could never walk to the other part.

    ```yaml
    grid: RB
    doors: []                              # bad
    doors: [{at: [0, 0], side: east}]      # good
    ```
    """
    if floor.misplaced_doors:
        return
    links = ((floor.room_at[one], floor.room_at[other]) for one, other in floor.door_edges)
    part_of = regions(floor.rooms, links)
    parts = list(part_of.values())
    main = max(parts, key=parts.count)
    if cut_off := [color for color in floor.rooms if part_of[color] != main]:
        yield Fault(
            ("grid",),
            f"no doors lead to the {listed(cut_off)} room{'s' * (len(cut_off) > 1)}",
            "add a door from there to one of the other rooms",
            tuple(at for color in cut_off for at in floor.rooms[color]),
        )
