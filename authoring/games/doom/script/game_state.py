"""All that a script can read or change."""

from typing import NamedTuple

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import State
from authoring.games.doom.model.triggers import Effect
from authoring.grid import Space


class GameState(NamedTuple):
    """The state of the map, and how far the script has got. It is hashable."""

    state: State
    counters: tuple[int, ...] = ()
    """In the order of `Script.counters`."""
    spent: frozenset[int] = frozenset()
    """The triggers that cannot fire: for good, or until their `if` has been false."""
    tallies: frozenset[tuple[int, PieceId | None, int]] = frozenset()
    """For a trigger with `times` and a thing, how often the event has happened."""
    round: int = 0
    frags: int = 0
    winner: str = ""
    """`marines` or `invader`, once the game has ended."""

    def with_state(self, state: State) -> "GameState":
        return GameState(state, *self[1:])


class Call(NamedTuple):
    """An event, as it reaches one trigger."""

    trigger: int
    this: PieceId | None = None
    marine: PieceId | None = None
    """The marine who set it off."""
    at: Space | None = None
    """Where it happened."""


class Happening(NamedTuple):
    """One line of what a script did. With no effect, the trigger fired."""

    call: Call
    effect: Effect | None = None
    option: int | None = None
    """The list that a `random` or a `choose` gave."""
    fragged: tuple[PieceId, ...] = ()


class Outcome(NamedTuple):
    """One way for a move to end."""

    game: GameState
    log: tuple[Happening, ...] = ()

    @property
    def fired(self) -> list[int]:
        return [line.call.trigger for line in self.log if line.effect is None]


class Result(NamedTuple):
    """Every way for a move to end."""

    outcomes: tuple[Outcome, ...]
    fired: frozenset[int] = frozenset()
    """The triggers that fire in any of them."""
    loop: frozenset[int] = frozenset()
    """The triggers that can set each other off without end."""
