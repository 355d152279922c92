"""Plots that each tempt the search to take one of its shortcuts, and twists that make it unsafe."""

from tests.script import random_motifs as motifs
from tests.script.plain_map import crossings
from tests.script.random_maps import PROPS
from tests.script.random_motifs import any_room, pick, plate, switch, token, trip, when, zone

WIN, LOSE = {"win": "marines"}, {"win": "invader"}

# Parts


def foe(draft, room, tag, **fields):
    at = draft.spot(room)
    if draft.far_side and draft.maybe(0.4):
        at = list(draft.chance.choice(draft.far_side))
    id = draft.chance.choice(["runt", "runt", "grunt"])
    return draft.add("figures", figure=id, at=at, tag=tag, **fields)


def prop(draft, at, tag, **fields):
    id = draft.chance.choice([*PROPS])
    return draft.add("tokens", token=id, at=at, rotate=90, tag=tag, **fields)


def harm(draft):
    """An effect that may part the marines from what they need."""
    doorway, tag = draft.chance.choice([*draft.doorways] or [None]), draft.name("trap")
    if draft.maybe(0.6) and draft.door(doorway, tag=tag, later=True, sealed=True):
        return {"place": tag}
    room = any_room(draft)
    if draft.maybe(0.5):
        return {"remove": draft.tile_tag(room)}
    x, top = draft.spot(room)[0], draft.rooms[room][0][1]
    size = [1, draft.rooms[room][-1][1] - top + 1]
    kind = draft.chance.choice(["blocking", "impassable", "impassable"])
    draft.add("terrain", kind=kind, at=[x, top], size=size, tag=tag, later=True)
    return {"place": tag}


def reward(draft, cause):
    """It wins, or it opens the way to the exit."""
    if draft.maybe(0.4) and (effects := pick(draft, motifs.GATES)(draft, draft.last - 1)):
        when(draft, cause, *effects)
        cause = plate(draft, draft.last)
    when(draft, cause, WIN)


def something_happens(draft):
    """A cause that has a `this`."""
    while True:
        tasks = {switch: 3, plate: 3, motifs.fight: 2, motifs.opening: 1}
        if "event" in (cause := pick(draft, tasks)(draft, any_room(draft))):
            return cause


# Themes


def purge(draft):
    """Figures that can be left for last, unless one is shut in."""
    chance, first, second = draft.chance, draft.name("wave"), draft.name("wave")
    for _ in range(chance.randint(1, 2)):
        foe(draft, any_room(draft), first)
    if draft.maybe(0.6):
        foe(draft, any_room(draft), second, later=True)
        causes = {"if": {first: 0}}, {"event": {"frag": first}}, {"event": "round-end"}, None
        when(
            draft, chance.choice(causes) or trip(draft), {"place": second}, repeat=draft.maybe(0.3)
        )
    if draft.maybe(0.4) and (effects := motifs.vault(draft, draft.last - 1)) and draft.maybe(0.8):
        when(draft, trip(draft), *effects)
    goal = {chance.choice(["demons", "demons", first]): chance.choice([0, 0, 0, {"max": 1}])}
    if draft.maybe(0.35):
        kills, needed = draft.counter(), chance.randint(1, 3)
        counted = {
            "event": {"frag": chance.choice(["demon", first, draft.lists["figures"][0]["figure"]])}
        }
        # Chance can go on fragging, so the count starts near its end.
        draft.counters[kills] = low = 99 - needed - draft.maybe(0.5)
        when(draft, counted, {"add": {kills: 1}}, repeat=True)
        goal = {kills: chance.choice([low + needed, {"min": low + needed}])} | (
            goal if draft.maybe(0.3) else {}
        )
    cause = chance.choice([None, None, plate, switch])
    when(draft, cause(draft, any_room(draft)) if cause else {}, WIN, **{"if": goal})


def boiler_room(draft):
    """Like things in one room, each with the same triggers."""
    chance, room, count = draft.chance, any_room(draft), draft.counter()
    verb, number = chance.choice(["use", "use", "frag"]), chance.choice([2, 2, 3])
    tags = [draft.name("twin") for _ in range(number)] if draft.maybe(0.6) else ["twin"] * number
    for tag in tags:
        here = room if draft.maybe(0.85) else any_room(draft)
        if verb == "frag":
            foe(draft, here, tag)
        else:
            draft.add(
                "tokens",
                token="flare" if draft.maybe(0.15) else "valve",
                at=draft.spot(here),
                tag=tag,
            )
    is_shared = tags[0] == "twin"
    effects = [{"add": {count: 1}}, *[{"remove": "this"}] * (is_shared or draft.maybe(0.4))]
    effects += [harm(draft)] if draft.maybe(0.25) else []
    times = {"times": 2} if verb == "use" and number == 2 and draft.maybe(0.2) else {}
    for tag in dict.fromkeys(tags):
        when(draft, {"event": {verb: tag}}, *effects, repeat=is_shared, **times)
    if draft.maybe(0.5):
        causes = {"if": {count: chance.randint(1, 2)}}, {"event": {verb: chance.choice(tags)}}
        when(draft, chance.choice(causes), harm(draft))
    cause = {"if": {count: chance.choice([number, number - 1, {"min": number - 1}])}}
    reward(draft, cause | (plate(draft, any_room(draft)) if draft.maybe(0.4) else {}))


