"""Which actions the key bar under the map shows."""

from authoring.editing.map_editor import MapEditor
from tui.map.actions import TRAY_KEYS

IN_HAND = ("put_down", "rotate", "flip", "turn_over", "next_fit", "unsnap")
ON_SELECTED = ("edit", "lift", "rotate", "flip", "turn_over", "copy", "delete", "select_next")
ON_OVERLAY = ("pin", "keep", "variant", "variants")
_TRAYS = tuple(f"tray {key}" for key in TRAY_KEYS)
_TRYING = ("script", "playtest", "play")
_FILES = ("undo", "redo", "save", "print", "quit")
_VIEW = ("zoom", "panels", "commands", "help")


def context_row(bench: MapEditor, *, has_overlay_keys: bool, is_wide: bool) -> tuple[str, ...]:
    """What can be done to the held or the selected things."""
    if bench.held or bench.anchor:
        return *IN_HAND, "back"
    if bench.group:
        return *ON_SELECTED, "toggle", "back"
    if is_wide:
        more = "open_tile", "toggle", "start_box", "paste", "close_exits", "shift_to_origin"
        return "finding_play", *ON_OVERLAY, *ON_SELECTED, *more
    if has_overlay_keys:
        return *ON_OVERLAY, "edit", "back"
    return "finding_play", *ON_SELECTED, "open_tile", "close_exits"


def fixed_rows(count: int, *, is_wide: bool) -> list[tuple[str, ...]]:
    if count == 1:
        return [("add", *_TRYING, "library", "save", "print", "zoom", "help")]
    if is_wide:
        return [
            (*_TRAYS, "details", "library", *_TRYING),
            ("add_trigger", "my_box", *_FILES, *_VIEW),
        ]
    return [(*_TRAYS[:2], "add", *_TRYING, "details", "library", "findings"), (*_FILES, *_VIEW)]
