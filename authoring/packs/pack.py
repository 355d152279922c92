"""An open pack, and looking up documents by id."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from authoring.errors import DoomkitError
from authoring.findings import Finding
from authoring.model.answer import BoxAnswer, subject_of
from authoring.model.document import Document
from authoring.model.fields import PackPath, canonical_id
from authoring.model.header import PackHeader
from authoring.model.markup import with_markup_read
from authoring.model.validation import GameFormat
from authoring.model.walk import Marked, marked, walk, whole
from authoring.packs.answered import AnsweredEntry
from authoring.packs.files import Entry, PackFile
from authoring.packs.folders import is_header_name
from authoring.phrases import quoted, shown_path, suggestion
from authoring.spelling import nearest

_D = TypeVar("_D", bound=Document)
_T = TypeVar("_T")


@dataclass(eq=False)
class Pack:
    """A pack's header and files. It finds documents by id, also in the packs it requires."""

    path: Path
    """Its pack.yaml, or the file of a one-file pack."""
    header: PackHeader
    game: GameFormat
    files: list[PackFile]
    required: list["Pack"] = field(default_factory=list)
    """Every pack that it requires, directly or not: nearest first, and the base pack last."""
    nested: list[Path] = field(default_factory=list)
    """Other packs that lie below its folder."""
    findings: list[Finding] = field(default_factory=list)
    """What went wrong in opening it."""
    is_complete: bool = True
    """False if a pack that it needs is missing, so an unknown id may be defined there."""
    rewrite: Callable[[Entry, Any], Any] | None = None
    """Applied to each document that `get` returns; this is how a pack is translated."""
    reads_markup: bool = False
    """True if `get` returns texts with their marks read, as printing needs them."""
    listed: Container[tuple[str, str]] | None = None
    """If set, `ids` and `all` leave out its other own documents. `get` still finds them."""

    def __post_init__(self) -> None:
        self._documents: dict[tuple[str, str], Any] = {}
        self._derived: dict[Callable[[Pack], Any], Any] = {}

    @property
    def id(self) -> str:
        return self.header.id

    @property
    def folder(self) -> Path:
        return self.path.parent

    @property
    def is_one_file(self) -> bool:
        return not is_header_name(self.path.name)

    @property
    def root(self) -> Path:
        """The path that stands for the whole pack: its folder, or its one file."""
        return self.path if self.is_one_file else self.folder

    @cached_property
    def icons(self) -> tuple[str, ...]:
        added = (icon for pack in (self, *self.required) for icon in pack.header.icons)
        return tuple(dict.fromkeys((*self.game.icons, *added)))

    def entries(self) -> Iterator[Entry]:
        """Its own documents in file order, broken and repeated ones included."""
        return (entry for file in self.files for entry in file.entries)

    @cached_property
    def own(self) -> dict[tuple[str, str], Entry]:
        """Its own documents by kind and id. Of two with one id, the first counts."""
        index: dict[tuple[str, str], Entry] = {}
        for entry in self.entries():
            index.setdefault((entry.kind, entry.id), entry)
        return index

    def entry(self, kind: str, id: str) -> Entry | None:
        return self.own.get((kind, id)) or self.inherited(kind, id)

    def inherited(self, kind: str, id: str) -> Entry | None:
        """The document of this name in a required pack, or in the base pack with its answers."""
        return self._inherited.get((kind, id))

    @cached_property
    def _inherited(self) -> dict[tuple[str, str], Entry]:
        index = {key: entry for pack in self.required[::-1] for key, entry in pack.own.items()}
        for key, entry in self.answered.items():
            if index[key].file is entry.file:  # else a pack has its own copy
                index[key] = entry
        return {key: entry for key, entry in index.items() if key not in self._displaced}

    @cached_property
    def _displaced(self) -> set[tuple[str, str]]:
        """What the base pack gained later, under an id that already means something else here."""
        nearer = {key for pack in (self, *self.required)[:-1] for key in pack.own}
        return {
            (kind, id)
            for id in self.base.header.later_ids
            for kind, model in self.game.kinds.items()
            if (kind, id) not in nearer and any((k, id) in nearer for k in model.shares_ids_with)
        }

    @property
    def base(self) -> "Pack":
        """Its game's base pack."""
        return (self, *self.required)[-1]

    @cached_property
    def answered(self) -> dict[tuple[str, str], AnsweredEntry]:
        """The base pack's documents for which this pack or a required one has answers."""
        answers: dict[tuple[str, str], list[Entry]] = {}
        for pack in (self, *self.required)[-2::-1]:
            for (kind, id), entry in pack.own.items():
                if kind == BoxAnswer.kind:
                    answers.setdefault(subject_of(id), []).append(entry)
        return {
            key: AnsweredEntry(*key, bundled.file, bundled.position, tuple(entries))
            for key, entries in answers.items()
            if key[0] != PackHeader.kind
            and (bundled := self.base.own.get(key))
            and bundled.document
        }

    def owner(self, entry: Entry) -> "Pack":
        key = entry.kind, entry.id
        if isinstance(entry, AnsweredEntry):
            return self.base
        return next((pack for pack in self.required if pack.own.get(key) is entry), self)

    def pictures_in(self, document: Document) -> list[Marked[PackPath]]:
        """The pictures that one of its own documents names. An answer names them in its facts."""
        found = marked(document, PackPath)
        if isinstance(document, BoxAnswer):
            model = self.game.kinds.get(subject_of(document.id)[0], BoxAnswer)
            found = walk(whole(model), document.facts, PackPath, ("facts",))
        return [picture for picture in found if picture.value and isinstance(picture.value, str)]

    def picture_owners(self, entry: Entry) -> list["Pack"]:
        """The packs in whose folders a document's pictures may lie, the nearest first."""
        answers = entry.answers[::-1] if isinstance(entry, AnsweredEntry) else ()
        return [self.owner(each) for each in (*answers, entry)]

    def ids(self, kind: str) -> list[str]:
        """The ids of a kind: its own first, then those of the packs it requires."""
        return list(self._ids_by_kind.get(kind, ()))

    @cached_property
    def _ids_by_kind(self) -> dict[str, dict[str, None]]:
        ids: dict[str, dict[str, None]] = {}
        for pack in (self, *self.required):
            for kind, id in pack.own:
                is_listed = pack is not self or self.listed is None or (kind, id) in self.listed
                if id and is_listed and (kind, id) not in self._displaced:
                    ids.setdefault(kind, {})[id] = None
        return ids

    def get(self, model: type[_D], id: str | None) -> _D | None:
        """The document of this kind and id; None if there is none or it is broken."""
        key = model.kind, id or ""
        if key not in self._documents:
            entry = self.entry(*key)
            self._documents[key] = self.document(entry) if entry else None
        document = self._documents[key]
        return document if isinstance(document, model) else None

    def document(self, entry: Entry) -> Document | None:
        document = entry.document
        if document and self.rewrite:
            document = self.rewrite(entry, document)
        if document and self.reads_markup and self.owner(entry).header.markup:
            document = with_markup_read(document)
        return document

    def all(self, model: type[_D]) -> list[_D]:
        """Every valid document of a kind, also from the packs it requires."""
        return [found for id in self.ids(model.kind) if (found := self.get(model, id))]

    def may_define(self, id: str) -> bool:
        """Whether an unknown id could be defined in a file or pack that cannot be read."""
        word = re.compile(rf"(?<![\w-]){re.escape(id)}(?![\w-])", re.IGNORECASE)
        return not self.is_complete or any(
            word.search(file.source.text)
            for pack in (self, *self.required)
            for file in pack.derived(_partly_unread_files)
        )

    def is_from_the_box(self, document: Document) -> bool:
        """Whether the document is from the base pack, or replaces one from there."""
        key, base = (document.kind, document.id), self.base
        if not (base.header.base and key in base.own):
            return False
        return document.replaces or self.entry(*key) in (base.own[key], self.answered.get(key))

    def boxes_of(self, document: Document) -> int:
        """What a document's supply is multiplied by."""
        return self.header.boxes if self.is_from_the_box(document) else 1

    def derived(self, compute: Callable[["Pack"], _T]) -> _T:
        """`compute(self)`, worked out once for this pack."""
        if compute not in self._derived:
            self._derived[compute] = compute(self)
        result: _T = self._derived[compute]
        return result

    def afresh(self) -> "Pack":
        """A copy that has no document or derived value yet. It shares the indexes of ids."""
        fresh = replace(self)
        for index in ("own", "answered", "_inherited", "_displaced", "_ids_by_kind"):
            setattr(fresh, index, getattr(self, index))
        return fresh


def require(pack: Pack, model: type[_D], id: str) -> _D:
    """The document that a user asked for by id."""
    id = canonical_id(id)
    if document := pack.get(model, id):
        return document
    if entry := pack.entry(model.kind, id):
        where = shown_path(entry.file.path)
        raise DoomkitError(f"the {model.kind} {quoted(id)} is broken; check {where} to see why")
    advice = unknown_id_advice(id, pack.ids(model.kind))
    raise DoomkitError(f"there is no {model.kind} {quoted(id)}; {advice}")


def unknown_id_advice(id: str, known: list[str]) -> str:
    elsewhere = "" if nearest(id, known) else "if another pack has it, name that under 'requires'"
    return "; ".join(filter(None, (suggestion(id, known), elsewhere)))


def _partly_unread_files(pack: Pack) -> list[PackFile]:
    return [
        file
        for file in pack.files
        if file.contents.failures
        or any(not entry.id or entry.kind not in pack.game.kinds for entry in file.entries)
    ]
