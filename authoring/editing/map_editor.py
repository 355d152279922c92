"""Working on one map: the cursor, the selection, what is in hand, and the overlay."""

from collections.abc import Iterable
from typing import Any

from authoring.editing import entries
from authoring.editing.draft import Draft, Thing
from authoring.editing.following import after_renaming
from authoring.editing.painting import painted
from authoring.editing.placing import Held
from authoring.editing.script_names import NamesIn
from authoring.editing.selection import Selection, replacing
from authoring.editing.session import Session
from authoring.editing.tools import GRID, Stamp
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.grid import Box, Edge, Space, xy
from authoring.limits import COORDINATE
from authoring.model.fields import Defines
from authoring.model.tile import NO_SPACE, grid_marks
from authoring.packs.files import Entry
from authoring.source.patching import Change, Put

_MAGNET = 1
"""How near an exit or a doorway must be, in spaces, to pull a held thing in."""


class MapEditor:
    """Edits one map. Each method that changes it returns a message for the author."""

    def __init__(self, session: Session, entry: Entry) -> None:
        self.session = session
        self.draft = Draft(entry, session.pack, session.game)
        self.cursor: Space = self.draft.home
        self.selection = Selection()
        self.held: Held | None = None
        self._grip: Space = (0, 0)
        """From a held thing's `at` to the part of it that the pointer holds."""
        self.go_to(self.cursor)

    def catch_up(self) -> bool:
        """Follows changes made elsewhere, such as an undo. False if the map is gone."""
        if self.draft.pack is not self.session.pack:
            entry = self.session.find(self.draft.entry)
            if entry is None:
                return False
            self.draft, self.held = Draft(entry, self.session.pack, self.session.game), None
            self.go_to(self.cursor)
        return True

    @property
    def selected(self) -> Thing | None:
        """The first of the selected things."""
        return next(iter(self.selection.things), None)

    @selected.setter
    def selected(self, thing: Thing | None) -> None:
        self.selection = Selection((thing,) if thing else ())

    @property
    def is_readable(self) -> bool:
        """False once its file cannot be parsed."""
        return not self.draft.entry.file.contents.failures

    def can(self, action: str) -> bool:
        """Whether this action applies to the held thing, or else to the selected one."""
        draft, held, thing = self.draft, self.held, self.selected
        if held:
            return {
                "put_down": True,
                "rotate": entries.can_rotate(held.field),
                "flip": held.is_paint or entries.can_flip(held.field),
                "next_fit": held.is_tile or held.is_door,
            }.get(action, False)
        if thing is None or action in ("put_down", "next_fit"):
            return False
        stack = draft.stacks.get(self.cursor, [])
        is_on_tile = bool(stack) and "tile" in draft.field(stack[-1].path).parts
        return {
            "edit": draft.field(thing.path).model is not None,
            "rotate": is_on_tile or entries.can_rotate(draft.field(thing.path)),
            "flip": thing.is_painted or entries.can_flip(draft.field(thing.path)),
            "delete": True,
            "select_next": len(stack) > 1,
            "open_tile": is_on_tile,
        }.get(action, not thing.is_painted)

    # Pointing

    def go_to(self, space: Space, edge: Edge | None = None) -> None:
        """Selects what is on top there, or the door on the edge."""
        x, y = (max(-COORDINATE, min(number, COORDINATE)) for number in space)
        self.cursor = x, y
        stack = self.draft.stacks.get(self.cursor, [])
        self.selected = next((t for t in stack if edge in t.edges), stack[0] if stack else None)

    def step(self, dx: int, dy: int) -> None:
        held, target = self.held, (self.cursor[0] + dx, self.cursor[1] + dy)
        if held is None:
            self.go_to(target)
        elif held.is_door:
            self.hover(target)
        else:
            self.cursor, self.held = target, held.moved_to((held.at[0] + dx, held.at[1] + dy))

    def hover(self, space: Space, edge: Edge | None = None) -> None:
        """Carries the held thing to the pointer, snapping it to what is near."""
        if self.held:
            free = self.held.moved_to((space[0] - self._grip[0], space[1] - self._grip[1]))
            self.cursor = space
            snapped = free.across(edge) or free.snapped(space, _MAGNET if free.is_tile else 0)
            self.held = snapped or free

    def push(self, dx: int, dy: int) -> str:
        """Moves the selected thing by a space; with a brush in hand, paints and goes on."""
        if self.held and self.held.is_paint:
            self.put_down()
            self.step(dx, dy)
            return self.put_down()
        if self.held is None:
            held = self._selected_in_hand()
            self.cursor, things = (self.cursor[0] + dx, self.cursor[1] + dy), self.selection.things
            self.change(f"move {held.label}", self.selection.moved(self.draft, dx, dy))
            self.selection = Selection(
                tuple(filter(None, (self.draft.thing(t.path) for t in things)))
            )
        else:
            self.step(dx, dy)
        return ""

    def select(self, path: FieldPath, *, move: bool = True) -> None:
        self.selected = thing = self.draft.thing(path)
        if move and thing and thing.spaces and self.cursor not in thing.spaces:
            self.cursor = min(thing.spaces)

    def select_next(self) -> None:
        """The next thing down, of those on the cursor's space."""
        if stack := self.draft.stacks.get(self.cursor):
            index = stack.index(self.selected) + 1 if self.selected in stack else 0
            self.selected = stack[index % len(stack)]

    # Holding

    def take(self, stamp: Stamp) -> None:
        """A tile over the map, or near it, starts at the nearest exit that it fits."""
        self._hold_new(Held.from_stamp(self.draft, stamp, self.cursor))

    def lift(self) -> None:
        self.held = self._selected_in_hand()
        self._grip = self.cursor[0] - self.held.at[0], self.cursor[1] - self.held.at[1]

    def copy(self) -> None:
        original = self._selected_in_hand()
        label = f"tile {original.entry.tile}" if original.is_tile else original.label
        self._hold_new(Held(self.draft, label, original.list_name, original.values))

    def next_fit(self) -> None:
        assert self.held
        if (snapped := self.held.next_fit()) is None:
            raise DoomkitError(
                f"there is no free {'doorway' if self.held.is_door else 'exit'} for it"
            )
        self._hold_in_fit(snapped)

    def let_go(self) -> None:
        self.held = None
        self.go_to(self.cursor)

    def put_down(self) -> str:
        held = self.held
        assert held
        if held.is_paint:
            return self.paint(held.values["mark"])
        if held.is_tile and held.ghost.clashes:
            raise DoomkitError("it overlaps another tile there")
        index = len(self.draft.written((held.list_name,)) or ())
        verb, done = ("move", "Moved") if held.origin else ("place", "Placed")
        self.change(f"{verb} {held.label}", held.changes(), held.origin or (held.list_name, index))
        return f"{done} {held.label} at {xy(held.at)}."

    def place(self, stamp: Stamp) -> str:
        """Puts it down at the cursor. A door goes into the nearest free doorway."""
        self.take(stamp)
        return self.put_down()

    # Changing

    def change(self, label: str, changes: Iterable[Change], select: FieldPath = ()) -> None:
        self.session.edit(self.draft.entry, label, changes)
        self.held = None
        self.catch_up()
        if select:
            self.select(select)

    def set_values(self, thing: Thing, values: entries.Values, verb: str = "change") -> None:
        """If it was the only entry with its tag, the triggers follow a new one."""
        draft, files = self.draft, self.session.files
        first, tag = len(files.done), draft.field(thing.path).part_with(Defines)
        self.change(f"{verb} {thing.label}", replacing(draft, thing.path, values), thing.path)
        old, new = (draft.written((*thing.path, tag.key)), values.get(tag.key)) if tag else ("", "")
        if isinstance(old, str) and isinstance(new, str) and old != new:
            before = NamesIn(draft.game.map_model, draft.data)
            try:
                after_renaming(self.session, self.draft.entry, before, old, new)
                files.join_last_steps(first)
            except DoomkitError:
                files.drop_last_steps(first)
                raise
            finally:
                self.catch_up()
                self.select(thing.path)

    def rotate(self) -> str:
        if self.held:
            self._reshape(entries.rotated(self.held.field, self.held.values))
            return ""
        # If the thing cannot be turned, the tile under it is turned.
        thing = self._movable()
        if not entries.can_rotate(self.draft.field(thing.path)):
            thing = (self.draft.stacks.get(self.cursor) or [thing])[-1]
        values = entries.rotated(
            self.draft.field(thing.path), entries.values_at(self.draft, thing.path)
        )
        self.set_values(thing, values, "rotate")
        return f"Rotated {thing.label}."

    def flip(self) -> str:
        draft, held = self.draft, self.held
        if held and held.is_paint:
            self.held = held.holding(held.values | {"mark": held.values["mark"].swapcase()})
        elif held:
            self._reshape(entries.flipped(draft, held.field, held.values))
        elif self.selected and self.selected.is_painted:
            return self.paint(grid_marks(draft.value((GRID,)))[self.cursor].swapcase())
        else:
            thing = self._movable()
            values = entries.values_at(draft, thing.path)
            self.set_values(thing, entries.flipped(draft, draft.field(thing.path), values), "flip")
            return f"It is now {(self.selected or thing).label}."
        return ""

    def delete(self) -> str:
        thing = self.selected
        if thing is None:
            raise DoomkitError("there is nothing here")
        if thing.is_painted:
            return self.paint(NO_SPACE)
        self.change(f"delete {thing.label}", self.selection.removed(self.draft))
        return f"Deleted {thing.label}."

    def paint(self, mark: str) -> str:
        """The brush stays in hand."""
        draft, brush = self.draft, self.held
        if draft.flaw:
            raise DoomkitError(f"mend the grid first: {draft.flaw.message}")
        result = painted(draft.field(()), draft.data, self.cursor, mark)
        self.change(f"paint {xy(self.cursor)}", [Put((), result.values)])
        self.go_to((self.cursor[0] + result.shift[0], self.cursor[1] + result.shift[1]))
        if brush:
            self.held = Held(self.draft, brush.label, GRID, brush.values).moved_to(self.cursor)
        return ""

    def _movable(self) -> Thing:
        if self.selected is None:
            raise DoomkitError("there is nothing here")
        if self.selected.is_painted:
            raise DoomkitError("a room is painted square by square")
        return self.selected

    def _selected_in_hand(self) -> Held:
        thing = self._movable()
        values: dict[str, Any] = entries.values_at(self.draft, thing.path)
        if not thing.spaces:
            raise DoomkitError("mend its fields first")
        return Held(self.draft, thing.label, str(thing.path[0]), values, thing.path)

    def _hold_new(self, held: Held) -> None:
        width, height = Box.around(held.spaces).size
        self.held, self._grip = held, ((width - 1) // 2, (height - 1) // 2)
        is_adrift = held.is_tile and not held.ghost.clashes
        if snapped := held.snapped(self.cursor, _MAGNET if is_adrift else None):
            self._hold_in_fit(snapped)

    def _hold_in_fit(self, held: Held) -> None:
        self.held = held
        if held.fit and self.cursor not in held.fit.near:
            self.cursor = held.fit.near[0]

    def _reshape(self, values: entries.Values) -> None:
        assert self.held
        self.held = self.held.reshaped(values)
