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
    """Even with all doors open, a large demon can never get next to a space where marines start,
    although a small demon could.

    Every way there is too narrow for its base. The rule checks the figures on the map, and the
    demons that a portal can summon. A summoned demon is reported only if it is stuck wherever it
    lands.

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
