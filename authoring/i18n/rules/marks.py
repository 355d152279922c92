"""The marks for bold, italic and lists in translations."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.checks.rules.texts import UNCLOSED_ADVICE
from authoring.errors import DoomkitError
from authoring.findings import Fault, Place, Severity
from authoring.i18n.locations import catalog_paths
from authoring.model.header import PackHeader
from authoring.model.markup import read_markup
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted


@rule("translation-marks", Severity.WARNING, on=PackHeader)
def translation_marks(header: PackHeader, pack: Pack) -> Iterator[Fault]:
    """A translation loses, adds or does not close a mark for bold, italic or a list.

    The card would stress other words than its source, or show the stars. Marks may change
    places. This concerns only the texts of a pack with `markup: true`.

    ```po
    msgid "**Burst:** Deal 1 damage."
    msgstr "Wybuch: Zadaj 1 obrażenie."        # bad
    msgstr "**Wybuch:** Zadaj 1 obrażenie."    # good
    ```
    """
    if not any(each.header.markup for each in (pack, *pack.required)):
        return
    from authoring.i18n.catalogs import read_catalog
    from authoring.i18n.messages import message_for

    for lang, path in catalog_paths(pack).items():
        try:
            entries = read_catalog(path, lang).entries
        except DoomkitError:
            continue  # `translation-syntax` reports it
        for entry in entries:
            unit, message = entry.unit, message_for(pack, entry.unit.key)
            if message and message.owner.header.markup and unit.is_usable(message.source):
                for text in unit.texts.values():
                    if entry.origin and (found := changed_marks(message.source.text, text)):
                        yield Fault(Place(path, entry.origin.raw.line_of("msgctxt")), *found)


def changed_marks(source: str, translation: str) -> tuple[str, str] | None:
    """What is wrong, and what to do."""
    if not any(mark in source + translation for mark in ("*", "- ")):
        return None  # most texts have none, and a large pack has tens of thousands
    theirs, ours = read_markup(source), read_markup(translation)
    if ours.unclosed and not theirs.unclosed:
        return f"the mark in {quoted(ours.unclosed[0])} has no partner", UNCLOSED_ADVICE
    if nouns := [noun for noun in theirs.marks if theirs.marks[noun] != ours.marks[noun]]:
        has, wanted = (listed(counted(each.marks[n], n) for n in nouns) for each in (ours, theirs))
        advice = "keep each **bold**, *italic* and '- ' of the source; write a plain star as \\*"
        return f"the translation has {has}, but its source has {wanted}", advice
    return None
