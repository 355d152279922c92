"""Reads a whole scenario as a mission."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from authoring import limits
from authoring.games.doom.model.guesses import SQUAD_KEYS
from authoring.games.doom.model.numbers import MOST_MARINES
from authoring.grid import Box, Space
from authoring.packs.pack import Pack
from authoring.valkyrie.format.doom_pack import MORALE
from authoring.valkyrie.format.scenario import Component, ValkyrieScenario
from authoring.valkyrie.importing import entries
from authoring.valkyrie.importing.board import BoardPiece, OwnParts, ScenarioBoard
from authoring.valkyrie.importing.cards import cards_for
from authoring.valkyrie.importing.causes import Cause, Causes
from authoring.valkyrie.importing.chains import Chains, Change, Ending
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.prose import ScenarioProse
from authoring.valkyrie.importing.pruning import drop_impossible_cases
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.script import ScenarioScript
from authoring.valkyrie.importing.setup import ScenarioSetup
from authoring.valkyrie.importing.texts import ScenarioTexts

LISTS = ("tiles", "doors", "teleporters", "portals", "tokens", "figures")

_DIFFICULTIES = ((0.9, "nightmare"), (0.65, "hard"), (0.35, "normal"), (0.01, "easy"))
_NOT_CARRIED = {
    "Activation": "the app's orders for demons",
    "Puzzle": "puzzles",
    "QItem": "items",
}


@dataclass
class ImportedMission:
    """All that goes into the new pack."""

    header: Fields
    mission: Fields
    parts: OwnParts
    report: ImportReport
    by_source: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Translations, by language and source text."""
    by_key: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    """Translations, by language, key and plural form."""


