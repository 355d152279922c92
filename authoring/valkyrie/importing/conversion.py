"""Reads a whole scenario as a mission."""

from collections.abc import Iterable

from authoring import limits
from authoring.games.doom.model.guesses import SQUAD_KEYS
from authoring.games.doom.model.numbers import MOST_MARINES
from authoring.grid import Box, Space
from authoring.packs.pack import Pack
from authoring.valkyrie.format.doom_pack import MORALE
from authoring.valkyrie.format.notes import LISTS
from authoring.valkyrie.format.scenario import Component, ValkyrieScenario
from authoring.valkyrie.importing import presence, pruning
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.cards import NamedCards
from authoring.valkyrie.importing.causes import causes_in
from authoring.valkyrie.importing.chains import Chains
from authoring.valkyrie.importing.deeds import Deed, Deeds, Ending, MapChange, Summon, without
from authoring.valkyrie.importing.entries import Fields
from authoring.valkyrie.importing.figures import SpawnedFigures
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.pack_files import ImportedMission
from authoring.valkyrie.importing.prose import ScenarioProse
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.script import ScenarioScript
from authoring.valkyrie.importing.setup import ScenarioSetup
from authoring.valkyrie.importing.summons import PortalSpawns
from authoring.valkyrie.importing.texts import ScenarioTexts

_DIFFICULTIES = ((0.9, "nightmare"), (0.65, "hard"), (0.35, "normal"), (0.01, "easy"))
_NOT_CARRIED = {"Activation": "the app's orders for demons", "Puzzle": "puzzles", "QItem": "items"}


