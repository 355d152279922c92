"""What cards do. Each verb of `Act` has an `ActUnit` in one of the modules here."""

from authoring.discovery import defined_in
from authoring.games.doom2016.play.actions import Flow
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import wounds
from authoring.games.doom2016.play.rules.acts.unit import ActUnit
from authoring.games.doom2016.play.table import Tabletop

ACT_UNITS: dict[str, ActUnit] = {
    each.verb: each()
    for each in defined_in(__name__)
    if isinstance(each, type) and issubclass(each, ActUnit) and "verb" in vars(each)
}


def carry_out(table: Tabletop, offer: Offer) -> Flow[None]:
    for verb, act in offer.rule.acts:
        unit = ACT_UNITS[verb]
        if flow := unit.carry_out(table, offer, act):
            yield from _after_the_attack(offer, flow) if unit.waits_for_the_attack else flow
    if offer.rule.price.discard and offer.owner:
        yield from _after_the_attack(offer, wounds.lose_health(table, offer.owner))


def _after_the_attack(offer: Offer, flow: Flow[None]) -> Flow[None]:
    """At once, if none is being made."""
    if offer.strike and offer.strike.dealt is None:
        offer.strike.afterwards.append(flow)
    else:
        yield from flow
