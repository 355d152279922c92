"""What a card effect is worth to the side that may use it, in points of damage."""

from collections.abc import Callable
from functools import lru_cache

from authoring.games.doom2016.bots.estimates import added, mean_roll, prospect_on, shields_of
from authoring.games.doom2016.model.card_effects import Act, Nearby
from authoring.games.doom2016.play.cards import PlayCard
from authoring.games.doom2016.play.rules import acts
from authoring.games.doom2016.play.rules.moments import Offer
from authoring.games.doom2016.play.table import Fighter, Strike, Tabletop

FRAG = 3.0
"""On top of the damage."""
_USUALLY = {
    "add_dice": 1.0,
    "reroll": 0.5,
    "add_damage": 0.7,
    "add_shields": 0.8,
    "pierce": 0.5,
    "cover": 0.3,
    "redraw": 0.4,
    "damage": 0.5,
    "roll": 0.8,
    "heal": 0.5,
    "stun": 0.8,
    "move": 0.4,
    "attack": 1.5,
    "draw": 0.5,
    "discard": 0.2,
    "argent": 0.6,
    "main": 2.0,
    "follow": 1.0,
}


@lru_cache(1024)
def usual_worth(card: PlayCard) -> float:
    """Of all its effects, with no game to look at."""
    verbs = (verb for rules in card.rules.values() for rule in rules for verb, _ in rule.acts)
    return added(_USUALLY.get(verb, 0) for verb in verbs)


def price_of(offer: Offer) -> float:
    price = offer.rule.price
    card = 0.3 if offer.card.sort == "event" else 0.9 * offer.is_from_the_hand
    return card + 0.4 * price.argent + 0.7 * price.discard + 0.2 * price.move + 0.01


def worth_of(table: Tabletop, offer: Offer) -> float:
    """Moving and reaching farther count for nothing here, since only a plan can judge them."""
    return added(_JUDGES[v](table, offer, act) for v, act in offer.rule.acts if v in _JUDGES)


def harm(figure: Fighter, damage: float) -> float:
    left = figure.health - figure.damage
    return min(damage, left) + FRAG * (damage >= left)


def worth_on(table: Tabletop, side: str, act: Act, figure: Fighter) -> float:
    """Of an act that is for one figure."""
    if act.damage or act.roll:
        dice = (table.scenario.dice[id] for id in act.roll or ())
        good = -harm(figure, act.damage or mean_roll(*dice))
    elif act.heal:
        good = min(act.heal, figure.damage) * (1 + figure.damage / figure.health / 2)
    elif act.stun:
        can_be = not (figure.is_stunned or "stun" in figure.ignores)
        good = -can_be * (1 + figure.health / 50)
    else:
        good = 0.5 * (act.draw or 0) - 0.9 * (act.discard or 0)
    return good if figure.side == side else -good


def _on_figures(table: Tabletop, offer: Offer, act: Act) -> float:
    who = act.stun or act.to
    if offer.card.sort == "event" and not who and (act.draw or act.discard):
        return 0.5 * ((act.draw or 0) - (act.discard or 0))
    figures = (figure for figure in acts.candidates(table, offer, who) if figure.is_on_map)
    each = [worth_on(table, offer.side, act, figure) for figure in figures]
    return max(each, default=0) if isinstance(who, Nearby) and who.one else added(each)


def _before_the_roll(table: Tabletop, offer: Offer, act: Act) -> float:
    more = tuple(table.scenario.dice[id] for id in act.add_dice or ())
    if not (strike := offer.strike):
        return 0.8 * mean_roll(*more)
    dice = tuple(sorted(strike.dice, key=mean_roll))
    cover = strike.cover if act.cover is None else act.cover and not strike.defender.is_large
    now = prospect_on(table.scenario, dice, strike.defender, cover=strike.cover)
    dice = (*dice[act.drop_dice or 0 :], *more)
    then = prospect_on(table.scenario, dice, strike.defender, cover=cover)
    return _signed(offer, strike, then.damage - now.damage + FRAG * (then.chance - now.chance))


def _after_the_roll(table: Tabletop, offer: Offer, act: Act) -> float:
    if not (strike := offer.strike):
        return 0
    if act.redraw:
        return _signed(offer, strike, gain_of_a_redraw(table, strike))
    if (shields := strike.shields) is None:
        return 0
    shields = max(shields + (act.add_shields or 0) - (act.pierce or 0), 0)
    rolled: float = sum(strike.rolls) + strike.bonus + (act.add_damage or 0)
    if act.reroll:
        gains = [gain for gain in reroll_gains(strike, offer.side) if gain > 0]
        most = act.reroll if isinstance(act.reroll, int) else len(gains)
        rolled += _signed(offer, strike, added(sorted(gains, reverse=True)[:most]))
    defender = strike.defender
    change = harm(defender, max(rolled - shields, 0)) - harm(defender, strike.damage)
    return _signed(offer, strike, change)


def reroll_gains(strike: Strike, side: str) -> list[float]:
    """For each die, what this side can expect of rolling it again."""
    sign = 1 if strike.attacker.side == side else -1
    pairs = zip(strike.dice, strike.rolls, strict=True)
    return [sign * (mean_roll(die) - rolled) for die, rolled in pairs]


def gain_of_a_redraw(table: Tabletop, strike: Strike) -> float:
    """For the attacker."""
    if not strike.revealed:
        return 0
    defender = strike.defender
    rolled = sum(strike.rolls) + strike.bonus - strike.added_shields + strike.pierce
    others = shields_of(table.scenario, defender)
    then = added(harm(defender, max(rolled - shields, 0)) * odds for shields, odds in others)
    return then - harm(defender, strike.damage)


def _signed(offer: Offer, strike: Strike, for_the_attacker: float) -> float:
    return for_the_attacker if strike.attacker.side == offer.side else -for_the_attacker


def _of_an_attack(table: Tabletop, offer: Offer, act: Act) -> float:
    shot, targets = acts.extra_attack(table, offer, act)
    prospects = (prospect_on(table.scenario, shot.dice, target) for target in targets)
    return max((each.damage + FRAG * each.chance for each in prospects), default=0)


def _as_usual(table: Tabletop, offer: Offer, act: Act) -> float:
    return _USUALLY[act.verb] * (table.scenario.has_argent or not act.argent)


_JUDGES: dict[str, Callable[[Tabletop, Offer, Act], float]] = {
    **dict.fromkeys(("add_dice", "drop_dice", "cover"), _before_the_roll),
    **dict.fromkeys(("reroll", "add_damage", "add_shields", "pierce", "redraw"), _after_the_roll),
    **dict.fromkeys(("damage", "roll", "heal", "stun", "draw", "discard"), _on_figures),
    **dict.fromkeys(("argent", "main", "follow"), _as_usual),
    "attack": _of_an_attack,
}
