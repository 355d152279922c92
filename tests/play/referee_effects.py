"""The referee on card effects: whose card it is, its timing and cost, and what it allows.

A card that is used gives licences. Each later line of damage, healing and so on needs one.
"""

from typing import NamedTuple

from authoring.games.doom2016.model.card_effects import AFTER_ROLL, BEFORE_ROLL, Nearby
from authoring.games.doom2016.model.cards import Die2016
from tests.play import referee_fights as fights
from tests.play.referee_books import SMALL
from tests.play.referee_log import require

_IN_THE_ROLL = ("drop_dice", "add_damage", "add_shields", "pierce", "cover", "redraw", "reroll")
_LINES = {
    "damage": ("damage", "roll"),
    "heal": ("heal",),
    "stun": ("stun",),
    "draw": ("draw",),
    "discard": ("discard",),
    "gain": ("hand_on",),
}


class Licence(NamedTuple):
    card: str
    owner: object
    act: object


def _is_use(books, line):
    if line["event"] == "card":
        known = books.cards.get(line["card"])
        return bool(known) and known.printed.action == "reaction"
    return line["event"] in ("ability", "event-card")


def follow(books):
    """Takes the next line if it is the use of a card, or comes of one."""
    line = books.lines.next
    if _is_use(books, line):
        return _use(books, line)
    licence = next((each for each in books.licences if _allows(books, each, line)), None)
    if licence:
        _carry_out(books, licence, line)
    return bool(licence)


def _use(books, line):
    require(line["card"] in books.cards, "there is no such card")
    card = books.cards[line["card"]]
    ahead = books.lines.first_after(
        lambda each: each["event"] in ("argent", "draw", "heal", "discard") or _is_use(books, each)
    )
    owner = books.bodies.get(line.get("figure"))
    moments = [*reversed(books.moments), *_moments_of_an_attack(books, ahead)]
    moments += [("play", books.turn.body, books.turn.at_will)] if books.turn else []
    fitting = (
        (effect, this, used, (line["card"], number, owner))
        for timing, this, used in moments
        for number, effect in enumerate(card.effects)
        if effect.timing == timing and _is_about(card, effect, owner, this)
    )
    if not (found := next((each for each in fitting if each[3] not in each[2]), None)):
        return False
    effect, this, used, key = found
    used.add(key)
    discard_those_played(books)
    books.lines.take(line["event"])
    books.in_attack |= effect.timing in (*BEFORE_ROLL, *AFTER_ROLL)
    if effect.timing in AFTER_ROLL:
        fights.reveal(books, ahead)
    _pay(books, line, owner, effect)
    for act in effect.do:
        _grant(books, Licence(line["card"], owner or this, act))
    return True


def _moments_of_an_attack(books, line):
    if line["event"] == "attack" and not books.attack_moments:
        attacker, target = books.on_the_map(line["figure"]), books.on_the_map(line["target"])
        roles = zip((*BEFORE_ROLL, *AFTER_ROLL), (attacker, target, target, attacker), strict=True)
        books.attack_moments = [(timing, this, set()) for timing, this in roles]
    return books.attack_moments


def _is_about(card, effect, owner, this):
    if this is None:
        return True
    if effect.conditions and effect.conditions.large not in (None, this.size != SMALL):
        return False
    of = effect.of or ("friend" if card.sort == "event" else "self")
    is_friend = this.is_marine == bool(owner and owner.is_marine)
    return this is owner if of == "self" else is_friend == (of == "friend")


