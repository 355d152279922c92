"""The simple chains of a scenario as triggers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import permutations

from authoring import limits
from authoring.errors import SearchTooLongError
from authoring.valkyrie.format.doom_pack import GROUPS, HEROES, MORALE, ROUND, demon_of
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.chains import Chains
from authoring.valkyrie.importing.deeds import (
    Case,
    Counting,
    Deed,
    Deeds,
    Ending,
    Fork,
    MapChange,
    Summon,
    all_in,
    depth_of,
)
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.names import Ids
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.tagging import Tagging
from authoring.valkyrie.importing.texts import ScenarioTexts

_KNOWN = {ROUND: "round", HEROES: "marines", GROUPS: "demons", MORALE: "frags"}


class ScenarioScript:
    def __init__(
        self,
        flow: EventFlow,
        board: ScenarioBoard,
        chains: Chains,
        texts: ScenarioTexts,
        report: ImportReport,
    ) -> None:
        self._flow, self._board, self._chains = flow, board, chains
        self._texts, self._report, self._tagging = texts, report, Tagging(flow, board)
        self.counters: dict[str, str] = {}
        """Our name for each variable."""
        self.trigger_ids = Ids()
        self._deeds = Counter[Deed]()
        self._clicks: set[tuple[BoardPiece | None, str]] = set()

    def triggers(self, causes: Sequence[Cause]) -> list[Fields]:
        """This also gives the pieces their tags."""
        causes = [each for each in causes if self._is_writable(each)]
        if len(causes) > limits.LIST_LENGTH:
            raise SearchTooLongError(limits.LIST_LENGTH)
        self._deeds.update(deed for cause in causes for deed in cause.deeds())
        self._clicks.update((cause.piece, cause.verb) for cause in causes)
        alone = [piece for cause in causes for piece in self._subjects(cause)]
        summons = (deed for cause in causes for deed in cause.deeds() if isinstance(deed, Summon))
        alone += (piece for deed in summons for piece in self._tagging.pieces_of(deed.portal))
        self._tagging.tag_all(causes, alone)
        return [trigger for cause in causes for trigger in self._triggers_of(cause)]

    def _is_writable(self, cause: Cause) -> bool:
        cause.cases = [case for case in cause.cases if case.deeds]
        if not cause.cases or cause.trigger == "NoMorale":
            return False
        sets_morale = (d for d in cause.deeds() if isinstance(d, Counting) and d.variable == MORALE)
        if not cause.verb:
            cause_text = "nothing on the map starts them"
        elif cause.verb == "frag" and not (self._subjects(cause) or demon_of(cause.defeated)):
            cause_text = "they wait for a group from a portal"
        elif max(depth_of(case.deeds) for case in cause.cases) > limits.EFFECT_NESTING:
            cause_text = "they have too many choices inside each other"
        elif not all(deed.is_relative for deed in sets_morale):
            cause_text = "they set the morale"
        else:
            return True
        cause.is_prose = True
        self._report.left_out(f"chains that are only prose now, since {cause_text}", cause.events)
        return False

    def _subjects(self, cause: Cause) -> list[BoardPiece]:
        if cause.piece:
            return [cause.piece]
        name = cause.defeated
        spawns = (s for s in self._flow.reached if name in (s.name, *s.section.names("monster")))
        is_named = name.startswith(("Spawn", "CustomMonster")) or "Unique" in cause.trigger
        return [p for spawn in spawns if is_named for p in self._tagging.pieces_of(spawn)]

    # Triggers

    def _triggers_of(self, cause: Cause) -> Iterator[Fields]:
        cases, guard = cause.cases, ""
        # Only one case may fire, so each goes before those that can make its `if` true.
        order = TopologicalSorter(dict.fromkeys(range(len(cases)), ()))
        for one, other in permutations(range(len(cases)), 2):
            if self._enables(cases[one], cases[other]):
                order.add(one, other)
        try:
            cases = [cases[number] for number in order.static_order()]
        except CycleError:  # as in a switch with two positions
            guard = self._counter(f"{cause.events[0].name} done")
        for event, conditions in self._events(cause):
            if guard:
                yield self._trigger(cause, event, conditions, [{"set": {guard: 0}}], repeats=True)
            for case in cases:
                tests = conditions | self._conditions(case) | ({guard: 0} if guard else {})
                effects = [{"set": {guard: 1}}] * bool(guard) + self._effects(case.deeds, cause)
                if effects:
                    yield self._trigger(
                        cause, event, tests, effects, repeats=self._repeats(cause, case)
                    )

    def _trigger(
        self, cause: Cause, event: object, tests: Fields, effects: list[Fields], *, repeats: bool
    ) -> Fields:
        noun = cause.verb if cause.verb in ("open", "setup") else ""
        id = self.trigger_ids.new("" if noun == "setup" else cause.events[0].name, noun)
        return {"id": id, "event": event, "if": tests, "repeat": repeats, "do": effects}

    def _events(self, cause: Cause) -> Iterator[tuple[object, Fields]]:
        """Each with what must be true besides the tests of the chain."""
        tags = dict.fromkeys(piece.tag for piece in self._subjects(cause))
        if cause.verb == "frag":
            # In the app, a group is defeated when its last figure is.
            names = dict.fromkeys(tags or [demon_of(cause.defeated)], 0)
            yield from (({"frag": name}, dict(names)) for name in names)
        elif cause.verb == "portal" and cause.piece:
            has_come = {self._has_come(cause.piece): 1} if cause.piece.is_later else {}
            yield None, {cause.piece.tag: 0} | has_come
        else:
            yield {cause.verb: cause.piece.tag} if cause.piece else cause.verb, {}

    def _conditions(self, case: Case) -> Fields:
        conditions: Fields = {}
        for variable, (least, most) in case.ranges.items():
            low, high = self._chains.whole(variable)
            if (least, most) != (low, high):
                bounds = {"min": least} if least > low else {}
                bounds |= {"max": most} if most < high else {}
                is_one = least == most and (variable != GROUPS or not most)
                conditions[self._counter(variable)] = least if is_one else bounds
        return conditions

    def _counter(self, variable: str) -> str:
        if variable not in _KNOWN and variable not in self.counters:
            self.counters[variable] = self._board.ids.new(variable)
        return _KNOWN.get(variable) or self.counters[variable]

    def _enables(self, one: Case, other: Case) -> bool:
        """Whether the other's `if` may be true once this one has fired."""
        for variable, (least, most) in other.ranges.items():
            low, high = one.ranges.get(variable, self._chains.whole(variable))
            for deed in all_in(one.deeds):
                if isinstance(deed, Counting) and deed.variable == variable:
                    ends = [deed.after(low), deed.after(high)]
                    ends += [] if deed in one.deeds else [low, high]
                    low, high = min(ends), max(ends)
                elif (
                    isinstance(deed, MapChange)
                    and variable == GROUPS
                    and deed.component.kind == "Spawn"
                ):
                    low, high = 0, 1
            if high < least or most < low:
                return False
        return not any(isinstance(deed, Ending) for deed in one.deeds)

    def _repeats(self, cause: Cause, case: Case) -> bool:
        """False only if it cannot fire twice in the app either."""
        round = case.ranges.get(ROUND, (0, 1))
        if cause.verb in ("setup", "portal") or any(isinstance(d, Ending) for d in case.deeds):
            return False
        if cause.verb.startswith("round") and round[0] == round[1]:
            return False
        for deed in (each for each in case.deeds if isinstance(each, Counting)):
            sets = {
                d for d in self._deeds if isinstance(d, Counting) and d.variable == deed.variable
            }
            least, most = case.ranges.get(deed.variable, (deed.number, deed.number))
            if sets == {deed} and not (deed.is_relative or least <= deed.number <= most):
                return False
        if not cause.piece:
            return True
        is_used_up = cause.verb != "use" or MapChange(cause.events[0], False) in case.deeds
        return (
            not is_used_up or self._deeds[MapChange(cause.events[0], True)] > cause.piece.is_later
        )

    # Effects

    def _effects(self, deeds: Deeds, cause: Cause) -> list[Fields]:
        effects: list[Fields] = []
        for deed in deeds:
            match deed:
                case MapChange():
                    for effect in self._changes(deed, deeds):
                        effects += [effect] * (effect not in _since_opposite(effects, effect))
                case Summon(portal, is_used_up):
                    verbs = ("summon",) if is_used_up else ("summon", "place")
                    effects += ({v: p.tag} for p in self._tagging.pieces_of(portal) for v in verbs)
                case Counting(variable, number, is_relative):
                    change = {self._counter(variable): -number if variable == MORALE else number}
                    effects.append({"add" if is_relative else "set": change})
                case Ending(winner):
                    effects.append({"win": winner or self._likely_winner(cause)})
                case Fork():
                    effects.append(self._fork(deed, cause))
        return effects

    def _fork(self, fork: Fork, cause: Cause) -> Fields:
        lists = [self._effects(way, cause) for way in fork.ways]
        if not fork.buttons:
            return {"random": lists}
        pairs = zip(fork.buttons, lists, strict=True)
        return {"choose": [{"text": self._texts.prose([key]), "do": do} for key, do in pairs]}

    def _changes(self, change: MapChange, among: Deeds) -> Iterator[Fields]:
        for verb, piece in self._tagging.effects(change, among):
            # In the app, a door that an event takes away is not clicked, and starts no chain.
            is_heard = (piece, "open") in self._clicks
            yield {"remove" if verb == "open" and is_heard else verb: piece.tag}
            if (piece, "portal") in self._clicks and piece.is_later:
                yield {"set": {self._has_come(piece): int(verb == "place")}}

    def _has_come(self, portal: BoardPiece) -> str:
        """A counter, since a later portal is off the map both before it comes and once used."""
        return self._counter(f"{portal.components[0].name} placed")

    def _likely_winner(self, cause: Cause) -> str:
        winner = "invader" if cause.verb.startswith("round") else "marines"
        what = "the invader wins" if winner == "invader" else "the marines win"
        self._report.assume(f"{what} when these chains end the game", cause.events[0].name)
        return winner


def _since_opposite(effects: list[Fields], effect: Fields) -> Iterator[Fields]:
    """The last effects, back to one that does something else to the same name."""
    for each in reversed(effects):
        if each != effect and [*each.values()] == [*effect.values()]:
            return
        yield each
