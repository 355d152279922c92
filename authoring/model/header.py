"""The `pack` document, which makes a folder or a file a pack."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, Field, StringConstraints

from authoring.model.document import Document
from authoring.model.fields import AnyCase, Id, Level, Many, Name, Picture, Prose, Text

FORMAT = 1
_SCRIPTS = {"latin": "Latn", "latn": "Latn", "cyrillic": "Cyrl", "cyrl": "Cyrl"}


def canonical_language(code: str) -> str:
    """`pt_br` as `pt-BR`, and gettext's `sr@latin` as `sr-Latn`. `de@formal` stays as it is."""
    tags, _, modifier = code.lower().replace("_", "-").partition("@")
    language, *rest = tags.split("-")
    subtags = [part.title() if len(part) == 4 else part.upper() for part in rest]
    if script := _SCRIPTS.get(modifier):
        subtags, modifier = list(dict.fromkeys([script, *subtags])), ""
    is_variant = modifier not in ("", "euro")  # `de_DE@euro` only names a currency
    return "-".join([language, *subtags]) + f"@{modifier}" * is_variant


LANGUAGE_PATTERN = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*(@[A-Za-z][A-Za-z0-9_-]{1,23})?$"
Language: TypeAlias = Annotated[
    str, StringConstraints(pattern=LANGUAGE_PATTERN), AfterValidator(canonical_language)
]


class PackHeader(Document):
    """A pack's name, its game, and the other packs that it uses."""

    kind = "pack"

    format: Annotated[Literal[1], AnyCase]
    """The version of the file format."""
    title: Name
    """The title that players see."""
    game: Id
    """The game that it is for."""
    description: Prose = ""
    """A few sentences on what is in it."""
    picture: Picture = ""
    """A picture for the cover of its booklet."""
    markup: bool = False
    """True if its texts may use `**bold**`, `*italic*` and lists with dashes."""
    language: Language = "en"
    """The language of the text in the YAML files."""
    required_languages: Many[Language] = ()
    """The languages in which `check` reports a missing translation."""
    boxes: Annotated[int, Field(ge=1, le=999)] = 1
    """How many copies of the game its missions may use."""
    requires: Many[Text] = ()
    """Other packs that it uses. Give each one's path from this pack's folder, or the id of a
    bundled pack."""
    version: Text = ""
    """The pack's own version."""
    authors: Many[Text] = ()
    """Who made it."""
    license: Text = ""
    """The terms on which others may use it."""
    icons: Many[Id] = ()
    """Icons that its card text may use besides the game's."""
    exclude: Many[Text] = ()
    """Files and folders that are not part of it, such as `drafts` or `*.old.yaml`."""
    checks: dict[Id, Level] = Field(default_factory=dict)
    """Rules of `check` to turn off, or to give another severity."""
    schemas: dict[Id, Text] = Field(default_factory=dict)
    """Extra rules for documents: for each kind, the path of a JSON Schema file in the pack."""
    base: bool = False
    """True only for a game's bundled base pack, which uses no other pack."""
    later_ids: Many[Id] = ()
    """Only for a base pack: the ids of tokens that were added after its first release. In a pack
    that has a weapon or a demon with such an id, the token is left out."""
    stand_ins: bool = False
    """True only for the bundled pack of guessed numbers, which only `playtest` and `play` use."""
