"""The documents, and the parts of a mission, that both DOOM games have."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, StringConstraints, model_validator
from pydantic_core import InitErrorDetails

from authoring import limits
from authoring.colors import Color
from authoring.games.doom.model import guesses
from authoring.games.doom.model.numbers import (
    MOST_MARINES,
    Marines,
    PositiveByMarines,
    gaps,
)
from authoring.games.doom.model.triggers import Counters, Triggers
from authoring.model.document import Card, Document, MapDocument, Part, or_word
from authoring.model.fields import (
    AnyCase,
    AreaSize,
    At,
    BaseSize,
    CardText,
    Count,
    Defines,
    FaceName,
    Flips,
    Id,
    Many,
    Name,
    NamesEntry,
    Picture,
    PluralName,
    Positive,
    Prose,
    Refers,
    Rotation,
    RunLength,
    ShortText,
    Translatable,
)
from authoring.model.mistakes import AdvisedError, Hint, raise_all
from authoring.model.tile import Run

Primary: TypeAlias = Annotated[Literal["blue", "yellow", "red"], AnyCase]
AnyColor: TypeAlias = Annotated[Color, AnyCase]
Symbol: TypeAlias = Annotated[str, StringConstraints(max_length=3)]
TokenId: TypeAlias = Annotated[Id, Refers("token", "weapon")]
Dice: TypeAlias = Annotated[tuple[Annotated[Id, Refers("die")], ...], Field(max_length=20)]
GroupCount: TypeAlias = Annotated[int, Field(ge=1, le=limits.GROUP_FIGURES)]
Tag: TypeAlias = Annotated[
    Id, Defines(), Hint("one name", "an entry has one tag, but several entries may share it")
]
_Label: TypeAlias = Annotated[
    ShortText, Translatable(about="label on the map; keep it short", names_entry=True)
]
Difficulty: TypeAlias = Annotated[Literal["easy", "normal", "hard", "nightmare"], AnyCase]
_Minutes: TypeAlias = Annotated[int, Field(ge=1, le=999), Hint("a number of minutes, such as 90")]
_Steps: TypeAlias = Annotated[
    int,
    Field(ge=1, le=limits.COUNTER),
    Hint("a number of steps", "say how far it may be moved in a round, as in 'escort: 3'"),
]


class Token(Document):
    """A kind of token that a mission can put on the map."""

    kind = "token"
    shares_ids_with = ("weapon", "demon", "invader")

    name: Name
    """What it is called."""
    count: Count | None = None
    """How many there are. Without it, a mission may use any number."""
    text: CardText = ""
    """What it does."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""
    color: AnyColor = "white"
    """Its color on a map."""
    picture: Picture = ""
    """A picture to print on it, and to show for it on maps."""


class Weapon(Document):
    """A weapon, which a mission can put on the map as a token."""

    kind = "weapon"

    name: Name
    """What it is called."""
    tokens: Count | None = None
    """How many tokens of it there are. Without it, a mission may use any number."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""
    picture: Picture = ""
    """A picture for its token, and for those of its cards that have none."""


class Monster(Card):
    """A kind of figure that the invader plays."""

    plural: PluralName = ""
    """Its name after a number above one, as in "3 Imps"."""
    size: BaseSize = (1, 1)
    """The spaces that its base covers, as [width, height]."""
    figures: Count
    """How many figures of it there are."""
    symbol: Symbol = ""
    """Up to three characters that stand for it on a map."""

    @property
    def is_large(self) -> bool:
        return self.size != (1, 1)

    def counted(self, number: int) -> str:
        return f"{number} {self.name if number == 1 else self.plural or self.name}"


class ScriptCard(Card):
    """A card whose script joins that of a mission."""

    last_fields = ("counters", "triggers")

    counters: Counters = Field(default_factory=dict)
    """Counters that are added to the mission's counters, each with its starting value."""
    triggers: Triggers = ()
    """Triggers that are added after the mission's own triggers."""

    @model_validator(mode="after")
    def _suits_any_marines(self) -> Self:
        squads = range(1, MOST_MARINES + 1)
        starts = self.counters.items()
        raise_all(gap for name, start in starts for gap in gaps(("counters", name), start, squads))
        return self


class MapEntry(Part):
    """What every entry of a map may have, so that a script can use it."""

    last_fields: ClassVar[tuple[str, ...]] = ("tag", "later", "marines", "label")

    tag: Tag | None = None
    """Its name in triggers. Several entries may share one."""
    later: Annotated[bool, Hint(advice="to say when it comes, give a trigger a 'place'")] = False
    """True if it stays off the map until a trigger places it."""
    marines: Marines = ()
    """It is used only when this many marines play, such as [3, 4]. By default, it is always
    used."""
    label: _Label | None = None
    """A short name that is drawn beside it on the map. The printed rules use this name too."""

    def exists_with(self, marines: int) -> bool:
        return not self.marines or marines in self.marines


class PlacedTile(MapEntry):
    """A tile on the table."""

    tile: Annotated[Id, Refers("tile")]
    """The tile's id."""
    face: Annotated[FaceName, Flips()] = "A"
    """The face that is up."""
    at: At
    """The top left space of the rectangle around the tile, after it is turned, as [x, y]."""
    rotate: Rotation = 0
    """Degrees clockwise."""


class Door(Run, MapEntry):
    """A door, closed at setup."""

    length: RunLength = 2
    """How many spaces wide it is."""
    lock: Annotated[Primary | None, Flips()] = None
    """The color of the key that opens it."""
    sealed: bool = False
    """True if only a trigger can open it."""


