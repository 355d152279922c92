"""The list of findings, with all of the chosen one below it."""

from collections.abc import Sequence

from rich.text import Text
from textual import on
from textual.widgets import OptionList, Static

from authoring.findings import Finding
from tui.map.status import finding_lines
from tui.themes import SIGNS, scheme_for
from tui.widgets.dialogs import Choice, Picker


class FindingPicker(Picker[Finding]):
    """Those of the open map come first."""

    def __init__(self, findings: Sequence[Finding], here: Sequence[Finding]) -> None:
        ordered = sorted(findings, key=lambda each: each.file.name * (each not in here))
        choices = [
            Choice(
                f, f"{SIGNS[f.severity][0]} {f.message}", "", "Here" if f in here else f.file.name
            )
            for f in ordered
        ]
        super().__init__("Findings", choices)
        self._whole = Static(id="whole")

    def on_mount(self) -> None:
        self.mount(self._whole, before=self.query_one(".buttons"))

    @on(OptionList.OptionHighlighted)
    def _show_whole(self) -> None:
        if choice := self._highlighted():
            finding = choice.value
            lines = [*finding_lines(finding), (f"More: doomkit explain {finding.rule}", "dim")]
            self._whole.update(Text("\n").join(map(scheme_for(self.app.current_theme).text, lines)))
