"""The names that a script uses, and what each may stand for."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import GetJsonSchemaHandler

from authoring.model.fields import Id, NameUse
from authoring.model.mistakes import Hint

RESERVED = ("this", "any", "marine", "demon", "round", "frags", "marines", "demons", "argent")
Sort: TypeAlias = Literal[
    "thing", "place", "door", "teleporter", "portal", "figure", "load", "counter"
]
"""A place is any thing but a door. A load is a token that is carried or escorted."""
_SORTS: dict[str, tuple[Sort, ...]] = {
    "counters": ("counter",),
    "doors": ("thing", "door"),
    "teleporters": ("thing", "place", "teleporter"),
    "portals": ("thing", "place", "portal"),
    "figures": ("thing", "place", "figure"),
    "tokens": ("thing", "place", "load"),
}
OneName: TypeAlias = Annotated[
    Id, Hint("one name", "give the things one tag and name that, or name each on its own")
]


@dataclass(frozen=True)
class Names(NameUse):
    """A name in a script: a tag, a token's id, a demon's id or a counter."""

    reserved = RESERVED

    sorts: tuple[Sort, ...]
    """What it may name."""
    words: tuple[str, ...] = ()
    """The fixed words that may stand there instead."""

    def takes(self, field: str, *, is_placed: bool = True) -> bool:
        if not is_placed:  # only a frag can name a demon that is summoned
            return field == "figures" and "demon" in self.words
        return any(sort in self.sorts for sort in _SORTS.get(field, ("thing", "place")))

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        """Editors offer a field's examples, and still allow any other name."""
        return handler(core) | ({"examples": list(self.words)} if self.words else {})
