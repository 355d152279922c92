"""Words a trigger from its script, in any language that has the labels.

No template declines a name or a noun after a number. Names come in quotes, and a placeholder
stands only where its language has the plain form: as the subject, or after a colon.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom.model.triggers import Bounds, Effect, Event, Sort, Trigger
from authoring.games.doom.script.effects import unit_of
from authoring.games.doom.script.script import SUBJECTS
from authoring.games.doom.views.names import CardNames
from authoring.i18n.labels import Words
from authoring.phrases import capital

_INDENT = "\xa0" * 7


class TriggerWording:
    """`when` and `text` give the author's words, or else those of the script."""

    def __init__(
        self, names: CardNames, words: Words | None = None, terms: Mapping[str, str] | None = None
    ) -> None:
        """`terms` has the labels that a game uses in place of the usual ones."""
        self._names, self._words, self._terms = names, words or Words(), terms or {}

    def say(self, english: str, /, **values: object) -> str:
        return self._words(self._terms.get(english, english), **values)

    def when(self, trigger: Trigger) -> str:
        if trigger.when.strip() or not trigger.is_run:
            return trigger.when
        notes = ", ".join(self._notes(trigger))
        return self.cause(trigger) + f" ({notes})" * bool(notes) + ":"

    def text(self, trigger: Trigger) -> str:
        """The lists of a `random` or a `choose` each start a line."""
        if trigger.do is None:
            return trigger.text
        if not (written := trigger.text.strip()):
            return self.effects(trigger.do, trigger)
        # The author's words replace the effects, but the marines must still know their choices.
        options = (option.text.strip() for effect in trigger.do for option in effect.choose or ())
        lines = (f"{_INDENT}• {text}" for text in options if text.lower() not in written.lower())
        return "\n".join((written, *lines))

    def cause(self, trigger: Trigger) -> str:
        """Its event and conditions, such as `At the end of round 8`."""
        conditions = dict(trigger.conditions)
        if trigger.event is None and conditions:
            cause = self.say("As soon as {condition}", condition=self._conditions(conditions))
            return capital(cause)
        if (number := _only_round(trigger)) is not None:
            del conditions["round"]
        event = self._event(trigger, number)
        if trigger.times > 1:
            event = self.say(
                "{event}, once this has happened {number} times", event=event, number=trigger.times
            )
        if conditions:
            condition = self._conditions(conditions)
            event = self.say("{event}, if {condition}", event=event, condition=condition)
        return capital(event)

    def effects(self, effects: Iterable[Effect], trigger: Trigger, depth: int = 0) -> str:
        text, is_after_list = "", False
        for effect in effects:
            gap = "\n" + _INDENT * depth + "\xa0\xa0" * bool(depth) if is_after_list else " "
            sentences = unit_of(effect).words(effect, _WordsOfTrigger(self, trigger, depth))
            text += gap * bool(text) + " ".join(map(capital, sentences))
            is_after_list = bool(effect.branches)
        return text or self.say("Nothing happens.")

    def counter(self, name: str) -> str:
        return self.say("the counter {name}", name=self._quoted(self._words.counter(name)))

    # Events

    def _event(self, trigger: Trigger, round: int | None) -> str:  # noqa: C901
        event, say = trigger.event, self.say
        match event:
            case None | "setup":
                return say("After setup")
            case "round-start" if round is not None:
                return say("At the start of round {number}", number=round)
            case "round-end" if round is not None:
                return say("At the end of round {number}", number=round)
            case "round-start" if _is_every_round(trigger):
                return say("At the start of each round")
            case "round-end" if _is_every_round(trigger):
                return say("At the end of each round")
            case "round-start":
                return say("At the start of a round")
            case "round-end":
                return say("At the end of a round")
            case Event(enter=str(name)):
                return say("A marine enters {thing}", thing=self.any_of(name, "place"))
            case Event(use=str(name)) if self._names.are_doors(name):
                return say("A marine next to it uses {thing}", thing=self.any_of(name))
            case Event(use=str(name)):
                thing = self.any_of(name)
                return say("A marine within range {number} uses {thing}", number=1, thing=thing)
            case Event(open="any"):
                return say("A door opens")
            case Event(open=str(name)):
                return say("{thing} is opened", thing=self.any_of(name, "door"))
            case Event(frag="marine"):
                return say("A marine is fragged")
            case Event(frag="demon"):
                return say("A demon is fragged")
            case Event(frag=str(name)):
                return say("{thing} is fragged", thing=self.any_of(name, "figure"))
            case Event(bring=str(name), to=str(zone)):
                thing, place = self.any_of(name, "load"), self.any_of(zone, "place")
                return say("{thing} is brought to {place}", thing=thing, place=place)
        raise NotImplementedError(f"the event {event} has no wording")

    def _notes(self, trigger: Trigger) -> Iterator[str]:
        event = trigger.event
        if isinstance(event, Event) and event.use:
            yield self.say("main action") if trigger.is_main_action else self.say("bonus action")
        if isinstance(event, Event) and trigger.times > 1 and self._is_one_of_several(event):
            yield self.say("counted for each one separately")
        can_recur = event != "setup" and (event or trigger.conditions)
        ends_game = any(effect.win for effect in trigger.do or ())
        is_told = _only_round(trigger) is not None or _is_every_round(trigger)
        if can_recur and not (ends_game or is_told):
            yield self.say("each time") if trigger.repeat else self.say("only once")

    def _is_one_of_several(self, event: Event) -> bool:
        if event.name in ("any", "marine", "demon"):
            return True
        called = self._names.called(event.name, SUBJECTS.get(event.verb, "thing"))
        return len(called) > 1 or any(called.values())

    # Conditions

    def _conditions(self, conditions: Mapping[str, int | Bounds]) -> str:
        clauses = (self.condition(name, want) for name, want in conditions.items())
        return f" {self.say('and')} ".join(clauses)

    def condition(self, name: str, want: int | Bounds) -> str:
        say = self.say
        least, most = (want.min or 0, want.max) if isinstance(want, Bounds) else (want, want)
        if name == "demons" and most == 0:
            return say("no demon is on the map")
        is_thing = name not in ("round", "frags", "marines", "demons", *self._names.counters)
        if is_thing and most == 0:
            if self._names.are_doors(name):
                doors = (say("{thing} is open", thing=door) for door in self._each(name, "door"))
                return f" {say('and')} ".join(doors)
            if list(self._names.called(name).values()) == [False]:
                return say("{thing} is not on the map", thing=self.any_of(name))
            return say("no {thing} is on the map", thing=self.any_of(name))
        if is_thing and (least, most) == (1, None):
            if self._names.are_doors(name):
                return say("{thing} is closed", thing=self.any_of(name))
            return say("{thing} is on the map", thing=self.any_of(name))
        what = self.amount(name, is_thing=is_thing)
        if least == most:
            return say("{what} is {number}", what=what, number=most)
        if most is None:
            return say("{what} is at least {number}", what=what, number=least)
        if not least:
            return say("{what} is at most {number}", what=what, number=most)
        return say("{what} is from {least} to {most}", what=what, least=least, most=most)

    def amount(self, name: str, *, is_thing: bool = False) -> str:
        match name:
            case "round":
                return self.say("the round")
            case "frags":
                return self.say("the invader's frag count")
            case "argent":
                return self.say("the invader's Argent Power")
            case "marines":
                return self.say("the number of marines")
            case "demons":
                return self.say("the number of demons on the map")
            case _ if not is_thing:
                return self.counter(name)
            case _ if self._names.are_doors(name):
                return self.say("the number of closed doors {thing}", thing=self.any_of(name))
        return self.say("the number of {thing} on the map", thing=self.any_of(name))

    # Names

    def targets(self, name: str, sort: Sort, trigger: Trigger) -> list[str]:
        """Each is in the singular, so that it can be the subject of a sentence."""
        event = trigger.event
        if name == "this" and isinstance(event, Event):
            name = event.name
            if name not in ("any", "marine", "demon") and self._is_one_of_several(event):
                subject = self.any_of(name, SUBJECTS.get(event.verb, "thing"))
                return [self.say("that {thing}", thing=subject)]
        match name:
            case "any":
                return [self.say("that door")]
            case "marine":
                return [self.say("that marine")]
            case "demon":
                return [self.say("that demon")]
            case "marines":
                return [self.say("each marine")]
            case "demons":
                return [self.say("each demon")]
        return self._each(name, sort)

    def _each(self, name: str, sort: Sort) -> list[str]:
        called = ((self._quoted(c), many) for c, many in self._names.called(name, sort).items())
        return [self.say("each {thing}", thing=thing) if many else thing for thing, many in called]

    def any_of(self, name: str, sort: Sort = "thing") -> str:
        return f" {self.say('or')} ".join(map(self._quoted, self._names.called(name, sort)))

    def _quoted(self, name: str) -> str:
        return self.say("“{name}”", name=name)


