"""Merges one string of a translator's file into its entry in the catalog."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from authoring.i18n.exchange.checksums import NOTES, STATE
from authoring.i18n.exchange.contents import ReturnedString, Review, review_of, row_key
from authoring.i18n.units import Unit


@dataclass(frozen=True)
class Change:
    """A value in the catalog that an import replaces."""

    key: str
    line: int
    field: str
    """`translation`, `notes` or `state`."""
    old: str
    new: str


def typed_in(string: ReturnedString, old: Unit) -> ReturnedString:
    """Keeps only what was edited since the export. The rest may be older than the catalog."""
    stamp, review = string.stamp, string.review
    if review is Review.STALE and stamp.has(STATE, Review.DONE.stamped):
        review = Review.WANTED  # somebody chose that state
    texts = {form: text for form, text in string.texts.items() if not stamp.has(form, text)}
    if not texts and review is not Review.UNSAID and not stamp.has(STATE, review.stamped):
        # Only the state was set. Approving one text must not approve another.
        is_same = string.texts.items() <= old.texts.items()
        texts = dict(old.texts) if is_same or review is not Review.DONE else {}
    notes = "" if stamp.has(NOTES, string.notes) else string.notes
    return replace(string, texts=texts, notes=notes, review=review)


def merged(old: Unit, string: ReturnedString) -> Unit:
    """The merged unit. `old` must have the current source, and `string` must have full sources."""
    kept = replace(old, notes=string.notes or old.notes)
    texts, previous = string.texts, string.previous
    is_current = string.source == old.source
    is_edited = not texts.items() <= old.texts.items()
    if not texts or (not is_current and (old.is_usable(old.source) or not is_edited)):
        return kept
    new = replace(kept, texts={**old.texts, **texts}, needs_review=False, previous=None)
    if not is_current:
        previous = previous if string.review is Review.WANTED else None
        return replace(new, needs_review=True, previous=previous or string.source)
    match string.review:
        case Review.WANTED:
            previous = previous or (None if is_edited else old.previous)
            return replace(new, needs_review=True, previous=previous)
        case Review.STALE | Review.UNSAID if not is_edited:
            return kept
        case Review.STALE if not _is_revised(string, old):
            return replace(new, needs_review=True, previous=previous)
    return new


def _is_revised(string: ReturnedString, old: Unit) -> bool:
    """Whether a stale text was edited. With no stamp, the catalog must still have the old one."""
    if string.stamp:
        return not all(string.stamp.has(*each) for each in string.texts.items())
    return old.is_stale(old.source)


def changes(old: Unit, new: Unit, line: int) -> Iterator[Change]:
    for form, text in new.texts.items() if old.texts else ():
        if text != old.texts.get(form):
            yield Change(row_key(new.key, form), line, "translation", old.texts.get(form, ""), text)
    if new.notes != old.notes and (old.notes or old.texts or not new.texts):
        yield Change(new.key, line, "notes", old.notes, new.notes)
    if old.texts and review_of(new) is not review_of(old):
        yield Change(new.key, line, "state", review_of(old).value, review_of(new).value)
