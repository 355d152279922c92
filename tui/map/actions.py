"""Everything that can be done on the map screen."""

from collections.abc import Sequence

from tui.widgets.actions import Action
from tui.work_screen import EVERYWHERE, MOVES, SHIFTED_LETTERS, ZOOM, shifted_arrows

TRAY_KEYS = "tdpeogsyh"
"""Each game gives some of these to the trays of its palette."""
OVERLAY_NUMBERS = range(10)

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
        Action("put_down", "enter,space", "Put down", "Put down the held piece", on_map=True),
        Action("next_fit", "n", "Snap", "Snap the held piece to the next exit or doorway"),
        Action("edit", "enter", "Edit", "Edit the selected piece's fields", on_map=True),
        Action("lift", "m", "Move", "Pick up a piece, or a tile with the pieces on it"),
        Action("rotate", "r", "Rotate", "Turn the piece 90 degrees clockwise"),
        Action("flip", "f", "Flip", "Switch the piece's face, color or active state"),
        Action("copy", "c", "Copy", "Pick up a copy of the selected piece"),
        Action("delete", "delete,backspace,x", "Delete", "Remove the selected piece from the map"),
        Action("select_next", "n", "Next", "Select the next piece on this space"),
        Action("open_tile", "u", "Trace", "Open the tile under the cursor in the tile editor"),
        Action("back", "escape", "Cancel", "Put the piece back, unpin, or close the overlay"),
    ),
    "Overlays": (
        *(
            Action("overlay", str(n), "Overlay", "Switch the overlay", (n,))
            for n in OVERLAY_NUMBERS
        ),
        Action("pin", "space", "Pin", "Pin the cursor's space for the overlay", on_map=True),
        Action("keep", "k", "Keep", "Save the pinned sightline, so that the checks test it"),
        Action("variant", "w", "Next", "Show the overlay's next group, card or effect"),
        Action("variants", "W", "Choose", "Choose the overlay's group, card or effect from a list"),
        Action("report", "v", "Report", "Measure the map: distances, chokepoints, exposure"),
    ),
    "Try it": (
        Action("playtest", "R,f6", "Playtest", "Have bots play this mission, saved or not"),
        Action("play", "G,f5", "Play", "Play this mission yourself, saved or not"),
    ),
    "The pack": (
        Action("details", "i", "Details", "Edit the title, briefing, objective and cards"),
        Action("library", "l", "Pack", "Open, create or copy missions, tiles and cards"),
        Action("findings", "j", "Findings", "List the findings, and jump to one"),
        Action("my_box", "B", "My box", "Fill in what doomkit does not know of the printed game"),
        Action("new_map", "ctrl+n", "New map", "Start another mission or arena"),
        Action("copy_map", "", "Copy this map", "Make a copy under another name"),
        Action("rename_map", "f2", "Rename this map", "Rename it, and update references to it"),
        Action("delete_map", "", "Delete this map", "Remove it from the pack"),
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
    ("shift+arrows", "Move the selected piece, or paint while you move."),
    SHIFTED_LETTERS,
    ("mouse", "Click to select, drag to move, double-click to edit, right-click to rotate."),
    ("", "Drag an empty place or turn the wheel to scroll. You can click the keys below."),
    ("tab", "Go to the panels. Press esc to come back."),
)
