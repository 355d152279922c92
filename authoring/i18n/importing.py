"""Merges a translator's file into a catalog."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.i18n.advice import export_line
from authoring.i18n.catalogs import Catalog
from authoring.i18n.exchange import format_of
from authoring.i18n.exchange.checksums import HINT, SOURCE
from authoring.i18n.exchange.contents import (
    Incoming,
    Remark,
    ReturnedString,
    hint,
    row_key,
    without_example,
)
from authoring.i18n.files import BrokenFileError, read_bytes
from authoring.i18n.labels import COPY_PLACEHOLDERS, LabelRow
from authoring.i18n.languages import (
    are_compatible,
    as_language,
    code_named,
    described,
    language_name,
)
from authoring.i18n.merging import Change, changes, merged, typed_in
from authoring.i18n.messages import LabelMessage, Message, message_for
from authoring.i18n.po.file import MODEL_FIELD
from authoring.i18n.rekeying import rekeyed
from authoring.i18n.units import ONLY, Source, Unit, same_words
from authoring.i18n.updating import current_unit
from authoring.phrases import one_line, quoted, shown_path
from authoring.source.file import unicode_encoding


@dataclass
class Import:
    """The merged catalog, not yet saved, and what happened to each string of the file."""

    catalog: Catalog
    added: list[ReturnedString] = field(default_factory=list)
    changed: list[ReturnedString] = field(default_factory=list)
    unchanged: list[ReturnedString] = field(default_factory=list)
    empty: list[ReturnedString] = field(default_factory=list)
    unknown: list[ReturnedString] = field(default_factory=list)
    outdated: list[ReturnedString] = field(default_factory=list)
    """Translated from an older source. Each string is in exactly one of the six lists above."""
    needs_review: list[ReturnedString] = field(default_factory=list)
    """Imported as a draft."""
    superseded: list[ReturnedString] = field(default_factory=list)
    """Not edited since the export, while the catalog's translation has changed."""
    altering: list[ReturnedString] = field(default_factory=list)
    """All the strings that change the catalog."""
    matched_by_source: list[ReturnedString] = field(default_factory=list)
    """Translations that had lost their key."""
    changes: list[Change] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)


def imported(
    catalog: Catalog, path: Path, *, by_model: bool = False, force: bool = False
) -> Import:
    """With `force`, even a string that was not edited since the export replaces the catalog's."""
    incoming = read_incoming(path, catalog)
    _refuse_other_language(path, incoming, catalog.lang)
    result = merge(catalog, incoming, force=force)
    if len(result.unknown) == len(incoming.strings):
        raise _nothing_known(path, incoming, catalog)
    if by_model or (incoming.is_model_translated and result.added):
        marked = result.catalog.po.with_fields({MODEL_FIELD: "yes"})
        result.catalog = replace(result.catalog, po=marked)
    return result


def stated_language(path: Path) -> str:
    """The language that a file says it is for."""
    data = read_bytes(path)
    if path.suffix.lower() != ".xlsx" and unicode_encoding(data)[1] == "utf-8":
        # Its code page depends on the language, but a language's code is in ASCII.
        data = data.decode("utf-8", "replace").replace("\ufffd", "_").encode()
    for written in format_of(path).read(path, data, "und").languages:
        if code := as_language(written) or code_named(written):
            return code
    raise DoomkitError(f"{shown_path(path)} does not say its language; add it, as in --lang fr")


def read_incoming(path: Path, catalog: Catalog) -> Incoming:
    try:
        return rekeyed(path, format_of(path).read(path, read_bytes(path), catalog.lang), catalog)
    except MemoryError:
        pass  # leaving the handler frees what was read
    raise BrokenFileError(path, 1, "there is not enough memory to read it", "split it up")


def merge(catalog: Catalog, incoming: Incoming, *, force: bool = False) -> Import:
    merger = _Merger(catalog, incoming, force)
    for string in incoming.strings:
        merger.take(string)
    for string in incoming.retired:
        if merger.is_only_in_file(string):
            merger.remark(string, "is commented out with #~, and was left out")
    result = merger.result
    result.remarks.sort(key=lambda remark: (not remark.is_loss, remark.line))
    if merger.units:
        result.catalog = catalog.with_units(merger.units.values())
    return result


