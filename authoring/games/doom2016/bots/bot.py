"""What a bot is, and how it gets a name."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016


class Bot(ABC):
    """It plays one side of one game."""

    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        self.scenario, self.luck = scenario, luck

    @abstractmethod
    def choose(self, match: Match) -> GameAction:
        """One of the legal actions. It is asked only when its side is to decide."""


class BotPair(NamedTuple):
    """What a user chooses by name: a bot for each side."""

    name: str
    """The same as that of its module in `named`."""
    summary: str
    """A few words for the editor's menu."""
    strength: int
    """Menus list the weakest first."""
    marines: type[Bot]
    invader: type[Bot]
