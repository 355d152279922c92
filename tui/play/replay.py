"""Steps through a game that has been played."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Any

from rich.style import Style
from textual import events, on

from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.views.playing.options import PlayOption
from authoring.games.doom2016.views.playing.replay import GameReplay
from authoring.games.doom2016.views.playing.sheet import visible_hands
from authoring.games.doom2016.views.playing.story import Passage
from tui.action_screen import shifted_arrows
from tui.play.display import ANYWHERE, LOOKING, TableScreen
from tui.widgets.actions import Action, KeyBar, bindings

_STRIDES = (
    ("action", "left", "right"),
    ("activation", "up", "down"),
    ("round", "pageup", "pagedown"),
    ("frag", "F", "f"),
)
SECTIONS: dict[str, Sequence[Action]] = {
    "Step": (
        *(
            Action(
                "go",
                key,
                label,
                f"Go to the {which} {stride}{' of a marine' * (stride == 'frag')}",
                (stride, direction),
            )
            for stride, back, on_ in _STRIDES
            for key, label, which, direction in (
                (back, "Back", "previous", -1),
                (on_, stride.capitalize(), "next", 1),
            )
        ),
        Action("go", "home", "Start", "Go to the setup", ("game", -1)),
        Action("go", "end", "End", "Go to the end of the game", ("game", 1)),
        Action("run", "space", "Run", "Let the game run by itself, or stop it"),
    ),
    "Look": (*shifted_arrows("step"), *LOOKING),
    "The replay": (Action("back", "escape", "Close", "Close the replay"), *ANYWHERE),
}
_IN_THE_BAR = "go action -1", "go action 1", "go activation -1", "go activation 1"


class ReplayScreen(TableScreen):
    """It shows both hands and every secret. Raises DoomkitError if the actions do not fit."""

    SECTIONS = SECTIONS
    GUIDE = (
        ("shift+arrows", "Move the cursor, to see what is on a space. So do shift+i j k l."),
        ("mouse", "Point at a space, click the bar to jump, or click the keys below."),
    )
    BINDINGS = bindings(SECTIONS)

    def __init__(
        self, scenario: Scenario2016, seed: int, actions: Iterable[Sequence[Any]], heading: str = ""
    ) -> None:
        self.replay = GameReplay(scenario, seed, actions)
        super().__init__(self.replay.view)
        self._heading, self._is_running = heading or "Replay", False
        self._card: PlayOption | None = None
        self.options_panel.can_focus = False
        self.options_panel.when_pointed_at = self._point_at_card

    @property
    def match(self) -> Match:
        return self.replay.match

    @property
    def passages(self) -> list[Passage]:
        return self.replay.passages

    @property
    def news(self) -> int:
        return self.replay.news

    def on_mount(self) -> None:
        self.look_at_the_action()

    def look_at_the_action(self) -> None:
        """After a long step, that is what was done last, and not who is next."""
        places = (p.spaces[0] for p in self.passages[::-1] if p.spaces and p.action >= self.news)
        if self.news < self.replay.position and (place := next(places, None)):
            self.look_at(place)
        else:
            super().look_at_the_action()

    def label_for(self, action: Action) -> str | None:
        return "Stop" if action.method == "run" and self._is_running else action.label

    def redraw(self) -> None:
        replay, card = self.replay, self._card
        self.draw_table(self.latest_moves(replay.news))
        self.show_options((), visible_hands(self.viewpoint, self.match.table))
        turn = self.match.table.activation
        now = f"{self.viewpoint.figure(turn.figure)} is active." if turn else ""
        now = self.passages[-1].text if self.match.is_over else now
        text = self.scheme.text(
            (self._heading, "bold accent"), f"\nAction {replay.position} of {replay.length}\n"
        )
        width = max(self.query_one("#prompt").size.width, 2)
        for cell in range(width):
            position = round(cell * replay.length / (width - 1))
            part = self.scheme.text(
                ("━", "accent") if position <= replay.position else ("─", "dim")
            )
            part.stylize(Style(meta={"position": position}))
            text += part
        self.write("#prompt", text + self.scheme.text(f"\n{now}"), layout=True)
        self.write_status(
            (f"{card.label}. " if card else "", "bold"),
            f"{card.text} {card.aside}".strip() if card else "",
        )
        rounds = ["go round -1"] * (not self.has_class("-narrow")) + ["go round 1"]
        more = ("go frag 1", "sheet", "log", "zoom", "slower", "faster") * self.has_class("-wide")
        keys = self.offered(*_IN_THE_BAR, *rounds, "run", *more, "back", "help")
        self.query_one(KeyBar).show(keys)

    def _point_at_card(self, card: PlayOption) -> None:
        self._card = card
        self.redraw()

    @on(events.Click, "#prompt")
    def _bar_clicked(self, event: events.Click) -> None:
        if (position := event.style.meta.get("position")) is not None:
            self._stop()
            self.replay.go_to(position)
            self.attempt(self.look_at_the_action)

    def do_go(self, stride: str, direction: int) -> str:
        self._stop()
        if not self.replay.step(stride, direction):
            return "This is the end." if direction > 0 else "This is the start."
        self.look_at_the_action()
        return ""

    def do_run(self) -> None:
        if self._is_running:
            return self._stop()
        if self.replay.position == self.replay.length:
            self.replay.go_to(0)
        self._is_running = True
        self.run_worker(self._run(), group="replay")
        return None

    def _stop(self) -> None:
        self._is_running, self._card = False, None
        self.workers.cancel_group(self, "replay")

    async def _run(self) -> None:
        while self.replay.step("action", 1):
            self.look_at_the_action()
            self.redraw()
            await asyncio.sleep(
                self.seconds_for([p for p in self.passages if p.action >= self.news]) or 0.01
            )
            await self.uncovered()
        self._is_running = False
        self.redraw()

    def do_back(self) -> None:
        self.dismiss()
