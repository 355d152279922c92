"""Turns one YAML document into a model, or into findings that say what to type instead."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from authoring.findings import Fault, FieldPath, Finding, Place, Severity, error
from authoring.limits import FINDINGS_PER_DOCUMENT
from authoring.model.corrections import with_spellings
from authoring.model.document import Document, Part
from authoring.model.fields import canonical_id
from authoring.model.header import LANGUAGE_PATTERN
from authoring.model.mistakes import AdvisedError, Hint
from authoring.model.walk import Holds, follow
from authoring.phrases import CURLY_QUOTES, quoted, suggestion
from authoring.source import nodes
from authoring.source.parsing import YamlDocument
from authoring.source.patching import value_at
from authoring.source.syntax_errors import ODD_SPACES, find_lookalike
from authoring.source.values import as_text, as_typed
from authoring.spelling import nearest

TOO_MANY_MISTAKES = (
    f"there may be more: reading a document stops at {FINDINGS_PER_DOCUMENT} mistakes"
)
_KEY = "[key]"  # pydantic's last step when the key is wrong rather than its value
_WRONG_FORM = ("_type", "_parsing", "literal_error")  # how those kinds of error end
_WANTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_parsing_size": "a much smaller number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "tuple_type": "a list, such as [a, b]",
    "dict_type": "a mapping, such as {{name: value}}",
    "model_type": "a mapping, such as {{name: value}}",
    "greater_than_equal": "at least {ge}",
    "less_than_equal": "at most {le}",
    "literal_error": "{expected}",
    "string_too_long": "at most {max_length} characters long",
    "string_too_short": "some text",
}


class GameFormat(Protocol):
    """What is needed from a game to read its files."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def kinds(self) -> Mapping[str, type[Document]]: ...
    @property
    def icons(self) -> tuple[str, ...]: ...

    def __hash__(self) -> int: ...


@dataclass(frozen=True)
class Reading:
    """A YAML document, and the result of validating it."""

    yaml: YamlDocument
    document: Document | None
    """None if it is broken; `findings` then says why."""
    findings: tuple[Finding, ...]
    error_count: int = 0
    """Pydantic's count. A misspelt field is one finding, but two errors."""

    @property
    def is_cut_short(self) -> bool:
        """Whether the document may have more mistakes than `findings` lists."""
        found = len(self.findings)
        has_unread_errors = found > 1 and self.error_count > FINDINGS_PER_DOCUMENT
        return found >= FINDINGS_PER_DOCUMENT or has_unread_errors


def top_level_id(yaml: YamlDocument, key: str) -> str:
    """The `kind`, `id` or `game` of a document, even if the rest of it is broken."""
    found = nodes.child(yaml.root, key)
    value = nodes.resolved(found[1]) if found else None
    return canonical_id(value.text) if isinstance(value, nodes.Scalar) else ""


def document_data(yaml: YamlDocument) -> dict[str, Any]:
    """A document's fields, without its kind, in the form that the models take."""
    data = as_text(yaml.root)
    if not isinstance(data, dict):
        return {}
    data.pop("kind", None)
    if "extra" in data:
        data["extra"] = as_typed(nodes.locate(yaml.root, ("extra",))[1])
    return data


def read_document(yaml: YamlDocument, kinds: Mapping[str, type[Document]]) -> Reading:
    model = kinds.get(top_level_id(yaml, "kind"))
    if model is None:
        return Reading(yaml, None, (_unknown_kind(yaml, kinds),))
    if yaml.repeated_keys:
        return Reading(yaml, None, yaml.repeated_keys)
    data = document_data(yaml)
    try:
        document = model.model_validate(data)
    except ValidationError as problem:
        findings = _findings(yaml, "schema", schema_faults(model, problem, data))
        findings = with_spellings(findings, yaml, model, data, problem)
        return Reading(yaml, None, findings, problem.error_count())
    findings = _findings(yaml, "tile-shape", list(document.shape_faults()))
    return Reading(yaml, None if findings else document, findings)


def schema_faults(model: type[Part], problem: ValidationError, data: object) -> list[Fault]:
    """Pydantic's errors about `data` in a fan's words, one for each mistake."""
    errors = problem.errors(include_url=False)
    # A misspelt field is one mistake, not an unknown field and a missing one.
    meant = {
        (*details["loc"][:-1], _field_meant(model, details, data))
        for details in errors[: FINDINGS_PER_DOCUMENT * 2]
        if details["type"] == "extra_forbidden"
    }
    # Pydantic also calls a list too short when only its entries are wrong.
    holders = {each["loc"][:end] for each in errors for end in range(len(each["loc"]))}
    faults = [
        _fault(model, details, data)
        for details in errors[:FINDINGS_PER_DOCUMENT]
        if not (details["type"] == "missing" and details["loc"] in meant)
        and not (details["type"] == "too_short" and details["loc"] in holders)
    ]
    return list(dict.fromkeys(faults))


def _findings(yaml: YamlDocument, rule: str, faults: list[Fault]) -> tuple[Finding, ...]:
    findings = []
    for fault in faults[:FINDINGS_PER_DOCUMENT]:
        path = () if isinstance(fault.at, Place) else fault.at
        of_key = path[-1:] == (_KEY,)
        path = path[:-1] if of_key else path
        place = yaml.place(path, of_key=of_key)
        findings.append(Finding(rule, Severity.ERROR, fault.message, place, fault.help, path=path))
    return tuple(findings)


