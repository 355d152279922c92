"""The playtest's screen: the figures, with a heat map beside them."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

from rich.console import Group
from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, HorizontalGroup, Vertical, VerticalScroll
from textual.widgets import Digits, Static

from authoring.editing.session import Session
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest.figures import SquadFigures
from authoring.games.doom2016.playtest.wording import games_text
from authoring.workspace.live_playtest.run import PlaytestRun
from tui.playtest import actions
from tui.playtest.heat import FRAGS, HEAT_KINDS, HeatKind, HeatView, color_scale
from tui.playtest.playtester import Playtester
from tui.playtest.replays import show_replay
from tui.playtest.sections import FigureSections, headline, refusal_text
from tui.playtest.settings import setting_label, setting_picker
from tui.playtest.win_table import WinTable
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.dialogs import Choice
from tui.widgets.panels import title_bar
from tui.work_screen import WorkScreen

_ROOM_FOR_BOTH = 120
_PROGRESS_BAR = 12
_MENDING = {"errors": "findings", "no-victory": "add_trigger", "numbers": "library"}
"""For each cause of a refusal, the map's action that leads to it."""
_SETTINGS = "set games", "set marines", "set marine_bot", "set invader_bot"
_REPLAYS = "replay marines", "replay invader", "replay None"


class MapSide(Protocol):
    """What the screen needs of the map that it was opened from."""

    def run_again(self) -> None: ...
    def show_overlay(self, kind: HeatKind, row: int) -> None: ...
    def perform(self, action: str) -> None: ...


