"""The objective, threat and invasion cards. A scenario has none, but may name them in its texts."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches
from typing import TypeVar

from authoring.games.doom2016.model.cards import TIERS, Invasion, Objective, Threat
from authoring.model.document import Card
from authoring.phrases import quoted
from authoring.valkyrie.importing.board import ScenarioBoard
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.summons import PortalGroup, PortalSpawns

_C = TypeVar("_C", bound=Card)
_GROUPS_FOR_A_TIER = 2
_ALIKE = 0.75
"""Enough for a slip, or for a related language: `Asalto`, `Horda`."""


class NamedCards:
    """A card counts as named if a line, or its part after a colon, is the card's name."""

    def __init__(
        self, board: ScenarioBoard, spawns: PortalSpawns, texts: Iterable[str], report: ImportReport
    ) -> None:
        self._board, self._spawns, self._report = board, spawns, report
        lines = (line.rpartition(":")[2] for text in texts for line in text.splitlines())
        self._names = {line.strip(" *.\"'").lower() for line in lines}
        others = {card.name.lower() for card in board.base.all(Invasion)}
        threats = [card.name.lower() for card in board.base.all(Threat)]
        for name in [each for each in self._names - others if len(each.split()) == 1]:
            self._names.update(get_close_matches(name, threats, 1, _ALIKE))
        self._has_portals = any(piece.list == "portals" for piece in board.pieces)
        self.threat = self._named(Threat) if self._has_portals else None

    def fields(self, frag_limit: int | Fields | None) -> Fields:
        """Of the mission. An invasion card of its own joins the board's documents."""
        threat = self.threat and self._assumed(self.threat)
        if self._spawns.are_clicked and not threat:
            threat = "infestation"
            self._report.assume("the threat card is 'Infestation', since portals are clicked")
        return {**self._objective(frag_limit), "threat": threat, "invasion": self._invasion()}

    def _named(self, model: type[_C]) -> _C | None:
        cards = [card for card in self._board.base.all(model) if card.name.lower() in self._names]
        return cards[0] if len(cards) == 1 else None

    def _assumed(self, card: Card, reason: str = "a text names") -> str:
        self._report.assume(f"the {card.kind} card is {quoted(card.name)}, which {reason}")
        return card.id

    def _objective(self, frag_limit: int | Fields | None) -> Fields:
        card, report = self._named(Objective), self._report
        tokens = Counter(piece.fields.get("token") for piece in self._board.pieces)
        if card and Counter(card.needs) <= tokens:
            return {"objective": self._assumed(card), "frag_limit": frag_limit}
        if card:
            name = quoted(card.name)
            report.lose(f"the objective card {name}: a text names it, but the map lacks its tokens")
            if card.frags and not frag_limit:
                frag_limit = card.frags
                report.assume(f"the frag limit is {frag_limit}, as we have it for {name}")
        if not frag_limit:
            report.lose("the frag limit, since the app does not count it here; give a 'frag_limit'")
        return {"frag_limit": frag_limit}

    def _invasion(self) -> list[str]:
        groups, named = self._spawns.groups(), self._named(Invasion)
        fitting = (card for card in self._board.base.all(Invasion) if _groups_on(card) >= {*groups})
        if self._has_portals and named and (named.groups or not groups):
            id, used = self._assumed(named), _groups_on(named)
        elif not groups:
            return []
        elif card := next(fitting, None):
            id, used = self._assumed(card, "has the same groups"), _groups_on(card)
        else:
            id, used = self._new_card(groups)
        if not used.issuperset(groups):
            self._report.lose("each portal's own groups; the invasion card has two for each color")
        return [id]

    def _new_card(self, groups: Counter[PortalGroup]) -> tuple[str, set[PortalGroup]]:
        chosen: list[PortalGroup] = []
        for tier in TIERS:
            # A card needs two groups of each color, also of one that has no portal here.
            own = [group for group, _ in groups.most_common() if group[0] == tier]
            spare = own or [(tier, demons) for (_, demons), _ in groups.most_common()]
            chosen += (spare * _GROUPS_FOR_A_TIER)[:_GROUPS_FOR_A_TIER]
        id = self._board.ids.new("portal groups")
        written = [{"tier": tier, "demons": dict(sorted(demons))} for tier, demons in chosen]
        card = {"kind": "invasion", "id": id, "name": "Portal Groups", "groups": written}
        self._board.parts.documents.append(card)
        self._report.assume("a new invasion card has the portals' commonest groups, and no Argent")
        return id, set(chosen)


def _groups_on(card: Invasion) -> set[PortalGroup]:
    return {(group.tier, frozenset(group.demons.items())) for group in card.groups}
