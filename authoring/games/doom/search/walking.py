"""Makes single moves with the referee, and walks marines to where they are needed."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from authoring.board.masks import Mask, first, union
from authoring.games.doom.core.pieces import DoorPiece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.game_state import GameState, Outcome
from authoring.games.doom.script.referee import Move, Referee, steps
from authoring.grid import Space


class PlayedMove(NamedTuple):
    move: Move
    before: GameState
    outcome: Outcome


Play: TypeAlias = list[PlayedMove]


class EndlessMoveError(Exception):
    """A loop keeps a move from ending."""

    def __init__(self, move: Move) -> None:
        super().__init__(move)
        self.move = move


class Walker:
    """A marine opens as few doors as he can, and goes round zones that would set something off."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self.game, self.numbering = referee, referee.new_game, referee.setup.numbering
        self.regions: dict[PieceId, Mask] = {}
        """Where each marine may walk."""
        self.merged = referee.setup
        """The map as the search sees it, with the plain doors open."""
        self.play: Play = []

    @property
    def position(self) -> Position:
        return self.referee.events.position(self.game.state)

    def make(self, move: Move, order: Callable[[Outcome], tuple[bool, ...]] | None = None) -> None:
        """Of the ways in which the move can end, it takes the least by `order`."""
        assert self.referee.allows(self.game, move), move
        if not (outcomes := self.referee.play(self.game, move).outcomes):
            raise EndlessMoveError(move)
        outcome = min(outcomes, key=order) if order else outcomes[0]
        self.play.append(PlayedMove(move, self.game, outcome))
        self.game = outcome.game

    def where(self, marine: PieceId) -> Mask:
        figure = self.game.state.figure(marine)
        return self.referee.map.footprint(figure) if figure else 0

    def space(self, spaces: Mask) -> Space:
        return self.numbering.space(spaces)

    def live_zones(self, verb: str, load: PieceId | None) -> Mask:
        """The spaces where `enter`, or `bring` with this token, would set a trigger off."""
        events, subjects = self.referee.events, self.referee.script.subjects
        return union(
            spaces
            for trigger in events.triggers(verb)
            if (verb == "enter" or load in subjects(trigger))
            and events.can_fire(self.game, trigger)
            for spaces in events.parts_of(self.game.state, trigger.zone).values()
        )

    def walk(self, marine: PieceId, goal: Callable[[Position], Mask]) -> None:
        """To a space that `goal` gives for the map as it stands, opening plain doors for it."""
        while not self.where(marine) & goal(self.position):
            if not self._walk_to(marine, goal(self.position)):
                door = self._next_door(marine, goal)
                self._walk_to(marine, self.position.mask([door]))
                if self.referee.allows(self.game, opening := Move("open", marine, door.id)):
                    self.make(opening)

    def _next_door(self, marine: PieceId, goal: Callable[[Position], Mask]) -> DoorPiece:
        position, region = self.position, self.regions[marine]
        closed = [door for door in position.doors if door not in self.merged.doors]
        distance = _distances(position, self.where(marine), region, closed)

        def order(door: DoorPiece) -> tuple[int, int]:
            opened = position.after(position.state.without(door.id))
            sides = position.mask([door]) & region
            aim = goal(self.merged)
            rings = enumerate(_rings(self.merged, sides, region))
            further = next((number for number, ring in rings if ring & aim), 0)
            return _doors_needed(opened, self.where(marine), region, closed, goal, door), distance[
                door
            ] + further

        return min(distance, key=order)

    def _walk_to(self, marine: PieceId, goal: Mask) -> bool:
        """False if there is no way. He stops early if a trigger changes the map as he goes."""
        position, region, load = (
            self.position,
            self.regions[marine],
            self.game.state.load_of(marine),
        )
        quiet = region & ~self.live_zones("enter", load) & ~self.live_zones("bring", load)
        here = self.where(marine)
        way = _way(position, here, goal, quiet) or _way(position, here, goal, region)
        for leg in pairwise(map(self.space, way)):
            self.make(Move("step", marine, self.game.state.load_of(marine), leg))
            if self.game.state.absent != position.state.absent:
                break
        return bool(way)


def leading_to(position: Position, targets: Mask) -> Mask:
    """The spaces from which a marine's step can lead to one of these."""
    by_teleporter = (sources for sources, ends in position.jumps if ends & targets)
    return position.for_steps.step(targets) | union(by_teleporter)


def _rings(position: Position, origins: Mask, within: Mask) -> Iterator[Mask]:
    while origins:
        yield origins
        within &= ~origins
        origins = steps(position, origins) & within


def _way(position: Position, origin: Mask, goal: Mask, within: Mask) -> list[Mask]:
    """A shortest one, with both ends. Empty if there is none."""
    rings: list[Mask] = []
    for ring in _rings(position, origin, within):
        if ring & goal:
            way = [first(ring & goal)]
            for earlier in reversed(rings):
                way.append(first(earlier & leading_to(position, way[-1])))
            return way[::-1]
        rings.append(ring)
    return []


def _distances(
    position: Position, origin: Mask, within: Mask, doors: list[DoorPiece]
) -> dict[DoorPiece, int]:
    """Of the doors that can be walked to."""
    rings = list(_rings(position, origin, within))
    found = (
        (door, n) for n, ring in enumerate(rings) for door in doors if ring & position.mask([door])
    )
    return dict(reversed(list(found)))


def _doors_needed(
    position: Position,
    origin: Mask,
    within: Mask,
    doors: list[DoorPiece],
    goal: Callable[[Position], Mask],
    first_door: DoorPiece,
) -> int:
    """How many more doors deep the goal lies, going on behind the one that was just opened."""
    before = position.after(position.state.with_pieces(first_door.id))
    passed = sum(_rings(before, origin, within))
    for depth in range(len(doors)):
        reached = sum(_rings(position, origin, within))
        if reached & goal(position):
            return depth
        following = [
            d.id for d in doors if d in position.doors and position.mask([d]) & reached & ~passed
        ]
        if not following:
            break
        position = position.after(position.state.without(*following))
    return len(doors)
