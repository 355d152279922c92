"""What the scenario's first events put on the table, for each number of marines."""

from collections.abc import Callable

from authoring.phrases import counted_any
from authoring.valkyrie.format.doom_pack import HEROES, MORALE
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.chains import Chains
from authoring.valkyrie.importing.deeds import Case, Counting, Deeds, MapChange
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.variables import TooComplexError


class ScenarioSetup:
    def __init__(
        self,
        flow: EventFlow,
        chains: Chains,
        squads: range,
        in_our_terms: Callable[[Deeds], Deeds],
        report: ImportReport,
    ) -> None:
        self.present: dict[Component, tuple[int, ...]] = {}
        """The numbers of marines with which each component is there when play starts."""
        self.values: dict[int, dict[str, int]] = {}
        self.cause = Cause(flow.triggered.get("EventStart", []), "setup")
        """What chance or a choice decides at setup."""
        by_marines = {}
        for marines in squads:
            try:
                deeds = chains.setup(marines)
            except TooComplexError as problem:
                report.assume(f"the first events go their first way at each fork, since {problem}")
                deeds = chains.setup(marines, "first-way")
            by_marines[marines] = in_our_terms(deeds)
        self.squads = [n for n, deeds in by_marines.items() if _lays_tiles(deeds)] or [*squads]
        """The numbers of marines with which it can be played."""
        if stuck := [marines for marines in squads if marines not in self.squads]:
            report.lose(f"play with {counted_any(stuck, 'marine')}: the set-up then lays no tile")
        for marines in self.squads:
            self._follow(by_marines[marines], marines)

    def _follow(self, deeds: Deeds, marines: int) -> None:
        present, values = dict[Component, bool](), {MORALE: marines}
        for deed in deeds:
            if isinstance(deed, MapChange):
                present[deed.component] = deed.is_added
            elif isinstance(deed, Counting):
                values[deed.variable] = deed.after(values.get(deed.variable, 0))
        for component in filter(present.__getitem__, present):
            self.present[component] = (*self.present.get(component, ()), marines)
        self.values[marines] = values
        rest = tuple(deed for deed in deeds if not isinstance(deed, MapChange | Counting))
        self.cause.cases.append(Case({HEROES: (marines, marines)}, rest))


def _lays_tiles(deeds: Deeds) -> bool:
    return any(isinstance(deed, MapChange) and deed.component.kind == "Tile" for deed in deeds)
