"""What is in the author's hand, and how it follows the cursor."""

from authoring.editing import entries
from authoring.editing.draft import Draft
from authoring.editing.groups import HeldGroup
from authoring.editing.placing import Held
from authoring.editing.pointing import Pointer
from authoring.editing.selection import Selection
from authoring.editing.tools import Stamp
from authoring.errors import DoomkitError
from authoring.grid import Box, Edge, Space

_MAGNET = 1
"""How near an exit must be, in spaces, to pull in a tile that is free."""


class Holder(Pointer):
    """Nothing here changes the map."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.held: Held | HeldGroup | None = None
        self.is_free = False
        """Otherwise a held tile goes to the nearest exit, however far that is."""
        self._grip: Space = (0, 0)
        """From a held thing's `at` to the part of it that the pointer holds."""

    def can_in_hand(self, action: str) -> bool:
        held = self.held
        if held is None or self.anchor:
            return action == "put_down"
        flips = len(entries.flipping_parts(held.field)) if isinstance(held, Held) else 0
        return {
            "put_down": True,
            "rotate": not isinstance(held, Held) or entries.can_rotate(held.field),
            "flip": held.is_paint or flips > 0,
            "turn_over": flips > 1,
            "next_fit": held.is_tile or held.is_door,
            "unsnap": held.is_tile and not self.is_free and bool(held.fits),
        }.get(action, False)

    @property
    def is_adrift(self) -> bool:
        """Whether a held tile would be an island, although it could join an exit."""
        held = self.held
        return bool(held and held.is_tile and held.fits and not held.fit)

    def step(self, dx: int, dy: int) -> None:
        held, target = self.held, (self.cursor[0] + dx, self.cursor[1] + dy)
        if held is None:
            self.go_to(target)
        elif held.is_door or self.anchor:
            self.hover(target)
        else:
            self.cursor, self.held = target, held.moved_to((held.at[0] + dx, held.at[1] + dy))

    def hover(self, space: Space, edge: Edge | None = None) -> None:
        """Carries the held thing to the pointer, snapping it to what is near."""
        held = self.held
        if held is None:
            return
        self.cursor = space
        if isinstance(held, Held) and self.box:
            self.held = held.covering(self.box)
            return
        free = held.moved_to((space[0] - self._grip[0], space[1] - self._grip[1]))
        within = 0 if not free.is_tile else _MAGNET if self.is_free else None
        self.held = free.across(edge) or free.snapped(space, within) or free

    def take(self, stamp: Stamp) -> None:
        self.hold_new(Held.from_stamp(self.draft, stamp, self.cursor))

    def hold_new(self, held: Held | HeldGroup) -> None:
        """A tile or a door starts at the nearest place that it fits."""
        width, height = Box.around(held.spaces).size
        self.held, self._grip = held, ((width - 1) // 2, (height - 1) // 2)
        self.is_free, self.group, self.anchor = False, None, None
        if snapped := held.snapped(self.cursor):
            self._hold_in_fit(snapped)

    def lift(self) -> None:
        held = HeldGroup.lifted(self.draft, self.group) if self.group else self.selected_in_hand()
        self.held, self.is_free = held, True
        self._grip = self.cursor[0] - held.at[0], self.cursor[1] - held.at[1]

    def next_fit(self) -> None:
        assert self.held
        if (snapped := self.held.next_fit()) is None:
            raise DoomkitError(
                f"there is no free {'doorway' if self.held.is_door else 'exit'} for it"
            )
        self._hold_in_fit(snapped)

    def unsnap(self) -> str:
        self.is_free = True
        return "It can now go anywhere."

    def start_stretching(self) -> None:
        """The top left of the held zone or terrain stays, and its far corner follows the cursor."""
        assert self.held
        box = Box.around(self.held.spaces)
        self.anchor, self.cursor = (box.left, box.top), (box.right, box.bottom)

    def let_go(self) -> None:
        self.held = self.anchor = None
        self.go_to(self.cursor)

    def turn_held(self) -> None:
        held = self.held
        if isinstance(held, Held):
            self.held = held.reshaped(entries.rotated(held.field, held.values))
        elif held:
            turned = held.turned()
            self.held = (None if self.is_free else turned.snapped(self.cursor)) or turned

    def flip_held(self, which: int) -> None:
        held = self.held
        if not isinstance(held, Held):
            raise DoomkitError("put the pieces down first")
        if held.is_paint:
            self.held = held.holding(held.values | {"mark": held.values["mark"].swapcase()})
        else:
            self.held = held.reshaped(entries.flipped(self.draft, held.field, held.values, which))

    def movable(self) -> Selection:
        selection = self.selection
        if not selection.things:
            raise DoomkitError("there is nothing here")
        if selection.things[0].is_painted:
            raise DoomkitError("a room is painted square by square")
        return selection

    def selected_in_hand(self) -> Held:
        thing = self.movable().things[0]
        if not thing.spaces:
            raise DoomkitError("fix its fields first")
        values = entries.values_at(self.draft, thing.path)
        return Held(self.draft, thing.label, str(thing.path[0]), values, thing.path)

    def _hold_in_fit(self, held: Held | HeldGroup) -> None:
        self.held = held
        if held.fit and self.cursor not in held.fit.near:
            self.cursor = held.fit.near[0]
