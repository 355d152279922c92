"""The referee on card effects: whose card it is, its timing and cost, and what it allows.

A card that is used gives licences. Each later line of damage, healing and so on needs one.
"""

from typing import NamedTuple

from authoring.games.doom2016.model.card_effects import AFTER_ROLL, BEFORE_ROLL, Nearby
from authoring.games.doom2016.model.cards import Die2016
from tests.play import referee_fights as fights
from tests.play.referee_books import SMALL
from tests.play.referee_log import require

_STEPS = (*BEFORE_ROLL, *AFTER_ROLL)
_IN_THE_ROLL = ("drop_dice", "add_damage", "add_shields", "pierce", "cover", "reroll")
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
    before, ahead = books.lines.look_past(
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
    if effect.timing == "play":
        forgo_attacks(books)
    elif effect.timing in _STEPS:
        books.in_attack = True
        while books.attack_moments[0][0] != effect.timing:  # the earlier steps are over
            del books.attack_moments[0]
    if effect.timing in AFTER_ROLL:
        fights.reveal(books, ahead, sum(_redraws(books, each) for each in before))
    _pay(books, line, owner, effect)
    for act in effect.do:
        if act.redraw:
            fights.redraw(books, ahead)
        else:
            _grant(books, Licence(line["card"], owner or this, act))
    return True


def _redraws(books, line):
    card = books.cards.get(line.get("card"))
    return bool(card) and any(act.redraw for effect in card.effects for act in effect.do)


def _moments_of_an_attack(books, line):
    if line["event"] == "attack" and not books.attack_moments:
        attacker, target = books.on_the_map(line["figure"]), books.on_the_map(line["target"])
        roles = zip(_STEPS, (attacker, target, target, attacker), strict=True)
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
        turn.body.next_attack.append(act)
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
    """The attack box that a card has given this figure, unless it makes its own attack.

    The log does not tell of an attack that was declined. So the line counts for the latest card
    that it fits, which keeps the figure's own attack for later.
    """
    body, turn = books.bodies.get(line["figure"]), books.turn
    given = [each for each in books.licences if each.act.attack and each.owner in (None, body)]
    if not (body and given):
        return None
    usual = body.last_attack if body.is_marine else body.card.attack
    boxes = [(each, each.act.using or usual) for each in reversed(given)]
    fitting = [(each, box) for each, box in boxes if box and fights.is_made_with(books, line, box)]
    if not fitting and turn and turn.body is body and turn.attack:
        return None
    licence, box = (fitting or boxes)[0]
    books.licences.remove(licence)
    discard_those_played(books, but=licence.card)
    return box


def forgo_attacks(books):
    """A card's attack is made at once. Who does something else has declined it."""
    books.licences = [each for each in books.licences if not each.act.attack]


def discard_those_played(books, but=None):
    """An event or a reaction is discarded once it has been resolved."""
    for deck, card in books.to_discard:
        if card != but and deck.played[card]:
            deck.played[card] -= 1
            deck.discards[card] += 1
    books.to_discard = [(deck, card) for deck, card in books.to_discard if card == but]
