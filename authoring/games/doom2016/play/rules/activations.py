"""A figure's activation: what it may do, and doing it."""

from collections.abc import Callable
from typing import NamedTuple

from authoring.board.masks import singles
from authoring.games.doom2016.play.actions import STOP, Decision, Flow, GameAction, ask
from authoring.games.doom2016.play.cards import NO_SHOT, PlayCard
from authoring.games.doom2016.play.rules import (
    attacks,
    hands,
    moments,
    movement,
    placing,
    threats,
    tokens,
    wounds,
)
from authoring.games.doom2016.play.table import MARINES, Activation, Fighter, Tabletop


def activate(table: Tabletop, figure: Fighter) -> Flow[None]:
    table.note("activate", figure=figure.name)
    figure.exhausted.clear()
    turn = table.activation = Activation(figure)
    if not figure.is_marine:
        turn.points, turn.shot = figure.profile.speed, figure.profile.shot
    elif not figure.is_on_map:
        yield from _respawn(table, figure)
    if figure.is_on_map:
        yield from moments.happen(table, "activate", figure)
        yield from act(table, turn)
    if figure.is_on_map:
        yield from moments.happen(table, "activation-end", figure)
    table.activation, figure.aim = None, NO_SHOT
    if figure.is_marine:
        for card in turn.played:
            figure.piles.put_away(card)
        hands.fill(table, figure.piles, hands.MARINES_HAND)
    threats.after_activation(table)


def move_at_once(table: Tabletop, figure: Fighter, points: int) -> Flow[None]:
    """Points that are gained outside a figure's activation are spent now or lost."""
    interrupted, table.activation = table.activation, Activation(figure, points, is_brief=True)
    yield from act(table, table.activation)
    table.activation = interrupted


def act(table: Tabletop, turn: Activation) -> Flow[None]:
    figure = turn.figure
    decision = Decision(figure.side, "act", (), figure)
    while figure.is_on_map:
        choice, lines = (yield decision), len(table.log)
        if choice.kind == "stop":
            break
        yield from _DEEDS[choice.kind].do(table, turn, choice)
        # A step leaves it a way to get off another figure, unless something else has happened.
        is_eventful = len(table.log) > lines + 1 and figure.is_on_map
        if is_eventful and figure.base & table.occupied(figure) and not legal_actions(table, turn):
            yield from placing.displace(table, figure)
    turn.is_over = True


def legal_actions(table: Tabletop, turn: Activation) -> list[GameAction]:
    is_passing = bool(turn.figure.base & table.occupied(turn.figure))
    deeds = (deed for deed in _DEEDS.values() if _suits(deed, turn, is_passing=is_passing))
    return [c for deed in deeds for c in deed.offers(table, turn)] + [STOP] * (not is_passing)


def allows(table: Tabletop, turn: Activation, choice: GameAction) -> bool:
    """The same as looking in `legal_actions`, but quicker."""
    if choice.kind == "step" and not (choice.what or choice.who):
        pose = table.gait(turn.figure).pose(choice.at)
        return movement.may_step(table, turn.figure, turn.figure.pose, pose, turn.points)
    is_passing = bool(turn.figure.base & table.occupied(turn.figure))
    if (deed := _DEEDS.get(choice.kind)) is None:
        return choice == STOP and not is_passing
    return _suits(deed, turn, is_passing=is_passing) and choice in deed.offers(table, turn)


def _respawn(table: Tabletop, marine: Fighter) -> Flow[None]:
    gait = table.gait(marine)
    options = [GameAction("place", at=gait.spot(at)) for at in singles(table.things.active)]
    if not options:
        return
    at = gait.pose((yield from ask(MARINES, "respawn", options, marine)).at)
    if at & table.crowd()[0] and not (at := (yield from placing.nearest_free(table, marine, at))):
        return
    table.put(marine, at)
    table.note("respawn", figure=marine.name, at=table.place_of(marine))
    movement.take_keys(table, marine)
    for demon in [demon for demon in table.demons if demon.base & at]:
        yield from wounds.frag(table, demon, "telefrag", marine)


# Action cards


def may_play(turn: Activation, card: PlayCard) -> bool:
    if not card.is_an_action:
        return False
    return card.action == "bonus" or turn.mains > 0 or _follows(turn, card)


def _follows(turn: Activation, card: PlayCard) -> bool:
    return turn.may_follow and turn.card is not None and turn.card.set_id == card.set_id


def _cards(table: Tabletop, turn: Activation) -> list[GameAction]:
    cards = dict.fromkeys(turn.figure.piles.hand)
    return [GameAction("card", card.id) for card in cards if may_play(turn, card)]


def _play(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    marine = turn.figure
    card = marine.piles.from_hand(choice.what)
    marine.piles.in_play.append(card)
    if not (card.action == "main" and _follows(turn, card)):
        turn.points += card.speed
        turn.mains -= card.action == "main"
    turn.card, turn.shot, turn.may_follow = card, card.shot, False
    turn.played.append(card)
    table.note("card", figure=marine.name, card=card.id)
    if "play" in card.rules:
        yield from moments.resolve_own(table, marine, card, "play")


def may_sprint(turn: Activation) -> bool:
    return turn.figure.is_marine and turn.mains > turn.spare_mains


def _sprints(table: Tabletop, turn: Activation) -> list[GameAction]:
    return (
        [GameAction("sprint", id) for id in turn.figure.piles.hand_ids()]
        if may_sprint(turn)
        else []
    )


def _sprint(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    marine = turn.figure
    marine.piles.discards.append(marine.piles.from_hand(choice.what))
    turn.points += marine.profile.speed
    turn.mains, turn.spare_mains = turn.mains - turn.spare_mains - 1, 0
    turn.card, turn.shot, turn.may_follow = None, None, False
    table.note("sprint", figure=marine.name, card=choice.what)
    yield from ()


def _attacks(table: Tabletop, turn: Activation) -> list[GameAction]:
    targets = attacks.targets(table, turn.figure, turn.shot) if turn.shot else ()
    return [GameAction("attack", who=target.name) for target in targets]


def _attack(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    assert turn.shot
    shot, turn.shot = turn.shot, None
    return attacks.attack(table, turn.figure, table.named(choice.who), shot, turn.card)


class _Deed(NamedTuple):
    """One kind of action."""

    offers: Callable[[Tabletop, Activation], list[GameAction]]
    do: Callable[[Tabletop, Activation, GameAction], Flow[None]]
    is_movement: bool = False
    is_done_in_passing: bool = False
    """True if a figure may do it on another one's space."""


def _suits(deed: _Deed, turn: Activation, *, is_passing: bool) -> bool:
    return (deed.is_done_in_passing or not is_passing) and (deed.is_movement or not turn.is_brief)


_DEEDS = {
    "step": _Deed(movement.steps, movement.step, is_movement=True, is_done_in_passing=True),
    "push": _Deed(movement.pushes, movement.push, is_movement=True, is_done_in_passing=True),
    "open": _Deed(movement.doors, movement.open_door, is_movement=True),
    "card": _Deed(_cards, _play),
    "sprint": _Deed(_sprints, _sprint),
    "attack": _Deed(_attacks, _attack),
    "pick-up": _Deed(tokens.pick_ups, tokens.pick_up, is_done_in_passing=True),
    "use": _Deed(tokens.uses, tokens.use),
    "effect": _Deed(moments.at_will, moments.use_at_will),
}
