"""Single games of a playtest: which one is typical, and how two runs on the same seeds differ."""

import pickle
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from authoring.games.doom2016.playtest.intervals import PairedWins
from authoring.games.doom2016.playtest.tally import GameTally


class PlayedGame(NamedTuple):
    marines: int
    number: int
    winner: str | None
    rounds: int
    frags: int
    packed_tally: bytes
    """Thousands are kept, and as objects each would take ten times the room."""

    @classmethod
    def of(cls, marines: int, number: int, tally: GameTally) -> "PlayedGame":
        """From the tally of this one game."""
        ((rounds, winner),), (frags,) = tally.rounds, tally.frags
        return cls(marines, number, winner, rounds, frags, pickle.dumps(tally))

    @property
    def tally(self) -> GameTally:
        tally: GameTally = pickle.loads(self.packed_tally)
        return tally


def typical_games(games: Sequence[PlayedGame]) -> dict[str | None, PlayedGame]:
    """For each winner, the game that is nearest to the median of its rounds, and then of frags."""
    winners = {game.winner for game in games}
    return {side: _typical([game for game in games if game.winner == side]) for side in winners}


def _typical(games: Sequence[PlayedGame]) -> PlayedGame:
    rounds, frags = median(g.rounds for g in games), median(g.frags for g in games)
    return min(
        games, key=lambda g: (abs(g.rounds - rounds), abs(g.frags - frags), g.number, g.marines)
    )


@dataclass(frozen=True)
class RunChange:
    """Between two runs, on the seeds that both have played.

    For rounds and frags, a run "wins" a seed on which it has more. That makes the test a sign test.
    """

    wins: PairedWins
    rounds: PairedWins
    frags: PairedWins

    @classmethod
    def between(cls, new: Iterable[PlayedGame], old: Iterable[PlayedGame]) -> "RunChange | None":
        olds = {(game.marines, game.number): game for game in old}
        pairs = [(game, olds[key]) for game in new if (key := (game.marines, game.number)) in olds]

        def more(amount: Callable[[PlayedGame], int]) -> PairedWins:
            gaps = (amount(now) - amount(then) for now, then in pairs)
            return PairedWins.of(Counter((gap > 0, gap < 0) for gap in gaps))

        wins = Counter((now.winner == "marines", then.winner == "marines") for now, then in pairs)
        changes = PairedWins.of(wins), more(lambda g: g.rounds), more(lambda g: g.frags)
        return cls(*changes) if pairs else None
