"""Finds things that can be exchanged without changing the game, such as twelve valves.

Of twins that are in the same condition, a search handles only one, since handling another leads
to a mirror image of the same state.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects import unit_of
from authoring.games.doom.script.effects.unit import InertEffect, Variable
from authoring.games.doom.script.game_state import GameState
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.blocks import Blocks
from authoring.games.doom.search.dependencies import Dependencies, Slice


class Twins:
    """Twins lie in one block and share their names. A name that only one of them has is used in
    the same way for each: in the same `if`, or in a trigger of its own that does the same."""

    def __init__(
        self, dependencies: Dependencies, part: Slice, blocks: Blocks, things: Iterable[PieceId]
    ) -> None:
        self._dependencies, self._script, self._part = dependencies, dependencies.script, part
        self._blocks = blocks
        self._names = {trigger: set(self._names_in(trigger)) for trigger in part.triggers}
        self.own: dict[PieceId, list[int]] = {}
        """Each twin's own triggers."""
        apart = part.singled_out | dependencies.ground | blocks.wandering
        things = () if self._minds_where_marines_fall() else things
        roles = {id: role for id in things if id not in apart and (role := self._role(id))}
        alike = Counter(roles.values())
        kinds = {
            id: (role, blocks.home_of(id, self._verbs(id)))
            for id, role in roles.items()
            if alike[role] > 1
        }
        numbers = {kind: number for number, kind in enumerate(kinds.values())}
        self._kind = {id: numbers[kind] for id, kind in kinds.items()}
        self.own = {id: self.own[id] for id in kinds}

    def one_of_each(self, game: GameState, things: Iterable[PieceId]) -> Iterator[PieceId]:
        """The things, less any that is like an earlier one. They are all on the map."""
        seen = set()
        for id in things:
            if id in self._kind:
                own = self.own[id]
                tallies = frozenset(
                    (own.index(trigger) if trigger in own else ~trigger, times)
                    for trigger, thing, times in game.tallies
                    if thing == id
                )
                condition = self._kind[id], tuple(t in game.spent for t in own), tallies
                if condition in seen:
                    continue
                seen.add(condition)
            yield id

    def of(self, thing: PieceId) -> list[PieceId]:
        """A thing and its twins."""
        return [id for id, kind in self._kind.items() if kind == self._kind.get(thing)] or [thing]

    def _minds_where_marines_fall(self) -> bool:
        """One who is fragged beside a thing leaves something there, which tells things apart."""
        triggers = self._part.triggers
        has_loads = any(map(self._script.is_carried, self._part.pieces_read))
        has_remains = any(t.name == "marine" and e.at for t in triggers for e in t.effects)
        return bool(self._dependencies.crushing) and (has_loads or has_remains)

    def _is_fragged_in_a_row(self, id: PieceId) -> bool:
        """Whether one effect frags it with others, in an order that a trigger hears."""
        triggers, written = self._part.triggers, self._dependencies.written
        hits = ([*written(t, effect)] for t in triggers for effect in t.effects if effect.damage)
        is_heard = any(t.verb == "frag" and id in self._script.subjects(t) for t in triggers)
        return is_heard and any(id in hit and len(hit) > 1 for hit in hits)

    def _is_pocket(self, id: PieceId) -> bool:
        return id.field == "zones" and self._blocks.spaces_of(id) in self._blocks.pockets

    def _verbs(self, id: PieceId) -> set[str]:
        verbs = {t.verb for t in self._part.triggers if id in self._script.subjects(t)}
        return verbs | {"frag"} if id.field == "figures" else verbs

    def _names_in(self, trigger: LiveTrigger) -> Iterator[str]:
        yield from (trigger.name, trigger.zone, *(name for name, *_ in trigger.conditions))
        yield from (_target(effect) for effect in trigger.effects if self._matters(trigger, effect))

    def _matters(self, trigger: LiveTrigger, effect: Effect) -> bool:
        written = self._dependencies.written(trigger, effect)
        return bool(effect.win or effect.branches) or not self._part.kept.isdisjoint(written)

    def _role(self, id: PieceId) -> Hashable:
        """All that the script does with a thing. None if it cannot have a twin."""
        script, marines = self._script, self._dependencies.marines
        if script.is_a(script.map.by_id[id], "load") or self._is_fragged_in_a_row(id):
            return None
        names = {name for each in self._names.values() for name in each if id in script.named(name)}
        private = {name for name in names if len(script.named(name)) == 1}
        exists = script.map.entry(id).exists_with(marines)
        role: list[Hashable] = [
            id.field,
            id in self._part.watched,
            exists,
            script.health(id, marines),
            frozenset(names - private),
        ]
        self.own[id] = []
        for trigger in self._part.triggers:
            is_subject = id in script.subjects(trigger)
            is_placing_here = is_subject and any(effect.at for effect in trigger.effects)
            if is_placing_here or (id in script.named(trigger.zone) and not self._is_pocket(id)):
                return None
            if trigger.name in private:
                self.own[id].append(trigger.number)
                role.append(self._outline(trigger, private))
            elif any(_target(effect) in private for effect in trigger.effects):
                return None
            elif is_subject or self._names[trigger] & private:
                bounds = (each[1:] for each in trigger.conditions if each[0] in private)
                role.append((trigger.number, frozenset(bounds)))
        return tuple(role)

    def _outline(self, trigger: LiveTrigger, private: set[str]) -> Hashable:
        """A trigger, with `this` for the names of its one thing."""

        def plain(name: str) -> str:
            return "this" if name in private else name

        def outline(effects: Sequence[Effect]) -> Hashable:
            return tuple(
                (
                    effect.verb,
                    plain(_target(effect)),
                    _amounts(effect, kept),
                    tuple(map(outline, effect.branches)),
                )
                for effect in effects
                if self._matters(trigger, effect)
            )

        entry, kept = trigger.entry, self._part.kept
        conditions = frozenset((plain(name), *bounds) for name, *bounds in trigger.conditions)
        return trigger.verb, entry.repeat, entry.times, conditions, outline(entry.do or ())


def _target(effect: Effect) -> str:
    return effect.to or ("" if isinstance(unit_of(effect), InertEffect) else effect.name)


def _amounts(effect: Effect, kept: Collection[Variable]) -> Hashable:
    """The value of its verb, less names, inner effects, and the counters that do not matter."""
    value = effect.value
    if isinstance(value, dict):
        return frozenset(pair for pair in value.items() if pair[0] in kept)
    return None if effect.branches or value == effect.name else value
