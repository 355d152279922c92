"""The script as events. They fire in the same order as in the interpreter."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from authoring import limits
from authoring.games.doom.core.pieces import TilePiece
from authoring.games.doom.model.triggers import Effect, Sort
from authoring.games.doom.script.script import LiveTrigger
from authoring.valkyrie.exporting.conditions import ConditionTests
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.frags import Frags
from authoring.valkyrie.exporting.portals import Portals
from authoring.valkyrie.exporting.program import (
    ALWAYS,
    DialogButton,
    JumpLabel,
    Target,
    Tests,
    assign,
    equals,
)
from authoring.valkyrie.exporting.text import Line, ValueOf, bold
from authoring.valkyrie.exporting.things import AppPiece, AppPieces
from authoring.valkyrie.format.geometry import spot_of
from authoring.valkyrie.format.scenario import VarOperation

HEARD = "heard"
"""Set by each trigger that counts an event or fires."""

_CHANGED, _RAISED, _SERVED = "changed", "events_raised", "events_served"
_ON_FIGURES = ("damage", "heal", "draw", "stun")
_IN_THE_APP = ("place", "remove", "open", "activate", "summon", "add", "set")
"""The app shows the words of any other effect, and the players carry it out."""


class TriggerEvents:
    def __init__(
        self,
        draft: ScenarioDraft,
        things: AppPieces,
        conditions: ConditionTests,
        portals: Portals,
        frags: Frags,
    ) -> None:
        self._draft, self._program, self._script = draft, draft.program, draft.script
        self._things, self._conditions = things, conditions
        self._portals, self._frags = portals, frags
        self._watchers = self.of_verb("")

    def of_verb(self, verb: str) -> list[LiveTrigger]:
        return [trigger for trigger in self._script.triggers if trigger.verb == verb]

    def can_fire(self, triggers: Sequence[LiveTrigger]) -> Tests:
        """Fails once all of them are spent."""
        if any(each.entry.repeat for each in triggers):
            return ALWAYS
        return Tests(any_of=[equals(_is_spent(each), 0) for each in triggers])

    def happen(
        self, name: str, triggers: Sequence[LiveTrigger], this: AppPiece | None, then: Target
    ) -> Target:
        """An event reaches its triggers. `name` tells it from every other event."""

        def body(done: Target) -> Target:
            return self._program.each((partial(self._hear, t, this) for t in triggers), done)

        return self._unlatch(self._program.call(name, body, then)) if triggers else then

    def happen_to(self, verb: str, thing: AppPiece, then: Target) -> Target:
        return self.happen(f"{verb} {thing.name}", self._things.listening(verb, thing), thing, then)

    def settle(self, then: Target) -> Target:
        """Runs the events that effects have raised, and the triggers that have no event."""
        return self._program.call("settle", self._until_nothing_fires, then)

    def _until_nothing_fires(self, then: Target) -> Target:
        program, again = self._program, JumpLabel()
        if self._watchers:
            tested = program.each((partial(self._hear, t, None) for t in self._watchers), (again,))
            then = program.when(equals(_CHANGED, 1), program.do(tested, assign(_CHANGED, 0)), then)
        served: Target = (again,)
        for verb, thing in self._raisable():
            heard, turn = self.happen_to(verb, thing, (again,)), _turn_of(verb, thing)
            afresh = program.do(heard, assign(_RAISED, 0), assign(_SERVED, 0))
            heard = program.when(equals(_SERVED, _RAISED), afresh, heard)
            served = program.when(equals(turn, _SERVED), program.do(heard, assign(turn, 0)), served)
        if served != (again,):
            served = program.do(served, VarOperation(_SERVED, "+", 1))
            then = program.when(VarOperation(_SERVED, "<", _RAISED), served, then)
        again.target = then
        return self._unlatch(program.do((again,), assign(_CHANGED, 1)))

    def _raisable(self) -> list[tuple[str, AppPiece]]:
        """The events that an effect can raise and that a trigger hears."""
        pairs = (
            (verb, thing)
            for trigger in self._script.triggers
            for effect in trigger.effects
            for verb, name in (("open", effect.open), ("frag", effect.damage and effect.to))
            if name
            for thing in self._things.of(self._script.targets(trigger, name))
        )
        return [pair for pair in dict.fromkeys(pairs) if self._things.listening(*pair)]

    def _unlatch(self, then: Target) -> Target:
        """A trigger with no event can fire again once its `if` has been false."""
        program = self._program

        def body(done: Target) -> Target:
            for trigger in (each for each in self._watchers if each.entry.repeat):
                freed = program.do(done, assign(_is_spent(trigger), 0))
                tested = self._conditions.branch(trigger, done, freed)
                done = program.when(equals(_is_spent(trigger), 1), tested, done)
            return done

        return program.call("unlatch", body, then)

    # One trigger

    def _hear(self, trigger: LiveTrigger, this: AppPiece | None, then: Target) -> Target:
        draft, program, entry = self._draft, self._program, trigger.entry
        outer, program.about = program.about, entry.id or f"trigger {trigger.number + 1}"
        is_once = not (entry.repeat and entry.event)
        heading = [bold(draft.printer.text(draft.wording.when(entry)))]
        target = self._effects(entry.do or (), trigger, this, heading, then)
        target = program.do(target, assign(_CHANGED, 1), *[assign(_is_spent(trigger), 1)] * is_once)
        if entry.times > 1:
            tally = f"trigger_{trigger.number + 1}_{this.name if this else 'any'}_times"
            so_far = (*draft.say("So far"), ": ", ValueOf(tally), f" / {entry.times}")
            counted = program.tell([*heading, so_far], then) if this and not entry.secret else then
            fired = program.do(target, assign(tally, 0))
            target = program.when(VarOperation(tally, ">=", entry.times), fired, counted)
            target = program.do(target, VarOperation(tally, "+", 1))
        target = self._conditions.branch(trigger, program.do(target, assign(HEARD, 1)), then)
        tests = draft.only_with(filter(trigger.exists_with, draft.mission.squads))
        tests = tests._replace(all_of=[equals(_is_spent(trigger), 0)] * is_once)
        target, program.about = program.when(tests, target, then), outer
        return target

    def _effects(
        self,
        effects: Sequence[Effect],
        trigger: LiveTrigger,
        this: AppPiece | None,
        heading: list[Line],
        then: Target,
    ) -> Target:
        """Each run of plain effects is told in one dialog, and then done."""
        draft, program = self._draft, self._program
        runs = [(plain, list(run)) for plain, run in groupby(effects, lambda e: not e.branches)]
        if heading and not (runs and runs[0][0]):
            runs.insert(0, (True, []))
        own_words = [draft.printer.text(trigger.entry.text)] if trigger.entry.text.strip() else []
        for number, (is_plain, run) in reversed(list(enumerate(runs))):
            for effect in reversed(run):
                then = self._effect(effect, trigger, this, then)
            if is_plain:
                text = own_words if heading and own_words else self._words(run, trigger)
                text = [] if number and text is own_words else text
                placed = self._things.of(i for e in run for i in self._script.named(e.place or ""))
                tiles = [t.piece.label for t in placed if isinstance(t.piece, TilePiece)]
                text = text + [(*draft.say("Tiles"), ": ", ", ".join(tiles))] * bool(tiles)
                spot = spot_of(placed[0].piece.at) if placed else None
                then = program.tell(text if number else heading + text, then, spot)
        return then

    def _words(self, effects: Sequence[Effect], trigger: LiveTrigger) -> list[Line]:
        told = [effect for effect in effects if not effect.win]
        words = self._draft.wording.effects(told, trigger.entry) if told else ""
        return [self._draft.printer.text(words)] * bool(told)

    def _effect(
        self, effect: Effect, trigger: LiveTrigger, this: AppPiece | None, then: Target
    ) -> Target:
        draft, program = self._draft, self._program
        if effect.win:
            return self._frags.endings[effect.win]
        ways = [self._effects(each, trigger, this, [], then) for each in effect.branches]
        if effect.random:
            return program.by_chance([(ALWAYS, way) for way in ways], then)
        if effect.choose:
            texts = (o.text or draft.wording.effects(o.do, trigger.entry) for o in effect.choose)
            answers = list(map(DialogButton, map(draft.printer.text, texts), ways))
            return program.ask([draft.say("The marines choose one:")], answers)
        if effect.verb in _ON_FIGURES or "argent" in (effect.add or ()):
            draft.leave_to_players("deal with damage, cards and Argent Power as told", trigger.id)
        elif effect.verb not in _IN_THE_APP:
            draft.leave_to_players(f"carry out '{effect.verb}' as told", trigger.id)
        if effect.at:
            draft.leave_to_players("place a thing where the event happened", trigger.id)
        then = self._unlatch(then)
        if effect.add or effect.set:
            return self._count(effect, then)
        return self._change_the_map(effect, this, then)

    def _count(self, effect: Effect, then: Target) -> Target:
        program, counters = self._program, self._conditions.counters
        for name, number in (effect.add or {}).items():
            if name == "frags":
                then = self._frags.add(number, then)
            elif variable := counters.get(name):
                bound, is_past = (0, "<") if number < 0 else (limits.COUNTER, ">")
                held = program.do(then, assign(variable, bound))
                then = program.when(VarOperation(variable, is_past, bound), held, then)
                then = program.do(then, VarOperation(variable, "+-"[number < 0], abs(number)))
        values = (effect.set or {}).items()
        return program.do(then, *(assign(counters[name], number) for name, number in values))

    def _change_the_map(self, effect: Effect, this: AppPiece | None, then: Target) -> Target:
        things, each = self._things, self._program.each

        def named(name: str | None, sort: Sort = "thing") -> list[AppPiece]:
            if name != "this":
                return things.of(self._script.named(name or "", sort))
            return [this] if this and self._script.is_a(this.piece, sort) else []

        match effect.verb:
            case "place":
                return things.place(named(effect.place), then, is_elsewhere=bool(effect.at))
            case "remove":
                return things.remove(named(effect.remove), then)
            case "open":
                return each(
                    (partial(self._take, "open", t) for t in named(effect.open, "door")), then
                )
            case "activate":
                return each(
                    (partial(self._activate, t) for t in named(effect.activate, "teleporter")), then
                )
            case "summon":
                portals = named(effect.summon, "portal")
                return each((partial(self._portals.use_up, portal) for portal in portals), then)
            case "damage":
                figures = (t for t in named(effect.to, "figure") if t.piece.id in things.watched)
                return each((partial(self._hit, t, effect.damage or 0) for t in figures), then)
        return then

    def _activate(self, teleporter: AppPiece, then: Target) -> Target:
        things = self._things
        return things.if_on(teleporter, things.turn(teleporter, then, is_active=True), then)

    def _hit(self, figure: AppPiece, damage: int, then: Target) -> Target:
        """Only a hit that takes a demon's full health is sure to frag it."""
        health = partial(self._script.health, figure.piece.id)
        squads = [n for n in self._draft.mission.squads if damage >= (health(n) or damage + 1)]
        fragged = self._take("frag", figure, then) if squads else then
        return self._program.when(self._draft.only_with(squads), fragged, then)

    def _take(self, verb: str, thing: AppPiece, then: Target) -> Target:
        """Takes a door or a figure off the map. The event waits for its turn."""
        marks = VarOperation(_RAISED, "+", 1), assign(_turn_of(verb, thing), _RAISED)
        raised = self._program.do(then, *marks) if self._things.listening(verb, thing) else then
        return self._things.if_on(thing, self._things.remove([thing], raised), then)


def _is_spent(trigger: LiveTrigger) -> str:
    return f"trigger_{trigger.number + 1}_spent"


def _turn_of(verb: str, thing: AppPiece) -> str:
    return f"{thing.name}_{verb}_turn"
