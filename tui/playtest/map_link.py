"""Joins the playtest to the map's screen: starting it, its overlays, and word when it is over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from authoring.editing.active_overlay import ActiveOverlay
from authoring.editing.map_editor import MapEditor
from authoring.editing.overlays import saying
from authoring.editing.tools import OverlayQuery, OverlayTool
from authoring.errors import DoomkitError
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest.figures import SquadFigures
from authoring.games.doom2016.playtest.wording import games_text, percent
from authoring.render.picture import Overlay
from authoring.workspace.live_playtest.run import PlaytestRun
from tui.playtest.heat import HEAT_KINDS, HeatKind
from tui.playtest.playtester import Playtester
from tui.playtest.screen import PlaytestScreen
from tui.playtest.win_table import row_name
from tui.work_screen import WorkScreen

_OUT_OF_DATE = "This is from before your last changes; shift+r runs it again."


class MapHost(Protocol):
    """What the map's screen has, beyond what any `WorkScreen` has."""

    bench: MapEditor | None
    overlay: ActiveOverlay | None

    @property
    def marines(self) -> int | None: ...


class MapLink:
    def __init__(self, host: MapHost) -> None:
        self._host = host
        assert isinstance(host, WorkScreen)
        self._screen: WorkScreen = host
        self._playtester = Playtester(host, self._tell)
        self._bench: MapEditor | None = None
        self._marines_shown: int | None = None
        self.tools = [
            OverlayTool(
                f"{kind.noun.capitalize()}s",
                f"{kind.title} in the playtest",
                partial(self._heat, kind),
                variant="squad",
                variants=lambda _: [row_name(row) for row in self._rows()],
            )
            for kind in HEAT_KINDS
        ]

    def open(self) -> None:
        """It plays with the marines whose set-up the map shows, until the author picks others."""
        playtester, marines = self._playtester, self._host.marines
        if marines != self._marines_shown:
            self._marines_shown = marines
            playtester.settings = replace(playtester.settings, marines=marines)
        self.run_again()
        self._screen.app.push_screen(PlaytestScreen(self._screen.session, playtester, self))

    def run_again(self) -> None:
        bench = self._host.bench
        if bench is None or not (bench.catch_up() and bench.is_readable):
            raise DoomkitError("the mission is gone, or cannot be read; press esc to see why")
        self._follow_renaming()
        self._playtester.start(bench.draft)
        self._bench = bench

    def show_overlay(self, kind: HeatKind, row: int) -> None:
        self._host.overlay = ActiveOverlay(self.tools[HEAT_KINDS.index(kind)], variant=row)

    def perform(self, action: str) -> None:
        if self._screen.offered(action):
            self._screen.call_later(self._screen.action_perform, action)

    def _follow_renaming(self) -> None:
        if self._bench and self._bench is self._host.bench:
            self._playtester.follow(self._bench.draft.entry)

    def _rows(self) -> Sequence[SquadFigures]:
        """Empty unless the figures are of the open mission."""
        self._follow_renaming()
        run, bench = self._playtester.run, self._host.bench
        is_open = bench and self._playtester.is_about(bench.draft.entry)
        return run.figures.rows if is_open and run and run.figures else ()

    def _heat(self, kind: HeatKind, query: OverlayQuery) -> Overlay:
        rows, playtester = self._rows(), self._playtester
        row = rows[query.variant] if rows else None
        if row is None or row.now is None:
            return saying("There are no games of this mission yet. Press shift+r to playtest it.")
        games = games_text(row.now.wins.games) + " so far" * playtester.is_running
        here = kind.counts(row)[query.cursor]
        facts = f"{kind.title}, in {games} {with_marines(row.squads)}: {here:,} here."
        overlay, spaces = kind.overlay(row), query.scene.picture.drawn_board.terrain
        on_map = {at: highlight for at, highlight in overlay.spaces.items() if at in spaces}
        lines = (_OUT_OF_DATE, facts) if playtester.is_out_of_date else (facts, kind.scale(row))
        return Overlay(on_map, caption=lines)

    def _tell(self, run: PlaytestRun) -> None:
        app, overlay = self._screen.app, self._host.overlay
        if run is not self._playtester.run or not app.is_running:
            return
        is_watched = any(isinstance(screen, PlaytestScreen) for screen in app.screen_stack)
        if is_watched or (overlay and overlay.tool in self.tools):
            self._screen.editor.after_change()
        if run.is_over and not is_watched and (news := self._news(run)):
            app.notify(news, title="Playtest", markup=False, timeout=8)

    def _news(self, run: PlaytestRun) -> str:
        if run.refusal:
            return "The mission could not be played. Press shift+r to see why."
        if not (run.is_complete and run.figures and (now := run.figures.rows[0].now)):
            return ""
        rate = f"The marines won {percent(now.wins.rate)} of {games_text(now.wins.games)}."
        is_stale = self._playtester.is_out_of_date
        return f"{rate} {_OUT_OF_DATE if is_stale else 'Press shift+r for the figures.'}"
