"""What the marines should do next to win, from any state of a real game."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from authoring import limits
from authoring.board.masks import Mask
from authoring.errors import SearchTooLongError
from authoring.games.doom.core.pieces import FigurePiece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import Figure
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.interpreter import Cascade, Interpreter
from authoring.games.doom.script.referee import MoveKind
from authoring.games.doom.script.script import NO_LIMIT, Script
from authoring.games.doom.search.graph import PlayGraph
from authoring.games.doom.search.merging import EMPTY_HANDED, Node
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.transitions import Search, Transition

_WALK, _DEED, _LUCK, _BAD_LUCK = 1, 10, 100, 1_000
_WHOLE_NODES = 1_500
"""A graph with no more is searched whole. In a larger one, the first way found to win counts."""
_FIRST_WAY_MOVES = 5_000
_KEPT_MOVES = 30_000


class Errand(NamedTuple):
    """A move that some marine should make, or must not."""

    kind: MoveKind
    thing: PieceId | None
    load: PieceId | None
    """What that marine carries."""
    region: Mask = -1
    """Where he is now."""
    spaces: Mask = -1
    """Where a step, or an escorted token, is to go. Else, where he may stand."""
    needs_clearing: bool = False
    """True if it counts on the summoned demons being fragged."""


class Advice(NamedTuple):
    errands: tuple[Errand, ...] = ()
    """The first moves of the shortest ways to win. With none, the marines can only hold out."""
    setbacks: tuple[Errand, ...] = ()
    """The moves that lose, or that make the way longer."""
    quarry: frozenset[str] = frozenset()
    """The demons, by id or as `demon`, whose frags bring the marines nearer to winning."""
    cost: int = NO_LIMIT
    """The length of a shortest way."""


class Guide:
    """Its advice depends on the state alone, and not on what it was asked before."""

    def __init__(self, script: Script, setup: Position, summoned: Collection[str]) -> None:
        """`summoned` are the ids of the demons that the invader can summon."""
        self._victims = {"", "marine", *summoned, *(["demon"] if summoned else [])}
        self._script, self._setup, self._marines = script, setup, setup.state.marines
        self._search: Search | None = None
        self._is_small = False
        self._links: dict[Node, list[tuple[int, Node]]] = {}
        self._costs: dict[Node, int | None] = {}
        self._advice = lru_cache(2_000)(self._advise)
        self.read: frozenset[object] = frozenset()
        """The pieces and counters that bear on winning."""
        self._counted: dict[int, set[str]] = {}
        """For each trigger that wants few demons on the map, their names."""
        with suppress(SearchTooLongError):
            self._begin()

    def _begin(self) -> None:
        self._searches = searches = Searches(self._script, self._setup)
        part = searches.dependencies(self._marines).slice()
        self._search = search = searches.new_graph(self._marines, part).search
        self._links, self._costs, self.read = {}, {}, search.part.read
        names = {"demons": "demon"} | {id: id for id in self._script.map.monster_ids}
        for trigger in search.part.triggers:
            few = (name for name, _, most in trigger.conditions if most < NO_LIMIT)
            if not trigger.wins_for("invader") and (few_of := {*filter(None, map(names.get, few))}):
                self._counted[trigger.number] = few_of
        starts = [each.arrival.node for each in search.transitions(None, self._marines)]
        self._is_small = self._search_whole(starts)

    def cost_after(self, interpreter: Interpreter, run: Cascade) -> int:
        """How far from winning the marines are, at best, when these triggers have done."""
        games = [outcome.game for outcome in interpreter.resume(run).outcomes]
        costs = (0 if game.winner == "marines" else self.advice(game).cost for game in games)
        return min(costs, default=NO_LIMIT)

    def gist(self, game: GameState) -> Hashable:
        """All that advice rests on, but for where the marines are. It is quick to tell."""
        state = game.state._replace(figures=frozenset())
        return self._search and (self._search.merger.forget(game.with_state(state)), state.carried)

    def advice(self, game: GameState) -> Advice:
        if not self._search or game.winner:
            return Advice()
        self._searches.budget.refill()
        try:
            if self._search.size > _KEPT_MOVES:
                self._begin()  # so that a long run needs no more memory
            return self._advice(self._search.merger.node_of(self._plain(game)))
        except SearchTooLongError:
            return Advice()

    def _plain(self, game: GameState) -> GameState:
        """As the search knows games: no summoned demons, and the others where they began."""
        pieces, figures = self._script.map.by_id, []
        for figure in game.state.figures:
            if isinstance(piece := pieces.get(figure.id), FigurePiece):
                figures.append(Figure(figure.id, *piece.pose, figure.monster_id))
            elif not figure.monster_id:
                figures.append(figure)
        state = game.state._replace(figures=frozenset(figures))
        if dropped := [pair for pair in state.moved if self._script.is_carried(pair[0])]:
            assert self._search
            merger, numbering = self._search.merger, self._setup.numbering
            regions = merger.regions(merger.forget(game._replace(state=state)), EMPTY_HANDED)
            for id, at in dropped:  # anywhere in its region is as good
                state = state.with_piece_at(
                    id, numbering.space(regions.around(numbering.mask([at])))
                )
        return game.with_state(state)

    def _advise(self, node: Node) -> Advice:
        assert self._search
        is_exact = self._is_small and (node in self._costs or self._search_whole([node]))
        costs = self._costs if is_exact else self._first_way(node)
        quarry = {name for names in self._counted.values() for name in names}
        if (now := costs.get(node)) is None:
            return Advice(quarry=frozenset(quarry))
        ways: dict[Errand, list[int]] = {}
        for each in self._search.transitions(node, self._marines):
            chance, after = each.attempt.move.chance, each.arrival.node
            if (left := costs.get(after)) is None:
                left = NO_LIMIT if is_exact or after.world.winner else now
            if left + _cost(each) == now and isinstance(chance, str):
                quarry.update({chance} & self._victims - {"", "marine"})
            for errand in self._errands(node, each):
                ways.setdefault(errand, []).append(left)
        setbacks = (errand for errand, lefts in ways.items() if min(lefts) >= now + _DEED)
        errands = dict.fromkeys(self._best_errands(node, costs))
        return Advice((*errands,), (*setbacks,), frozenset(quarry), now)

    def _best_errands(self, node: Node, costs: Mapping[Node, int | None]) -> Iterator[Errand]:
        """A walk on which nothing happens is no errand: what comes after it is."""
        assert self._search
        waiting, seen = [(node, 0)], {node}
        for source, origins in waiting:
            for each in self._search.transitions(source, self._marines):
                after, errands = each.arrival.node, self._errands(source, each)
                if (left := costs.get(after)) is None or left + _cost(each) != costs[source]:
                    continue
                if each.attempt.move.kind != "step" or each.fired or after.world != source.world:
                    yield from (e._replace(region=e.region | origins) for e in errands)
                elif after not in seen:
                    seen.add(after)
                    waiting.append((after, origins | errands[0].region))

    def _errands(self, node: Node, transition: Transition) -> list[Errand]:
        """One for the move's thing, and one for each of its twins."""
        if transition.actor is None or not self._search:
            return []
        (region, held), attempt = node.squad[transition.actor], transition.attempt
        load, (kind, _, thing, *_) = None if held == EMPTY_HANDED else held, attempt.move
        needs_clearing = kind != "frag" and not self._counted.keys().isdisjoint(transition.fired)
        stands = transition.arrival.marines[transition.actor]
        if kind in ("step", "escort"):
            spaces = (
                attempt.token if kind == "escort" else stands & attempt.marine or attempt.marine
            )
            return [Errand(kind, thing, load, region, spaces, needs_clearing)]
        # Where the move takes spaces away, he must not stand on those.
        spaces = stands if kind == "use" and stands & attempt.marine != attempt.marine else -1
        twins = self._search.moves.twins_in(node.world, thing) if thing else []
        return [
            Errand(kind, id, load, region, spaces if id == thing else -1, needs_clearing)
            for id in twins
        ]

    def _search_whole(self, starts: Iterable[Node]) -> bool:
        """False if there are too many nodes."""
        assert self._search
        seen = dict.fromkeys(starts)
        waiting = list(seen)
        for node in waiting:
            if len(waiting) > _WHOLE_NODES:
                return False
            if node not in self._links:
                moves, chances = self._search.transitions(node, self._marines), self._chances(node)
                real = (each for each in moves if each.attempt.move.chance in chances)
                self._links[node] = [(_cost(each), each.arrival.node) for each in real]
            new = dict.fromkeys(after for _, after in self._links[node] if after not in seen)
            seen |= new
            waiting += new
        self._costs |= seen | _costs_to_win({node: self._links[node] for node in waiting})
        return True

    def _first_way(self, node: Node) -> Mapping[Node, int]:
        """It counts on the invader's help only if it finds no way without."""
        assert self._search
        for chances in (self._victims & {"demon"}, self._chances(node)):
            graph = PlayGraph(self._search, self._marines, node)
            moves = graph.explore(towards=self._script.winning("marines"), chances=chances)
            links: dict[Node, list[tuple[int, Node]]] = {}
            for source, each in islice(moves, _FIRST_WAY_MOVES):
                links.setdefault(source or node, []).append((_cost(each), each.arrival.node))
                if each.arrival.node.world.winner == "marines":
                    return _costs_to_win(links)
        return {}

    def _chances(self, node: Node) -> set[str | int]:
        """The search lets chance do more than a real game can, such as lower the frags."""
        return {*self._victims, *range(node.world.frags + 1, limits.COUNTER + 1)}


def _cost(transition: Transition) -> int:
    kind, *_, chance = transition.attempt.move
    if kind == "chance":
        is_a_loss = chance == "marine" or isinstance(chance, int)
        return _BAD_LUCK if is_a_loss else _DEED if chance == "demon" else _LUCK
    return _WALK if kind in ("step", "escort", "open") and not transition.fired else _DEED


def _costs_to_win(links: Mapping[Node, list[tuple[int, Node]]]) -> dict[Node, int]:
    before: dict[Node, list[tuple[int, Node]]] = {}
    for node, following in links.items():
        for cost, after in following:
            before.setdefault(after, []).append((cost, node))
    order, costs = count(), {}
    waiting = [(0, next(order), node) for node in before if node.world.winner == "marines"]
    while waiting:
        spent, _, node = heappop(waiting)
        if node not in costs:
            costs[node] = spent
            for cost, earlier in before.get(node, ()):
                heappush(waiting, (spent + cost, next(order), earlier))
    return costs
