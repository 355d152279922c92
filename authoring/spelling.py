"""Finds the word that somebody probably meant."""

from collections.abc import Iterable
from difflib import get_close_matches


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    matches = get_close_matches(word.lower()[:80], sorted(known), n=1, cutoff=0.6)
    return matches[0] if matches else None
