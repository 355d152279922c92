"""The verbs that move cards or give Argent Power."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.actions import Flow, GameAction, ask
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.rules import argent, hands, moments, wounds
from authoring.games.doom2016.play.rules.acts.unit import ActUnit, RecipientsAct
from authoring.games.doom2016.play.table import Fighter, Tabletop


class _HandAct(RecipientsAct):
    """An act for the hands of its figures. On an event card with no `to`, for the invader's."""

    def hands_of(self, table: Tabletop, offer: Offer, act: Act) -> Flow[list[Piles]]:
        if _is_for_the_invader(offer, act):
            return [table.invader]
        figures = yield from self.recipients(table, offer, act)
        return list(dict.fromkeys(figure.piles for figure in figures))


def _is_for_the_invader(offer: Offer, act: Act) -> bool:
    return offer.card.sort == "event" and not act.to


class DrawAct(_HandAct):
    verb = "draw"
    usual_worth = 0.5
    prompt = "Who draws cards ({})?"

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        for piles in (yield from self.hands_of(table, offer, act)):
            hands.draw(table, piles, act.draw or 0)

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        return 0.5 * (act.draw or 0)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        if _is_for_the_invader(offer, act):
            return 0.5 * (act.draw or 0)
        return super().worth(table, offer, act)


class DiscardAct(_HandAct):
    verb = "discard"
    usual_worth = 0.2
    prompt = "Who discards cards ({})?"

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        for piles in (yield from self.hands_of(table, offer, act)):
            yield from hands.choose_discards(table, piles, act.discard or 0)

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        return -0.9 * (act.discard or 0)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        if _is_for_the_invader(offer, act):
            return -0.5 * (act.discard or 0)
        return super().worth(table, offer, act)


class HandOnAct(ActUnit):
    verb = "hand_on"
    usual_worth = 0
    waits_for_the_attack = True
    prompt = "Who gets the card?"

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        owner, card = offer.owner, offer.card
        options = [
            GameAction("figure", who=marine.name) for marine in table.marines if marine is not owner
        ]
        if owner and owner.is_marine and card in owner.kept and options:
            choice = yield from ask(offer.side, "target", options, owner, act)
            moments.give_up(owner, card)
            yield from moments.gain(table, table.named(choice.who), card)
            yield from wounds.lose_health(table, owner)


class ArgentAct(ActUnit):
    verb = "argent"
    usual_worth = 0.6

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        return argent.gain(table, act.argent or 0)

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        return self.usual_worth * table.scenario.has_argent
