"""What every document, and every part of one, has in common."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    field_validator,
    model_validator,
)

from authoring.findings import Fault
from authoring.model.fields import AnyCase, Id, Level, Many, Name, Picture, Prose, Text
from authoring.phrases import quoted, suggestion
from authoring.source.values import NullWord

_EMPTY = frozenset({type(None), NullWord})


def name_in_schemas(class_name: str) -> str:
    """Each game has schemas of its own, so there a name need not say which game it is for."""
    return re.sub(r"2004|2016|Adrenaline", "", class_name)


class Part(BaseModel):
    """A mapping in a document. A field's docstring is its description in schemas and forms."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        model_title_generator=lambda model: name_in_schemas(model.__name__),
    )

    last_fields: ClassVar[tuple[str, ...]] = ()
    """Inherited fields that forms and new entries put after the others."""
    synonyms: ClassVar[dict[str, tuple[str, ...]]] = {}
    """Words that people type in place of a field's name, and the fields that they may mean."""

    @classmethod
    def amend_schema(cls, schema: dict[str, Any]) -> None:
        """Adds to its JSON Schema what its validators ask beyond the types of the fields."""

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_fields(cls, data: Any) -> Any:
        """`figures:` with nothing after it reads as if it were not there."""
        if isinstance(data, dict) and not _EMPTY.isdisjoint(map(type, data.values())):
            for key, value in data.items():
                if (value is None or type(value) is NullWord) and cls._may_drop(key, value):
                    data = {name: data[name] for name in data if name != key}
        return data

    @classmethod
    def _may_drop(cls, key: str, value: object) -> bool:
        fields = cls.model_fields
        field = fields.get(key) or next((f for f in fields.values() if f.alias == key), None)
        return field is not None and (value is None or not field.is_required())


def synonyms_of(**words: str) -> dict[str, tuple[str, ...]]:
    """A part's `synonyms`, from each field with the words that people type for it."""
    return {
        word: tuple(field for field, each in words.items() if word in each.split())
        for word in " ".join(words.values()).split()
    }


def or_mapping(plain: Any, part: type[Part]) -> BeforeValidator:
    """For a union of a plain value and a part. A mistake is told for the one that was meant."""
    adapter = cache(lambda: TypeAdapter[object](plain))

    def choose(value: object) -> object:
        if isinstance(value, dict | Part):
            return part.model_validate(value)
        return adapter().validate_python(value)

    return BeforeValidator(choose)


def or_word(plain: Any, word: str) -> BeforeValidator:
    """For a union of a plain value and a fixed word. One mistake is told, not one for each."""
    adapter = cache(lambda: TypeAdapter[object](plain))

    def choose(value: object) -> object:
        if isinstance(value, str) and value.strip().lower() == word:
            return word
        return adapter().validate_python(value)

    return BeforeValidator(choose)


class Document(Part):
    """One YAML document. Its `kind` picks the subclass."""

    kind: ClassVar[str]
    noun: ClassVar[str] = ""
    """What messages call it, if not by its kind."""
    shares_ids_with: ClassVar[tuple[str, ...]] = ()
    """The other kinds that an id may mean, where it may mean one of these."""

    id: Id
    """The name by which other documents refer to it. It must be unique for its kind, and have no
    dot or colon."""
    replaces: bool = False
    """True if it is meant to replace a document with the same id in the base pack or a required
    pack."""
    source: Text = ""
    """Where its facts come from."""
    unverified: Many[Annotated[str, AnyCase]] = ()
    """The names of its fields that nobody has compared with the printed game."""
    extra: dict[str, Any] = Field(default_factory=dict)
    """Your own notes or data."""

    @field_validator("unverified")
    @classmethod
    def _name_real_fields(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        for name in names:
            if name not in cls.model_fields:
                advice = suggestion(name, cls.model_fields)
                raise ValueError(f"{quoted(name)} is not a field of a {cls.kind}; {advice}")
        return names

    @property
    def label(self) -> str:
        """Its name or title."""
        return str(getattr(self, "name", "") or getattr(self, "title", "") or self.id)

    @property
    def is_name_only(self) -> bool:
        """Whether only its name is known. It can be cited, but is never chosen by default."""
        return False

    def shape_faults(self) -> Iterator[Fault]:
        """What is wrong with its grid, if it has one. Any such fault makes it unusable."""
        return iter(())


class Card(Document):
    """A document that is printed as a card."""

    name: Name
    """The name printed on it."""
    flavor: Prose = ""
    """A line of story, with no effect on play."""
    picture: Picture = ""
    """A PNG, JPEG or SVG file to print on it, by its path from the pack's folder."""


class MapDocument(Document):
    """A mission or an arena: a document that can be drawn, walked and looked across."""

    title: Name
    """The title that players see."""
    picture: Picture = ""
    """A picture to print as a wide strip above its title."""
    checks: dict[Id, Level] = Field(default_factory=dict)
    """Rules of `check` to turn off, or to give another severity, for this map."""
