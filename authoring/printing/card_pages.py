"""Puts cards, their backs and slips for sleeves onto pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from authoring.printing.content import Band, CardFace
from authoring.printing.fit import CARD_MILLIMETRES, card_data
from authoring.printing.layout import PAPERS, PageRun, PageSetup, chunks, require_few_pages

_MARGINS = 10, 6
_CARDS_IN_A_RUN, _SLIPS_IN_A_RUN = 36, 120


def card_runs(cards: Sequence[CardFace], layout: PageSetup) -> Iterator[PageRun]:
    paper = PAPERS[layout.paper]
    for size, millimetres in CARD_MILLIMETRES.items():
        pitch = [side + 2 * layout.bleed for side in millimetres]
        sides = zip(paper, _MARGINS, pitch, strict=True)
        across, down = (int((side - 2 * margin) / card) for side, margin, card in sides)
        of_this_size = [card for card in cards if card.size == size]
        require_few_pages(sum(card.copies for card in of_this_size) / across / down, "cards")
        deck = [card for card in of_this_size for _ in range(card.copies)]
        xs, ys = (
            [(side - count * step) / 2 + at * step + layout.bleed for at in range(count)]
            for side, count, step in zip(paper, (across, down), pitch, strict=True)
        )
        pages = chunks(deck, across * down)
        for some in chunks(pages, max(_CARDS_IN_A_RUN // (across * down), 1)):
            faces = {card: None for page in some for card in page}
            numbers = {card: number for number, card in enumerate(faces)}
            laid = []
            for page in some:
                for is_back in (False, True)[: 1 + layout.has_backs]:
                    # The columns are centred, so turning the sheet over only reverses them.
                    places = ((x, y) for y in ys for x in (xs[::-1] if is_back else xs))
                    cells = [(*at, numbers[card]) for card, at in zip(page, places, strict=False)]
                    laid.append({"is_back": is_back, "cells": cells})
            data = {"cards": list(map(card_data, faces)), "pages": laid}
            yield PageRun("cards", data, is_cut_up=True)


def slip_of(card: CardFace) -> CardFace | None:
    """Only its rules. None if it has no words that the real card's numbers would not tell."""
    body = tuple(each for each in card.body if isinstance(each, Band) or each.style == "plain")
    return replace(card, body=body, photo=None, art=(), sign=None) if body else None


def slip_runs(slips: Sequence[CardFace]) -> Iterator[PageRun]:
    for size in CARD_MILLIMETRES:
        deck = [slip for slip in slips if slip.size == size]
        require_few_pages(sum(slip.copies for slip in deck) / 20, "slips")
        copies = [slip for slip in deck for _ in range(slip.copies)]
        for some in chunks(copies, _SLIPS_IN_A_RUN):
            yield PageRun("slips", {"cards": list(map(card_data, some))})
