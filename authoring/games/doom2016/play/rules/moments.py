"""The timings of card effects: which effects are on offer, and paying for them."""

from typing import TypeAlias

from authoring.games.doom.model.events import is_within
from authoring.games.doom2016.model.card_effects import (
    ABOUT_ATTACKER,
    ABOUT_NOBODY,
    Requirements,
    Timing,
)
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, Team, ask
from authoring.games.doom2016.play.cards import CardRule, PlayCard
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import acts, argent
from authoring.games.doom2016.play.table import (
    INVADER,
    MARINES,
    Activation,
    Fighter,
    Strike,
    Tabletop,
)

_Held: TypeAlias = list[tuple[Fighter | None, PlayCard]]
"""Cards, each with its owner."""


def happen(
    table: Tabletop, timing: Timing, this: Fighter | None = None, strike: Strike | None = None
) -> Flow[None]:
    """The side of the figure that it is about goes first. Each effect is used once at most."""
    for side in table.scenario.timings.sides[timing, this.side] if this else (INVADER, MARINES):
        used: list[object] = []
        while offers := _offers(table, side, timing, this, strike):
            if used:
                offers = [o for o in offers if o.choice not in used and o.rule not in used]
            if not (offer := (yield from _pick(offers))):
                break
            # A card that is handed on is not used again by its next owner.
            used.append(offer.rule if offer.rule.has("hand_on") else offer.choice)
            yield from use(table, offer)


def resolve_own(table: Tabletop, marine: Fighter, card: PlayCard, timing: Timing) -> Flow[None]:
    """The effects of one card, as it is played or gained."""
    for rule in card.rules.get(timing, ()):
        offer = Offer(MARINES, marine, card, rule, marine, None)
        if _is_open(table, offer) and (yield from _pick([offer])):
            yield from use(table, offer)


def gain(table: Tabletop, marine: Fighter, card: PlayCard) -> Flow[None]:
    marine.keep(*marine.kept, card)
    table.note("gain", figure=marine.name, card=card.id)
    yield from resolve_own(table, marine, card, "gain")


def give_up(figure: Fighter, card: PlayCard) -> None:
    kept = list(figure.kept)
    kept.remove(card)
    figure.keep(*kept)


def _pick(offers: list[Offer]) -> Flow[Offer | None]:
    """What must happen comes first."""
    for offer in offers:
        if not offer.rule.is_optional:
            return offer
    if not offers:
        return None
    options = {offer.choice: offer for offer in offers}
    choice = yield from ask(offers[0].side, "effect", [*options, STOP], offers[0].this, options)
    return options.get(choice)


def offers_at_will(table: Tabletop, turn: Activation) -> dict[GameAction, Offer]:
    offers = _offers(table, turn.figure.side, "play", turn.figure, None)
    return {choice: o for o in offers if (choice := o.choice) not in turn.done} if offers else {}


def at_will(table: Tabletop, turn: Activation) -> list[GameAction]:
    return list(offers_at_will(table, turn))


