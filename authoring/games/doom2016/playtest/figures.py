"""The figures of a playtest at one moment, beside those of the run before it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from authoring.games.doom2016.play.stand_ins import grouped
from authoring.games.doom2016.playtest import tables, wording
from authoring.games.doom2016.playtest.advice import advice
from authoring.games.doom2016.playtest.intervals import WinRate, median
from authoring.games.doom2016.playtest.mission_index import MissionIndex
from authoring.games.doom2016.playtest.plan import PlaytestPlan
from authoring.games.doom2016.playtest.played_games import PlayedGame, RunChange, typical_games
from authoring.games.doom2016.playtest.remarks import remarks
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import GameTally
from authoring.games.doom2016.playtest.text_maps import heat_picture
from authoring.grid import Space
from authoring.render.picture import MapPicture


@dataclass(frozen=True)
class SquadOutcome:
    """How one run went, with one number of marines or with several. It has at least one game."""

    wins: WinRate
    rounds: float
    frags: float
    frag_limit: int | None
    """None if there is none, or if it depends on the number of marines."""
    details: Sequence[tables.ResultTable]
    fragged_at: Counter[Space]
    walked: Counter[Space]
    typical: Mapping[str | None, PlayedGame]
    """By winner."""


@dataclass(frozen=True)
class SquadFigures:
    squads: tuple[int, ...]
    """One number of marines, or all that are played."""
    picture: MapPicture
    now: SquadOutcome | None
    last: SquadOutcome | None
    change: RunChange | None


@dataclass(frozen=True)
class Figures:
    """Nothing in it changes any more, so another thread may read it."""

    rows: Sequence[SquadFigures]
    """For all numbers of marines, if there are several; then for each."""
    played: int
    planned: int
    games_left: int
    """Of this run, and of the last one if it is played on to the same number."""
    balance: tuple[int, ...] | None
    is_unbalanced: bool
    balance_verdicts: Sequence[str]
    remarks: Sequence[str]
    advice: Sequence[str]
    stand_ins: Sequence[tuple[str, str]]
    left_out: Sequence[tuple[str, str]]

    @property
    def is_complete(self) -> bool:
        return not self.games_left


class FigureKeeper:
    """Adds up the games of one plan as they come."""

    def __init__(self, plan: PlaytestPlan, index: MissionIndex) -> None:
        self._plan, self._index = plan, index
        self._tallies = {marines: GameTally() for marines in plan.squads}
        self._games: list[PlayedGame] = []
        self._pictures: dict[tuple[int, ...], MapPicture] = {}

    def add(self, game: PlayedGame) -> None:
        self._tallies[game.marines].add(game.tally)
        self._games.append(game)

    def figures(self, last: "FigureKeeper | None", games_left: int) -> Figures:
        squads, results = self._plan.squads, self._results(self._plan.squads)
        rows = dict.fromkeys([squads, *((marines,) for marines in squads)])
        return Figures(
            [self._row(row, last) for row in rows],
            len(self._games),
            self._plan.size,
            games_left,
            results.balance,
            bool(results.unbalanced),
            list(wording.balance_verdicts(results)),
            remarks(results) if self._games else [],
            advice(results),
            grouped(results.stand_ins),
            list(wording.left_out(results)),
        )

    def _row(self, squads: tuple[int, ...], last: "FigureKeeper | None") -> SquadFigures:
        if squads not in self._pictures:
            every = replace(self._results(squads), tallies={n: GameTally() for n in squads})
            self._pictures[squads] = heat_picture(every)
        picture, now = self._pictures[squads], self._outcome(squads)
        # A rate over some numbers of marines cannot stand beside a rate over others.
        if last is None or not all(n in last._tallies and last._tallies[n].games for n in squads):
            return SquadFigures(squads, picture, now, None, None)
        change = RunChange.between(self._games_with(squads), last._games)
        return SquadFigures(squads, picture, now, last._outcome(squads), change)

    def _games_with(self, squads: tuple[int, ...]) -> list[PlayedGame]:
        return [game for game in self._games if game.marines in squads]

    def _results(self, squads: tuple[int, ...]) -> PlaytestResults:
        tallies = {n: self._tallies[n] for n in squads if self._tallies[n].games}
        return PlaytestResults(self._plan, self._index, tallies)

    def _outcome(self, squads: tuple[int, ...]) -> SquadOutcome | None:
        results = self._results(squads)
        if not results.tallies:
            return None
        total = results.total  # a copy, which later games leave alone
        limit, *others = {self._plan.version.scenario(n).frag_limit for n in squads}
        return SquadOutcome(
            total.win_rate,
            median(total.lengths),
            median(total.frags),
            None if others else limit,
            tables.details(results),
            total.fragged_at,
            total.walked,
            typical_games(self._games_with(squads)),
        )
