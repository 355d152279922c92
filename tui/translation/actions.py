"""The actions of the translation screen, with their keys."""

from collections.abc import Sequence
from dataclasses import replace

from tui.widgets.actions import Action
from tui.work_screen import EVERYWHERE

_WIDE = 110
_ICON_KEYS = [f"f{number}" for number in range(2, 10)]
SECTIONS: dict[str, Sequence[Action]] = {
    "Strings": (
        Action("next_open", "ctrl+n", "To do", "Go to the next untranslated or stale string"),
        Action("step", "pagedown,ctrl+down", "Next", "Go to the next string", (1,)),
        Action("step", "pageup,ctrl+up", "Back", "Go to the previous string", (-1,)),
        Action("find", "ctrl+f", "Find", "Search the sources, translations and notes"),
        Action("filter", "ctrl+g", "Filter", "Show only the strings with a state or a finding"),
        Action("replace", "ctrl+k", "Replace", "Replace words in the translations that are shown"),
    ),
    "This string": (
        Action("review", "ctrl+r", "Review", "Mark it as needing review, or as reviewed"),
        Action("copy_source", "ctrl+o", "Copy source", "Start from a copy of the source"),
        Action("suggest", "ctrl+d", "Suggestion", "Take the translation of a similar text"),
        *(Action("icon", key, "Icon", "", (n,)) for n, key in enumerate(_ICON_KEYS)),
    ),
    "The catalog": (
        Action("language", "ctrl+l", "Language", "Translate into another language"),
        Action("second", "f12", "Second language", "Look at the string in another language"),
        Action("base", "", "Base pack", "Show or hide the game's other texts, and all labels"),
        Action("update", "", "Update", "Follow texts that were renamed or moved, and fill repeats"),
        Action("back", "escape", "Map", "Go back to the map"),
    ),
    "The editor": (
        Action("panels", "ctrl+b", "Panels", "Show or hide the side panels"),
        *(
            replace(action, keys=action.keys.removeprefix("question_mark,"))
            for action in EVERYWHERE
        ),
    ),
}


def key_rows(width: int) -> list[list[str]]:
    """The names of the actions in the key bar. A narrow one has no room for some."""
    more = ["step -1", "copy_source", "suggest", "second"] * (width >= _WIDE)
    return [
        [f"icon {number}" for number in range(len(_ICON_KEYS))],
        ["next_open", "step 1", *more[:1], "find", "filter", "replace", "review", *more[1:3]],
        ["back", "language", *more[3:], "undo", "save", "quit", "panels", "commands", "help"],
    ]
