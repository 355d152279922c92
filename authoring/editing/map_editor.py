"""Working on one map: holding, putting down and changing its pieces."""

from collections.abc import Iterable

from authoring.editing import entries
from authoring.editing.clips import Clip
from authoring.editing.deleting import pruning
from authoring.editing.draft import Draft, Thing
from authoring.editing.following import after_renaming
from authoring.editing.groups import HeldGroup
from authoring.editing.holding import Holder
from authoring.editing.painting import painted
from authoring.editing.placing import Held
from authoring.editing.selection import Selection, replacing
from authoring.editing.session import Session
from authoring.editing.tools import GRID, Stamp
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.grid import Box, xy
from authoring.model.fields import Defines
from authoring.model.tile import NO_SPACE, grid_marks
from authoring.packs.files import Entry
from authoring.phrases import counted
from authoring.source.patching import Change, Put


class MapEditor(Holder):
    """Edits one map. Each method that changes it returns a message for the author."""

    def __init__(self, session: Session, entry: Entry) -> None:
        super().__init__(Draft(entry, session.pack, session.game))
        self.session = session

    def catch_up(self) -> bool:
        """Follows changes made elsewhere, such as an undo. False if the map is gone."""
        if self.draft.pack is not self.session.pack:
            entry = self.session.find(self.draft.entry)
            if entry is None:
                return False
            self.draft, self.group = Draft(entry, self.session.pack, self.session.game), None
            self.let_go()
        return True

    @property
    def is_readable(self) -> bool:
        """False once its file cannot be parsed."""
        return not self.draft.entry.file.contents.failures

    def can(self, action: str) -> bool:
        """Whether this action applies to the held thing, or else to the selected ones."""
        if self.held or self.anchor:
            return self.can_in_hand(action)
        draft, stack, thing = self.draft, self.stack, self.selected
        fields = [draft.field(each.path) for each in self.selection.things]
        is_on_tile, is_painted = bool(stack) and draft.is_tile(stack[-1]), self._is_on_paint
        return bool(fields) and {
            "edit": thing is not None and fields[0].model is not None,
            "rotate": bool(self.group) or is_on_tile or entries.can_rotate(fields[0]),
            "flip": is_painted or any(map(entries.can_flip, fields)),
            "turn_over": any(entries.can_flip(field, 1) for field in fields),
            "delete": True,
            "select_next": len(stack) > 1,
            "toggle": self.pointed is not None and not self.pointed.is_painted,
            "open_tile": is_on_tile and not self.group,
            "lift": not is_painted,
            "copy": not is_painted,
        }.get(action, False)

    # Putting down

    def push(self, dx: int, dy: int) -> str:
        """Moves the selection by a space. In hand, a brush paints on, and an area is stretched."""
        if self.held and self.held.is_paint:
            self.put_down()
            self.step(dx, dy)
            return self.put_down()
        if self.held and self.held.is_area and not self.anchor:
            self.start_stretching()
        if self.held or self.anchor:
            self.step(dx, dy)
            return ""
        selection = self.movable()
        if not all(thing.spaces for thing in selection.things):
            raise DoomkitError("fix its fields first")
        self.cursor = self.cursor[0] + dx, self.cursor[1] + dy
        self._change_selected(f"move {selection.label}", selection.moved(self.draft, dx, dy))
        return ""

    def put_down(self) -> str:
        held = self.held
        if held is None:
            return self.finish_box()
        if isinstance(held, Held) and held.is_paint:
            return self.paint(held.values["mark"])
        if held.is_tile and held.ghost.clashes:
            raise DoomkitError("it overlaps another tile there")
        verb, done = ("move", "Moved") if held.origin else ("place", "Placed")
        remark = " It joins no exit." * self.is_adrift
        if isinstance(held, HeldGroup):
            paths = held.paths()
            self.change(f"{verb} {held.label}", held.changes(), paths[0])
            self.select_group(map(self.draft.thing, paths if len(paths) > 1 else ()))
            if held.new_triggers:
                remark += f" {counted(held.new_triggers, 'trigger')} came with it."
        else:
            path = held.origin or (held.list_name, self.draft.count(held.list_name))
            self.change(f"{verb} {held.label}", held.changes(), path)
        return f"{done} {held.label} {'to' if held.origin else 'at'} {xy(held.at)}.{remark}"

    def place(self, stamp: Stamp) -> str:
        """Puts it down at the cursor. A door goes into the nearest free doorway."""
        self.take(stamp)
        return self.put_down()

    def clip(self) -> Clip:
        """A group brings what stands on its tiles."""
        selection = self.movable()
        return Clip.of(self.draft, selection.with_load(self.draft) if self.group else selection)

    def copy(self) -> str:
        if self.group:
            self.paste(self.clip())
            return ""
        original = self.selected_in_hand()
        self.hold_new(Held(self.draft, original.label, original.list_name, original.values))
        tag = original.field.part_with(Defines)
        name = original.values.get(tag.key) if tag else None
        return f"The copy is tagged {name} too, so triggers treat both alike." if name else ""

    def paste(self, clip: Clip) -> None:
        self.hold_new(HeldGroup.pasted(self.draft, clip, self.cursor))

    # Changing

    def change(self, label: str, changes: Iterable[Change], select: FieldPath = ()) -> None:
        self.session.edit(self.draft.entry, label, changes)
        self.held = self.anchor = None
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
            try:
                after_renaming(self.session, self.draft.entry, draft.names, old, new)
                files.join_last_steps(first)
            except DoomkitError:
                files.drop_last_steps(first)
                raise
            finally:
                self.catch_up()
                self.select(thing.path)

    def rotate(self) -> str:
        if self.held:
            self.turn_held()
            return ""
        selection = self.movable()
        if self.group:
            self._change_selected(
                f"rotate {selection.label}", selection.moved(self.draft, 0, 0, 90)
            )
            return f"Rotated {selection.label}."
        # If the thing cannot be turned, the tile under it is turned.
        thing = selection.things[0]
        if not entries.can_rotate(self.draft.field(thing.path)):
            thing = (self.stack or [thing])[-1]
        values = entries.values_at(self.draft, thing.path)
        self.set_values(thing, entries.rotated(self.draft.field(thing.path), values), "rotate")
        return f"Rotated {thing.label}."

    def flip(self, which: int = 0) -> str:
        """Of a group with tiles, only the tiles are flipped."""
        draft = self.draft
        if self.held:
            self.flip_held(which)
            return ""
        if self._is_on_paint:
            return self.paint(grid_marks(draft.value((GRID,)))[self.cursor].swapcase())
        selection = self.movable()
        things = [t for t in selection.things if entries.can_flip(draft.field(t.path), which)]
        things = [t for t in things if draft.is_tile(t)] or things or [*selection.things]
        sides = {
            t.path: entries.flipped(
                draft, draft.field(t.path), entries.values_at(draft, t.path), which
            )
            for t in things
        }
        self._change_selected(f"flip {selection.label}", [Put(*side) for side in sides.items()])
        if self.selected:
            return f"It is now {self.selected.label}."
        return f"Flipped {counted(len(things), 'piece')}."

    def turn_over(self) -> str:
        """Flips the second field that can be flipped."""
        return self.flip(1)

    def delete(self, *, keep_script: bool = False) -> str:
        """Triggers and effects that name nothing any more go too, unless the script is kept."""
        selection = self.selection
        if not selection.things:
            raise DoomkitError("there is nothing here")
        if self._is_on_paint:
            return self.paint(NO_SPACE)
        pruned = pruning(self.draft, Selection() if keep_script else selection)
        self.change(f"delete {selection.label}", [*selection.removed(self.draft), *pruned.changes])
        also = f", and what named it in {counted(len(pruned.losses), 'trigger')}"
        return f"Deleted {selection.label}{also * bool(pruned.losses)}."

    @property
    def offset(self) -> tuple[int, int]:
        """The top left of the tiles."""
        return Box.around(self.draft.ground())[:2]

    def shift_to_origin(self) -> str:
        left, top = self.offset
        if (left, top) == (0, 0):
            return "The map starts at 0,0 already."
        self.cursor = self.cursor[0] - left, self.cursor[1] - top
        moved = Selection.everything(self.draft).moved(self.draft, -left, -top)
        self.change("shift the map to 0,0", moved)
        return (
            f"The space that was {left},{top} is now 0,0. Numbers in your own texts are as before."
        )

    def paint(self, mark: str) -> str:
        """The brush stays in hand."""
        draft, brush = self.draft, self.held
        if draft.flaw:
            raise DoomkitError(f"fix the grid first: {draft.flaw.message}")
        result = painted(draft.field(()), draft.data, self.cursor, mark)
        self.change(f"paint {xy(self.cursor)}", [Put((), result.values)])
        self.go_to((self.cursor[0] + result.shift[0], self.cursor[1] + result.shift[1]))
        if isinstance(brush, Held):
            self.held = Held(self.draft, brush.label, GRID, brush.values).moved_to(self.cursor)
        return ""

    @property
    def _is_on_paint(self) -> bool:
        return self.selected is not None and self.selected.is_painted

    def _change_selected(self, label: str, changes: Iterable[Change]) -> None:
        """The same entries stay selected."""
        paths, is_group = self.selection.paths, bool(self.group)
        self.change(label, changes)
        if is_group:
            self.select_group(map(self.draft.thing, paths))
        else:
            self.select(paths[0], move=False)
