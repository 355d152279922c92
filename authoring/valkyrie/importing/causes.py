"""Each way in which a chain starts, and what the chain does beyond the rules of the game."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import get_args

from authoring.games.doom.model.documents import Primary, Weapon
from authoring.valkyrie.format.doom_pack import MORALE, ROUND
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.chains import (
    Case,
    Chains,
    Change,
    Counting,
    Deed,
    Deeds,
    Fork,
    Ranges,
    TooComplexError,
    all_in,
    kept,
)
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport

_MOMENTS = {"StartRound": "round-start", "EndRound": "round-end"}
_LOCKS = get_args(get_args(Primary)[0])


@dataclass(eq=False)
class Cause:
    events: Sequence[Component]
    """Those that start its chain."""
    verb: str
    """A trigger's event, or `portal`. Empty if no trigger can say it."""
    piece: BoardPiece | None = None
    """What is clicked."""
    defeated: str = ""
    """For `frag`: the name of a monster or a spawn."""
    cases: list[Case] = field(default_factory=list)
    groups: list[list[Component]] = field(default_factory=list)
    """For a portal: the spawns of each group that can come."""
    is_prose: bool = False
    """True if it does something that no trigger will."""

    def keep_only(self, keeps: Callable[[Deed], bool]) -> None:
        self.cases = [Case(ranges, kept(deeds, keeps)) for ranges, deeds in self.cases]

    def deeds(self) -> Iterator[Deed]:
        return (deed for case in self.cases for deed in all_in(case.deeds))


