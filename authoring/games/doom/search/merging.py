"""Merges the states of a game that cannot differ for one slice of its script."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from authoring import limits
from authoring.board.masks import Mask, first, union
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId, TeleporterPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import State, marine_id
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.referee import Referee
from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.games.doom.search.blocks import Blocks
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.regions import Regions

EMPTY_HANDED = PieceId("", 0)


class Node(NamedTuple):
    """States between which the marines can move, both ways, with nothing happening."""

    world: GameState
    """With no marines in it, and nothing that the slice does not keep."""
    squad: tuple[tuple[Mask, PieceId], ...] = ()
    """Each marine's region and what he carries, sorted. One who is off the map has no spaces."""
    escorts: tuple[Mask, ...] = ()
    """Where each escorted token may be."""


class Arrival(NamedTuple):
    """A node, and where figures and tokens must be for a move to lead to it."""

    node: Node
    marines: tuple[Mask, ...] = ()
    escorts: tuple[Mask, ...] = ()


class Merger:
    """Forgets what a slice does not keep, and turns spaces into regions."""

    def __init__(
        self, referee: Referee, dependencies: Dependencies, part: Slice, budget: Budget
    ) -> None:
        self._referee, self._dependencies, self._part = referee, dependencies, part
        self._events, self._budget = referee.events, budget
        self._numbers = frozenset(trigger.number for trigger in part.running)
        self._door_listeners = {t.number for t in self._events.triggers("open") if t.name == "any"}
        self._blocks: dict[bool, Blocks] = {}
        self._caps = [self.cap(name) for name in referee.script.counters]
        self._round_cap, self._frags_cap = max(self.cap("round"), 1), self.cap("frags")
        self._zoned = self._events.triggers("enter", "bring")
        self._grounds: dict[object, Position] = {}
        self._known_haunts: dict[object, list[tuple[Mask, Mask]]] = {}
        self.live_zones = cache(self._live_zones)
        self._layouts: dict[object, Regions] = {}
        self._regions: dict[tuple[GameState, PieceId], Regions] = {}

    def bounds(self, name: str) -> set[int]:
        """The values of a number at which some `if` of the slice changes."""
        conditions = (each for t in self._part.triggers for each in t.conditions if each[0] == name)
        return {n for _, least, most in conditions for n in (least, most + 1) if n < NO_LIMIT}

    def changes(self, name: str) -> list[int]:
        effects = (effect for trigger in self._part.triggers for effect in trigger.effects)
        return [change for effect in effects if (change := _change(effect, name))]

    def cap(self, name: str) -> int:
        """The value from which on a number makes no more difference."""
        if name not in self._part.read:
            return 0
        falling = [t for t in self._part.triggers if any(_change(e, name) < 0 for e in t.effects)]
        if falling and (name != "frags" or any(map(self._can_fire_twice_in_a_move, falling))):
            return limits.COUNTER
        # Chance can undo a fall of `frags` after every move, so only one move's falls count.
        falls = -sum(change for change in self.changes(name) if change < 0)
        return max(self.bounds(name), default=0) + falls

    def _can_fire_twice_in_a_move(self, trigger: LiveTrigger) -> bool:
        dependencies = self._dependencies
        if not trigger.entry.repeat or trigger.verb not in ("", "open", "frag"):
            return False
        if trigger.name == "marine":
            return bool(dependencies.crushing)
        subjects = self._referee.script.subjects(trigger)
        return not (trigger.verb and dependencies.changing.isdisjoint(subjects))

    def blocks(self, game: GameState) -> Blocks:
        minds = not self._door_listeners <= game.spent
        if minds not in self._blocks:
            setup, part = self._referee.setup, self._part
            self._blocks[minds] = Blocks(
                setup, self._dependencies, part, self._budget, minds_every_door=minds
            )
        return self._blocks[minds]

    @cached_property
    def escorts(self) -> list[PieceId]:
        return self._part.escorts(self._referee.script)

    def forget(self, game: GameState) -> GameState:
        if game.winner:
            return GameState(State(), winner=game.winner)
        state, kept, blocks = game.state, self._part.kept, self.blocks(game)
        opened = (door.id for door in blocks.plain_doors if not door.key or door.key in state.keys)
        return GameState(
            State(
                (state.absent & kept).union(opened, self._part.left_off),
                state.active & blocks.switching,
                state.figures and frozenset(f for f in state.figures if f.id in kept),
                state.keys,
                state.moved and frozenset(pair for pair in state.moved if pair[0] in kept),
                state.carried and frozenset((id, id) for id, _ in state.carried if id in kept),
            ),
            tuple(map(min, game.counters, self._caps)),
            game.spent & self._numbers,
            game.tallies and frozenset(t for t in game.tallies if t[0] in self._numbers),
            min(game.round, self._round_cap),
            min(game.frags, self._frags_cap),
        )

    def among(self, triggers: Iterable[int]) -> list[int]:
        """Those of some triggers that are in the slice."""
        return [number for number in triggers if number in self._numbers]

    def node_of(self, game: GameState) -> Node:
        """For a game in which everything has its own space."""
        state, map = game.state, self._referee.map
        ids = [marine_id(number) for number in range(state.marines)]
        marines = [map.footprint(figure) if (figure := state.figure(id)) else 0 for id in ids]
        loads = [state.load_of(id) or EMPTY_HANDED for id in ids]
        return next(self.arrivals(self.forget(game), marines, loads)).node

    def arrivals(
        self,
        world: GameState,
        marines: Sequence[Mask],
        loads: Sequence[PieceId],
        escorts: Sequence[Mask] = (),
    ) -> Iterator[Arrival]:
        """Each node that it can be, when each marine and token is on any one of some spaces."""
        if world.winner:
            yield Arrival(Node(world), tuple(marines), tuple(escorts))
            return
        state = world.state
        if state.carried or any(load is not EMPTY_HANDED for load in loads):
            loads = [load if (load, load) in state.carried else EMPTY_HANDED for load in loads]
        if not all(marines):
            marines = [each or self._events.position(state).returning_spaces for each in marines]
        choices = [
            self._places(world, spaces, load) for spaces, load in zip(marines, loads, strict=True)
        ]
        seen = set()
        for chosen in product(*choices):
            self._budget.spend(1)
            stands, regions = zip(*chosen, strict=True)
            won = self._referee.with_keys_at(state, union(stands))
            if won is not state:
                yield from self.arrivals(self.forget(world.with_state(won)), stands, loads, escorts)
            elif (squad := tuple(sorted(zip(regions, loads, strict=True)))) not in seen:
                seen.add(squad)
                if self.escorts:
                    yield from self._with_escorts(Node(world, squad), stands, escorts)
                else:
                    yield Arrival(Node(world, squad), stands)

    def _places(self, world: GameState, spaces: Mask, load: PieceId) -> list[tuple[Mask, Mask]]:
        """Each part of a marine's spaces, with his region if he is there."""
        regions, pockets = self.regions(world, load), self.blocks(world).pockets
        found = regions.split(spaces) or [(0, 0)]
        if not (pockets and any(region in pockets for _, region in found)):
            return found
        places = {region: part for part, region in found if region not in pockets}
        for part, region in found:
            if region in pockets:
                places.setdefault(regions.around(first(pockets[region])), part)
        return [(part, region) for region, part in places.items()]

    def regions(self, world: GameState, load: PieceId) -> Regions:
        """For a marine who carries this."""
        if (world, load) not in self._regions:
            state = world.state
            self._budget.spend(len(self._zoned) / 4)
            cuts = [
                *self.live_zones(world, load),
                *(at for _, at in self._referee.keys_to_win(state)),
            ]
            key = self.ground(world), self.blocks(world), tuple(cuts)
            if key not in self._layouts:
                self._layouts[key] = self._layout(world, self.ground(world), cuts)
            self._regions[world, load] = self._layouts[key]
        return self._regions[world, load]

    def _live_zones(
        self, world: GameState, load: PieceId, *, is_alone: bool = False
    ) -> tuple[Mask, ...]:
        """The zones that set a trigger off if they are entered now, with or by this token."""
        script, events = self._referee.script, self._events
        return tuple(
            union(events.parts_of(world.state, trigger.zone).values())
            for trigger in self._zoned
            if (load in script.subjects(trigger) if trigger.verb == "bring" else not is_alone)
            if events.can_fire(world, trigger)
        )

    def ground(self, world: GameState) -> Position:
        """The map with only what decides where marines can go. Many states share one."""
        state, ground = world.state, self._dependencies.ground
        moved = state.moved and frozenset(pair for pair in state.moved if pair[0] in ground)
        if (key := (state.absent & ground, state.active, moved)) not in self._grounds:
            self._grounds[key] = self._events.position(State(key[0], state.active, moved=moved))
        return self._grounds[key]

    def _layout(self, world: GameState, position: Position, cuts: list[Mask]) -> Regions:
        off = self.blocks(world).switching - world.state.active
        gates = [position.mask([t]) for t in position.placed(TeleporterPiece) if t.id in off]
        links = [sources & targets for sources, targets in position.jumps]
        return Regions(position.for_steps, position.walkable, cuts + gates, self._budget, links)

    def _with_escorts(
        self, node: Node, marines: tuple[Mask, ...], before: Sequence[Mask]
    ) -> Iterator[Arrival]:
        world, ground = node.world, self.ground(node.world)
        near = union(region for region, _ in node.squad)
        near |= ground.for_sight.step(near)
        choices, moved = [], dict(world.state.moved)
        for number, id in enumerate(self.escorts):
            if id in world.state.absent or (id, id) in world.state.carried:
                choices.append([(0, 0)])
                continue
            spaces = ground.mask_at(moved.get(id) or ground.map.by_id[id].at)
            # Unless the move put it somewhere else, it is on any of the spaces that it was.
            if before and before[number] & spaces and id in moved:
                spaces = before[number]
            choices.append(self._haunts(world, id, spaces, near))
        for chosen in product(*choices):
            self._budget.spend(1)
            stands, haunts = zip(*chosen, strict=True)
            places = zip(self.escorts, haunts, strict=True)
            now = moved | {id: ground.numbering.space(at) for id, at in places if at}
            state = world.state._replace(moved=frozenset(now.items()))
            after = world if now == moved else world.with_state(state)
            yield Arrival(Node(after, node.squad, haunts), marines, stands)

    def _haunts(
        self, world: GameState, token: PieceId, spaces: Mask, near: Mask
    ) -> list[tuple[Mask, Mask]]:
        """Each part of a token's spaces, with all the spaces that are as good as those."""
        ground, blocks = self.ground(world), self.blocks(world)
        free = 0 if blocks.are_spaces else near & ground.walkable
        cuts = self.live_zones(world, token, is_alone=True)
        key = ground, blocks, free, cuts
        if key not in self._layouts:
            self._layouts[key] = Regions(ground.for_steps, free, cuts, self._budget)
        if (key, spaces) not in self._known_haunts:
            found, left = [*self._layouts[key].split(spaces & free)], spaces & ~free
            while left:
                one = first(left)
                inside = 0 if blocks.are_spaces else blocks.inside(one)
                haunt = inside if one & inside else one
                found.append((left & haunt, haunt))
                left &= ~haunt
            self._known_haunts[key, spaces] = found
        return self._known_haunts[key, spaces]


def _change(effect: Effect, name: str) -> int:
    return effect.add.get(name, 0) if effect.add else 0
