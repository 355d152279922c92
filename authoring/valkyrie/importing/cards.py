"""The objective, threat and invasion cards. A scenario has none, but may name them in its texts."""

from collections import Counter
from collections.abc import Iterable, Sequence

from authoring import limits
from authoring.games.doom2016.model.cards import TIERS, Invasion, Objective, Threat
from authoring.model.document import Card
from authoring.phrases import quoted
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import ScenarioBoard
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.report import ImportReport

_Group = tuple[str, frozenset[tuple[str, int]]]
"""A tier, and how many of each demon."""

_GROUPS_FOR_A_TIER = 2


def cards_for(
    board: ScenarioBoard,
    texts: Iterable[str],
    causes: Sequence[Cause],
    report: ImportReport,
    frag_limit: int | Fields | None,
) -> Fields:
    """The mission's fields. An invasion card of its own joins the board's documents."""
    lines = (line.rpartition(":")[2] for text in texts for line in text.splitlines())
    names = {line.strip(" *.\"'").lower() for line in lines}

    def named(model: type[Card]) -> Card | None:
        cards = [card for card in board.base.all(model) if card.name.lower() in names]
        if len(cards) == 1:
            report.assume(f"the {model.kind} card is {quoted(cards[0].name)}, which a text names")
        return cards[0] if len(cards) == 1 else None

    fields: Fields = {}
    tokens = Counter(piece.fields.get("token") for piece in board.pieces)
    candidates = (card for card in board.base.all(Objective) if card.name.lower() in names)
    if lacking := next((card for card in candidates if not Counter(card.needs) <= tokens), None):
        name = quoted(lacking.name)
        report.lose(f"the objective card {name}: a text names it, but the map lacks its tokens")
        if lacking.frags and not frag_limit:
            frag_limit = lacking.frags
            report.assume(f"the frag limit is {frag_limit}, as we have it for {name}")
    elif objective := named(Objective):
        fields["objective"] = objective.id
    portals = [cause for cause in causes if cause.verb == "portal"]
    groups = Counter(group for cause in portals for group in _groups(cause, board))
    if portals and (threat := named(Threat)):
        fields["threat"] = threat.id
    elif groups:
        fields["threat"] = "infestation"
        report.assume("the threat card is 'Infestation', since portals are clicked when seen")
    invasion = named(Invasion) if portals else None
    if isinstance(invasion, Invasion) and (invasion.groups or not groups):
        fields["invasion"], used = [invasion.id], _groups_on(invasion)
    elif groups:
        fields["invasion"], used = _card_with(groups, board, report)
    if groups and not used.issuperset(groups):
        report.lose("each portal's own groups; the invasion card has two for each color instead")
    return fields | {"frag_limit": frag_limit}


def _groups(portal: Cause, board: ScenarioBoard) -> Iterable[_Group]:
    assert portal.piece
    for spawns in portal.groups:
        demons = Counter[str]()
        for spawn in spawns:
            if (found := board.demon_of(spawn)) and (number := _figures(spawn, board)):
                demons[found[0].id] = min(demons[found[0].id] + number, limits.GROUP_FIGURES)
        if demons:
            yield portal.piece.fields["tier"], frozenset(demons.items())


def _figures(spawn: Component, board: ScenarioBoard) -> int:
    """With the most marines."""
    marks = board.marks_of(spawn).values()
    most = max((marines for squads in marks for marines in squads), default=0)
    return sum(most in squads for squads in marks)


def _groups_on(card: Invasion) -> set[_Group]:
    return {(group.tier, frozenset(group.demons.items())) for group in card.groups}


def _card_with(
    groups: Counter[_Group], board: ScenarioBoard, report: ImportReport
) -> tuple[list[str], set[_Group]]:
    for card in board.base.all(Invasion):
        if _groups_on(card).issuperset(groups):
            report.assume(f"the invasion card is {quoted(card.name)}, which has the same groups")
            return [card.id], _groups_on(card)
    chosen: list[_Group] = []
    for tier in TIERS:
        # A card needs two groups of each color, also of one that has no portal here.
        own = [group for group, _ in groups.most_common() if group[0] == tier]
        spare = own or [(tier, demons) for (_, demons), _ in groups.most_common()]
        chosen += (spare * _GROUPS_FOR_A_TIER)[:_GROUPS_FOR_A_TIER]
    id = board.ids.new("portal groups")
    written = [{"tier": tier, "demons": dict(sorted(demons))} for tier, demons in chosen]
    board.parts.documents.append(
        {"kind": "invasion", "id": id, "name": "Portal Groups", "groups": written}
    )
    report.assume(
        "a new invasion card has the commonest groups of the portals, with no Argent Power"
    )
    return [id], set(chosen)
