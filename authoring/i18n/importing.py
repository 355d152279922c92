"""Merges a translator's file into a catalog."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.catalogs import Catalog
from authoring.i18n.exchange import format_of
from authoring.i18n.exchange.parcels import Arrival, Incoming, Review
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.languages import are_compatible, as_language, described, language_name
from authoring.i18n.messages import message_for
from authoring.i18n.plurals import needed_forms
from authoring.i18n.po.file import MODEL_FIELD
from authoring.i18n.units import ONLY, Source, Unit, same_words
from authoring.i18n.updating import current_unit
from authoring.phrases import quoted, shown_path


@dataclass
class Import:
    """The merged catalog, not yet saved, and what became of each string of the file."""

    catalog: Catalog
    added: list[Arrival] = field(default_factory=list)
    changed: list[Arrival] = field(default_factory=list)
    unchanged: list[Arrival] = field(default_factory=list)
    empty: list[Arrival] = field(default_factory=list)
    unknown: list[Arrival] = field(default_factory=list)
    outdated: list[Arrival] = field(default_factory=list)
    """Made against an older source."""


def imported(catalog: Catalog, path: Path, *, by_model: bool = False) -> Import:
    incoming = format_of(path).read(path, read_bytes(path), catalog.lang)
    _refuse_other_language(path, incoming, catalog.lang)
    result = Import(catalog)
    units = []
    for arrival in incoming.arrivals:
        message = message_for(catalog.pack, _without_own_prefix(arrival.key, catalog))
        if message is None or (arrival.texts and (ONLY in arrival.texts) == message.is_counted):
            result.unknown.append(arrival)
            continue
        old = current_unit(catalog, message)
        source = _completed(arrival.source, message.source, incoming.encoding)
        new = _merged(old, arrival, source, catalog)
        _tally(result, arrival, old, new, is_outdated=source != message.source)
        if new != old:
            units.append(new)
    if len(result.unknown) == len(incoming.arrivals):
        raise _nothing_known(path, incoming, catalog)
    if units:
        result.catalog = catalog.with_units(units)
    if by_model or (incoming.is_model_translated and result.added):
        marked = result.catalog.po.with_fields({MODEL_FIELD: "yes"})
        result.catalog = replace(result.catalog, po=marked)
    return result


def _merged(old: Unit, arrival: Arrival, source: Source, catalog: Catalog) -> Unit:
    kept = replace(old, notes=arrival.notes or old.notes)
    texts = {form: text for form, text in arrival.texts.items() if form in _forms(old, catalog)}
    is_current = source == old.source
    is_edited = any(old.texts.get(form) != text for form, text in texts.items())
    if not texts or (not is_current and (old.is_usable(old.source) or not is_edited)):
        return kept
    new = replace(kept, texts={**old.texts, **texts}, needs_review=False, previous=None)
    previous = _completed(arrival.previous, source, "utf-8") if arrival.previous else None
    if not is_current:
        is_open = arrival.review is Review.WANTED
        return replace(new, needs_review=True, previous=(previous if is_open else None) or source)
    match arrival.review:
        case Review.WANTED:
            previous = previous or (None if is_edited else old.previous)
            return replace(new, needs_review=True, previous=previous)
        case Review.STALE if not old.texts:
            return replace(new, needs_review=True, previous=previous)
        case Review.STALE | Review.UNSAID if not is_edited:
            return kept
    return new


def _forms(unit: Unit, catalog: Catalog) -> set[str]:
    return {*needed_forms(catalog.lang), *catalog.po.forms.names} if unit.source.plural else {ONLY}


def _tally(result: Import, arrival: Arrival, old: Unit, new: Unit, *, is_outdated: bool) -> None:
    if arrival.texts and is_outdated:
        result.outdated.append(arrival)
    elif new.texts and not old.texts:
        result.added.append(arrival)
    elif new != old:
        result.changed.append(arrival)
    else:
        (result.unchanged if arrival.texts else result.empty).append(arrival)


def _completed(given: Source, current: Source, encoding: str) -> Source:
    """The source that a file gives, with the current one for what it leaves out or only spoils."""

    def choose(written: str, now: str) -> str:
        as_saved = now.encode(encoding, "replace").decode(encoding)
        return (
            now
            if not written or same_words(written, now) or same_words(written, as_saved)
            else written
        )

    plural = choose(given.plural, current.plural) if current.plural else ""
    return Source(choose(given.text, current.text), plural)


def _without_own_prefix(key: str, catalog: Catalog) -> str:
    """So that what was translated for another pack can be handed to the pack that owns it."""
    return key if message_for(catalog.pack, key) else key.removeprefix(f"{catalog.pack.id}:")


def _refuse_other_language(path: Path, incoming: Incoming, lang: str) -> None:
    for written, line in incoming.languages.items():
        stated = as_language(written)
        if stated and not are_compatible(stated, lang):
            cause = f"the file is for {described(stated)}, not {described(lang)}"
            advice = f"import it with --lang {stated}, or correct the language that it names"
            raise BrokenFileError(path, line, cause, advice)
        if not stated and written.casefold() != language_name(lang).casefold():
            cause = f"the file is for {quoted(written)}, not {described(lang)}"
            raise BrokenFileError(path, line, cause, f"if that is the same, write {lang} there")


def _nothing_known(path: Path, incoming: Incoming, catalog: Catalog) -> DoomkitError:
    if not incoming.arrivals:
        return DoomkitError(f"{shown_path(path)} has no strings in it")
    first = incoming.arrivals[0]
    cause = (
        f"no key in the file is known to the pack {catalog.pack.id}, such as {quoted(first.key)}"
    )
    advice = "is it for another pack? Start from a file made by 'doomkit i18n export'"
    return BrokenFileError(path, first.line, cause, advice)
