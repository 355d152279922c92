"""The Textual app of `doomkit play`."""

from collections.abc import Awaitable, Callable
from typing import ClassVar

from textual.app import App

from tui.base_app import BaseApp
from tui.play.screen import PlayScreen


class PlayApp(BaseApp):
    """It ends when its job does: some games, or a replay."""

    CSS_PATH: ClassVar = ["editor.tcss", "play/play.tcss"]

    def __init__(
        self, job: Callable[[App[None]], Awaitable[str | None]], *, light: bool = False
    ) -> None:
        super().__init__(light=light)
        self._job = job
        self.farewell = ""
        """For the terminal, once the screen is gone."""

    def on_mount(self) -> None:
        self.run_worker(self._do_the_job())

    async def _do_the_job(self) -> None:
        self.farewell = await self._job(self) or ""
        self.exit()

    def ask_to_quit(self, always: bool = False) -> None:
        """It need not ask, since a game is saved."""
        if game := next((s for s in self.screen_stack if isinstance(s, PlayScreen)), None):
            game.save_and(lambda: self._quit(game.farewell))
        else:
            self.exit()

    def _quit(self, farewell: str) -> None:
        self.farewell = farewell
        self.exit()
