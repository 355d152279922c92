"""Takes out of a script what named the things that are deleted."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from authoring.editing.script_names import NamesIn, called
from authoring.editing.tools import Pruning
from authoring.findings import FieldPath
from authoring.games.doom.model.documents import ScriptCard
from authoring.model.fields import canonical_id
from authoring.phrases import counted, listed, quoted
from authoring.source.patching import Change, Put, Remove, applied, value_at

_OF_ANY_DEMON = ("frag", "to", "stun", "remove")
"""After these, a demon's id still means those that are summoned."""


def pruned(data: Mapping[str, Any], lost: Sequence[FieldPath], demons: Collection[str]) -> Pruning:
    by_trigger: dict[int, list[FieldPath]] = {}
    for path in lost:
        is_condition = path[2] == "if"
        name = canonical_id(str(path[-1] if is_condition else value_at(data, path)))
        if not (name in demons and (is_condition or path[-1] in _OF_ANY_DEMON)):
            by_trigger.setdefault(int(path[1]), []).append(path[2:])
    changes, losses = list[Change](), list[str]()
    for number, paths in sorted(by_trigger.items(), reverse=True):
        old = data["triggers"][number]
        name = f"the trigger {quoted(old['id']) if old.get('id') else number + 1}"
        if new := _without(old, paths):
            conditions = sum(path[0] == "if" for path in paths)
            parts = (conditions, "condition"), (len(paths) - conditions, "effect")
            losses.insert(0, f"{listed(counted(*part) for part in parts if part[0])} of {name}")
        else:
            losses.insert(0, name)
        changes.append(Put(("triggers", number), new) if new else Remove(("triggers", number)))
    return Pruning(with_tidying(data, changes), losses)


def with_tidying(data: Mapping[str, Any], changes: list[Change]) -> list[Change]:
    """The changes, and then the removal of the counters and lists that they leave unused."""
    after = applied(data, changes)
    was, now = (NamesIn(ScriptCard, values) for values in (data, after))
    counters = after.get("counters") if isinstance(after.get("counters"), dict) else {}
    unused = [
        name
        for name in counters
        if called(canonical_id(name), was.used) and not called(canonical_id(name), now.used)
    ]
    tidying = [Remove(("counters", name)) for name in unused]
    if unused and len(unused) == len(counters):
        tidying.append(Remove(("counters",)))
    if data.get("triggers") and not after["triggers"]:
        tidying.append(Remove(("triggers",)))
    return [*changes, *tidying]


def _without(trigger: dict[str, Any], paths: list[FieldPath]) -> dict[str, Any] | None:
    """None if it could no longer fire, would fire at once, or would do nothing."""
    conditions = [path for path in paths if path[0] == "if"]
    if any(path[0] == "event" for path in paths):
        return None
    if not all(_allows_none(value_at(trigger, path)) for path in conditions):
        return None
    effects = sorted({path[:-1] for path in paths if path[0] == "do"}, key=_numbers, reverse=True)
    new: dict[str, Any] = applied(trigger, map(Remove, (*conditions, *effects)))
    if conditions and not new["if"]:
        del new["if"]
        if not new.get("event"):
            return None
    return new if new.get("do") or not effects else None


def _numbers(path: FieldPath) -> list[int]:
    return [step for step in path if isinstance(step, int)]


def _allows_none(wanted: object) -> bool:
    least = wanted.get("min", 0) if isinstance(wanted, dict) else wanted
    return str(least).strip() == "0"
