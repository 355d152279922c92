"""Every face and card of a game's box that has something unknown, and how far it is answered."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from authoring.box.cards import questions_about
from authoring.box.questions import SAME, CardQuestion, FactPath
from authoring.editing.session import data_of
from authoring.errors import DoomkitError
from authoring.model.answer import answer_id
from authoring.model.document import Document
from authoring.model.tile import Tile
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed
from authoring.resources import bundled
from authoring.source.patching import value_at
from authoring.source.writing import as_read
from authoring.workspace.opening import open_pack
from authoring.workspace.rules import rules_for


@dataclass(frozen=True, eq=False)
class Unknown:
    """One step of My box: a face to trace, or a card or a set of cards to read."""

    bundled: Document
    title: str
    questions: tuple[CardQuestion, ...] = ()
    face: str = ""
    given: dict[FactPath, Any] = field(default_factory=dict)
    why: str = ""
    """How a mission rests on it, if one does."""

    @property
    def subject(self) -> tuple[str, str]:
        return self.bundled.kind, self.bundled.id

    @property
    def key(self) -> str:
        return answer_id(*self.subject) + f"/{self.face}" * bool(self.face)

    @property
    def noun(self) -> str:
        return self.bundled.noun or self.bundled.kind.replace("-", " ")

    @property
    def face_path(self) -> FactPath:
        return "faces", self.face

    @cached_property
    def asked(self) -> list[CardQuestion]:
        """The questions that apply, given the answers so far."""
        return [question for question in self.questions if question.applies(self.given)]

    @cached_property
    def open(self) -> list[CardQuestion]:
        return [q for q in self.asked if q.path not in self.given and not q.is_optional]

    @property
    def doubts(self) -> list[str]:
        """What is still unverified about a face."""
        if (traced := self.given.get(self.face_path)) and "unverified" in traced:
            return list(traced["unverified"] or ())
        faces = self.bundled.faces if isinstance(self.bundled, Tile) else {}
        return [
            each for name, face in faces.items() if name == self.face for each in face.unverified
        ]

    @property
    def is_done(self) -> bool:
        return not (self.open or self.doubts)

    @property
    def wanted(self) -> str:
        """What is still to be answered, in a few words."""
        headings = dict.fromkeys(question.heading for question in self.open)
        if self.open and self.open[0].is_all_or_nothing:
            return counted(len(self.open), "group")
        words = [question.label.lower() for question in self.open if not question.heading]
        cards = [counted(len(list(filter(None, headings))), "card")] if any(headings) else []
        return listed([*self.doubts, *cards, *words], most=8)

    def news_since(self, old: "Unknown") -> dict[FactPath, Any]:
        """The answers that the other lacks, or has otherwise."""
        return {p: v for p, v in self.given.items() if as_read(v) != as_read(old.given.get(p))}

    def with_answers(self, entries: list[Entry]) -> "Unknown":
        """The later answers win."""
        given: dict[FactPath, Any] = {}
        for entry in entries:
            data, answer = data_of(entry), entry.document
            if isinstance(face := value_at(data, ("facts", *self.face_path)), dict):
                given[self.face_path] = face
            for question in self.questions:
                if question.bundled and question.field in getattr(answer, "confirms", ()):
                    given[question.path] = question.read(SAME)
                if (value := _as_if_typed(question, data)) is not None:
                    given[question.path] = value
        return replace(self, given=given)


def _as_if_typed(question: CardQuestion, answer: dict[str, Any]) -> object:
    """A box may be written by hand, and nothing checks its drafts."""
    value = value_at(answer, ("facts", *question.path))
    if value is None and question.is_all_or_nothing:
        value = value_at(answer, ("drafts", *question.path))
    if value == question.brings.get(question.path[-1]):  # the name of a new card, until it has one
        return None
    try:
        return question.read(question.write(value))
    except (DoomkitError, AttributeError, LookupError, TypeError, ValueError):
        return None


class Share(NamedTuple):
    """How much of some unknowns is done."""

    done: int
    total: int

    @classmethod
    def of(cls, unknowns: list[Unknown]) -> "Share":
        return cls(sum(unknown.is_done for unknown in unknowns), len(unknowns))

    def bar(self, width: int) -> tuple[str, str]:
        """The part that is done, and the rest. It is full only when all is done."""
        filled = width * self.done // self.total if self.total else width
        filled = max(filled, min(self.done, 1))
        return "━" * filled, "╌" * (width - filled)


def unknowns_of(pack: Pack) -> dict[str, Unknown]:
    """By key, with the answers that are in force. Call it through `pack.derived`."""
    found = {}
    for unknown in _unanswered(pack.game.id):
        if answered := pack.answered.get(unknown.subject):
            faults = answered.outcome.faults
            usable = [entry for entry in answered.answers if entry.document and entry not in faults]
            unknown = unknown.with_answers(usable)
        found[unknown.key] = unknown
    return found


def oddities(unknown: Unknown, pack: Pack) -> Iterator[str]:
    """What `check` would say of the answered card in a pack. It may be a slip in typing."""
    answered = pack.answered.get(unknown.subject)
    card = answered.document if answered else None
    for rule in rules_for(pack.game.id):
        if rule.check and rule.subject is type(card):
            yield from (fault.message for fault in rule.check(card, pack))


@cache
def _unanswered(game_id: str) -> tuple[Unknown, ...]:
    base = open_pack(bundled("content") / game_id)
    documents = (each for model in base.game.kinds.values() for each in base.all(model))
    return tuple(unknown for each in documents for unknown in _unknowns_in(each, base))


def _unknowns_in(document: Document, base: Pack) -> Iterator[Unknown]:
    if isinstance(document, Tile):
        faces = (name for name, face in document.faces.items() if face.unverified)
        yield from (Unknown(document, f"Tile {document.label}{name}", face=name) for name in faces)
    if questions := questions_about(document, base):
        is_twin = sum(each.label == document.label for each in base.all(type(document))) > 1
        yield Unknown(document, document.label + f" ({document.id})" * is_twin, tuple(questions))
