"""The groups of an invasion card, as a grid to fill with keys or the mouse."""

from typing import ClassVar

from rich import box
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Input

from authoring.editing.forms import Form, shown, values_for
from authoring.editing.group_grid import COLUMNS, GridCell, GroupGrid, whole
from authoring.editing.session import label_of
from authoring.findings import FieldPath
from authoring.model.fields import canonical_id
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from tui.form.card_drawing import COLOR_STYLES
from tui.form.row import FormRow
from tui.themes import scheme_for
from tui.widgets.dialogs import Choice, Picker

GRID_HELP = (
    "Type a number and a name, such as 3 imp, then enter. Arrows move, + and - count, "
    "enter lists demons, del removes."
)
_DEMON = "demon"
_STEPS = (" - ", -1), (" + ", 1)


class DemonPicker(Picker[str]):
    """Opens with the first letter of the name already typed."""

    def __init__(self, choices: list[Choice[str]], first: int | None, typed: str) -> None:
        super().__init__("Demon", choices, first)
        self._typed = typed

    def on_mount(self) -> None:
        search = self.query_one(Input)
        search.select_on_focus = False
        search.insert_text_at_cursor(self._typed)


class GroupGridView(Widget, can_focus=True):
    """A cell has a line for each demon, then one to add a demon, then one for Argent Power."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("left", "column(0)"),
        Binding("right", "column(1)"),
        Binding("plus,equals_sign", "count(1)"),
        Binding("minus", "count(-1)"),
        Binding("delete,backspace", "set(0)"),
        Binding("enter", "pick"),
    ]

    def __init__(self, grid: GroupGrid, pack: Pack) -> None:
        super().__init__()
        self.grid, self._pack = grid, pack
        self.cell, self.line = GridCell(0, 0), 0

    @property
    def _key(self) -> str | None:
        """The demon under the cursor."""
        return dict(enumerate(self.grid.demons(self.cell))).get(self.line)

    def _last_line(self, cell: GridCell) -> int:
        return len(self.grid.demons(cell)) + 1

    def can_step(self, step: int) -> bool:
        is_inside = 0 <= self.line + step <= self._last_line(self.cell)
        return is_inside or 0 <= self.cell.row + step < len(self.grid.tiers)

    def action_step(self, step: int) -> None:
        if 0 <= self.line + step <= self._last_line(self.cell):
            self.go_to(self.cell, self.line + step)
        elif self.can_step(step):
            cell = self.cell._replace(row=self.cell.row + step)
            self.go_to(cell, 0 if step > 0 else self._last_line(cell))

    def action_column(self, column: int) -> None:
        if column != self.cell.column:
            self.go_to(self.cell._replace(column=column), 0)

    def go_to(self, cell: GridCell, line: int) -> None:
        self.cell, self.line = cell, min(line, self._last_line(cell))
        self.refresh()
        self.call_after_refresh(self._scroll_to_cursor)

    def action_count(self, step: int) -> None:
        now = self.grid.argent(self.cell) if self.line == self._last_line(self.cell) else 0
        self.action_set(whole(self.grid.demons(self.cell).get(self._key or "", now)) + step)

    def action_set(self, number: int) -> None:
        if self._key is not None:
            self.grid.set_count(self.cell, self._key, number)
        elif self.line == self._last_line(self.cell):
            self.grid.set_argent(self.cell, number)
        elif number > 0:
            self.action_pick(count=number)
        self._changed()

    def action_pick(self, typed: str = "", count: int = 1) -> None:
        cell, key, field = self.cell, self._key, self.grid.demon_field
        if field is None or self.line == self._last_line(cell):
            return
        ids = [str(id) for id in values_for(field, self._pack)]
        choices = [Choice(id, self._demon_name(id), id) for id in ids]
        now = next((n for n, id in enumerate(ids) if id == canonical_id(str(key))), None)

        def chosen(choice: Choice[str] | None) -> None:
            if choice:
                written = self.grid.choose(cell, choice.value, key, count)
                self.go_to(cell, list(self.grid.demons(cell)).index(written))
                self._changed()

        self.app.push_screen(DemonPicker(choices, now, typed), chosen)

    def on_key(self, event: events.Key) -> None:
        typed = event.character or ""
        if typed.isdecimal():
            self.action_set(int(typed))
        elif typed.isalpha():
            self.action_pick(typed)

    def on_click(self, event: events.Click) -> None:
        if target := event.style.meta.get("grid"):
            row, column, line, step = target
            self.go_to(GridCell(row, column), line)
            self.action_count(step) if step else self.action_pick()

    def on_focus(self) -> None:
        self.go_to(self.cell, self.line)

    def render(self) -> Table:
        scheme = scheme_for(self.app.current_theme)
        table = Table(
            box=box.ROUNDED,
            show_header=False,
            show_lines=True,
            expand=True,
            border_style=scheme.style("dim"),
        )
        table.add_column(no_wrap=True, width=max(map(len, self.grid.tiers)))
        for _ in range(COLUMNS):
            table.add_column(ratio=1, no_wrap=True, overflow="ellipsis")
        for row, tier in enumerate(self.grid.tiers):
            name = scheme.text(
                (tier.capitalize(), f"bold {COLOR_STYLES[tier]}"), ("\nportal", "dim")
            )
            table.add_row(name, *(self._drawn(GridCell(row, n)) for n in range(COLUMNS)))
        return table

    def _drawn(self, cell: GridCell) -> Table:
        demons, argent = self.grid.demons(cell), self.grid.argent(cell)
        lines = [
            (f"{shown(count)} {self._demon_name(key)}", "" if self._entry(key) else "red")
            for key, count in demons.items()
        ]
        lines += (
            ("+ Add", "bright_blue"),
            (f"{shown(argent)} Argent", "cyan" if whole(argent) else "dim"),
        )
        table = Table.grid(expand=True)
        table.add_column(ratio=1, no_wrap=True, overflow="ellipsis")
        table.add_column(no_wrap=True)
        for line, (words, style) in enumerate(lines):
            has_cursor = self.has_focus and (cell, line) == (self.cell, self.line)
            name = self._target(
                words, "bold reverse accent" if has_cursor else style, *cell, line, 0
            )
            less, more = (self._target(sign, "dim", *cell, line, step) for sign, step in _STEPS)
            table.add_row(name, "" if line == len(demons) else less + more)
        return table

    def _target(self, words: str, style: str, *target: int) -> Text:
        """A text to click. `target` is its row, column and line, and what it adds to the count."""
        text = scheme_for(self.app.current_theme).text((" ".join(words.split("\n")), style))
        text.stylize(Style(meta={"grid": target}))
        return text

    def _entry(self, key: str) -> Entry | None:
        return self._pack.entry(_DEMON, canonical_id(str(key)))

    def _demon_name(self, key: str) -> str:
        return label_of(entry) if (entry := self._entry(key)) else str(key)

    def _changed(self) -> None:
        self.refresh(layout=True)
        self.post_message(FormRow.Changed())

    def _scroll_to_cursor(self) -> None:
        rows_above = (
            max(self._last_line(GridCell(row, column)) for column in range(COLUMNS)) + 2
            for row in range(self.cell.row)
        )
        form = self.screen.query_one("#rows")
        top = self.region.y - form.content_region.y + form.scroll_offset.y
        if self.has_focus:  # with the lines above and below the cursor
            form.scroll_to_region(Region(0, top + sum(rows_above) + self.line, 1, 3), animate=False)


class GridRow(FormRow):
    """The row of a form that holds the grid. It takes the whole width."""

    def __init__(self, form: Form, path: FieldPath, grid: GroupGrid) -> None:
        super().__init__(form, path)
        self._view = GroupGridView(grid, form.pack)

    def compose(self) -> ComposeResult:
        yield from (self._view, self._problem)

    def place_name(self, path: FieldPath) -> str:
        """What goes before a problem of one group."""
        cell = self._view.grid.cell_at(path)
        return f"{self._view.grid.tiers[cell.row]} group {cell.column + 1}: " if cell else ""

    def point_at(self, path: FieldPath) -> None:
        grid = self._view.grid
        if cell := grid.cell_at(path):
            lines = [*grid.demons(cell), None, "argent"]
            self._view.go_to(cell, lines.index(path[-1]) if path[-1] in lines else 0)
