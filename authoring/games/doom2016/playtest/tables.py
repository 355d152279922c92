"""The tables of a playtest, with a column for each number of marines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from authoring.games.doom2016.model.cards import Demon, Invasion, WeaponSet
from authoring.games.doom2016.playtest.intervals import WinRate, median
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import Choice, GameEnding, GameTally
from authoring.games.doom2016.playtest.wording import between, ending_text, percent, points
from authoring.phrases import counted

_Key = TypeVar("_Key")
_SIDES = ("marines", "invader", None)


@dataclass(frozen=True)
class ResultCell:
    text: str = "-"
    bars: tuple[float, ...] = ()
    """Lengths from 0 to 1, for a chart."""


@dataclass(frozen=True)
class ResultRow:
    name: str
    cells: Sequence[ResultCell]


@dataclass(frozen=True)
class ResultTable:
    title: str
    note: str
    """What its cells mean."""
    icon: str
    columns: Sequence[str]
    rows: Sequence[ResultRow]


def summary(results: PlaytestResults) -> ResultTable:
    rows = []
    for marines, tally in results.tallies.items():
        wins, limit = tally.win_rate, results.plan.version.scenario(marines).frag_limit
        frags = f"{median(tally.frags)}" + (f" of {limit}" if limit else "")
        rounds, unfinished = median(tally.lengths), tally.won_by(None)
        texts = percent(wins.rate), between(wins.interval), f"{wins.games:,}", f"{unfinished:,}"
        cells = [ResultCell(text) for text in (*texts, str(rounds), frags)]
        rows.append(ResultRow(counted(marines, "marine"), cells))
    columns = "Win", "95% interval", "Games", "Unfinished", "Rounds", "Frags"
    note = "rounds and frags are those of a typical game (the median)"
    return ResultTable("How often the marines win", note, "flag", columns, rows)


def comparison(results: PlaytestResults) -> ResultTable | None:
    named = {counted(n, "marine"): pairs for n, pairs in results.comparisons.items()}
    if len(named) > 1 and results.overall_comparison:
        named["All"] = results.overall_comparison
    rows = []
    for name, pairs in named.items():
        rates = percent(pairs.old.rate), percent(pairs.new.rate), points(pairs.difference)
        verdict = "yes" if pairs.is_more_than_chance else "no"
        texts = *rates, " to ".join(map(points, pairs.interval)), verdict
        rows.append(ResultRow(name, [ResultCell(text) for text in texts]))
    columns = "Old", "New", "Change", "95% interval", "More than chance"
    note = "marines' wins on the same seeds"
    return ResultTable("Against the old version", note, "target", columns, rows) if rows else None


def details(results: PlaytestResults) -> list[ResultTable]:
    """Those that have rows."""
    makers = _endings, _invasions, _starting, _picked_up, _demons, _triggers, _pickups
    return [table for make in makers if (table := make(results)).rows]


def _columns(results: PlaytestResults) -> list[str]:
    return [counted(marines, "marine") for marines in results.tallies]


def _rows(
    results: PlaytestResults,
    names: Iterable[tuple[_Key, str]],
    cell: Callable[[_Key, int, GameTally], ResultCell],
) -> list[ResultRow]:
    tallies = results.tallies.items()
    return [ResultRow(name, [cell(key, *each) for each in tallies]) for key, name in names]


def _share(games: int, tally: GameTally, more: str = "") -> ResultCell:
    text = percent(games / tally.games) + more if games else "never"
    return ResultCell(text, (games / tally.games,))


def _endings(results: PlaytestResults) -> ResultTable:
    def cell(ending: GameEnding, _: int, tally: GameTally) -> ResultCell:
        return _share(tally.endings[ending], tally)

    games = results.total.endings
    endings = sorted(games, key=lambda each: (_SIDES.index(each.winner), -games[each], str(each)))
    rows = _rows(results, ((ending, ending_text(ending)) for ending in endings), cell)
    return ResultTable("How games ended", "share of the games", "skull", _columns(results), rows)


def _win_rows(
    results: PlaytestResults, choice: Choice, model: type[Invasion | WeaponSet]
) -> list[ResultRow]:
    def cell(id: str, _: int, tally: GameTally) -> ResultCell:
        if not (games := tally.games_with[choice, id]):
            return ResultCell()
        wins = WinRate(tally.wins_with[choice, id], games)
        return ResultCell(f"{percent(wins.rate)} of {f'{games:,}':>{size}}", (wins.rate,))

    size = max(len(f"{tally.games:,}") for tally in results.tallies.values())
    ids = results.total.win_rates(choice)
    return _rows(results, ((id, results.index.name(model, id)) for id in ids), cell)


def _invasions(results: PlaytestResults) -> ResultTable:
    rows, note = _win_rows(results, "invasion", Invasion), "marines' wins, of the games with each"
    return ResultTable("Invasion cards", note, "portal", _columns(results), rows)


def _weapon_table(results: PlaytestResults, choice: Choice, title: str) -> ResultTable:
    def with_damage() -> Iterator[ResultRow]:
        rows, counts = _win_rows(results, choice, WeaponSet), results.total.weapons
        for id, row in zip(results.total.win_rates(choice), rows, strict=True):
            attacks = counts[id, "attacks"]
            damage = (
                ResultCell(f"{counts[id, 'damage'] / attacks:.1f}") if attacks else ResultCell()
            )
            yield replace(row, cells=[*row.cells, damage])

    note = "wins, of the games with each; damage of one attack"
    return ResultTable(title, note, "weapon", [*_columns(results), "Damage"], [*with_damage()])


def _starting(results: PlaytestResults) -> ResultTable:
    return _weapon_table(results, "starting", "Starting weapons")


def _picked_up(results: PlaytestResults) -> ResultTable:
    return _weapon_table(results, "picked-up", "Weapons picked up")


def _demons(results: PlaytestResults) -> ResultTable:
    def damage(id: str, tally: GameTally) -> tuple[float, float]:
        dealt, taken = tally.demons[id, "damage_dealt"], tally.demons[id, "damage_taken"]
        return dealt / tally.games, taken / tally.games

    def cell(id: str, _: int, tally: GameTally) -> ResultCell:
        if not tally.demons[id, "figures"]:
            return ResultCell()
        dealt, taken = damage(id, tally)
        return ResultCell(f"{dealt:.1f} / {taken:4.1f}", (dealt / most, taken / most))

    total, name = results.total, results.index.name
    ids = sorted(total.demon_ids, key=lambda id: -total.demons[id, "damage_dealt"])
    most = max([1, *(n for id in ids for t in results.tallies.values() for n in damage(id, t))])
    rows = _rows(results, ((id, name(Demon, id)) for id in ids), cell)
    return ResultTable("Demons", "damage dealt / taken in a game", "demon", _columns(results), rows)


def _triggers(results: PlaytestResults) -> ResultTable:
    def cell(id: str, marines: int, tally: GameTally) -> ResultCell:
        if id not in results.index.triggers(marines):
            return ResultCell()
        games, times = tally.games_fired[id], tally.firings[id]
        return _share(games, tally, f" x{times / games:.1f}" if games and repeats(id) else "")

    def repeats(id: str) -> bool:
        return results.total.firings[id] > results.total.games_fired[id]

    ids = results.index.triggers(*results.tallies)
    note = "games in which each fired" + "; x2.0 is twice in such a game" * any(map(repeats, ids))
    rows = _rows(results, zip(ids, ids, strict=True), cell)
    return ResultTable("Triggers", note, "rules", _columns(results), rows)


def _pickups(results: PlaytestResults) -> ResultTable:
    def cell(number: int, marines: int, tally: GameTally) -> ResultCell:
        exists = index.mission.tokens[number].exists_with(marines)
        return _share(tally.games_taken[number], tally) if exists else ResultCell()

    index = results.index
    tokens = index.pickups(*results.tallies)
    names = ((each.id.number, index.called(each).removeprefix("the ")) for each in tokens)
    rows, note = _rows(results, names, cell), "games in which each was taken"
    return ResultTable("Pick-ups", note, "cross", _columns(results), rows)