class Conversion:
    def __init__(self, scenario: ValkyrieScenario, base: Pack) -> None:
        self._scenario, header = scenario, scenario.header
        most = min(max(int(header.number("maxhero", MOST_MARINES)), 1), MOST_MARINES)
        squads = range(min(max(int(header.number("minhero", 2)), 1), most), most + 1)
        self._report = report = ImportReport()
        self._flow = flow = EventFlow(scenario)
        self._texts = texts = ScenarioTexts(scenario)
        self._board = board = ScenarioBoard(flow, base, report)
        figures = SpawnedFigures(flow, board, squads, texts, report)
        self._spawns = PortalSpawns(flow, board, figures)
        shown = map(texts.text, ("quest.description", *texts.shown_by(flow.reached)))
        self._cards = NamedCards(board, self._spawns, shown, report)
        chains = Chains(flow, flow.mattering(board.on_the_map.__contains__), squads)
        self._setup = ScenarioSetup(flow, chains, squads, self._in_our_terms, report)
        causes = causes_in(flow, board, chains, self._in_our_terms, report)
        self._causes = [self._setup.cause, *causes]
        figures.add(e for e in flow.reached if e.kind == "Spawn" and e not in self._spawns.portals)
        pruning.drop_unread_counters(self._causes, chains)
        pruning.drop_impossible_cases(causes, self._setup)
        presence.mark_presence(flow, board, self._setup, causes, report)
        self._script = ScenarioScript(flow, board, chains, texts, report)
        box = Box.around(board.spaces)
        self._corner = box.left, box.top

    def _in_our_terms(self, deeds: Deeds) -> Deeds:
        def is_left_out(deed: Deed) -> bool:
            if isinstance(deed, MapChange):
                component = deed.component
                return component.kind != "Spawn" and component not in self._board.on_the_map
            # A threat card says by itself when portals summon.
            return isinstance(deed, Summon) and self._cards.threat is not None

        return without(self._spawns.summoning(deeds), is_left_out)

    def result(self, id: str) -> ImportedMission:
        texts, board, causes, setup = self._texts, self._board, self._causes, self._setup
        title, prose = (
            texts.name("quest.name") or id,
            ScenarioProse(self._flow, board, texts, self._corner),
        )
        description = texts.prose(["quest.description"]) or texts.prose(["quest.synopsys"])
        briefing = prose.briefing(setup.cause) or description
        claims = (
            cause for cause in causes if not cause.verb and Ending("marines") in cause.deeds()
        )
        victory = prose.text_of(claim.events[0] for claim in claims)
        cards, triggers = self._cards.fields(self._frag_limit()), self._script.triggers(causes)
        presence.join_twins(board)
        starts = presence.starts_of(self._flow, board, setup, self._report)
        if cards["threat"] == "infestation":
            presence.turn_down_hidden_portals(board, starts, self._report)
        triggers += prose.triggers(causes, self._script.trigger_ids)
        if len(triggers) > limits.LIST_LENGTH:
            self._report.lose(f"the triggers after the first {limits.LIST_LENGTH:,}")
        mission: Fields = {
            "kind": "mission",
            "id": id,
            "title": title,
            "briefing": briefing,
            "victory": victory,
            **cards,
            "marines": _only_with(setup.squads, range(1, MOST_MARINES + 1)),
            **self._facts(),
            **{name: [self._entry(p) for p in board.pieces if p.list == name] for name in LISTS},
            "starts": [self._moved(space) for space in starts],
            "counters": {name: self._start_of(v) for v, name in self._script.counters.items()},
            "triggers": triggers[: limits.LIST_LENGTH],
        }
        header: Fields = {"title": title, "description": description, "picture": board.cover()}
        header |= {"authors": texts.authors(), "language": texts.language, "markup": True}
        self._report_the_rest()
        return ImportedMission(header, mission, board.parts, self._report, texts.translations)

    def _entry(self, piece: BoardPiece) -> Fields:
        marks = {"tag": piece.tag or None, "later": piece.is_later}
        marines = _only_with(piece.squads or self._setup.squads, self._setup.squads)
        return piece.fields | {"at": self._moved(piece.fields["at"]), **marks, "marines": marines}

    def _moved(self, space: Space) -> Space:
        return space[0] - self._corner[0], space[1] - self._corner[1]

    def _start_of(self, variable: str, more: int = 0) -> int | Fields:
        numbers = {n: values.get(variable, 0) + more for n, values in self._setup.values.items()}
        if len({*numbers.values()}) == 1:
            return numbers[self._setup.squads[0]]
        return {SQUAD_KEYS[marines - 1]: number for marines, number in numbers.items()}

    def _frag_limit(self) -> int | Fields | None:
        deeds = (d for cause in self._causes if cause.trigger == "NoMorale" for d in cause.deeds())
        return self._start_of(MORALE, 1) if any(isinstance(d, Ending) for d in deeds) else None

    def _facts(self) -> Fields:
        number = self._scenario.header.number
        lengths = [each for each in map(number, ("lengthmin", "lengthmax")) if each > 0]
        minutes = round(min(sum(lengths) / len(lengths), limits.COUNT)) if lengths else 0
        levels = (name for least, name in _DIFFICULTIES if number("difficulty") >= least)
        return {"length": minutes or None, "difficulty": next(levels, None)}

    def _report_the_rest(self) -> None:
        report, scenario, events = self._report, self._scenario, self._flow.reached
        in_prose = self._flow.reach(
            e for cause in self._causes if cause.is_prose for e in cause.events
        )
        changed = (op.variable for event in in_prose for op in event.operations)
        named = (name for e in events for name in (*e.following, *e.section.names("add")))
        losses: dict[str, Iterable[Component | str]] = {
            "what those chains do to these counters": filter(
                None, map(self._script.counters.get, changed)
            ),
            "things beside the map, of which only the texts are kept": self._board.beside_the_map,
            **{what: scenario.of_kind(kind) for kind, what in _NOT_CARRIED.items()},
            "what events name, but the scenario lacks": (
                n for n in named if n not in scenario.components
            ),
            "further scenarios; unpack, and import each folder": scenario.package.other_quests,
            "files of texts that are missing, or in an unknown language": scenario.unread,
        }
        for what, things in losses.items():
            report.left_out(what, things)
        if any(event.section.get("audio") or event.section.get("music") for event in events):
            report.lose("sounds and music")
        if self._texts.has_values:
            report.lose("the values that the app fills into texts; each is now '…'")


def _only_with(squads: Iterable[int], every: Iterable[int]) -> list[int]:
    return [] if {*squads} >= {*every} else sorted({*squads} & {*every} or squads)
