"""The verbs that change an attack before its dice are rolled."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.cards import AttackDie, Shot
from authoring.games.doom2016.play.estimates import FRAG, mean_roll, prospect_on
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules.acts.unit import ActUnit, for_its_side
from authoring.games.doom2016.play.table import Tabletop


class AddDiceAct(ActUnit):
    verb = "add_dice"
    usual_worth = 1.0

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        dice = [table.scenario.dice[id] for id in act.dice]
        if offer.strike:
            offer.strike.dice += dice
        elif figure := offer.this:
            figure.aim = Shot(figure.aim.range, (*figure.aim.dice, *dice))

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        dice = tuple(table.scenario.dice[id] for id in act.dice)
        return _gain(table, offer, more=dice) if offer.strike else 0.8 * mean_roll(*dice)


class DropDiceAct(ActUnit):
    verb = "drop_dice"
    usual_worth = 0

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if offer.strike:
            offer.strike.to_drop += act.drop_dice or 0

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return _gain(table, offer, dropped=act.drop_dice or 0)


class AddRangeAct(ActUnit):
    verb = "add_range"
    usual_worth = 0  # only a plan can judge it

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if figure := offer.this:
            figure.aim = Shot(figure.aim.range + (act.add_range or 0), figure.aim.dice)


class CoverAct(ActUnit):
    verb = "cover"
    usual_worth = 0.3

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if strike := offer.strike:
            strike.is_exposed |= not act.cover
            strike.cover = not (strike.is_exposed or strike.defender.is_large)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return _gain(table, offer, cover=act.cover)


def _gain(
    table: Tabletop,
    offer: Offer,
    *,
    more: tuple[AttackDie, ...] = (),
    dropped: int = 0,
    cover: bool | None = None,
) -> float:
    """What this change to the attack is worth. The attacker drops his worst dice."""
    if not (strike := offer.strike):
        return 0
    dice = tuple(sorted(strike.dice, key=mean_roll))
    cover = strike.cover if cover is None else cover and not strike.defender.is_large
    now = prospect_on(table.scenario, dice, strike.defender, cover=strike.cover)
    then = prospect_on(table.scenario, (*dice[dropped:], *more), strike.defender, cover=cover)
    return for_its_side(offer, strike, then.damage - now.damage + FRAG * (then.chance - now.chance))
