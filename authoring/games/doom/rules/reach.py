"""Whether marines and demons can get where the mission needs them."""

from collections.abc import Iterator

from authoring.board.movement import regions
from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.documents import Monster
from authoring.games.doom.routes import Mover
from authoring.games.doom.setup import Setup
from authoring.grid import Box, Space, xy
from authoring.packs.pack import Pack
from authoring.phrases import counted


def _unreached(setup: Setup) -> Iterator[tuple[FieldPath, str, tuple[Space, ...]]]:
    """The path, name and spaces of each thing that marines need and cannot get to."""
    reach = setup.reach
    if reach is None:
        return
    for piece in setup.placement.pieces:
        if piece.must_be_reached and reach.spaces.isdisjoint(piece.spaces):
            yield piece.path, piece.name, piece.spaces
    for door in setup.placement.doors:
        inside = tuple(space for space in door.spaces if space in setup.board.terrain)
        stays_locked = door.key and door.key not in reach.keys and door not in setup.keyless_doors
        if door.is_way_out and (reach.spaces.isdisjoint(inside) or stays_locked):
            yield door.path, "the way out", inside


def _marine(setup: Setup) -> Mover:
    keys = setup.reach.keys if setup.reach else {}
    doors = {door for door in setup.placement.doors if not door.key or door.key in keys}
    return setup.mover(doors.union(setup.keyless_doors), setup.jumps)


def _doubt(setup: Setup, spaces: tuple[Space, ...], near: tuple[Space, ...]) -> str:
    layout = setup.layout
    anywhere = layout.doubt("exits", "terrain")
    if not anywhere or not setup.lenient.reach or setup.lenient.reach.spaces.isdisjoint(spaces):
        return ""
    return layout.doubt("exits", at=near) or layout.doubt("terrain", at=near) or anywhere


@rule("unreachable", Severity.ERROR, on=Setup)
def unreachable(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """Marines cannot get to a token, teleporter, encounter, goal or way out.

    The mission may be impossible to win. The help names what stops them: a wall, terrain, two
    barriers that touch at a corner, or a lock whose key lies behind it. An inactive
    teleporter must first be reached on foot.

    ```text
    .#..    bad: no figure squeezes between      .#..    good
    ..#.    blocking spaces that touch           ....
    ```
    """
    marine = None
    for path, name, spaces in _unreached(setup):
        assert setup.reach
        if not setup.reach.spaces.isdisjoint(spaces):
            advice = "its key cannot be won; move the key to where marines can get"
            yield Fault(path, f"marines cannot unlock {name} at {xy(spaces[0])}", advice, spaces)
            continue
        marine = marine or _marine(setup)
        stop = marine.obstruction(setup.starts, spaces[0])
        message = f"marines cannot reach {name} at {xy(spaces[0])}"
        doubt = _doubt(setup, spaces, stop.spaces)
        yield Fault(path, message, stop.reason, spaces, stop.spaces, doubt=doubt)


@rule("unreachable-area", Severity.WARNING, on=Setup)
def unreachable_area(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """Marines can reach no space of a group of tiles.

    They would be laid out for nothing. Where a token on them is reported as unreachable, the
    tiles are not reported as well.

    ```yaml
    - {tile: vault, at: [-5, -5]}    # bad: it joins nothing, and has no active teleporter
    ```
    """
    reach, layout = setup.reach, setup.layout
    if reach is None:
        return
    lost = [at for at, laid in layout.tiles.items() if reach.spaces.isdisjoint(laid.shape.terrain)]
    if not lost:
        return
    tile_at = layout.assembly.tile_at
    joints = ((tile_at[one], tile_at[other]) for one, other in layout.assembly.joints)
    group_of = regions(lost, (pair for pair in joints if pair[0] in lost and pair[1] in lost))
    told = {group_of.get(tile_at[spaces[0]]) for *_, spaces in _unreached(setup)}
    marine = _marine(setup)
    for index in lost:
        if (group := group_of[index]) in told:
            continue
        told.add(group)
        laid, others = layout.tiles[index], list(group_of.values()).count(group) - 1
        spaces = tuple(
            sorted(setup.walk.free.intersection(laid.shape.terrain) or laid.shape.terrain)
        )
        stop = marine.obstruction(setup.starts, spaces[0])
        joined = f", or the {counted(others, 'tile')} joined to it" if others else ""
        message = f"marines can reach no space of the tile {laid.label}{joined}"
        doubt = _doubt(setup, spaces, stop.spaces)
        yield Fault(("tiles", index), message, stop.reason, spaces[:1], stop.spaces, doubt=doubt)


def stuck_fault(path: FieldPath, monster: Monster, whence: str, spaces: tuple[Space, ...]) -> Fault:
    width, height = monster.size
    return Fault(
        path,
        f"the {monster.id} {whence} can never get next to a marines' start",
        f"every way there is too narrow for its {width}x{height} base; widen one, or move it",
        spaces,
        doubt=f"the size of the {monster.id}" if "size" in monster.unverified else "",
    )


@rule("large-demon-stuck", Severity.WARNING, on=Setup)
def large_demon_stuck(setup: Setup, pack: Pack) -> Iterator[Fault]:
    """With all doors open, a large demon can never get within range 1 of a start, although a
    small one could walk there.

    It is shut in for the whole mission. This covers placed figures, and those summoned at a
    portal, from their best landing.

    ```text
    ....    bad for a 2x2 base:         ....    good
    .--.    the way is one space wide   ....
    ```
    """
    for piece in setup.placed("figure"):
        if (monster := piece.monster) and monster.is_large:
            pose = piece.at, Box.around(piece.spaces).size
            if setup.is_stuck(piece.spaces, [pose]):
                yield stuck_fault(piece.path, monster, f"at {xy(piece.at)}", piece.spaces)
