"""The ways through an operation."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.model.operation import END, WINNERS, Operation
from authoring.packs.pack import Pack
from authoring.phrases import listed, quoted

if TYPE_CHECKING:
    import networkx as nx

_END = -1


def _graph(operation: Operation) -> "nx.DiGraph[int]":
    """Its nodes are places in `missions`."""
    import networkx as nx

    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_node(_END)
    for at, way in enumerate(operation.ways):
        graph.add_edges_from((at, _END if to is None else to) for to in way.values())
    return graph


def _unlisted(operation: Operation) -> Iterator[tuple[tuple[str, ...], str]]:
    for id, branch in operation.after.items():
        if id not in operation.missions:
            yield ("after", id), id
        for side in WINNERS:
            if (to := getattr(branch, side)) not in (None, END, *operation.missions):
                yield ("after", id, side), to


def _can_branch(operation: Operation) -> bool:
    """A misspelt branch is reported once, and not again for all that follows from it."""
    return operation.has_branches and not any(_unlisted(operation))


@rule("unlisted-mission", Severity.ERROR, on=Operation)
def unlisted_mission(operation: Operation, pack: Pack) -> Iterator[Fault]:
    """A branch of an operation names a mission that is not in its list of missions.

    The booklet prints the missions of the list, so the branch would lead nowhere.

    ```yaml
    missions: [breach, reactor]
    after:
      breach: {invader: retreat}    # bad
      breach: {invader: end}        # good
    ```
    """
    for path, id in _unlisted(operation):
        if pack.entry("mission", id):  # else `unknown-reference` reports it
            message = f"the mission {quoted(id)} is not one of this operation's"
            yield Fault(path, message, "add it to 'missions'")


@rule("mission-never-reached", Severity.WARNING, on=Operation)
def mission_never_reached(operation: Operation, pack: Pack) -> Iterator[Fault]:
    """One of an operation's missions is never played, whichever side wins the others.

    The mission would be printed, but no branch leads to it.

    ```yaml
    missions: [breach, retreat, reactor]
    after:
      breach: {marines: reactor, invader: end}        # bad
      breach: {marines: reactor, invader: retreat}    # good
    ```
    """
    if not _can_branch(operation):
        return
    import networkx as nx

    reached = {0, *nx.descendants(_graph(operation), 0)}
    for at, id in enumerate(operation.missions):
        if at not in reached:
            yield Fault(
                ("missions", at),
                f"no way leads from {quoted(operation.missions[0])} to {quoted(id)}",
                "name it in a branch under 'after', or take it out of the list",
            )


@rule("operation-never-ends", Severity.ERROR, on=Operation)
def operation_never_ends(operation: Operation, pack: Pack) -> Iterator[Fault]:
    """An operation can reach missions that lead only to each other, whichever side wins.

    The players could never finish the operation. A mission may be played again, but at least one
    result must lead toward the end.

    ```yaml
    after:
      reactor: {marines: reactor, invader: reactor}    # bad
      reactor: {marines: end, invader: reactor}        # good
    ```
    """
    if not _can_branch(operation):
        return
    import networkx as nx

    graph = _graph(operation)
    reached = graph.subgraph({0, *nx.descendants(graph, 0)})
    for trap in sorted(map(sorted, nx.attracting_components(nx.DiGraph(reached)))):
        if trap != [_END]:
            ids = list(dict.fromkeys(operation.missions[at] for at in trap))
            names = listed(map(quoted, ids), most=5)
            cause = "leads only to itself" if len(ids) == 1 else "lead only to each other"
            yield Fault(
                ("after", next(id for id in reversed(ids) if id in operation.after)),
                f"the operation may never end: whoever wins, {names} {cause}",
                "let one result lead to 'end', or to another mission",
            )
