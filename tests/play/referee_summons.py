"""The referee on summoning, and on what each threat card allows."""

from collections import Counter

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.model.cards import Demon
from tests.play.referee_books import SMALL, Body
from tests.play.referee_log import require


def summon(books, allowed, *, uses_up=True):
    line = books.lines.take("summon")
    portal = PieceId("portals", line["portal"])
    require(portal in allowed and books.has(portal), "this portal cannot summon now")
    came = Counter(name.partition("#")[0] for name in line["figures"])
    tier = books.map.entry(portal).tier
    offered = [(g, _in_supply(books, g)) for g in books.invasion.groups if g.tier == tier]
    books.newcomers += sorted(came.keys() - books.types())
    bodies = [
        books.new_demon(name, at, line["sizes"].get(name, SMALL))
        for name, at in line["figures"].items()
    ]
    groups = [
        group
        for group, due in offered
        if came <= due and not any(_has_room(books, id) for id in due - came)
    ]
    require(groups, "these are no group of the portal's tier, less what the supply lacks")
    _check_places(books, bodies, min(books.spaces_of(portal)))
    books.state = books.state._replace(active=books.state.active - {portal})
    if uses_up:
        books.state = books.state.without(portal)
    books.argent_due += max(group.argent for group in groups)
    _ = books.lines.next
    require(not books.argent["invasion"], "argent stays on the invasion card")
    return portal


def _in_supply(books, group):
    out = Counter(demon.card.id for demon in books.demons())
    for number, entry in enumerate(books.mission.figures):
        if entry.exists_with(books.state.marines) and PieceId("figures", number) not in books.came:
            out[entry.figure] += 1
    cards = [books.pack.get(Demon, id) for id in group.demons]
    left = {card.id: card.figures * books.pack.boxes_of(card) - out[card.id] for card in cards}
    return +Counter({id: min(count, left[id]) for id, count in group.demons.items()})


def _has_room(books, id):
    card = books.pack.get(Demon, id)
    return bool(books.bases_for(Body(id, card, card.health, size=card.size), []))


def _check_places(books, bodies, at):
    landing = {at, *books.position.for_steps.neighbours(at)}
    for body in bodies:
        require(body.at in books.free_for(body), f"{body.name} has no room there")
    spilled = [body for body in bodies if not body.spaces & landing]
    for body in spilled:
        require(books.is_nearest(body, {at}), "a nearer space is free")
    if spilled:
        choices = [[b for b in books.bases_for(body, bodies) if b & landing] for body in bodies]
        require(not _all_fit(choices, set()), "the whole group fits on the landing spaces")


def _all_fit(choices, taken):
    if not choices:
        return True
    if len(set().union(*(base for each in choices for base in each)) - taken) < len(choices):
        return False
    return any(_all_fit(choices[1:], taken | base) for base in choices[0] if not base & taken)


def reveal_portals(books):
    room = books.position.for_sight.flood(books.position.mask_at(books.opened_from))
    portals = books.present("portals")
    books.portals_due |= {id for id in portals if room & books.numbering.mask(books.spaces_of(id))}


def summon_those_due(books):
    while due := {portal for portal in books.portals_due if books.has(portal)}:
        books.portals_due = due - {summon(books, due)}


def threat_acts(books, settle):
    threat = books.threat
    if threat and threat.portal_spaces:
        _horde(books, threat.portal_spaces, settle)
    if threat and threat.threat_tokens:
        _assault(books, threat.threat_tokens, settle)


def _horde(books, most, settle):
    first = {min(books.spaces_of(id)): id for id in reversed(books.present("portals"))}
    left = set(first.values())
    for number in range(min(most, len(left))):
        if not number or books.lines.comes("summon"):
            left.remove(summon(books, left))
            settle()


def _assault(books, rule, settle):
    books.threat_tokens += rule.gain
    paid_for = Counter()
    while books.lines.comes("turn-up") or books.lines.comes("summon"):
        tier = books.mission.portals[books.lines.next["portal"]].tier
        if books.lines.comes("summon"):
            require(tier in rule.summon, "this tier has no price")
            summon(books, books.state.active, uses_up=False)
            books.threat_tokens -= rule.summon[tier]
            paid_for.clear()
            settle()
        else:
            if not paid_for[tier]:
                require(tier in rule.turn_up, "tokens do not turn up this tier")
                books.threat_tokens -= 1
                paid_for[tier] = rule.turn_up[tier]
            paid_for[tier] -= 1
            _turn_up(books, tier)
        require(books.threat_tokens >= 0, "the invader has too few threat tokens")


def _face_down(books, tier):
    portals = set(books.present("portals")) - books.state.active
    return {id for id in portals if books.map.entry(id).tier == tier}


def _turn_up(books, tier):
    portal = PieceId("portals", books.lines.take("turn-up")["portal"])
    require(portal in _face_down(books, tier), f"it is no face-down {tier} portal")
    books.state = books.state.with_active(portal)


def turn_up_for_a_frag(books):
    rule = books.threat and books.threat.threat_tokens
    if rule and _face_down(books, rule.frag_turns_up):
        _turn_up(books, rule.frag_turns_up)
