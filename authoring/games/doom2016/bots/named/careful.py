"""The `careful` bots, which also think of the other side's reply."""

from authoring.games.doom2016.bots.bot import BotPair
from authoring.games.doom2016.bots.careful_invader import CarefulInvader
from authoring.games.doom2016.bots.careful_marines import CarefulMarines

CAREFUL = BotPair(
    "careful", "stronger, but slower", strength=20, marines=CarefulMarines, invader=CarefulInvader
)
