"""What a player can do, and the questions that the rules put to him."""

from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, TypeVar

from authoring.games.doom2016.play.gait import Spot

if TYPE_CHECKING:
    from authoring.games.doom2016.play.table import Fighter

Team: TypeAlias = Literal["marines", "invader"]
Topic: TypeAlias = Literal[
    "act",  # anything, in the activation of `figure`
    "effect",  # a card or an ability, at its timing
    "target",  # whom an effect is for
    "attack",  # whom one more attack is made on
    "drop",  # a die to give up
    "reroll",  # one more die to roll again
    "redraw",  # whether to use cover
    "discard",  # a card from the hand
    "respawn",  # a teleporter
    "place",  # where a summoned, pushed or respawning figure goes
    "escort",  # the next step of an escorted token
    "landing",  # where a dropped token goes
    "choose",  # an option of the script
    "type",  # the type of demon that activates
    "figure",  # which of them goes next
    "burn",  # an event card to discard for argent
    "argent",  # the card that gains 1 argent
    "pay",  # the card that loses 1 argent
    "portal",  # where to summon, or what to turn up
    "group",  # what to summon
]


class GameAction(NamedTuple):
    """One action. It holds only words and numbers, so it can be saved as JSON."""

    kind: str
    what: str | int = ""
    """A card, an effect, a type of demon, or the index of a piece, a die or an option."""
    who: str = ""
    """A figure."""
    at: Spot = ()


STOP = GameAction("stop")
"""It ends an activation, and passes wherever something may be left undone."""


class Decision(NamedTuple):
    side: Team
    topic: Topic
    options: Sequence[GameAction] = ()
    """Empty for `act`, whose many options are listed only when asked for."""
    figure: "Fighter | None" = None
    """The one that it is about."""
    about: object = None
    """What else a player would know: the effects on offer, the attack, a portal or a token."""


_T = TypeVar("_T")
Flow: TypeAlias = Generator[Decision, GameAction, _T]


def ask(
    side: Team,
    topic: Topic,
    options: Sequence[GameAction],
    figure: "Fighter | None" = None,
    about: object = None,
) -> Flow[GameAction]:
    """Nobody is asked if there is nothing to choose."""
    if len(options) < 2:
        return options[0] if options else STOP
    return (yield Decision(side, topic, options, figure, about))


class GameOver(Exception):
    """Ends the game at once, in the middle of whatever rule is at work."""

    def __init__(self, winner: str | None, reason: str, trigger: str | None = None) -> None:
        self.winner, self.reason, self.trigger = winner, reason, trigger
