"""One player's deck, hand and discards."""

from collections.abc import Iterable, Sequence

from authoring.games.doom2016.play.cards import PlayCard
from authoring.games.doom2016.play.chance import Luck


class Piles:
    """Nobody may read the order of `deck`, and only its owner's side may read `hand`."""

    def __init__(self, owner: str, luck: Luck, cards: Iterable[PlayCard] = ()) -> None:
        self.owner, self._luck = owner, luck
        self.cards = tuple(cards)
        """All of them, wherever they are."""
        self.deck = luck.shuffled(self.cards)
        """The top card is the last."""
        self.hand: list[PlayCard] = []
        self.in_play: list[PlayCard] = []
        self.discards: list[PlayCard] = []

    def take_top(self) -> PlayCard | None:
        if not self.deck:
            self.deck, self.discards = self._luck.shuffled(self.discards), []
        return self.deck.pop() if self.deck else None

    def reveal(self) -> PlayCard | None:
        if card := self.take_top():
            self.in_play.append(card)
        return card

    def from_hand(self, id: str | int) -> PlayCard:
        """Takes a card out."""
        card = next(card for card in self.hand if card.id == id)
        self.hand.remove(card)
        return card

    def put_away(self, card: PlayCard) -> None:
        """Discards a card in play, unless a frag has shuffled it away."""
        if card in self.in_play:
            self.in_play.remove(card)
            self.discards.append(card)

    def put_on_top(self, cards: Sequence[PlayCard]) -> None:
        self.cards += tuple(cards)
        self.deck += self._luck.shuffled(cards)

    def shuffle_all(self) -> None:
        self.deck = self._luck.shuffled(self.cards)
        self.hand, self.in_play, self.discards = [], [], []

    def hand_ids(self) -> list[str]:
        """Each once."""
        return list(dict.fromkeys(card.id for card in self.hand))
