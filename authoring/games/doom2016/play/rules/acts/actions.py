"""The verbs that give more actions or attacks."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, ask
from authoring.games.doom2016.play.cards import NO_SHOT, Shot
from authoring.games.doom2016.play.estimates import FRAG, prospect_on
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import attacks
from authoring.games.doom2016.play.rules.acts.unit import ActUnit, turn_of
from authoring.games.doom2016.play.table import Fighter, Tabletop


class MainAct(ActUnit):
    verb = "main"
    usual_worth = 2.0

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if turn := turn_of(table, offer.this):
            turn.mains += act.main or 0
            turn.spare_mains += (act.main or 0) * (act.sprint is False)


class FollowAct(ActUnit):
    verb = "follow"
    usual_worth = 1.0

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        if turn := turn_of(table, offer.this):
            turn.may_follow = True


class AttackAct(ActUnit):
    verb = "attack"
    usual_worth = 1.5
    waits_for_the_attack = True

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        (shot, targets), attacker = _extra_attack(table, offer, act), offer.owner
        options = [*(GameAction("attack", who=target.name) for target in targets), STOP]
        choice = yield from ask(offer.side, "attack", options, attacker, shot)
        if attacker and choice != STOP:
            is_again = offer.strike and offer.strike.attacker is attacker and not act.using
            card = offer.strike.card if offer.strike and is_again else offer.card
            target = targets[options.index(choice)]
            of_a_marine = card if attacker.is_marine else None
            yield from attacks.attack(table, attacker, target, shot, of_a_marine, is_extra=True)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        shot, targets = _extra_attack(table, offer, act)
        prospects = (prospect_on(table.scenario, shot.dice, target) for target in targets)
        return max((each.damage + FRAG * each.chance for each in prospects), default=0)


def _extra_attack(table: Tabletop, offer: Offer, act: Act) -> tuple[Shot, list[Fighter]]:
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
