"""`doomkit play`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.bot_choice import BOT_CHOICE
from authoring.cli.commands.edit import light_option, require_terminal
from authoring.cli.options import PATH, lang_option, marines_option, mission_option
from authoring.errors import DoomkitError

if TYPE_CHECKING:
    from authoring.games.doom2016.views.playing.sitting import Role


@click.command("play")
@click.argument("file", type=PATH, default=".")
@mission_option
@click.option(
    "--as",
    "role",
    type=click.Choice(["marines", "invader", "both"], case_sensitive=False),
    help="The side that you play. Default: it asks.",
)
@marines_option
@click.option(
    "--bot",
    type=BOT_CHOICE,
    help="The bot that plays the other side. Default: greedy.",
)
@click.option("--seed", type=int, metavar="N", help="The same seed deals the same cards.")
@click.option("--save", type=PATH, metavar="GAME", help="Keep the game in this file.")
@click.option(
    "--replay", type=PATH, metavar="LOG", help="Step through a log of playtest, or a saved game."
)
@lang_option
@light_option
def command(
    file: Path,
    mission: str | None,
    role: "Role | None",
    marines: int | None,
    bot: str | None,
    seed: int | None,
    save: Path | None,
    replay: Path | None,
    lang: str | None,
    light: bool,
) -> None:
    """Play a DOOM 2016 mission yourself, on either side or on both.

    The game is saved when you quit, and is offered again the next time.
    """
    from authoring.workspace.opening import open_pack
    from authoring.workspace.playing import PlayableMission, open_replay
    from tui.play.replay import ReplayScreen
    from tui.play.starting import GameWishes, play_games
    from tui.play_app import PlayApp

    if file.suffix.lower() == ".jsonl":
        raise DoomkitError(f"{file} is no mission; name the mission, and this file after --replay")
    if replay:
        options = {"--as": role, "--marines": marines, "--bot": bot, "--seed": seed, "--save": save}
        if given := next((name for name, value in options.items() if value is not None), None):
            raise DoomkitError(
                f"{given} does not go with --replay, since that game has been played"
            )
        scenario, record = open_replay(file, replay, mission, lang)
        app = PlayApp(
            lambda app: app.push_screen_wait(
                ReplayScreen(scenario, record.seed, record.actions, replay.name)
            ),
            light=light,
        )
    else:
        playable = PlayableMission(open_pack(file), file, mission, lang, save)
        wishes = GameWishes(role, marines, bot, seed)
        playable.new_game(
            wishes.seating(playable), 0
        )  # what is wrong is told before the screen opens
        app = PlayApp(lambda app: play_games(app, playable, wishes), light=light)
    require_terminal("playing")
    status = app.run_to_the_end()
    if app.farewell:
        console.show([[(app.farewell, "")]], sys.stderr)
    raise click.exceptions.Exit(status)
