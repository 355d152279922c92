"""What the engine, the bots and the screen ask of each verb of a card."""

from abc import ABC, abstractmethod
from typing import ClassVar

from authoring.games.doom.model.events import Bounds, is_within
from authoring.games.doom2016.model.card_effects import Act, Nearby, Recipient
from authoring.games.doom2016.play.actions import Flow, GameAction, Team, ask
from authoring.games.doom2016.play.estimates import added
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.table import Activation, Fighter, Strike, Tabletop


class ActUnit(ABC):
    """All that the engine and the bots know of one verb. Worth is in points of damage."""

    verb: ClassVar[str]
    usual_worth: ClassVar[float] = 0.5
    """What a bot expects of it, with no game to look at."""
    waits_for_the_attack: ClassVar[bool] = False
    """True if it would change who takes part in an attack, and so happens after it.
    `carry_out` must then be a generator."""
    prompt: ClassVar[str] = "Which figure?"
    """What a player is asked if he must pick a figure. {} is the verb's value."""

    @abstractmethod
    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None] | None:
        """What it does. It is a generator if it may need a decision."""

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        """What it is worth now, to the side that may use it."""
        return self.usual_worth

    def worth_on(self, table: Tabletop, side: Team, act: Act, figure: Fighter) -> float:
        """What it is worth to a side that picks this figure for it."""
        return 0


class RecipientsAct(ActUnit):
    """An act that is for the figures in its `to`, and by default for its owner."""

    def recipients(self, table: Tabletop, offer: Offer, act: Act) -> Flow[list[Fighter]]:
        who = act.recipient
        figures = _candidates(table, offer, who)
        if not (isinstance(who, Nearby) and who.one and figures):
            return figures
        options = [GameAction("figure", who=figure.name) for figure in figures]
        choice = yield from ask(offer.side, "target", options, offer.owner, act)
        return [figures[options.index(choice)]]

    def good_for(self, table: Tabletop, act: Act, figure: Fighter) -> float:
        """What it is worth to the side of a figure that it is for. Harm is negative."""
        return self.usual_worth

    def worth_on(self, table: Tabletop, side: Team, act: Act, figure: Fighter) -> float:
        good = self.good_for(table, act, figure)
        return good if figure.side == side else -good

    def worth(self, table: Tabletop, offer: Offer, act: Act) -> float:
        who = act.recipient
        figures = (figure for figure in _candidates(table, offer, who) if figure.is_on_map)
        each = [self.worth_on(table, offer.side, act, figure) for figure in figures]
        return max(each, default=0) if isinstance(who, Nearby) and who.one else added(each)


class FigureAct(RecipientsAct):
    """An act that does the same to each of its figures."""

    @abstractmethod
    def affect(self, table: Tabletop, act: Act, figure: Fighter) -> Flow[None] | None:
        """What it does to one figure."""

    def carry_out(self, table: Tabletop, offer: Offer, act: Act) -> Flow[None]:
        for figure in (yield from self.recipients(table, offer, act)):
            yield from self.affect(table, act, figure) or ()


def turn_of(table: Tabletop, figure: Fighter | None) -> Activation | None:
    """Its activation, if that is going on."""
    turn = table.activation
    return turn if turn and turn.figure is figure and not turn.is_over else None


def for_its_side(offer: Offer, strike: Strike, for_the_attacker: float) -> float:
    """Turns a gain of the attacker into one of the side that has the card."""
    return for_the_attacker if strike.attacker.side == offer.side else -for_the_attacker


def _candidates(table: Tabletop, offer: Offer, who: Recipient | None) -> list[Fighter]:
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


def _named(offer: Offer, name: str | None) -> Fighter | None:
    if name in ("attacker", "defender"):
        return getattr(offer.strike, name, None)
    return offer.this if name == "this" else offer.owner
