"""Cards and kinds of figure, with every number known. They never change during play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from authoring.games.doom2016.model.card_effects import Act, Price, Requirements, Timing
from authoring.games.doom2016.model.cards import Action as ActionKind
from authoring.games.doom2016.model.cards import Defense, EventDefense
from authoring.grid import Size

CardSort: TypeAlias = Literal["action", "event", "kept", "ability"]


class AttackDie(NamedTuple):
    id: str
    faces: tuple[int, ...]


class Shot(NamedTuple):
    """An attack box."""

    range: int
    dice: tuple[AttackDie, ...]


NO_SHOT = Shot(0, ())


@dataclass(frozen=True, eq=False)
class CardRule:
    """One of a card's `effects`, with its defaults filled in."""

    id: str
    timing: Timing
    of: Literal["self", "friend", "enemy"]
    conditions: Requirements | None
    price: Price
    is_optional: bool
    acts: tuple[tuple[str, Act], ...]
    """Each with its verb."""

    def has(self, verb: str) -> bool:
        return any(own == verb for own, _ in self.acts)


@dataclass(frozen=True, eq=False)
class PlayCard:
    """A card or an ability. All the copies of a card are one object."""

    id: str
    """As the log gives it: `SET/CARD`."""
    sort: CardSort
    rules: Mapping[Timing, tuple[CardRule, ...]] = field(default_factory=dict)
    action: ActionKind | None = None
    speed: int = 0
    shot: Shot | None = None
    defense: EventDefense = 0

    @property
    def set_id(self) -> str:
        return self.id.partition("/")[0]

    @property
    def is_an_action(self) -> bool:
        """Whether it is played as a main or a bonus action."""
        return self.sort == "action" and self.action != "reaction"


class CardSet(NamedTuple):
    """A weapon or an event set."""

    id: str
    cards: tuple[PlayCard, ...]


@dataclass(frozen=True, eq=False)
class Profile:
    """A marine card or a demon card."""

    id: str
    health: int
    speed: int
    """For a marine, that of his sprint."""
    abilities: tuple[PlayCard, ...]
    stagger: int | None = None
    shot: Shot | None = None
    special_defense: Defense = 0
    is_tough: bool = False
    is_flying: bool = False
    size: Size = (1, 1)
    figures: int = 1
