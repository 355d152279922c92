"""A preview of cards, beside a form or a translation."""

import asyncio
from collections.abc import Sequence

from textual import work
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.packs.pack import Pack
from authoring.phrases import sentence
from authoring.printing import fit
from authoring.printing.content import CardFace
from authoring.printing.printer import PrintableGame
from authoring.printing.typesetter import Typesetter
from tui.background import in_thread
from tui.form.card_drawing import CardDrawing
from tui.themes import scheme_for


class CardPreview(VerticalScroll):
    """Shows cards as text, and says whether their text fits when printed."""

    def __init__(self, without_cards: str, *, can_focus: bool = True) -> None:
        """`without_cards` is what it says when there is no card."""
        super().__init__(id="card", can_focus=can_focus)
        self._without_cards = without_cards
        self._shown: object = None
        self._cards: Sequence[CardFace] = ()
        self._verdict = Static(classes="verdict")
        self._places: list[Static] = []

    def compose(self) -> ComposeResult:
        yield self._verdict

    def show(self, cards: Sequence[CardFace], lang: str, pack: Pack) -> None:
        if self._shown == (cards, lang, self.app.theme):
            return
        self._shown, self._cards = (cards, lang, self.app.theme), cards
        assert isinstance(pack.game, PrintableGame)
        drawing = CardDrawing(scheme_for(self.app.current_theme), pack.game.printer.icon_drawings)
        while len(self._places) < len(cards):
            self._places.append(Static())
            self.mount(self._places[-1])
        for index, place in enumerate(self._places):
            place.display = index < len(cards)
            if place.display:
                place.update(drawing.of(cards[index]))
        self._say("Measuring…" if cards else self._without_cards, "dim")
        self._measure(cards, lang, pack.derived(Typesetter))

    def reveal(self, path: FieldPath) -> None:
        """Scrolls to the card of a set that a path leads into."""
        for card, place in zip(self._cards, self._places, strict=False):
            if card.path and card.path == path[: len(card.path)]:
                self.call_after_refresh(self.scroll_to_widget, place, animate=False)

    @work(exclusive=True, group="fit")
    async def _measure(self, cards: Sequence[CardFace], lang: str, typesetter: Typesetter) -> None:
        if not cards:
            return
        await asyncio.sleep(0.3)  # until typing pauses
        try:
            overflows = await in_thread("fit", lambda _: fit.overflows(typesetter, cards, lang))
            found = zip(cards, overflows, strict=True)
            misfits = ["; ".join(fit.in_words(each, card)) for card, its in found for each in its]
        except DoomkitError as problem:
            misfits = [str(problem)]
        if misfits:
            self._say("\n".join(f"▲ {sentence(misfit)}" for misfit in misfits), "yellow")
        else:
            self._say("√ It fits in print.", "green")

    def _say(self, text: str, style: str) -> None:
        self._verdict.update(scheme_for(self.app.current_theme).text((text, style)))
