"""What the rules look at, in order. A stage is left out if what it rests on is already wrong."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial, wraps
from typing import TypeVar

from authoring.errors import SearchTooLongError
from authoring.findings import Fault, Finding, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.checks.script_names import has_sound_names
from authoring.games.doom.core.pieces import Piece
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.kindest import kindest, script_of
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.one_room import is_known_to_be_sound
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.visits import Missed, missed
from authoring.games.doom.search.winning import Winning
from authoring.packs.pack import Pack


@dataclass
class KindestMap:
    """The map with all that the script could clear or bring."""

    position: Position
    found: Sequence[Finding]


@dataclass
class Unsearched:
    """The set-up, when the script is not searched, but only takes things away if anything."""

    setup: Position
    has_sound_names: bool

    @cached_property
    def setups(self) -> dict[tuple[int, ...], Position]:
        """For each group of numbers of marines that begin alike."""
        setup, map = self.setup, self.setup.map
        cleared = script_of(map).cleared_barriers
        if not (map.marked or cleared):
            return {map.mission.squads: setup}
        groups: dict[object, list[int]] = {}
        for marines in map.mission.squads:
            groups.setdefault(map.setup_for(marines).absent, []).append(marines)
        return {
            (*ns,): setup.after(map.setup_for(ns[-1]).without(*cleared)) for ns in groups.values()
        }


class Searched:
    """A script that is searched. Each stage has a subclass."""

    def __init__(self, searches: Searches, earlier: "Searched | None" = None) -> None:
        self.searches, self.script, self.setup = searches, searches.script, searches.setup
        self.winning: Winning = earlier.winning if earlier else Winning(searches)
        self.missed: Callable[[int, tuple[Piece, ...]], Missed] = (
            earlier.missed if earlier else cache(partial(missed, searches))
        )

    def doubt(self, triggers: Iterable[LiveTrigger]) -> str:
        """Names an unverified card that one of these triggers is on."""
        return next((trigger.doubt for trigger in triggers if trigger.doubt), "")


class ForLoops(Searched):
    """Before anything else is asked, since a loop leaves a move with no end."""


class ForPieces(Searched):
    """For what is on the map, and where the marines get."""


class ForWinning(Searched):
    """Once the marines get to all that they need."""


class ForAreas(Searched):
    """Unless the mission cannot be won, which would be the same mistake."""


class ForFlow(Searched):
    """Once the mission has no error."""


class PastLimit(Searched):
    """The search has used up its steps."""


_S = TypeVar("_S", bound=Searched)


def within_limit(
    check: Callable[[_S, Pack], Iterable[Fault]],
) -> Callable[[_S, Pack], Iterator[Fault]]:
    """The check ends when the search does, which `not-checked` then reports."""

    @wraps(check)
    def run(stage: _S, pack: Pack) -> Iterator[Fault]:
        with suppress(SearchTooLongError):
            yield from check(stage, pack)

    return run


def stages(setup: Position, found: Sequence[Finding]) -> Iterator[object]:
    """`found` grows as the rules run on each stage."""
    yield setup.map.layout
    if not setup.map.layout.is_assembled:
        return
    yield setup
    yield (script := script_of(setup.map))
    is_sound = has_sound_names(script)
    has_starts = bool(setup.map.mission.starts or setup.starts)
    can_run = script.triggers and is_sound and has_starts and script.is_complete
    must_run = can_run and not _has_error(found)
    if must_run and not (reachable(setup).is_one_room and is_known_to_be_sound(script, setup)):
        searches = Searches(script, setup)
        for stage in _searched(searches, found):
            yield stage
            if searches.budget.left < 0:
                yield PastLimit(searches)
                break
    elif not any(e.place or e.open or e.activate for t in script.triggers for e in t.effects):
        yield Unsearched(setup, is_sound)
    if is_sound:
        yield KindestMap(kindest(setup), found)


def _searched(searches: Searches, found: Sequence[Finding]) -> Iterator[Searched]:
    def has(rule: str) -> bool:
        return any(finding.rule == rule for finding in found)

    yield (first := ForLoops(searches))
    if has("trigger-loop"):
        return
    yield ForPieces(searches, first)
    if not has("unreachable"):
        yield ForWinning(searches, first)
    if not has("unwinnable"):
        yield ForAreas(searches, first)
    if not (_has_error(found) or has("unreachable") or has("unwinnable")):
        yield ForFlow(searches, first)


def _has_error(found: Iterable[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in found)
