"""The moves that lead from one merged state to another."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from authoring import limits
from authoring.board.masks import Mask, singles, union
from authoring.budget import Budget
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.referee import (
    Move,
    MoveKind,
    Referee,
    standing_spaces,
    steps,
    walks,
)
from authoring.games.doom.search.blocks import Blocks
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.merging import EMPTY_HANDED, Merger, Node
from authoring.games.doom.search.regions import parts
from authoring.games.doom.search.twins import Twins


class Attempt(NamedTuple):
    """A move, made from any of some spaces."""

    move: Move
    """It names no marine. Its spaces stand for others that are as good."""
    marine: Mask = 0
    """Where the one who moves is afterwards."""
    origin: Mask = 0
    """Where a step or an escort starts."""
    token: Mask = 0
    """Where the escorted token is afterwards, if the move is about one."""


class MoveFinder:
    """Lists every move that changes something which the slice keeps."""

    def __init__(
        self,
        referee: Referee,
        merger: Merger,
        dependencies: Dependencies,
        part: Slice,
        budget: Budget,
        order: Sequence[PieceId],
    ) -> None:
        """Of twins, the first in `order` is handled first."""
        self._referee, self._merger, self._budget = referee, merger, budget
        self._dependencies, self._part = dependencies, part
        self._events, self._script = referee.events, referee.script
        script, read = self._script, [id for id in order if id in part.read]
        used = {id for trigger in self._events.triggers("use") for id in script.subjects(trigger)}
        self._things: dict[MoveKind, list[PieceId]] = {
            "open": [door.id for door in referee.map.placement.doors if door.has_handle],
            "use": [id for id in read if id in used],
            "pick-up": list(filter(script.is_carried, read)),
            "frag": [id for id in read if id.field == "figures"],
        }
        entered = {id for t in self._events.triggers("enter") for id in script.subjects(t)}
        self._zones = [id for id in read if id in entered and id.field == "zones"]
        self._twins: dict[Blocks, Twins] = {}
        self._offers: dict[GameState, list[tuple[Move, Mask]]] = {}
        self._standing: dict[object, Mask] = {}
        self._steps: dict[object, list[Attempt]] = {}

    def twins(self, world: GameState) -> Twins:
        blocks = self._merger.blocks(world)
        if blocks not in self._twins:
            things = dict.fromkeys(self._things["use"] + self._things["frag"] + self._zones)
            self._twins[blocks] = Twins(self._dependencies, self._part, blocks, things)
        return self._twins[blocks]

    @property
    def twins_triggers(self) -> set[int]:
        """The triggers that belong to one twin alone."""
        return {n for twins in self._twins.values() for own in twins.own.values() for n in own}

    def twins_of(self, thing: PieceId | None) -> set[PieceId]:
        """With the thing itself."""
        return {id for twins in self._twins.values() if thing for id in twins.of(thing)}

    def twins_in(self, world: GameState, thing: PieceId) -> list[PieceId]:
        """A thing, and those of its twins that are on the map and in the same condition."""
        twins = self.twins(world)
        there = (id for id in twins.of(thing) if id not in world.state.absent)
        return [
            id for id in there if id == thing or len([*twins.one_of_each(world, (thing, id))]) < 2
        ]

    def for_marine(self, node: Node, region: Mask, load: PieceId) -> Iterator[Attempt]:
        world = node.world
        for move, spaces in self._offered(world):
            if move.thing in self._merger.escorts and move.thing != load:
                yield from self._at_escort(node, region, load, move)
            elif move.thing == load:
                yield from self._with_load(world, region, move)
            elif spaces & region and (move.kind != "pick-up" or load is EMPTY_HANDED):
                yield Attempt(move, spaces & region)
        if steps_out := self._steps_out(world, region, load):
            skipped = self._second_twins(world)
            yield from (step for step in steps_out if not step.marine & skipped)
        for token, haunt in zip(self._merger.escorts, node.escorts, strict=True):
            if haunt and self._referee.offers(world, "escort", token):
                yield from self._escorts_out(world, region, token, haunt)

    def for_nobody(self, world: GameState) -> Iterator[Attempt]:
        if self._part.has_clock:
            yield Attempt(Move("end-round"))
        yield from (Attempt(move) for move in self._chance if move.chance != world.frags)

    @cached_property
    def _chance(self) -> list[Move]:
        merger, values = self._merger, set[int]()
        if "frags" in self._part.read:
            is_counted = merger.changes("frags") or self._dependencies.crushing
            values = {
                0,
                *(range(merger.cap("frags") + 1) if is_counted else merger.bounds("frags")),
            }
        possible = sorted(value for value in values if value <= limits.COUNTER)
        kinds: list[str | int] = [*self._referee.chance_frags(), *possible]
        return [Move("chance", chance=each) for each in kinds]

    def _offered(self, world: GameState) -> list[tuple[Move, Mask]]:
        """What can be done to things, and from which spaces."""
        if world not in self._offers:
            state, offers, twins = world.state, self._referee.offers, self.twins(world)
            self._offers[world] = []
            for kind, things in self._things.items():
                self._budget.spend(len(things) // 8)
                there = (id for id in things if id not in state.absent and offers(world, kind, id))
                for id in twins.one_of_each(world, there):
                    is_held = (id, id) in state.carried
                    spaces = 0 if is_held else self._standing_spaces(world, kind, id)
                    self._offers[world].append((Move(kind, thing=id), spaces))
        return self._offers[world]

    def _standing_spaces(self, world: GameState, kind: MoveKind, thing: PieceId) -> Mask:
        state = world.state
        figure = state.figure(thing) if thing.field == "figures" else None
        key = kind, thing, state.absent & self._dependencies.ground, state.moved, figure
        if key not in self._standing:
            position = self._events.position(state)
            self._budget.spend(20 if kind == "frag" else 1)
            self._standing[key] = standing_spaces(position, kind, thing)
        return self._standing[key]

    def _with_load(self, world: GameState, region: Mask, move: Move) -> Iterator[Attempt]:
        """The carrier uses his token."""
        if move.kind == "use":
            position = self._events.position(world.state)
            for spaces in singles(region) if self._merger.blocks(world).wandering else [region]:
                yield Attempt(move._replace(spaces=(position.numbering.space(spaces),)), spaces)

    def _at_escort(self, node: Node, region: Mask, load: PieceId, move: Move) -> Iterator[Attempt]:
        """A marine uses an escorted token, or picks it up, wherever it is."""
        assert move.thing
        position = self._events.position(node.world.state)
        is_exact = self._merger.blocks(node.world).wandering
        for at in singles(node.escorts[self._merger.escorts.index(move.thing)]):
            if move.kind == "use" and (near := (at | position.for_sight.step(at)) & region):
                spaces = (position.numbering.space(at),) if is_exact else ()
                yield Attempt(move._replace(spaces=spaces), near, token=at)
            elif move.kind == "pick-up" and at & region and load is EMPTY_HANDED:
                yield Attempt(move, at, token=at)

    def _second_twins(self, world: GameState) -> Mask:
        """The pockets that need not be entered, since another is just like them."""
        blocks = self._merger.blocks(world)
        there = [id for id in self._zones if blocks.pockets and id not in world.state.absent]
        skipped = set(there).difference(self.twins(world).one_of_each(world, there))
        return union(map(blocks.spaces_of, skipped))

    def _zone_cuts(self, world: GameState, *verbs: str) -> tuple[Mask, ...]:
        """The spaces of each thing that a step can enter, whether or not its trigger can fire."""
        zones = dict.fromkeys(trigger.zone for trigger in self._events.triggers(*verbs))
        return tuple(m for z in zones for m in self._events.parts_of(world.state, z).values())

    def _steps_out(self, world: GameState, region: Mask, load: PieceId) -> list[Attempt]:
        regions = self._merger.regions(world, load)
        if not regions.cuts:  # then no step leaves a region
            return []
        cuts = self._zone_cuts(world, "enter", "bring")
        key = regions, region, load, cuts
        if key not in self._steps:
            position, found = self._merger.ground(world), []
            carried = None if load is EMPTY_HANDED else load
            for origin in parts(region, cuts):
                beyond = steps(position, origin) & ~region
                for target in self._targets(world, beyond, (*cuts, *regions.cuts)):
                    self._budget.spend(1 + len(cuts) / 10)
                    way = position.numbering.space(origin), position.numbering.space(target)
                    found.append(Attempt(Move("step", None, carried, way), target, origin))
            self._steps[key] = found
        return self._steps[key]

    def _targets(self, world: GameState, spaces: Mask, cuts: Sequence[Mask]) -> list[Mask]:
        blocks = self._merger.blocks(world)
        is_exact = blocks.wandering or blocks.are_spaces
        return list(singles(spaces)) if is_exact else parts(spaces, cuts)

    def _escorts_out(
        self, world: GameState, region: Mask, token: PieceId, haunt: Mask
    ) -> list[Attempt]:
        merger = self._merger
        live, cuts = merger.live_zones(world, token, is_alone=True), self._zone_cuts(world, "bring")
        key = merger.ground(world), merger.blocks(world), region, token, haunt, live, cuts
        if key not in self._steps:
            self._steps[key] = list(self._escorts_from(world, region, token, haunt, live, cuts))
        return self._steps[key]

    def _escorts_from(
        self,
        world: GameState,
        region: Mask,
        token: PieceId,
        haunt: Mask,
        live: Sequence[Mask],
        cuts: Sequence[Mask],
    ) -> Iterator[Attempt]:
        position, reach = self._merger.ground(world), self._script.escort_steps(token)
        sight, is_exact = position.for_sight, self._merger.blocks(world).are_spaces
        starts, told = haunt & (region | sight.step(region)), 0
        border = walks(position, haunt) & ~haunt
        for _ in range(reach):
            border |= position.for_steps.step(border)
        for start in singles(starts & border):
            near = (start | sight.step(start)) & region
            seen = front = start
            for _ in range(reach):
                self._budget.spend(1)
                arrived = 0
                for origin in parts(front, cuts):
                    for target in self._targets(world, walks(position, origin), cuts):
                        sets_off = any(target & zone and not origin & zone for zone in live)
                        if not sets_off:
                            arrived |= (target := target & ~seen & ~arrived)
                        if not (sets_off or is_exact):  # then it is all one where it came from
                            told |= (target := target & ~haunt & ~told)
                        if target:
                            way = position.numbering.space(origin), position.numbering.space(target)
                            yield Attempt(Move("escort", None, token, way), near, start, target)
                seen, front = seen | arrived, arrived
