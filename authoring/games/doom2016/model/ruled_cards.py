"""The cards and abilities that can have `effects`, each with the document that holds it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from authoring.findings import FieldPath
from authoring.games.doom2016.model.card_effects import CardEffect
from authoring.games.doom2016.model.cards import (
    Ability,
    ActionCard,
    Demon,
    EventCard2016,
    EventSet,
    Marine,
    MarinesCard,
    WeaponSet,
)

Holder: TypeAlias = Demon | Marine | WeaponSet | EventSet | MarinesCard


class RuledCard(NamedTuple):
    """A card or an ability. A class, Glory Kill or squad card is its own holder."""

    holder: Holder
    card: Ability | ActionCard | EventCard2016 | MarinesCard
    path: FieldPath
    """From the holder to the card."""

    @property
    def is_invaders(self) -> bool:
        return isinstance(self.holder, Demon | EventSet)

    @property
    def is_from_hand(self) -> bool:
        """Whether it is an event or a reaction card, which is played for one of its effects."""
        is_reaction = isinstance(self.card, ActionCard) and self.card.action == "reaction"
        return is_reaction or isinstance(self.card, EventCard2016)

    def about(self, effect: CardEffect) -> str:
        """The effect's `of`, or else the default for this kind of card."""
        return effect.of or ("friend" if isinstance(self.card, EventCard2016) else "self")


def ruled_cards(holder: Holder) -> Iterator[RuledCard]:
    if isinstance(holder, MarinesCard):
        yield RuledCard(holder, holder, ())
    elif isinstance(holder, Demon | Marine):
        for index, ability in enumerate(holder.abilities):
            yield RuledCard(holder, ability, ("abilities", index))
    else:
        for index in range(len(holder.cards)):
            yield RuledCard(holder, holder.cards[index], ("cards", index))
