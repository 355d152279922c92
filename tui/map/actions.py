"""Everything that can be done on the map screen."""

from collections.abc import Sequence

from tui.action_screen import shifted_arrows
from tui.widgets.actions import Action
from tui.work_screen import EVERYWHERE, MOVES, SHIFTED_LETTERS, ZOOM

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
        Action("unsnap", "u", "Unsnap", "Let the mouse carry the held tile away from the exits"),
        Action("edit", "enter", "Edit", "Edit the selected piece's fields", on_map=True),
        Action("lift", "m", "Move", "Pick up a piece, or a tile with the pieces on it"),
        Action("rotate", "r", "Rotate", "Turn the piece 90 degrees clockwise"),
        Action("flip", "f", "Flip", "Switch the piece's face, color, tier or active state"),
        Action("turn_over", "F", "Turn over", "Turn a portal face up or face down"),
        Action("copy", "c", "Copy", "Pick up a copy, and put it on the clipboard"),
        Action("paste", "ctrl+v", "Paste", "Pick up what was copied, also in another mission"),
        Action("delete", "delete,backspace,x", "Delete", "Remove what is selected"),
        Action("select_next", "n", "Next", "Select the next piece on this space"),
        Action("open_tile", "u", "Trace", "Open the tile under the cursor in the tile editor"),
        Action("shift_to_origin", "O", "Shift to 0,0", "Renumber the map so that it starts at 0,0"),
        Action("back", "escape", "Cancel", "Put the piece back, deselect, or close the overlay"),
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
    "Select several": (
        Action("toggle", "space", "Select", "Add this piece to the selection", on_map=True),
        Action("start_box", "V", "Box", "Select all that lies in a box from here"),
        Action("select_all", "ctrl+a", "Select all", "Select every piece"),
    ),
    "Scripts": (
        Action(
            "add_trigger", "A", "Add a trigger…", "Add a switch, a timer, a boss or any trigger"
        ),
        Action("script", "S", "Script", "Go to the list of triggers, or leave it"),
        Action("way_to_win", "Y", "Way to win", "Step through a way to win, on the map"),
        Action("finding_play", "N", "Show the play", "Step through the moves of a finding"),
        Action("marines", "M", "Marines", "Show the set-up for the next number of marines"),
    ),
    "Picking for a trigger": (
        Action("pick", "enter", "Pick", "Take this piece, or put down a new one", on_map=True),
        Action("pick_next", "n", "Next", "Go to the next piece that can be picked"),
        Action("pick_more", "space", "Pick several", "Mark this piece, and go on", on_map=True),
    ),
    "Stepping through a play": (
        Action("step_play", "p,pageup,comma", "Back a step", "Show the step before", (-1,)),
        Action("step_play", "n,pagedown,full_stop", "Next step", "Show the next step", (1,)),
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
        Action("print", "P", "Print", "Print this map or the whole pack, or export the map"),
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
    ("shift+arrows", "Move what is selected, stretch a held zone, or paint while you move."),
    SHIFTED_LETTERS,
    ("mouse", "Click to select, drag to move, double-click to edit, right-click to rotate."),
    ("", "Drag from an empty place to select with a box."),
    ("", "With shift or ctrl, click to select more, or drag a box from anywhere."),
    ("", "The wheel and the middle button scroll. You can click the keys below."),
    ("tab", "Go to the panels. Press esc to come back."),
)
