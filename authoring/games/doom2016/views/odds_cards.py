"""Finding the cards that the options of `doomkit odds` name."""

from collections import Counter
from collections.abc import Sequence

from authoring.errors import DoomkitError
from authoring.games.doom.views.odds import look_up, missing
from authoring.games.doom2016.model.cards import (
    ActionCard,
    ClassCard,
    Demon,
    EventSet,
    GloryKill,
    Marine,
    MarinesCard,
    Squad,
    WeaponSet,
)
from authoring.games.doom2016.model.ruled_cards import Holder, RuledCard, ruled_cards
from authoring.model.fields import canonical_id
from authoring.packs.pack import Pack, require
from authoring.phrases import listed, quoted, suggestion


def attacker_named(pack: Pack, name: str) -> Demon | RuledCard:
    """A demon, WEAPON/CARD, or a card or a weapon alone if that leaves no doubt."""
    id, _, card_name = map(canonical_id, name.partition("/"))
    cards = [card for weapon in pack.all(WeaponSet) for card in ruled_cards(weapon)]
    if not (card_name or pack.entry(Demon.kind, id) or pack.entry(WeaponSet.kind, id)) and (
        named := [card for card in cards if id in _names(card)]
    ):
        return _only(_own_first(named, pack), name)
    ids = [each.card.id for each in cards if each.card.id]
    found = require(pack, WeaponSet, id) if card_name else look_up(pack, Demon, WeaponSet, id, ids)
    if isinstance(found, Demon):
        return found
    cards = list(ruled_cards(found))
    if not card_name:
        if not (attacks := [each for each in cards if getattr(each.card, "attack", None)]):
            raise missing(pack, found, "card with an 'attack'", "--dice without --attacker")
        return _only(attacks, name)
    if not (named := [card for card in cards if card_name in (_number(card), *_names(card))]):
        advice = suggestion(card_name, map(handle, cards))
        raise DoomkitError(f"{found.id} has no card {quoted(card_name)}; {advice or 'it has none'}")
    return _only(named, name)


def cards_named(pack: Pack, names: Sequence[str], own: Sequence[RuledCard]) -> list[RuledCard]:
    """Each by HOLDER/CARD, or by its name alone. The figure's `own` cards are looked at first."""
    if not names:
        return []
    holders: list[Holder] = [*pack.all(Demon), *pack.all(Marine), *pack.all(WeaponSet)]
    holders += [*pack.all(EventSet), *pack.all(ClassCard), *pack.all(GloryKill), *pack.all(Squad)]
    cards = [card for holder in holders for card in ruled_cards(holder)]
    found = []
    for name in names:
        if not (named := _matching(own, name) or _own_first(_matching(cards, name), pack)):
            known = {(address if "/" in name else handle)(card) for card in cards}
            advice = suggestion(canonical_id(name), known)
            raise DoomkitError(f"there is no card or ability {quoted(name)}; {advice}")
        found.append(_only(named, name))
    for each in found:
        # A set may hold the same action card twice, under one name.
        most = each.card.copies if isinstance(each.card, MarinesCard) else 1
        if Counter(map(address, found))[address(each)] > most and not (
            isinstance(each.card, ActionCard) and each not in own
        ):
            times = "once" if most == 1 else f"{most} times"
            raise DoomkitError(f"{address(each)} can be used only {times} in one attack")
    return found


def handle(card: RuledCard) -> str:
    """What names it among the cards of its holder."""
    return card.card.id or _number(card)


def address(card: RuledCard) -> str:
    """What names it among all cards."""
    return f"{_holder_name(card)}/{handle(card)}"


def _holder_name(card: RuledCard) -> str:
    return card.holder.id if card.path else card.holder.kind


def _number(card: RuledCard) -> str:
    if not card.path:
        return card.holder.id
    return str(getattr(card.card, "number", None) or int(card.path[-1]) + 1)


def _names(card: RuledCard) -> tuple[str, ...]:
    words = canonical_id(card.card.name)
    return card.card.id or words, words, "-".join(words.split())


def _matching(cards: Sequence[RuledCard], name: str) -> list[RuledCard]:
    holder, _, word = map(canonical_id, name.rpartition("/"))
    if not holder:
        return [card for card in cards if word in _names(card)]
    held = (card for card in cards if _holder_name(card) == holder)
    return [card for card in held if word in (_number(card), *_names(card))]


def _own_first(cards: list[RuledCard], pack: Pack) -> list[RuledCard]:
    """The box may gain a card with the name of one of the pack's own."""
    return [card for card in cards if not pack.is_from_the_box(card.holder)] or cards


def _only(cards: list[RuledCard], name: str) -> RuledCard:
    distinct = {
        (_holder_name(c), getattr(c.card, "attack", None), c.card.text, c.card.effects): c
        for c in cards[::-1]
    }
    if len(distinct) > 1:
        choices = sorted(map(address, distinct.values()))
        raise DoomkitError(f"{quoted(name)} could mean {listed(choices, 'or')}; name one")
    return cards[0]
