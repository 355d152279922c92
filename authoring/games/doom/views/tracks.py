"""The boxes on a sheet in which players keep count of rounds and counters."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.games.doom.views.deadline import goes_by_the_clock
from authoring.games.doom.views.script_sections import ScriptSections, by_marines
from authoring.games.doom.views.secrets import secret_names
from authoring.printing.content import Icon, Section, Track, TrackBox

_MOST_ROUNDS = 40
"""A longer track shows only the rounds that triggers name."""
_USUAL_COUNT, _MOST_COUNT = 9, 29
_IN_A_COLUMN = 8
"""The boxes that fit across half a page."""
_WINS = {"marines": Icon("flag"), "invader": Icon("skull")}


def tracks(sections: ScriptSections) -> Section:
    shown, say = sections.shown, sections.printer.words
    for_marines = sections.printer.for_marines
    triggers = [t for t in shown.script.triggers if not (t.entry.secret and for_marines)]
    secret = secret_names(shown.script) if for_marines else ()
    rounds = list(_round_track(triggers, sections))
    counters = [
        _counter_track(name, triggers, sections)
        for name in shown.script.counters
        if name not in secret
    ]
    heading = say("Rounds") if rounds else say("Counters")
    heading = say("Rounds and counters") if rounds and counters else heading
    every = (*rounds, *counters)
    return Section(heading, "rank", every, is_wide=any(len(t.boxes) > _IN_A_COLUMN for t in every))


def _bounds(trigger: LiveTrigger, name: str) -> tuple[int, int] | None:
    return next(((least, most) for each, least, most in trigger.conditions if each == name), None)


def _named_rounds(trigger: LiveTrigger) -> list[int]:
    least, most = _bounds(trigger, "round") or (0, NO_LIMIT)
    if trigger.verb in ROUND_MOMENTS and trigger.entry.times > 1 and goes_by_the_clock(trigger):
        least = max(least, 1) + trigger.entry.times - 1
    return [number for number in (least, most) if 0 < number < NO_LIMIT]


def _acts_in(trigger: LiveTrigger, round: int) -> bool:
    """Whether it can fire then. One that can fire at any time is not marked."""
    bounds, entry = _bounds(trigger, "round"), trigger.entry
    least, most = bounds or (0, NO_LIMIT)
    if not (least <= round <= most and (bounds or trigger.verb in ROUND_MOMENTS)):
        return False
    if not goes_by_the_clock(trigger):
        return bool(bounds)
    lap, rest = divmod(round - max(least, 1) + 1, entry.times)
    return not rest and (lap == 1 or (entry.repeat and bool(trigger.verb)))


def _round_track(triggers: list[LiveTrigger], sections: ScriptSections) -> Iterator[Track]:
    named = sorted({number for trigger in triggers for number in _named_rounds(trigger)})
    if not named:
        return
    boxes, say = [], sections.printer.words
    for round in range(1, named[-1] + 1) if named[-1] <= _MOST_ROUNDS else named:
        acting = [trigger for trigger in triggers if _acts_in(trigger, round)]
        is_marked = any(_named_rounds(trigger) for trigger in acting)
        boxes.append(replace(_box(round, acting, sections), is_marked=is_marked))
    key = say("Each box lists the triggers that can act in that round.")
    yield Track((say("Round"),), (key,), (*boxes, *[TrackBox("…")] * (not boxes[-1].icons)))


def _counter_track(name: str, triggers: list[LiveTrigger], sections: ScriptSections) -> Track:
    """Its boxes reach the highest number that matters. Those that triggers name are marked."""
    start, squads = sections.shown.script.counters[name], sections.mission.squads
    readers: dict[int, list[LiveTrigger]] = {}
    for trigger in triggers:
        least, most = _bounds(trigger, name) or (0, NO_LIMIT)
        for limit in {least or most, most} - {NO_LIMIT}:
            readers.setdefault(limit, []).append(trigger)
    effects = [effect for trigger in triggers for effect in trigger.effects]
    given = [effect.set[name] for effect in effects if effect.set and name in effect.set]
    steps = [effect.add[name] for effect in effects if effect.add and name in effect.add]
    highest = max(1, *readers, *given, *(number_for(start, n) or 0 for n in squads))
    goes_on = max(steps, default=0) > 0 and not any(
        _stops(trigger, name) for trigger in readers.get(highest, ())
    )
    # Higher numbers matter if it can come down from them again, or if only players read it.
    if goes_on and (min(steps) < 0 or not readers):
        highest = max(highest, _USUAL_COUNT)
    boxes = [TrackBox("")] * _IN_A_COLUMN  # too many to list, so the number is written in
    if highest <= _MOST_COUNT:
        boxes = [_box(number, readers.get(number, []), sections) for number in range(highest + 1)]
        boxes += [TrackBox("…")] * goes_on
    say = sections.printer.words
    note = say("Starts at {number}.", number=by_marines(start, squads, say))
    return Track((say("“{name}”", name=say.counter(name)),), (note,), tuple(boxes))


def _stops(trigger: LiveTrigger, counter: str) -> bool:
    """Whether the counter alone sets it off, and it then ends the game or resets the counter."""
    entry = trigger.entry
    if entry.event or entry.marines or entry.conditions.keys() != {counter}:
        return False
    return any(e.win or (entry.repeat and counter in (e.set or ())) for e in entry.do or ())


def _box(number: int, acting: list[LiveTrigger], sections: ScriptSections) -> TrackBox:
    wins = (icon for side, icon in _WINS.items() if any(t.wins_for(side) for t in acting))
    references = filter(None, map(sections.number_of, acting))
    return TrackBox(str(number), tuple(wins), tuple(references), bool(acting))
