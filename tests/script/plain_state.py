"""A script as the plain search reads it, and all that can change in a game."""

from typing import NamedTuple

NO_LOAD = -1


class Effect:
    def __init__(self, entry):
        self.entry = entry
        (self.verb,) = entry.keys() - {"at", "to"}
        self.value = entry[self.verb]
        lists = entry.get("random") or [each.get("do", ()) for each in entry.get("choose", ())]
        self.branches = [[Effect(each) for each in effects] for effects in lists]

    def with_inner(self):
        return [self, *(e for branch in self.branches for b in branch for e in b.with_inner())]


class Trigger:
    def __init__(self, index, entry):
        self.index, self.entry = index, entry
        self.verb, self.name, self.zone = entry.get("event"), None, None
        if isinstance(event := self.verb, dict):
            (self.verb,) = event.keys() - {"to", "action"}
            self.name, self.zone = event[self.verb], event.get("to")
        wants = entry.get("if", {}).items()
        self.bounds = {k: v if isinstance(v, dict) else {"min": v, "max": v} for k, v in wants}
        self.effects = [Effect(each) for each in entry["do"]]
        self.all_effects = [inner for effect in self.effects for inner in effect.with_inner()]


class State(NamedTuple):
    marines: tuple
    """The space and the load of each one who is on the map, sorted."""
    absent: frozenset
    active: frozenset
    counters: tuple
    moved: frozenset = frozenset()
    keys: frozenset = frozenset()
    round: int = 0
    frags: int = 0
    spent: frozenset = frozenset()
    latched: frozenset = frozenset()
    tallies: frozenset = frozenset()


def triggers_of(mission):
    entries = enumerate(mission.get("triggers", ()))
    return [Trigger(index, entry) for index, entry in entries if "do" in entry]


def for_marines(number, marines):
    words = "one", "two", "three", "four"
    return number[words[marines - 1]] if isinstance(number, dict) else number


def without(pairs, numbers):
    return frozenset(pair for pair in pairs if pair[0] not in numbers)


def put_down(state, thing, at):
    moved = without(state.moved, {thing.number})
    return state._replace(moved=moved if at == thing.spaces[0] else moved | {(thing.number, at)})


def taken_off(state, things):
    numbers = {thing.number for thing in things}
    marines = sorted((at, NO_LOAD if load in numbers else load) for at, load in state.marines)
    return state._replace(
        marines=tuple(marines),
        absent=state.absent | numbers,
        active=state.active - numbers,
        moved=without(state.moved, numbers),
    )
