"""Uses the real card template to find text that does not fit, and glyphs that no font has."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from authoring.findings import FieldPath
from authoring.phrases import quoted
from authoring.printing.content import Band, CardFace, Paragraph, Styled
from authoring.printing.layout import chunks
from authoring.printing.spans import flattened, strings_in
from authoring.printing.template_data import printable
from authoring.printing.typesetter import Typesetter

SMALLEST_TYPE = {"standard": 7, "mini": 6}
"""In points."""
CARD_MILLIMETRES = {"standard": (57, 89), "mini": (41, 63)}
CARDS_AT_ONCE = 60

_PARTS = {"name": "name", "body": "text", "footer": "bottom line"}
_SOFT_HYPHEN = "\xad"
_BREAKS = re.compile(
    r"[^\S\xa0\u2007\u202f]+|\u200b"  # spaces, but not those that forbid a break
    r"|(?<=\w[-/])(?=[^\W\d])|(?<=[\xad\u2010–—])"
    r"|(?<=[\u0e00-\u0eff\u2e80-\ud7ff\uf900-\ufaff\uff00-\uffef])"  # scripts without spaces
)


@dataclass(frozen=True)
class Overflow:
    """A part of a card whose text does not fit."""

    part: Literal["name", "body", "footer"]
    word: str = ""
    """The word that is too wide, if there is one."""
    excess: float = 0
    """Otherwise, the fraction of the text that does not fit."""


def unbreakable_words(texts: Iterable[str]) -> list[str]:
    words = (word for text in texts for word in _BREAKS.split(text) if word)
    return list(dict.fromkeys(word.replace(_SOFT_HYPHEN, "-") for word in words))


def block_strings(block: Paragraph | Band) -> list[str]:
    texts = block.lines if isinstance(block, Band) else (block.lead, block.text)
    return [words for text in texts for words in strings_in(text)]


def card_data(card: CardFace) -> dict[str, object]:
    def words_of(block: Paragraph | Band) -> dict[str, list[str]]:
        lead, text = (block.lead, block.text) if isinstance(block, Paragraph) else ((), ())
        bold = (span for span in flattened(text) if isinstance(span, Styled) and span.is_bold)
        return {
            "bold": unbreakable_words(strings_in((*lead, *bold))),
            "all": unbreakable_words(block_strings(block)),
        }

    return {
        "face": card,
        "has_photo": bool(card.photo),
        "has_art": bool(card.art) and not any(isinstance(block, Band) for block in card.body),
        "millimetres": CARD_MILLIMETRES[card.size],
        "smallest": SMALLEST_TYPE[card.size],
        "name_words": unbreakable_words([card.name]),
        "body_words": [words_of(block) for block in card.body],
    }


def overflows(typesetter: Typesetter, cards: Sequence[CardFace], lang: str) -> list[list[Overflow]]:
    """For each card, what does not fit it."""
    found = []
    for some in chunks(cards, CARDS_AT_ONCE):
        # Only their room counts, so the pictures need not be read.
        data = [
            card_data(card) | {"face": replace(card, photo=None, art=(), sign=None)}
            for card in some
        ]
        found += typesetter.ask("fit", {"cards": data}, lang)
    return [[Overflow(**each) for each in of_a_card] for of_a_card in found]


def in_words(overflow: Overflow, card: CardFace) -> tuple[str, str]:
    """What is wrong, and what to do."""
    size = "{}x{} mm".format(*CARD_MILLIMETRES[card.size])
    which = f"the card {quoted(card.name)} ({size})"
    if overflow.word:
        return (
            f"the word {quoted(overflow.word)} is too wide for {which}",
            "use a shorter word, or put a hyphen or a soft hyphen (U+00AD) into it",
        )
    message = f"the {_PARTS[overflow.part]} does not fit {which}"
    advice = f"shorten it by about {min(max(round(overflow.excess * 20) * 5, 5), 95)}%"
    if overflow.part == "body":
        message += f" even at {SMALLEST_TYPE[card.size]} pt"
        advice += ", or leave the picture out" * bool(card.photo)
    return message, advice


def path_of(overflow: Overflow, card: CardFace) -> FieldPath:
    """The text to shorten: the one with the wide word, or else the longest."""
    if overflow.part != "body":
        return ("name",) if overflow.part == "footer" else (*card.path, "name")
    blocks = [
        b for b in card.body if overflow.word in unbreakable_words(map(printable, block_strings(b)))
    ]
    return max(blocks or card.body, key=lambda block: len("".join(block_strings(block)))).path


def missing_glyphs(typesetter: Typesetter, characters: Iterable[str]) -> set[str]:
    """The characters that no font has."""
    asked = sorted(c for c in set(characters) if not c.isascii() and printable(c) == c)
    return set(typesetter.ask("glyphs", {"characters": asked})) if asked else set()
