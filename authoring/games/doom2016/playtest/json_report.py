"""A playtest as JSON. It holds no time and no path, so one seed always gives the same bytes."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias, get_args

from pydantic_core import to_jsonable_python

from authoring.games.doom2016.playtest import wording
from authoring.games.doom2016.playtest.advice import advice
from authoring.games.doom2016.playtest.intervals import PairedWins, WinRate, mean, median
from authoring.games.doom2016.playtest.remarks import remarks
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import DemonCount, GameTally, WeaponCount
from authoring.grid import Space
from authoring.model.document import Part

_Data: TypeAlias = dict[str, object]
_DIGITS = 6


def as_json(results: PlaytestResults) -> _Data:
    plan, mission = results.plan, results.index.mission
    balance = {"marines_win": results.balance, "outside": results.unbalanced}
    return {
        "id": mission.id,
        "title": mission.title,
        "seed": plan.seed,
        "marine_bot": plan.marine_bot,
        "invader_bot": plan.invader_bot,
        "partial": results.is_partial,
        "results": [_result(results, marines) for marines in results.tallies],
        "balance": balance if results.balance else None,
        "against": _against(results),
        "remarks": remarks(results),
        "advice": advice(results),
        "stand_ins": sorted(each.key for each in results.stand_ins),
        "stand_in_values": {each.key: _plain(each.value) for each in results.stand_ins},
        "not_simulated": results.not_simulated,
        "not_played": results.not_played,
        "caveat": wording.CAVEAT,
    }


def _plain(value: object) -> object:
    return to_jsonable_python(
        value.model_dump(exclude_defaults=True, by_alias=True) if isinstance(value, Part) else value
    )


def _result(results: PlaytestResults, marines: int) -> _Data:
    tally, index = results.tallies[marines], results.index
    endings = sorted(tally.endings.items(), key=lambda pair: (-pair[1], str(pair[0])))
    invasions = tally.win_rates("invasion")
    return {
        "marines": marines,
        **_wins(tally.win_rate),
        "invader_wins": tally.won_by("invader"),
        "unfinished": tally.won_by(None),
        **_spread("rounds", tally.lengths),
        **_spread("frags", tally.frags),
        "frag_limit": results.plan.version.scenario(marines).frag_limit,
        "endings": [ending._asdict() | {"games": games} for ending, games in endings],
        "invasions": [{"id": id} | _wins(wins) for id, wins in invasions.items()],
        "weapons": _weapons(tally),
        "demons": [
            {"id": id} | {count: tally.demons[id, count] for count in get_args(DemonCount)}
            for id in tally.demon_ids
        ],
        "triggers": [
            {"id": id, "games": tally.games_fired[id], "times": tally.firings[id]}
            for id in index.triggers(marines)
        ],
        "pickups": [
            {"index": n, "token": each.token_id, "at": each.at, "games": tally.games_taken[n]}
            for each in index.pickups(marines)
            for n in [each.id.number]
        ],
        "heat": {"frags": _heat(tally.fragged_at), "walked": _heat(tally.walked)},
    }


def _rounded(*shares: float) -> list[float]:
    return [round(share, _DIGITS) for share in shares]


def _wins(wins: WinRate) -> _Data:
    return {
        "games": wins.games,
        "marine_wins": wins.wins,
        "marine_win_rate": wins.rate,
        "interval": _rounded(*wins.interval),
    }


def _spread(name: str, counts: Mapping[int, int]) -> _Data:
    return {
        f"median_{name}": median(counts),
        f"mean_{name}": round(mean(counts), _DIGITS),
        name: [{name: value, "games": games} for value, games in sorted(counts.items())],
    }


def _weapons(tally: GameTally) -> list[_Data]:
    starting, picked_up = tally.win_rates("starting"), tally.win_rates("picked-up")
    return [
        {
            "id": id,
            "starting": _wins(starting[id]) if id in starting else None,
            "picked_up": _wins(picked_up[id]) if id in picked_up else None,
            **{count: tally.weapons[id, count] for count in get_args(WeaponCount)},
        }
        for id in tally.weapon_ids
    ]


def _heat(counts: Counter[Space]) -> list[_Data]:
    return [{"at": at, "count": count} for at, count in sorted(counts.items())]


def _against(results: PlaytestResults) -> _Data | None:
    if not (overall := results.overall_comparison):
        return None
    return {
        "results": [{"marines": n} | _pairs(pairs) for n, pairs in results.comparisons.items()],
        "overall": _pairs(overall),
        "verdict": " ".join(wording.comparison_verdicts(results)),
    }


def _pairs(pairs: PairedWins) -> _Data:
    return {
        "games": pairs.games,
        "marine_win_rate": pairs.new.rate,
        "old_marine_win_rate": pairs.old.rate,
        "only_new": pairs.only_new,
        "only_old": pairs.only_old,
        "difference": pairs.difference,
        "interval": _rounded(*pairs.interval),
        "p_value": pairs.p_value,
        "more_than_chance": pairs.is_more_than_chance,
    }
