"""Remembers what the checks said of each translation, so that only a change is checked again."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from authoring.i18n.catalogs import Catalog
from authoring.i18n.messages import borrowed_messages, label_messages, message_for, own_messages
from authoring.i18n.review.names import known_names
from authoring.i18n.review.problems import Problem
from authoring.i18n.review.reviewer import Reviewer
from authoring.packs.pack import Pack

_Reviewed: TypeAlias = dict[str, tuple[object, list[Problem]]]
"""By key: all that the problems of a translation depend on, and those problems."""


def problems_by_key(catalog: Catalog, reviewer: Reviewer) -> Mapping[str, list[Problem]]:
    """For each entry whose key has a text. Includes waived problems."""
    pack, cache = catalog.pack, _cache_for(catalog.path, reviewer.settings)
    facts = pack.derived(_facts)
    problems = {}
    for key, unit in catalog.units.items():
        if key in facts:
            inputs, known = (facts[key], unit), cache.get(key)
            if known is None or known[0] != inputs:
                message = message_for(pack, key)
                assert message
                known = cache[key] = inputs, reviewer.problems(message, unit)
            problems[key] = known[1]
    return problems


@lru_cache(maxsize=64)
def _cache_for(path: Path, settings: object) -> _Reviewed:
    return {}


def _facts(pack: Pack) -> dict[str, object]:
    """What the checks read of each message. Messages themselves are new each time a pack opens."""
    names = pack.derived(known_names)
    messages = pack.derived(own_messages) | pack.derived(borrowed_messages)
    return dict.fromkeys(pack.derived(label_messages)) | {
        key: (
            each.source,
            each.marker,
            each.language,
            each.owner.header.markup,
            *map(names.within, each.source),
        )
        for key, each in messages.items()
    }