class _Merger:
    """Merges the strings of one file, one at a time, and records the result."""

    def __init__(self, catalog: Catalog, incoming: Incoming, force: bool) -> None:
        self.result = Import(catalog, remarks=list(incoming.remarks))
        self.units: dict[str, Unit] = {}
        self._catalog, self._encoding, self._force = catalog, incoming.encoding, force
        self._is_table = incoming.is_table
        stored = [entry.unit for entry in catalog.po.entries]
        self._stored = {text for unit in stored for text in (*unit.texts.values(), unit.notes)}

    def remark(self, string: ReturnedString, message: str, *, is_loss: bool = True) -> None:
        message = f"{quoted(string.key)} {message}"
        self.result.remarks.append(Remark(string.line, message, string.key, is_loss))

    def is_only_in_file(self, string: ReturnedString) -> bool:
        """Whether the translator typed a text or note that is nowhere in the catalog."""
        typed = typed_in(string, Unit(string.key, string.source))
        is_hint_edited = not all(string.stamp.has(HINT, hint) for hint in string.hints)
        return (bool(string.stamp) and is_hint_edited) or any(
            text not in self._stored for text in (*typed.texts.values(), typed.notes) if text
        )

    def take(self, string: ReturnedString) -> None:
        catalog = self._catalog
        message = message_for(catalog.pack, _without_own_prefix(string.key, catalog))
        if message is None or (string.texts and (ONLY in string.texts) == message.is_counted):
            self.result.unknown.append(string)
            cause = "does not have the plural forms of its source" if message else "is unknown"
            is_loss = self.is_only_in_file(string)
            self.remark(string, f"{cause}, and was left out", is_loss=is_loss)
            return
        old = self.units.get(message.key) or current_unit(catalog, message)
        whole = self._normalized(string, message)
        # If the catalog has no entry, an unedited string cannot overwrite a newer one.
        typed = whole if self._force or message.key not in catalog.units else typed_in(whole, old)
        new = merged(old, typed)
        self._record(whole, old, new)
        self._remark_on_source(whole, message)
        self._remark_on_outcome(whole, typed, old, new)
        if new != old:
            self.units[message.key] = new
        is_filled_label = isinstance(message, LabelMessage) and new.texts
        if is_filled_label and (fault := LabelRow(0, new.source.text, new.texts[ONLY]).fault):
            advice = f"{fault}; {COPY_PLACEHOLDERS}"
            self.result.remarks.append(Remark(string.line, advice, message.key, is_loss=False))

    def _normalized(self, string: ReturnedString, message: Message) -> ReturnedString:
        """The string with its full sources, all of its notes, and only the message's forms."""
        catalog = self._catalog
        forms = {*message.forms(catalog.lang), *(catalog.po.forms.names * message.is_counted)}
        for form in (form for form in string.texts if form not in forms):
            unneeded = replace(string, key=row_key(string.key, form))
            text = quoted(string.texts[form])
            self.remark(unneeded, f"is a form that is not needed, so {text} was left out")
        source = _full_source(string.source, message.source, self._encoding)
        return replace(
            string,
            source=source,
            texts={form: text for form, text in string.texts.items() if form in forms},
            notes="\n".join(filter(None, [*self._notes_in_hints(string, message), string.notes])),
            previous=string.previous and _full_source(string.previous, source, "utf-8"),
        )

    def _notes_in_hints(self, string: ReturnedString, message: Message) -> Iterator[str]:
        """Finds notes typed after a table's hint, and reports any other change to a hint."""
        lang = self._catalog.lang
        ours = [hint(message.where, lang, form) for form in message.forms(lang)]
        ours += (
            [_as_saved(each, self._encoding) for each in ours]
            if self._is_table
            else [message.where]
        )
        for written in string.hints:
            line = one_line(written)
            if string.stamp.has(HINT, line):
                continue
            line = without_example(line)
            known = max((each for each in ours if each in line), key=len, default="")
            typed = line.replace(known, "", 1).lstrip(" .,;:").rstrip()
            if self._is_table and known and line.startswith(known):
                yield typed
            elif typed and (known or string.stamp):
                place = "'Where:' line" if self._is_table else "developer comment"
                advice = (
                    "put a note below it" if self._is_table else "move it to a translator's note"
                )
                self.remark(
                    string, f"has a changed {place}, so {quoted(typed)} was left out; {advice}"
                )

    def _record(self, string: ReturnedString, old: Unit, new: Unit) -> None:
        result = self.result
        if string.texts and string.source != old.source:
            result.outdated.append(string)
        elif new.texts and not old.texts:
            result.added.append(string)
        elif new != old:
            result.changed.append(string)
        else:
            (result.unchanged if string.texts else result.empty).append(string)
        result.matched_by_source += [string] * bool(string.had_no_key and string.texts)
        if new != old:
            result.altering.append(string)
            result.changes += changes(old, new, string.line)
        if new.needs_review and (new.texts != old.texts or not old.needs_review):
            result.needs_review.append(string)

    def _remark_on_source(self, string: ReturnedString, message: Message) -> None:
        """Reports text typed into the source column. A source that is only old is not reported."""
        stored = self._catalog.units.get(message.key)
        known = [*message.source, *(stored.source + stored.translated_from if stored else ())]
        known += [_as_saved(text, self._encoding) for text in known]
        for written in dict.fromkeys(string.sources):
            if string.stamp.has(SOURCE, written) or any(same_words(written, k) for k in known):
                continue
            if string.stamp or not string.texts:
                cause = f"has {quoted(written)} in the source column, which is not imported"
                self.remark(string, f"{cause}; if that is the translation, move it to its column")

    def _remark_on_outcome(
        self, whole: ReturnedString, typed: ReturnedString, old: Unit, new: Unit
    ) -> None:
        is_taken = typed.texts.items() <= new.texts.items()
        if whole.texts and whole.source != old.source:
            outcome = ""
            if not is_taken:
                outcome = ", and was left out: the catalog has a translation of the present one"
            elif new.texts != old.texts:
                outcome = ", and needs review"
            self.remark(
                whole, f"was translated from an older source{outcome}", is_loss=not is_taken
            )
        elif not whole.texts.items() <= new.texts.items():
            self.result.superseded.append(whole)
        if _is_cleared(whole, new):
            self.remark(
                whole, "was emptied, but an import never erases a translation", is_loss=False
            )


