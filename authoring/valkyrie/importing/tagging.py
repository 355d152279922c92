"""Tags for the pieces. Those that always come and go together share one."""

import re
from collections.abc import Iterable, Iterator, Sequence

from authoring.valkyrie.format.doom_pack import TELEPORTERS
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.deeds import Deeds, MapChange, lists_in
from authoring.valkyrie.importing.flow import EventFlow

_VERBS = re.compile("(Load|Open|Add|Show|Reveal|Abrir|Cargar)(?![a-z])")
_NOUNS = {"doors": "door", "teleporters": "teleporter", "portals": "portal"}


class Tagging:
    def __init__(self, flow: EventFlow, board: ScenarioBoard) -> None:
        self._flow, self._board = flow, board
        self._by_component: dict[Component, list[BoardPiece]] = {}
        for piece in board.pieces:
            for component in piece.components:
                self._by_component.setdefault(component, []).append(piece)

    def pieces_of(self, component: Component) -> list[BoardPiece]:
        return self._by_component.get(component, [])

    def effects(self, change: MapChange, among: Deeds) -> Iterator[tuple[str, BoardPiece]]:
        """The verbs for one change. To swap a thing's two tokens is to turn it over."""
        for piece in self.pieces_of(change.component):
            others = (each for each in piece.components if each is not change.component)
            is_swap = any(MapChange(other, not change.is_added) in among for other in others)
            type = change.component.section.get("type")
            is_active = piece.list == "teleporters" and type == TELEPORTERS[True]
            if not change.is_added:
                if not is_swap:
                    yield "open" if piece.list == "doors" else "remove", piece
                continue
            if is_swap and piece.list == "teleporters" and not is_active:
                yield "remove", piece
            if not is_swap or (piece.list == "teleporters" and not is_active):
                yield "place", piece
            if is_active and not piece.fields["active"]:
                yield "activate", piece

    def tag_all(self, causes: Sequence[Cause], alone: Iterable[BoardPiece]) -> None:
        """`alone` are the pieces that an event names."""
        uses: dict[BoardPiece, set[object]] = {piece: {piece.components[0]} for piece in alone}
        for number, deeds in enumerate(
            d for c in causes for case in c.cases for d in lists_in(case.deeds)
        ):
            for change in (deed for deed in deeds if isinstance(deed, MapChange)):
                for verb, piece in self.effects(change, deeds):
                    uses.setdefault(piece, set()).add((number, verb))
        groups: dict[frozenset[object], list[BoardPiece]] = {}
        for piece in self._board.pieces:
            marks = (
                uses.get(piece, set()) | {self._bringer(piece)}
                if piece.is_later
                else uses.get(piece)
            )
            if marks:
                groups.setdefault(frozenset(marks), []).append(piece)
        for pieces in groups.values():
            first = pieces[0]
            if len({piece.components for piece in pieces}) == 1:
                tag = self._board.ids.new(first.components[0].name, _NOUNS.get(first.list, ""))
            else:
                lists = {piece.list for piece in pieces}
                name = self._bringer(first) if first.is_later else first.components[0]
                tag = self._board.ids.new(
                    _VERBS.sub("", name.name), "area" if "tiles" in lists else ""
                )
            for piece in pieces:
                piece.tag = tag

    def _bringer(self, piece: BoardPiece) -> Component:
        """The first event that adds it."""
        return self._flow.adders.get(piece.components[0], piece.components)[0]
