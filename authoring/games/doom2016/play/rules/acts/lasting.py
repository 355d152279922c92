"""The verbs of the timing `always`. They never happen: `Fighter.keep` adds them up."""

from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules.acts.unit import ActUnit
from authoring.games.doom2016.play.table import Tabletop


class LastingAct(ActUnit):
    usual_worth = 0

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> None:
        raise AssertionError("the timing 'always' is never on offer")


class IgnoreAct(LastingAct):
    verb = "ignore"


class HealthAct(LastingAct):
    verb = "health"


class InitiativeAct(LastingAct):
    verb = "initiative"
