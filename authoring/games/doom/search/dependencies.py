"""What each trigger reads and writes, and so which triggers can matter to a question."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from authoring.budget import Budget
from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import Piece, PieceId
from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom.model.triggers import Effect
from authoring.games.doom.script.effects import unit_of
from authoring.games.doom.script.effects.unit import Variable as Variable
from authoring.games.doom.script.script import LiveTrigger, Script


class _Question(NamedTuple):
    triggers: frozenset[LiveTrigger]
    watched: frozenset[PieceId]
    read: frozenset[Variable]
    observers: tuple[LiveTrigger, ...]
    with_losses: bool


@dataclass(frozen=True)
class Slice:
    """The part of a script that one question rests on. The rest cannot change its answer."""

    triggers: tuple[LiveTrigger, ...]
    read: frozenset[Variable]
    """What those triggers read. Marines act only on these pieces, and on doors."""
    kept: frozenset[Variable]
    """Also the ground, and the pieces that are watched."""
    watched: frozenset[PieceId]
    """The pieces that the question is about."""
    observers: tuple[LiveTrigger, ...]
    """Those of `triggers` that are not run. They only say what must be told apart."""
    left_off: frozenset[PieceId]
    """Pieces of the ground that make no difference, and count as never there."""
    question: _Question = field(compare=False)
    singled_out: frozenset[PieceId] = frozenset()
    """The pieces that no other may stand in for."""

    @cached_property
    def running(self) -> list[LiveTrigger]:
        return [trigger for trigger in self.triggers if trigger not in self.observers]

    @cached_property
    def pieces_read(self) -> set[PieceId]:
        return {id for id in self.read if isinstance(id, PieceId)}

    def escorts(self, script: Script) -> list[PieceId]:
        return sorted(filter(script.escort_steps, self.pieces_read))

    @cached_property
    def has_clock(self) -> bool:
        return "round" in self.read or any(t.verb in ROUND_MOMENTS for t in self.triggers)


class Dependencies:
    """For one number of marines. `setup` triggers are in no slice: setup always runs whole."""

    def __init__(self, script: Script, marines: int, budget: Budget) -> None:
        self._budget = budget
        self.script, self.marines, self._pieces = script, marines, script.map.by_id
        everyone = [trigger for trigger in script.triggers if trigger.exists_with(marines)]
        self.triggers = [trigger for trigger in everyone if trigger.verb != "setup"]
        self.reads = {trigger: frozenset(self._reads(trigger)) for trigger in everyone}
        self.writes = {
            trigger: frozenset(v for e in trigger.effects for v in self.written(trigger, e))
            for trigger in everyone
        }
        self.changing = frozenset().union(*self.writes.values())
        """All that any trigger can change."""
        self.ground = frozenset(id for id, piece in self._pieces.items() if self._is_ground(piece))
        """The pieces that decide where marines can go and what they see."""
        self.crushing = {t: found for t in everyone if (found := list(self._hazards(t)))}
        """The triggers that can take away a space, with each such effect and its piece."""
        for trigger in self.crushing:
            self.writes[trigger] |= {"frags"}

    def written(self, trigger: LiveTrigger, effect: Effect) -> Iterable[Variable]:
        return unit_of(effect).writes(effect, trigger, self.script, self.marines)

    def slice(
        self,
        triggers: Iterable[LiveTrigger] = (),
        watched: Collection[PieceId] = (),
        handled: Collection[PieceId] = (),
        *,
        winners: Iterable[LiveTrigger] | None = None,
        observers: Collection[LiveTrigger] = (),
        with_losses: bool = True,
    ) -> Slice:
        """For a question about some triggers or pieces. Marines also act on `handled` pieces.

        `winners` are the triggers that end the game for the marines; by default, all that can.
        """
        asked = set(triggers).intersection(self.triggers)
        singled_out = {id for t in asked for id in self.script.subjects(t)[:1]}.union(handled)
        asked.update(
            (t for t in self.triggers if t.wins_for("marines")) if winners is None else winners
        )
        read = {*handled, *(each for trigger in observers for each in self._reads(trigger))}
        question = _Question(
            frozenset(asked), frozenset(watched), frozenset(read), (*observers,), with_losses
        )
        return replace(self._answering(question, frozenset()), singled_out=frozenset(singled_out))

    def without(self, part: Slice, pieces: Collection[PieceId]) -> Slice:
        """For the same question, given that some pieces of the ground make no difference."""
        smaller = self._answering(part.question, part.left_off.union(pieces))
        return replace(smaller, singled_out=part.singled_out)

    def _answering(self, question: _Question, left_off: frozenset[PieceId]) -> Slice:
        asked = question.triggers
        while True:
            part = self._cone(asked, question, left_off)
            losses = {t for t in self.triggers if question.with_losses and t.wins_for("invader")}
            if not (losses := losses - asked and losses - asked - self._idle(part)):
                return part
            asked |= losses

    def may_loop(self) -> list[LiveTrigger]:
        """The triggers that can fire again because they have fired."""
        repeating = [trigger for trigger in self.triggers if trigger.entry.repeat]
        sets_off = {t: {u for u in repeating if self._can_set_off(t, u)} for t in repeating}
        for through in repeating:
            for followers in sets_off.values():
                if through in followers:
                    followers |= sets_off[through]
        return [trigger for trigger in repeating if trigger in sets_off[trigger]]

    def _can_set_off(self, one: LiveTrigger, other: LiveTrigger) -> bool:
        if not other.verb:  # a tile brings and takes what is on it
            has_tiles = any(isinstance(v, PieceId) and v.field == "tiles" for v in self.writes[one])
            return has_tiles or not self.writes[one].isdisjoint(self.reads[other])
        # A marine comes back only between moves, so his frag is in no loop.
        subjects = self.script.subjects(other) if other.verb in ("open", "frag") else ()
        return not self.writes[one].isdisjoint(subjects)

    def _cone(
        self, asked: Iterable[LiveTrigger], question: _Question, left_off: frozenset[PieceId]
    ) -> Slice:
        triggers, read = set(asked), set(question.read)
        loads = [id for id in self._pieces if id.field == "tokens" and self.script.is_carried(id)]
        # A key that is escorted comes to the marines.
        read.update(id for id in self.ground if self.script.escort_steps(id))
        while True:
            self._budget.spend(len(self.triggers) / 20)
            read.update(*(self.reads[trigger] for trigger in triggers))
            if not read.isdisjoint(loads):  # any other token can fill the carrier's hands
                read.update(loads)
            kept = read.union(self.ground - left_off, question.watched)
            writers = {t for t in self.triggers if not kept.isdisjoint(self.writes[t])}
            # Any trigger that an escort sets off stops it, whatever that trigger does.
            escorts = {
                id for id in read if isinstance(id, PieceId) and self.script.escort_steps(id)
            }
            stops = (t for t in self.triggers if escorts and t.verb == "bring")
            writers.update(t for t in stops if not escorts.isdisjoint(self.script.subjects(t)))
            if writers <= triggers:
                watched, observers = question.watched, question.observers
                ordered = (*sorted((*triggers, *observers), key=lambda trigger: trigger.number),)
                return Slice(
                    ordered,
                    frozenset(read),
                    frozenset(kept),
                    watched,
                    observers,
                    left_off,
                    question,
                )
            triggers |= writers

    def _idle(self, part: Slice) -> set[LiveTrigger]:
        """The triggers that only the end of a round, or chance, can set off, if the slice needs
        neither. The marines can do everything before those fire."""
        if part.has_clock:
            return set()
        by_chance = any(self.is_by_chance(trigger) for trigger in part.triggers)
        is_chance_idle = not (by_chance or "frags" in part.read or self.crushing)
        idle = {t for t in self.triggers if t.verb in ROUND_MOMENTS or not t.verb}
        idle |= {t for t in self.triggers if is_chance_idle and t.name == "marine"}
        while True:
            busy = set[Variable]().union(*(self.writes[t] for t in self.triggers if t not in idle))
            busy.update(() if is_chance_idle else ["frags"])
            woken = {
                trigger
                for trigger in idle
                if not trigger.verb
                if any(isinstance(v, PieceId) or v in busy for v in self.reads[trigger])
            }
            if not woken:
                return idle
            idle -= woken

    def is_by_chance(self, trigger: LiveTrigger) -> bool:
        """Whether a frag that the script does not cause can set it off."""
        is_frag = trigger.verb == "frag"
        return is_frag and self.script.is_fragged_by_chance(trigger.name, self.marines)

    def _reads(self, trigger: LiveTrigger) -> Iterator[Variable]:
        script = self.script
        if trigger.name != "any":  # it hears every door, but tells none from another
            yield from script.subjects(trigger)
        yield from script.named(trigger.zone, "place")
        for name, *_ in trigger.conditions:
            is_number = name in script.counters or name in ("round", "frags")
            yield from [name] if is_number else script.named(name)

    def _is_ground(self, piece: Piece) -> bool:
        is_fixture = isinstance(piece, pieces.TilePiece | pieces.DoorPiece | pieces.TeleporterPiece)
        return is_fixture or piece.is_barrier or not self.script.map.keys.isdisjoint(piece.gives)

    def _hazards(self, trigger: LiveTrigger) -> Iterator[tuple[Effect, Piece]]:
        for effect in trigger.effects:
            for piece in unit_of(effect).hazards(effect, trigger, self.script):
                yield effect, piece
