"""Argent Power."""

from collections.abc import Sequence

from authoring.games.doom2016.play.actions import STOP, Flow, GameAction, ask
from authoring.games.doom2016.play.rules import hands
from authoring.games.doom2016.play.table import INVADER, Tabletop

INVASION_CARD = ""
MOST_DISCARDS = 3
"""Of event cards in a Status Phase, for 1 Argent Power each."""


def change(table: Tabletop, card: str, amount: int) -> None:
    if amount:
        table.argent[card] += amount
        table.note("argent", on=card or "invasion", amount=amount)


def gain(table: Tabletop, amount: int, cards: Sequence[str] | None = None) -> Flow[None]:
    """By default, it may go on the card of any type on the map, or on the invasion card."""
    options = [GameAction("argent", card) for card in (_holders(table) if cards is None else cards)]
    for _ in range(amount if options and table.scenario.has_argent else 0):
        change(table, str((yield from ask(INVADER, "argent", options)).what), 1)


def lose(table: Tabletop, amount: int) -> Flow[None]:
    for _ in range(min(amount, table.argent.total())):
        options = [GameAction("argent", card) for card, held in table.argent.items() if held]
        change(table, str((yield from ask(INVADER, "pay", options)).what), -1)


def discard_for_argent(table: Tabletop) -> Flow[None]:
    for _ in range(MOST_DISCARDS if table.scenario.has_argent and _holders(table) else 0):
        options = [GameAction("discard", id) for id in table.invader.hand_ids()]
        choice = yield from ask(INVADER, "burn", [*options, STOP])
        if choice == STOP:
            return
        hands.discard(table, table.invader, choice.what)
        yield from gain(table, 1)


def after_summoning(table: Tabletop, amount: int, types: Sequence[str]) -> Flow[None]:
    """The group's own, and what waited on the invasion card. The rest of that is discarded."""
    waiting = table.argent[INVASION_CARD]
    change(table, INVASION_CARD, -waiting)
    yield from gain(table, amount + waiting, types)


def _holders(table: Tabletop) -> list[str]:
    return table.types_on_map() + [INVASION_CARD] * bool(table.invasion)
