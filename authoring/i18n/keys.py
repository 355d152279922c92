"""The key of a text, made so that it stays the same when lists are put in another order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from authoring.findings import FieldPath
from authoring.model.document import Document, Part
from authoring.model.fields import Translatable, Unkeyed, canonical_id
from authoring.model.walk import Marked, fields_of, marked

_KEY_WORDS = 5


def slug(name: str) -> str:
    """`Hit & Run` as `hit-run`."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", canonical_id(name))))


def value_at(part: Any, step: str | int) -> Any:
    """One step down a field path."""
    return getattr(part, field_name(part, step)) if isinstance(part, Part) else part[step]


def field_name(part: Part, step: str | int) -> str:
    return fields_of(type(part))[str(step)].attribute


def is_lasting(document: Document, path: FieldPath) -> bool:
    """Whether each list entry on the way has an id, or a tag of its own."""
    steps = _keyed_steps(document, path)
    return all(_has_id(items, step) for items, step in steps if isinstance(step, int))


def free_key(steps: list[str], taken: set[str]) -> str:
    """Entries of two lists can meet in one key, where the lists round them are `Unkeyed`."""
    key, repeat = ".".join(steps), 1
    while key in taken:
        repeat += 1
        key = f"{'.'.join(steps[:-1])}-{repeat}.{steps[-1]}"
    taken.add(key)
    return key


def _keyed_steps(document: Document, path: FieldPath) -> Iterator[tuple[Any, str | int]]:
    """Each step of a path that counts in a key, with the value that it starts from."""
    here: Any = document
    is_unkeyed = False
    for step in path:
        if isinstance(here, Part):
            is_unkeyed = bool(fields_of(type(here))[str(step)].note(Unkeyed))
        if not is_unkeyed:
            yield here, step
        here = value_at(here, step)


def steps_and_labels(
    document: Document, path: FieldPath, list_keys: dict[int, list[str]]
) -> tuple[list[str], list[str]]:
    """A field path as the parts of a key, and as words for the translator.

    `list_keys` keeps the keys of each list's entries, by the identity of the list.
    """
    steps: list[str] = []
    labels: list[str] = []
    for here, step in _keyed_steps(document, path):
        if isinstance(step, int):
            if id(here) not in list_keys:
                list_keys[id(here)] = _item_keys(here)
            steps.append(list_keys[id(here)][step])
            name = _name_of(here[step])
            labels[-1] += f' > "{name}"' if name else f" > {steps[-1]}"
        else:
            steps.append(step.lower())
            labels.append(step.replace("_", " "))
    return steps, labels


def _name_of(item: object) -> str:
    if not isinstance(item, Part):
        return ""
    return str(getattr(item, "name", "") or getattr(item, "title", ""))


def _has_id(items: Sequence[object], index: int) -> bool:
    return bool(getattr(items[index], "id", None) or _tag_of(items[index]) in _lone_tags(items))


def _tag_of(item: object) -> str:
    return getattr(item, "tag", None) or ""


def _texts_of(item: object) -> list[Marked[Translatable]]:
    texts = marked(item, Translatable) if isinstance(item, Part) else ()
    return [text for text in texts if text.value]


def _lone_tags(items: Sequence[object]) -> set[str]:
    """The tags that only one entry with a text has."""
    tags = Counter(_tag_of(item) for item in items if _tag_of(item) and _texts_of(item))
    return {tag for tag, number in tags.items() if number == 1}


def _names_entry(text: Marked[Translatable]) -> bool:
    return text.marker.names_entry and len(text.path) == 1


def _wanted_key(item: object, lone_tags: set[str]) -> str:
    """For an entry without an id. Its words tell it from others that share its tag."""
    tag = _tag_of(item)
    if not tag and (name := _name_of(item)):
        return slug(name)
    texts = [text.value for text in _texts_of(item) if tag or _names_entry(text)]
    if not texts:
        return ""
    words = [] if tag in lone_tags else slug(texts[0]).split("-")[:_KEY_WORDS]
    return "-".join(filter(None, [tag, *words]))


def _item_keys(items: Sequence[object]) -> list[str]:
    """A unique key for each entry: its id, else its tag, name or label, else its position."""
    ids = [str(getattr(item, "id", None) or "") for item in items]
    reserved, lone_tags = set(ids), _lone_tags(items)
    keys: dict[str, None] = {}
    for position, (item, id) in enumerate(zip(items, ids, strict=True), start=1):
        key = wanted = id or _wanted_key(item, lone_tags) or str(position)
        repeat = 1
        while key in keys or (key != id and key in reserved):
            repeat += 1
            key = f"{wanted}-{repeat}"
        keys[key] = None
    return list(keys)
