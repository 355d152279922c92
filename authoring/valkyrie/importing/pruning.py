"""Leaves out the variables that decide nothing, and the cases that no play can reach."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from authoring.valkyrie.format.doom_pack import MORALE
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.chains import Chains
from authoring.valkyrie.importing.deeds import (
    Case,
    Counting,
    Deed,
    Deeds,
    Ending,
    Fork,
    MapChange,
    all_in,
)
from authoring.valkyrie.importing.setup import ScenarioSetup

_MOST_STEPS = 100_000


class _Progress(NamedTuple):
    """Things are never taken away here, which only lets more cases count as possible."""

    values: frozenset[tuple[str, int]]
    added: frozenset[Component]


def drop_unread_counters(causes: Sequence[Cause], chains: Chains) -> None:
    """Cases can then become one, so it goes on until every variable that is left is read."""
    read = None
    while True:
        for cause in causes:
            cause.cases = _merged(cause.cases, chains)
        cases = (case for cause in causes if cause.verb for case in cause.cases if case.deeds)
        before, read = read, {MORALE, *(name for case in cases for name in case.ranges)}
        if before == read:
            return
        for cause in causes:
            cause.drop(partial(_is_unread, read))


def _is_unread(read: set[str], deed: Deed) -> bool:
    return isinstance(deed, Counting) and deed.variable not in read


def _merged(cases: list[Case], chains: Chains) -> list[Case]:
    """Two cases with the same deeds become one, if their ranges touch."""
    for one, other in (pair for pair in combinations(cases, 2) if pair[0].deeds == pair[1].deeds):
        names = dict.fromkeys((*one.ranges, *other.ranges))
        pairs = {n: sorted(c.ranges.get(n, chains.whole(n)) for c in (one, other)) for n in names}
        match [(name, low, high) for name, (low, high) in pairs.items() if low != high]:
            case [(name, low, high)] if low[1] + 1 == high[0]:
                ranges = {**one.ranges, name: (low[0], high[1])}
                joined = Case({n: r for n, r in ranges.items() if r != chains.whole(n)}, one.deeds)
                return _merged([joined if c is one else c for c in cases if c is not other], chains)
    return cases


def drop_impossible_cases(causes: Sequence[Cause], setup: ScenarioSetup) -> None:
    """One stays if it does what no other does: `check` then says why it never fires."""
    active = [cause for cause in causes if cause.verb and any(case.deeds for case in cause.cases)]
    clicked = {cause.events[0] for cause in active if cause.piece}
    there = frozenset(clicked.intersection(setup.present))
    firsts = (_Progress(frozenset(values.items()), there) for values in setup.values.values())
    opening = [case.deeds for case in setup.cause.cases]
    stages = list(
        {end for first in firsts for each in opening for end in _after(first, each, clicked)}
    )
    seen, possible, steps = set(stages), set[int](), 0
    for stage in stages:
        values = dict(stage.values)
        for cause in (c for c in active if c.events[0] in stage.added or not c.piece):
            steps += len(cause.cases)
            for case in (each for each in cause.cases if _may_hold(each, values)):
                possible.add(id(case))
                new = set(_after(stage, case.deeds, clicked)) - seen
                seen |= new
                stages += new
        if steps + len(stages) > _MOST_STEPS:
            return
    cases = [case for cause in active for case in cause.cases]
    done = {deed for case in cases if id(case) in possible for deed in all_in(case.deeds)}
    for cause in active:
        cause.cases = [
            c for c in cause.cases if id(c) in possible or not done >= {*all_in(c.deeds)}
        ]


def _may_hold(case: Case, values: Mapping[str, int]) -> bool:
    """The app's own variables may be anything."""
    own = (pair for pair in case.ranges.items() if pair[0][0] not in "#$")
    return all(least <= values.get(name, 0) <= most for name, (least, most) in own)


def _after(stage: _Progress, deeds: Deeds, clicked: set[Component]) -> Iterator[_Progress]:
    stages = {stage}
    for deed in deeds:
        match deed:
            case MapChange(component, True) if component in clicked:
                stages = {each._replace(added=each.added | {component}) for each in stages}
            case Counting():
                stages = {_counted(each, deed) for each in stages}
            case Fork(ways):
                stages = {end for s in stages for way in ways for end in _after(s, way, clicked)}
            case Ending():
                return
    yield from stages


def _counted(stage: _Progress, deed: Counting) -> _Progress:
    values = dict(stage.values)
    values[deed.variable] = deed.after(values.get(deed.variable, 0))
    return stage._replace(values=frozenset(values.items()))
