"""Everything that can be done while playing."""

from collections.abc import Sequence

from authoring.games.doom2016.views.playing.options import DIGITS
from tui.action_screen import MOVES
from tui.play.display import ANYWHERE, LOOKING
from tui.widgets.actions import Action

SECTIONS: dict[str, Sequence[Action]] = {
    "Play": (
        *MOVES,
        *(Action("pick", digit, "Pick", "", (digit,)) for digit in DIGITS),
        Action(
            "take",
            "enter",
            "Do it",
            "Walk to, attack or pick what is under the cursor",
            on_map=True,
        ),
        Action("next_target", "n", "Next", "Put the cursor on the next thing that can be picked"),
        Action("other_way", "r", "Other way", "Show another thing that enter could do there"),
        Action("pick", "a", "Attack", "Make the first attack of the list", ("a",)),
        Action("pick", "g", "Glory Kill", "Make the nearest Glory Kill or telefrag", ("g",)),
        Action("pick", "o", "Open", "Walk to the nearest door and open it", ("o",)),
        Action("pick", "p", "Pick up", "Walk to the nearest token and pick it up", ("p",)),
        Action("pick", "u", "Use", "Walk to the nearest thing to use, and use it", ("u",)),
        Action("pick", "s", "Sprint", "Discard a card to sprint", ("s",)),
        Action("pick", "e", "End", "End the activation, or pass", ("e",)),
        Action(
            "decline", "E", "Not this round", "Pass, and do not ask about these cards in this round"
        ),
        Action(
            "lend", "b", "Bot", "Let the bot play the rest of this activation, or answer for you"
        ),
        Action("lend", "B", "Bot", "Let the bot play on until the next initiative card", (True,)),
        Action("hurry", "space", "Skip", "Skip to the end of the bot's moves"),
        Action("undo", "ctrl+z,backspace", "Undo", "Take back your last move, and all since"),
    ),
    "Look": LOOKING,
    "The game": (
        Action("replay", "w", "Watch again", "Step through the game, once it is over"),
        Action("new_game", "ctrl+n", "New game", "Start another game of this mission"),
        Action("save", "ctrl+s", "Save", "Save now. The game also saves itself"),
        Action("back", "escape", "Leave", "Save the game and leave it"),
        *ANYWHERE,
    ),
}

GUIDE = (
    ("1 to 9", "Pick from the list. Your hand has the first numbers."),
    ("arrows", "Move the cursor on the map, or in the list. Tab goes from one to the other."),
    ("mouse", "Click a space to walk there, an enemy to attack it, or a row of the list."),
    ("", "Drag the map or turn the wheel to scroll. A right click is the same as r."),
    ("colors", "Green: you can go there. Red: you can attack it. Yellow: after a walk."),
)
