"""A few plain sentences on a playtest. Each is said only if the figures are clear about it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.model.cards import Demon, Invasion, WeaponSet
from authoring.games.doom2016.playtest.advice import FAIR
from authoring.games.doom2016.playtest.intervals import WinRate
from authoring.games.doom2016.playtest.mission_index import NEAR
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import GameTally, added_up
from authoring.games.doom2016.playtest.wording import games_text, percent, win_rates
from authoring.phrases import listed, quoted, sentence

_FEWEST_GAMES = 20
_FEWEST_FRAGS = 10
_HOT = 0.3
"""The share of the frags that makes a place worth naming."""
_OFTEN_UNFINISHED = 0.02
_MOST_NAMES = 5


def remarks(results: PlaytestResults) -> list[str]:
    if results.total.games < _FEWEST_GAMES:
        return [f"With only {games_text(results.total.games)}, chance decides most figures."]
    finders = _hard, _easy, _unfinished, _by_marines, _invasion, _weapon, _deadliest, _unused
    return [sentence(text) for find in finders for text in find(results)]


class _Cause(NamedTuple):
    key: str
    """The same for causes that differ only in their figures."""
    text: str


def _hard(results: PlaytestResults) -> Iterator[str]:
    """Where the marines clearly lose more than they win, it says why."""
    groups: dict[str, list[int]] = {}
    for marines, tally in results.tallies.items():
        if tally.win_rate.interval[1] < 0.5:
            cause = _cause(results, [marines])
            groups.setdefault(cause.key if cause else "", []).append(marines)
    for key, squads in groups.items():
        cause = _cause(results, squads) if key else None
        rates = f"{with_marines(squads)} they win {win_rates(results, squads)}"
        yield f"{rates}: {cause.text}" if cause else rates
    if not groups and (cause := _frag_place(results, results.total, list(results.tallies))):
        yield cause.text


def _easy(results: PlaytestResults) -> Iterator[str]:
    if squads := results.outside(FAIR, above=True):
        yield f"{with_marines(squads)} it is easy: they win {win_rates(results, squads)}"


def _cause(results: PlaytestResults, squads: list[int]) -> _Cause | None:
    tally = added_up(results.tallies[marines] for marines in squads)
    return _lost_to_trigger(tally) or _given_frags(tally) or _frag_place(results, tally, squads)


def _lost_to_trigger(tally: GameTally) -> _Cause | None:
    for ending, games in tally.endings.items():
        is_most = 2 * games > tally.games - tally.won_by("marines")
        if is_most and ending.winner == "invader" and ending.reason == "trigger":
            text = f"most losses come from the trigger {quoted(ending.trigger)}"
            return _Cause(text, text)
    return None


def _given_frags(tally: GameTally) -> _Cause | None:
    frags = sum(number * games for number, games in tally.frags.items())
    given = frags - tally.fragged_at.total()
    if frags < _FEWEST_FRAGS or 2 * given <= frags:
        return None
    share = percent(given / frags)
    return _Cause("given", f"most of the invader's frags ({share}) are given by triggers")


def _frag_place(results: PlaytestResults, tally: GameTally, squads: list[int]) -> _Cause | None:
    frags, spot = tally.fragged_at.total(), results.index.hot_spot(tally.fragged_at, *squads)
    if not spot or frags < _FEWEST_FRAGS or spot.frags < _HOT * frags:
        return None
    share = percent(spot.frags / frags)
    some = f"most frags ({share})" if 2 * spot.frags > frags else f"{share} of the frags"
    return _Cause(spot.name, f"{some} come within {NEAR} spaces of {spot.name}")


def _unfinished(results: PlaytestResults) -> Iterator[str]:
    total = results.total
    if (share := total.won_by(None) / total.games) >= _OFTEN_UNFINISHED:
        yield (
            f"{percent(share)} of the games have no winner, and count as not won; "
            "--log shows what the bots did in them"
        )


def _extremes(rates: Mapping[str, WinRate]) -> tuple[str, str] | None:
    """The best and the worst for the marines, if their intervals do not meet."""
    best = max(rates, key=lambda key: rates[key].interval[0], default="")
    worst = min(rates, key=lambda key: rates[key].interval[1], default="")
    return (best, worst) if rates and rates[best].is_clearly_above(rates[worst]) else None


def _gap(what: str, rates: Mapping[str, WinRate]) -> Iterator[str]:
    if pair := _extremes(rates):
        best, worst = (f"{percent(rates[name].rate)} {name}" for name in pair)
        yield f"{what} matters: they win {best}, but {worst}"


def _by_marines(results: PlaytestResults) -> Iterator[str]:
    rates = {with_marines([n]): tally.win_rate for n, tally in results.tallies.items()}
    return _gap("the number of marines", rates)


def _invasion(results: PlaytestResults) -> Iterator[str]:
    rates, name = results.total.win_rates("invasion"), results.index.name
    return _gap("the invasion card", {f"against {name(Invasion, id)}": rates[id] for id in rates})


def _weapon(results: PlaytestResults) -> Iterator[str]:
    """A larger squad has more weapons, so each number of marines is judged by itself."""
    gaps = []
    for marines, tally in results.tallies.items():
        for id, armed in tally.win_rates("starting").items():
            rest = WinRate(tally.win_rate.wins - armed.wins, tally.games - armed.games)
            if rest.games and (armed.is_clearly_above(rest) or rest.is_clearly_above(armed)):
                gaps.append((abs(armed.rate - rest.rate), marines, id, armed, rest))
    if gaps:
        _, marines, id, armed, rest = max(gaps)
        yield (
            f"{with_marines([marines])} they win {percent(armed.rate)} if they start with the "
            f"{results.index.name(WeaponSet, id)}, and {percent(rest.rate)} if not"
        )


def _deadliest(results: PlaytestResults) -> Iterator[str]:
    total = results.total
    frags = {id: total.demons[id, "frags"] for id in total.demon_ids}
    everyone = total.fragged_at.total()
    for id, count in frags.items():
        if len(frags) > 1 and everyone >= _FEWEST_FRAGS and 2 * count > everyone:
            name = results.index.name(Demon, id)
            yield f"the {name} makes {percent(count / everyone)} of the frags"


def _unused(results: PlaytestResults) -> Iterator[str]:
    total, index, squads = results.total, results.index, results.tallies
    left = [each for each in index.pickups(*squads) if not total.games_taken[each.id.number]]
    if left:
        yield f"nobody ever picks up {listed(map(index.called, left), 'or', _MOST_NAMES)}"
    if silent := [quoted(id) for id in index.triggers(*squads) if not total.firings[id]]:
        names = listed(silent, most=_MOST_NAMES)
        yield (
            f"the triggers {names} never fire" if silent[1:] else f"the trigger {names} never fires"
        )
