"""The type of the options that name a bot."""

import pkgutil
from pathlib import Path

import click

# Only the modules' names are read, since loading the engine would make `--help` slow.
_FOLDER = Path(__file__).parents[1] / "games" / "doom2016" / "bots" / "named"
BOT_NAMES = [module.name for module in pkgutil.iter_modules([str(_FOLDER)])]
BOT_CHOICE = click.Choice(BOT_NAMES, case_sensitive=False)
