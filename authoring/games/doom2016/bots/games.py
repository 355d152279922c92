"""The bots by name, and a whole game between two of them."""

from authoring.games.doom2016.bots.bot import Bot, RandomBot
from authoring.games.doom2016.bots.careful_invader import CarefulInvader
from authoring.games.doom2016.bots.careful_marines import CarefulMarines
from authoring.games.doom2016.bots.invader import GreedyInvader
from authoring.games.doom2016.bots.marines import GreedyMarines
from authoring.games.doom2016.play.actions import Team
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016

BOTS: dict[str, dict[Team, type[Bot]]] = {
    "random": {"marines": RandomBot, "invader": RandomBot},
    "greedy": {"marines": GreedyMarines, "invader": GreedyInvader},
    "careful": {"marines": CarefulMarines, "invader": CarefulInvader},
}


def new_bot(name: str, side: Team, scenario: Scenario2016, seed: int) -> Bot:
    """Its own luck has nothing to do with that of the dice and the decks."""
    return BOTS[name][side](scenario, Luck(f"{side} {seed}"))


def play_game(
    scenario: Scenario2016, seed: int, marine_bot: str = "greedy", invader_bot: str = "greedy"
) -> Match:
    match = Match(scenario, seed)
    names: dict[Team, str] = {"marines": marine_bot, "invader": invader_bot}
    bots = {side: new_bot(name, side, scenario, seed) for side, name in names.items()}
    while decision := match.decision:
        match.apply(bots[decision.side].choose(match))
    return match
