"""The `greedy` bots, which play unless the user chooses others."""

from authoring.games.doom2016.bots.bot import BotPair
from authoring.games.doom2016.bots.invader import GreedyInvader
from authoring.games.doom2016.bots.marines import GreedyMarines

GREEDY = BotPair(
    "greedy",
    "takes what is best just now",
    strength=10,
    marines=GreedyMarines,
    invader=GreedyInvader,
)
