"""Everything that can be done on the playtest's screen."""

from collections.abc import Sequence

from tui.action_screen import shifted_arrows
from tui.widgets.actions import Action
from tui.work_screen import EVERYWHERE, ZOOM

SECTIONS: dict[str, Sequence[Action]] = {
    "Look": (
        Action("row", "up", "Previous row", "", (-1,)),
        Action("row", "down", "Next row", "", (1,)),
        Action("page", "pageup", "Up", "", (-1,)),
        Action("page", "pagedown,space", "More", "Scroll on; pgup scrolls back", (1,)),
        Action("figures", "f", "Figures", "Show the figures in place of the map"),
        Action("heat", "1", "Frags", "Show where marines are fragged", (0,)),
        Action("heat", "2", "Steps", "Show where marines walk", (1,)),
        *shifted_arrows("pan"),
        ZOOM,
        Action("overlay", "o", "On the map", "Go back to the map, with the heat as its overlay"),
        Action("replay", "w", "Watch a win", "Replay a typical win of the marines", ("marines",)),
        Action("replay", "l", "Watch a loss", "Replay a typical loss of the marines", ("invader",)),
        Action("replay", "u", "Unfinished", "Replay a game that had no winner", (None,)),
    ),
    "Run": (
        Action("set", "g", "Games", "Choose the number of games", ("games",)),
        Action("set", "n", "Marines", "Choose the number of marines", ("marines",)),
        Action("set", "m", "Marines' bot", "Choose who plays the marines", ("marine_bot",)),
        Action("set", "i", "Invader's bot", "Choose who plays the invader", ("invader_bot",)),
        Action("stop", "s", "Stop", "Stop playing, and keep the figures so far"),
        Action("run", "R,f6", "Run", "Go on, or play the mission as it is now"),
        Action("mend", "enter", "Fix it", "Go to what keeps the mission from being played"),
        Action("my_box", "B", "My box", "Fill in the printed numbers, in place of stand-ins"),
        Action("back", "escape", "Back", "Go back to the map; the games go on"),
    ),
    "The editor": EVERYWHERE,
}

GUIDE = (
    ("up, down", "Choose a number of marines. The heat map, tables and replays follow."),
    ("bars", "The shaded end is the 95% interval. The mission's balance is underlined above."),
    ("▲ ▼", "More, or fewer, than in the last run, by more than chance."),
    ("shift+arrows", "Scroll the map. So does the wheel."),
)
