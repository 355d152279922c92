"""A preview of a translated card."""

import asyncio
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text
from textual import work
from textual.widgets import Static

from authoring.errors import DoomkitError
from authoring.phrases import sentence
from authoring.printing import content, fit
from authoring.printing.content import CardFace, DieIcon, Icon, Paragraph
from authoring.printing.typesetter import Typesetter
from tui.background import in_thread
from tui.themes import ColorScheme, scheme_for


class CardPreview(Static):
    """Shows cards as text, and says whether their text fits when printed."""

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

    @work(exclusive=True, group="fit")
    async def _measure(self, cards: Sequence[CardFace], lang: str, typesetter: Typesetter) -> None:
        await asyncio.sleep(0.3)  # until typing pauses
        try:
            overflows = await in_thread("fit", lambda _: fit.overflows(typesetter, cards, lang))
            found = zip(cards, overflows, strict=True)
            misfits = ["; ".join(fit.in_words(each, card)) for card, its in found for each in its]
        except DoomkitError as problem:
            misfits = [str(problem)]
        self._draw(misfits)

    def _draw(self, misfits: list[str] | None) -> None:
        """`misfits` is None until the cards have been typeset."""
        scheme = scheme_for(self.app.current_theme)
        verdict = [(f"▲ {sentence(misfit)}", "yellow") for misfit in misfits or ()]
        if not self._cards:
            verdict = [("This text is on no card.", "dim")]
        elif not misfits:
            verdict = [("√ It fits in print.", "green") if misfits == [] else ("Measuring…", "dim")]
        cards = (_framed(card, scheme) for card in self._cards)
        self.update(Group(*map(scheme.text, verdict), *cards))


def _framed(card: CardFace, scheme: ColorScheme) -> RenderableType:
    return Panel(Group(*_lines(card, scheme)), box.ROUNDED, border_style=scheme.style("dim"))


def _lines(card: CardFace, scheme: ColorScheme) -> Iterator[Text]:
    yield scheme.text((card.name, "bold accent"))
    yield scheme.text((card.caption, "dim"))
    for stat in card.stats:
        yield scheme.text((f"{stat.label} ", "dim")) + _spans(stat.value, scheme)
    for block in card.body:
        yield Text()
        if isinstance(block, Paragraph):
            lead = _spans((*block.lead, " ") if block.lead else (), scheme, "bold")
            yield lead + _spans(block.text, scheme, "italic" if block.style == "story" else "")
        else:
            yield from (
                scheme.text((f"{block.color} ", "dim")) + _spans(t, scheme) for t in block.lines
            )
    if card.footer:
        yield scheme.text((f"\n{card.footer}", "dim"))


def _spans(text: content.Text, scheme: ColorScheme, style: str = "") -> Text:
    pieces = []
    for span in text:
        if isinstance(span, str):
            pieces.append((span, style))
        elif isinstance(span, Icon | DieIcon):
            pieces.append((f"‹{span.name if isinstance(span, Icon) else span.color}›", "cyan"))
        else:
            pieces.append(("▣", "cyan"))
    return scheme.text(*pieces)