def _is_cleared(string: ReturnedString, unit: Unit) -> bool:
    gone = (each for each in unit.texts.items() if each[0] not in string.texts)
    return any(string.stamp.has(form, text) for form, text in gone)


def _as_saved(text: str, encoding: str) -> str:
    return text.encode(encoding, "replace").decode(encoding)


def _full_source(given: Source, current: Source, encoding: str) -> Source:
    """The file's source. A missing, rewrapped or badly encoded part is taken from `current`."""

    def choose(written: str, now: str) -> str:
        is_same = same_words(written, now) or same_words(written, _as_saved(now, encoding))
        return now if is_same or not written else written

    plural = choose(given.plural, current.plural) if current.plural else ""
    return Source(choose(given.text, current.text), plural)


def _without_own_prefix(key: str, catalog: Catalog) -> str:
    """Lets a pack import translations of its texts that were exported from another pack."""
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
    if not (incoming.strings or incoming.keyless):
        return DoomkitError(f"{shown_path(path)} has no strings in it")
    first = (incoming.strings or incoming.keyless)[0]
    what, example = ("key", first.key) if incoming.strings else ("key or source text", first.source)
    cause = (
        f"no {what} in the file is known to the pack {catalog.pack.id}, such as {quoted(example)}"
    )
    advice = f"is it for another pack? Start with {export_line(catalog.pack, catalog.lang)}"
    return BrokenFileError(path, first.line, cause, advice)