def _unknown_kind(yaml: YamlDocument, kinds: Mapping[str, type[Document]]) -> Finding:
    if kind := top_level_id(yaml, "kind"):
        message = f"this game has no kind of document called {quoted(kind)}"
        return error("schema", yaml.place(("kind",)), message, suggestion(kind, kinds))
    return find_lookalike(yaml.source, yaml.root.start, yaml.root.end) or error(
        "schema",
        yaml.place(()),
        "this document has no 'kind'",
        "start it with a line such as 'kind: mission', or list the file under the pack's 'exclude'",
    )


def _fault(model: type[Part], details: ErrorDetails, data: object) -> Fault:
    path: FieldPath = details["loc"]
    kind, value, context = details["type"], details["input"], details.get("ctx", {})
    name = next((step for step in reversed(path) if isinstance(step, str) and step != _KEY), "")
    subject = f"an entry of {quoted(name)}" if path and isinstance(path[-1], int) else quoted(name)
    if kind == "extra_forbidden":
        return _unknown_field(model, details, data)
    if isinstance(advised := context.get("error"), AdvisedError):
        return Fault(path, str(advised), advised.advice)
    if kind == "missing" and isinstance(path[-1], str):
        field = _fields_at(model, details, data).get(name)
        meaning = f"{name}: {field}" if field else ""
        return Fault(path[:-1], f"the field {quoted(name)} is missing", meaning)
    if kind == "missing" or (kind == "too_long" and context["max_length"] == 2):
        where = path[:-1] if kind == "missing" else path
        return Fault(
            where, f"{quoted(name)} needs exactly two numbers", "write a pair such as [3, 1]"
        )
    if kind in ("too_short", "too_long"):
        bound = "at least {min_length}" if kind == "too_short" else "at most {max_length}"
        return Fault(path, f"{subject} needs {bound.format(**context)}, but has {len(value)}")
    if kind == "string_pattern_mismatch":
        wanted = "an id, with no dot or colon"
        if context["pattern"] == LANGUAGE_PATTERN:
            wanted = "a language code, such as en or pt-BR"
    elif kind in _WANTED:
        wanted = _WANTED[kind].format(**context)
    else:
        return Fault(path, f"{subject}: {details['msg'].removeprefix('Value error, ')}")
    subject = "this key" if path[-1:] == (_KEY,) else subject
    advice, holder = _advice(details), follow(model, path, data)[0]
    if holder and (hint := holder.note(Hint)) and kind.endswith(_WRONG_FORM):
        wanted = hint.wanted or wanted
        advice = (not _has_curly_quotes(value) and hint.advice_on(value)) or advice
    return Fault(path, f"{subject} must be {wanted}, not {_described(value)}", advice)


def _field_meant(model: type[Part], details: ErrorDetails, data: object) -> str | None:
    """For an unknown field, the nearest of those that the mapping does not have yet."""
    *above, name = details["loc"]
    fields = [*_fields_at(model, details, data), *([] if above else ["kind"])]
    given = value_at(data, tuple(above)) or ()
    holder = follow(model, tuple(above), data)[0]
    if holder and holder.model:
        known = holder.model.synonyms.get(str(name).lower(), ())
        is_text = isinstance(details["input"], str)
        free = [holder.parts[field] for field in known if field not in given]
        if free:
            return min(free, key=lambda field: (field.holds is Holds.PROSE) != is_text).key
    return nearest(str(name).partition(":")[0], (field for field in fields if field not in given))


def _unknown_field(model: type[Part], details: ErrorDetails, data: object) -> Fault:
    name, is_bare = str(details["loc"][-1]), details["input"] is None
    meant = _field_meant(model, details, data)
    if any(space in name for space in ODD_SPACES):
        advice = "it has a no-break or other special space in it; type a plain one in its place"
    elif is_bare and ":" in name:
        advice = "put a space after the colon"
    elif meant:
        advice = suggestion(meant, [meant])
    elif is_bare:
        advice = "if this is part of a text: inside {...}, a text with a comma needs quotes"
    elif twin := nearest(name, _fields_at(model, details, data)):
        advice = f"there is {quoted(twin)} already; keep one, or join the two"
    else:
        advice = suggestion(name, _fields_at(model, details, data))
    return Fault((*details["loc"], _KEY), f"unknown field {quoted(name)}", advice)


def _described(value: object) -> str:
    if value is None:
        return "empty"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a mapping"
    return quoted(value)


def _has_curly_quotes(value: object) -> bool:
    return isinstance(value, str) and any(quote in value for quote in CURLY_QUOTES)


def _advice(details: ErrorDetails) -> str:
    kind, value = details["type"], details["input"]
    if _has_curly_quotes(value):
        return suggestion(value, ())
    if kind == "string_type" and isinstance(value, list | dict):
        return (
            "a text that starts with an [icon] or a brace, or holds a colon, needs quotes; "
            "for lines with dashes, write | after the field's name"
        )
    if kind == "literal_error" and isinstance(value, str) and value:
        choices = details["ctx"]["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        words = [choice for choice in choices if not choice.isdigit()]  # 90 is not near -90
        begun = [word for word in words if word.startswith(str(value))]
        if match := begun[0] if len(begun) == 1 else nearest(str(value), words):
            return f"did you mean {quoted(match)}?"
    return ""


def _fields_at(model: type[Part], details: ErrorDetails, data: object) -> dict[str, str]:
    """The fields, with their descriptions, of the mapping that an error is in."""
    holder, _ = follow(model, details["loc"][:-1], data)
    return {key: field.help for key, field in holder.parts.items()} if holder else {}
