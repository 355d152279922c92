"""Asks who plays, offers the saved game, and starts one game after another."""

import random
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, cast

from rich.style import Style
from rich.text import Text
from textual import events, on
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button, Static

from authoring.errors import DoomkitError
from authoring.games.doom2016.bots.games import BOTS
from authoring.games.doom2016.play.table import MARINES
from authoring.games.doom2016.views.playing.sitting import Role, Seating, Sitting
from authoring.games.doom2016.views.playing.standing import victory
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint
from authoring.phrases import counted, sentence
from authoring.workspace.playing import PlayableMission
from tui.background import in_thread
from tui.play.screen import PlayScreen
from tui.themes import scheme_for, visible
from tui.widgets.dialogs import Dialog, caption

_LONGEST_BRIEFING = 270


class GameWishes(NamedTuple):
    """What the player has asked for already."""

    role: Role | None = None
    marines: int | None = None
    bot: str | None = None
    seed: int | None = None

    def seating(self, playable: PlayableMission) -> Seating:
        marines = max(playable.mission.squads) if self.marines is None else self.marines
        return Seating(self.role or "marines", marines, self.bot or "greedy")

    def start(self, playable: PlayableMission, seating: Seating) -> Sitting:
        return playable.new_game(
            seating, random.randrange(10**9) if self.seed is None else self.seed
        )


async def play_games(app: App[None], playable: PlayableMission, wishes: GameWishes) -> str:
    """Returns a sentence about the last game. It must run in a worker."""
    farewell, may_start = "", wishes.role and not playable.saved_game()
    sitting = wishes.start(playable, wishes.seating(playable)) if may_start else None
    while sitting := sitting or await app.push_screen_wait(StartDialog(playable, wishes)):
        screen = PlayScreen(sitting, playable.save)
        await app.push_screen_wait(screen)
        farewell, wishes, sitting = screen.farewell, GameWishes(*sitting.seating), None
        if not screen.wants_another:
            break
    return farewell


class OpeningDialog(Dialog[PlayableMission]):
    """Shown while a mission is checked, and then to say why it cannot be played."""

    def __init__(self, opening: Callable[[], PlayableMission]) -> None:
        super().__init__("Play")
        self._opening = opening

    def compose(self) -> ComposeResult:
        with self.frame():
            yield caption("Setting up the table…", "news")
            yield self.buttons(cancel="Close")

    def on_mount(self) -> None:
        self.run_worker(self._open())

    async def _open(self) -> None:
        try:
            self.finish(await in_thread("opening", lambda _: self._opening()))
        except DoomkitError as problem:
            self.query_one(".news", Static).update(Text(visible(sentence(str(problem)))))


class _Setting(Static, can_focus=True):
    """A row of words, of which one is picked."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False),
        Binding("right,space", "turn(1)", show=False),
        Binding("enter", "screen.start", show=False),
    ]

    def __init__(self, label: str, values: Sequence[object], value: object) -> None:
        super().__init__()
        self._label, self._values, self.value = label, [*map(str, values)], str(value)

    def render(self) -> Text:
        scheme = scheme_for(self.app.current_theme)
        row = scheme.text(f"{self._label:<10}")
        for value in self._values:
            word = scheme.text((f" {value} ", "bold reverse accent" if value == self.value else ""))
            word.stylize(Style(meta={"value": value}))
            row += word + " "
        return row

    def action_turn(self, by: int) -> None:
        self.value = self._values[(self._values.index(self.value) + by) % len(self._values)]
        self.refresh()

    def on_click(self, event: events.Click) -> None:
        self.value = event.style.meta.get("value", self.value)
        self.refresh()


class StartDialog(Dialog[Sitting]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(self, playable: PlayableMission, wishes: GameWishes) -> None:
        super().__init__(playable.mission.title)
        self._playable, self._wishes, self._saved = playable, wishes, playable.saved_game()
        self._seating = seating = wishes.seating(playable)
        self._settings = (
            _Setting("You play", ("marines", "invader", "both"), seating.role),
            _Setting("Marines", playable.mission.squads, seating.marines),
            _Setting("Bot", list(BOTS), seating.bot),
        )

    def compose(self) -> ComposeResult:
        saved = self._saved
        with self.frame():
            yield caption(self._about_the_mission(), "story")
            yield from self._settings
            notice = f"{saved.notice} A new game replaces it." if saved else ""
            yield caption(notice, "notice").set_class(not saved, "-empty")
            yield self.buttons(*["Resume"] * bool(saved and saved.record), "New game")

    def _about_the_mission(self) -> str:
        try:
            view = Viewpoint(self._playable.scenario(self._seating.marines), [MARINES])
        except DoomkitError as problem:
            return sentence(str(problem))
        briefing = view.plain(self._playable.mission.briefing) * (not self._saved)
        if len(briefing) > _LONGEST_BRIEFING:
            briefing = briefing[:_LONGEST_BRIEFING].rpartition(" ")[0] + "…"
        facts = f"How the marines win: {victory(view)}"
        if not view.scenario.script.winning("marines"):
            facts += " No trigger says so, so you must judge that yourself."
        if number := len(view.scenario.stand_ins):
            facts += f"\nIt uses {counted(number, 'stand-in')}: guesses for unknown numbers."
            facts += " Press i in the game for the list."
        return f"{briefing}\n\n{facts}".strip()

    def on_mount(self) -> None:
        can_resume = self._saved and self._saved.record
        self.set_focus(self.query(Button).first() if can_resume else self._settings[0])

    @on(Button.Pressed, ".yes")
    def _pressed(self, event: Button.Pressed) -> None:
        if event.button.name == "Resume" and self._saved:
            self.finish(self._playable.resume(self._saved))
        else:
            self.action_start()

    def action_start(self) -> None:
        role, marines, bot = (setting.value for setting in self._settings)
        try:
            self.finish(
                self._wishes.start(self._playable, Seating(cast(Role, role), int(marines), bot))
            )
        except DoomkitError as problem:
            self.query_one(".story", Static).update(Text(visible(sentence(str(problem)))))
