"""What the panels beside the map list: pieces, fields and findings."""

from collections import Counter
from collections.abc import Sequence

from rich.table import Table
from rich.text import Text
from textual.widgets.option_list import Option

from authoring.editing.draft import Draft
from authoring.editing.entries import values_at
from authoring.editing.forms import is_yes, shown
from authoring.editing.placing import Held
from authoring.editing.selection import Selection
from authoring.editing.tools import Stamp, Tray
from authoring.findings import Finding
from authoring.model.walk import Holds
from authoring.phrases import one_line
from tui.themes import SIGNS, scheme_for, visible
from tui.widgets.dialogs import Choice
from tui.widgets.panels import ListPanel


def stamp_choices(
    draft: Draft, trays: Sequence[Tray], *, brief: bool = False
) -> list[Choice[Stamp]]:
    choices = []
    for tray in trays:
        for stamp in tray.stamps:
            left = "" if stamp.left is None else f"{stamp.left} left"
            if stamp.left is not None and stamp.left < 0:
                left = f"{-stamp.left} over"
            label = stamp.label.removeprefix(f"{tray.noun} ")
            parts = (stamp.note.split(", ")[-1], left) if brief else (stamp.note, f"{left:>7}")
            note = (", " if brief else "  ").join(filter(None, parts))
            group = f"{tray.noun.capitalize()} ({tray.key})" if len(trays) > 1 else ""
            piece = Held.from_stamp(draft, stamp, (0, 0))
            is_used_up = stamp.left is not None and stamp.left <= 0
            choices.append(Choice(stamp, label, note, group, piece, is_faded=is_used_up))
    return choices


def show_fields(panel: ListPanel[str], draft: Draft, selection: Selection) -> None:
    """Each row stands for the key of a field. Of a group, it lists the pieces."""
    if not panel.is_stale(draft, selection):
        return None
    things = selection.things
    panel.border_title = Text(visible(selection.label if things else "Nothing selected"))
    if len(things) != 1 or things[0].is_painted:
        labels = Counter(each.label for each in things if not each.is_painted).items()
        return panel.fill([Option(Text(visible(f"{n} {label}"))) for label, n in labels], [])
    thing = things[0]
    values, parts = values_at(draft, thing.path), draft.field(thing.path).parts
    keys = list(dict.fromkeys([*parts, *values]))
    rows = []
    for key in keys:
        value = values.get(key, parts[key].default if key in parts else None)
        text = one_line(shown(value)) or "–"
        if key in parts and parts[key].holds is Holds.FLAG:
            text = "[x] yes" if is_yes(value) else "[ ] no"
        row = Text.assemble((f"{visible(key).replace('_', ' '):<10} ", "dim"), visible(text))
        row.truncate(max(panel.size.width, 28), overflow="ellipsis")
        rows.append(Option(row))
    return panel.fill(rows, keys)


def show_findings(
    panel: ListPanel[Finding], findings: Sequence[Finding], here: Sequence[Finding]
) -> None:
    """Those of the open map come first, and the others say where they are."""
    if not panel.is_stale(findings, here):
        return
    scheme = scheme_for(panel.app.current_theme)
    ordered = [*here, *(finding for finding in findings if finding not in here)][:200]
    rows = []
    for finding in ordered:
        row = Table.grid(padding=(0, 1, 0, 0))
        row.add_column(width=1)
        row.add_column(overflow="fold")
        where = "" if finding in here else f"{finding.file.name}: "
        message = Text.assemble((visible(where), "dim"), visible(finding.message))
        row.add_row(scheme.text(SIGNS[finding.severity]), message)
        rows.append(Option(row))
    nothing = Option(scheme.text(("√ Nothing to fix.", "green")), disabled=True)
    panel.fill(rows or [nothing], ordered)
