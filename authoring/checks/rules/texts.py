"""Texts that YAML reads otherwise than their author meant."""

from collections.abc import Iterator
from typing import Any, get_args

from pydantic import StringConstraints

from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.model.document import Part
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.source.cuts import cuts_in
from authoring.source.nodes import MERGE_KEY
from authoring.source.patching import value_at


@rule("cut-text", Severity.WARNING, on=Entry)
def cut_text(entry: Entry, pack: Pack) -> Iterator[Fault]:
    """A text without quotes ends at ` #`, in what looks like the middle of a sentence.

    YAML takes the rest of the line for a comment, so players would never see it. A `#` with a
    space after it counts as a real comment, and is not reported.

    ```yaml
    victory: Shut down reactor #2 and get out.      # bad
    victory: "Shut down reactor #2 and get out."    # good
    ```
    """
    if reading := entry.reading:
        for path, cut in cuts_in(reading.yaml.source, reading.yaml.root):
            if _is_text(reading.document, path):
                message = "the text is cut short: YAML takes all from this # on for a comment"
                yield Fault(cut.place, message, cut.advice)


def _is_text(value: Any, path: FieldPath) -> bool:
    """Free text: not a number, an id or a fixed word, which a # cannot be part of."""
    types: list[object] = []
    for step in path:
        if step == MERGE_KEY:
            continue
        if isinstance(value, Part):
            fields = type(value).model_fields
            name = next((n for n, field in fields.items() if (field.alias or n) == step), None)
            if name is None:
                return False
            types, value = [fields[name].annotation, *fields[name].metadata], getattr(value, name)
        else:
            value = value_at(value, (step,))
    for each in types:
        types.extend(get_args(each))
    if Any in types:  # under `extra`
        return isinstance(value, str)
    is_free = any(isinstance(each, StringConstraints) and not each.pattern for each in types)
    return is_free and isinstance(value, str | None)
