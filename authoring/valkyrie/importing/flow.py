"""Which of a scenario's events can run, and which of those change the game."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import networkx

from authoring import limits
from authoring.budget import Budget
from authoring.valkyrie.format.doom_pack import END, MORALE
from authoring.valkyrie.format.scenario import (
    EVENT_KINDS,
    Component,
    Formula,
    ValkyrieScenario,
    VarOperation,
)

_NEVER_RAISED = ("Mythos", "Eliminated", "EndInvestigatorTurn", "StartFinalRound")
_WHOLE_KINDS = {
    "#boardcomponents": ("Tile", "Door", "Token"),
    "#tiles": ("Tile",),
    "#doors": ("Door",),
    "#tokens": ("Token",),
    "#monsters": ("Spawn",),
}


class EventFlow:
    """Tests are not looked at here, so an event may count as reached that never runs."""

    def __init__(self, scenario: ValkyrieScenario) -> None:
        self.scenario, self._components = scenario, scenario.components
        self._budget = Budget(limits.SCENARIO_LINKS)
        self.triggered: dict[str, list[Component]] = {}
        """By trigger, in the order in which they run: the last first."""
        for event in reversed(self._components.values()):
            if (trigger := event.section.get("trigger")) and trigger not in _NEVER_RAISED:
                self.triggered.setdefault(trigger, []).append(event)
        roots = (e for name, some in self.triggered.items() for e in some if name[:3] != "Var")
        found = set(self.reach(roots, lambda event: (*self.following(event), *self.added(event))))
        self.reached = [each for each in self._components.values() if each in found]
        """With all that an event adds, in the order of the files."""

    def named(self, names: Iterable[str]) -> list[Component]:
        """Raises SearchTooLongError when too many names have been looked up."""
        found = [self._components[name] for name in names if name in self._components]
        self._budget.spend(1 + len(found))
        return found

    def events(self, names: Iterable[str]) -> list[Component]:
        return [each for each in self.named(names) if each.kind in EVENT_KINDS]

    def following(self, event: Component) -> list[Component]:
        raised = (each for op in event.operations for each in self.raised_by(op.variable))
        return [*self.events(event.following), *raised] if event.kind in EVENT_KINDS else []

    def raised_by(self, variable: str) -> list[Component]:
        is_signal = variable.lstrip("$").startswith("@")
        return self.triggered.get(f"Var{variable.replace('@', '', 1)}", []) if is_signal else []

    def added(self, event: Component) -> list[Component]:
        return [each for each in self.named(event.section.names("add")) if each.kind != "Spawn"]

    def removed(self, event: Component) -> list[Component]:
        names = event.section.names("remove")
        kinds = {kind for name in names for kind in _WHOLE_KINDS.get(name, ())}
        whole = (each.name for kind in sorted(kinds) for each in self._by_kind[kind])
        return self.named((*names, *whole))

    @cached_property
    def _by_kind(self) -> dict[str, list[Component]]:
        kinds = {kind for some in _WHOLE_KINDS.values() for kind in some}
        return {kind: self.scenario.of_kind(kind) for kind in kinds}

    @cached_property
    def adders(self) -> dict[Component, list[Component]]:
        """The events that add each component."""
        found: dict[Component, list[Component]] = {}
        for event in self.reached:
            for each in self.added(event):
                found.setdefault(each, []).append(event)
        return found

    def reach(
        self,
        first: Iterable[Component],
        then: Callable[[Component], Iterable[Component]] | None = None,
    ) -> list[Component]:
        """Each chain is followed to its end before the next."""
        found: dict[Component, None] = {}
        waiting = list(first)[::-1]
        while waiting:
            if (event := waiting.pop()) not in found:
                found[event] = None
                waiting += reversed(list((then or self.following)(event)))
        return list(found)

    def mattering(self, is_piece: Callable[[Component], bool]) -> set[Component | str]:
        """The events and variables on which it depends what is on the map, and who wins."""
        needs: networkx.DiGraph[Component | str] = networkx.DiGraph([("", END), ("", MORALE)])
        for event in self.reached:
            changed = (*self.added(event), *self.removed(event))
            if event.kind == "Spawn" or any(is_piece(c) or c.kind == "Spawn" for c in changed):
                needs.add_edge("", event)
            following = self.following(event)
            formulas = [
                *(e.tests for e in (event, *following)),
                *(b.condition for b in event.buttons),
            ]
            needs.add_edges_from((each, event) for each in following)
            needs.add_edges_from((event, name) for each in formulas for name in _variables(each))
            for variable, _, value in event.operations:
                needs.add_edges_from([(variable, event), (variable, str(value))])
                needs.add_edges_from((each, variable) for each in self.raised_by(variable))
        return networkx.descendants(needs, "")


def _variables(formula: Formula) -> Iterator[str]:
    for test in formula:
        if isinstance(test, VarOperation):
            yield from (test.variable, str(test.value))
