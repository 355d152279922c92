"""Rules that have to typeset. They load the printer only when they run."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.checks.rule import Rule, rule
from authoring.findings import Fault, Severity
from authoring.model.document import Document
from authoring.model.header import PackHeader
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import quoted

if TYPE_CHECKING:
    from authoring.printing.proofreader import Proofreader


def _proofreader(pack: Pack) -> "Proofreader":
    from authoring.printing.proofreader import Proofreader

    return pack.derived(Proofreader)


@rule("card-overflow", Severity.WARNING, on=Entry, needs_print=True)
def card_overflow(entry: Entry, pack: Pack) -> Iterator[Fault]:
    """In one of its languages, a card's text does not fit on the card at the smallest readable
    size.

    The card is laid out exactly as for printing. Text shrinks down to 7 pt, or 6 pt on a small
    card. The card's name stays 1 pt larger. A long word is hyphenated first, if the language has
    rules for that. A card that is still too full is printed in even smaller letters, and its text
    is repeated on a separate page. This rule runs with `check --print`, and whenever cards are
    printed.

    ```yaml
    name: XK9000ULTRA7000HYPERBLASTER5000MK12      # bad
    name: XK9000 ULTRA7000 HYPERBLASTER5000 MK12   # good
    ```
    """
    for lang in _proofreader(pack).languages_of(entry):
        yield from _proofreader(pack).overflows(entry, lang)


@rule("missing-glyph", Severity.WARNING, on=Entry, needs_print=True)
def missing_glyph(entry: Entry, pack: Pack) -> Iterator[Fault]:
    """A printed text has a character that none of the fonts has.

    An empty box would be printed in its place. The built-in fonts cover Latin, Cyrillic and Greek,
    and many symbols. For other writing systems, put a .ttf or .otf file into a folder `fonts` in
    the pack. This rule runs with `check --print`, and whenever something is printed.

    ```yaml
    text: Deal 2 🔥.           # bad
    text: Deal 2 [damage].     # good
    ```
    """
    for lang in _proofreader(pack).languages_of(entry):
        is_translation = lang != pack.header.language
        yield from _proofreader(pack).missing_glyphs(entry, lang, only_translated=is_translation)


@rule("unreadable-picture", Severity.ERROR, on=Document, needs_print=True)
def unreadable_picture(document: Document, pack: Pack) -> Iterator[Fault]:
    """A picture is damaged, too large, or of a kind that cannot be printed.

    The picture would not be printed. Save it again as PNG, JPEG or SVG. This rule runs with
    `check --print`, and whenever the picture is printed.

    ```yaml
    picture: art/hulk.psd    # bad
    picture: art/hulk.png    # good
    ```
    """
    from authoring.i18n.localize import languages
    from authoring.i18n.pictures import picture_files
    from authoring.printing.photos import picture_problem

    for picture in pack.pictures_in(document):
        for path in picture_files(pack, picture.value, pack.derived(languages)):
            if problem := picture_problem(path):
                advice = "save it again as a PNG, JPEG or SVG file"
                yield Fault(picture.path, f"cannot print {quoted(path.name)}: {problem}", advice)


def _borrowed_overflows(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    return _proofreader(pack).in_borrowed_texts(_proofreader(pack).overflows)


def _borrowed_glyphs(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    return _proofreader(pack).in_borrowed_texts(_proofreader(pack).missing_glyphs)


borrowed_card_overflow = card_overflow.also(PackHeader, _borrowed_overflows)
borrowed_missing_glyph = missing_glyph.also(PackHeader, _borrowed_glyphs)


def for_one_language(lang: str) -> list[Rule]:
    """The rules that a print runs: they check only the language that is printed."""
    return [
        card_overflow.also(Entry, lambda entry, pack: _proofreader(pack).overflows(entry, lang)),
        missing_glyph.also(
            Entry, lambda entry, pack: _proofreader(pack).missing_glyphs(entry, lang)
        ),
        unreadable_picture,
    ]
