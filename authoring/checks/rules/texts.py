"""Texts that are read differently from what their author meant."""

from collections.abc import Iterator

from pydantic import StringConstraints

from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.model.document import Document
from authoring.model.fields import Translatable
from authoring.model.markup import UNCLOSED_ADVICE, read_markup
from authoring.model.walk import follow, marked
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import quoted
from authoring.source.cuts import cuts_in
from authoring.source.nodes import MERGE_KEY
from authoring.source.patching import value_at


@rule("unclosed-mark", Severity.WARNING, on=Document)
def unclosed_mark(document: Document, pack: Pack) -> Iterator[Fault]:
    """In a pack with `markup: true`, a `**` or `*` is not closed in the same paragraph.

    The `*` characters would be printed. A `*` between two spaces or two digits does not count as a
    mark.

    ```yaml
    text: "**Burst: Deal 1 damage."      # bad
    text: "**Burst:** Deal 1 damage."    # good
    ```
    """
    for text in marked(document, Translatable) if pack.header.markup else ():
        for mark in read_markup(text.value).unclosed[:1]:
            yield Fault(text.path, f"the mark in {quoted(mark)} has no partner", UNCLOSED_ADVICE)


@rule("cut-text", Severity.WARNING, on=Entry)
def cut_text(entry: Entry, pack: Pack) -> Iterator[Fault]:
    """A text without quotes is cut off at ` #`, probably in the middle of a sentence.

    YAML reads the rest of the line as a comment, so players would never see it. Put the text in
    quotes. A `#` with a space after it counts as a real comment, and is not reported.

    ```yaml
    victory: Shut down reactor #2 and get out.      # bad
    victory: "Shut down reactor #2 and get out."    # good
    ```
    """
    if reading := entry.reading:
        for path, cut in cuts_in(reading.yaml.source, reading.yaml.root):
            if reading.document and _is_text(reading.document, path):
                message = "the text is cut short: YAML reads everything after this # as a comment"
                yield Fault(cut.place, message, cut.advice)


def _is_text(document: Document, path: FieldPath) -> bool:
    """Whether the field holds free text. A number, an id or a fixed word cannot contain a #."""
    path = tuple(step for step in path if step != MERGE_KEY)
    if path[:1] == ("extra",):
        return isinstance(value_at(document.extra, path[1:]), str)
    field, value = follow(type(document), path, document)
    bounds = field.note(StringConstraints) if field else None
    return bounds is not None and not bounds.pattern and isinstance(value, str | None)
