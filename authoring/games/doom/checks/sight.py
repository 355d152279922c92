"""Whether the author's sightlines still hold."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.core.pieces import FigurePiece, PropPiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Expectation
from authoring.games.doom.script.kindest import with_all_laid
from authoring.games.doom.views import wording
from authoring.games.doom.views.scene import DoomScene
from authoring.grid import Box, xy
from authoring.packs.pack import Pack

_FROM_OPEN_TO_SHUT = ("clear", "cover", "blocked")
_IN_WORDS = {"clear": "clear", "cover": "in sight with cover", "blocked": "blocked"}


@rule("sightline", Severity.ERROR, on=Position)
def sightline(at_setup: Position, pack: Pack) -> Iterator[Fault]:
    """An entry of `sightlines` is not true.

    These entries say which spaces should see each other, so that you notice when a change to the
    map spoils that. They are checked with the doors closed and the mission's figures in place.
    `doomkit sight FILE --from X,Y --to X,Y` draws the line.

    ```yaml
    - {from: [3, 1], to: [4, 1], expect: clear}      # bad: a closed door is between
    - {from: [3, 1], to: [4, 1], expect: blocked}    # good
    ```
    """
    placement = at_setup.map.placement
    lacks_barriers = bool(placement.misplaced_doors or placement.overlapping) or any(
        isinstance(piece, FigurePiece) or (isinstance(piece, PropPiece) and piece.is_barrier)
        for piece in placement.misplaced
    )
    for index, wish in enumerate(at_setup.map.mission.sightlines):
        path, ends = ("sightlines", index), (wish.origin, wish.to)
        is_on_later_tile = not at_setup.board.terrain.keys() >= {*ends}
        setup = with_all_laid(at_setup) if is_on_later_tile else at_setup
        if off_map := tuple(space for space in ends if space not in setup.board.terrain):
            message = f"this sightline cannot be judged: {xy(off_map[0])} is off the map"
            yield Fault(path, message, "move that end onto a space", off_map)
            continue
        outcome = setup.trace(*ends).outcome
        is_too_open = _rank(outcome) < _rank(wish.expect)
        if outcome == wish.expect or (is_too_open and lacks_barriers):
            continue
        line = DoomScene(setup).sightline(*ends)
        yield Fault(
            path,
            f"from {xy(wish.origin)}, {xy(wish.to)} is {_IN_WORDS[outcome]}, "
            f"not {_IN_WORDS[wish.expect]}: {line.reason}",
            "change the map, or the entry's 'expect'",
            ends,
            line.culprits,
            doubt=_doubt(setup, wish, is_too_open),
        )


def _rank(outcome: str) -> int:
    return _FROM_OPEN_TO_SHUT.index(outcome)


def _doubt(setup: Position, wish: Expectation, is_too_open: bool) -> str:
    near = Box.around((wish.origin, wish.to))
    between = list(filter(near.holds, setup.board.terrain))
    if is_too_open:  # terrain that is printed on the tile but not traced could close it
        return wording.doubt(setup, "terrain", at=between)
    if _rank(setup.lenient.trace(wish.origin, wish.to).outcome) <= _rank(wish.expect):
        return wording.doubt(setup, "terrain", "exits", at=between) or "a large demon's size"
    return ""