class _WordsOfTrigger(NamedTuple):
    """The `EffectWords` that each effect makes its sentences with."""

    wording: TriggerWording
    trigger: Trigger
    depth: int

    def say(self, english: str, /, **values: object) -> str:
        return self.wording.say(english, **values)

    def each(self, name: str, sort: Sort) -> list[str]:
        return self.wording.targets(name, sort, self.trigger)

    def all_of(self, name: str, sort: Sort) -> str:
        return f" {self.say('and')} ".join(self.each(name, sort))

    def counter(self, name: str) -> str:
        return self.wording.counter(name)

    def amount(self, name: str) -> str:
        return self.wording.amount(name)

    def inner(self, effects: Iterable[Effect]) -> str:
        return self.wording.effects(effects, self.trigger, self.depth + 1)

    def as_list(self, lines: Iterable[str], *, numbered: bool = False) -> str:
        return "".join(
            f"\n{_INDENT * (self.depth + 1)}{f'{n})' if numbered else '•'} {line}"
            for n, line in enumerate(lines, start=1)
        )


def _only_round(trigger: Trigger) -> int | None:
    """The one round at whose start or end it can fire."""
    want = trigger.conditions.get("round")
    if trigger.event not in ROUND_MOMENTS:
        return None
    return (want.min if want.min == want.max else None) if isinstance(want, Bounds) else want


def _is_every_round(trigger: Trigger) -> bool:
    return trigger.event in ROUND_MOMENTS and trigger.repeat and trigger.times == 1
