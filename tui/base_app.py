"""What the editor and `doomkit play` have in common: themes, input and quitting."""

import gc
from collections.abc import Iterable
from typing import ClassVar, Protocol, runtime_checkable

from textual import events
from textual.app import App, SystemCommand
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.screen import Screen

from tui.input.keyboard import in_latin, install_key_parser
from tui.input.ordering import InputQueue, is_new_input
from tui.themes import DARK, LIGHT


@runtime_checkable
class _HasCommands(Protocol):
    def commands(self) -> Iterable[SystemCommand]: ...


class BaseApp(App[None]):
    TITLE = "doomkit"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "copy_or_quit", show=False, priority=True)
    ]

    def __init__(self, *, light: bool = False) -> None:
        super().__init__()
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = (LIGHT if light else DARK).name
        gc.set_threshold(20_000)  # at the usual 700, collecting takes a quarter of each repaint
        install_key_parser()
        self.input_queue = InputQueue(self, super().on_event)

    def run_to_the_end(self) -> int:
        """Returns the exit status."""
        self.run()
        gc.freeze()  # or Python takes half a second to collect the app's objects as it exits
        return 2 if self.return_code else 0

    async def on_event(self, event: events.Event) -> None:
        if not is_new_input(event):
            return await super().on_event(event)
        if isinstance(event, events.Key):
            event.key = in_latin(event.key)
        return self.input_queue.put(event)

    def update_styles(self, node: DOMNode, animate: bool = True) -> None:
        """A widget that is still being built gets its styles when it is mounted."""
        if node is self or node.parent is not None:
            super().update_styles(node, animate)

    def action_copy_or_quit(self) -> None:
        """A way out where ctrl+q does not arrive, as in VS Code."""
        text = getattr(self.focused, "selected_text", "") or self.screen.get_selected_text()
        is_new = text != self.clipboard
        if text:
            self.copy_to_clipboard(text)
        if text and is_new:
            self.notify("Copied. Press ctrl+c again to quit.", timeout=2)
        else:
            self.ask_to_quit(always=True)

    async def action_quit(self) -> None:
        self.ask_to_quit()

    def ask_to_quit(self, always: bool = False) -> None:
        """With `always`, it asks even if nothing would be lost."""
        raise NotImplementedError

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        return screen.commands() if isinstance(screen, _HasCommands) else ()
