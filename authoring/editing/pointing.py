"""The cursor on a map, and what it selects."""

from collections.abc import Iterable
from itertools import chain

from authoring.editing.draft import Draft, Thing
from authoring.editing.selection import Selection
from authoring.editing.tools import MapState
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.grid import Box, Edge, Space
from authoring.limits import COORDINATE


class Pointer:
    """The cursor selects what is under it, unless a group has been selected."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.cursor: Space = draft.home
        self.pointed: Thing | None = None
        """The thing under the cursor."""
        self.group: Selection | None = None
        """Things that stay selected while the cursor moves."""
        self.anchor: Space | None = None
        """While a box is being drawn, the corner opposite the cursor."""
        self._marines: int | None = None
        self._setup: tuple[Draft, MapState, set[FieldPath | None]] | None = None
        self.go_to(self.cursor)

    @property
    def selection(self) -> Selection:
        return self.group or Selection((self.pointed,) if self.pointed else ())

    @property
    def selected(self) -> Thing | None:
        """The selected thing, if there is just one."""
        things = self.selection.things
        return things[0] if len(things) == 1 else None

    @property
    def box(self) -> Box | None:
        return Box.around((self.anchor, self.cursor)) if self.anchor else None

    # One number of marines

    @property
    def marines(self) -> int | None:
        """Whose set-up is shown. With None, every piece is."""
        return self._marines if self._marines in self.draft.tools.squads else None

    def show_marines(self, marines: int | None) -> None:
        self._marines, self._setup, self.group = marines, None, None
        self.go_to(self.cursor)

    @property
    def setup(self) -> MapState | None:
        """None if every piece is shown, as it must be while the tiles do not fit together."""
        draft = self.draft
        if self.marines is None or draft.scene.unassembled:
            return None
        if self._setup is None or self._setup[0] is not draft:
            state = draft.tools.setup_for(self.marines)
            picture = state.picture
            drawn = chain((m.path for m in picture.marks), (d.path for d in picture.doors))
            paths = chain(drawn, (patch.path for patch in picture.patches))
            self._setup = draft, state, set(map(draft.in_file, paths))
        return self._setup[1]

    def visible(self, things: Iterable[Thing]) -> list[Thing]:
        shown = self._setup[2] if self.setup and self._setup else None
        return [thing for thing in things if shown is None or thing.path in shown]

    @property
    def stack(self) -> list[Thing]:
        """What is under the cursor, topmost first."""
        return self.visible(self.draft.stacks.get(self.cursor, ()))

    # Pointing

    def go_to(self, space: Space, edge: Edge | None = None) -> None:
        """Points at what is on top there, or at the door on the edge."""
        x, y = (max(-COORDINATE, min(number, COORDINATE)) for number in space)
        self.cursor = x, y
        stack = self.stack
        self.pointed = next((t for t in stack if edge in t.edges), stack[0] if stack else None)

    def select(self, path: FieldPath, *, move: bool = True) -> None:
        self.pointed = thing = self.draft.thing(path)
        self.group = None
        if move and thing and thing.spaces and self.cursor not in thing.spaces:
            self.cursor = min(thing.spaces)

    def select_next(self) -> None:
        """The next thing down, of those on the cursor's space."""
        if stack := self.stack:
            index = stack.index(self.pointed) + 1 if self.pointed in stack else 0
            self.pointed = stack[index % len(stack)]

    # Groups

    def select_group(self, things: Iterable[Thing | None]) -> None:
        kept = tuple(dict.fromkeys(t for t in things if t and t.spaces and not t.is_painted))
        self.group = Selection(kept) if kept else None

    def toggle(self, *also: Thing | None) -> None:
        """Adds the thing under the cursor to the group, or takes it out."""
        thing = self.pointed
        if thing is None or thing.is_painted:
            raise DoomkitError("there is nothing here to select")
        things = self.group.things if self.group else [each for each in also if each != thing]
        self.select_group([t for t in things if t != thing] + [thing] * (thing not in things))

    def select_all(self) -> None:
        self.select_group(self.visible(self.draft.things))

    def start_box(self) -> None:
        self.anchor = self.cursor

    def finish_box(self) -> str:
        """Adds what lies wholly inside. A door is inside if one of its sides is."""
        box, self.anchor = self.box, None
        assert box

        def is_inside(thing: Thing) -> bool:
            if thing.edges:
                return all(any(map(box.holds, edge)) for edge in thing.edges)
            return all(map(box.holds, thing.spaces))

        inside = filter(is_inside, self.visible(self.draft.things))
        self.select_group((*(self.group.things if self.group else ()), *inside))
        return "" if self.group else "Nothing lies wholly inside that box."
