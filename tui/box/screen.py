"""The list of what is unknown, from which the walk starts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from authoring.box import wording
from authoring.box.box_file import Updates, box_path, is_in_use
from authoring.box.other_boxes import on_offer
from authoring.box.unknowns import Unknown
from authoring.box.walk import Walk
from tui.box.card import CardScreen
from tui.box.face import FaceScreen
from tui.box.steps import row_for
from tui.widgets.actions import Action, KeyBar, bindings
from tui.widgets.dialogs import Choice, QuestionDialog
from tui.widgets.panels import ListPanel, title_bar
from tui.work_screen import EVERYWHERE, WorkScreen

_SECTIONS: dict[str, Sequence[Action]] = {
    "My box": (
        Action("start", "enter", "Start here", "Go through the list, from the highlighted row on"),
        Action("take", "a", "Add my earlier answers", "Add the answers from your other packs"),
        Action("back", "escape,B", "Map", "Go back to the map"),
    ),
    "The editor": EVERYWHERE,
}


class BoxScreen(WorkScreen):
    """Shows how much of the box is done, and what is left."""

    DEFAULT_CSS = """
    BoxScreen #shares { height: auto; padding: 1 2; text-wrap: nowrap; }
    BoxScreen #unknowns { height: 1fr; max-height: 100%; }
    """
    SECTIONS = _SECTIONS
    GUIDE = (
        ("", "doomkit knows only a part of the printed game. If you own it, fill in the rest."),
        ("√ …", "This is done; this is begun."),
    )
    BINDINGS = bindings(SECTIONS)
    AUTO_FOCUS = "#unknowns"

    def __init__(self, walk: Walk) -> None:
        self._list = ListPanel[Choice[str]]("unknowns", "")
        super().__init__(walk.session, self._list)
        self._walk = walk
        self._list.when_chosen = lambda choice: self.attempt(self.go, walk[choice.value], "")
        self._offer: Updates = {}

    @property
    def path(self) -> Path | None:
        return None

    def compose(self) -> ComposeResult:
        yield title_bar()
        yield Static(id="shares")
        yield self._list
        yield Static(id="status")
        yield KeyBar("keys")

    def on_mount(self) -> None:
        if not is_in_use(self.session) and (offer := on_offer(self.session)):
            text = f"{wording.offer(offer)} Add them to this pack?"
            question = QuestionDialog("My box", text, "Add them", cancel="Not now")
            self.ask(question, lambda _: self.do_take())

    def label_for(self, action: Action) -> str | None:
        return None if action.method == "take" and not self._offer else action.label

    def redraw(self) -> None:
        walk, scheme = self._walk, self.scheme
        walk.plan()
        needed, others = walk.needed, walk.others
        self.write_title(self.session.pack.header.title, "My box")
        self.write("#verdict", scheme.text((f"{box_path(self.session).name} ", "dim")))
        shares = [self._share("The whole box", [*needed, *others])]
        shares[:0] = [self._share(wording.whose(walk.maps), needed)] if needed else []
        self.write("#shares", Text("\n").join(shares), layout=True)
        rows = [self._row(each, wording.rests_on(walk.maps)) for each in needed]
        rows += [self._row(each, wording.rest_of(needed)) for each in others]
        if self._list.is_stale(rows):
            self._offer = on_offer(self.session)
            self._list.list(rows)
            wanted = next((each.key for each in (*needed, *others) if not each.is_done), None)
            self._list.point_at(lambda row: row is not None and row.value == wanted)
        self.write("#status", scheme.text(self.message, "\n", (self._advice(needed), "cyan")))
        self.query_one(KeyBar).show(
            self.offered("start", "take"),
            self.offered("back", "undo", "redo", "save", "quit", "help"),
        )

    def go(self, unknown: Unknown | None, message: str) -> None:
        """Shows an unknown in place of the one that is shown, or else comes back to the list."""
        if unknown is None:
            self.message = message, ""
            self.app.pop_screen()
            return
        screen = (FaceScreen if unknown.face else CardScreen)(self._walk, unknown.key, self.go)
        screen.message = message, ""
        if self.is_active:
            self.app.push_screen(screen)
        else:
            self.app.switch_screen(screen)

    def do_start(self) -> None:
        self._list.action_select()

    def do_take(self) -> str:
        offer, self._offer = on_offer(self.session), {}
        self._walk.take(offer)
        return f"Added {wording.answers(offer)}."

    def _share(self, name: str, unknowns: list[Unknown]) -> Text:
        return self.scheme.text(*wording.share_line(name, unknowns, 24))

    def _row(self, unknown: Unknown, group: str) -> Choice[str]:
        row, why = row_for(unknown, group), unknown.why or unknown.noun
        return replace(row, label=f"{row.label:<26} {why:<24} {unknown.wanted}")

    def _advice(self, needed: list[Unknown]) -> str:
        if self._offer:
            return f"{wording.offer(self._offer)} Press a to add them."
        if self._walk.own_copies:
            return wording.own_copies(self._walk.own_copies)
        if not all(each.is_done for each in needed):
            return "Get your game out, and press enter. You can skip, and stop at any time."
        if not all(each.is_done for each in self._walk.others):
            return f"{wording.nothing_needed(self._walk.maps)} Press enter for the rest of the box."
        return "The whole box is done."
