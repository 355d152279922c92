"""Each way in which a chain starts, and what the chain does beyond the rules of the game."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import get_args

from authoring.games.doom.model.documents import Primary, Weapon
from authoring.valkyrie.format.doom_pack import ROUND
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.chains import Chains
from authoring.valkyrie.importing.deeds import (
    Case,
    Counting,
    Deed,
    Deeds,
    MapChange,
    Ranges,
    Summon,
    all_in,
    without,
    without_refusal,
)
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.variables import TooComplexError

_MOMENTS = {"StartRound": "round-start", "EndRound": "round-end"}
_LOCKS = get_args(get_args(Primary)[0])


@dataclass(eq=False)
class Cause:
    events: list[Component]
    """The one that starts its chain. The set-up can have several."""
    verb: str
    """A trigger's event, or `portal`. Empty if no trigger can say it."""
    piece: BoardPiece | None = None
    """What is clicked."""
    cases: list[Case] = field(default_factory=list)
    is_prose: bool = False
    """True if it does something that no trigger will."""

    @property
    def trigger(self) -> str:
        return self.events[0].section.get("trigger") if self.events and not self.piece else ""

    @property
    def defeated(self) -> str:
        """For `frag`: the name of a monster or a spawn."""
        return self.trigger.removeprefix("Defeated").removeprefix("Unique")

    def rewrite(self, rewrite: Callable[[Deeds], Deeds]) -> None:
        self.cases = [Case(ranges, rewrite(deeds)) for ranges, deeds in self.cases]

    def drop(self, is_dropped: Callable[[Deed], bool]) -> None:
        self.rewrite(lambda deeds: without(deeds, is_dropped))

    def deeds(self) -> Iterator[Deed]:
        return (deed for case in self.cases for deed in all_in(case.deeds))


def causes_in(
    flow: EventFlow,
    board: ScenarioBoard,
    chains: Chains,
    in_our_terms: Callable[[Deeds], Deeds],
    report: ImportReport,
) -> list[Cause]:
    """All but the set-up."""
    causes = []
    for cause, known in (*_clicks(board), *_triggered(flow)):
        try:
            cause.cases = chains.cases(cause.events[0], known)
        except TooComplexError as problem:
            cause.is_prose = True
            # Without the start of a door's chain, the room behind it would never come.
            with suppress(TooComplexError):
                cases = (
                    chains.cases(cause.events[0], known, "start") if cause.verb == "open" else []
                )
                cause.cases = cases if len(_opening(cause.events[0], cases)) == len(cases) else []
            what = "the later steps of chains" if cause.cases else "chains that are only prose now"
            report.left_out(f"{what}, since {problem}", cause.events)
        cause.rewrite(in_our_terms)
        causes.append(cause)
    _find_locks(causes)
    for cause in causes:
        _leave_to_the_rules(cause)
    return causes


def _clicks(board: ScenarioBoard) -> Iterator[tuple[Cause, Ranges]]:
    for piece in board.pieces:
        id = piece.fields.get("token")
        verbs = {"doors": "open", "portals": "portal", "teleporters": "enter", "tokens": "use"}
        is_picked_up = id == "health-pack" or board.base.get(Weapon, id)
        for component in piece.components if piece.list in verbs else ():
            if component.section.flag("clickeffect", default=True):
                yield Cause([component], "enter" if is_picked_up else verbs[piece.list], piece), {}
    for component in board.beside_the_map:
        yield Cause([component], ""), {}


def _triggered(flow: EventFlow) -> Iterator[tuple[Cause, Ranges]]:
    """At the end of a round, the events of that very round come first."""
    for trigger, events in sorted(flow.triggered.items(), key=lambda pair: pair[0] in _MOMENTS):
        verb, known = "frag" if trigger.startswith("Defeated") else _MOMENTS.get(trigger, ""), {}
        if number := re.fullmatch(r"EndRound(\d{1,3})", trigger):
            verb, known = "round-end", {ROUND: (int(number[1]), int(number[1]))}
        if trigger != "EventStart" and not trigger.startswith("Var"):
            yield from ((Cause([event], verb), known) for event in events)


def _find_locks(causes: list[Cause]) -> None:
    """A colored door has a lock if it needs a variable that only tokens set. Those are its keys."""
    givers: dict[str, list[Cause]] = {}
    for cause in causes:
        for variable in {deed.variable for deed in cause.deeds() if isinstance(deed, Counting)}:
            givers.setdefault(variable, []).append(cause)
    keys: dict[str, str] = {}
    for door in (cause for cause in causes if cause.verb == "open"):
        color = door.events[0].section.get("color").lower()
        opening = _opening(door.events[0], door.cases)
        shut = [case for case in door.cases if case not in opening]
        variable = next(iter(shut[0].ranges), "") if opening and shut else ""
        tokens = givers.get(variable, [])
        is_lock = color in _LOCKS and shut == [Case({variable: (0, 0)}, ())] and bool(tokens)
        is_lock = is_lock and all(_is_key(token, variable) for token in tokens)
        if is_lock and door.piece and keys.setdefault(color, variable) == variable:
            door.piece.fields["lock"] = color
            door.cases = [
                Case({name: pair for name, pair in ranges.items() if name != variable}, deeds)
                for ranges, deeds in opening
            ]
            for token in tokens:
                assert token.piece
                token.verb, token.piece.fields["token"] = "enter", f"{color}-key"


def _opening(door: Component, cases: list[Case]) -> list[Case]:
    return [case for case in cases if MapChange(door, False) in without_refusal(case.deeds)]


def _is_key(cause: Cause, variable: str) -> bool:
    def sets(deed: Deed) -> bool:
        return isinstance(deed, Counting) and deed.variable == variable and deed.number > 0

    is_token = cause.piece is not None and cause.piece.list == "tokens"
    return is_token and all(any(map(sets, without_refusal(case.deeds))) for case in cause.cases)


def _leave_to_the_rules(cause: Cause) -> None:
    """Opening a door, picking a thing up and summoning at a clicked portal need no trigger."""
    piece = cause.piece
    if piece is None or cause.verb == "use":
        return
    if cause.verb == "open" and _opening(cause.events[0], cause.cases) != cause.cases:
        cause.verb, piece.fields["sealed"] = "use", True
        return

    def is_own(deed: Deed) -> bool:
        subject = deed.portal if isinstance(deed, Summon) else getattr(deed, "component", None)
        return subject in piece.components

    cause.rewrite(without_refusal)
    cause.drop(is_own)
