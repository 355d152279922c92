"""Where a figure can walk, and what it could do there. The engine is asked at every space."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple

from authoring.board.masks import Mask
from authoring.games.doom2016.play.actions import STOP, GameAction
from authoring.games.doom2016.play.rules import activations, movement
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop

PUSH = GameAction("push")


class Halt(NamedTuple):
    """The end of a walk."""

    pose: Mask
    cost: int = 0
    steps: tuple[GameAction, ...] = ()
    legal: tuple[GameAction, ...] = ()
    """What the figure could do next."""
    victim: Fighter | None = None
    """The demon that the last step frags."""

    @property
    def is_free(self) -> bool:
        """Whether it can stay there and harm or push nobody."""
        return STOP in self.legal


def halts(table: Tabletop, turn: Activation, shunned: Mask = 0) -> list[Halt]:
    """The cheapest first, starting with where it stands. It may not be able to stay at each.

    Of two walks that cost the same, it takes that with fewer `shunned` spaces, then the straighter.
    """
    figure, found, seen, tie = turn.figure, [], set(), count()
    waiting = [((0, 0, 0), next(tie), Halt(figure.pose))]
    while waiting:
        (_, risks, _), _, halt = heappop(waiting)
        if (halt.pose, halt.victim) in seen:
            continue
        seen.add((halt.pose, halt.victim))
        if not halt.victim:
            with _standing(table, figure, halt.pose):
                legal = activations.legal_actions(
                    table, replace(turn, points=turn.points - halt.cost)
                )
                halt = halt._replace(legal=tuple(legal))
                onward = [
                    _after(table, figure, halt, step) for step in legal if step.kind == "step"
                ]
            for each in onward:
                rank = each.cost, risks + bool(each.pose & shunned), _slant(table, figure, each)
                heappush(waiting, (rank, next(tie), each))
        found.append(halt)
    return found


@contextmanager
def _standing(table: Tabletop, figure: Fighter, pose: Mask) -> Iterator[None]:
    home = figure.pose
    table.put(figure, pose)
    try:
        yield
    finally:
        table.put(figure, home)


def _after(table: Tabletop, figure: Fighter, halt: Halt, step: GameAction) -> Halt:
    pose = table.gait(figure).pose(step.at)
    cost, victim = movement.cost(table, figure, halt.pose, pose), None
    # With no point to spare, a marine may enter a demon's space only by fragging it.
    demon = next((each for each in table.demons if figure.is_marine and each.base & pose), None)
    if demon and movement.may_step(table, figure, halt.pose, pose, cost):
        victim = demon
    return Halt(pose, halt.cost + cost, (*halt.steps, step), victim=victim)


def _slant(table: Tabletop, figure: Fighter, halt: Halt) -> int:
    """Its diagonal steps."""
    spots = table.spot(figure), *(step.at for step in halt.steps)
    return sum(one[0] != other[0] and one[1] != other[1] for one, other in pairwise(spots))
