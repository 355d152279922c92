"""Whether the box holds all that is on the map at one time."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias, TypeVar

from authoring.checks.rule import Rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.checks.stages import ForPieces, Unsearched, within_limit
from authoring.games.doom.core.map import DoomMap
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.search.examples import Crowd, crowds
from authoring.games.doom.views.plays import (
    Narrator,
    in_one_sentence,
    only_with_marines,
    with_marines,
)
from authoring.games.doom.views.supply import Shortage, Stock, shortage, shortages
from authoring.packs.pack import Pack

_M = TypeVar("_M", bound=DoomMap)
_Taken: TypeAlias = list[tuple[FieldPath, Stock]]

supply = Rule(
    "supply",
    Severity.ERROR,
    inspect.cleandoc(
        """A mission needs more tiles, doors, portals, teleporters, tokens or figures than the
    boxes hold, or a group on a card has more figures than there are.

        The finding points to the first piece that the boxes do not have. With a script, the rule
        counts the most pieces that can be on the map at one time, so a second wave may reuse the
        figures of the first. One tile cannot be used for both its faces at once. If your players
        have two copies of the game, write this in `pack.yaml`:

    ```yaml
    boxes: 2
    ```
    """
    ),
)


def map_supply_rules(
    kind: type[_M], pieces_taken: Callable[[_M], Iterable[tuple[FieldPath, Stock]]]
) -> tuple[Rule, Rule]:
    """For a game that says what each entry takes from the box: at setup, and in play."""

    def scarce(map: DoomMap) -> _Taken:
        """The entries of the stocks that would run out if all were laid at once."""
        assert isinstance(map, kind)
        taken = list(pieces_taken(map))
        short = {each.stock for each in shortages(taken)}
        return [each for each in taken if each[1] in short] if short else []

    def at_setup(stage: Unsearched, pack: Pack) -> Iterable[Fault]:
        return _at_setup(stage, taken) if (taken := scarce(stage.setup.map)) else ()

    def in_play(stage: ForPieces, pack: Pack) -> Iterable[Fault]:
        return _in_play(stage, taken) if (taken := scarce(stage.setup.map)) else ()

    return supply.also(Unsearched, at_setup), supply.also(ForPieces, within_limit(in_play))


def _id(path: FieldPath) -> PieceId:
    return PieceId(str(path[0]), int(path[1]))


def _at_setup(stage: Unsearched, taken: _Taken) -> Iterator[Fault]:
    map, found = stage.setup.map, []
    for marines in map.mission.squads:
        setup = stage.setup.after(map.setup_for(marines))
        there = [each for each in taken if setup.has(map.by_id[_id(each[0])])]
        found += [(each, marines) for each in shortages(there)]
    for first, most, squads in _for_each_stock(found):
        yield shortage(first, most, only_with_marines(squads, map.mission.squads))


def _in_play(stage: ForPieces, taken: _Taken) -> Iterator[Fault]:
    found, examples = [], dict[tuple[Stock, int], Crowd]()
    for stock in dict.fromkeys(stock for _, stock in taken):
        entries = [_id(path) for path, other in taken if other == stock]
        for marines in stage.searches.squads:
            for crowd in crowds(stage.searches, marines, entries, stock.number or 0):
                found += [
                    (each, marines) for each in shortages([(id, stock) for id in crowd.pieces])
                ]
                examples.setdefault((stock, len(crowd.pieces)), crowd)
    for first, most, squads in _for_each_stock(found):
        play = examples[first.stock, most].play()
        told = Narrator(stage.script, stage.setup, play).told_play()
        steps = told.steps
        is_in_play = len(play) > 1 or any(step.triggers for step in steps)
        if not is_in_play:
            yield shortage(first, most, only_with_marines(squads, stage.searches.squads))
            continue
        fault = shortage(first, most, f" at one time {with_marines(squads)}")
        piece = stage.setup.map.by_id[_id(first.path)]
        yield replace(
            fault,
            message=f"{fault.message}: {in_one_sentence(steps)}",
            help=f"{fault.help}, or place them only when the others are gone",
            spaces=piece.spaces[:1],
            doubt=fault.doubt
            or stage.doubt(stage.script.triggers[n] for p in play for n in p.outcome.fired),
            state=play[-1].outcome.game.state,
            play=told,
        )


def _for_each_stock(found: list[tuple[Shortage, int]]) -> Iterator[tuple[Shortage, int, list[int]]]:
    """The first entry too many, the most that are needed, and with which numbers of marines."""
    told = set()
    for stock in dict.fromkeys(each.stock for each, _ in found):
        own = [(each, marines) for each, marines in found if each.stock == stock]
        first = min((each for each, _ in own), key=lambda each: _id(each.path))
        if first.path not in told:
            told.add(first.path)
            yield first, max(each.needed for each, _ in own), sorted({n for _, n in own})
