"""Opens one game of a playtest as a replay."""

from authoring.errors import DoomkitError
from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.playtest.plan import game_seed
from authoring.games.doom2016.playtest.played_games import PlayedGame
from authoring.phrases import sentence
from authoring.workspace.live_playtest.worker import Matchup
from tui.action_screen import ActionScreen
from tui.background import in_thread
from tui.play.replay import ReplayScreen

_HEADINGS = {"marines": "A typical win", "invader": "A typical loss", None: "An unfinished game"}


async def show_replay(screen: ActionScreen, matchup: Matchup, game: PlayedGame) -> None:
    """No log is kept, since the same seed plays the same game again."""

    def play_again(_: object) -> tuple[Scenario2016, Match]:
        plan = matchup.plan((game.marines,), game.number)
        scenario = plan.version.scenario(game.marines)
        seed = game_seed(plan.seed, game.marines, game.number)
        return scenario, play_game(scenario, seed, plan.marine_bot, plan.invader_bot)

    try:
        scenario, match = await in_thread("replay", play_again)
        screen.message = "", ""
        if screen.is_active:
            heading = _HEADINGS[game.winner]
            screen.app.push_screen(
                ReplayScreen(scenario, match.seed, match.actions, heading=heading)
            )
    except DoomkitError as problem:
        screen.message = sentence(str(problem)), "bold red"
        screen.after_job()
