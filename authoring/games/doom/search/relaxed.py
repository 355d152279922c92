"""Proves, on a far smaller slice, that the marines can win from every state of a game.

"Frag every demon" makes each figure, and all that can bring one on, bear on winning. But if the
marines can always get to the figures, and nothing else minds them, they can leave them for last.
The same goes for a count of frags that chance can always raise. Such a condition is free.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from authoring import limits
from authoring.board.masks import union
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.script.referee import standing_spaces, walks
from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.games.doom.search.dependencies import Dependencies, Slice
from authoring.games.doom.search.graph import PlayGraph
from authoring.games.doom.search.merging import Node
from authoring.games.doom.search.searches import Searches


class _Goal(NamedTuple):
    """A winning trigger, with its free conditions set apart."""

    rest: LiveTrigger
    """It has the other conditions, and no effects."""
    clearing: tuple[tuple[tuple[PieceId, ...], int], ...]
    """For each condition on figures: those figures, and the most that may be left."""
    counters: tuple[str, ...]


def can_always_win(searches: Searches, marines: int) -> bool:
    """If true, the mission can be won and has no dead end. If false, nothing is known."""
    dependencies = searches.dependencies(marines)
    winners = [trigger for trigger in dependencies.triggers if trigger.wins_for("marines")]
    goals = [goal for trigger in winners if (goal := _relaxed(trigger, dependencies))]
    if not goals:
        return False
    relaxed = {goal.rest.number for goal in goals}
    others = [trigger for trigger in winners if trigger.number not in relaxed]
    part = dependencies.slice(winners=others, observers=[goal.rest for goal in goals])
    part = searches.pruned(marines, part)
    if relaxed.intersection(t.number for t in part.running):
        return False
    goals = [goal for goal in goals if _is_free(goal, part, dependencies)]
    if not goals:
        return False
    figures = {id for goal in goals for ids, _ in goal.clearing for id in ids if id in part.read}
    graph = searches.whole_graph(marines, replace(part, singled_out=part.singled_out | figures))
    ends = [
        number
        for number, node in enumerate(graph.nodes)
        if node
        and not node.world.winner
        and any(_is_met(g, node, graph, dependencies) for g in goals)
    ]
    can_win = graph.leading_to("marines", ends)
    return all(n in can_win or (node and node.world.winner) for n, node in enumerate(graph.nodes))


def _relaxed(trigger: LiveTrigger, dependencies: Dependencies) -> _Goal | None:
    entry, script = trigger.entry, dependencies.script
    wins_outright = any(effect.win == "marines" for effect in entry.do or ())
    can_try_again = trigger.verb in ("", "enter", "use") and entry.times == 1
    if not (wins_outright and can_try_again) or trigger.wins_for("invader"):
        return None
    clearing, counters = {}, []
    for name, least, most in trigger.conditions:
        things = () if name in script.counters else script.named(name)
        if things and not least and all(id.field == "figures" for id in things):
            clearing[name] = things, most
        elif name in script.counters and _can_be_raised(name, trigger, dependencies):
            counters.append(name)
    if not (clearing or counters):
        return None
    return _Goal(_without(trigger, (*clearing, *counters)), (*clearing.values(),), (*counters,))


@lru_cache(maxsize=16)  # the same one for each number of marines, so that they share a search
def _without(trigger: LiveTrigger, names: tuple[str, ...]) -> LiveTrigger:
    rest = {name: want for name, want in trigger.entry.conditions.items() if name not in names}
    return replace(trigger, entry=trigger.entry.model_copy(update={"conditions": rest, "do": ()}))


def _can_be_raised(name: str, winner: LiveTrigger, dependencies: Dependencies) -> bool:
    """Whether a frag that chance can always give brings a counter to what is asked of it."""
    script = dependencies.script
    effects = [effect for trigger in script.triggers for effect in trigger.effects]
    changes = [effect.add[name] for effect in effects if effect.add and name in effect.add]
    _, least, most = next(each for each in winner.conditions if each[0] == name)
    if least > limits.COUNTER or min(changes, default=0) < 0:
        return False
    if any(name in (effect.set or ()) for effect in effects):
        return False
    if most != NO_LIMIT:  # it must not be able to pass the value unseen
        start = number_for(script.counters[name], dependencies.marines) or 0
        is_watched = not winner.verb and len(winner.conditions) == 1 and start <= most
        if not is_watched or changes != [1] or any(effect.damage for effect in effects):
            return False
    return any(
        (effect.add or {}).get(name, 0) > 0
        for trigger in dependencies.triggers
        if dependencies.is_by_chance(trigger) and trigger.name != "marine"
        if trigger.entry.repeat and not trigger.conditions
        for effect in trigger.entry.do or ()
    )


def _is_free(goal: _Goal, part: Slice, dependencies: Dependencies) -> bool:
    script, running = dependencies.script, part.running
    if goal.counters and (
        part.read & {*goal.counters} or any(map(dependencies.is_by_chance, running))
    ):
        return False
    figures = {id for ids, _ in goal.clearing for id in ids} - part.read
    for trigger in script.triggers:
        comes_again = trigger.entry.repeat and not trigger.verb.startswith("round-")
        for effect in trigger.effects if figures else ():
            if (effect.at or comes_again) and figures.intersection(
                script.named(effect.place or "")
            ):
                return False
    things = {*script.subjects(goal.rest)}
    is_contested = any(t.verb == "use" and things.intersection(script.subjects(t)) for t in running)
    is_load = any(script.is_a(script.map.by_id[id], "load") for id in things)
    return not (is_contested or is_load)


def _is_met(goal: _Goal, node: Node, graph: PlayGraph, dependencies: Dependencies) -> bool:
    """Whether the marines can win from here with nothing in the slice happening."""
    events, state, script = graph.search.referee.events, node.world.state, dependencies.script
    if not events.holds(node.world, goal.rest):
        return False
    position, regions = events.position(state), [region for region, _ in node.squad]
    reached, read = union(regions), graph.search.part.read
    if goal.rest.verb == "enter":
        zone = union(events.parts_of(state, goal.rest.zone).values())
        if not any(walks(position, region & ~zone) & region & zone for region in regions):
            return False
    elif goal.rest.verb == "use":
        things = events.present(state, script.subjects(goal.rest))
        if not any(standing_spaces(position, "use", id) & reached for id in things):
            return False
    shut = position.after(
        state.with_pieces(*(d.id for d in graph.search.merger.blocks(node.world).plain_doors))
    )
    for figures, most in goal.clearing:
        if len(events.present(state, (id for id in figures if id in read))) > most:
            return False
        for id in events.present(state, (id for id in figures if id not in read)):
            if script.map.entry(id).exists_with(dependencies.marines) and not (
                position.mask([script.map.by_id[id]]) & reached
                or standing_spaces(shut, "frag", id) & reached
            ):
                return False
    return True
