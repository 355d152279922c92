"""Everything that can be done on the map screen."""

from collections.abc import Sequence

from tui.actions import Action
from tui.work_screen import EVERYWHERE, MOVES, SHIFTED_LETTERS, ZOOM, shifted_arrows

TRAY_KEYS = "tdpeogsy"
"""Each game gives some of these to the trays of its palette."""
LENS_NUMBERS = range(10)

SECTIONS: dict[str, Sequence[Action]] = {
    "Add": (
        *(Action("tray", key, "Add", "Add a piece", (key,)) for key in TRAY_KEYS),
        *(Action("show_tray", "", "Show", "", (key,)) for key in TRAY_KEYS),
        Action("turn_tray", "left", "Previous tray", "", (-1,)),
        Action("turn_tray", "right", "Next tray", "", (1,)),
        Action("close_exits", "T", "Close exits", "Put a dead end on every open exit"),
        Action("add", "a", "Add…", "Choose anything from the palette"),
    ),
    "Change": (
        *MOVES,
        *shifted_arrows("push"),
        Action("put_down", "enter,space", "Put down", "Put down what is in hand", on_map=True),
        Action("next_fit", "n", "Snap", "Snap what is in hand to the next exit or doorway"),
        Action("edit", "enter", "Edit", "Edit the selected thing's fields", on_map=True),
        Action("lift", "m", "Move", "Pick the selected thing up; a tile takes along what is on it"),
        Action("rotate", "r", "Rotate", "Turn it a quarter clockwise"),
        Action("flip", "f", "Flip", "Turn it over: other face, active, face up, next color"),
        Action("copy", "c", "Copy", "Take a copy of it in hand"),
        Action("delete", "delete,backspace,x", "Delete", "Take it off the map"),
        Action("select_next", "n", "Next", "Select the next thing down on this space"),
        Action("open_tile", "u", "Trace", "Open the tile under the cursor in the tile editor"),
        Action(
            "back", "escape", "Cancel", "Put back what is in hand; free pins; close the overlay"
        ),
    ),
    "Overlays": (
        *(Action("lens", str(n), "Overlay", "Switch the overlay", (n,)) for n in LENS_NUMBERS),
        Action("pin", "space", "Pin", "Pin the cursor's space for the overlay", on_map=True),
        Action("keep", "k", "Keep", "Keep the pinned sightline, for the checks to hold it true"),
        Action("variant", "w", "Next", "Show the overlay's next group, card or effect"),
        Action("variants", "W", "Choose", "Choose the overlay's group, card or effect from a list"),
        Action("report", "v", "Report", "Measure the map: distances, chokepoints, exposure"),
    ),
    "The pack": (
        Action("details", "i", "Details", "Edit the title, briefing, objective and cards"),
        Action("library", "l", "Pack", "Open, create or copy missions, tiles and cards"),
        Action("findings", "j", "Findings", "List the findings, and jump to one"),
        Action("new_map", "ctrl+n", "New map", "Start another mission or arena"),
        Action("copy_map", "", "Copy this map", "Make a copy under another name"),
        Action("rename_map", "f2", "Rename this map", "Rename it; references follow"),
        Action("delete_map", "", "Delete this map", "Take it out of the pack"),
        Action("print", "P", "Print", "Make a PDF of this map's sheet, or of the whole pack"),
        Action("translate", "ctrl+l", "Translate", "Translate the pack's text"),
    ),
    "The editor": (
        Action("panels", "b", "Panels", "Show or hide the side panels"),
        Action("frame", "home", "Center", "Bring the map to the middle", on_map=True),
        ZOOM,
        *EVERYWHERE,
    ),
}

GUIDE = (
    ("arrows", "Move the cursor, which selects what is under it. With ctrl, five spaces."),
    ("shift+arrows", "Push the selected thing, or paint as you go."),
    SHIFTED_LETTERS,
    ("mouse", "Click to select, drag to move, double-click to edit, right-click to rotate."),
    ("", "Drag the empty table, or use the wheel, to scroll. Every key below the map clicks."),
    ("tab", "Go to the panels; esc comes back."),
)
