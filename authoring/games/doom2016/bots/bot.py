"""What a bot is, and the simplest one."""

from abc import ABC, abstractmethod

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


class RandomBot(Bot):
    def choose(self, match: Match) -> GameAction:
        return self.luck.pick(match.legal_actions())
