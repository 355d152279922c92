"""The forms that one value can take: a union's options, and the verbs of an event or effect."""

from dataclasses import dataclass
from typing import Any

from authoring.model.phrase import Phrase
from authoring.model.walk import Field, Holds
from authoring.source.writing import as_read


@dataclass(frozen=True)
class ValueShape:
    """One row of the list from which the author picks a value's form."""

    label: str
    option: Field
    word: str = ""
    """The fixed word, or the verb."""


def phrase_of(field: Field) -> type[Phrase] | None:
    return field.model if field.model and issubclass(field.model, Phrase) else None


def shapes_of(field: Field) -> list[ValueShape]:
    """Empty if there is nothing to pick, or if every form can be typed on one line."""
    options = field.options or (field,)
    if not (phrase_of(field) or any(option.model for option in field.options)):
        return []
    shapes = []
    for option in options:
        phrase = phrase_of(option)
        words = phrase.verbs() if phrase else map(str, option.words)
        plain = ", ".join(option.parts) or option.holds.name.lower()
        shapes += [ValueShape(w, option, w) for w in words] or [ValueShape(plain, option)]
    return shapes


def shape_now(field: Field, value: Any) -> ValueShape | None:
    """None for a value that is empty, or that has no known word or verb."""
    option = field.fitting(value)
    written = value if isinstance(value, dict) else [str(as_read(value)).lower()]
    alike = (s for s in shapes_of(field) if s.option.holds is option.holds)
    shape = next((s for s in alike if not s.word or s.word in written), None)
    return None if value is None and option.holds is not Holds.NUMBER else shape


def fields_in_use(field: Field, value: Any) -> list[str]:
    """Of an event or effect, only its verb, what goes with that, and what else is written."""
    phrase, written = phrase_of(field), value if isinstance(value, dict) else {}
    if phrase is None:
        return list(field.parts)
    verbs = [verb for verb in phrase.verbs() if verb in written]
    companions = (key for verb in verbs for key in phrase.companions(verb))
    return list(dict.fromkeys([*verbs, *companions, *(k for k in field.parts if k in written)]))
