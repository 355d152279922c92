"""The cards, dice and box contents of DOOM 2016. A number that nobody knows is left out."""

from typing import Annotated, TypeAlias

from pydantic import Field

from authoring.games.doom.model.documents import (
    GroupCount,
    Monster,
    Primary,
    ScriptCard,
    Token,
    TokenId,
)
from authoring.games.doom2016.model.card_effects import Attack as Attack
from authoring.games.doom2016.model.card_effects import CardEffects
from authoring.games.doom2016.model.card_sets import Action as Action
from authoring.games.doom2016.model.card_sets import ActionCard as ActionCard
from authoring.games.doom2016.model.card_sets import CardHolder as CardHolder
from authoring.games.doom2016.model.card_sets import Defense as Defense
from authoring.games.doom2016.model.card_sets import EventCard2016 as EventCard2016
from authoring.games.doom2016.model.card_sets import EventDefense as EventDefense
from authoring.games.doom2016.model.card_sets import EventSet as EventSet
from authoring.games.doom2016.model.card_sets import SetCard as SetCard
from authoring.games.doom2016.model.card_sets import WeaponSet as WeaponSet
from authoring.model.document import Card, Document, Part
from authoring.model.fields import (
    CardText,
    Count,
    DistinctKeys,
    Id,
    Many,
    Name,
    Positive,
    Refers,
)

DemonId: TypeAlias = Annotated[Id, Refers("demon")]

TIERS: tuple[Primary, ...] = ("blue", "yellow", "red")


class BoxContents2016(Document):
    """How many doors, teleporters and portals one box holds. Only the document with the id `box` is
    used."""

    kind = "box"

    doors: Count
    """Door tokens."""
    teleporters: Count
    """Teleporter tokens."""
    portals: Count
    """Portal tokens, of all tiers together."""


class Die2016(Document):
    """A kind of attack die."""

    kind = "die"

    name: Name
    """What it is called."""
    count: Count | None = None
    """How many are in the box."""
    faces: Annotated[tuple[Count, ...], Field(max_length=100)] = ()
    """The damage on each face."""


GLORY_KILL_HEALS = 2


class Token2016(Token):
    """A kind of token that a mission can put on the map."""

    heals: Positive | None = None
    """How much damage a marine recovers when he picks it up. The token is then used up."""


class Ability(Part):
    """A named rule on a card."""

    id: Id | None = None
    """A name that links it to its translations, even if the list changes."""
    name: Name
    """The name that is printed before its text."""
    text: CardText
    """What it does. Icons go in square brackets."""
    argent: Count = 0
    """The Argent Power that it costs."""
    action: Action | None = None
    """The kind of action that it takes, if any."""
    effects: CardEffects | None = None
    """The rule in its text, written as data for `playtest` and `odds`. Write [] if the text adds no
    rule to its numbers."""


class Demon(Monster):
    """A demon card and its figures."""

    kind = "demon"

    speed: Count | None = None
    """Movement points for each activation."""
    health: Positive | None = None
    """How much damage frags it."""
    stagger: Positive | None = None
    """How much damage staggers it, so that a marine can make a Glory Kill."""
    attack: Attack | None = None
    """Its attack."""
    special_defense: Defense | None = None
    """What the special defense icon gives it: a number of shields, or dodge."""
    tough: bool = False
    """True if it adds one shield to every defense."""
    flying: bool = False
    """True if it may cross and stand on impassable terrain."""
    abilities: Many[Ability] = ()
    """Its abilities."""


class Group(Part):
    """Demons that are summoned together."""

    tier: Primary
    """The tier of portal that summons it."""
    demons: Annotated[dict[DemonId, GroupCount], Field(min_length=1, max_length=20), DistinctKeys]
    """How many of each demon, such as {imp: 3}."""
    argent: Count = 0
    """The Argent Power that comes with it."""


