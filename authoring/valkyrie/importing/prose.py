"""The texts of a scenario's events, as the briefing and as triggers that are only printed."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

import networkx

from authoring import limits
from authoring.games.doom2016.views.card_faces import PORTALS
from authoring.grid import Space
from authoring.i18n.labels import Words, labels_for
from authoring.i18n.localize import translated_by
from authoring.i18n.lookup import Translations
from authoring.packs.pack import Pack
from authoring.phrases import capital
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.names import Ids, readable
from authoring.valkyrie.importing.texts import ScenarioTexts

_WHEN = {
    "setup": "After setup",
    "round-start": "At the start of a round",
    "round-end": "At the end of a round",
    "open": "{thing} is opened",
    "enter": "A marine enters {thing}",
    "use": "A marine within range {number} uses {thing}",
    "frag": "{thing} is fragged",
    "portal": "The invader summons at {thing}",
}
_KINDS = {"doors": "Door", "teleporters": "Teleporter"}
_END = "end"


class ScenarioProse:
    """Each text is told once, with the first chain that reaches it."""

    def __init__(
        self, flow: EventFlow, board: ScenarioBoard, texts: ScenarioTexts, corner: Space
    ) -> None:
        """`corner` is the space that becomes 0,0."""
        self._flow, self._board, self._texts, self._corner = flow, board, texts, corner
        self._told: set[str] = set()
        self._in_language = cache(self._base_in)

    def briefing(self, setup: Cause) -> str:
        """What the set-up tells whatever is chosen, less its questions and its spawns."""
        flow, sure = self._flow, list[Component]()
        for first in setup.events:
            # Each way from the first event to an end passes the dominators of that end.
            graph: networkx.DiGraph[Component | str] = networkx.DiGraph()
            for event in flow.reach([first]):
                following: Sequence[Component | str] = flow.following(event) or (_END,)
                graph.add_edges_from((event, each) for each in following)
            before, at = networkx.immediate_dominators(graph, first), len(sure)
            passed = before.get(_END)
            while isinstance(passed, Component):
                sure.insert(at, passed)
                passed = None if passed is first else before[passed]
        stories = (each for each in sure if each.kind == "Event" and len(each.buttons) == 1)
        return self.text_of(next(self._in_portions(each for each in stories if not each.tests)))

    def text_of(self, events: Iterable[Component], gap: str = "\n\n") -> str:
        keys = [
            key for key in self._texts.shown_by(events) if self._texts.text(key) not in self._told
        ]
        self._told.update(filter(None, map(self._texts.text, keys)))
        return self._texts.prose(keys, gap)

    def triggers(self, causes: Sequence[Cause], ids: Ids) -> Iterator[Fields]:
        passed: set[Component] = set()
        for cause in causes:
            chain = self._flow.reach(
                cause.events, lambda e: () if e in passed else self._flow.following(e)
            )
            passed.update(chain)
            for events in self._in_portions(chain):
                if text := self.text_of(events, "\n"):
                    when = self._texts.made(partial(self._when, cause))
                    name = "setup" if cause.verb == "setup" else cause.events[0].name
                    yield {"id": ids.new(f"{name} text"), "when": when, "text": text}

    def _in_portions(self, events: Iterable[Component]) -> Iterator[list[Component]]:
        """No text may be longer than the limit."""
        portion, length = list[Component](), 0
        for event in events:
            size = len(self._texts.text(f"{event.name}.text")) + 2
            if portion and length + size > limits.TEXT_LENGTH:
                yield portion
                portion, length = [], 0
            portion.append(event)
            length += size
        yield portion

    def _when(self, cause: Cause, lang: str) -> str:
        base, labels = self._in_language(lang)
        event = cause.events[0]
        if not labels and lang not in ("en", self._texts.language):
            return ""
        words, english = Words(labels), _WHEN.get(cause.verb)
        if cause.trigger == "NoMorale":
            english = "Invader wins"
        elif (round := cause.trigger.removeprefix("EndRound")).isdigit():
            return words("At the end of round {number}", number=round) + ":"
        if english is None:
            return readable(event.name) + ":"
        name = readable(cause.defeated.removeprefix("Monster"))
        thing = (
            self._thing(cause.piece, base, words) if cause.piece else words("“{name}”", name=name)
        )
        return capital(words(english, thing=thing, number=1)) + ":"

    def _thing(self, piece: BoardPiece, base: Pack, words: Words) -> str:
        fields, id = piece.fields, piece.fields.get("token", "")
        entry = base.entry("token", id) or base.entry("weapon", id)
        kind = PORTALS[fields["tier"]] if "tier" in fields else _KINDS.get(piece.list)
        document = base.document(entry) if entry else None
        name = words(kind) if kind else document.label if document else capital(readable(id))
        x, y = (at - first for at, first in zip(fields["at"], self._corner, strict=True))
        return f"{words('“{name}”', name=name)} ({x}, {y})"

    def _base_in(self, lang: str) -> tuple[Pack, dict[str, str]]:
        base = self._board.base
        labels = {} if lang == "en" else labels_for(base, lang)
        return translated_by(base, Translations(base, lang)), labels