def convoy(draft):
    """An escort, past zones that mind it."""
    fields = {"escort": draft.chance.randint(1, 3)} | ({"carry": True} if draft.maybe(0.1) else {})
    medic = token(draft, "medic", draft.spot(any_room(draft)), **fields)

    def arrival():
        room = any_room(draft)
        to = draft.tile_tag(room) if draft.maybe(0.3) else zone(draft, room)
        return {"event": {"bring": medic, "to": to}}

    if draft.maybe(0.7):
        causes = [arrival, arrival, lambda: {"event": {"use": medic}}, lambda: trip(draft)]
        when(draft, draft.chance.choice(causes)(), LOSE if draft.maybe(0.2) else harm(draft))
    when(draft, arrival(), WIN)


def courier(draft):
    """A carrier who may lose his footing."""
    cell = token(draft, "cell", draft.spot(any_room(draft)), carry=True)
    cause = trip(draft) if draft.maybe(0.7) else {"event": {"use": cell}}
    when(draft, cause, harm(draft))
    when(draft, {"event": {"bring": cell, "to": zone(draft, any_room(draft))}}, WIN)


def windfall(draft):
    """Something that matters is put down where an event happens."""
    chance, tag, cause = draft.chance, draft.name("drop"), something_happens(draft)
    if draft.maybe(0.2):
        when(draft, cause, harm(draft))
        cause = {"event": {"frag": "marine"}}
    entry, goal = {"at": draft.spot(any_room(draft)), "tag": tag, "later": True}, None
    match chance.choice(["figure", "zone", "key", "terrain", "token", "teleporter"]):
        case "figure":
            draft.add("figures", figure="runt", **entry)
            goal = {"event": {"frag": tag}}
        case "zone":
            draft.add("zones", **entry)
            goal = {"event": {"enter": tag}}
        case "key" if draft.door(draft.last - 1, lock="red"):
            draft.add("tokens", token="red-key", **entry)
        case "terrain":
            draft.add("terrain", kind=chance.choice(["blocking", "impassable"]), **entry)
        case "teleporter" if draft.is_2016:
            draft.add("teleporters", active=draft.maybe(0.5), **entry)
        case _:
            draft.add(
                "tokens",
                token="cell",
                **entry,
                **chance.choice([{}, {"carry": True}, {"escort": 1}]),
            )
            goal = {"event": {"use": tag}}
    effects = [{"place": tag, "at": "this"}]
    effects += [harm(draft)] if draft.maybe(0.4) else []
    is_again = draft.maybe(0.25)
    when(draft, cause, *[{"remove": tag}] * is_again, *effects, repeat=is_again)
    when(draft, goal or plate(draft, draft.last), WIN)


def depot(draft):
    """Obstacles and barrels, which only DOOM 2004 has."""
    if draft.maybe(0.6):
        run = draft.doorways[doorway := draft.chance.choice([*draft.doorways])]
        at = list(draft.chance.choice(crossings(run, 1)[0]))
        prop(draft, at, tag := draft.name("prop"), later=(is_later := draft.maybe(0.4)))
        cause = {"event": {"use": tag}} if not is_later and draft.maybe(0.4) else trip(draft)
        when(draft, cause, {"place" if is_later else "remove": tag})
        if draft.maybe(0.4):
            draft.door(doorway)
    for _ in range(draft.chance.randint(1, 2)):
        clutter(draft)
    when(
        draft, pick(draft, {motifs.fight: 3, plate: 2, motifs.delivery: 2})(draft, draft.last), WIN
    )


def transit(draft):
    """Teleporters that may or may not be worth activating."""
    for _ in range(draft.chance.randint(1, 2) if draft.is_2016 else 1):
        motifs.shortcut(draft)
    if draft.is_2016:
        draft.add("teleporters", at=draft.spot(0), tag=draft.name("pad"))
    when(draft, trip(draft), harm(draft))
    when(draft, motifs.task(draft, draft.last), WIN)


def sniping(draft):
    """A figure that may have to be seen from afar, through doors."""
    foe(draft, any_room(draft), tag := draft.name("foe"))
    when(draft, trip(draft), harm(draft))
    cause = draft.chance.choice([{"event": {"frag": tag}}, {"if": {tag: 0}}])
    when(draft, cause, WIN)


THEMES = purge, boiler_room, convoy, courier, windfall, depot, transit, sniping, purge

# Twists


def trap(draft):
    when(draft, trip(draft), harm(draft))


def other_ending(draft):
    when(draft, motifs.task(draft, any_room(draft)), WIN)


def clutter(draft):
    if draft.is_2016:
        return
    tag, is_later = draft.name("prop"), draft.maybe(0.4)
    entry = prop(draft, draft.spot(any_room(draft)), tag, later=is_later)
    if is_later and entry["token"] != "girder" and draft.maybe(0.5):
        when(draft, something_happens(draft), {"place": tag, "at": "this"})
    elif is_later or draft.maybe(0.4):
        when(draft, trip(draft), {"place" if is_later else "remove": tag})


def bomb(draft):
    if draft.lists["figures"]:
        when(draft, trip(draft), {"damage": 2, "to": "demons"})


def last_words(draft):
    effects = [LOSE] if draft.maybe(0.3) else [harm(draft)]
    when(draft, {"event": {"frag": "marine"}}, *effects)


TWISTS = {trap: 5, other_ending: 2, clutter: 1, bomb: 1, last_words: 1, motifs.deadline: 1.5}
