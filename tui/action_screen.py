"""A screen with named actions: its keys, its help, its palette and its status message."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, TypeVar, TypeVarTuple

from rich.table import Table
from rich.text import Text
from textual.app import SystemCommand
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from authoring.errors import DoomkitError
from authoring.phrases import one_line, sentence
from tui.themes import DARK, LIGHT, ColorScheme, scheme_for
from tui.widgets.actions import Action
from tui.widgets.dialogs import TextDialog
from tui.widgets.screen import SizedScreen

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")
Job = Callable[[], str | None]
"""Something that the user asked for. It may return a message for the status line."""
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

MOVES = (
    *(Action("step", key, key, "", step, on_map=True) for key, step in _ARROWS.items()),
    *(
        Action("step", f"ctrl+{key}", key, "", (5 * dx, 5 * dy), on_map=True)
        for key, (dx, dy) in _ARROWS.items()
    ),
)
ZOOM = Action("zoom", "z", "Zoom", "Switch between the full and the compact map")
HELP = Action("help", "question_mark,f1", "Help", "List the keys")
THEME = Action("theme", "ctrl+t", "Light or dark", "Switch between the light and the dark theme")


def shifted_arrows(method: str) -> tuple[Action, ...]:
    """Also on shift with i, k, j and l, since macOS Terminal sends shift+up as up."""
    return tuple(
        Action(method, f"shift+{key},{letter}", key, "", step, on_map=True)
        for (key, step), letter in zip(_ARROWS.items(), "IKJL", strict=True)
    )


class ActionScreen(SizedScreen[None]):
    """`job_for` finds the method that carries out each action."""

    SECTIONS: ClassVar[dict[str, Sequence[Action]]] = {}
    """Its actions, under the headings that the help has for them."""
    GUIDE: ClassVar[Sequence[tuple[str, str]]] = ()
    """What the help says first."""
    AUTO_FOCUS = "MapView"
    ALLOW_SELECT = False

    def __init__(self, view: Widget) -> None:
        super().__init__()
        self.view = view
        """What has the focus while the user works."""
        self.actions = {a.name: a for actions in self.SECTIONS.values() for a in actions}
        self.message: tuple[str, str] = ("", "")
        """The last action's message, and its style."""
        self._written: dict[str, Text] = {}

    @property
    def scheme(self) -> ColorScheme:
        return scheme_for(self.app.current_theme)

    def flush(self) -> None:
        """Stores text that has been typed, before a job is done."""

    def redraw(self) -> None:
        """Brings everything on the screen up to date."""
        raise NotImplementedError

    def after_job(self) -> None:
        self.redraw()

    def label_for(self, action: Action) -> str | None:
        """What an action is called just now; None if it does not apply."""
        return action.label

    def offered(self, *names: str) -> list[Action]:
        """Those of the named actions that apply just now."""
        pairs = ((self.actions[name], self.label_for(self.actions[name])) for name in names)
        return [a if label == a.label else replace(a, label=label) for a, label in pairs if label]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action != "perform" or len(parameters) > 1:
            return True
        wanted = self.actions[str(parameters[0])]
        is_heard = not wanted.on_map or self.focused in (self.view, None)
        return is_heard and self.label_for(wanted) is not None

    def action_perform(self, name: str, by_mouse: bool = False) -> None:
        if by_mouse:
            self.set_focus(self.view)
        self.attempt(self.job_for(self.actions[name]))

    def job_for(self, action: Action) -> Job:
        return partial(getattr(self, f"do_{action.method}"), *action.arguments)

    def attempt(self, job: Callable[[*_Arguments], str | None], *arguments: *_Arguments) -> None:
        """Does a job, and shows the text that it returns, or why it could not be done."""
        self.message = "", ""
        try:
            self.flush()
            self.message = job(*arguments) or "", ""
        except DoomkitError as problem:
            self.message = sentence(str(problem)), "bold red"
        self.after_job()

    def ask(self, dialog: Screen[_T | None], then: Callable[[_T], str | None]) -> None:
        """Shows a dialog, and attempts the job with its answer, if it gives one."""

        def answered(answer: _T | None) -> None:
            self.attempt((lambda: None) if answer is None else partial(then, answer))

        self.app.push_screen(dialog, answered)

    def write(self, selector: str, text: Text, *, layout: bool = False) -> None:
        """Shows a text, if it has changed. Without `layout`, its box keeps its size."""
        if self._written.get(selector) != text:
            self._written[selector] = text
            self.query_one(selector, Static).update(text, layout=layout)

    def write_title(self, *names: str) -> None:
        pieces: list[tuple[str, str] | str] = [(" doomkit ", "bold reverse accent")]
        room = max(self.size.width - 56, 20)
        *outer, own = map(one_line, names)
        if len(own) + sum(map(len, outer)) + 3 < room:
            pieces += [(f" {name} ›", "dim") for name in outer]
        pieces.append((f" {own if len(own) <= room else own[: room - 1] + '…'} ", "bold"))
        pieces.append((self.title_note(), "bold accent"))
        self.write("#title", self.scheme.text(*pieces))

    def title_note(self) -> str:
        """What the title bar says after the names."""
        return ""

    def commands(self) -> Iterator[SystemCommand]:
        for action in self.offered(*self.actions):
            if action.help and action.method != "commands":
                help = f"{action.help} ({action.key})" if action.key else action.help
                yield SystemCommand(action.label, help, partial(self.action_perform, action.name))

    def explained(self, action: Action) -> str:
        """Its line in the help; empty to leave it out."""
        return action.help

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, self._theme_changed)
        self.redraw()

    def _theme_changed(self, _: object) -> None:
        if self.is_active:
            self.after_job()

    def on_screen_resume(self) -> None:
        self.after_job()

    def do_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def do_commands(self) -> None:
        self.app.action_command_palette()

    def do_theme(self) -> None:
        self.app.theme = (LIGHT if self.app.current_theme.dark else DARK).name

    def do_panels(self) -> None:
        self.toggle_class("-other-panels")

    def do_help(self) -> None:
        table = Table.grid(padding=(0, 2, 0, 0))
        table.add_column(no_wrap=True)
        sections = {"": list(self.GUIDE)} | {
            heading: [(a.key, text) for a in actions if (text := self.explained(a))]
            for heading, actions in self.SECTIONS.items()
        }
        for heading, rows in sections.items():
            if heading and rows:
                table.add_row()
                table.add_row("", self.scheme.text((heading, "bold underline")))
            for key, text in rows:
                table.add_row(self.scheme.text((key, "bold accent")), Text(text))
        self.app.push_screen(TextDialog("Keys", table))
