"""What a chain of events does, as a list with forks."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from authoring import limits
from authoring.valkyrie.format.scenario import Component


@dataclass(frozen=True)
class MapChange:
    """A component is added or removed, or a spawn runs."""

    component: Component
    is_added: bool


@dataclass(frozen=True)
class Summon:
    portal: Component
    is_used_up: bool


@dataclass(frozen=True)
class Counting:
    variable: str
    number: int
    is_relative: bool

    def after(self, value: int) -> int:
        """As one of our counters would have it."""
        return min(max(self.number + value * self.is_relative, 0), limits.COUNTER)


@dataclass(frozen=True)
class Ending:
    winner: str
    """Empty if nothing tells. The app itself knows only that the game ends."""


@dataclass(frozen=True)
class Fork:
    ways: tuple["Deeds", ...]
    buttons: tuple[str, ...] = ()
    """The keys of their texts. With none, chance picks."""


Deed: TypeAlias = MapChange | Summon | Counting | Ending | Fork
Deeds: TypeAlias = tuple[Deed, ...]
Ranges: TypeAlias = Mapping[str, tuple[int, int]]


class Case(NamedTuple):
    ranges: Ranges
    """Of the variables before the chain. One that is left out may have any value."""
    deeds: Deeds


def forked(ways: tuple[Deeds, ...], buttons: tuple[str, ...] = ()) -> Deeds:
    """What all ways start or end with is taken out of the fork."""
    if len({*ways}) == 1:
        return ways[0]
    head = _common_start(ways)
    tail = _common_start([way[len(head) :][::-1] for way in ways])[::-1]
    rests = tuple(way[len(head) : len(way) - len(tail)] for way in ways)
    return *head, Fork(rests, buttons), *tail


def _common_start(ways: Sequence[Deeds]) -> Deeds:
    alike = takewhile(lambda deeds: len({*deeds}) == 1, zip(*ways, strict=False))
    return tuple(deeds[0] for deeds in alike)


def rewritten(deeds: Deeds, rewrite: Callable[[Deeds], Iterable[Deed]]) -> Deeds:
    """Each list goes through `rewrite`, those inside forks first."""
    found: list[Deed] = []
    for deed in deeds:
        if isinstance(deed, Fork):
            found += forked(tuple(rewritten(way, rewrite) for way in deed.ways), deed.buttons)
        else:
            found.append(deed)
    return tuple(rewrite(tuple(found)))


def without(deeds: Deeds, is_dropped: Callable[[Deed], bool]) -> Deeds:
    return rewritten(deeds, lambda some: (deed for deed in some if not is_dropped(deed)))


def without_refusal(deeds: Deeds) -> Deeds:
    """After a click, a button that does nothing is the same as no click."""
    if len(deeds) == 1 and isinstance(fork := deeds[0], Fork) and fork.buttons:
        ways = [way for way in fork.ways if way]
        return without_refusal(ways[0]) if len(ways) == 1 else deeds
    return deeds


def lists_in(deeds: Deeds) -> Iterator[Deeds]:
    """The list itself, and each one inside a fork."""
    yield deeds
    for fork in (deed for deed in deeds if isinstance(deed, Fork)):
        yield from (inner for way in fork.ways for inner in lists_in(way))


def all_in(deeds: Deeds) -> Iterator[Deed]:
    return (deed for each in lists_in(deeds) for deed in each)


def depth_of(deeds: Deeds) -> int:
    ways = (way for deed in deeds if isinstance(deed, Fork) for way in deed.ways)
    return max((1 + depth_of(way) for way in ways), default=0)
