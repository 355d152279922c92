"""A file that doomkit adds to a scenario, with what the app's format cannot say.

The app ignores it. With it, `import` gives back the mission's own tiles, cards and script.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, Literal, TypeAlias, get_args

from pydantic import BaseModel, NonNegativeInt

NOTES_FILE = "doomkit.json"

ListName: TypeAlias = Literal["tiles", "doors", "teleporters", "portals", "tokens", "figures"]
LISTS: tuple[ListName, ...] = get_args(ListName)
"""Those of a mission whose entries are components in the app."""

HEADER_FIELDS = {"language", "markup", "icons", "boxes", "license"}
"""Those of a pack's header that the notes keep."""
_PLACE_KEYS = ("xposition", "yposition", "rotation", "rotate", "comment")


class ScenarioNotes(BaseModel):
    version: Literal[1] = 1
    fingerprint: str
    """Of the scenario as it was written, less where things are."""
    header: dict[str, Any]
    mission: dict[str, Any]
    documents: list[dict[str, Any]]
    """The tiles, tokens and cards that the mission needs, and that are not in the box."""
    pieces: dict[str, tuple[ListName, NonNegativeInt]]
    """By component: the mission's list that it is from, and its place in that."""
    translations: dict[str, dict[str, dict[str, str]]]
    """By language, key and plural form."""


def fingerprint(sections: Mapping[str, Mapping[str, str]], texts: Mapping[str, str]) -> str:
    """It stays the same when things are only moved."""
    kept = {
        name: {key: value for key, value in keys.items() if key not in _PLACE_KEYS}
        for name, keys in sections.items()
    }
    return hashlib.sha256(json.dumps([kept, texts], sort_keys=True).encode()).hexdigest()
