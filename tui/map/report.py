"""The design report of the open map, measured off the screen's thread."""

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from authoring.analysis.report import CAVEAT, DesignReport, design_report, why_not_measured
from authoring.editing.draft import Draft
from authoring.editing.overlays import saying
from authoring.editing.tools import OverlayQuery, OverlayTool
from authoring.errors import DoomkitError
from authoring.phrases import sentence
from authoring.render.picture import Overlay
from tui.background import Progress, in_thread
from tui.themes import ColorScheme
from tui.widgets.dialogs import TextDialog
from tui.work_screen import WorkScreen


class ReportJob:
    """Measures the map for the Exposure overlay and for the report's page."""

    def __init__(self, screen: WorkScreen) -> None:
        self.tool = OverlayTool("Exposure", "How much of the map sees each space", self._heat_map)
        self._screen, self._wants_page = screen, False
        self._draft: Draft | None = None
        self._outcome: DesignReport | str | None = None
        """The report, or why there is none. None while it is being measured."""

    def measure(self, draft: Draft | None) -> None:
        """Starts on a map, unless it has been started. None stops the work."""
        if draft is None and self._outcome is None and self._draft:
            self._screen.workers.cancel_group(self._screen, "report")
            self._draft, self._wants_page = None, False
        elif draft and draft is not self._draft:
            self._draft, self._outcome = draft, None
            self._screen.run_worker(self._run(draft), group="report", exclusive=True)

    def show_page(self, draft: Draft) -> None:
        """At once, or as soon as the map has been measured."""
        self.measure(draft)
        self._wants_page = self._outcome is None
        if isinstance(self._outcome, DesignReport) and self._screen.is_active:
            self._screen.redraw()
            self._screen.app.push_screen(_report_page(self._outcome, self._screen.scheme))

    async def _run(self, draft: Draft) -> None:
        def report(progress: Progress) -> DesignReport:
            # On a scene of its own, since a scene fills its caches as it is used.
            return design_report(draft.game.scene(draft.document, draft.pack), draft.pack, progress)

        try:
            self._outcome = why_not_measured(draft.scene) or await in_thread("report", report)
        except DoomkitError as problem:
            self._outcome = str(problem)
        if self._wants_page:
            self.show_page(draft)
        self._screen.editor.after_change()

    def _heat_map(self, _: OverlayQuery) -> Overlay:
        if isinstance(self._outcome, DesignReport):
            return self._outcome.heat_map
        return saying(sentence(self._outcome) if self._outcome else "Measuring…")


def _report_page(report: DesignReport, scheme: ColorScheme) -> TextDialog:
    parts: list[RenderableType] = []
    for section in report.sections:
        parts.append(scheme.text((section.title, "bold accent")))
        if section.rows:
            table = Table(
                box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
            )
            for column in section.columns:
                table.add_column(Text(str(column)), overflow="fold")
            for row in section.rows:
                table.add_row(*map(scheme.text, row))
            parts.append(table)
        parts.append(scheme.text((f"{section.note}\n", "dim")))
    return TextDialog("Design report", *parts, CAVEAT, classes="beside")
