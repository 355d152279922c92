"""What the scenario's first events put on the table, for each number of marines."""

from authoring import limits
from authoring.phrases import counted_any
from authoring.valkyrie.format.doom_pack import HEROES, MORALE
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.chains import (
    Case,
    Chains,
    Change,
    Counting,
    Deeds,
    Fork,
    TooComplexError,
)
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport


class ScenarioSetup:
    def __init__(
        self, flow: EventFlow, chains: Chains, squads: range, report: ImportReport
    ) -> None:
        self.present: dict[Component, tuple[int, ...]] = {}
        """The numbers of marines with which each component is there when play starts."""
        self.values: dict[int, dict[str, int]] = {}
        self.cause = Cause(flow.triggered.get("EventStart", []), "setup")
        """What chance or a choice decides at setup."""
        for marines in squads:
            try:
                deeds = chains.setup(marines)
            except TooComplexError as problem:
                report.assume(
                    f"the events of the set-up take the first way at each choice, since {problem}"
                )
                deeds = chains.setup(marines, takes_first=True)
            self._follow(deeds, marines)
        laid = {marines for c, some in self.present.items() if c.kind == "Tile" for marines in some}
        self.squads = [marines for marines in squads if marines in laid or not laid]
        """The numbers of marines with which it can be played."""
        if stuck := [marines for marines in squads if marines not in self.squads]:
            report.lose(f"play with {counted_any(stuck, 'marine')}: the set-up then lays no tile")
            self.values = {marines: self.values[marines] for marines in self.squads}

    def _follow(self, deeds: Deeds, marines: int) -> None:
        present, values = dict[Component, bool](), {MORALE: marines}
        for deed in deeds:
            if isinstance(deed, Change):
                present[deed.component] = deed.is_added
            elif isinstance(deed, Counting):
                number = deed.number + values.get(deed.variable, 0) * deed.is_relative
                values[deed.variable] = min(max(number, 0), limits.COUNTER)
        for component in filter(present.__getitem__, present):
            self.present[component] = (*self.present.get(component, ()), marines)
        self.values[marines] = values
        forks = tuple(deed for deed in deeds if isinstance(deed, Fork))
        self.cause.cases.append(Case({HEROES: (marines, marines)}, forks))
