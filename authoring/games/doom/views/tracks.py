"""The boxes on a sheet in which players keep count of rounds and counters."""

from collections.abc import Iterator

from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.games.doom.views.script_sections import ScriptSections, by_marines
from authoring.games.doom.views.secrets import secret_names
from authoring.printing.content import Icon, Paragraph, Section, Track, TrackBox

_MOST_ROUNDS = 40
"""A longer track shows only the rounds that triggers name."""
_USUAL_COUNT, _MOST_COUNT = 9, 29
_TIMED = ("round-start", "round-end")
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
    return Section(heading, "rank", (*rounds, *counters), is_wide=True)


def _bounds(trigger: LiveTrigger, name: str) -> tuple[int, int] | None:
    return next(((least, most) for each, least, most in trigger.conditions if each == name), None)


def _named_rounds(trigger: LiveTrigger) -> list[int]:
    least, most = _bounds(trigger, "round") or (0, NO_LIMIT)
    if trigger.verb in _TIMED and trigger.entry.times > 1:
        least = max(least, 1) + trigger.entry.times - 1
    return [number for number in (least, most) if 0 < number < NO_LIMIT]


def _acts_in(trigger: LiveTrigger, round: int) -> bool:
    """Whether it can fire then. One that can fire at any time is not marked."""
    bounds, entry = _bounds(trigger, "round"), trigger.entry
    least, most = bounds or (0, NO_LIMIT)
    if not (least <= round <= most and (bounds or trigger.verb in _TIMED)):
        return False
    is_certain = trigger.verb in (*_TIMED, "") and entry.conditions.keys() <= {"round"}
    if not is_certain:
        return bool(bounds)
    lap, rest = divmod(round - max(least, 1) + 1, entry.times)
    return not rest and (lap == 1 or (entry.repeat and bool(trigger.verb)))


def _round_track(
    triggers: list[LiveTrigger], sections: ScriptSections
) -> Iterator[Track | Paragraph]:
    named = sorted({number for trigger in triggers for number in _named_rounds(trigger)})
    if not named:
        return
    boxes, say, is_over = [], sections.printer.words, False
    for round in range(1, named[-1] + 1) if named[-1] <= _MOST_ROUNDS else named:
        acting = [trigger for trigger in triggers if _acts_in(trigger, round)]
        numbers = tuple(filter(None, map(sections.number_of, acting)))
        wins = [icon for side, icon in _WINS.items() if any(t.wins_for(side) for t in acting)]
        is_marked = any(_named_rounds(trigger) for trigger in acting)
        boxes.append(TrackBox(str(round), tuple(wins), numbers, is_marked))
        is_over = bool(wins)
    key = say("Each box lists the triggers that can act in that round.")
    yield Track((say("Round"),), (key,), (*boxes, *[TrackBox("…")] * (not is_over)))


def _counter_track(name: str, triggers: list[LiveTrigger], sections: ScriptSections) -> Track:
    """Its boxes reach the highest number that a trigger names, with those numbers marked."""
    start, squads = sections.shown.script.counters[name], sections.mission.squads
    readers: dict[int, list[str]] = {}
    for trigger in triggers:
        least, most = _bounds(trigger, name) or (0, NO_LIMIT)
        for limit in {least or most, most} - {NO_LIMIT}:
            readers.setdefault(limit, []).append(sections.number_of(trigger))
    given = [e.set[name] for t in triggers for e in t.effects if e.set and name in e.set]
    highest = max(_USUAL_COUNT, *readers, *given, *(number_for(start, n) or 0 for n in squads))
    boxes = [TrackBox("")] * (_USUAL_COUNT + 1)  # too many to list, so the number is written in
    if highest <= _MOST_COUNT:
        notes = {number: tuple(filter(None, some)) for number, some in readers.items()}
        boxes = [TrackBox(str(n), (), notes.get(n, ()), n in notes) for n in range(highest + 1)]
    say = sections.printer.words
    note = say("Starts at {number}.", number=by_marines(start, squads, say))
    return Track((say("“{name}”", name=name),), (note,), tuple(boxes))
