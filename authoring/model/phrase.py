"""A mapping with one verb, as scripts write their events and effects."""

from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar, Self

from pydantic import model_validator

from authoring.model.document import Part
from authoring.model.mistakes import AdvisedError, missing, raise_all
from authoring.phrases import listed, quoted
from authoring.source.writing import inline


class Phrase(Part):
    """A mapping with one verb, such as {open: vault}, and the fields that go with that verb."""

    noun: ClassVar[str]
    needs: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that must have it."""
    allows: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that may have it."""
    examples: ClassVar[tuple[dict[str, Any], ...]]
    """One for each verb."""
    only_one: ClassVar[str]
    """The advice for a mapping with several verbs."""

    @classmethod
    @cache  # `verb` asks, and the bots ask that for every card that they weigh
    def verbs(cls) -> list[str]:
        return [name for name in cls.model_fields if name not in cls.needs | cls.allows]

    @classmethod
    def companions(cls, verb: str) -> list[str]:
        return [field for field, verbs in (cls.needs | cls.allows).items() if verb in verbs]

    @classmethod
    def usage(cls, verb: str) -> str:
        example = next(example for example in cls.examples if verb in example)
        return f"{quoted(verb)} needs a value, as in {inline(example)}"

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        schema["oneOf"] = [{"required": [verb]} for verb in cls.verbs()]
        schema["dependencies"] = {
            field: {"anyOf": [{"required": [verb]} for verb in verbs]}
            for field, verbs in (cls.needs | cls.allows).items()
        } | {verb: [field] for field, verbs in cls.needs.items() for verb in verbs}

    @property
    def verb(self) -> str:
        return next(iter(self._given(self.verbs())))

    def _given(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.__dict__[name] is not None]

    @model_validator(mode="before")
    @classmethod
    def _verb_has_a_value(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            verbs = [verb for verb in cls.verbs() if verb in data]
            if verbs and all(data[verb] is None for verb in verbs):
                raise AdvisedError(f"nothing follows {quoted(verbs[0])}", cls.usage(verbs[0]))
        return data

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        verbs = self._given(self.verbs())
        if not verbs:
            choices = listed(self.verbs(), "or", most=30)
            raise AdvisedError(f"this {self.noun} has no verb", f"give it {choices}, with a value")
        if len(verbs) > 1:
            both = listed(map(quoted, verbs))
            raise AdvisedError(f"one {self.noun} cannot have {both}", self.only_one)
        for field, takers in (self.needs | self.allows).items():
            is_given = getattr(self, field) is not None
            if is_given and verbs[0] not in takers:
                message = f"{quoted(field)} goes only with {listed(takers, 'or')}"
                raise AdvisedError(message, f"{quoted(verbs[0])} does without it")
            if not is_given and verbs[0] in self.needs.get(field, ()):
                raise_all([missing(field)])
        return self
