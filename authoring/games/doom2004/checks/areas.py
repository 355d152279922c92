"""Whether the scenario can begin, and its areas be revealed."""

from collections.abc import Iterator

from authoring.checks.rule import Rule, rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.pieces import bad_space
from authoring.games.doom2004.core.position import Position2004
from authoring.games.doom2004.views.scene import area_label
from authoring.grid import xy
from authoring.packs.pack import Pack


@rule("no-start", Severity.WARNING, on=Position2004)
def no_start(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """The scenario does not say where the marines start.

    Without `starts`, doomkit cannot check what the marines can reach.

    ```yaml
    starts: [[0, 0], [0, 1], [1, 0]]    # good: one for each marine
    ```
    """
    if not setup.map.mission.starts:
        message = "the marines have nowhere to start, so their reach is not checked"
        yield Fault(("id",), message, "list three spaces under 'starts'")


@rule("no-hidden-spawn", Severity.NOTE, on=Position2004)
def no_hidden_spawn(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """From their starting spaces, the marines see every free space of the first area.

    Invaders spawn only out of sight, so none can spawn until a marine moves or opens a door. A
    corner or an obstacle gives the invader something to do in the first round.

    ```yaml
    tokens:
      - {token: obstacle-2, at: [2, 2]}    # good: it hides the spaces behind it
    ```
    """
    starts = setup.starts
    if starts and not setup.map.placement.misplaced:
        first_area = {space for start in starts for space in setup.map.area_at[start].spaces}
        if not setup.hidden_from(starts, first_area):
            yield Fault(
                ("starts",),
                "the marines see all of the first area from their starts, so nothing can spawn",
                "if that is not meant, add a corner or an obstacle, or move the starts",
                tuple(starts),
            )


@rule("area-repeated", Severity.WARNING, on=Position2004)
def area_repeated(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    """Two entries of `areas` are the same area, since no door or wall separates them.

    Both would be revealed at once, and their figures are counted together.

    ```yaml
    areas:
      - {at: [0, 0], name: Barracks}
      - {at: [2, 2], name: Armory}    # bad: the same room
      - {at: [9, 2], name: Armory}    # good: behind a door
    ```
    """
    for index, area in enumerate(setup.map.mission.areas):
        found = setup.map.area_at.get(area.at)
        if found and found.number != index + 1 and not setup.map.placement.misplaced_doors:
            yield Fault(
                ("areas", index),
                f"{xy(area.at)} lies in {area_label(found)}: no door separates the two",
                "put a door between them, or make them one entry",
                (area.at,),
            )


def _areas_off_the_map(setup: Position2004, pack: Pack) -> Iterator[Fault]:
    for index, area in enumerate(setup.map.mission.areas):
        if area.at not in setup.map.board.terrain:
            message = f"this area's space {xy(area.at)} is off the map"
            yield Fault(("areas", index), message, "name any one space inside it", (area.at,))


areas_off_the_map: Rule = bad_space.also(Position2004, _areas_off_the_map)
