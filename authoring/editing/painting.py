"""Paints a grid of marks, which grows and shrinks to fit, with the runs of edges that lie on it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from authoring import limits
from authoring.editing.entries import run_through, validated, with_values
from authoring.editing.tools import GRID
from authoring.errors import DoomkitError
from authoring.grid import Box, Space
from authoring.model.tile import NO_SPACE, Run, grid_marks
from authoring.model.walk import Field


@dataclass(frozen=True)
class Painted:
    values: dict[str, Any]
    """The new fields of the face or arena."""
    shift: Space
    """How far everything has moved, now that the top left is 0,0 again."""


def painted(holder: Field, values: Mapping[str, Any], space: Space, mark: str) -> Painted:
    """`values` are the fields of a mapping that has a grid, and `holder` describes it."""
    old_grid = values.get(GRID)
    marks = grid_marks(old_grid) if isinstance(old_grid, str) else {}
    if marks.get(space, NO_SPACE) == mark:
        return Painted(dict(values), (0, 0))
    before = set(marks)
    marks = {at: each for at, each in (marks | {space: mark}).items() if each != NO_SPACE}
    box = Box.around(marks)
    if not marks:
        raise DoomkitError("the last space cannot be erased")
    if max(box.size) > limits.GRID_SIDE:
        raise DoomkitError(f"a grid may be at most {limits.GRID_SIDE} spaces a side")
    if before == marks.keys():  # keep any empty margin that the author has typed
        rows = str(old_grid).split()
        box = Box(0, 0, max(map(len, rows)) - 1, len(rows) - 1)
    lines = [
        "".join(marks.get((x, y), NO_SPACE) for x in range(box.left, box.right + 1))
        for y in range(box.top, box.bottom + 1)
    ]
    result = {**values, GRID: "\n".join(lines) + "\n"}
    shift = -box.left, -box.top
    for key, field in holder.parts.items():
        if field.item and "side" in field.item.parts and isinstance(values.get(key), list):
            runs = values[key]
            if before != marks.keys():  # no edge of that space is what it was
                runs = without_edges_of(field.item, runs, space)
            result[key] = [_shifted(field.item, run, shift) for run in runs]
            if runs != values[key] and not runs:
                del result[key]
    return Painted(result, shift)


def without_edges_of(field: Field, runs: Iterable[Any], *spaces: Space) -> list[Any]:
    """The runs, cut where they lie on an edge that has all these spaces beside it."""
    kept = []
    for values in runs:
        run = validated(field, values) if isinstance(values, dict) else None
        crossings = run.crossings() if isinstance(run, Run) else []
        stretches: list[list[Space]] = [[]]
        for crossing in crossings:
            if set(spaces) <= set(crossing):
                stretches.append([])
            else:
                stretches[-1].append(crossing[0])
        if run is None or len(stretches) == 1:
            kept.append(values)
            continue
        for stretch in filter(None, stretches):
            kept.append(
                with_values(field, values, **run_through(stretch, run.side), length=len(stretch))
            )
    return kept


def _shifted(field: Field, values: Any, shift: Space) -> Any:
    run = validated(field, values) if isinstance(values, dict) else None
    if run is None or shift == (0, 0):
        return values
    return with_values(field, values, at=[run.at[0] + shift[0], run.at[1] + shift[1]])
