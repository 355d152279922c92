"""A mapping with one verb, as scripts write their events and effects."""

from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar, Self

from pydantic import model_validator

from authoring.model.document import Part, synonyms_of
from authoring.model.mistakes import AdvisedError, missing, raise_all
from authoring.phrases import listed, quoted
from authoring.source.writing import inline


@dataclass(frozen=True, eq=False)
class Verb:
    """Marks a field of a `Phrase` as a verb."""

    example: dict[str, object]
    """A whole phrase with this verb, for the advice on a mistake."""
    _: KW_ONLY
    needs: tuple[str, ...] = ()
    """The fields that must go with it."""
    allows: tuple[str, ...] = ()
    """The fields that may go with it."""
    synonyms: str = ""
    """The words that people type in its place, with spaces between them."""


class Phrase(Part):
    """A mapping with one verb, such as {open: vault}, and the fields that go with that verb."""

    noun: ClassVar[str]
    only_one: ClassVar[str]
    """The advice for a mapping with several verbs."""

    # These follow from the fields.
    markers: ClassVar[dict[str, Verb]]
    needs: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that must have it."""
    allows: ClassVar[dict[str, tuple[str, ...]]]
    """A field, and the verbs that may have it."""
    examples: ClassVar[tuple[dict[str, object], ...]]
    """One for each verb."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: object) -> None:
        super().__pydantic_init_subclass__(**options)
        cls.markers = {
            name: marker
            for name, info in cls.model_fields.items()
            for marker in info.metadata
            if isinstance(marker, Verb)
        }
        verbs = cls.markers.items()
        cls.examples = tuple(verb.example for _, verb in verbs)
        cls.synonyms = synonyms_of(**{name: verb.synonyms for name, verb in verbs}) | cls.synonyms
        cls.needs, cls.allows = {}, {}
        for other in (name for name in cls.model_fields if name not in cls.markers):
            if needers := tuple(name for name, verb in verbs if other in verb.needs):
                cls.needs[other] = needers
            takers = tuple(name for name, verb in verbs if other in (*verb.needs, *verb.allows))
            if not takers:
                advice = "mark it with Verb(...), or have a verb need or allow it"
                raise TypeError(f"the field {other!r} in {cls.__module__} has no use; {advice}")
            if takers != needers:
                cls.allows[other] = takers

    @classmethod
    def verbs(cls) -> list[str]:
        return list(cls.markers)

    @classmethod
    def companions(cls, verb: str) -> list[str]:
        return [field for field, verbs in (cls.needs | cls.allows).items() if verb in verbs]

    @classmethod
    def usage(cls, verb: str) -> str:
        example = cls.markers[verb].example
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
        # The interpreter and the bots ask all the time, so only the given fields are looked at.
        for name in self.__pydantic_fields_set__:
            if name in self.markers and self.__dict__[name] is not None:
                return name
        raise AssertionError("a valid phrase has a verb")

    @property
    def value(self) -> object:
        """That of its verb."""
        return getattr(self, self.verb)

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
        verbs = [name for name in self.markers if self.__dict__[name] is not None]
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
