"""Small random missions with scripts: a plot made of motifs, then some arbitrary meddling."""

from copy import deepcopy
from math import comb
from random import Random

from tests.script import random_motifs as motifs
from tests.script import random_themes as themes
from tests.script.plain_map import LISTS
from tests.script.random_maps import Draft
from tests.script.random_motifs import pick, when

PLACES = [field for field in LISTS if field != "doors"]
LONG = {"hulk", "girder"}
MOST_SIZE = 12_000
MOST_THEMED_SIZE = 8_000
MOST_LARGE_SIZE = 80_000


def random_case(seed):
    """The same seed gives the same case. It has no error but those that the search finds."""
    chance = Random(seed)
    if seed % 2:
        return _themed_case(chance, seed // 2, [0, 3, 3, 4], MOST_THEMED_SIZE)
    while True:
        draft = Draft(chance)
        _plot(draft)
        for _ in range(chance.choice([1, 1, 1, 2, 2, 3])):
            pick(draft, motifs.TWISTS)(draft)
        # Motifs share lists and mappings between triggers, and meddling changes them in place.
        draft.triggers = [deepcopy(trigger) for trigger in draft.triggers]
        _meddle(draft)
        if 2 <= len(draft.triggers) <= 7 and draft.is_sound() and _size(draft) <= MOST_SIZE:
            return draft.case()


def large_case(seed):
    """Like `random_case`, but the plain search takes about ten times as long."""
    return _themed_case(Random(f"large {seed}"), seed, [0, 3, 4, 4], MOST_LARGE_SIZE)


def _themed_case(chance, number, hall_sides, most_size):
    """The themes take turns, since the costly ones would else be thrown away too often."""
    theme = themes.THEMES[number % len(themes.THEMES)]
    while True:
        draft = Draft(chance, chance.choice(hall_sides))
        if theme is themes.depot and draft.is_2016:
            continue
        theme(draft)
        for _ in range(chance.choice([0, 1, 1, 2])):
            pick(draft, themes.TWISTS if draft.maybe(0.7) else motifs.TWISTS)(draft)
        for doorway in [*draft.doorways]:
            if draft.maybe(0.5):
                draft.door(doorway)
        draft.triggers = [deepcopy(trigger) for trigger in draft.triggers]
        if draft.maybe(0.5):
            _meddle(draft)
        if len(draft.triggers) <= 9 and draft.is_sound() and _size(draft) <= most_size:
            return draft.case()


def _size(draft):
    """A rough guess at the number of states, to keep the plain search quick."""
    spaces, marines = sum(map(len, draft.rooms)), draft.squads[-1]
    loads = sum("carry" in token or "escort" in token for token in draft.lists["tokens"])
    switches = len(draft.triggers) + len(_entries(draft, ["doors", "figures"]))
    switches += sum(trigger.get("times", 1) - 1 for trigger in draft.triggers)
    switches += _has(draft.triggers, "round") + _has(draft.triggers, "frags")
    switches += _has(draft.triggers, "at") + len(draft.counters)
    return comb(spaces + marines - 1, marines) * (spaces / 2) ** loads * 2**switches


def _plot(draft):
    """Gates in the way, a task for each, a last task that wins, and maybe a hasty ending."""
    chance, shore = draft.chance, draft.last
    gates = [(shore, motifs.lift(draft))] if 3 not in draft.squads and draft.maybe(0.2) else []
    for room in chance.sample(
        range(shore), max(chance.choice([0, 1, 1, 1, 1, 2, 2]) - len(gates), 0)
    ):
        gates.append((room, pick(draft, motifs.GATES)(draft, room)))
    for room, effects in gates:
        if effects:
            # Now and then the task lies behind its own gate.
            task = motifs.task(draft, draft.last if draft.maybe(0.25) else room)
            when(draft, task, *effects)
    if draft.maybe(0.95):
        ending = motifs.plate if draft.maybe(0.35) else motifs.task
        cause = ending(draft, draft.last)
        if draft.maybe(0.3):
            cause["if"] = _condition(draft) | cause.get("if", {})
        when(draft, cause, {"win": "marines"})
    if draft.maybe(0.1):
        cause = chance.choice([{}, {"event": "setup"}, {"event": "round-start"}])
        when(
            draft, cause | {"if": _condition(draft)}, {"win": chance.choice(["marines", "invader"])}
        )


def _meddle(draft):
    chance = draft.chance
    if draft.maybe(0.15):
        _share_a_tag(draft)
    for _ in range(chance.choice([0, 0, 1, 1, 1, 2])):
        _add_trigger(draft)
    for _ in range(chance.choice([0, 1, 1, 2, 2]) if draft.triggers else 0):
        _alter(draft, chance.choice(draft.triggers))
    if len(draft.squads) > 1 and draft.maybe(0.6):
        _limit_to_some_marines(draft)
    if draft.maybe(0.05):
        draft.triggers.append({"when": "At any time.", "text": "It is only printed."})
    if draft.maybe(0.6):
        chance.shuffle(draft.triggers)


def _entries(draft, fields=LISTS):
    return [entry for field in fields for entry in draft.lists[field]]


def _names_of(entry):
    return [entry[key] for key in ("tag", "token", "figure") if key in entry]


def _names(draft, fields=LISTS):
    return [name for entry in _entries(draft, fields) for name in _names_of(entry)]


def _share_a_tag(draft):
    """One more thing, of any kind, answers to a name."""
    if tags := [entry["tag"] for entry in _entries(draft) if "tag" in entry]:
        tag, at = draft.chance.choice(tags), draft.spot_up_to(draft.last)
        if draft.maybe(0.3):
            draft.door(motifs.any_room(draft), tag=tag)
        elif draft.maybe(0.5):
            draft.add("zones", at=at, tag=tag, later=draft.maybe(0.3))
        else:
            draft.add("tokens", token="switch", at=at, tag=tag)


def _limit_to_some_marines(draft):
    chance = draft.chance
    # A lone teleporter in DOOM 2004, or a start with no tile, would be another error.
    fields = [f for f in LISTS if f != "tiles" and (draft.is_2016 or f != "teleporters")]
    entries = [e for e in _entries(draft, fields) if not any(e is fixed for fixed in draft.fixed)]
    entries += draft.lists["tiles"][2:] if draft.maybe(0.2) else []
    entries += [t for t in draft.triggers if {"win": "marines"} not in t["do"] or draft.maybe(0.1)]
    if draft.maybe(0.4) and draft.triggers:
        # The same deed, but each number of marines has its own trigger for it.
        trigger = chance.choice(draft.triggers)
        twin = deepcopy(trigger) | {"marines": draft.squads[1:]}
        trigger["marines"] = draft.squads[:1]
        _alter(draft, twin)
        draft.triggers.append(twin)
    elif entries:
        chance.choice(entries)["marines"] = [chance.choice(draft.squads)]


def _add_trigger(draft):
    event = _event(draft)
    trigger = {"event": event} if event else {}
    if not event or draft.maybe(0.3):
        trigger["if"] = _condition(draft)
    if event and event != "setup" and draft.maybe(0.1):
        trigger["times"] = 2
    trigger["repeat"] = draft.maybe(0.35)
    make = _flavour if draft.maybe(0.25) else _effect
    when(draft, trigger, *[make(draft, trigger) for _ in range(draft.chance.randint(1, 2))])


def _alter(draft, trigger):
    chance, effects = draft.chance, trigger["do"]
    match chance.choice(["gamble", "gamble", "effect", "effect", "flavour", "if", "repeat"]):
        case "gamble" if not _has(effects, "random", "choose"):
            other = [_effect(draft, trigger)] if draft.maybe(0.6) else []
            trigger["do"] = [_either(draft, effects, other)]
            trigger["repeat"] = trigger.get("repeat") or (draft.maybe(0.3) and not _counts(trigger))
        case "effect":
            effects.insert(chance.randint(0, len(effects)), _effect(draft, trigger))
        case "flavour":
            effects.insert(0, _flavour(draft, trigger))
        case "if":
            trigger["if"] = _condition(draft) | trigger.get("if", {})
        case "repeat" if not _counts(trigger):
            trigger["repeat"] = True


def _has(value, *verbs):
    if isinstance(value, dict):
        return any(verb in value for verb in verbs) or _has(list(value.values()), *verbs)
    return isinstance(value, list) and any(_has(each, *verbs) for each in value)


def _counts(trigger):
    """Such a trigger, repeated, could walk a counter through all of its hundred values."""
    return _has(trigger["do"], "add")


def _either(draft, *lists):
    if draft.maybe(0.5):
        return {"random": list(lists)}
    return {"choose": [{"text": f"Way {n}", "do": each} for n, each in enumerate(lists, start=1)]}


def _event(draft):
    loads = [e["tag"] for e in draft.lists["tokens"] if e.get("carry") or e.get("escort")]
    names = {
        "enter": _names(draft, PLACES),
        "use": _names(draft),
        "open": _names(draft, ["doors"]) + ["any"] * bool(draft.lists["doors"]),
        "frag": [*_names(draft, ["figures"]), "marine", "demon"],
        "bring": loads,
    }
    verb = draft.chance.choice([*names, "enter", "use", "setup", "round-start", "round-end", None])
    if verb not in names:
        return verb
    if not names[verb]:
        return _event(draft)
    event = {verb: draft.chance.choice(names[verb])}
    return event | ({"to": draft.tile_tag(motifs.any_room(draft))} if verb == "bring" else {})


def _condition(draft):
    chance = draft.chance
    name = chance.choice([*_names(draft), *[*draft.counters] * 3, "round", "frags", "marines"])
    name = "demons" if draft.lists["figures"] and draft.maybe(0.15) else name
    number = chance.randint(0, 1) + (name in ("round", "marines"))
    if name in draft.counters:
        number = chance.randint(0, 3)
    bounds = {"min": number or 1}, {"max": number}, {"min": number, "max": number + 1}
    return {name: chance.choice([number, *bounds])}


def _event_of(trigger):
    event = trigger.get("event")
    return next(iter(event.items())) if isinstance(event, dict) else (None, None)


def _this_can_be(draft, trigger):
    """The lists that `this` can come from."""
    verb, name = _event_of(trigger)
    fields = {"enter": PLACES, "use": LISTS, "open": ["doors"], "frag": ["figures"]}
    return [
        field
        for field in (fields | {"bring": ["tokens"]}).get(verb, ())
        if name in _names(draft, [field]) or (name in ("any", "demon") and draft.lists[field])
    ]


def _effect(draft, trigger):
    chance, this = draft.chance, _this_can_be(draft, trigger)

    def names(*fields):
        return _names(draft, fields) + ["this"] * 2 * bool(set(fields) & set(this))

    options = {
        "place": _names(draft),
        "remove": names(*LISTS),
        "open": names("doors"),
        "activate": names("teleporters") if draft.is_2016 else [],
        "summon": names("portals"),
        "damage": names("figures") + ["demons"] * bool(draft.lists["figures"]),
        "count": [*draft.counters, *draft.counters, "frags"],
        "win": ["invader", "invader", "marines"] if draft.maybe(0.4) else [],
    }
    verb = chance.choice([verb for verb in (*options, "place", "remove") if options[verb]])
    name = chance.choice(options[verb])
    if verb == "damage":
        return {"damage": chance.choice([1, 2, 4]), "to": name}
    if verb == "count":
        return _count(draft, trigger, name)
    if verb == "place" and _event_of(trigger)[0] and _fits_anywhere(draft, name):
        return {"place": name} | ({"at": "this"} if draft.maybe(0.4) else {})
    return {verb: name}


def _fits_anywhere(draft, name):
    entries = [entry for entry in _entries(draft) if name in _names_of(entry)]
    return all(e.get("size", [1, 1]) == [1, 1] and not LONG & {*_names_of(e)} for e in entries)


def _count(draft, trigger, name):
    chance = draft.chance
    if name == "frags":
        return {"add": {name: 1 if trigger.get("repeat") else chance.choice([1, 2, -1])}}
    start = draft.counters[name]
    low = 96 if (start["one"] if isinstance(start, dict) else start) > 90 else 0
    if draft.maybe(0.4) or (low and trigger.get("repeat")):
        return {"set": {name: low + chance.randint(0, 2)}}
    # Alone on a small map, a marine has time to count to 99.
    if trigger.get("repeat") and not (draft.squads == [1] and draft.maybe(0.3)):
        return {"add": {name: -1}}
    return {"add": {name: chance.choice([1, 1, 2, -1])}}


def _flavour(draft, trigger):
    who = ["marines"] + ["marine"] * (_event_of(trigger)[0] in ("enter", "use"))
    who = draft.chance.choice(who)
    effects = [{"stun": who}, *({verb: 9, "to": who} for verb in ("damage", "heal", "draw"))]
    return draft.chance.choice(effects + [{"add": {"argent": 1}}] * draft.is_2016)