def _pay(books, line, owner, effect):
    id, card, cost = line["card"], books.cards[line["card"]], effect.cost
    if line["event"] != "ability":
        deck = books.deck_of(owner) if owner else books.decks["invader"]
        deck.give_up(id, deck.played)
        books.to_discard.append((deck, id))
    elif card.sort == "action":
        require(books.turn and books.turn.card == id, "it is not the card in play")
    else:
        require(id in owner.kept, f"{owner.name} has no such card")
        books.argent_owed[owner.card.id] += getattr(card.printed, "argent", 0)
    if cost and cost.exhaust:
        require(id not in owner.exhausted, "the card is exhausted")
        owner.exhausted.add(id)
    if cost and cost.discard and card.sort == "kept":
        owner.kept.remove(id)
        books.decks["glory-kill"].discards[id] += id.startswith("glory-kill/")
    if cost and owner:
        books.argent_owed[owner.card.id] += cost.argent
        owner.points -= cost.move
        require(owner.points >= 0, "too few movement points")


def _grant(books, licence):
    act, turn = licence.act, books.turn
    owner = licence.owner
    if act.verb in _IN_THE_ROLL or (act.add_dice and books.in_attack):
        books.attack_acts.append(act)
    elif act.add_dice or act.add_range:
        owner.next_attack.append(act)
    elif act.move:
        owner.points += act.move
    elif act.main and act.sprint is False:
        turn.mains_without_sprint += act.main
    elif act.main:
        turn.mains += act.main
    elif act.follow:
        turn.follows = books.cards[licence.card].owner
    elif act.argent:
        books.argent_due += act.argent
    else:
        books.licences.append(licence)


def _allows(books, licence, line):
    act = licence.act
    if act.verb not in _LINES.get(line["event"], ()):
        return False
    if line["event"] in ("damage", "gain"):
        return line["card"] == licence.card
    if line["event"] == "draw" and len(line["cards"]) > act.draw:
        return False
    if (act.to or act.stun) in (None, "self") and books.cards[licence.card].sort != "event":
        own = licence.owner.name if licence.owner.is_marine else "invader"
        return line["figure"] in (own, licence.owner.name)
    return True


def _carry_out(books, licence, line):
    act, name = licence.act, line["figure"]
    who = act.to or act.stun
    if not (isinstance(who, Nearby) and who.each):
        books.licences.remove(licence)
    if act.draw:
        books.draw(name, act.draw)
    elif act.discard:
        deck = books.decks[name]
        for card in books.lines.take("discard")["cards"]:
            deck.give_up(card, deck.discards)
    elif act.hand_on:
        books.lines.take("gain")
        require(name != licence.owner.name, "it goes to another marine")
        licence.owner.kept.remove(licence.card)
        books.bodies[name].kept.append(licence.card)
        books.moments = [("gain", books.bodies[name], set())]
    else:
        _touch(books, licence, books.on_the_map(name))


def _touch(books, licence, body):
    act = licence.act
    who = act.to or act.stun
    if isinstance(who, Nearby):
        side = "marine" if body.is_marine else "demon"
        require((who.one or who.each) in ("figure", side), f"the card does not reach a {side}")
    if act.heal:
        require(body.damage, "there is nothing to heal")
        fights.heal(books, body, act.heal)
    elif act.stun:
        require(not (body.is_stunned or books.ignores(body, "stun")), "it cannot be stunned")
        fights.stun(books, body)
    else:
        amount = books.lines.take("damage")["amount"]
        faces = [books.pack.get(Die2016, die).faces for die in act.roll or ()] or [[act.damage]]
        require(sum(map(min, faces)) <= amount <= sum(map(max, faces)), "it does other damage")
        fights.hurt(books, body, amount, "damage", licence.owner)


def extra_attack(books, line):
    """The attack box that a card has given this figure, if any."""
    for licence in books.licences:
        body = books.bodies[line["figure"]]
        if licence.act.attack and licence.owner in (None, body):
            books.licences.remove(licence)
            return licence.act.using or (body.last_attack if body.is_marine else body.card.attack)
    return None


def discard_those_played(books):
    """An event or a reaction is discarded once it has been resolved."""
    while books.to_discard:
        deck, card = books.to_discard.pop()
        if deck.played[card]:
            deck.played[card] -= 1
            deck.discards[card] += 1
