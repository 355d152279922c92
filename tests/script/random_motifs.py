"""The things that real scripts do, in random variations.

A task lays what the marines need, no further in than a room, and returns the start of a trigger
that fires when they have done it. A gate bars the way on from a room, and returns the effects that
clear it. A twist adds triggers of its own.
"""

from tests.script.plain_map import crossings

# Things


def token(draft, id, at, **fields):
    return draft.add("tokens", token=id, at=at, tag=draft.name(id), **fields)["tag"]


def zone(draft, room, **fields):
    at, size = draft.spot(room), [1, 1]
    if draft.maybe(0.5):
        at, size = list(draft.rooms[room][0]), [1, 2]
    return draft.add("zones", tag=draft.name("zone"), at=at, size=size, **fields)["tag"]


def figure(draft, room, tag, **fields):
    at = draft.spot(room)
    if draft.far_side and draft.maybe(0.4):
        at = list(draft.chance.choice(draft.far_side))
    if draft.maybe(0.15):
        fields["health"] = draft.chance.choice([1, 5, {"one": 2, "two": 4, "three": 6}])
    if draft.maybe(0.2):
        return draft.add("figures", figure="hulk", at=[at[0], at[1] // 2 * 2], tag=tag, **fields)
    return draft.add("figures", figure="grunt", at=at, tag=tag, **fields)


def when(draft, cause, *effects, **fields):
    draft.triggers.append({**cause, **fields, "do": list(effects)})


def any_room(draft, most=None):
    return draft.chance.randint(0, draft.last if most is None else most)


# Tasks


def switch(draft, room):
    at = draft.spot_up_to(room)
    if "impassable" in draft.faces[room] and draft.maybe(0.7):
        at = list(draft.chance.choice(draft.far_side))
    cause = {"event": {"use": token(draft, "switch", at)}}
    return cause | ({"times": draft.chance.randint(2, 3)} if draft.maybe(0.2) else {})


def plate(draft, room):
    name = draft.tile_tag(room) if room and draft.maybe(0.2) else zone(draft, room)
    return {"event": {"enter": name}} | ({"times": 2} if draft.maybe(0.1) else {})


def valves(draft, room):
    """Alike but for their places, with one tag or each with its own."""
    chance, shared = draft.chance, draft.name("valves") if draft.maybe(0.55) else None
    number, verb = chance.choice([2, 2, 3]), chance.choice(["use", "use", "enter"])
    tags = [shared or draft.name("valve") for _ in range(number)]
    for tag in tags:
        draft.add("tokens", token="valve", at=draft.spot_up_to(room), tag=tag)
    count = draft.counter() if draft.maybe(0.6) else None
    effects = [{"remove": "this"}] if shared or not count or draft.maybe(0.5) else []
    effects += [{"add": {count: 1}}] if count else []
    times = {"times": 2} if number == 2 and draft.maybe(0.15) else {}
    for tag in dict.fromkeys(tags):
        when(draft, {"event": {verb: tag}}, *effects, repeat=bool(shared), **times)
    if not count:
        return {"if": dict.fromkeys(tags, 0)}
    needed = number + chance.choice([-1, -1, 0, 0, 0, 0, 1])
    cause = {"if": {count: chance.choice([needed, {"min": needed}])}}
    return cause | (plate(draft, room) if draft.maybe(0.3) else {})


def dial(draft, room):
    """A counter that goes up and down, now and then against its end at 99."""
    low = draft.chance.choice([0, 0, 0, 96])
    count = draft.counter(
        low + 1 if draft.maybe(0.7) else {"one": low, "two": low + 1, "three": low}
    )
    up, down = ({"if": {count: bounds}} for bounds in ({"max": low + 2}, {"min": low + 1}))
    step = {"add": {count: draft.chance.randint(1, 2)}}
    when(draft, switch(draft, room) | ({} if low else up), step, repeat=draft.maybe(0.85))
    cause = draft.chance.choice([switch, plate, lambda *_: {"event": "round-end"}])(draft, room)
    when(draft, cause | down, {"add": {count: -1}}, repeat=draft.maybe(0.7))
    return {"if": {count: low + draft.chance.randint(2, 3)}}


def wait(draft, room):
    round = draft.chance.randint(2, 3)
    cause = {"if": {"round": draft.chance.choice([round, {"min": round}])}}
    if draft.maybe(0.4):
        return cause | switch(draft, room)
    return cause | draft.chance.choice([{}, {"event": "round-start"}, {"event": "round-end"}])


def fuse(draft, room):
    count, cause = draft.counter(), switch(draft, room)
    when(draft, cause, {"remove": "this"})
    burning = {"event": "round-end", "if": {cause["event"]["use"]: 0, count: {"max": 1}}}
    when(draft, burning, {"add": {count: 1}}, repeat=True)
    return {"if": {count: 2}}


def fight(draft, room):
    tag = draft.name("foe")
    foes = [figure(draft, any_room(draft, room), tag) for _ in range(1 + draft.maybe(0.35))]
    names = tag, tag, foes[0]["figure"], "demon"
    causes = [{"event": {"frag": name}} for name in names]
    return draft.chance.choice([*causes, {"if": {tag: 0}}, {"if": {"demons": 0}}])


def delivery(draft, room):
    if draft.maybe(0.65):
        load = token(draft, "cell", draft.spot_up_to(room), carry=True)
    else:
        load = token(draft, "medic", draft.spot_up_to(room), escort=draft.chance.randint(1, 3))
    return {"event": {"bring": load, "to": zone(draft, any_room(draft, room))}}


def opening(draft, room):
    door = draft.door(any_room(draft, room), tag=draft.name("door"))
    if not door:
        return switch(draft, room)
    events = {"open": door["tag"]}, {"open": "any"}, {"use": door["tag"]}
    return {"event": draft.chance.choice(events)}


def losses(draft, _):
    causes = {"if": {"frags": {"min": 1}}}, {"event": {"frag": "marine"}}, {"if": {"frags": 2}}
    return draft.chance.choice(causes)


TASKS = {
    **{switch: 4, plate: 3, valves: 8, dial: 2.5, wait: 1.5},
    **{fuse: 1, fight: 3, delivery: 5, opening: 1.5, losses: 0.7},
}


def pick(draft, weights):
    return draft.chance.choices(list(weights), list(weights.values()))[0]


def task(draft, room):
    return pick(draft, TASKS)(draft, room)


# Gates


def vault(draft, room):
    door = draft.door(room, tag=draft.name("vault"), sealed=True)
    return door and [{"open" if draft.maybe(0.85) else "remove": door["tag"]}]


def reveal(draft, room):
    draft.lists["tiles"][room + 1]["later"] = True
    effects = [{"place": draft.tile_tag(room + 1)}]
    if draft.maybe(0.5) and (door := draft.door(room, tag=draft.name("door"))):
        return when(draft, {"event": {"open": door["tag"]}}, *effects)
    return effects


def rubble(draft, room):
    if room not in draft.doorways:
        return None
    tag, kind = draft.name("rubble"), draft.chance.choice(["blocking", "impassable"])
    for _, beyond in crossings(draft.doorways.pop(room), 1):
        draft.add("terrain", kind=kind, at=list(beyond), tag=tag)
    return [{"remove": tag}]


def lock(draft, room):
    if any("lock" in door for door in draft.lists["doors"]) or not draft.door(room, lock="red"):
        return None
    fields = {"at": draft.spot_up_to(room), "tag": "key", "later": draft.maybe(0.5)}
    if draft.is_2016 or draft.maybe(0.5):
        draft.add("tokens", token="red-key", **fields)
    else:
        draft.add("encounters", gives=["red-key"], **fields)
    return [{"place": "key"}] if fields["later"] else None


GATES = {vault: 5, reveal: 3, rubble: 2, lock: 2.5}


def lift(draft):
    """An island, which becomes the last room. Returns the effects that open the way there."""
    shore, tag = any_room(draft), draft.name("lift")
    island = draft.last = draft.add_room((0, 6), (draft.chance.randint(1, 2), 2))
    is_later = draft.maybe(0.5)
    if not draft.is_2016:
        draft.add("teleporters", at=draft.spot(shore), color="blue", tag=draft.name("pad"))
        draft.add("teleporters", at=draft.spot(island), color="blue", tag=tag, later=is_later)
        return [{"place": tag}] if is_later else None
    if draft.maybe(0.4):
        draft.add("teleporters", at=draft.spot(shore), tag=draft.name("pad"))
    is_active = is_later or draft.maybe(0.25)
    draft.add("teleporters", at=draft.spot(island), tag=tag, later=is_later, active=is_active)
    return [{"place": tag}] if is_later else None if is_active else [{"activate": tag}]


# Twists


def trip(draft):
    return pick(draft, {switch: 3, plate: 4, wait: 1, fight: 1, opening: 1})(draft, any_room(draft))


def shutter(draft):
    doorway = draft.chance.choice([*draft.doorways] or [None])
    if door := draft.door(doorway, tag=draft.name("shutter"), later=True, sealed=draft.maybe(0.85)):
        when(draft, trip(draft), {"place": door["tag"]}, repeat=draft.maybe(0.3))
        if draft.maybe(0.4):
            when(draft, trip(draft), {"open": door["tag"]}, repeat=draft.maybe(0.6))


def collapse(draft):
    tag = draft.tile_tag(any_room(draft))
    when(draft, trip(draft), {"remove": tag}, *[{"place": tag}] * draft.maybe(0.2))
    if draft.maybe(0.3):
        when(draft, {"event": "round-start"}, {"place": tag}, repeat=True)


def fire(draft):
    kind = draft.chance.choice(["blocking", "impassable", "impassable", "difficult"])
    tag, cause = draft.name("fire"), trip(draft)
    entry = draft.add("terrain", kind=kind, at=draft.spot(any_room(draft)), tag=tag, later=True)
    if isinstance(cause.get("event"), dict) and draft.maybe(0.4):
        return when(draft, cause, {"place": tag, "at": "this"})
    if draft.maybe(0.6):
        entry |= {"at": list(draft.rooms[any_room(draft)][0]), "size": [1, 2]}
    return when(draft, cause, {"place": tag})


def deadline(draft):
    round = draft.chance.randint(2, 4)
    cause = {"event": draft.chance.choice(["round-end", "round-start"]), "if": {"round": round}}
    when(draft, cause if draft.maybe(0.7) else task(draft, draft.last), {"win": "invader"})


def wave(draft):
    first, second = draft.name("wave"), draft.name("wave")
    figure(draft, any_room(draft), first)
    for _ in range(draft.chance.randint(1, 2)):
        figure(draft, any_room(draft), second, later=True)
    causes = {"if": {first: 0}}, {"event": {"frag": first}}, {"event": {"frag": "demon"}}, None
    when(draft, draft.chance.choice(causes) or trip(draft), {"place": second})


def loot(draft):
    id, tag = draft.chance.choice(["flare", "flare", "cell"]), draft.name("loot")
    cause = pick(draft, {fight: 2, switch: 1, plate: 1, losses: 1})(draft, draft.last)
    draft.add("tokens", token=id, at=draft.spot_up_to(draft.last), tag=tag, later=True)
    effects = [{"place": tag} | ({"at": "this"} if "event" in cause and draft.maybe(0.7) else {})]
    if id == "flare" and draft.maybe(0.6):
        other = token(draft, id, draft.spot(0))
        effects.insert(draft.chance.randint(0, 1), {"remove": other if draft.maybe(0.7) else tag})
    when(draft, cause, *effects)


def portal(draft):
    if draft.is_2016:
        at, tag = draft.spot_up_to(draft.last), draft.name("portal")
        draft.add("portals", at=at, tier="blue", tag=tag, face_up=True)
        when(draft, trip(draft), {"summon": tag})


def shortcut(draft):
    tag, at = draft.name("pad"), draft.spot_up_to(draft.last)
    if draft.is_2016:
        draft.add("teleporters", at=at, tag=tag, active=draft.maybe(0.3))
    else:
        draft.add("teleporters", at=at, tag=tag, color="red")
        draft.add("teleporters", at=draft.spot(0), color="red")


def seesaw(draft):
    """Triggers that set each other off. It may or may not come to rest."""
    chance, count = draft.chance, draft.counter()
    door = draft.door(any_room(draft), tag=draft.name("door")) if draft.maybe(0.5) else None
    if door:
        again = [{"place": door["tag"]}, {"open": door["tag"]}] * chance.choice([1, 1, 1, 2])
        cause = {"event": {"open": door["tag"]}}
    else:
        again, cause = [{"set": {count: 1}}], {"if": {count: 2}}
        when(draft, trip(draft), {"set": {count: 1}})
        when(draft, {"if": {count: 1}}, {"set": {count: 2}}, repeat=draft.maybe(0.85))
    if len(again) < 4 and draft.maybe(0.6):
        again = [{"random": [again, chance.choice([[], [], again, [{"win": "invader"}]])]}]
    when(draft, cause, *again, repeat=True)


def way_out(draft):
    """In DOOM 2016 it is only a door that never opens."""
    room = any_room(draft)
    x, y = draft.rooms[room][-1]
    run = {"at": [x, y], "side": "south", "length": 1}
    is_taken = any(run.items() <= door.items() for door in draft.lists["doors"])
    if is_taken or any((x, y + 1) in spaces for spaces in draft.rooms):
        return
    draft.add_exit(room, (x, y), "south", 1)
    door = draft.add("doors", **run)
    if not draft.is_2016:
        door |= {"tag": draft.name("out"), "sealed": draft.maybe(0.4)}
        if door["sealed"]:
            when(draft, trip(draft), {"open": door["tag"]})


def scenery(draft):
    field = draft.chance.choice(["tokens", "doors", "figures", "terrain", "goals", "encounters"])
    at, tag = draft.spot_up_to(draft.last), draft.name("extra")
    if field == "doors":
        draft.door(any_room(draft), tag=tag)
    elif field == "figures":
        figure(draft, any_room(draft), tag)
    elif field == "terrain":
        draft.add(field, kind="difficult", at=at, tag=tag)
    elif field == "tokens" or draft.is_2016:
        draft.add("tokens", token="cell", at=at, tag=tag, later=draft.maybe(0.25))
    else:
        draft.add(field, at=at, tag=tag, later=draft.maybe(0.15))


TWISTS = {
    **{shutter: 5, collapse: 4, fire: 4, deadline: 3, wave: 4, loot: 3.5},
    **{portal: 1.5, shortcut: 2, seesaw: 3.5, way_out: 2.5, scenery: 3},
}