def use_at_will(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    offer = offers_at_will(table, turn)[choice]
    turn.done.append(choice)
    return use(table, offer)


def _offers(
    table: Tabletop, side: Team, timing: Timing, this: Fighter | None, strike: Strike | None
) -> list[Offer]:
    found = []
    if side == MARINES:
        held = _marines_cards(table, timing, this, strike)
    else:
        held = _invaders_cards(table, timing, this)
    for owner, card in held:
        for rule in card.rules[timing]:
            if this and not _is_about(rule, side, owner, this):
                continue
            offer = Offer(side, owner, card, rule, this or owner, strike)
            if _is_open(table, offer):
                found.append(offer)
    return found


def _is_about(rule: CardRule, side: Team, owner: Fighter | None, this: Fighter) -> bool:
    return this is owner if rule.of == "self" else (this.side == side) == (rule.of == "friend")


def _marines_cards(
    table: Tabletop, timing: Timing, this: Fighter | None, strike: Strike | None
) -> _Held:
    found: _Held = []
    is_for_one = this and this.is_marine and timing not in table.scenario.timings.onlookers[MARINES]
    for marine in (this,) if this and is_for_one else table.marines:
        if marine.is_on_map or marine is this or timing in ABOUT_NOBODY:
            for card in marine.by_timing.get(timing, ()):
                found.append((marine, card))
            for card in marine.piles.hand:
                if card.action == "reaction" and timing in card.rules:
                    found.append((marine, card))
    if strike and timing in ABOUT_ATTACKER:
        if strike.card and timing in strike.card.rules and strike.card.is_an_action:
            found.append((strike.attacker, strike.card))
    elif (turn := table.activation) and turn.played and turn.figure.is_on_map and timing != "play":
        found += [(turn.figure, card) for card in turn.played if timing in card.rules]
    return found


def _invaders_cards(table: Tabletop, timing: Timing, this: Fighter | None) -> _Held:
    demons = [this] if this and not this.is_marine else []
    if not this or timing in table.scenario.timings.onlookers[INVADER]:
        demons += [demon for demon in table.demons if demon is not this]
    found: _Held = [(this, card) for card in table.invader.hand if timing in card.rules]
    for demon in reversed(demons):
        if timing in demon.by_timing:
            found[:0] = [(demon, card) for card in demon.by_timing[timing]]
    return found


def _is_open(table: Tabletop, offer: Offer) -> bool:
    """Whether its conditions hold, and it can be paid for."""
    _, owner, card, rule, _, strike = offer
    if rule.conditions and not _holds(table, offer, rule.conditions):
        return False
    if strike and strike.is_extra and rule.has("attack"):
        return False
    price, turn = rule.price, table.activation
    if price.exhaust and owner and owner.exhausted.count(card) >= max(owner.kept.count(card), 1):
        return False
    if price.argent and not (owner and table.argent[owner.profile.id] >= price.argent):
        return False
    if price.move or _is_a_main_action(card):
        if not turn or turn.figure is not owner:
            return False
        return turn.points >= price.move and turn.mains >= _is_a_main_action(card)
    return True


def _is_a_main_action(card: PlayCard) -> bool:
    return card.sort == "ability" and card.action == "main"


def _holds(table: Tabletop, offer: Offer, wanted: Requirements) -> bool:
    _, owner, _, _, this, strike = offer
    if this is None:
        return False
    turn, facts = table.activation, {"suffered": this.damage}
    facts["moved"] = turn.steps if turn and turn.figure is this else 0
    if wanted.away is not None:
        if not owner or (away := table.field.range(owner.base, this.base)) is None:
            return False
        facts["away"] = away
    if strike:
        facts |= {"range": strike.range, "dealt": strike.dealt or 0}
        side = table.enemies_of(strike.attacker)
        is_least = all(other.damage >= strike.defender.damage for other in side)
        if wanted.least_damaged not in (None, is_least):
            return False
    ranges = ((number, getattr(wanted, name)) for name, number in facts.items())
    is_in_range = all(want is None or is_within(number, want) for number, want in ranges)
    return is_in_range and wanted.large in (None, this.is_large)


def use(table: Tabletop, offer: Offer) -> Flow[None]:
    _, owner, card, rule, _, _ = offer
    piles = owner.piles if owner and card.sort != "event" else table.invader
    if offer.is_from_the_hand:
        piles.in_play.append(piles.from_hand(card.id))
    if card.sort == "event":
        table.note("event-card", card=card.id)
    elif owner:
        table.note("card" if offer.is_from_the_hand else "ability", figure=owner.name, card=card.id)
    if owner and rule.is_optional:
        _pay(table, owner, card, rule)
    if table.activation and _is_a_main_action(card):
        table.activation.mains -= 1
    yield from acts.carry_out(table, offer)
    if offer.is_from_the_hand:
        piles.put_away(card)


def _pay(table: Tabletop, owner: Fighter, card: PlayCard, rule: CardRule) -> None:
    price = rule.price
    argent.change(table, owner.profile.id, -price.argent)
    if price.exhaust:
        owner.exhausted.append(card)
    if price.move and table.activation:
        table.activation.points -= price.move
    if price.discard and card in owner.kept:
        give_up(owner, card)
        if card in table.glory_kills.cards:
            table.glory_kills.discards.append(card)
