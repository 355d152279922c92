"""The graph of merged states: which can be reached, and from which the marines can win."""

from collections import deque
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from functools import cached_property, partial
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from authoring.board.ways import Ways, spread
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.referee import Move
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.merging import EMPTY_HANDED, Node
from authoring.games.doom.search.transitions import Search, Transition

BEFORE_SETUP = 0
_WALK, _DEED, _CHANCE = 5, 1_000, 1_000_000
Legs: TypeAlias = list[tuple[Node | None, Transition]]
"""A way through the graph: each move, with the node that it is made from."""


class Link(NamedTuple):
    """A move between two nodes, by their numbers."""

    source: int
    target: int
    move: Move
    fired: tuple[int, ...]

    @property
    def cost(self) -> int:
        """A play is short if little happens in it. It counts on chance only where it must."""
        is_only_a_walk = self.move.kind in ("step", "escort") and not self.fired
        usual = _WALK if is_only_a_walk else _DEED + 2 * _WALK * len(self.fired)
        return _CHANCE if self.move.kind == "chance" else usual


class PlayGraph:
    """It is built as far as it is explored."""

    def __init__(self, search: Search, marines: int, start: Node | None = None) -> None:
        """By default, it starts before the setup."""
        self.search, self.marines = search, marines
        self.nodes: list[Node | None] = [start]
        self.links: list[Link] = []
        self._numbers: dict[Node, int] = {start: 0} if start else {}

    def explore(
        self,
        *,
        towards: Collection[LiveTrigger] | None = None,
        chances: Container[str | int] | None = None,
    ) -> Iterator[tuple[Node | None, Transition]]:
        """Yields each move that it tries, with its node; by default, the shortest plays first.

        With `towards`, it looks for an example. It goes first where something is new, then where
        the `if` of one of those triggers is nearest to true, and else as deep as it can.
        With `chances`, chance can do only those things.
        """
        new, facts = deque([BEFORE_SETUP]), set[object]()
        old: list[tuple[int, int, int]] = []
        while new or old:
            source, linked = new.popleft() if new else heappop(old)[2], set()
            depth = len(self.nodes)
            for transition in self.search.transitions(self.nodes[source], self.marines):
                node, move = transition.arrival.node, transition.attempt.move
                if chances is not None and move.kind == "chance" and move.chance not in chances:
                    continue
                target = self._numbers.setdefault(node, len(self.nodes))
                if target == len(self.nodes):
                    self.nodes.append(node)
                    known = len(facts)
                    facts.update(() if towards is None else _facts(node))
                    if towards is None or len(facts) > known:
                        new.append(target)
                    else:
                        heappush(old, (self._gap(node, towards), -depth, target))
                if (key := (target, move.kind, move.thing, transition.fired[:1])) not in linked:
                    linked.add(key)
                    self.links.append(Link(source, target, move, transition.fired))
                yield self.nodes[source], transition

    def _gap(self, node: Node, triggers: Collection[LiveTrigger]) -> int:
        value = partial(self.search.referee.events.value, node.world)
        gaps = (
            sum(
                max(least - value(name), value(name) - most, 0)
                for name, least, most in t.conditions
            )
            for t in triggers
        )
        return 0 if node.world.winner else min(gaps, default=0)

    def explored(self, *, setup_only: bool = False) -> "PlayGraph":
        for source, _ in self.explore():
            if source and setup_only:
                break
        return self

    @property
    def holds_for_any_squad(self) -> bool:
        """True if the marines were never apart, so that more or fewer would make no difference."""
        squads = (node.squad for node in self.nodes if node)
        is_together = all(len({*squad}) < 2 and not _has_load(squad) for squad in squads)
        return self.marines > 1 and is_together and not self.search.has_crushed

    def playing(self, among: Iterable[int] | None = None) -> Iterator[Node]:
        """The nodes in which the game goes on."""
        nodes = self.nodes if among is None else (self.nodes[number] for number in sorted(among))
        return (node for node in nodes if node and not node.world.winner)

    def won_by(self, side: str) -> int | None:
        ends = (n for n, node in enumerate(self.nodes) if node and node.world.winner == side)
        return next(ends, None)

    def leading_to(self, side: str, as_good: Iterable[int] = ()) -> set[int]:
        """The nodes from which this side can win, or get to a node that is as good."""
        end = self.won_by(side)
        ends = [*as_good, *([] if end is None else [end])]
        return spread(ends, ((link.target, link.source) for link in self.links))

    def following(self, node: int) -> set[int]:
        return spread([node], ((link.source, link.target) for link in self.links))

    @cached_property
    def dead_ends(self) -> list[Link]:
        """The moves after which the marines can no longer win, though play goes on."""
        can_win = self.leading_to("marines")
        lost = [
            link
            for link in self.links
            if link.source in can_win and link.target not in can_win and link.move.kind != "chance"
            if (node := self.nodes[link.target]) and not node.world.winner
        ]
        out_of_time = self.leading_to("invader") if lost else set()
        return [k for k in lost if k.move.kind != "end-round" or k.target not in out_of_time]

    def number_of(self, node: Node | None) -> int:
        return self._numbers[node] if node else BEFORE_SETUP

    def cost_to(self, node: int) -> int:
        return self._ways.costs_from(BEFORE_SETUP)[node]

    def way_to(self, node: int, then: Link | None = None) -> Legs:
        """A shortest play that leads to a node, and on by one more move."""
        way = self._ways.cheapest([BEFORE_SETUP], node)
        assert way
        legs = [self._leg(source, target, lambda _: True) for source, target in pairwise(way[1])]
        if then:
            legs.append(self._leg(node, then.target, lambda link: link == then))
        return legs

    @cached_property
    def _ways(self) -> Ways[int]:
        """Of two plays that are as short, the one in which the marines stay together is plainer."""
        apart = [len({*node.squad}) if node else 0 for node in self.nodes]
        steps = ((k.source, k.target, k.cost + apart[k.target]) for k in self.links)
        return Ways(range(len(self.nodes)), steps)

    def _leg(
        self, source: int, target: int, suits: Callable[[Link], bool]
    ) -> tuple[Node | None, Transition]:
        options = (
            (link.cost, each)
            for each in self.search.transitions(self.nodes[source], self.marines)
            if each.arrival.node == self.nodes[target]
            if suits(link := Link(source, target, each.attempt.move, each.fired))
        )
        return self.nodes[source], min(options, key=lambda option: option[0])[1]


def _has_load(squad: Iterable[tuple[int, object]]) -> bool:
    return any(load is not EMPTY_HANDED for _, load in squad)


def _facts(node: Node) -> Iterator[object]:
    world: GameState = node.world
    yield from (*world.spent, *world.state.absent, *world.tallies, *node.squad)
    yield from enumerate((*world.counters, world.round, world.frags))
    yield "absent", len(world.state.absent)
