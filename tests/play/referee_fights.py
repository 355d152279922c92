"""The referee on attacks, damage and frags."""

from collections import Counter

from authoring.games.doom2016.model.cards import Die2016
from tests.play.referee_books import SMALL, GameOverError
from tests.play.referee_log import FoulError, require
from tests.play.referee_summons import turn_up_for_a_frag


def attack(books, line, box):
    """`box` is the range and the dice that the attacker is entitled to."""
    attacker, target = books.on_the_map(line["figure"]), books.on_the_map(line["target"])
    require(attacker.is_marine != target.is_marine, "the target is a friend")
    require(not books.others_on(attacker.spaces, attacker), "an attack from a shared space")
    acts = _check_box(books, line, box)
    reveal(books, line)
    require(len(line["defense"]) == books.revealed, "too many cards are revealed")
    shields = _shields(books, line, target, acts)
    rolled = sum(line["rolls"]) + _total(acts, "add_damage")
    damage = 0 if shields == "dodge" else max(rolled - shields, 0)
    require(line["damage"] == damage, f"the damage is {damage}")
    books.deck_of(target).discards.update(line["defense"][-1:])
    attacker.is_stunned = target.is_stunned = books.in_attack = False
    attacker.next_attack, attacker.last_attack = [], box
    books.attack_acts, books.attack_moments, books.revealed = [], [], None
    books.moment("after-attack", attacker)
    books.moment("after-defense", target)
    hurt(books, target, damage, "damage", attacker)


def is_made_with(books, line, box):
    try:
        _check_box(books, line, box)
    except FoulError:
        return False
    return True


def _check_box(books, line, box):
    """Returns the acts that change the attack."""
    attacker = books.on_the_map(line["figure"])
    acts = [*attacker.next_attack, *books.attack_acts]
    _check_aim(books, line, box.range + _total(acts, "add_range"), acts)
    _check_dice(books, line, box.dice, acts, attacker.is_stunned)
    return acts


def _total(acts, verb):
    return sum(getattr(act, verb) or 0 for act in acts)


def _check_aim(books, line, reach, acts):
    attacker, target = books.bodies[line["figure"]], books.on_the_map(line["target"])
    position, there = books.crowded_position(), books.numbering.mask(target.spaces)
    views = {at: position.field_of_view(at) for at in attacker.spaces}
    seeing = [at for at, view in views.items() if view.visible & there]
    require(seeing, "the target is out of sight")
    require(books.range(seeing, target.spaces) <= reach, "the target is out of range")
    cover = all(views[at].covered & there for at in seeing)
    said = {act.cover for act in acts}
    cover = (cover or True in said) and False not in said and target.size == SMALL
    require(line["cover"] is cover, f"cover is {cover}")


def _check_dice(books, line, dice, acts, is_stunned):
    pool = [*dice, *(die for act in acts for die in act.add_dice or ())]
    kept = max(len(pool) - is_stunned - _total(acts, "drop_dice"), 0)
    require(len(line["rolls"]) == len(line["dice"]) == kept, f"the attack rolls {kept} dice")
    require(not Counter(line["dice"]) - Counter(pool), "a die is not the card's")
    rest = iter(pool)
    require(all(die in rest for die in line["dice"]), "the dice are not in the card's order")
    for die, roll in zip(line["dice"], line["rolls"], strict=True):
        require(roll in books.pack.get(Die2016, die).faces, f"no {die} die shows {roll}")


def reveal(books, line, redraws=0):
    """The first card, and the second that cover allows. Cards are about to force `redraws` more.

    The line comes last in an attack, yet its cards leave the deck in turn with those that a
    reaction draws. The order decides what is shuffled when the deck runs out.
    """
    if books.revealed is not None:
        return
    target, cards = books.on_the_map(line["target"]), line["defense"]
    is_due = bool(books.deck_of(target).left) and not target.is_stunned
    require(bool(cards) == is_due, "a card is revealed unless the defender is stunned")
    books.revealed = int(is_due)
    if is_due:
        books.deck_of(target).turn_over(cards[0])
    if line["cover"] and len(cards) > 1 + redraws:
        redraw(books, line)


def redraw(books, line):
    if books.revealed:
        deck, cards = books.deck_of(books.bodies[line["target"]]), line["defense"]
        require(len(cards) > books.revealed, "the next card must be revealed")
        deck.discards[cards[books.revealed - 1]] += 1
        deck.turn_over(cards[books.revealed])
        books.revealed += 1


def _shields(books, line, target, acts):
    shields = books.cards[line["defense"][-1]].printed.defense if line["defense"] else 0
    if shields == "special":
        shields = target.card.special_defense
    if shields == "dodge":
        return shields
    is_tough = not target.is_marine and target.card.tough
    return max(shields + is_tough + _total(acts, "add_shields") - _total(acts, "pierce"), 0)


def hurt(books, body, amount, cause, source=None):
    body.damage += amount
    if body.damage >= body.health:
        frag(books, body, cause, source)


def heal(books, body, amount):
    if amount := min(amount, body.damage):
        books.lines.take("heal", figure=body.name, amount=amount)
        body.damage -= amount


def stun(books, body):
    if not (body.is_stunned or books.ignores(body, "stun")):
        books.lines.take("stun", figure=body.name)
        body.is_stunned = True


def frag(books, body, cause, source=None):
    books.lines.take("frag", figure=body.name, by=cause)
    at, marine = body.at, body if body.is_marine else source
    take_off(books, body)
    books.moment("frag", body)
    books.happen("frag", body, marine if marine and marine.is_marine else None, at)
    if body.is_marine:
        _frag_marine(books, body, at)


def take_off(books, body):
    body.at, body.damage, body.is_stunned, body.points, body.next_attack = None, 0, False, 0, []
    if body.entry:
        books.state = books.state.without(body.entry)
    if books.turn and books.turn.body is body:
        books.turn.is_over = True
    if not body.is_marine and body.card.id not in books.types():
        books.wiped_out.add(body.card.id)


def _frag_marine(books, marine, at):
    if marine.load:
        free = books.free_for(marine) or books.ground_for(marine)
        books.drops.append((marine.load, books.nearest(at, free) if at in free else free))
        books.state, marine.load = books.state.without(marine.load), None
    books.decks[marine.name].shuffle_all()
    try:
        books.add_frags(1)
    except GameOverError:
        if books.lines.comes("draw"):
            books.draw(marine.name, 3)
        raise
    books.draw(marine.name, 3)
    turn_up_for_a_frag(books)


def land_drops(books):
    while books.drops:
        token, spaces = books.drops.pop(0)
        to = tuple(books.lines.take("drop", index=token.number)["at"])
        require(to in spaces, "it drops on the nearest free space")
        books.state = books.state.with_piece_at(token, to)
