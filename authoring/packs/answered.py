"""A document of the base pack, with an owner's answers laid over it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import ValidationError

from authoring.findings import Fault, FieldPath
from authoring.model.answer import NOT_FACTS, BoxAnswer, Facts
from authoring.model.document import Document
from authoring.model.validation import document_data, schema_faults
from authoring.packs.files import Entry
from authoring.phrases import quoted, suggestion
from authoring.source.patching import value_at


class AnsweredDocument(NamedTuple):
    """A document after some answers."""

    data: Facts
    document: Document
    faults: dict[Entry, list[Fault]]
    """Why some answers were left out."""


@dataclass(frozen=True, eq=False)
class AnsweredEntry(Entry):
    """It keeps its file and its place, so it stays the base pack's, with all its translations."""

    answers: tuple[Entry, ...]
    """The nearest pack's comes last, and so wins."""

    @property
    def document(self) -> Document | None:
        return self.outcome.document

    @cached_property
    def outcome(self) -> AnsweredDocument:
        reading = self.reading
        assert reading
        assert reading.document
        outcome = AnsweredDocument(document_data(reading.yaml), reading.document, {})
        for entry in self.answers:
            if isinstance(answer := entry.document, BoxAnswer):
                outcome = _after(outcome, entry, answer)
        return outcome


def _after(before: AnsweredDocument, entry: Entry, answer: BoxAnswer) -> AnsweredDocument:
    model = type(before.document)
    data, faults = answer.laid_over(model, before.data), list(_misnamed(model, answer))
    try:
        document = model.model_validate(data)
    except ValidationError as problem:
        wrong = schema_faults(model, problem, data)
    else:
        wrong = list(document.shape_faults())
        if not (faults or wrong):
            return AnsweredDocument(data, document, before.faults)
    faults += (replace(fault, at=path_in_answer(fault, data)) for fault in wrong)
    return before._replace(faults=before.faults | {entry: faults})


def _misnamed(model: type[Document], answer: BoxAnswer) -> Iterator[Fault]:
    fields = model.model_fields.keys() - NOT_FACTS
    for key in NOT_FACTS.intersection(answer.facts):
        advice = "to say that a field is right, list it under 'confirms'"
        yield Fault(("facts", key), f"an answer cannot change {quoted(key)}", advice)
    for index, name in enumerate(answer.confirms):
        if name not in fields:
            message = f"{quoted(name)} is not a field of a {model.kind}"
            yield Fault(("confirms", index), message, suggestion(name, fields))


def path_in_answer(fault: Fault, data: Facts) -> FieldPath:
    """A fault of the answered document, as a path into the answer, where entries go by id."""
    path: list[str | int] = ["facts"]
    here: object = data
    for step in fault.at if isinstance(fault.at, tuple) else ():
        here = value_at(here, (step,))
        path.append(here.get("id", step) if isinstance(here, dict) else step)
    return tuple(path)
