"""What a card effect is worth to the side that may use it, in points of damage."""

from functools import lru_cache

from authoring.games.doom2016.play.cards import PlayCard
from authoring.games.doom2016.play.estimates import added
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules.acts import ACT_UNITS
from authoring.games.doom2016.play.table import Tabletop


@lru_cache(1024)
def usual_worth(card: PlayCard) -> float:
    """Of all its effects, with no game to look at."""
    verbs = (verb for rules in card.rules.values() for rule in rules for verb, _ in rule.acts)
    return added(ACT_UNITS[verb].usual_worth for verb in verbs)


def price_of(offer: Offer) -> float:
    price = offer.rule.price
    card = 0.3 if offer.card.sort == "event" else 0.9 * offer.is_from_the_hand
    return card + 0.4 * price.argent + 0.7 * price.discard + 0.2 * price.move + 0.01


def worth_of(table: Tabletop, offer: Offer) -> float:
    return added(ACT_UNITS[verb].worth(table, offer, act) for verb, act in offer.rule.acts)
