"""The referee's cards: what each id stands for, and which cards each pile holds."""

from collections import Counter
from typing import NamedTuple

from authoring.games.doom2016.model import cards as kinds
from tests.play.referee_log import require


class Known(NamedTuple):
    sort: str
    printed: object
    owner: str
    """Its set, or the card that it is an ability of."""

    @property
    def effects(self):
        return self.printed.effects or ()


def cards_of(pack):
    cards = {}
    for model, sort, field in (
        (kinds.WeaponSet, "action", "cards"),
        (kinds.EventSet, "event", "cards"),
        (kinds.Demon, "ability", "abilities"),
        (kinds.Marine, "ability", "abilities"),
    ):
        for owner in pack.all(model):
            for number, card in enumerate(getattr(owner, field), start=1):
                cards[f"{owner.id}/{card.id or number}"] = Known(sort, card, owner.id)
    for model in (kinds.ClassCard, kinds.GloryKill, kinds.Squad):
        cards |= {f"{card.kind}/{card.id}": Known("kept", card, "") for card in pack.all(model)}
    return cards


def set_of(cards, id):
    return Counter(
        {key: getattr(c.printed, "copies", 1) for key, c in cards.items() if c.owner == id}
    )


class Deck:
    """The order is hidden, so a pile is only a count of each card."""

    def __init__(self):
        self.layers = []
        """The draw pile from the bottom up: a weapon that is picked up lies on top."""
        self.hand, self.played, self.discards = Counter(), Counter(), Counter()

    @property
    def left(self):
        return sum(pile.total() for pile in (*self.layers, self.discards))

    def turn_over(self, card):
        self.layers = [layer for layer in self.layers if layer.total()]
        if not self.layers:
            self.layers, self.discards = [self.discards], Counter()
        require(self.layers[-1][card] > 0, f"{card} cannot be on top of the deck")
        self.layers[-1][card] -= 1
        return card

    def give_up(self, card, pile):
        require(self.hand[card] > 0, f"{card} is not in the hand")
        self.hand[card] -= 1
        pile[card] += 1

    def clear_up(self):
        self.discards, self.played = self.discards + self.played, Counter()

    def shuffle_all(self):
        self.layers = [sum(self.layers, self.hand + self.played + self.discards)]
        self.hand, self.played, self.discards = Counter(), Counter(), Counter()
