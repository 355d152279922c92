"""The verbs that change an attack once its dice are rolled and its defense is revealed."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.actions import Flow
from authoring.games.doom2016.play.estimates import added, gain_of_a_redraw, harm, reroll_gains
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import attacks
from authoring.games.doom2016.play.rules.acts.unit import ActUnit, for_its_side
from authoring.games.doom2016.play.table import Tabletop


class RerollAct(ActUnit):
    verb = "reroll"
    usual_worth = 0.5

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        if strike := offer.strike:
            most = act.reroll if isinstance(act.reroll, int) else len(strike.dice)
            yield from attacks.reroll(table, strike, offer.side, most)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        if not (strike := offer.strike):
            return 0
        gains = [gain for gain in reroll_gains(strike, offer.side) if gain > 0]
        most = act.reroll if isinstance(act.reroll, int) else len(gains)
        best = added(sorted(gains, reverse=True)[:most])
        return _gain(offer, damage=for_its_side(offer, strike, best))


class AddDamageAct(ActUnit):
    verb = "add_damage"
    usual_worth = 0.7

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if offer.strike:
            offer.strike.bonus += act.add_damage or 0

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return _gain(offer, damage=act.add_damage or 0)


class AddShieldsAct(ActUnit):
    verb = "add_shields"
    usual_worth = 0.8

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if offer.strike:
            offer.strike.added_shields += act.add_shields or 0

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return _gain(offer, shields=act.add_shields or 0)


class PierceAct(ActUnit):
    verb = "pierce"
    usual_worth = 0.5

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if offer.strike:
            offer.strike.pierce += act.pierce or 0

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return _gain(offer, shields=-(act.pierce or 0))


class RedrawAct(ActUnit):
    verb = "redraw"
    usual_worth = 0.4

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if offer.strike:
            attacks.redraw(offer.strike)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        strike = offer.strike
        return for_its_side(offer, strike, gain_of_a_redraw(table, strike)) if strike else 0


def _gain(offer: Offer, *, damage: float = 0, shields: int = 0) -> float:
    """What this much more damage and this many more shields are worth. After a dodge, nothing."""
    if not (strike := offer.strike) or (before := strike.shields) is None:
        return 0
    dealt = max(sum(strike.rolls) + strike.bonus + damage - max(before + shields, 0), 0)
    change = harm(strike.defender, dealt) - harm(strike.defender, strike.damage)
    return for_its_side(offer, strike, change)
