"""Whether marines can get where the mission needs them: at set-up, or in some play."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from authoring.board.ways import regions
from authoring.checks.rule import Rule, rule
from authoring.errors import SearchTooLongError
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.checks.stages import (
    ForAreas,
    ForPieces,
    Searched,
    Unsearched,
    within_limit,
)
from authoring.games.doom.core import pieces
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import DoorPiece, Piece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.kindest import kindest
from authoring.games.doom.views import wording
from authoring.games.doom.views.plays import only_with_marines
from authoring.games.doom.views.reasons import Reason, Reasons
from authoring.games.doom.views.routes import RouteFinder
from authoring.grid import Space, xy
from authoring.packs.pack import Pack
from authoring.phrases import counted, quoted

_NEEDED = (pieces.TeleporterPiece, pieces.GoalPiece, pieces.EncounterPiece)


class _Miss(NamedTuple):
    """A piece or a tile that marines do not get to."""

    squads: list[int]
    explain: Callable[[], tuple[Reason, str]]
    """What stops them, and any unverified fact that it rests on."""


def _needed(map: DoomMap) -> list[Piece]:
    things = (
        piece
        for piece in map.placement.pieces
        if isinstance(piece, _NEEDED) or (isinstance(piece, pieces.TokenPiece) and piece.token)
    )
    return [*things, *(door for door in map.placement.doors if door.is_way_out)]


def _inside(piece: Piece, map: DoomMap) -> tuple[Space, ...]:
    return tuple(filter(map.board.terrain.__contains__, piece.spaces))


def _missed_at_setup(stage: Unsearched, wanted: Sequence[Piece]) -> dict[Piece, _Miss]:
    missed: dict[Piece, _Miss] = {}
    for squads, setup in stage.setups.items():
        reach = reachable(setup)
        if reach.is_one_room and setup.walkable == setup.ground.spaces:
            continue
        finder = cache(
            lambda setup=setup, reach=reach: RouteFinder(
                setup, setup.without_figures.mover(reach.opens)
            )
        )
        for piece in filter(setup.has, wanted) if reach.is_judged else ():
            is_shut = isinstance(piece, DoorPiece) and not reach.opens(piece)
            if is_shut or not reach.any_of(piece.spaces):
                miss = _Miss([], partial(_stopped_at_setup, setup, piece, finder))
                missed.setdefault(piece, miss).squads.extend(squads)
    return missed


def _stopped_at_setup(
    setup: Position, piece: Piece, finder: Callable[[], RouteFinder]
) -> tuple[Reason, str]:
    spaces = _inside(piece, setup.map)
    if isinstance(piece, DoorPiece) and reachable(setup).any_of(spaces):
        return Reason(_why_shut(piece)), ""
    if isinstance(piece, pieces.TilePiece):
        spaces = tuple(
            sorted(setup.numbering.spaces(setup.walkable & setup.mask([piece])) or spaces)
        )
    stop = finder().obstruction(setup.starts, spaces[0])
    return Reason(stop.reason, spaces, stop.spaces), _doubt(setup, spaces, stop.spaces)


def _why_shut(door: DoorPiece) -> str:
    if door.is_sealed:
        return "it is sealed, and no trigger opens it while they are there"
    return "its key cannot be won; move the key to where marines can get"


def _missed_in_play(stage: Searched, wanted: Sequence[Piece]) -> dict[Piece, _Miss]:
    missed: dict[Piece, _Miss] = {}
    for marines in stage.searches.squads:
        for piece in stage.missed(marines, tuple(wanted)).pieces:
            miss = _Miss([], partial(_stopped_in_play, stage, marines, tuple(wanted), piece))
            missed.setdefault(piece, miss).squads.append(marines)
    return missed


def _stopped_in_play(
    stage: Searched, marines: int, wanted: tuple[Piece, ...], piece: Piece
) -> tuple[Reason, str]:
    graph, setup = stage.missed(marines, wanted).graph, stage.setup
    reasons = Reasons(graph, stage.searches.dependencies(marines))
    if isinstance(piece, DoorPiece) and reasons.can("open", piece.id):
        return Reason(_why_shut(piece)), ""
    reason, spaces, best = reasons.out_of_reach(piece.id), _inside(piece, setup.map), kindest(setup)
    doubt = "" if reachable(best).any_of(spaces) else _doubt(best, spaces, reason.culprits)
    return reason, doubt or stage.doubt(graph.search.part.triggers)


def _doubt(setup: Position, spaces: tuple[Space, ...], near: tuple[Space, ...]) -> str:
    anywhere = wording.doubt(setup, "exits", "terrain")
    if not anywhere or not reachable(setup.lenient).any_of(spaces):
        return ""
    exits, terrain = (wording.doubt(setup, aspect, at=near) for aspect in ("exits", "terrain"))
    return exits or terrain or anywhere


def _needed_to_win(stage: Searched) -> Collection[PieceId]:
    """What is out of reach, and so keeps the marines from winning."""
    with suppress(SearchTooLongError):
        if stage.script.winning("marines") and (squads := stage.winning.impossible_with()):
            graph = stage.winning.graph(squads[0], exact=True)
            reasons = Reasons(graph, stage.searches.dependencies(squads[0]))
            reasons.against_winning()
            return reasons.too_far
    return ()


def _piece_faults(
    setup: Position, missed: dict[Piece, _Miss], vital: Collection[PieceId] = ()
) -> Iterator[Fault]:
    for piece, miss in missed.items():
        (reason, doubt), spaces = miss.explain(), _inside(piece, setup.map)
        verb = "unlock" if isinstance(piece, DoorPiece) and not reason.spaces else "reach"
        label = setup.map.entry(piece.id).label
        name = quoted(label) if label else f"the {wording.noun(piece, setup)}"
        when = only_with_marines(miss.squads, setup.map.mission.squads)
        message = f"marines cannot {verb} {name} at {xy(spaces[0])}{when}"
        message += ", so they cannot win" * (piece.id in vital)
        yield Fault(piece.id, message, reason.with_fix, spaces, reason.culprits, doubt=doubt)


@rule("unreachable", Severity.ERROR, on=Unsearched)
def unreachable(stage: Unsearched, pack: Pack) -> Iterator[Fault]:
    """Marines cannot get to a token, teleporter, encounter, goal or way out.

    The mission may be impossible to win. The `help` line says what stops the marines: a wall,
    terrain, two barriers that touch at a corner, or a locked door with its key behind it. An
    inactive teleporter must first be reached on foot. With a script, a thing counts as reached if a
    marine can stand on it or use it at some time, even if that is only after the marines have won.

    ```text
    .#..    bad: no figure squeezes between      .#..    good
    ..#.    blocking spaces that touch           ....
    ```
    """
    return _piece_faults(stage.setup, _missed_at_setup(stage, _needed(stage.setup.map)))


def _unreachable_in_play(stage: ForPieces, pack: Pack) -> Iterator[Fault]:
    missed = _missed_in_play(stage, _needed(stage.setup.map))
    return _piece_faults(stage.setup, missed, _needed_to_win(stage) if missed else ())


def _area_faults(
    map: DoomMap, missed: dict[Piece, _Miss], named: Callable[[], Collection[Piece]]
) -> Iterator[Fault]:
    """One for each group of joined tiles, unless `unreachable` names something on it."""
    lost = {tile.id.number: (tile, miss) for tile, miss in missed.items()}
    if not lost:
        return
    tile_at = map.layout.assembly.tile_at
    joints = ((tile_at[one], tile_at[other]) for one, other in map.layout.assembly.joints)
    group_of = regions(lost, (pair for pair in joints if pair[0] in lost and pair[1] in lost))
    told = {group_of.get(tile_at[_inside(piece, map)[0]]) for piece in named()}
    for index, (tile, miss) in sorted(lost.items()):
        if (group := group_of[index]) in told:
            continue
        told.add(group)
        (reason, doubt), others = miss.explain(), list(group_of.values()).count(group) - 1
        joined = f", or the {counted(others, 'tile')} joined to it" if others else ""
        label = map.layout.tiles[index].label
        when = only_with_marines(miss.squads, map.mission.squads)
        message = f"marines can reach no space of the tile {label}{joined}{when}"
        yield Fault(
            tile.id, message, reason.with_fix, reason.spaces[:1], reason.culprits, doubt=doubt
        )


@rule("unreachable-area", Severity.WARNING, on=Unsearched)
def unreachable_area(stage: Unsearched, pack: Pack) -> Iterator[Fault]:
    """Marines cannot reach any space of a tile, or of a group of joined tiles.

    The players would lay these tiles and never use them. If `unreachable` already reports something
    on the tiles, they are not reported.

    ```yaml
    - {tile: vault, at: [-5, -5]}    # bad: it joins nothing, and has no active teleporter
    ```
    """
    map = stage.setup.map
    missed = _missed_at_setup(stage, [*map.layout.tiles.values()]) if stage.has_sound_names else {}
    return _area_faults(map, missed, lambda: _missed_at_setup(stage, _needed(map)))


def _unreachable_area_in_play(stage: ForAreas, pack: Pack) -> Iterator[Fault]:
    map = stage.setup.map
    missed = _missed_in_play(stage, [*map.layout.tiles.values()])
    return _area_faults(map, missed, lambda: _missed_in_play(stage, _needed(map)))


unreachable_in_play: Rule = unreachable.also(ForPieces, within_limit(_unreachable_in_play))
unreachable_area_in_play: Rule = unreachable_area.also(
    ForAreas, within_limit(_unreachable_area_in_play)
)
