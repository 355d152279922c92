"""The groups of an invasion card as a grid: a row for each tier of portal, with two groups."""

from collections import Counter
from typing import Any, NamedTuple

from authoring import limits
from authoring.editing.forms import Form, shown
from authoring.findings import FieldPath
from authoring.model.fields import canonical_id
from authoring.source.patching import RenamedKey

COLUMNS = 2
_TIER, _DEMONS, _ARGENT = "tier", "demons", "argent"


class GridCell(NamedTuple):
    row: int
    column: int


class GroupGrid:
    """Changes the form's list of groups in place, so that each keeps its place in the file."""

    def __init__(self, form: Form, path: FieldPath) -> None:
        self._form, self._path = form, path
        self.tiers = [str(word) for word in form.field((*path, 0, _TIER)).words]
        self.demon_field = form.field((*path, 0, _DEMONS)).name
        self._groups: dict[GridCell, dict[str, Any]] = {}
        """In the order of the file. One that has been emptied stays, in case it is filled again."""
        used = Counter[int]()
        for group in form.value(path) or ():
            row = self.tiers.index(_tier_of(group))
            self._groups[GridCell(row, used[row])] = group
            used[row] += 1
        self._state_argent = {cell for cell, group in self._groups.items() if _ARGENT in group}

    @classmethod
    def of(cls, form: Form, path: FieldPath) -> "GroupGrid | None":
        """None for any other field, and for groups with a mistake that a grid cannot show."""
        item, groups = form.field(path).item, form.value(path) or []
        if not (item and {_TIER, _DEMONS} <= item.parts.keys() and isinstance(groups, list)):
            return None
        for group in groups:
            if not (isinstance(group, dict) and group.keys() <= item.parts.keys()):
                return None
            if not (group.get(_DEMONS) and isinstance(group[_DEMONS], dict)):
                return None
        tiers = Counter(map(_tier_of, groups))
        fits = all(t in item.parts[_TIER].words and n <= COLUMNS for t, n in tiers.items())
        return cls(form, path) if fits else None

    def demons(self, cell: GridCell) -> dict[str, Any]:
        """How many of each, as it is written."""
        return dict(self._groups.get(cell, {}).get(_DEMONS, {}))

    def argent(self, cell: GridCell) -> Any:
        return self._groups.get(cell, {}).get(_ARGENT) or 0

    def cell_at(self, path: FieldPath) -> GridCell | None:
        """The cell that a path into the form's list leads to."""
        depth = len(self._path) + 1
        group = self._form.value(path[:depth]) if len(path) >= depth else None
        return next((cell for cell, each in self._groups.items() if each is group), None)

    def choose(self, cell: GridCell, id: str, instead_of: str | None, count: int = 1) -> str:
        """Adds a demon, or puts it in the place of another. Returns its key in the group."""
        group = self._group(cell)
        demons = group[_DEMONS]
        if written := next((key for key in demons if canonical_id(str(key)) == id), None):
            if instead_of is None:
                self.set_count(cell, written, whole(demons[written]) + count)
            elif instead_of != written:
                self.set_count(cell, written, whole(demons[written]) + whole(demons[instead_of]))
                self.set_count(cell, instead_of, 0)
            return str(written)
        if instead_of is None:
            demons[id] = count
        else:
            old, new = next(key for key in demons if key == instead_of), RenamedKey(id)
            new.was = old.was if isinstance(old, RenamedKey) else old
            group[_DEMONS] = {new if key == old else key: n for key, n in demons.items()}
        self._store()
        return id

    def set_count(self, cell: GridCell, key: str, count: int) -> None:
        """With none left, the demon leaves the group."""
        demons = self._group(cell)[_DEMONS]
        if count > 0:
            demons[key] = min(count, limits.GROUP_FIGURES)
        else:
            del demons[key]
        self._store()

    def set_argent(self, cell: GridCell, amount: int) -> None:
        group = self._group(cell)
        group[_ARGENT] = max(0, min(amount, limits.COUNT))
        if not (group[_ARGENT] or cell in self._state_argent):
            del group[_ARGENT]

    def _group(self, cell: GridCell) -> dict[str, Any]:
        if cell not in self._groups:
            pairs = list(self._groups.items())
            at = max((n + 1 for n, (other, _) in enumerate(pairs) if other < cell), default=0)
            pairs.insert(at, (cell, {_TIER: self.tiers[cell.row], _DEMONS: {}}))
            self._groups = dict(pairs)
        return self._groups[cell]

    def _store(self) -> None:
        self._form.set(self._path, [group for group in self._groups.values() if group[_DEMONS]])


def whole(value: Any) -> int:
    """A count as it is written; 0 if it is no number."""
    text = shown(value).strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _tier_of(group: dict[str, Any]) -> str:
    return shown(group.get(_TIER)).strip().lower()
