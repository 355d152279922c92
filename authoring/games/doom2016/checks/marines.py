"""Whether marines can come back, and can win."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.core.pieces import FigurePiece, Piece, TeleporterPiece
from authoring.games.doom.views import wording
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model.cards import Demon, Objective
from authoring.grid import Space, xy
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed


@rule("no-respawn", Severity.ERROR, on=Position2016)
def no_respawn(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """The mission has no active teleporter.

    A fragged marine returns on an active teleporter, so the first to fall is out of the game.

    ```yaml
    teleporters:
      - {at: [0, 0]}                  # bad on its own: inactive
      - {at: [0, 0], active: true}    # good
    ```
    """
    teleporters = setup.map.mission.teleporters
    if not any(teleporter.active for teleporter in teleporters):
        advice = "give a teleporter 'active: true'" if teleporters else "add an active teleporter"
        yield Fault(("id",), "fragged marines cannot respawn: no teleporter is active", advice)


@rule("exposed-respawn", Severity.NOTE, on=Position2016)
def exposed_respawn(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """A demon placed at setup has sight and range to every active teleporter.

    Marines come back straight into its fire, wherever they choose. That may be the point.

    ```yaml
    - {figure: imp, at: [2, 2]}    # noted: in the room of the only teleporter
    - {figure: imp, at: [9, 2]}    # good: behind a door
    ```
    """
    points, placement = setup.respawn_points, setup.map.placement
    if placement.misplaced_doors or any(
        isinstance(p, TeleporterPiece) for p in placement.misplaced
    ):
        return
    for piece in setup.placed(FigurePiece) if points else ():
        attack = piece.monster.attack if isinstance(piece.monster, Demon) else None
        reach = attack.range if attack else None
        if reach and all(_can_hit(setup, piece, reach, point) for point in points):
            yield Fault(
                piece.id,
                f"{wording.piece_at(piece, setup)} can attack every active teleporter "
                f"({listed(map(xy, points))}) without moving",
                "move it out of sight or range, or add an active teleporter that it cannot see",
                piece.spaces,
                tuple(points),
            )


def _can_hit(setup: Position2016, piece: Piece, reach: int, target: Space) -> bool:
    figure, in_range = setup.mask([piece]), islice(setup.range_rings(target), reach + 1)
    return any(ring & figure for ring in in_range) and setup.sees_any(target, piece.spaces)


@rule("objective-tokens", Severity.ERROR, on=Position2016)
def objective_tokens(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """The objective card needs tokens that the map lacks.

    The marines would have nothing to do, or would have won before the first round.

    ```yaml
    objective: containment-protocol        # bad on its own
    tokens:
      - {token: objective, at: [11, 3]}    # good
    ```
    """
    card = pack.get(Objective, setup.map.mission.objective)
    if card is None:
        return
    placed = Counter(id for piece in setup.map.pieces for id in piece.gives)
    lacking = [
        f"{counted(least, f'{id} token')}, but the map has {placed[id] or 'none'}"
        for id, least in card.needs.items()
        if placed[id] < least and (pack.entry("token", id) or pack.entry("weapon", id))
    ]
    if lacking:
        yield Fault(
            ("objective",),
            f"{card.id} needs at least {'; and '.join(lacking)}",
            "add them under 'tokens', or choose another objective",
            doubt="what the card needs" if "needs" in card.unverified else "",
        )
