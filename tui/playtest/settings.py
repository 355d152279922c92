"""Asks for the settings of a playtest."""

from typing import Any

from authoring.games.doom2016.bots.games import BOTS
from authoring.games.doom2016.playtest.wording import games_text
from authoring.phrases import counted, counted_any
from tui.playtest.playtester import Playtester
from tui.widgets.dialogs import Choice, MenuPicker, Picker

_GAMES = 20, 50, 100, 200, 400, 1000, 2000


def setting_label(playtester: Playtester, setting: str) -> str:
    """What a setting is now, such as `200 games`."""
    now = playtester.settings
    squads = (now.marines,) if now.marines else playtester.squads
    return {
        "games": games_text(now.games),
        "marines": counted_any(squads, "marine"),
        "marine_bot": f"{now.marine_bot} marines",
        "invader_bot": f"{now.invader_bot} invader",
    }[setting]


def setting_picker(playtester: Playtester, setting: str) -> Picker[Any]:
    choices: list[Choice[Any]]
    if setting == "games":
        heading = "Games for each number of marines"
        choices = [Choice(n, games_text(n), f"± {98 / n**0.5:.0f} points") for n in _GAMES]
    elif setting == "marines":
        heading, choices = "Marines", [Choice(None, "Each number")]
        choices += [Choice(n, counted(n, "marine")) for n in playtester.squads]
    else:
        heading = "The marines' bot" if setting == "marine_bot" else "The invader's bot"
        choices = [Choice(name, name, pair.summary) for name, pair in BOTS.items()]
    now = getattr(playtester.settings, setting)
    first = next((n for n, choice in enumerate(choices) if choice.value == now), None)
    return MenuPicker(heading, choices, first)
