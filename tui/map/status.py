"""What the lines under the map say."""

from collections.abc import Sequence

from authoring.editing.map_editor import MapEditor
from authoring.findings import Finding, Severity
from authoring.grid import xy
from authoring.phrases import counted, sentence
from authoring.render.picture import MapPicture, Overlay
from authoring.render.terminal import highlighted
from tui.themes import SIGNS

Piece = tuple[str, str]
"""A text and its style."""


def headline(bench: MapEditor, overlay: Overlay, moment: MapPicture | None) -> list[Piece]:
    """`moment` is the map during a play, when it differs from the mission's."""
    if moment:
        where = ", ".join(mark.label for mark in moment.visible_marks(bench.cursor)[::-1])
    elif bench.held:
        where = f"holding {bench.held.label}"
    elif bench.group:
        where = f"{bench.group.label} selected"
    else:
        where = bench.pointed.label if bench.pointed else "" if bench.stack else "no tile here"
    pieces = [(xy(bench.cursor), "bold accent"), (f" {where}", "")]
    if box := bench.box:
        pieces.append((f", {box.size[0]} by {box.size[1]}", ""))
    if bench.marines and not moment:
        pieces.append((f"  with {counted(bench.marines, 'marine')}", "accent"))
    for sample, meaning in overlay.legend:
        pieces += ("  ", ""), highlighted(sample), (f" {meaning}", "dim")
    return pieces


def hand_advice(bench: MapEditor) -> Piece | None:
    held = bench.held
    if held is None:
        return ("Stretch the box, then press enter.", "cyan") if bench.anchor else None
    if held.is_paint:
        return "Enter or a click paints; shift+arrows or dragging paints a row.", "cyan"
    if held.ghost.clashes:
        return "It overlaps there." if held.is_tile else "It cannot stand there.", "red"
    if held.is_area:
        return "Drag it out, or stretch it with shift+arrows. Enter puts it down.", "cyan"
    if bench.is_adrift:
        return "It joins no exit here. Press n to snap it, or enter to leave it apart.", "yellow"
    if held.is_tile and not held.fits and bench.draft.ground() - held.spaces and not held.origin:
        return "No open exit fits it. Enter puts it down apart from the map.", "yellow"
    return "It fits. " * bool(held.fit) + "Enter or a click puts it down.", "cyan"


def finding_to_tell(
    bench: MapEditor, here: Sequence[Finding], chosen: Finding | None, next_step: str
) -> Finding | None:
    selected = bench.selected.path if bench.selected else None
    about = (f for f in here if f.path[:2] == selected and f.severity is Severity.ERROR)
    others = (f for f in here if f.severity is not Severity.NOTE and not next_step)
    return chosen or next(about, None) or next(others, None)


def finding_lines(finding: Finding) -> list[Piece]:
    sign, style = SIGNS[finding.severity]
    help = [(sentence(finding.help), "dim")] if finding.help else []
    return [(f"{sign} {sentence(finding.message)}", style), *help]
