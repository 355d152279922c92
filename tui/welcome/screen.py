"""Offers to open a pack, to start one, or to copy an example."""

from itertools import count, islice
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Button, Input, Static

from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.packs.folders import header_in
from authoring.packs.loader import PackLoader
from authoring.phrases import sentence, shown_path
from tui import launching
from tui.launching import Launch
from tui.themes import visible
from tui.widgets.dialogs import button, caption
from tui.widgets.screen import SizedScreen

_LOGO = """\
█▀▀▄ ▄▀▀▄ ▄▀▀▄ █▄ ▄█ █ ▄▀ █ ▀▀█▀▀
█  █ █  █ █  █ █ ▀ █ █▀▄  █   █
█▄▄▀ ▀▄▄▀ ▀▄▄▀ █   █ █  █ █   █"""
_WAYS = {
    "empty": ("Start a pack", "an empty map, with a hint for each step"),
    "starter": ("Start with a small map", "a map that works, for you to change"),
    "example": ("Open a copy of the example", "a finished pack to explore"),
}


class WelcomeScreen(SizedScreen[Launch | None]):
    """Asks for a game and a folder. Its result is what to open."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,left", "app.focus_previous", show=False),
        Binding("down,right", "app.focus_next", show=False),
    ]
    AUTO_FOCUS = ".way Button"

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder = folder
        self._game = next(iter(GAMES))
        self._packs = _packs_near(folder)

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="welcome", can_focus=False):
            yield caption(_LOGO, "logo")
            yield caption("Missions for the DOOM board games, and arenas for Adrenaline.", "motto")
            for index, pack in enumerate(self._packs):
                with HorizontalGroup(classes="way"):
                    yield button(f"Open {pack.name}", str(index), primary=not index, classes="open")
                    yield caption("a pack that is here already")
            with HorizontalGroup(classes="setting"):
                yield caption("Game", "label")
                for id, game in GAMES.items():
                    yield button(self._game_label(id, game.title), id, classes="game")
            with HorizontalGroup(classes="setting"):
                yield caption("Folder", "label")
                yield Input(shown_path(self._free_folder()), compact=True)
            for name, (label, note) in _WAYS.items():
                with HorizontalGroup(classes="way"):
                    is_first = name == "empty" and not self._packs
                    yield button(label, name, primary=is_first, classes="begin")
                    yield caption(note)
            yield caption("", "problem")
            yield caption("arrows or tab move · enter or a click chooses · ctrl+q quits", "motto")

    @on(Button.Pressed, ".game")
    def _choose_game(self, event: Button.Pressed) -> None:
        self._game = str(event.button.name)
        for each in self.query(".game").results(Button):
            each.label = Text(self._game_label(str(each.name), GAMES[str(each.name)].title))
        self.query_one(".begin").focus()

    @on(Input.Submitted)
    def _to_the_buttons(self) -> None:
        self.query_one(".begin").focus()

    @on(Button.Pressed, ".begin, .open")
    def _begin(self, event: Button.Pressed) -> None:
        name = str(event.button.name)
        try:
            folder = Path(self.query_one(Input).value.strip().strip('"') or ".").expanduser()
            if name == "example":
                launch = launching.start_from_example(folder, self._game)
            elif name in _WAYS:
                launch = launching.start(folder, self._game, with_starter=name == "starter")
            else:
                launch = launching.plan_launch(self._packs[int(name)])
        except (DoomkitError, OSError, ValueError, RuntimeError) as problem:
            self.query_one(".problem", Static).update(Text(visible(sentence(str(problem)))))
        else:
            if self.is_active:
                self.dismiss(launch)

    def _game_label(self, id: str, title: str) -> str:
        return f"({'•' if id == self._game else ' '}) {title}"

    def _free_folder(self) -> Path:
        """Never inside a pack that is there already."""
        header = PackLoader(GAMES).pack_around(self._folder)
        home = header.parent.parent if header else self._folder
        numbered = (home / f"my-pack{f'-{n}' if n > 1 else ''}" for n in count(1))
        return home if launching.is_empty(home) else next(filter(launching.is_empty, numbered))


def _packs_near(folder: Path) -> list[Path]:
    if header := PackLoader(GAMES).pack_around(folder):
        return [header.parent]
    return list(islice(filter(header_in, sorted(folder.glob("[!.]*"))), 4))
