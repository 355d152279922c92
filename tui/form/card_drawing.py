"""Draws the face of a card in the terminal."""

from collections.abc import Iterator, Mapping

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from authoring.printing import content
from authoring.printing.content import Band, CardFace, DieIcon, Icon, ListItem, Span, Stat, Styled
from authoring.render.terminal import COLORS
from tui.themes import ColorScheme

COLOR_STYLES = dict[str, str](COLORS.items(), black="bright_black")
_UNKNOWN = "_"  # as the blank on a printed card


class CardDrawing:
    """All that is printed on a card, in its order there. An icon is shown by its name."""

    def __init__(self, scheme: ColorScheme, icons: Mapping[str, Span]) -> None:
        """`icons` are the game's own, by the names that an author types."""
        self._scheme = scheme
        self._names = {span: name for name, span in icons.items()}

    def of(self, card: CardFace) -> RenderableType:
        text, color = self._scheme.text, COLOR_STYLES[card.color]
        return Panel(
            Group(*self._parts(card)),
            box.ROUNDED,
            title=text((card.caption, f"bold {color}")),
            title_align="left",
            subtitle=text((f"×{card.copies}", "dim")) if card.copies > 1 else None,
            subtitle_align="right",
            border_style=self._scheme.style(color),
        )

    def _parts(self, card: CardFace) -> Iterator[RenderableType]:
        text, rule = self._scheme.text, Rule(style=self._scheme.style("dim"))
        yield text((card.name, "bold accent"))
        if card.badge or card.corner:
            badge = self._spans((Icon(card.badge),) if card.badge else ())
            yield _left_and_right(badge, self._spans(card.corner))
        if card.photo:
            yield text((f"▣ {card.photo.path.name}", "dim"))
        if card.stats:
            yield from (rule, Columns(map(self._stat, card.stats), padding=(0, 2), equal=True))
        for index, block in enumerate(card.body):
            yield Text() if index else rule
            if isinstance(block, Band):
                yield self._band(block)
            else:
                joint = "\n" if isinstance(next(iter(block.text), ""), ListItem) else " "
                lead = self._spans((*block.lead, joint) if block.lead else (), "bold")
                style = {"story": "italic dim", "aside": "dim"}.get(block.style, "")
                yield lead + self._spans(block.text, style)
        if card.footer or card.doubt:
            yield from (
                rule,
                _left_and_right(text((card.footer, "dim")), text((card.doubt, "dim"))),
            )

    def _stat(self, stat: Stat) -> Text:
        value = self._spans(stat.value or (_UNKNOWN,), "bold")
        return self._scheme.text((f"{stat.label} ", "dim")) + value

    def _band(self, band: Band) -> Table:
        table = Table.grid(padding=(0, 1, 0, 0))
        table.add_column(no_wrap=True)
        table.add_column(overflow="fold")
        sign = self._scheme.text((f"●{band.color[0].upper()}", f"bold {COLOR_STYLES[band.color]}"))
        table.add_row(sign, Text("\n").join(map(self._spans, band.lines)))
        return table

    def _spans(self, text: content.Text, style: str = "") -> Text:
        line = Text()
        for before, span in zip((None, *text), text, strict=False):
            if before is not None and ListItem in (type(before), type(span)):
                line.append("\n")
            if isinstance(span, ListItem):
                line += Text("• ") + self._spans(span.text, style)
            else:
                line += self._scheme.text(self._span(span, style))
        return line

    def _span(self, span: Span, style: str) -> tuple[str, str]:
        if isinstance(span, Styled):
            marks = (style, "bold" * span.is_bold, "italic" * span.is_italic)
            return self._span(span.text, " ".join(filter(None, marks)))
        if isinstance(span, str):
            # A thin space has no cell of its own, and a terminal sets directions by itself.
            return span.translate({0x2009: " ", 0x2068: None, 0x2069: None}), style
        if isinstance(span, DieIcon):
            return "■", COLOR_STYLES[span.color]
        name = self._names.get(span) or (span.name if isinstance(span, Icon) else "")
        return f"‹{name}›" if name else "▣", COLOR_STYLES.get(name, "cyan")


def _left_and_right(left: Text, right: Text) -> Table:
    row = Table.grid(expand=True, padding=(0, 0, 0, 1))
    row.add_column(overflow="fold")
    row.add_column(justify="right", overflow="fold")
    row.add_row(left, right)
    return row
