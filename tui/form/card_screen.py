"""The form of a card or a set of cards, with the cards beside it."""

from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

from textual import events, on
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Button

from authoring.editing.unfinished_cards import cards_so_far
from authoring.model.document import Document
from authoring.printing.printer import Printer, printer_for
from tui.form.card_preview import CardPreview
from tui.form.row import FormRow
from tui.form.screen import FormScreen
from tui.widgets.dialogs import button

_ROOM_FOR_BOTH = 96
"""In a narrower window, the card is shown only when it is asked for."""


class CardFormScreen(FormScreen):
    """The preview follows each letter that is typed."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f2,ctrl+b", "card", "Card", priority=True)]
    _wants_card: bool | None = None

    @cached_property
    def _preview(self) -> CardPreview:
        return CardPreview("Add a card to the set, and it is shown here.")

    @cached_property
    def _printer(self) -> Printer:
        return printer_for(self.form.pack)

    def beside_rows(self) -> Iterator[Widget]:
        yield self._preview

    def more_buttons(self) -> Iterator[Widget]:
        yield button("f2 Card", "card", classes="card")

    @on(events.Compose)  # before there are rows, each of which it would style again
    def _make_room(self) -> None:
        has_room = self.app.size.width >= _ROOM_FOR_BOTH
        self.set_class(has_room if self._wants_card is None else self._wants_card, "-with-card")

    def on_resize(self) -> None:
        self._make_room()
        self.values_changed()

    @on(Button.Pressed, ".card")
    def action_card(self) -> None:
        self._wants_card = not self.has_class("-with-card")
        if self.focused is self._preview:
            self.focus_previous()
        self.on_resize()

    def values_changed(self) -> None:
        model = self.form.model
        if self.has_class("-with-card") and issubclass(model, Document):
            cards = cards_so_far(model, self.form.data, self._printer)
            if cards is not None:
                self._preview.show(cards, self._printer.lang, self.form.pack)
            self._follow_focus()

    @on(events.DescendantFocus)
    def _follow_focus(self) -> None:
        rows = self.focused.ancestors if self.focused else ()
        if row := next((each for each in rows if isinstance(each, FormRow)), None):
            self._preview.reveal(row.path)