class Invasion(Card):
    """An invasion card: what each tier of portal can summon."""

    kind = "invasion"

    groups: Annotated[tuple[Group, ...], Field(max_length=30)]
    """Two groups for each tier. If they are unknown, write [] and list `groups` under
    `unverified`."""

    @property
    def is_name_only(self) -> bool:
        return not self.groups and "groups" in self.unverified


class TextCard(Card):
    """A card that is all text."""

    text: CardText = ""
    """What it does. Icons go in square brackets."""
    copies: Positive = 1
    """How many copies there are."""

    @property
    def is_name_only(self) -> bool:
        rules = (getattr(self, field, None) for field in ("text", "effects", "triggers", "victory"))
        return "text" in self.unverified and not any(rules)


class MarinesCard(TextCard):
    """A card that a marine keeps in front of him."""

    last_fields = ("effects",)

    effects: CardEffects | None = None
    """The rule in its text, written as data for `playtest` and `odds`. Write [] if the text adds no
    rule to its numbers."""


class ClassCard(MarinesCard):
    """A class card: a marine's special training."""

    kind = "class"


class GloryKill(MarinesCard):
    """A Glory Kill card: the reward for a Glory Kill on a staggered demon."""

    kind = "glory-kill"


class Condition(TextCard):
    """A card that reminds a marine of his condition, such as stunned."""

    kind = "condition"


class Squad(MarinesCard):
    """A squad card: help for a squad of fewer than four marines."""

    kind = "squad"

    marines: Annotated[int, Field(ge=1, le=4)] | None = None
    """The number of marines that it is used with."""


class Objective(TextCard, ScriptCard):
    """An objective card: how each side wins a mission."""

    kind = "objective"

    needs: Annotated[dict[TokenId, Positive], DistinctKeys] = Field(default_factory=dict)
    """The least number of each token that the map must have, such as {objective: 1}."""
    victory: CardText = ""
    """How the marines win."""
    frags: Positive | None = None
    """How many frags the invader needs to win."""
    uses: Positive | None = None
    """How many times a marine may fire this card's `use` triggers in one activation. By default,
    there is no limit."""
    use_discards: Count = 0
    """How many cards a marine discards from his hand each time that he fires one of this card's
    `use` triggers."""
    optional_script: bool = False
    """True if its triggers run only in missions that suit them. Such a mission has the tokens in
    `needs` and everything that the triggers name, and has no `victory` text or winning trigger of
    its own. Other missions may still use the card, and `check` does not report them."""


ByTier: TypeAlias = Annotated[dict[Primary, Positive], DistinctKeys]


class ThreatTokens(Part):
    """Tokens that the invader spends in each Status Phase."""

    start: Count = 0
    """How many he has at setup."""
    gain: Count = 0
    """How many he gains in each Status Phase."""
    turn_up: ByTier = Field(default_factory=dict)
    """For each tier, how many portals one threat token turns face up, such as
    {blue: 2, yellow: 1}."""
    frag_turns_up: Primary | None = None
    """The tier of the portal that turns face up each time that a marine is fragged."""
    summon: ByTier = Field(default_factory=dict)
    """For each tier, how many threat tokens it costs to summon at a face-up portal. The portal then
    turns face down."""


class Threat(TextCard, ScriptCard):
    """A threat card: when and how the invader summons at portals."""

    kind = "threat"

    doors_open_portals: bool = False
    """True if a face-down portal turns face up, and summons at once, only when a door to it is
    opened. A face-up portal summons at setup."""
    portals_hold_doors: bool = False
    """True if demons cannot open doors while a portal is on the map."""
    portal_spaces: Positive | None = None
    """In each Status Phase, the invader picks at least 1 and at most this many spaces with portals.
    In each space, the remaining portal that comes first in the mission's list summons."""
    threat_tokens: ThreatTokens | None = None
    """The tokens with which the invader pays for summoning."""


class Marine(Card):
    """A marine card."""

    kind = "marine"

    health: Positive | None = None
    """How much damage frags the marine."""
    sprint: Positive | None = None
    """The movement points that a sprint gives."""
    abilities: Many[Ability] = ()
    """The abilities printed on it."""
