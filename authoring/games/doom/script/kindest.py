"""A map with all that its script could ever clear or bring, for checks that do not search."""

from functools import lru_cache
from typing import TypeVar, cast

from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import DoorPiece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import Script

_P = TypeVar("_P", bound=Position)

script_of = lru_cache(maxsize=1)(Script)
"""Several rules ask about the same map. Keeping more would slow a long run."""


def with_all_laid(setup: _P) -> _P:
    """Every piece is there, but for barriers and doors that are not at every setup."""
    map = setup.map
    return setup.all_but(_not_always_there(map)) if map.marked else setup


@lru_cache(maxsize=1)
def _kindest(setup: Position) -> Position:
    map, script = setup.map, script_of(setup.map)
    if not (map.marked or script.cleared_barriers or script.activated):
        return setup
    position = setup.all_but(_not_always_there(map) | script.cleared_barriers)
    return position.after(position.state.with_active(*script.activated))


def kindest(setup: _P) -> _P:
    """Also without the barriers that a trigger removes, and with the teleporters it activates.

    The doors that a trigger opens are still there; see `Script.forced_doors`.
    """
    return cast("_P", _kindest(setup))


def _not_always_there(map: DoomMap) -> frozenset[PieceId]:
    return frozenset(
        id
        for id in map.marked
        if (piece := map.by_id.get(id)) and (piece.is_barrier or isinstance(piece, DoorPiece))
        if map.presence.squads_at_setup(id) != map.mission.squads
    )
