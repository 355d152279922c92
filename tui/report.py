"""The design report of the open map, measured off the screen's thread."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.screen import Screen

from authoring.analysis.report import CAVEAT, DesignReport, design_report, why_not_measured
from authoring.editing.draft import Draft
from authoring.editing.kit import Lens, View
from authoring.editing.lenses import saying
from authoring.errors import DoomkitError
from authoring.phrases import sentence
from authoring.render.picture import Overlay
from tui.dialogs import Page
from tui.looks import Inks


class Measurer:
    def __init__(self, screen: Screen[Any], draft: Callable[[], Draft], done: Callable[[], None]):
        """`done` is called on the screen's thread whenever a report has come in."""
        self.lens = Lens("Exposure", "How much of the map sees each space", self._heat_map)
        self._screen, self._draft, self._done = screen, draft, done
        self._measured: Draft | None = None
        self._outcome: DesignReport | str | None = None

    def outcome(self) -> DesignReport | str | None:
        """The report, or why there is none; None while it is being measured."""
        draft = self._draft()
        if draft is not self._measured:
            self._measured, self._outcome = draft, why_not_measured(draft.scene) or None
            if self._outcome is None:
                job = partial(self._measure, draft)
                self._screen.run_worker(job, "report", "report", thread=True, exclusive=True)
        return self._outcome

    def _measure(self, draft: Draft) -> None:
        outcome: DesignReport | str
        try:  # on a scene of its own, since a scene fills its caches as it is used
            outcome = design_report(draft.kit.scene(draft.document, draft.pack), draft.pack)
        except DoomkitError as problem:
            outcome = str(problem)
        self._screen.call_later(self._take, draft, outcome)

    def _take(self, draft: Draft, outcome: DesignReport | str) -> None:
        if draft is self._measured:
            self._outcome = outcome
            self._done()

    def _heat_map(self, _: View[Any]) -> Overlay:
        outcome = self.outcome()
        if isinstance(outcome, DesignReport):
            return outcome.heat_map
        return saying(sentence(outcome) if outcome else "Measuring…")


def report_page(report: DesignReport, inks: Inks) -> Page:
    parts: list[RenderableType] = []
    for section in report.sections:
        parts.append(inks.text((section.title, "bold accent")))
        if section.rows:
            table = Table(
                box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0)
            )
            for column in section.columns:
                table.add_column(Text(str(column)), overflow="fold")
            for row in section.rows:
                table.add_row(*map(inks.text, row))
            parts.append(table)
        parts.append(inks.text((f"{section.note}\n", "dim")))
    return Page("Design report", *parts, CAVEAT, classes="beside")
