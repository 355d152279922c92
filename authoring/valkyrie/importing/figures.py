"""The figures that a spawn marks on the map."""

from collections.abc import Iterable, Iterator

from authoring.games.doom.model.numbers import MOST_MARINES
from authoring.games.doom2016.model.cards import Demon
from authoring.grid import Box, Space, rectangle
from authoring.valkyrie.format.doom_pack import demon_of
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing import entries
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.texts import ScenarioTexts


class SpawnedFigures:
    def __init__(
        self,
        flow: EventFlow,
        board: ScenarioBoard,
        squads: range,
        texts: ScenarioTexts,
        report: ImportReport,
    ) -> None:
        self._flow, self._board, self._squads = flow, board, squads
        self._texts, self._report = texts, report

    def demon(self, spawn: Component) -> tuple[Demon, Component | None] | None:
        """The first of its monsters that is in the box, and the custom monster that uses it."""
        names, custom, seen = spawn.section.names("monster")[::-1], None, set()
        while names:
            name = names.pop()
            if demon := self._board.base.get(Demon, demon_of(name)):
                return demon, custom
            for other in self._flow.named([name] * (name not in seen)):
                custom = custom or (other if other.kind == "CustomMonster" else None)
                names += [*other.section.names("monster")[::-1], *other.section.names("base")]
            seen.add(name)
        return None

    def marks(self, spawn: Component) -> dict[Component, tuple[int, ...]]:
        """The marks on the map, each with its numbers of marines. With none, the spawn's place."""
        numbers = range(1, MOST_MARINES + 1)
        lists = {n: self._flow.named(spawn.section.names(f"placement{n}")) for n in numbers}
        given = [marines for marines, places in lists.items() if places]
        marks: dict[Component, tuple[int, ...]] = {}
        for marines in self._squads:
            nearest = min(given, key=lambda each: abs(each - marines), default=None)
            for place in dict.fromkeys(lists[nearest]) if nearest else [spawn] * spawn.has_place:
                if place.spot.space in self._board.spaces:
                    marks[place] = (*marks.get(place, ()), marines)
        return marks

    def add(self, spawns: Iterable[Component]) -> None:
        """Their figures join the board's pieces."""
        for spawn in spawns:
            found, marks = self.demon(spawn), self.marks(spawn)
            if not (found and marks):
                cause = "no space on the map" if found else "a monster that is not from DOOM"
                self._report.left_out(f"spawns that have {cause}", [spawn])
                continue
            if spawn in marks:
                what = "these spawns mark no spaces, so each has one figure"
                self._report.assume(what, spawn.name)
            (demon, custom), is_unique = found, spawn.section.flag("unique")
            figures = list(self._figures(spawn, demon, marks))
            if custom or is_unique:
                key = f"{custom.name}.monstername" if custom else f"{spawn.name}.uniquetitle"
                for figure in figures if custom else figures[:1]:
                    figure.fields["name"] = self._texts.name(key) or None
                self._report.left_out("the health and the rules of these special demons", [spawn])
            self._board.add(*figures)

    def _figures(
        self, spawn: Component, demon: Demon, marks: dict[Component, tuple[int, ...]]
    ) -> Iterator[BoardPiece]:
        taken = {place.spot.space: squads for place, squads in marks.items()}
        for place, squads in marks.items():
            at = place.spot.space
            others = {space for space, each in taken.items() if {*each} & {*squads}} - {at}
            # The app marks one space for a large demon. Its base must cover that.
            bases = (
                [marked] if (marked := entries.marked_base(place)) else [*_bases_over(demon, at)]
            )
            base = next((each for each in bases if self._board.has_room(each, others)), bases[0])
            taken |= dict.fromkeys(base.spaces(), squads)
            yield BoardPiece("figures", entries.figure(demon, base), (spawn,), squads)


def _bases_over(demon: Demon, at: Space) -> Iterator[Box]:
    for size in dict.fromkeys((demon.size, demon.size[::-1])):
        for x, y in rectangle((0, 0), size):
            yield Box.around(rectangle((at[0] - x, at[1] - y), size))
