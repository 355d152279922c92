"""The odds of a DOOM 2016 attack, from cards or from plain numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from authoring.analysis.dice import Distribution, at_least
from authoring.analysis.odds import Chance, Odds, Question, refuse_others
from authoring.errors import DoomkitError
from authoring.games.doom.views.odds import dice_of, doubts, look_up, missing, still_to_take
from authoring.games.doom2016.model.cards import (
    ActionCard,
    Demon,
    Die2016,
    EventSet,
    Marine,
    WeaponSet,
)
from authoring.games.doom2016.views.combat import Guard, damage_dealt
from authoring.model.fields import canonical_id
from authoring.packs.pack import Pack, require
from authoring.phrases import counted, listed, quoted, suggestion

_OPTIONS = (
    *("attacker", "dice", "bonus", "attacker_stunned", "defender", "health", "suffered"),
    *("stagger", "deck", "cards", "shields", "special", "tough", "cover", "stunned"),
)


@dataclass(frozen=True)
class _Attacker:
    name: str
    document: Demon | WeaponSet
    dice: tuple[str, ...]
    rules: tuple[str, ...]
    """Its text, which is not modelled."""
    lacking: str = "'dice' under 'attack'"


def answer(question: Question, pack: Pack) -> Odds:
    refuse_others(question, pack, _OPTIONS)
    attacker = _attacker(pack, question.attacker) if question.attacker else None
    defender = look_up(pack, Demon, Marine, question.defender) if question.defender else None
    notes: list[str] = []
    dice = _dice(question, pack, attacker, notes)
    guard = _guard(question, pack, defender, notes)
    damage = damage_dealt([die.faces for die in dice], question.bonus or 0, guard)
    chances = list(_chances(question, pack, defender, damage, notes))
    return Odds(
        attacker.name if attacker else None,
        [die.id for die in dice],
        defender.name if defender else None,
        {"damage": damage},
        chances,
        notes,
        [
            *(attacker.rules if attacker else ()),
            *(_abilities(defender) if defender else ()),
            "Cards played from a hand, and class cards.",
        ],
    )


def _abilities(card: Demon | Marine) -> tuple[str, ...]:
    """But for those that take an action of their own, and so are no part of an attack."""
    return tuple(
        f"{card.name}, {ability.name}: {ability.text}"
        for ability in card.abilities
        if ability.action not in ("main", "bonus")
    )


def _attacker(pack: Pack, name: str) -> _Attacker:
    """A demon, WEAPON/CARD, or a card or a weapon alone if that leaves no doubt."""
    id, _, card_name = map(canonical_id, name.partition("/"))
    cards = [(weapon, card) for weapon in pack.all(WeaponSet) for card in weapon.cards]
    if not (card_name or pack.entry(Demon.kind, id) or pack.entry(WeaponSet.kind, id)) and (
        named := [(weapon, card) for weapon, card in cards if id in _names(weapon, card)[1:]]
    ):
        return _only(named, name)
    ids = [card.id for _, card in cards if card.id]
    found = require(pack, WeaponSet, id) if card_name else look_up(pack, Demon, WeaponSet, id, ids)
    if isinstance(found, Demon):
        dice = found.attack.dice if found.attack else ()
        return _Attacker(found.name, found, dice, _abilities(found))
    if not card_name:
        if not (attacks := [(found, card) for card in found.cards if card.attack]):
            raise missing(pack, found, "card with an 'attack'", "--dice without --attacker")
        return _only(attacks, name)
    if not (named := [(found, card) for card in found.cards if card_name in _names(found, card)]):
        advice = suggestion(card_name, (_handle(found, card) for card in found.cards))
        raise DoomkitError(f"{found.id} has no card {quoted(card_name)}; {advice or 'it has none'}")
    return _only(named, name)


def _names(weapon: WeaponSet, card: ActionCard) -> tuple[str, ...]:
    """Its number first."""
    number = card.number or weapon.cards.index(card) + 1
    words = canonical_id(card.name)
    return str(number), card.id or words, words, "-".join(words.split())


def _handle(weapon: WeaponSet, card: ActionCard) -> str:
    return card.id or _names(weapon, card)[0]


def _only(cards: list[tuple[WeaponSet, ActionCard]], name: str) -> _Attacker:
    distinct = {(weapon.id, card.attack, card.text): (weapon, card) for weapon, card in cards[::-1]}
    if len(distinct) > 1:
        choices = sorted(f"{w.id}/{_handle(w, card)}" for w, card in distinct.values())
        raise DoomkitError(f"{quoted(name)} could mean {listed(choices, 'or')}; name one")
    weapon, card = cards[0]
    return _Attacker(
        f"{weapon.name}: {card.name}",
        weapon,
        card.attack.dice if card.attack else (),
        (f"{card.name}: {card.text}",) if card.text else (),
        f"'dice' under 'attack' on its card {_handle(weapon, card)}",
    )


def _dice(
    question: Question, pack: Pack, attacker: _Attacker | None, notes: list[str]
) -> list[Die2016]:
    if attacker:
        card, printed = attacker.document, attacker.dice
        dice = dice_of(pack, Die2016, question, card, printed, notes, attacker.lacking)
    else:
        dice = dice_of(pack, Die2016, question, None, (), notes)
    if question.attacker_stunned:
        weakest = min(dice, key=lambda die: Fraction(sum(die.faces), len(die.faces)))
        dice.remove(weakest)
        notes.append(f"The attacker is stunned, and gives up its weakest die ({weakest.id}).")
    if question.bonus:
        notes.append(f"The roll gets {question.bonus:+} damage.")
    return dice


def _guard(
    question: Question, pack: Pack, defender: Demon | Marine | None, notes: list[str]
) -> Guard:
    is_tough = question.tough or (isinstance(defender, Demon) and defender.tough)
    shields = (question.shields or 0) + is_tough
    if shields:
        toughness = ", toughness included" * is_tough
        notes.append(f"The defender always has {counted(shields, 'shield')}{toughness}.")
    if question.stunned:
        notes.append("The defender is stunned, and reveals no card.")
        return Guard(shields=shields)
    icons = [*_deck(question, pack, notes), *map(_icon, question.cards)]
    if not icons:
        if question.cover:
            raise DoomkitError("cover redraws a defense card, so it needs --deck or --cards")
        notes.append("No defense card is revealed; --deck or --cards gives the defender some.")
        return Guard(shields=shields)
    tally = (f"{icons.count(i)} x {_icon_text(i)}" for i in sorted(set(icons), key=str))
    notes.append(f"The defender reveals one of {counted(len(icons), 'card')}: {listed(tally)}.")
    if "special" in icons:
        special = _special(question, pack, defender, notes)
        icons = [special if icon == "special" else icon for icon in icons]
    is_large = isinstance(defender, Demon) and defender.is_large
    if question.cover and is_large:
        notes.append("A large figure never has cover, so there is no redraw.")
    elif question.cover:
        notes.append("In cover, it redraws whenever that lowers the mean damage of the roll.")
    deck = [icon if isinstance(icon, int) else None for icon in icons]
    return Guard(deck, shields, question.cover and not is_large)


def _deck(question: Question, pack: Pack, notes: list[str]) -> Iterator[int | str]:
    for id in question.deck:
        cards = look_up(pack, EventSet, WeaponSet, id)
        if not cards.cards:
            raise missing(pack, cards, "'cards'", "--cards in place of --deck")
        notes += doubts(cards, ("cards",))
        for card in cards.cards:
            if card.defense is None:
                what = f"'defense' on its card {quoted(card.name)} (0 is no icon)"
                raise missing(pack, cards, what, "--cards in place of --deck")
            yield from [card.defense] * (1 if isinstance(card, ActionCard) else card.copies)


def _icon(word: str) -> int | str:
    icon = word.strip().lower()
    if icon in ("dodge", "special"):
        return icon
    if icon.isascii() and icon.isdigit() and len(icon) < 4:
        return int(icon)
    raise DoomkitError(f"{quoted(word)} is no defense; write a number of shields, dodge or special")


def _icon_text(icon: int | str) -> str:
    return icon if isinstance(icon, str) else counted(icon, "shield") if icon else "blank"


def _special(
    question: Question, pack: Pack, defender: Demon | Marine | None, notes: list[str]
) -> int | str:
    if question.special is not None:
        special = _icon(question.special)
        if special == "special":
            raise DoomkitError("--special is a number of shields, or dodge")
    elif not isinstance(defender, Demon):
        raise DoomkitError(
            "the deck has special icons; name a demon as --defender, or give --special"
        )
    elif defender.special_defense is None:
        raise missing(pack, defender, "'special_defense'", "--special")
    else:
        special = defender.special_defense
        notes += doubts(defender, ("special_defense",))
    notes.append(f"The special icon counts as {_icon_text(special)}.")
    return special


def _chances(
    question: Question,
    pack: Pack,
    defender: Demon | Marine | None,
    damage: Distribution,
    notes: list[str],
) -> Iterator[Chance]:
    health = question.health or (defender.health if defender else None)
    stagger = question.stagger or (defender.stagger if isinstance(defender, Demon) else None)
    if defender and not health:
        raise missing(pack, defender, "'health'", "--health")
    if isinstance(defender, Demon) and not stagger:
        raise missing(pack, defender, "'stagger'", "--stagger")
    left, suffered = still_to_take(question, health), question.suffered or 0
    if not (health and left):
        return
    values = f"health {health}" + f", stagger value {stagger}" * bool(stagger)
    notes.append(f"The defender has {values} and {suffered or 'no'} damage so far.")
    notes += doubts(defender, (f for f in ("health", "stagger") if f not in question.given))
    fragged = at_least(damage, left)
    if stagger:
        either = at_least(damage, min(stagger, health) - suffered)
        yield Chance("staggered", "Staggered, not fragged", either - fragged)
        yield Chance("staggered_or_fragged", "Staggered or fragged", either)
    yield Chance("fragged", "Fragged", fragged)
