"""Whether the box holds the pieces, and each has a place to stand."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.core.pieces import FigurePiece, Piece, TerrainPiece, ZonePiece
from authoring.games.doom.core.placement import Misplacement
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.kindest import with_all_laid
from authoring.games.doom.views import wording
from authoring.grid import xy
from authoring.packs.pack import Pack


def _size_doubt(*pieces: Piece) -> str:
    monsters = [piece.monster for piece in pieces if isinstance(piece, FigurePiece)]
    doubted = [m.id for m in monsters if m and m.is_large and "size" in m.unverified]
    return f"the size of the {doubted[0]}" if doubted else ""


def _could_stand(setup: Position, piece: Piece) -> bool:
    return any(other.id == piece.id for other in setup.lenient.map.placement.pieces)


@rule("bad-space", Severity.ERROR, on=Position)
def bad_space(setup: Position, pack: Pack) -> Iterator[Fault]:
    """Something is off the map, on blocking or impassable terrain or on an obstacle, or a wall or a
    door runs through a large figure's base.

    The piece cannot be put there. In DOOM 2016, a flying demon may stand on impassable terrain, and
    a large demon may stand on any terrain. For a large base, `at` is its top left space. Pieces
    with `later: true` are checked too, on the map with all its tiles and without the terrain that
    comes later.

    ```yaml
    - {token: health-pack, at: [5, 0]}    # bad: beside the hall
    - {token: health-pack, at: [5, 1]}    # good
    ```
    """
    for piece, problem in setup.map.placement.misplaced.items():
        setup = with_all_laid(setup)
        doubt = ""
        if _could_stand(setup, piece):
            doubt = _size_doubt(piece) or wording.doubt(setup, "terrain", "exits", at=piece.spaces)
        advice = "move or turn it, so that its whole base is on the map with no wall or door inside"
        if isinstance(piece, TerrainPiece | ZonePiece) and len(piece.spaces) > 1:
            advice = (
                "move it or change its 'size'; for another shape, use several entries with one tag"
            )
        if len(piece.spaces) == 1 and setup.open_spaces:
            spaces = setup.numbering.spaces(setup.open_spaces)
            free = min(spaces, key=lambda at: (abs(complex(*at) - complex(*piece.at)), at))
            advice = f"move it; the nearest space it can be on is {xy(free)}"
        message = f"{wording.piece_at(piece, setup)} {_reason(setup, piece, problem)}"
        spaces_at_fault = piece.spaces if problem.edge else (problem.space,)
        yield Fault(piece.id, message, advice, spaces_at_fault, doubt=doubt)


def _reason(setup: Position, piece: Piece, problem: Misplacement) -> str:
    if problem.edge:
        return f"lies across {wording.barrier(problem.edge, setup)}"
    reason = f"is on {problem.terrain} terrain" if problem.terrain else "is off the map"
    if problem.prop:
        reason = "is on an obstacle" if problem.prop.role == "obstacle" else "is on a barrel"
    return reason + f" with its space {xy(problem.space)}" * (len(piece.spaces) > 1)


@rule("figure-overlap", Severity.ERROR, on=Position)
def figure_overlap(setup: Position, pack: Pack) -> Iterator[Fault]:
    """Two figures stand on the same space.

    A large base covers the spaces to the east and south of its `at`. Two figures may have the same
    space if one of them comes later, or if they are for different numbers of marines.

    ```yaml
    - {figure: mancubus, at: [8, 2]}    # covers 8,2 to 9,3
    - {figure: imp, at: [9, 3]}         # bad
    - {figure: imp, at: [10, 3]}        # good
    ```
    """
    for piece, earlier in setup.map.placement.overlapping.items():
        shared = tuple(space for space in piece.spaces if space in earlier.spaces)
        other = wording.piece_at(earlier, setup)
        yield Fault(
            piece.id,
            f"the {piece.monster_id} shares {xy(shared[0])} with {other}",
            "move one of them",
            shared,
            doubt=_size_doubt(piece, earlier) if _could_stand(setup, piece) else "",
        )
