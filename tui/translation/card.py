"""A card as text, with the printer's verdict on whether it fits."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text
from textual import work
from textual.widgets import Static
from textual.worker import get_current_worker

from authoring.errors import DoomkitError
from authoring.phrases import sentence
from authoring.printing import content, fit
from authoring.printing.content import CardFace, DieIcon, Icon, Paragraph
from authoring.printing.typesetter import Typesetter
from tui.looks import Inks, inks_for

_PAUSE = 0.3


class CardPreview(Static):
    def __init__(self) -> None:
        super().__init__(id="card", classes="panel")
        self.border_title = "Card"
        self._shown: object = None
        self._cards: Sequence[CardFace] = ()

    def show(self, cards: Sequence[CardFace], lang: str, typesetter: Typesetter) -> None:
        if self._shown != (cards, lang, self.app.theme):
            self._shown, self._cards = (cards, lang, self.app.theme), cards
            self._draw(None)
            self._measure(cards, lang, typesetter)

    @work(thread=True, exclusive=True, group="fit")
    def _measure(self, cards: Sequence[CardFace], lang: str, typesetter: Typesetter) -> None:
        worker = get_current_worker()
        if worker.cancelled_event.wait(_PAUSE):
            return
        try:
            found = zip(cards, fit.overflows(typesetter, cards, lang), strict=True)
            misfits = ["; ".join(fit.in_words(each, card)) for card, its in found for each in its]
        except DoomkitError as problem:
            misfits = [str(problem)]
        if not worker.is_cancelled:
            self.call_later(self._draw, misfits)

    def _draw(self, misfits: list[str] | None) -> None:
        """`misfits` is None until the cards have been typeset."""
        inks = inks_for(self.app.current_theme)
        verdict = [(f"▲ {sentence(misfit)}", "yellow") for misfit in misfits or ()]
        if not self._cards:
            verdict = [("This text is on no card.", "dim")]
        elif not misfits:
            verdict = [
                ("Measuring…", "dim") if misfits is None else ("√ It fits in print.", "green")
            ]
        cards = (_framed(card, inks) for card in self._cards)
        self.update(Group(*map(inks.text, verdict), *cards))


def _framed(card: CardFace, inks: Inks) -> RenderableType:
    return Panel(Group(*_lines(card, inks)), box.ROUNDED, border_style=inks.style("dim"))


def _lines(card: CardFace, inks: Inks) -> Iterator[Text]:
    yield inks.text((card.name, "bold accent"))
    yield inks.text((card.caption, "dim"))
    for stat in card.stats:
        yield inks.text((f"{stat.label} ", "dim")) + _spans(stat.value, inks)
    for block in card.body:
        yield Text()
        if isinstance(block, Paragraph):
            lead = _spans((*block.lead, " ") if block.lead else (), inks, "bold")
            yield lead + _spans(block.text, inks, "italic" if block.style == "story" else "")
        else:
            yield from (
                inks.text((f"{block.color} ", "dim")) + _spans(t, inks) for t in block.lines
            )
    if card.footer:
        yield inks.text((f"\n{card.footer}", "dim"))


def _spans(text: content.Text, inks: Inks, style: str = "") -> Text:
    pieces = []
    for span in text:
        if isinstance(span, str):
            pieces.append((span, style))
        elif isinstance(span, Icon | DieIcon):
            pieces.append((f"‹{span.name if isinstance(span, Icon) else span.color}›", "cyan"))
        else:
            pieces.append(("▣", "cyan"))
    return inks.text(*pieces)
