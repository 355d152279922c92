"""The texts that players see in a pack, each with its key."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from authoring.findings import FieldPath
from authoring.i18n.keys import free_key, is_lasting, steps_and_labels
from authoring.i18n.label_list import COUNTER_KEY_START, all_labels, is_label
from authoring.i18n.languages import primary
from authoring.i18n.plurals import forms_of
from authoring.i18n.units import Source, Unit, tidy
from authoring.model.document import Document
from authoring.model.fields import Translatable
from authoring.model.validation import GameFormat
from authoring.model.walk import marked
from authoring.packs.files import Entry, PackFile
from authoring.packs.pack import Pack
from authoring.source.file import SourceFile


@dataclass(frozen=True, eq=False)
class Message:
    """One translatable text of a document."""

    key: str
    """Its key in the catalogs: `KEY`, or `PACK:KEY` for a text of a required pack."""
    source: Source
    where: str
    marker: Translatable
    owner: Pack
    entry: Entry
    path: FieldPath

    @property
    def own_key(self) -> str:
        """Its key in its owner's catalogs."""
        return self.key.rpartition(":")[2]

    @property
    def title(self) -> str:
        """Its document, as `Demon "Imp"`."""
        assert self.entry.document
        return _title(self.entry.document)

    @property
    def is_counted(self) -> bool:
        return bool(self.source.plural)

    @property
    def has_id(self) -> bool:
        """False if its key depends on the name or position of a list entry, which may change."""
        assert self.entry.document
        return is_lasting(self.entry.document, self.path)

    @property
    def language(self) -> str:
        return self.owner.header.language

    def forms(self, lang: str) -> tuple[str, ...]:
        return forms_of(self.source, lang)

    def needs_translating(self, lang: str) -> bool:
        """In the source language, only a counted name that needs more than two forms does."""
        return lang != self.language or (self.is_counted and len(self.forms(primary(lang))) > 2)

    def blank(self) -> Unit:
        file = self.entry.file.path.relative_to(self.owner.folder).as_posix()
        return Unit(self.key, self.source, where=self.where, file=file)


class LabelMessage(Message):
    """A label. It is in no document, so the header of the game's base pack stands in for one."""

    @property
    def title(self) -> str:
        return "Labels"

    @property
    def has_id(self) -> bool:
        return True

    @property
    def looked_up_as(self) -> str:
        """Its key in what `labels_for` returns."""
        return self.key if self.key.startswith(COUNTER_KEY_START) else self.source.text

    def needs_translating(self, lang: str) -> bool:
        return primary(lang) != primary(self.language)

    def blank(self) -> Unit:
        return Unit(self.key, self.source, where=self.where)


_Text: TypeAlias = tuple[str, Source, str, Translatable, FieldPath]


def messages_in(entry: Entry, owner: Pack) -> Iterator[Message]:
    """The messages of one document; none if the document is broken."""
    return _messages(_texts_in(entry.document), entry, owner)


def own_messages(pack: Pack) -> dict[str, Message]:
    """The pack's own messages by key, in file order. Call it through `pack.derived`."""
    return {
        message.key: message
        for entry in pack.own.values()
        for texts in _texts_of_file(entry.file.source, pack.game)[entry.position :][:1]
        for message in _messages(texts, entry, pack)
    }


def written_texts(pack: Pack) -> object:
    """Equal for two states of a pack only if they have the same messages."""
    return [
        (_texts_of_file(file.source, pack.game), _counters_of_file(file.source, pack.game))
        for file in pack.files
    ]


def _messages(texts: Iterable[_Text], entry: Entry, owner: Pack) -> Iterator[Message]:
    for key, source, where, marker, path in texts:
        yield Message(key, source, where, marker, owner, entry, path)


@lru_cache(maxsize=4096)
def _texts_of_file(source: SourceFile, game: GameFormat) -> list[list[_Text]]:
    """By document. The editor opens the pack again after each edit, with most files unchanged."""
    return [list(_texts_in(each.document)) for each in PackFile(source, game).contents.readings]


@lru_cache(maxsize=4096)
def _counters_of_file(source: SourceFile, game: GameFormat) -> list[str]:
    readings = PackFile(source, game).contents.readings
    return [name for each in readings for name in getattr(each.document, "counters", ())]


def _texts_in(document: Document | None) -> Iterator[_Text]:
    if document is None:
        return
    taken: set[str] = set()
    list_keys: dict[int, list[str]] = {}
    for text in marked(document, Translatable):
        source = Source(tidy(text.value))
        if text.marker.plural_of:
            singular = tidy(getattr(text.owner, text.marker.plural_of))
            source = Source(singular, source.text or singular)
        if source.text:
            steps, labels = steps_and_labels(document, text.path, list_keys)
            if source.plural:
                labels[-1] = 'name as it reads after a number ("3 ..."); leave the number out'
            labels[-1] = text.marker.about or labels[-1]
            key = free_key([document.kind, document.id, *steps], taken)
            where = " ".join(f"{_title(document)}: {', '.join(labels)}".split())
            yield key, source, where, text.marker, text.path


def borrowed_messages(pack: Pack) -> dict[str, Message]:
    """The messages of the required packs, by `PACK:KEY`. Call it through `pack.derived`."""
    borrowed: dict[str, Message] = {}
    for other in pack.required:
        for message in other.derived(own_messages).values():
            key = f"{other.id}:{message.key}"
            borrowed.setdefault(key, replace(message, key=key))
    return borrowed


def label_messages(pack: Pack) -> dict[str, Message]:
    """All labels, and the names of counters, by key. Call it through `pack.derived`."""
    found = [(key, each.english, each.where, pack.base) for key, each in all_labels().items()]
    found += [
        (COUNTER_KEY_START + name, name, "the name of a counter", owner)
        for owner in (*pack.required[::-1], pack)
        for file in owner.files
        for name in _counters_of_file(file.source, owner.game)
    ]
    header, marker = pack.base.own[pack.header.kind, pack.base.id], Translatable()
    return {
        key: LabelMessage(key, Source(text), f"Label: {where}", marker, owner, header, ())
        for key, text, where, owner in found
    }


def message_for(pack: Pack, key: str) -> Message | None:
    if is_label(key):
        return pack.derived(label_messages).get(key)
    return pack.derived(borrowed_messages if ":" in key else own_messages).get(key)


def may_be_hidden(pack: Pack, key: str) -> bool:
    """Whether an unknown key could belong to YAML that is broken or missing at the moment."""
    owner_id, _, own_key = key.rpartition(":")
    owner = next((other for other in pack.required if other.id == owner_id), None)
    if owner_id and owner is None:
        return not pack.is_complete
    owner = owner or pack
    kind, id, *_ = [*own_key.split("."), ""]
    if entry := owner.own.get((kind, id)):
        return entry.document is None
    return bool(id) and owner.may_define(id)


def _title(document: Document) -> str:
    noun = document.noun or document.kind.replace("-", " ")
    return f'{noun[:1].upper()}{noun[1:]} "{document.label}"'
