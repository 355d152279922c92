"""One row of a list: a label, and a note at the right edge."""

from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderResult
from rich.measure import Measurement
from rich.segment import Segment
from rich.text import Text


@dataclass(frozen=True)
class ListRow:
    """Rich's table gives the same row, but takes three times as long, and a list has hundreds."""

    label: Text
    note: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        """The label is cut first."""
        label, note, width = self.label.copy(), self.note.copy(), options.max_width
        note.truncate(max(width - 2, 1), overflow="ellipsis")
        label.truncate(max(width - note.cell_len - 1, 1), overflow="ellipsis", pad=True)
        line = Text.assemble(label, " ", note)
        line.truncate(width, overflow="crop")
        yield from line.render(console)
        yield Segment.line()

    def __rich_measure__(self, console: Console, options: ConsoleOptions) -> Measurement:
        return Measurement(1, options.max_width)
