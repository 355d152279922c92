"""The verbs that are done to figures."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.actions import Flow, Team
from authoring.games.doom2016.play.estimates import harm, mean_roll
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import activations, wounds
from authoring.games.doom2016.play.rules.acts.unit import FigureAct, RecipientsAct, turn_of
from authoring.games.doom2016.play.table import Fighter, Tabletop


class DamageAct(RecipientsAct):
    verb = "damage"
    usual_worth = 0.5
    waits_for_the_attack = True
    prompt = "Who suffers {} damage?"

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        if figures := (yield from self.recipients(table, offer, act)):
            amount = self.amount(table, act)
            source = None if offer.card.sort == "event" else offer.owner
            for figure in figures:
                yield from wounds.hurt(table, figure, amount, source, offer.card)

    def amount(self, table: Tabletop, act: Act) -> int:
        return act.damage or 0

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        return -harm(figure, act.damage or 0)


class RollAct(DamageAct):
    verb = "roll"
    usual_worth = 0.8
    prompt = "Who suffers the damage rolled?"

    def amount(self, table: Tabletop, act: Act) -> int:
        return sum(table.luck.pick(table.scenario.dice[id].faces) for id in act.dice)

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        return -harm(figure, mean_roll(*(table.scenario.dice[id] for id in act.dice)))


class HealAct(FigureAct):
    verb = "heal"
    usual_worth = 0.5
    prompt = "Who recovers {} damage?"

    def affect(self, table: Tabletop, act: Act, figure: Fighter) -> None:
        wounds.heal(table, figure, act.heal or 0)

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        return min(act.heal or 0, figure.damage) * (1 + figure.damage / figure.health / 2)


class StunAct(FigureAct):
    verb = "stun"
    usual_worth = 0.8
    waits_for_the_attack = True
    prompt = "Who is stunned?"

    def affect(self, table: Tabletop, act: Act, figure: Fighter) -> None:
        wounds.stun(table, figure)

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        can_be = not (figure.is_stunned or "stun" in figure.ignores)
        return -can_be * (1 + figure.health / 50)


class MoveAct(FigureAct):
    verb = "move"
    usual_worth = 0.4
    waits_for_the_attack = True
    prompt = "Who gains movement points ({})?"

    def affect(self, table: Tabletop, act: Act, figure: Fighter) -> Flow[None]:
        if turn := turn_of(table, figure):
            turn.points += act.move or 0
        elif figure.is_on_map:
            yield from activations.move_at_once(table, figure, act.move or 0)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return 0  # only a plan can judge it

    def worth_on(self, table: Tabletop, side: Team, act: Act, figure: Fighter) -> float:
        return 0
