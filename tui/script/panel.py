"""The panel that lists a mission's triggers as sentences, or the steps of a play."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from rich.table import Table
from rich.text import Text
from textual import events
from textual.widgets.option_list import Option

from authoring.editing.draft import Thing
from authoring.games.doom.views.scripting.listing import ScriptListing, TriggerRow
from authoring.games.doom.views.scripting.walkthrough import Walkthrough
from authoring.phrases import sentence
from tui.themes import scheme_for
from tui.widgets.actions import Action
from tui.widgets.panels import ListPanel

ScriptRow: TypeAlias = TriggerRow | Action


class ScriptPanel(ListPanel[ScriptRow]):
    def __init__(self) -> None:
        super().__init__("script", "Script")
        self.when_left: Callable[[], None] = lambda: None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """So that the keys act on the row whose pieces are marked."""
        if self.has_focus and (index := event.style.meta.get("option")) is not None:
            self.highlighted = index

    def on_leave(self) -> None:
        if not self.has_focus:
            self.when_left()

    def show_triggers(
        self, listing: ScriptListing, things: Sequence[Thing], actions: Sequence[Action]
    ) -> None:
        """The triggers that name one of the things are marked."""
        marked = [any(map(row.names, things)) for row in listing.rows]
        if not self.is_stale(listing, marked, actions):
            return
        scheme, card = scheme_for(self.app.current_theme), None
        rows: list[tuple[Option, ScriptRow | None]] = [
            (Option(scheme.text((f"{action.key} ", "bold accent"), action.label)), action)
            for action in actions
        ]
        for row, is_marked in zip(listing.rows, marked, strict=True):
            if row.card is not card and row.card:
                card = row.card
                rows.append((Option(scheme.text((card.name, "bold accent")), disabled=True), None))
            style = "red" if row.trigger is None else "accent" if is_marked else ""
            words = scheme.text((f"{row.when} ", style or "dim"), (row.text, style))
            sign = ("►", "bold accent") if is_marked else ("•", "dim")
            rows.append((_hanging(scheme.text(sign), words), row))
        self.border_title = "Script"
        self.fill([option for option, _ in rows], [value for _, value in rows])
        if any(marked):
            self.bring_into_view(lambda row: row is listing.rows[marked.index(True)])

    def show_steps(self, walkthrough: Walkthrough) -> None:
        if not self.is_stale(walkthrough, walkthrough.number):
            return
        scheme, options, jumps = scheme_for(self.app.current_theme), [], []
        for number, step in enumerate(walkthrough.steps):
            ahead = number - walkthrough.number
            style = "dim" if ahead > 0 else "" if ahead else "bold accent"
            sign = scheme.text((f"{number:>2}" if ahead else " ►", style))
            options.append(_hanging(sign, scheme.text((sentence(step.text), style))))
            jumps.append(Action("step_play", "", "", "", (ahead,)))
        self.border_title = Text(walkthrough.title)
        self.fill(options, jumps)
        self.bring_into_view(lambda row: row is jumps[walkthrough.number])


def _hanging(sign: Text, words: Text) -> Option:
    row = Table.grid(padding=(0, 1, 0, 0))
    row.add_column(width=len(sign))
    row.add_column(overflow="fold")
    row.add_row(sign, words)
    return Option(row)
