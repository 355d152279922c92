"""What each verb of a card effect does. A new verb needs a function here, in `_VERBS`."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from authoring.games.doom.model.events import Bounds, is_within
from authoring.games.doom2016.model.card_effects import Act, Nearby, Recipient
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, ask
from authoring.games.doom2016.play.cards import NO_SHOT, Shot
from authoring.games.doom2016.play.rules import (
    activations,
    argent,
    attacks,
    hands,
    moments,
    wounds,
)
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop

if TYPE_CHECKING:
    from authoring.games.doom2016.play.rules.moments import Offer

_AFTER_THE_ATTACK = ("damage", "roll", "stun", "move", "attack", "hand_on")
"""These wait while an attack is being made, since they would change who takes part in it."""


def carry_out(table: Tabletop, offer: "Offer") -> Flow[None]:
    for verb, act in offer.rule.acts:
        if flow := _VERBS[verb](table, offer, act):
            yield from _after_the_attack(offer, flow) if verb in _AFTER_THE_ATTACK else flow
    if offer.rule.price.discard and offer.owner:
        yield from _after_the_attack(offer, wounds.lose_health(table, offer.owner))


def _after_the_attack(offer: "Offer", flow: Flow[None]) -> Flow[None]:
    """At once, if none is being made."""
    if offer.strike and offer.strike.dealt is None:
        offer.strike.afterwards.append(flow)
    else:
        yield from flow


def candidates(table: Tabletop, offer: "Offer", who: Recipient | None) -> list[Fighter]:
    """Those whom an act is for, or of whom its owner picks one."""
    if not isinstance(who, Nearby):
        return [figure] if (figure := _named(offer, who)) else []
    sort, middle = who.one or who.each, _named(offer, who.of)
    figures = [f for f in table.on_map() if sort == "figure" or f.is_marine == (sort == "marine")]
    if who.range is None or not middle:
        return figures
    farthest = who.range.max if isinstance(who.range, Bounds) else who.range
    near = -1 if farthest is None else table.field.within(middle.base, farthest)
    ranges = ((f, table.field.range(middle.base, f.base)) for f in figures if f.base & near)
    # One who stands where a fragged figure stood is next to it.
    apart = ((f, n if f is middle else max(n, 1)) for f, n in ranges if n is not None)
    return [figure for figure, n in apart if is_within(n, who.range)]


def _named(offer: "Offer", name: str | None) -> Fighter | None:
    if name in ("attacker", "defender"):
        return getattr(offer.strike, name, None)
    return offer.this if name == "this" else offer.owner


def _recipients(table: Tabletop, offer: "Offer", act: Act) -> Flow[list[Fighter]]:
    who = act.stun or act.to
    figures = candidates(table, offer, who)
    if not (isinstance(who, Nearby) and who.one and figures):
        return figures
    options = [GameAction("figure", who=figure.name) for figure in figures]
    choice = yield from ask(offer.side, "target", options, offer.owner, act)
    return [figures[options.index(choice)]]


# The attack


def _add_dice(table: Tabletop, offer: "Offer", act: Act) -> None:
    dice = [table.scenario.dice[id] for id in act.add_dice or ()]
    if offer.strike:
        offer.strike.dice += dice
    elif figure := offer.this:
        figure.aim = Shot(figure.aim.range + (act.add_range or 0), (*figure.aim.dice, *dice))


def _change_the_attack(table: Tabletop, offer: "Offer", act: Act) -> None:
    if strike := offer.strike:
        strike.to_drop += act.drop_dice or 0
        strike.bonus += act.add_damage or 0
        strike.added_shields += act.add_shields or 0
        strike.pierce += act.pierce or 0
        if act.cover is not None:
            strike.is_exposed |= not act.cover
            strike.cover = not (strike.is_exposed or strike.defender.is_large)
        if act.redraw:
            attacks.redraw(strike)


def _reroll(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    if strike := offer.strike:
        most = act.reroll if isinstance(act.reroll, int) else len(strike.dice)
        yield from attacks.reroll(table, strike, offer.side, most)


def extra_attack(table: Tabletop, offer: "Offer", act: Act) -> tuple[Shot, list[Fighter]]:
    """Its attack box, and whom it can be made on."""
    attacker, strike = offer.owner, offer.strike
    shot = attacker and (attacker.profile.shot or attacker.last_shot)
    if act.using:
        shot = Shot(act.using.range or 0, tuple(table.scenario.dice[id] for id in act.using.dice))
    if not (attacker and shot and attacker.is_on_map) or attacker.base & table.occupied(attacker):
        return NO_SHOT, []
    targets = attacks.targets(table, attacker, shot)
    if strike and act.attack != "any":
        one = strike.attacker if act.attack == "back" else strike.defender
        targets = [each for each in targets if (each is one) != (act.attack == "other")]
    return shot, targets


def _attack(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    (shot, targets), attacker = extra_attack(table, offer, act), offer.owner
    options = [*(GameAction("attack", who=target.name) for target in targets), STOP]
    choice = yield from ask(offer.side, "attack", options, attacker, shot)
    if attacker and choice != STOP:
        is_again = offer.strike and offer.strike.attacker is attacker and not act.using
        card = offer.strike.card if offer.strike and is_again else offer.card
        target = targets[options.index(choice)]
        of_a_marine = card if attacker.is_marine else None
        yield from attacks.attack(table, attacker, target, shot, of_a_marine, is_extra=True)


# Figures


def _damage(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    if figures := (yield from _recipients(table, offer, act)):
        rolled = sum(table.luck.pick(table.scenario.dice[id].faces) for id in act.roll or ())
        source = None if offer.card.sort == "event" else offer.owner
        for figure in figures:
            yield from wounds.hurt(table, figure, act.damage or rolled, source, offer.card)


def _heal(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    for figure in (yield from _recipients(table, offer, act)):
        wounds.heal(table, figure, act.heal or 0)


def _stun(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    for figure in (yield from _recipients(table, offer, act)):
        wounds.stun(table, figure)


def _move(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    for figure in (yield from _recipients(table, offer, act)):
        if turn := _turn_of(table, figure):
            turn.points += act.move or 0
        elif figure.is_on_map:
            yield from activations.move_at_once(table, figure, act.move or 0)


def _turn_of(table: Tabletop, figure: Fighter | None) -> Activation | None:
    turn = table.activation
    return turn if turn and turn.figure is figure and not turn.is_over else None


# Cards


def _draw_or_discard(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    if offer.card.sort == "event" and not act.to:
        owners = [table.invader]
    else:
        owners = [figure.piles for figure in (yield from _recipients(table, offer, act))]
    for piles in dict.fromkeys(owners):
        hands.draw(table, piles, act.draw or 0)
        yield from hands.choose_discards(table, piles, act.discard or 0)


def _more_actions(table: Tabletop, offer: "Offer", act: Act) -> None:
    if turn := _turn_of(table, offer.this):
        turn.mains += act.main or 0
        turn.spare_mains += (act.main or 0) * (act.sprint is False)
        turn.may_follow |= bool(act.follow)


def _hand_on(table: Tabletop, offer: "Offer", act: Act) -> Flow[None]:
    owner, card = offer.owner, offer.card
    options = [
        GameAction("figure", who=marine.name) for marine in table.marines if marine is not owner
    ]
    if owner and owner.is_marine and card in owner.kept and options:
        choice = yield from ask(offer.side, "target", options, owner, act)
        moments.give_up(owner, card)
        yield from moments.gain(table, table.named(choice.who), card)
        yield from wounds.lose_health(table, owner)


_VERBS: dict[str, Callable[[Tabletop, "Offer", Act], Flow[None] | None]] = {
    "add_dice": _add_dice,
    "add_range": _add_dice,
    **dict.fromkeys(
        ("drop_dice", "add_damage", "add_shields", "pierce", "cover", "redraw"), _change_the_attack
    ),
    "reroll": _reroll,
    "attack": _attack,
    "damage": _damage,
    "roll": _damage,
    "heal": _heal,
    "stun": _stun,
    "move": _move,
    "draw": _draw_or_discard,
    "discard": _draw_or_discard,
    "argent": lambda table, _, act: argent.gain(table, act.argent or 0),
    "main": _more_actions,
    "follow": _more_actions,
    "hand_on": _hand_on,
}
