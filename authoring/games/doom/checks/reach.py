"""Whether marines and demons can get where the mission needs them."""

from collections.abc import Iterator

from authoring.board.ways import regions
from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.core.pieces import (
    EncounterPiece,
    FigurePiece,
    GoalPiece,
    Piece,
    TeleporterPiece,
    TokenPiece,
)
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster
from authoring.games.doom.views import wording
from authoring.games.doom.views.routes import RouteFinder
from authoring.grid import Space, xy
from authoring.packs.pack import Pack
from authoring.phrases import counted


def _unreached(setup: Position) -> Iterator[tuple[Piece, tuple[Space, ...]]]:
    """Each thing that marines need and cannot get to, with its spaces."""
    reach = reachable(setup)
    if not reach.is_judged:
        return
    for piece in setup.map.placement.pieces:
        is_known_token = isinstance(piece, TokenPiece) and piece.token is not None
        is_needed = is_known_token or isinstance(
            piece, TeleporterPiece | GoalPiece | EncounterPiece
        )
        if is_needed and not reach.any_of(piece.spaces):
            yield piece, piece.spaces
    for door in setup.doors:
        inside = tuple(space for space in door.spaces if space in setup.board.terrain)
        if door.is_way_out and not (reach.any_of(inside) and reach.opens(door)):
            yield door, inside


def _marine(setup: Position) -> RouteFinder:
    return RouteFinder(setup, setup.without_figures.mover(reachable(setup).opens))


def _doubt(setup: Position, spaces: tuple[Space, ...], near: tuple[Space, ...]) -> str:
    anywhere = wording.doubt(setup, "exits", "terrain")
    if not anywhere or not reachable(setup.lenient).any_of(spaces):
        return ""
    exits, terrain = (wording.doubt(setup, aspect, at=near) for aspect in ("exits", "terrain"))
    return exits or terrain or anywhere


@rule("unreachable", Severity.ERROR, on=Position)
def unreachable(setup: Position, pack: Pack) -> Iterator[Fault]:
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
    for piece, spaces in _unreached(setup):
        path, name = piece.id, f"the {wording.noun(piece, setup)}"
        if reachable(setup).any_of(spaces):
            advice = "its key cannot be won; move the key to where marines can get"
            yield Fault(path, f"marines cannot unlock {name} at {xy(spaces[0])}", advice, spaces)
            continue
        marine = marine or _marine(setup)
        stop = marine.obstruction(setup.starts, spaces[0])
        message = f"marines cannot reach {name} at {xy(spaces[0])}"
        doubt = _doubt(setup, spaces, stop.spaces)
        yield Fault(path, message, stop.reason, spaces, stop.spaces, doubt=doubt)


@rule("unreachable-area", Severity.WARNING, on=Position)
def unreachable_area(setup: Position, pack: Pack) -> Iterator[Fault]:
    """Marines can reach no space of a group of tiles.

    They would be laid out for nothing. Where a token on them is reported as unreachable, the
    tiles are not reported as well.

    ```yaml
    - {tile: vault, at: [-5, -5]}    # bad: it joins nothing, and has no active teleporter
    ```
    """
    layout, numbering, reach = setup.map.layout, setup.numbering, reachable(setup)
    lost = [index for index, tile in layout.tiles.items() if not reach.any_of(tile.spaces)]
    if not (lost and reach.is_judged):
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
        spaces = tuple(sorted(numbering.spaces(setup.walkable & setup.mask([laid])) or laid.spaces))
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


@rule("large-demon-stuck", Severity.WARNING, on=Position)
def large_demon_stuck(setup: Position, pack: Pack) -> Iterator[Fault]:
    """With all doors open, a large demon can never get within range 1 of a start, although a
    small one could walk there.

    It is shut in for the whole mission. This covers placed figures, and those summoned at a
    portal, from their best landing.

    ```text
    ....    bad for a 2x2 base:         ....    good
    .--.    the way is one space wide   ....
    ```
    """
    for piece in setup.placed(FigurePiece):
        monster, pose = piece.monster, {piece.pose[1]: setup.numbering.mask([piece.at])}
        if monster and monster.is_large and reachable(setup).is_stuck(piece.spaces, pose):
            yield stuck_fault(piece.id, monster, f"at {xy(piece.at)}", piece.spaces)
