"""The `random` bots, which are the simplest."""

from authoring.games.doom2016.bots.bot import Bot, BotPair
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.match import Match


class RandomBot(Bot):
    def choose(self, match: Match) -> GameAction:
        return self.luck.pick(match.legal_actions())


RANDOM = BotPair(
    "random", "does anything that is allowed", strength=0, marines=RandomBot, invader=RandomBot
)