class Causes:
    def __init__(
        self, flow: EventFlow, board: ScenarioBoard, chains: Chains, report: ImportReport
    ) -> None:
        self._flow, self._board, self._chains, self._report = flow, board, chains, report
        self.all = [*self._clicks(), *self._triggered()]
        for cause in self.all:
            cause.keep_only(self.is_on_the_map)
        self._find_locks()
        for cause in self.all:
            self._leave_to_the_rules(cause)

    def is_on_the_map(self, deed: Deed) -> bool:
        if not isinstance(deed, Change):
            return True
        return deed.component.kind == "Spawn" or deed.component in self._board.by_component

    def _clicks(self) -> Iterator[Cause]:
        for piece in self._board.pieces:
            for component in piece.components:
                if component.kind != "Tile" and component.section.flag("clickeffect", default=True):
                    yield self._run(Cause([component], self._verb(piece), piece), {})
        for component in self._board.beside_the_map:
            yield self._run(Cause([component], ""), {})

    def _verb(self, piece: BoardPiece) -> str:
        id = piece.fields.get("token")
        if id == "health-pack" or self._board.base.get(Weapon, id):
            return "enter"
        return {"doors": "open", "portals": "portal", "teleporters": "enter"}.get(piece.list, "use")

    def _triggered(self) -> Iterator[Cause]:
        """At the end of a round, the events of that very round come first."""
        by_trigger = sorted(self._flow.triggered.items(), key=lambda pair: pair[0] in _MOMENTS)
        for trigger, events in by_trigger:
            number = re.fullmatch(r"EndRound(\d{1,3})", trigger)
            known = {ROUND: (int(number[1]),) * 2} if number else {}
            defeated = trigger.removeprefix("Defeated") * trigger.startswith("Defeated")
            verb = "round-end" if number else "frag" if defeated else _MOMENTS.get(trigger, "")
            if trigger != "EventStart" and not trigger.startswith("Var"):
                for event in events:
                    yield self._run(Cause([event], verb, defeated=defeated), known)

    def _run(self, cause: Cause, known: Ranges) -> Cause:
        try:
            cause.cases = self._chains.cases(cause.events, known)
        except TooComplexError as problem:
            cause.is_prose = True
            self._report.left_out(f"chains that are only prose now, since {problem}", cause.events)
        return cause

    def _find_locks(self) -> None:
        """A colored door that needs a variable which only tokens set has a lock, and they are keys."""
        givers: dict[str, set[Cause]] = {}
        for cause in self.all:
            for deed in cause.deeds():
                if isinstance(deed, Counting):
                    givers.setdefault(deed.variable, set()).add(cause)
        keys: dict[str, str] = {}
        for door in (cause for cause in self.all if cause.verb == "open" and cause.piece):
            color, opening = door.events[0].section.get("color").lower(), _opening_cases(door)
            shut = [case for case in door.cases if case not in opening]
            variable = next(iter(shut[0].ranges), "") if len(shut) == 1 else ""
            is_lock = color in _LOCKS and opening and shut == [Case({variable: (0, 0)}, ())]
            tokens = [cause for cause in givers.get(variable, ()) if _always_sets(cause, variable)]
            is_lock = is_lock and tokens and len(tokens) == len(givers[variable])
            if is_lock and door.piece and keys.setdefault(color, variable) == variable:
                door.piece.fields["lock"] = color
                door.cases = [
                    Case({v: r for v, r in c.ranges.items() if v != variable}, c.deeds)
                    for c in opening
                ]
                for token in filter(lambda cause: cause.piece, tokens):
                    assert token.piece
                    token.verb, token.piece.fields["token"] = "enter", f"{color}-key"

    def _leave_to_the_rules(self, cause: Cause) -> None:
        """Opening a door, picking a thing up and summoning need no trigger."""
        piece = cause.piece
        if piece is None or cause.verb == "use":
            return
        if cause.verb == "open" and len(_opening_cases(cause)) < len(cause.cases):
            cause.verb, piece.fields["sealed"] = "use", True
            return
        if cause.verb == "portal":
            cause.groups = [group for case in cause.cases[-1:] for group in _groups(case.deeds)]
        own, is_portal = piece.components, cause.verb == "portal"

        def is_more(deed: Deed) -> bool:
            component = deed.component if isinstance(deed, Change) else None
            return not (component in own or (is_portal and component and component.kind == "Spawn"))

        cause.cases = [Case(ranges, _without_refusal(deeds)) for ranges, deeds in cause.cases]
        cause.keep_only(is_more)

    def drop_unread_counters(self, others: Sequence[Cause]) -> None:
        """Until every variable that is left decides something."""
        causes, read = [*self.all, *others], None
        while True:
            for cause in causes:
                cause.cases = self._merged(cause.cases)
            cases = (case for cause in causes if cause.verb for case in cause.cases if case.deeds)
            before, read = read, {MORALE, *(name for case in cases for name in case.ranges)}
            if before == read:
                return
            for cause in causes:
                cause.keep_only(
                    lambda deed, read=read: not isinstance(deed, Counting) or deed.variable in read
                )

    def _merged(self, cases: list[Case]) -> list[Case]:
        """Two cases with the same deeds become one, if their ranges touch."""
        whole = self._chains.whole
        for one, other in combinations(cases, 2):
            names = dict.fromkeys((*one.ranges, *other.ranges))
            pairs = {n: sorted(c.ranges.get(n, whole(n)) for c in (one, other)) for n in names}
            differing = [(name, low, high) for name, (low, high) in pairs.items() if low != high]
            if one.deeds == other.deeds and len(differing) == 1:
                name, low, high = differing[0]
                if low[1] + 1 == high[0]:
                    ranges = {**one.ranges, name: (low[0], high[1])}
                    joined = Case({n: r for n, r in ranges.items() if r != whole(n)}, one.deeds)
                    return self._merged(
                        [joined if c is one else c for c in cases if c is not other]
                    )
        return cases


def _without_refusal(deeds: Deeds) -> Deeds:
    """A first button that does nothing is the same as no click."""
    if len(deeds) == 1 and isinstance(fork := deeds[0], Fork) and fork.buttons:
        ways = [way for way in fork.ways if way]
        return _without_refusal(ways[0]) if len(ways) == 1 else deeds
    return deeds


def _opening_cases(door: Cause) -> list[Case]:
    opened = Change(door.events[0], is_added=False)
    return [case for case in door.cases if opened in _without_refusal(case.deeds)]


def _always_sets(cause: Cause, variable: str) -> bool:
    def sets(deed: Deed) -> bool:
        return isinstance(deed, Counting) and deed.variable == variable and deed.number > 0

    return (
        cause.verb in ("use", "enter")
        and bool(cause.piece and cause.piece.list == "tokens")
        and all(any(map(sets, _without_refusal(case.deeds))) for case in cause.cases)
    )


def _groups(deeds: Deeds) -> list[list[Component]]:
    """The spawns on each way through a chain."""
    groups: list[list[Component]] = [[]]
    for deed in deeds:
        if isinstance(deed, Fork):
            inner = [group for way in deed.ways for group in _groups(way) or [[]]]
            groups = [[*group, *more] for group in groups for more in inner][:20]
        elif isinstance(deed, Change) and deed.is_added and deed.component.kind == "Spawn":
            groups = [[*group, deed.component] for group in groups]
    return [group for group in groups if group]