class PlacedToken(MapEntry):
    """A token on the map."""

    token: Annotated[TokenId, NamesEntry()]
    """The id of a token or a weapon."""
    at: At
    """Its space, as [x, y]."""
    carry: bool = False
    """True if a marine on its space may pick it up. He carries one at a time, and drops it when
    he is fragged."""
    escort: _Steps | None = None
    """How many steps a marine within range 1 may move it, just before each round ends."""


_Stagger: TypeAlias = Annotated[
    Positive | Literal["none"],
    or_word(Positive, "none"),
    Hint("a whole number or 'none'", "'none' allows no Glory Kill", guesses.no_stagger),
]


class PlacedFigure(MapEntry):
    """What makes a figure a boss."""

    last_fields = ("name", "health", "stagger", *MapEntry.last_fields)

    name: Annotated[ShortText, Translatable(about="name of a boss")] | None = None
    """A boss's name."""
    health: PositiveByMarines | None = None
    """A boss's health, which replaces the number on its card. It may depend on the number of
    marines."""
    stagger: _Stagger | None = None
    """A boss's stagger value, which replaces the number on its card. With `none`, no Glory Kill is
    possible."""


class Zone(MapEntry):
    """Some spaces with a name, for triggers."""

    last_fields = MapEntry.last_fields[1:]

    tag: Tag
    """Its name in triggers. Entries with the same tag make one zone."""
    at: At
    """Its top left space, as [x, y]."""
    size: AreaSize = (1, 1)
    """Its size in spaces, as [width, height]."""


class LaidTerrain(MapEntry):
    """Terrain that is laid over the tiles, such as rubble or fire."""

    kind: Annotated[Literal["difficult", "blocking", "impassable"], AnyCase, Flips()]
    """Its kind. If a space has several kinds, blocking counts before impassable, and impassable
    before difficult."""
    at: At
    """Its top left space, as [x, y]."""
    size: AreaSize = (1, 1)
    """Its size in spaces, as [width, height]."""


class Expectation(Part):
    """A sightline that the author wants to stay as it is."""

    origin: At = Field(alias="from")
    """The space where the line of sight starts."""
    to: At
    """The space where the line of sight ends."""
    expect: Annotated[Literal["clear", "cover", "blocked"], AnyCase, Flips()]
    """Clear (in sight, with no cover), cover, or blocked."""


def _has_tiles(tiles: object) -> object:
    if tiles in ([], ()):
        advice = "lay one in the editor, or write one such as tiles: [{tile: ID, at: [0, 0]}]"
        raise AdvisedError("this mission has no tiles yet", advice)
    return tiles


class DoomMission(MapDocument):
    """What a mission has in both games."""

    kind = "mission"
    most_marines: ClassVar[int]

    briefing: Prose = ""
    """The story, read out before play."""
    special_rules: CardText = ""
    """Rules that hold in this mission only."""
    length: _Minutes | None = None
    """About how many minutes it takes to play."""
    difficulty: Difficulty | None = None
    """How hard it is for the marines."""
    marines: Marines = ()
    """The numbers of marines that it is meant for. By default, all that the game allows."""
    frag_limit: PositiveByMarines | None = None
    """How many frags the invader needs to win. It may depend on the number of marines."""
    tiles: Annotated[
        tuple[PlacedTile, ...],
        Field(min_length=1, max_length=limits.LIST_LENGTH),
        BeforeValidator(_has_tiles),
    ]
    """The tiles that make up the map."""
    doors: Many[Door] = ()
    """The doors."""
    tokens: Many[PlacedToken] = ()
    """Tokens and weapons on the map."""
    zones: Many[Zone] = ()
    """Spaces that triggers can name."""
    terrain: Many[LaidTerrain] = ()
    """Terrain that is laid over the tiles."""
    starts: Many[At] = ()
    """The spaces where marines start."""
    sightlines: Many[Expectation] = ()
    """Pairs of spaces that must, or must not, see each other. `check` reports an entry that is not
    true."""
    counters: Counters = Field(default_factory=dict)
    """Numbers from 0 to 99 that triggers read and change, each with its starting value, as in
    {alarm: 0}."""
    triggers: Triggers = ()
    """Things that happen during play."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema["properties"]["marines"]["items"]["maximum"] = cls.most_marines

    @property
    def squads(self) -> tuple[int, ...]:
        """The numbers of marines that it is meant for, from the fewest."""
        return tuple(sorted({*self.marines}) or range(1, self.most_marines + 1))

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        raise_all(self._errors_by_marines())
        sizes = [*(zone.size for zone in self.zones), *(laid.size for laid in self.terrain)]
        if sum(width * height for width, height in sizes) > limits.ZONE_SPACES:
            problem = ValueError(
                f"zones and terrain may cover at most {limits.ZONE_SPACES:,} spaces in all"
            )
            at = ("zones",) if self.zones else ("terrain",)
            raise_all(
                [InitErrorDetails(type="value_error", loc=at, input=None, ctx={"error": problem})]
            )
        return self

    def _errors_by_marines(self) -> Iterator[InitErrorDetails]:
        for index, number in enumerate(self.marines):
            if number > self.most_marines:
                path, most = ("marines", index), {"le": self.most_marines}
                yield InitErrorDetails(type="less_than_equal", loc=path, input=number, ctx=most)
        squads = [number for number in self.squads if number <= self.most_marines]
        yield from gaps(("frag_limit",), self.frag_limit, squads)
        for name, start in self.counters.items():
            yield from gaps(("counters", name), start, squads)
        for index, figure in enumerate(getattr(self, "figures", ())):
            if figure.health:
                path = "figures", index
                yield from gaps(
                    (*path, "health"), figure.health, filter(figure.exists_with, squads)
                )