class PlaytestScreen(WorkScreen):
    """It only shows the run, which goes on when the screen is left."""

    SECTIONS = actions.SECTIONS
    GUIDE = actions.GUIDE
    BINDINGS = bindings(SECTIONS)
    CSS_PATH = "playtest.tcss"
    AUTO_FOCUS = ""
    view: HeatView

    def __init__(self, session: Session, playtester: Playtester, map_side: MapSide) -> None:
        super().__init__(session, HeatView())
        self.playtester, self._map = playtester, map_side
        self.heat = FRAGS
        self._squads: tuple[int, ...] = ()
        """Those of the chosen row."""
        self._drawn: object = None

    @property
    def path(self) -> Path | None:
        return self.playtester.entry.file.path if self.playtester.entry else None

    @property
    def run(self) -> PlaytestRun:
        assert self.playtester.run
        return self.playtester.run

    @property
    def row(self) -> SquadFigures | None:
        """None until there are figures."""
        return figures.rows[self._row_number] if (figures := self.run.figures) else None

    @property
    def _row_number(self) -> int:
        """The first, if this run does not have the chosen row."""
        rows = figures.rows if (figures := self.run.figures) else ()
        return next((n for n, row in enumerate(rows) if row.squads == self._squads), 0)

    def compose(self) -> ComposeResult:
        yield title_bar()
        yield KeyBar("settings")
        with Horizontal(id="middle"):
            with VerticalScroll(id="figures", can_focus=False):
                with HorizontalGroup(id="headline"):
                    yield Digits()
                    yield Static(id="beside")
                yield Static(id="wins")
                yield Static(id="sections")
            with Vertical(id="heat"):
                yield Static(id="heat-title")
                yield self.view
                yield Static(id="heat-scale")
            yield Static(id="reason")
        yield Static(id="note")
        yield KeyBar("keys")

    def on_resize(self) -> None:
        self.set_class(self.size.width < _ROOM_FOR_BOTH, "-one-side")
        self.call_after_refresh(self.redraw)

    def label_for(self, action: Action) -> str | None:
        run, row, method = self.run, self.row, action.method
        if method == "run":
            if self.playtester.is_out_of_date:
                return action.label
            may_go_on = run.is_over and not run.is_complete
            return (action.label if run.refusal else "Go on") if may_go_on else None
        is_offered = {
            "replay": row and row.now and set(action.arguments) <= row.now.typical.keys(),
            "stop": not run.is_over,
            "mend": run.refusal and run.refusal.cause in _MENDING,
            "figures": self._shows_only_the_map,
            "my_box": run.figures and run.figures.stand_ins,
        }.get(method, row or method not in ("row", "page", "heat", "overlay", "zoom", "pan"))
        return action.label if is_offered else None

    def redraw(self) -> None:
        run, row = self.run, self.row
        self.write_title(self.playtester.title, "Playtest")
        self.write("#verdict", self._progress())
        self.set_class(row is None, "-no-figures")
        if row is None:
            reason = self.scheme.text(("Checking the mission…" * (not run.is_over), "dim"))
            reason = refusal_text(run.refusal, self.scheme) if run.refusal else reason
            self.write("#reason", reason, layout=True)
        else:
            self._draw_figures(row)
            self._draw_heat(row)
        note = self.scheme.text(self._note())
        self.write("#note", note, layout=True)
        self.set_class(bool(note), "-with-note")
        self._draw_keys()

    def _draw_figures(self, row: SquadFigures) -> None:
        run, figures, scheme = self.run, self.run.figures, self.scheme
        width = self.query_one("#wins").size.width
        state = figures, row.squads, run.is_over, scheme, width, self.classes
        if figures is None or state == self._drawn:
            return
        self._drawn = state
        self.query_one(Digits).update(f"{row.now.wins.rate:.0%}" if row.now else "")
        self.write("#beside", headline(run, row, scheme), layout=True)
        table = WinTable(figures, run.is_over, scheme, width)
        self.write("#wins", table.text(row, is_roomy=self.has_class("-tall")), layout=True)
        sections = FigureSections(run, figures, scheme).of(row)
        self.query_one("#sections", Static).update(Group(*sections))

    def _draw_heat(self, row: SquadFigures) -> None:
        text = self.scheme.text
        gap = "  " if self.has_class("-wide") or self.has_class("-one-side") else "\n"
        title = text((self.heat.title, "bold accent"), (gap + with_marines(row.squads), "dim"))
        self.write("#heat-title", title, layout=True)
        scale = text((gap + (self.heat.scale(row) if row.now else ""), "dim"))
        self.write("#heat-scale", color_scale(self.scheme) + scale, layout=True)
        self.view.show_heat(row, self.heat)

    def _draw_keys(self) -> None:
        settings = (self.actions[name] for name in _SETTINGS)
        self.query_one("#settings", KeyBar).show(
            [
                replace(a, label=setting_label(self.playtester, str(a.arguments[0])))
                for a in settings
            ]
        )
        has_map = self._shows_only_the_map or not self.has_class("-one-side")
        looking = ["figures", "heat 0", "heat 1", *["zoom", "overlay"] * has_map, "page 1"]
        doing = [*_REPLAYS, "mend", "stop", "run", "back", "help"]
        rows = [looking + doing] if self.has_class("-wide") else [looking, doing]
        lit = f"heat {HEAT_KINDS.index(self.heat)}" * has_map
        self.query_one("#keys", KeyBar).show(*(self.offered(*row) for row in rows), lit=lit)

    def _progress(self) -> Text:
        run, figures, text = self.run, self.run.figures, self.scheme.text
        if figures is None or run.refusal:
            return text(("× not played " if run.refusal else "", "bold red"))
        if run.is_complete:
            return text((f"√ {games_text(figures.played)} played ", "bold green"))
        count = f"{figures.played:,} of {figures.planned:,} "
        if run.is_over:
            return text((f"stopped at {count}", "yellow"))
        if figures.played == figures.planned:
            return text((f"the last run: {figures.games_left:,} games to go ", ""))
        done = _PROGRESS_BAR * figures.played // figures.planned
        return text(count, ("━" * done, "accent"), ("─" * (_PROGRESS_BAR - done) + " ", "dim"))

    def _note(self) -> tuple[str, str]:
        if self.message[0]:
            return self.message
        if self.playtester.is_out_of_date:
            return (
                "This is the mission before your last changes. Press shift+r to run it.",
                "yellow",
            )
        if self.run.refusal and self.row:
            return f"The games have stopped: {self.run.refusal.message}", "bold red"
        return "", ""

    @property
    def _shows_only_the_map(self) -> bool:
        return self.has_class("-one-side", "-map-side")

    @on(events.Click, "#wins")
    def _row_clicked(self, event: events.Click) -> None:
        if (index := event.style.meta.get("row")) is not None:
            self.attempt(self._choose_row, index)

    def _choose_row(self, number: int) -> None:
        if figures := self.run.figures:
            self._squads = figures.rows[number % len(figures.rows)].squads

    def do_row(self, step: int) -> None:
        self._choose_row(self._row_number + step)

    def do_page(self, step: int) -> None:
        if self._shows_only_the_map:
            return self.view.pan(0, step * self.view.window.size[1] // 2)
        figures = self.query_one("#figures")
        return figures.scroll_relative(y=step * (figures.size.height - 2), animate=False)

    def do_figures(self) -> None:
        self.remove_class("-map-side")
        self.call_after_refresh(self.redraw)

    def do_heat(self, number: int) -> None:
        self.heat = HEAT_KINDS[number]
        self.add_class("-map-side")

    def do_pan(self, dx: int, dy: int) -> None:
        self.view.pan(2 * dx, 2 * dy)

    def do_zoom(self) -> None:
        self.view.zoom()

    def do_overlay(self) -> None:
        self._map.show_overlay(self.heat, self._row_number)
        self.do_back()

    def do_replay(self, winner: str | None) -> str:
        row = self.row
        assert row and row.now
        opening = show_replay(self, self.run.now.matchup, row.now.typical[winner])
        self.run_worker(opening, group="replay", exclusive=True)
        return "Opening the game…"

    def do_set(self, setting: str) -> None:
        def chosen(choice: Choice[Any]) -> None:
            self.playtester.settings = replace(self.playtester.settings, **{setting: choice.value})
            self.do_run()

        self.ask(setting_picker(self.playtester, setting), chosen)

    def do_stop(self) -> None:
        self.playtester.stop()

    def do_run(self) -> None:
        self._map.run_again()

    def do_mend(self) -> None:
        assert self.run.refusal
        self._leave_for(_MENDING[self.run.refusal.cause])

    def do_my_box(self) -> None:
        self._leave_for("my_box")

    def _leave_for(self, action: str) -> None:
        self.do_back()
        self._map.perform(action)
