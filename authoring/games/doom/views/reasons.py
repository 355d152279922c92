"""Says why a trigger cannot fire, or a piece cannot be reached, in any of some states."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from authoring.board.masks import Mask, union
from authoring.games.doom.core.pieces import DoorPiece, PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.core.state import State
from authoring.games.doom.script.referee import MoveKind, standing_spaces, steps
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.dependencies import Dependencies, Variable
from authoring.games.doom.search.graph import PlayGraph
from authoring.games.doom.views import wording
from authoring.games.doom.views.plays import trigger_name
from authoring.games.doom.views.routes import RouteFinder
from authoring.grid import Space, edge_between
from authoring.phrases import quoted

_DEPTH = 4  # causes behind causes that are still told
_KINDS: dict[str, MoveKind] = {"use": "use", "open": "open", "frag": "frag"}


class Reason(NamedTuple):
    text: str
    spaces: tuple[Space, ...] = ()
    """What the marines need."""
    culprits: tuple[Space, ...] = ()
    """What is in their way."""
    fix: str = ""
    """What the author can do about it, if that is clear."""

    @property
    def with_fix(self) -> str:
        return f"{self.text}. To fix it, {self.fix}" if self.fix else self.text

    def because(self, cause: "Reason | None") -> "Reason":
        if cause is None:
            return self
        return Reason(
            f"{self.text}; {cause.text}",
            self.spaces or cause.spaces,
            self.culprits or cause.culprits,
            cause.fix,
        )


class Reasons:
    """Looks at the states of a whole graph, or at those that follow one node."""

    def __init__(
        self, graph: PlayGraph, dependencies: Dependencies, after: int | None = None
    ) -> None:
        among = None if after is None else graph.following(after)
        self._nodes, self._dependencies = list(graph.playing(among)), dependencies
        self._events, self._script = graph.search.referee.events, dependencies.script
        self._triggers = graph.search.part.triggers
        links = (link for link in graph.links if among is None or link.source in among)
        self._fired = {number for link in links for number in link.fired}
        self._never = "never" if after is None else "no longer"
        self._told: set[LiveTrigger] = set()
        self._doors_told: set[PieceId] = set()
        self.too_far: list[PieceId] = []
        """The pieces that the reasons so far have called out of reach."""

    def against_winning(self) -> Reason:
        winners = [
            t for t in self._script.winning("marines") if t.exists_with(self._events.marines)
        ]
        if not winners:
            return Reason("no trigger that makes them win exists with that number")
        return self.against(next((t for t in winners if t in self._triggers), winners[0]))

    def against(self, trigger: LiveTrigger) -> Reason:
        self._told.add(trigger)
        name = trigger_name(trigger)
        if trigger.verb == "setup":
            return Reason(f"{name} acts only at setup")
        if not self._nodes:
            return Reason("the game is over before the first move")
        if self._is_spent(trigger):
            return Reason(f"{name} has fired already, and does not fire again")
        for condition in trigger.conditions:
            if reason := self._against_condition(trigger, *condition):
                return reason
        if reason := self._against_event(trigger):
            return reason
        if trigger.number in self._fired:
            return Reason(f"{name} can fire, but that is not enough")
        if len(trigger.conditions) > (not trigger.verb):
            return Reason(f"all that {name} needs is {self._never} true at the same time")
        return Reason(f"the game always ends, or changes, before {name} can fire")

    def out_of_reach(self, thing: PieceId, opened: Collection[PieceId] = ()) -> Reason:
        """What stops the marines where they get furthest, with some doors open."""
        piece = self._script.map.by_id[thing]
        views = [view for view in self._views if view[0].state.absent.issuperset(opened)]
        views = [view for view in views if view[0].has(piece)] or views
        position, reached = max(views, key=lambda view: view[1].bit_count())
        spaces = position.mask([position.now(piece)]) & position.ground.spaces
        target = (*position.numbering.spaces(spaces & position.walkable or spaces),)
        if not (reached and target):
            return Reason("no marine is on the map" if target else "it is off the map")
        mover = position.without_figures.mover(position.unlocked())
        if mover.reach(reached).spaces & spaces:
            return Reason("a trigger always takes it away, or stops them on the way", target)
        stop = RouteFinder(position, mover).obstruction(
            position.numbering.spaces(reached), target[0]
        )
        if len(stop.spaces) == 2 and (door := position.door_at(edge_between(*stop.spaces))):
            return self._behind(door, position, thing, opened)._replace(
                spaces=target, culprits=stop.spaces
            )
        pieces, blocked = self._script.map.by_id, {*stop.spaces}
        barriers = [
            id
            for id in self._dependencies.ground
            if pieces[id].is_barrier and blocked & {*pieces[id].spaces}
        ]
        reason = Reason(stop.reason, target, stop.spaces)
        if barriers:
            return reason.because(self._cause(self._clearing(barriers), "removes it"))
        tiles = [t.id for t in self._script.map.layout.tiles.values() if not position.has(t)]
        placers = [t for t in self._triggers if self._script.placed_by([t]).intersection(tiles)]
        return reason.because(self._cause(placers, "lays a tile that may lead there"))

    def _behind(
        self, door: DoorPiece, position: Position, thing: PieceId, opened: Collection[PieceId]
    ) -> Reason:
        if door.id in self._doors_told:
            name = wording.thing(self._script.map.by_id[thing], position, with_place=False)
            fix = f"move {name} to the marines' side of the door"
            return Reason("it lies behind that same door", fix=fix)
        self._doors_told.add(door.id)
        kind = "sealed" if door.is_sealed else f"{door.lock} locked"
        name = wording.thing(door, position).replace("the door", f"the {kind} door")
        reason, openers = Reason(f"{name} is in the way"), self._clearing([door.id])
        if not openers:
            why, fix = "its key cannot be won", "move the key to where the marines can get it"
            if door.is_sealed:
                why, fix = "no trigger opens it", "add a trigger that opens it, or unseal the door"
            return Reason(f"{reason.text}, and {why}", fix=fix)
        now_open = (*opened, door.id)
        fired = [trigger for trigger in openers if trigger.number in self._fired]
        if fired and any(view.state.absent.issuperset(now_open) for view, _ in self._views):
            then = self.out_of_reach(thing, now_open)
            text = f"{reason.text}; {trigger_name(fired[0])} opens it, but then {then.text}"
            return Reason(text, fix=then.fix)
        return reason.because(self._cause(openers, "opens it"))

    def _clearing(self, things: Collection[PieceId]) -> list[LiveTrigger]:
        """The triggers that open or remove one of some things."""
        return [
            trigger
            for trigger in self._triggers
            if any(
                id in things
                for effect in trigger.effects
                for id in self._script.targets(trigger, effect.open or effect.remove or "")
            )
        ]

    @cached_property
    def _views(self) -> list[tuple[Position, Mask]]:
        """Each state of the map, with the spaces where marines can be in it."""
        reached: dict[State, Mask] = {}
        for node in self._nodes:
            state = node.world.state
            reached[state] = reached.get(state, 0) | union(region for region, _ in node.squad)
        return [(self._events.position(state), spaces) for state, spaces in reached.items()]

    def _is_spent(self, trigger: LiveTrigger) -> bool:
        return all(trigger.number in node.world.spent for node in self._nodes)

    def _against_condition(
        self, trigger: LiveTrigger, name: str, least: int, most: int
    ) -> Reason | None:
        values = {self._events.value(node.world, name) for node in self._nodes}
        if any(least <= value <= most for value in values):
            return None
        is_low, things = max(values) < least, self._script.named(name)
        wanted = (
            f"{least}" if least == most else f"at least {least}" if is_low else f"at most {most}"
        )
        needs = f"{trigger_name(trigger)} needs"
        if name == "round":
            cause = "the game is always over before then" if is_low else "that is past"
            fix = "allow more rounds, or ask for an earlier one" * is_low
            return Reason(f"{needs} the round to be {wanted}, and {cause}", fix=fix)
        what = f"the number of {quoted(name)} on the map" if things else quoted(name)
        goes = f"gets {self._never} that value"
        if is_low or min(values) > most:
            goes = f"gets no higher than {max(values)}" if is_low else "stays higher"
        fix = f"add a way to raise it, or ask for no more than {max(values)}" * is_low
        reason = Reason(f"{needs} {what} to be {wanted}, and it {goes}", fix=fix)
        if not is_low and (stuck := self._stuck_among(things)):
            return reason.because(stuck)
        return reason.because(self._cause(self._writers(things or [name]), "changes it"))

    def _stuck_among(self, things: Iterable[PieceId]) -> Reason | None:
        """For one of some things that marines could take away, if only they got to it."""
        for id in things:
            kinds = {
                _KINDS[t.verb]
                for t in self._writers([id])
                if t.verb in _KINDS and id in self._script.subjects(t)
            }
            kinds.update(["frag"] if id.field == "figures" else [])
            if kinds and self._is_ever_there(id) and not any(self.can(kind, id) for kind in kinds):
                return self._too_far(id)
        return None

    def _against_event(self, trigger: LiveTrigger) -> Reason | None:
        if not trigger.name or self._dependencies.is_by_chance(trigger):
            return None
        needs: list[tuple[Collection[PieceId], MoveKind]] = [
            (self._script.subjects(trigger), _KINDS.get(trigger.verb, "step"))
        ]
        needs += [(self._script.named(trigger.zone), "step")] if trigger.verb == "bring" else []
        for things, kind in needs:
            there = list(filter(self._is_ever_there, things))
            if things and not there:
                piece = self._script.map.by_id[next(iter(things))]
                name = wording.thing(piece, self._views[0][0])
                tiles = {t.id for at in piece.spaces if (t := self._script.map.layout.tile_at(at))}
                placers = [
                    t for t in self._triggers if self._script.placed_by([t]) & {*things, *tiles}
                ]
                fix = "add a trigger that places it" * (not placers and self._never == "never")
                absent = Reason(f"{name} is {self._never} on the map", piece.spaces, fix=fix)
                return absent.because(self._cause(placers, "places it"))
            far = [id for id in there if not self.can(kind, id)]
            if far and (len(far) == len(there) or trigger.number in self._fired):
                return self._too_far(far[0])
        return None

    def _too_far(self, thing: PieceId) -> Reason:
        position, piece = self._views[0][0], self._script.map.by_id[thing]
        self.too_far.append(thing)
        stop = self.out_of_reach(thing)
        name = wording.thing(piece, position)
        return stop._replace(text=f"{name} is out of reach: {stop.text}")

    def _is_ever_there(self, thing: PieceId) -> bool:
        return any(position.has(self._script.map.by_id[thing]) for position, _ in self._views)

    def can(self, kind: MoveKind, thing: PieceId) -> bool:
        """Whether a marine is ever where he could do this."""
        piece = self._script.map.by_id[thing]
        for position, reached in self._views:
            if (thing, thing) in position.state.carried:
                return True
            if position.has(piece):
                if kind == "step":
                    spaces, reached = (
                        position.mask([position.now(piece)]),
                        reached | steps(position, reached),
                    )
                else:
                    spaces = standing_spaces(position, kind, thing)
                if spaces & reached:
                    return True
        return False

    def _writers(self, variables: Iterable[Variable]) -> list[LiveTrigger]:
        wanted = set(variables)
        return [t for t in self._triggers if not wanted.isdisjoint(self._dependencies.writes[t])]

    def _cause(self, helpers: list[LiveTrigger], does: str) -> Reason | None:
        """Why the triggers that could help do not."""
        if len(self._told) >= _DEPTH:
            return None
        for trigger, reason in self._failures(helpers):
            name = trigger_name(trigger)
            return reason._replace(text=f"{name} {does}, but {reason.text.replace(name, 'it', 1)}")
        return None

    def _failures(self, helpers: list[LiveTrigger]) -> Iterator[tuple[LiveTrigger, Reason]]:
        for trigger in sorted(helpers, key=lambda t: (t.number in self._fired, self._is_spent(t))):
            if trigger in self._told:
                continue
            if trigger.number not in self._fired:
                yield trigger, self.against(trigger)
            else:
                self._told.add(trigger)
                if reason := self._against_event(trigger):
                    yield trigger, reason
