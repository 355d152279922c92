"""Whether the names in a script stand for something, and every `later` thing is placed."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from authoring.checks.rule import Rule, rule
from authoring.checks.rules.references import duplicate_id, unknown_reference
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.model.documents import ScriptCard
from authoring.games.doom.model.triggers import RESERVED, Effect, Event, Names, Sort, Trigger
from authoring.games.doom.script.script import LiveTrigger, Script
from authoring.games.doom.views import wording
from authoring.model.walk import Marked, marked
from authoring.packs.pack import Pack
from authoring.phrases import listed, quoted, suggestion

_SORTS: dict[Sort, str] = {
    "thing": "a thing on the map",
    "place": "a zone, a tile or another thing with spaces",
    "door": "a door",
    "teleporter": "a teleporter",
    "portal": "a portal",
    "figure": "a figure",
    "load": "a token with 'carry' or 'escort'",
    "counter": "a counter",
}


def has_sound_names(script: Script) -> bool:
    """Whether every name can be used as it is."""
    return not (_wrong_names(script) or _clashing_names(script))


@lru_cache(maxsize=1)  # several rules ask
def _wrong_names(script: Script) -> list[Fault]:
    return [fault for trigger in script.triggers for fault in _faults_in(trigger, script)]


@lru_cache(maxsize=1)
def _clashing_names(script: Script) -> list[Fault]:
    return list(_clashes(script))


def _faults_in(trigger: LiveTrigger, script: Script) -> Iterator[Fault]:
    path = ("triggers", trigger.index)
    faults = [
        replace(fault, at=(*path, *use.path))
        for use in trigger.names
        if (fault := _name_fault(use, trigger, script))
    ]
    if not trigger.card:
        yield from (*faults, *_lacks_subject(trigger.entry, path))
        return
    card = trigger.card
    for fault in faults:
        yield Fault(
            trigger.path,
            f"{card.id} needs a name from the map: {fault.message}",
            fault.help,
            doubt=trigger.doubt,
        )


def _name_fault(use: Marked[Names], trigger: LiveTrigger, script: Script) -> Fault | None:
    name, sorts, words = use.value, use.marker.sorts, use.marker.words
    is_this = name == "this" and name in words
    if not is_this and (name in words or any(_stands_for(name, sort, script) for sort in sorts)):
        return None
    verb = next(step for step in use.path[::-1][use.is_key :] if isinstance(step, str))
    wanted = listed((_SORTS[sort] for sort in sorts), "or")
    if is_this:
        subjects = script.subjects(trigger)
        is_summoned = trigger.verb == "frag" and sorts[0] in ("thing", "figure")
        if subjects and not (is_summoned or script.targets(trigger, name, sorts[0])):
            return Fault(
                (), f"'this' is {quoted(trigger.name)} here, and {quoted(verb)} needs {wanted}"
            )
        return None
    # A demon that can be summoned can be counted or hurt, but not placed or entered.
    if name in script.map.monster_ids and verb in ("frag", "if", "to", "stun", "remove"):
        is_counted = verb != "to" or not isinstance(use.owner, Event)
        if is_counted and any(map(script.map.can_summon, script.map.mission.squads)):
            return None
    if name == "invader" and verb == "to" and getattr(use.owner, "draw", None):
        return None
    fitting = [
        n
        for n in (*script.names, *script.counters)
        if any(_stands_for(n, s, script) for s in sorts)
    ]
    advice = suggestion(name, [*fitting, *words])
    if name in script.names or name in script.counters or name in RESERVED:
        return Fault((), f"{quoted(verb)} needs {wanted}, and {quoted(name)} is not one", advice)
    if sorts == ("counter",):
        how = f"list it under 'counters', as in {{{name}: 0}}"
        return Fault((), f"there is no counter {quoted(name)}", advice if "?" in advice else how)
    how = f"give {wanted} 'tag: {name}'" + f", or {advice}" * bool(advice)
    also = ", and there is no such counter" * ("counter" in sorts)
    return Fault(
        (), f"nothing on the map is called {quoted(name)}{also}", advice if "?" in advice else how
    )


def _stands_for(name: str, sort: Sort, script: Script) -> bool:
    if sort == "counter":
        return name in script.counters
    return name not in RESERVED and bool(script.named(name, sort))


def _lacks_subject(trigger: Trigger, path: FieldPath) -> Iterator[Fault]:
    """`this` and `marine` need an event that is about a thing, or that a marine sets off."""
    event = trigger.event if isinstance(trigger.event, Event) else None
    which = (
        f"the event {trigger.event}"
        if isinstance(trigger.event, str)
        else "a trigger with no event"
    )
    for use in marked(trigger, Names) if trigger.do else ():
        effect = use.owner if isinstance(use.owner, Effect) else None
        at = (*path, *use.path)
        if effect and use.value == "this" and event and event.frag == "marine":
            yield Fault(
                at,
                "a fragged marine is no thing on the map, so there is no 'this'",
                "write 'marine'",
            )
        elif effect and not event and "this" in (use.value, effect.at):
            yield Fault(
                at,
                f"{which} is about no thing, so there is no 'this'",
                "name the thing, and leave out any 'at: this'",
            )
        elif effect and not event and use.value == "marine":
            yield Fault(
                at,
                f"no marine sets off {which}, so there is no 'marine'",
                "did you mean 'marines'?",
            )


def _reserved(at: FieldPath, name: str) -> Fault:
    return Fault(at, f"{quoted(name)} has a meaning of its own in triggers", "give it another name")


def _clashes(script: Script) -> Iterator[Fault]:
    map, advice = script.map, "give it another name"
    for id, entry in map.marked.items():
        if entry.tag and entry.tag in RESERVED:
            yield _reserved((*id, "tag"), entry.tag)
    taken: dict[str, str] = {}
    for field, card in ((None, None), *map.script_cards.items()):
        for name in (card or map.mission).counters:
            where = f" of {card.id}" if card else ""
            at = (field,) if field and name not in map.mission.counters else ("counters", name)
            if name in RESERVED and not card:
                yield _reserved(at, name)
            elif name in taken:
                yield Fault(
                    at,
                    f"the counter {quoted(name)}{taken[name]} has the name of one{where}",
                    advice,
                )
            elif name in script.names:
                thing = wording.plain_thing(script.names[name][0])
                yield Fault(
                    at, f"the counter {quoted(name)}{where} has the name of {thing}", advice
                )
            taken.setdefault(name, where)


def _unknown_names(script: Script, pack: Pack) -> Iterator[Fault]:
    # `objective-tokens` reports the tokens that a card needs.
    needs = {id for card in script.map.script_cards.values() for id in getattr(card, "needs", ())}
    for fault in dict.fromkeys(_wrong_names(script)):
        is_about_need = fault.at == ("objective",) and any(
            quoted(id) in fault.message for id in needs - script.names.keys()
        )
        if not is_about_need and script.is_complete:
            yield fault


def _card_subjects(card: ScriptCard, pack: Pack) -> Iterator[Fault]:
    for index, trigger in enumerate(card.triggers):
        yield from _lacks_subject(trigger, ("triggers", index))


def _card_counters(card: ScriptCard, pack: Pack) -> Iterator[Fault]:
    for name in filter(RESERVED.__contains__, card.counters):
        yield _reserved(("counters", name), name)


unknown_names: Rule = unknown_reference.also(Script, _unknown_names)
card_subjects: Rule = unknown_reference.also(ScriptCard, _card_subjects)
clashing_names: Rule = duplicate_id.also(Script, lambda script, _: _clashing_names(script))
card_counters: Rule = duplicate_id.also(ScriptCard, _card_counters)


@rule("never-placed", Severity.WARNING, on=Script)
def never_placed(script: Script, pack: Pack) -> Iterator[Fault]:
    """No trigger places a thing that has `later: true`.

    It stays in the box for the whole mission. A trigger that has only `when` and `text` is not
    run, so it places nothing.

    ```yaml
    figures:
      - {figure: imp, at: [9, 1], tag: wave, later: true}              # bad on its own
    triggers:
      - {event: round-start, if: {round: 3}, do: [{place: wave}]}    # good
    ```
    """
    later = script.map.presence.later
    if not (later and has_sound_names(script) and script.is_complete):
        return
    placed = script.placed_by(script.triggers)
    for piece in (script.map.by_id[id] for id in later if id not in placed):
        name = script.map.entry(piece.id).tag or piece.document_id
        advice = (
            f"add {{place: {name}}} to a trigger"
            if name
            else "give it a 'tag', and place that in a trigger"
        )
        message = f"{wording.plain_thing(piece)} comes later, but no trigger places it"
        yield Fault(piece.id, message, f"{advice}, or take 'later' off", piece.spaces[:1])
