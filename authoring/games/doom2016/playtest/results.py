"""All that a playtest found, before it is put into words or JSON."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.stand_ins import StandIn, in_order
from authoring.games.doom2016.playtest.intervals import PairedWins
from authoring.games.doom2016.playtest.mission_index import MissionIndex
from authoring.games.doom2016.playtest.plan import PlaytestPlan
from authoring.games.doom2016.playtest.tally import GameTally, added_up


@dataclass(frozen=True)
class PlaytestResults:
    plan: PlaytestPlan
    index: MissionIndex
    """In the reader's language."""
    tallies: Mapping[int, GameTally]
    """For each number of marines that got a game, from the fewest."""

    @cached_property
    def total(self) -> GameTally:
        return added_up(self.tallies.values())

    @property
    def is_partial(self) -> bool:
        return self.total.games < self.plan.size

    @property
    def balance(self) -> tuple[int, ...] | None:
        """The least and the most that the marines should win, in percent."""
        balance = self.index.mission.balance
        return balance.marines_win if balance else None

    @cached_property
    def unbalanced(self) -> list[int]:
        """The numbers of marines whose interval lies wholly outside the mission's `balance`."""
        goal = self.balance or (0, 100)
        return sorted(self.outside(goal, above=False) + self.outside(goal, above=True))

    def outside(self, goal: tuple[int, ...], *, above: bool) -> list[int]:
        """The numbers of marines whose whole interval is above, or below, a range in percent."""
        least, most = (end / 100 for end in goal)
        intervals = ((n, tally.win_rate.interval) for n, tally in self.tallies.items())
        return [n for n, (low, high) in intervals if (low > most if above else high < least)]

    @cached_property
    def comparisons(self) -> dict[int, PairedWins]:
        """For each number of marines that the old version is for too."""
        return {n: PairedWins.of(tally.pairs) for n, tally in self.tallies.items() if tally.pairs}

    @property
    def overall_comparison(self) -> PairedWins | None:
        return PairedWins.of(self.total.pairs) if self.comparisons else None

    @property
    def not_simulated(self) -> list[str]:
        return self._gathered(lambda scenario: scenario.not_simulated)

    @property
    def not_played(self) -> list[str]:
        return self._gathered(lambda scenario: scenario.not_played)

    @property
    def stand_ins(self) -> list[StandIn]:
        """Those of the old version too, since the comparison rests on them."""
        plan = self.plan
        scenarios = [plan.version.scenario(n) for n in plan.squads]
        scenarios += [plan.old.scenario(n) for n in plan.squads if plan.old and plan.compares(n)]
        return in_order(each for scenario in scenarios for each in scenario.stand_ins)

    def _gathered(self, keys: Callable[[Scenario2016], Iterable[str]]) -> list[str]:
        scenarios = map(self.plan.version.scenario, self.plan.squads)
        return sorted({key for scenario in scenarios for key in keys(scenario)})
