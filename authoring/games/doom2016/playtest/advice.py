"""What an author could change, if a playtest finds the mission clearly too easy or too hard."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice

from authoring.games.doom.core.pieces import PortalPiece
from authoring.games.doom.views.deadline import Deadline, deadline
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.model.mission import Figure2016
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import added_up
from authoring.games.doom2016.playtest.wording import percent
from authoring.games.doom2016.views.threats import lacks_a_threat
from authoring.phrases import counted, quoted, sentence

FAIR = (30, 70)
"""How often the marines should win, in percent, if the mission has no `balance`."""
_MOST_CHANGES = 3
_FOR_SOME = (
    "to change only some games, fill in 'marines' on a piece or a trigger, or give the frag limit "
    "for each number of marines"
)


def advice(results: PlaytestResults) -> list[str]:
    """A few sentences for each direction. The changes that the figures support come first."""
    said, is_for_some = list[str](), False
    for is_easy in (True, False):
        if squads := results.outside(results.balance or FAIR, above=is_easy):
            first, *others = changes(results, squads, is_easy=is_easy)
            some = f" {with_marines(squads)}" * (len(squads) < len(results.tallies))
            is_for_some = is_for_some or bool(some)
            said.append(f"to make it {'harder' if is_easy else 'easier'}{some}, {first}")
            said += (f"or {other}" for other in others)
    return list(map(sentence, said + [_FOR_SOME] * is_for_some))


def changes(results: PlaytestResults, squads: list[int], *, is_easy: bool) -> list[str]:
    """At least one. Each begins with a verb."""
    games = _UnfairGames(results, squads)
    return list(islice(games.harder() if is_easy else games.easier(), _MOST_CHANGES))


class _UnfairGames:
    """Those of some numbers of marines, which are all too easy or all too hard."""

    def __init__(self, results: PlaytestResults, squads: list[int]) -> None:
        self._tally = added_up(results.tallies[marines] for marines in squads)
        self._scenarios = [results.plan.version.scenario(marines) for marines in squads]
        self._mission, self._goal = results.index.mission, results.balance or FAIR
        self._squads = squads

    def harder(self) -> Iterator[str]:
        has_portals = any(each.listed(PortalPiece) for each in self._scenarios)
        if lacks_a_threat(self._scenarios[0].map):
            yield "choose a threat card: without one, the portals never summon"
        yield from self._shorter()
        yield from self._fewer_frags()
        yield from (f"give {quoted(boss.name)} more health" for boss in self._bosses())
        yield "add a portal, or raise a portal's tier" if has_portals else "add demons or portals"

    def easier(self) -> Iterator[str]:
        tally, timer = self._tally, self._deadline()
        losses = Counter[str | None]()
        for ending, games in tally.endings.items():
            losses[ending.trigger] += games * (ending.winner == "invader")
        for trigger, games in losses.most_common():
            share = f"{percent(games / tally.games)} of the games"
            if games and trigger is None:
                yield f"raise the frag limit: it ended {share}"
            elif games and timer and trigger == timer.trigger.id:
                rounds = counted(timer.last_round, "round")
                yield f"allow more than {rounds}: time ran out in {share}"
            elif games:
                yield f"make the trigger {quoted(trigger)} harder to set off: it ended {share}"
        if 2 * tally.won_by(None) > tally.games:
            yield "shorten the way to victory: most games had no winner"
        yield from (f"give {quoted(boss.name)} less health" for boss in self._bosses())
        yield "add health packs or weapons, or remove a portal or a demon"

    def _shorter(self) -> Iterator[str]:
        timer, ends = self._deadline(), self._tally.rounds.items()
        if timer and timer.winner == "marines":
            yield f"make the marines hold out for more than {counted(timer.last_round, 'round')}"
        elif best := self._best_cut({n: games for (n, side), games in ends if side == "marines"}):
            rounds, share = best
            change = f"add a timer that ends the game after round {rounds}"
            if timer:
                change = f"end the game after round {rounds}, not round {timer.last_round}"
            yield f"{change}: by then, the marines had won {percent(share)} of the games"

    def _fewer_frags(self) -> Iterator[str]:
        if best := self._best_cut(self._tally.frags_in_wins):
            limit, share = best[0] + 1, percent(best[1])
            fewer = "no frag" if limit == 1 else f"fewer than {limit} frags"
            yield f"set the frag limit to {limit}: they won {share} of the games with {fewer}"

    def _best_cut(self, wins: Mapping[int, int]) -> tuple[int, float] | None:
        """If only the wins up to some value counted: the value that meets the goal best, and the
        win rate that would be left."""
        least, most = (end / 100 for end in self._goal)
        shares = {
            cut: sum(games for value, games in wins.items() if value <= cut) / self._tally.games
            for cut in sorted(wins)
        }
        fitting = (each for each in shares.items() if least <= each[1] <= most)
        return min(fitting, key=lambda each: abs(each[1] - (least + most) / 2), default=None)

    def _deadline(self) -> Deadline | None:
        """If all these numbers of marines have the same."""
        first, *others = {deadline(self._scenarios[0].script, n) for n in self._squads}
        return None if others else first

    def _bosses(self) -> Iterable[Figure2016]:
        named = (each for each in self._mission.figures if each.name and each.health)
        return islice((each for each in named if all(map(each.exists_with, self._squads))), 1)