class Conversion:
    def __init__(self, scenario: ValkyrieScenario, base: Pack) -> None:
        self._scenario, self._report, header = scenario, ImportReport(), scenario.header
        most = min(max(int(header.number("maxhero", MOST_MARINES)), 1), MOST_MARINES)
        squads = range(min(max(int(header.number("minhero", 2)), 1), most), most + 1)
        self._flow = flow = EventFlow(scenario)
        self._board = board = ScenarioBoard(flow, base, squads, self._report)
        self._texts = ScenarioTexts(scenario)
        chains = Chains(flow, flow.mattering(board.by_component.__contains__), squads)
        self._setup = ScenarioSetup(flow, chains, squads, self._report)
        self._squads = self._setup.squads
        self._causes = Causes(flow, board, chains, self._report)
        self._setup.cause.keep_only(self._causes.is_on_the_map)
        self._add_figures()
        self._causes.drop_unread_counters([self._setup.cause])
        drop_impossible_cases(self._causes.all, self._setup)
        self._mark_presence()
        self._script = ScenarioScript(flow, board, chains, self._texts, self._report)
        box = Box.around(board.spaces)
        self._corner = box.left, box.top

    def result(self, id: str) -> ImportedMission:
        texts, board, causes = self._texts, self._board, [self._setup.cause, *self._causes.all]
        title = texts.name("quest.name") or id
        prose = ScenarioProse(self._flow, board, texts, self._corner)
        description = texts.prose(["quest.description"]) or texts.prose(["quest.synopsys"])
        briefing, frag_limit = prose.briefing(self._setup.cause) or description, self._frag_limit()
        claims = [c for c in causes if not c.verb and Ending("marines") in c.deeds()]
        triggers = self._script.triggers(causes)
        victory = prose.text_of(claim.events[0] for claim in claims)
        shown = map(texts.text, texts.shown_by(self._flow.reached))
        cards = cards_for(board, [description, *shown], causes, self._report, frag_limit)
        starts = self._starts()
        if cards.get("threat") == "infestation":
            self._turn_down_unseen_portals(starts)
        mission = {
            "kind": "mission",
            "id": id,
            "title": title,
            "briefing": briefing,
            **cards,
            "victory": victory,
            "marines": self._only_with(self._squads, range(1, MOST_MARINES + 1)),
            **self._facts(),
            **{name: [self._entry(p) for p in board.pieces if p.list == name] for name in LISTS},
            "starts": [self._moved(space) for space in starts],
            "counters": {name: self._start_of(v) for v, name in self._script.counters.items()},
            "triggers": [*triggers, *prose.triggers(causes, self._script.trigger_ids)],
        }
        header = {"title": title, "description": description, "picture": board.cover()}
        header |= {"authors": authors_of(texts), "language": texts.language, "markup": True}
        self._report_the_rest(mission)
        return ImportedMission(header, mission, board.parts, self._report, texts.translations)

    # Pieces

    def _add_figures(self) -> None:
        """Of every spawn but those that only a portal brings."""
        summoned = {
            spawn for cause in self._causes.all for group in cause.groups for spawn in group
        }
        portals = [
            event for cause in self._causes.all if cause.verb == "portal" for event in cause.events
        ]
        others = [
            e
            for c in (self._setup.cause, *self._causes.all)
            if c.verb != "portal"
            for e in c.events
        ]
        placed = set(self._flow.reach(others))
        unknown = set(self._flow.reach(portals)) - summoned - placed
        self._report.left_out(
            "spawns at portals whose chains are only prose",
            (s for s in self._flow.reached if s in unknown and s.kind == "Spawn"),
        )
        for spawn in (
            each for each in self._flow.reached if each.kind == "Spawn" and each in placed
        ):
            figures, found = self._board.figures_of(spawn), self._board.demon_of(spawn)
            custom, is_unique = found and found[1], spawn.section.flag("unique")
            key = f"{custom.name}.monstername" if custom else f"{spawn.name}.uniquetitle"
            name = self._texts.name(key) if custom or is_unique else ""
            for figure in figures if custom else figures[:1]:
                figure.fields["name"] = name or None
            if figures and (custom or is_unique):
                self._report.left_out("the health and the rules of these special demons", [spawn])

    def _mark_presence(self) -> None:
        present, board = self._setup.present, self._board
        adding = {
            d.component
            for c in (self._setup.cause, *self._causes.all)
            for d in c.deeds()
            if isinstance(d, Change) and d.is_added
        }
        in_play = set(
            self._flow.reach(event for cause in self._causes.all for event in cause.events)
        )
        for piece in list(board.pieces):
            there = [each for each in piece.components if each in present]
            squads = {marines for each in there for marines in present[each]}
            bringers = {
                event for each in piece.components for event in self._flow.adders.get(each, [each])
            }
            if len(piece.components) > 1:
                # It starts with the side that is not added in place of the other.
                first = (there or sorted(piece.components, key=self._replaces_another))[0]
                piece.fields |= entries.token(first)[1]
                piece.components = tuple(
                    sorted(piece.components, key=lambda each: each is not first)
                )
            if there:
                piece.squads = tuple(n for n in piece.squads or self._squads if n in squads)
            piece.is_later = not there
            is_ever_there = bringers & in_play or not adding.isdisjoint(piece.components)
            if not (piece.squads if there else is_ever_there or piece.list == "tiles"):
                board.pieces.remove(piece)
                self._report.left_out(
                    "pieces that are never on the map during play", piece.components
                )

    def _replaces_another(self, component: Component) -> bool:
        own = self._board.by_component[component].components
        events = self._flow.adders[component]
        return all(any(each in own for each in self._flow.removed(event)) for event in events)

    def _entry(self, piece: BoardPiece) -> Fields:
        marks = {"tag": piece.tag or None, "later": piece.is_later}
        marines = self._only_with(piece.squads or self._squads, self._squads)
        return piece.fields | {"at": self._moved(piece.fields["at"]), **marks, "marines": marines}

    def _moved(self, space: Space) -> Space:
        return space[0] - self._corner[0], space[1] - self._corner[1]

    @staticmethod
    def _only_with(squads: Iterable[int], every: Iterable[int]) -> list[int]:
        return [] if {*squads} >= {*every} else sorted(squads)

    def _starts(self) -> list[Space]:
        """With no active teleporter, the last space that the set-up points out."""
        if any(piece.fields.get("active") and not piece.is_later for piece in self._board.pieces):
            return []
        events = (
            e for e in self._flow.reach(self._setup.cause.events) if e.section.flag("highlight")
        )
        spaces = [event.spot.space for event in events if event.spot.space in self._board.spaces]
        if spaces:
            self._report.assume("the marines start on the space that the set-up points out")
        return spaces[-1:]

    def _turn_down_unseen_portals(self, starts: list[Space]) -> None:
        """Fans show every portal face up. By the threat card, those would all summon at setup."""
        there = [piece for piece in self._board.pieces if not piece.is_later]
        starts = starts or [piece.fields["at"] for piece in there if piece.fields.get("active")]
        room = self._board.room_around(starts, [piece for piece in there if piece.list == "doors"])
        for piece in there if starts else ():
            if piece.fields.get("face_up") and piece.fields["at"] not in room:
                piece.fields["face_up"] = False
                what = "these portals are face down, since a door hides them"
                self._report.assume(what, piece.components[0].name)

    # Numbers

    def _start_of(self, variable: str, more: int = 0) -> int | Fields:
        numbers = {n: values.get(variable, 0) + more for n, values in self._setup.values.items()}
        if len({*numbers.values()}) == 1:
            return numbers[self._squads[0]]
        return {SQUAD_KEYS[marines - 1]: number for marines, number in numbers.items()}

    def _frag_limit(self) -> int | Fields | None:
        causes = (c for c in self._causes.all if c.events[0].section.get("trigger") == "NoMorale")
        ends = any(isinstance(deed, Ending) for cause in causes for deed in cause.deeds())
        return self._start_of(MORALE, 1) if ends else None

    def _facts(self) -> Fields:
        number = self._scenario.header.number
        lengths: Sequence[float] = [
            each for each in map(number, ("lengthmin", "lengthmax")) if each > 0
        ]
        minutes = round(sum(lengths) / len(lengths)) if lengths else 0
        levels = (name for least, name in _DIFFICULTIES if number("difficulty") >= least)
        return {"length": min(minutes, limits.COUNT) or None, "difficulty": next(levels, None)}

    def _report_the_rest(self, mission: Fields) -> None:
        report, scenario = self._report, self._scenario
        if len(mission["triggers"]) > limits.LIST_LENGTH:
            report.lose(f"the triggers after the first {limits.LIST_LENGTH:,}")
            del mission["triggers"][limits.LIST_LENGTH :]
        report.left_out(
            "things beside the map, of which only the texts are kept", self._board.beside_the_map
        )
        in_prose = self._flow.reach(e for c in self._causes.all if c.is_prose for e in c.events)
        changed = (op.variable for event in in_prose for op in event.operations)
        counters = filter(None, map(self._script.counters.get, changed))
        report.left_out("what those chains do to these counters", counters)
        for kind, what in _NOT_CARRIED.items():
            report.left_out(what, scenario.of_kind(kind))
        events = self._flow.reached
        named = (n for event in events for n in (*event.following, *event.section.names("add")))
        report.left_out(
            "what events name, but the scenario lacks",
            (n for n in named if n not in scenario.components),
        )
        report.left_out(
            "further scenarios; unpack the file, and import the folder of each",
            scenario.package.other_quests,
        )
        report.left_out(
            "files of texts that are missing, or in an unknown language", scenario.unread
        )
        if any(event.section.get("audio") or event.section.get("music") for event in events):
            report.lose("sounds and music")
        if self._texts.has_values:
            report.lose("the values that the app fills into texts; each is now '…'")
        if not (mission["frag_limit"] or mission.get("objective")):
            report.lose("the frag limit, since the app does not count it here; give a 'frag_limit'")


def authors_of(texts: ScenarioTexts) -> list[str]:
    full, short = (texts.text(f"quest.{key}") for key in ("authors", "authors_short"))
    return [line for line in (full or short).splitlines() if line][: limits.LIST_LENGTH]
