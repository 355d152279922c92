"""The bots by name, and a whole game between two of them."""

from authoring.discovery import defined_in
from authoring.games.doom2016.bots import named
from authoring.games.doom2016.bots.bot import Bot, BotPair
from authoring.games.doom2016.play.actions import Team
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016

_FOUND = [each for each in defined_in(named.__name__) if isinstance(each, BotPair)]
BOTS = {pair.name: pair for pair in sorted(_FOUND, key=lambda pair: pair.strength)}


def new_bot(name: str, side: Team, scenario: Scenario2016, seed: int) -> Bot:
    """Its own luck has nothing to do with that of the dice and the decks."""
    bot = BOTS[name].marines if side == "marines" else BOTS[name].invader
    return bot(scenario, Luck(f"{side} {seed}"))


def play_game(
    scenario: Scenario2016, seed: int, marine_bot: str = "greedy", invader_bot: str = "greedy"
) -> Match:
    match = Match(scenario, seed)
    names: dict[Team, str] = {"marines": marine_bot, "invader": invader_bot}
    bots = {side: new_bot(name, side, scenario, seed) for side, name in names.items()}
    while decision := match.decision:
        match.apply(bots[decision.side].choose(match))
    return match
