"""Says of each piece whether it is there at setup, and how it lies."""

from collections.abc import Sequence
from functools import partial

from authoring.grid import Space
from authoring.valkyrie.format.scenario import Component
from authoring.valkyrie.importing import entries
from authoring.valkyrie.importing.board import BoardPiece, ScenarioBoard
from authoring.valkyrie.importing.causes import Cause
from authoring.valkyrie.importing.deeds import MapChange
from authoring.valkyrie.importing.flow import EventFlow
from authoring.valkyrie.importing.report import ImportReport
from authoring.valkyrie.importing.setup import ScenarioSetup


def mark_presence(
    flow: EventFlow,
    board: ScenarioBoard,
    setup: ScenarioSetup,
    causes: Sequence[Cause],
    report: ImportReport,
) -> None:
    """A piece that is never on the map during play is taken out."""
    in_play = set(flow.reach(event for cause in causes for event in cause.events))
    in_play |= {d.component for d in setup.cause.deeds() if isinstance(d, MapChange) and d.is_added}
    in_play |= {each for event in list(in_play) for each in flow.added(event)}
    for piece in list(board.pieces):
        there = [each for each in piece.components if each in setup.present]
        if len(piece.components) > 1:
            first = (there or sorted(piece.components, key=partial(_is_turned_to, flow, piece)))[0]
            piece.fields |= entries.token(first)[1]
            piece.components = first, *(each for each in piece.components if each is not first)
        piece.is_later = not there
        if there:
            squads = {marines for each in there for marines in setup.present[each]}
            piece.squads = tuple(n for n in piece.squads or setup.squads if n in squads)
        may_come = piece.list == "tiles" or not in_play.isdisjoint(piece.components)
        if not (piece.squads if there else may_come):
            board.pieces.remove(piece)
            report.left_out("pieces that are never on the map during play", piece.components)


def _is_turned_to(flow: EventFlow, piece: BoardPiece, side: Component) -> bool:
    """Whether this token only ever comes in place of the piece's other one."""
    return all({*flow.removed(event)} & {*piece.components} for event in flow.adders[side])


def join_twins(board: ScenarioBoard) -> None:
    """A scenario may have the same piece once for each number of marines. Tags must be given."""
    firsts: dict[str, BoardPiece] = {}
    for piece in [each for each in board.pieces if each.squads and not each.tag]:
        first = firsts.setdefault(repr((piece.list, piece.fields)), piece)
        if {*first.squads}.isdisjoint(piece.squads):
            first.squads += piece.squads
            board.pieces.remove(piece)


def starts_of(
    flow: EventFlow, board: ScenarioBoard, setup: ScenarioSetup, report: ImportReport
) -> list[Space]:
    """With no active teleporter, the last space that the set-up points out."""
    if _active_teleporters(board):
        return []
    events = (each for each in flow.reach(setup.cause.events) if each.section.flag("highlight"))
    spaces = [event.spot.space for event in events if event.spot.space in board.spaces]
    if spaces:
        report.assume("the marines start on the space that the set-up points out")
    return spaces[-1:]


def turn_down_hidden_portals(
    board: ScenarioBoard, starts: list[Space], report: ImportReport
) -> None:
    """Fans show every portal face up. Under Infestation, all of them would summon at setup."""
    there, starts = (
        [p for p in board.pieces if not p.is_later],
        starts or _active_teleporters(board),
    )
    room = board.room_around(starts, [piece for piece in there if piece.list == "doors"])
    for piece in there if starts else ():
        if piece.fields.get("face_up") and piece.fields["at"] not in room:
            piece.fields["face_up"] = False
            what = "these portals are face down, since a door hides them"
            report.assume(what, piece.components[0].name)


def _active_teleporters(board: ScenarioBoard) -> list[Space]:
    return [p.fields["at"] for p in board.pieces if p.fields.get("active") and not p.is_later]
