"""The fixed words on sheets and cards, looked up by their English."""

import csv
from functools import cache
from pathlib import Path

from authoring.i18n.languages import fallbacks

CATALOG = Path(__file__).with_name("words.csv")


@cache
def catalog() -> dict[str, dict[str, str]]:
    """By English, then by language."""
    lines = CATALOG.read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    return {row["en"]: row for row in rows}


def in_language(lang: str, english: str) -> str:
    row = catalog().get(english, {})
    return next(filter(None, map(row.get, fallbacks(lang))), english)
