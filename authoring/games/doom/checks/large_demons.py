"""Whether large demons can get to the marines."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.core.pieces import FigurePiece
from authoring.games.doom.core.position import Position
from authoring.games.doom.model.documents import Monster
from authoring.games.doom.script.kindest import kindest
from authoring.grid import Space, xy
from authoring.packs.pack import Pack


def stuck_fault(path: FieldPath, monster: Monster, whence: str, spaces: tuple[Space, ...]) -> Fault:
    width, height = monster.size
    return Fault(
        path,
        f"the {monster.id} {whence} can never get next to a marines' start",
        f"every way there is too narrow for its {width}x{height} base; widen one, or move it",
        spaces,
        doubt=f"the size of the {monster.id}" if "size" in monster.unverified else "",
    )


@rule("large-demon-stuck", Severity.WARNING, on=Position)
def large_demon_stuck(setup: Position, pack: Pack) -> Iterator[Fault]:
    """With all doors open, a large demon can never get within range 1 of a start, although a
    small one could walk there.

    It is shut in for the whole mission. This covers placed figures, and those summoned at a
    portal, from their best landing.

    ```text
    ....    bad for a 2x2 base:         ....    good
    .--.    the way is one space wide   ....
    ```
    """
    setup = kindest(setup)
    for piece in setup.placed(FigurePiece):
        monster, pose = piece.monster, {piece.pose[1]: setup.numbering.mask([piece.at])}
        if monster and monster.is_large and reachable(setup).is_stuck(piece.spaces, pose):
            yield stuck_fault(piece.id, monster, f"at {xy(piece.at)}", piece.spaces)
