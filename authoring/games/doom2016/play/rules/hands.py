"""Drawing and discarding."""

from authoring.games.doom2016.play.actions import Flow, GameAction, Team, ask
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.table import INVADER, MARINES, Tabletop

MARINES_HAND = 3
INVADERS_HAND = 6


def draw(table: Tabletop, piles: Piles, number: int) -> None:
    if cards := [card for _ in range(number) if (card := piles.take_top())]:
        piles.hand += cards
        table.note("draw", figure=piles.owner, cards=[card.id for card in cards])


def fill(table: Tabletop, piles: Piles, size: int) -> None:
    draw(table, piles, size - len(piles.hand))


def discard(table: Tabletop, piles: Piles, card: str | int) -> None:
    piles.discards.append(piles.from_hand(card))
    table.note("discard", figure=piles.owner, cards=[card])


def choose_discards(table: Tabletop, piles: Piles, number: int) -> Flow[None]:
    side: Team = INVADER if piles is table.invader else MARINES
    for _ in range(min(number, len(piles.hand))):
        options = [GameAction("discard", id) for id in piles.hand_ids()]
        discard(table, piles, (yield from ask(side, "discard", options, about=piles)).what)
