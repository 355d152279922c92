"""The cards of DOOM 2016 that come in sets: weapons and events."""

from typing import TYPE_CHECKING, Annotated, Literal, TypeAlias

from authoring.games.doom.model.documents import (
    Weapon,
)
from authoring.games.doom2016.model.card_effects import Attack, CardEffects
from authoring.model.document import Document, Part
from authoring.model.fields import (
    AnyCase,
    CardText,
    Count,
    Id,
    Many,
    Name,
    Picture,
    Positive,
    Prose,
)

Defense: TypeAlias = Annotated[Literal[0, 1, 2, 3, 4, 5, 6, "dodge"], AnyCase]
EventDefense: TypeAlias = Annotated[Literal[0, 1, 2, 3, 4, 5, 6, "dodge", "special"], AnyCase]
Action: TypeAlias = Annotated[Literal["main", "bonus", "reaction"], AnyCase]


class SetCard(Part):
    """What the cards of a set have in common."""

    last_fields = ("effects",)

    id: Id | None = None
    """A name that links it to its translations, even if the list changes."""
    name: Name
    """The name printed on it."""
    text: CardText = ""
    """What it does. Icons go in square brackets."""
    flavor: Prose = ""
    """A line of story, with no effect on play."""
    picture: Picture = ""
    """A PNG, JPEG or SVG file to print on it, by its path from the pack's folder."""
    effects: CardEffects | None = None
    """The rule in its text, written as data for `playtest` and `odds`. Write [] if the text adds no
    rule to its numbers."""

    @property
    def in_a_set(self) -> int:
        """How many of it its set holds."""
        return int(getattr(self, "copies", 1))

    @property
    def is_blank(self) -> bool:
        """Whether it has neither a rule nor a number."""
        fields = "effects", "action", "speed", "attack", "defense"
        return not self.text and all(getattr(self, field, None) is None for field in fields)

    def handle(self, index: int) -> str:
        """What names it in its set, if it is at this index."""
        return self.id or str(getattr(self, "number", None) or index + 1)


class _SetOfCards:
    """What a weapon and an event set have in common."""

    if TYPE_CHECKING:

        @property
        def cards(self) -> tuple[SetCard, ...]: ...
        @property
        def unverified(self) -> tuple[str, ...]: ...
        @property
        def full_size(self) -> int: ...

    @property
    def unknown_cards(self) -> int:
        """An author may make a short set. One of which only some cards are known lacks the rest."""
        if self.cards and "cards" not in self.unverified:
            return 0
        return max(self.full_size - sum(card.in_a_set for card in self.cards), 0)

    @property
    def is_name_only(self) -> bool:
        return "cards" in self.unverified and all(card.is_blank for card in self.cards)


class ActionCard(SetCard):
    """One card of a weapon set."""

    number: Positive | None = None
    """Its number in the set, the 2 of "2/3". By default, its place in the list."""
    action: Action | None = None
    """The kind of action that playing it takes."""
    speed: Count | None = None
    """The movement points that it gives."""
    attack: Attack | None = None
    """Its attack, if it has one."""
    defense: Defense | None = None
    """What it gives when revealed in defense: a number of shields (0 for none), or dodge."""


class WeaponSet(_SetOfCards, Weapon):
    """A weapon, its token and its action cards."""

    role: Annotated[Literal["starting", "pickup", "grenade", "standard"], AnyCase] = "starting"
    """A starting weapon, one found on the map, a grenade, or the set that every marine has."""
    set_size: Positive | None = None
    """How many cards make the set. By default 3, 4 for a standard set, and any for a grenade."""
    cards: Many[ActionCard] = ()
    """Its action cards."""

    @property
    def full_size(self) -> int:
        usual = {"standard": 4, "grenade": max(len(self.cards), 1)}
        return self.set_size or usual.get(self.role, 3)


class EventCard2016(SetCard):
    """One card of an event set."""

    copies: Positive = 1
    """How many copies the set has."""
    defense: EventDefense | None = None
    """What it gives when revealed in defense: shields (0 for none), dodge, or special."""


class EventSet(_SetOfCards, Document):
    """Six event cards. Three sets make the invader's deck."""

    kind = "event-set"

    name: Name
    """The name at the bottom of its cards."""
    cards: Many[EventCard2016] = ()
    """Its cards. There must be six, counting `copies`."""

    @property
    def full_size(self) -> int:
        return 6


CardHolder: TypeAlias = WeaponSet | EventSet
