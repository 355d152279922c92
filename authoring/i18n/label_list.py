"""The labels that doomkit has, as `labels.csv` lists them."""

import csv
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

KEY_START = "label."
COUNTER_KEY_START = f"{KEY_START}counter."
"""A counter's name is a label too, since no document has a text for it."""
_WORDS_IN_A_KEY = 4


class KnownLabel(NamedTuple):
    """Words that doomkit itself prints, such as `Speed` or `Open {thing}.`"""

    key: str
    """Its key in a catalog. It comes from the first wording, so rewording does not change it."""
    english: str
    earlier: tuple[str, ...]
    """Its earlier English wordings."""
    games: tuple[str, ...]
    """Empty if every game uses it."""
    where: str
    built_in: Mapping[str, str]
    """Its translations, by language."""


@cache
def all_labels() -> dict[str, KnownLabel]:
    """By key."""
    lines = Path(__file__).with_name("labels.csv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), restval="")
    return {label.key: label for label in map(_label, rows)}


@cache
def labels_by_english() -> dict[str, KnownLabel]:
    """Also by their earlier wordings."""
    labels = all_labels().values()
    return {words: label for label in labels for words in (*label.earlier, label.english)}


def is_label(key: str) -> bool:
    return key.startswith(KEY_START)


def _label(row: dict[str, str]) -> KnownLabel:
    english, games, where, was = map(row.pop, ("en", "game", "where", "was"))
    earlier = tuple(filter(None, was.split("|")))
    return KnownLabel(
        _key((*earlier, english)[0]), english, earlier, tuple(games.split()), where, row
    )


def _key(english: str) -> str:
    """The checksum tells apart labels that start alike, or differ only in their capitals."""
    words = re.findall("[a-z0-9]+", english.lower())[:_WORDS_IN_A_KEY]
    return f"{KEY_START}{'-'.join(words)}-{crc32(english.encode()) % 4096:03x}"
