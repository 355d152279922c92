"""Whether marines can come back, and can win."""

from collections.abc import Iterator
from itertools import islice

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.core.pieces import FigurePiece, Piece, PieceId, TeleporterPiece
from authoring.games.doom.script.kindest import script_of
from authoring.games.doom.views import wording
from authoring.games.doom.views.plays import only_with_marines
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model.cards import Demon, Objective
from authoring.grid import Space, xy
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed


@rule("no-respawn", Severity.ERROR, on=Position2016)
def no_respawn(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """The mission has no active teleporter.

    A fragged marine returns on an active teleporter, so without one he is out of the game.

    ```yaml
    teleporters:
      - {at: [0, 0]}                  # bad on its own: inactive
      - {at: [0, 0], active: true}    # good
    ```
    """
    map, mission = setup.map, setup.map.mission
    if any(each.active and not each.marines for each in mission.teleporters) and not map.marked:
        return
    lacking = [marines for marines in mission.squads if not _can_respawn(setup, marines)]
    if lacking:
        advice = (
            "give a teleporter 'active: true'"
            if mission.teleporters
            else "add an active teleporter"
        )
        when = only_with_marines(lacking, mission.squads)
        yield Fault(
            ("id",), f"fragged marines cannot respawn{when}: no teleporter is active", advice
        )


def _can_respawn(setup: Position2016, marines: int) -> bool:
    """A teleporter that comes later will do, unless the marines need one to start on."""
    map, script = setup.map, script_of(setup.map)
    at_setup = (t for t in script.triggers if t.verb == "setup" and t.exists_with(marines))
    woken = {
        id for t in at_setup for e in t.effects if e.activate for id in script.named(e.activate)
    }
    position = setup.after(map.setup_for(marines))
    for number, entry in enumerate(map.mission.teleporters):
        id = PieceId("teleporters", number)
        if map.mission.starts and entry.exists_with(marines) and (entry.active or id in woken):
            return True
        if entry.active and position.has(map.by_id[id]):
            return True
    return False


@rule("exposed-respawn", Severity.NOTE, on=Position2016)
def exposed_respawn(setup: Position2016, pack: Pack) -> Iterator[Fault]:
    """A demon placed at setup has sight and range to every active teleporter.

    The demon can attack a marine who respawns, whichever teleporter he chooses. If you want that,
    ignore this note.

    ```yaml
    - {figure: imp, at: [2, 2]}    # note: in the room of the only teleporter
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
        if reach and _can_hit(setup, piece, reach, points):
            yield Fault(
                piece.id,
                f"{wording.piece_at(piece, setup)} can attack every active teleporter "
                f"({listed(map(xy, points))}) without moving",
                "move it out of sight or range, or add an active teleporter that it cannot see",
                piece.spaces,
                tuple(points),
            )


def _can_hit(setup: Position2016, piece: Piece, reach: int, targets: list[Space]) -> bool:
    """Every one of the targets. Range is far quicker to tell than sight, so it comes first."""
    in_range = sum(islice(setup.for_sight.rings(setup.mask([piece])), reach + 1))
    if setup.numbering.mask(targets) & ~in_range:
        return False
    return all(setup.sees_any(target, piece.spaces) for target in targets)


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
    if card is None or card.optional_script:
        return
    map, squads = setup.map, setup.map.mission.squads
    givers = [
        (map.entry(piece.id), id) for piece in map.pieces for id in piece.gives if id in card.needs
    ]
    placed = {
        id: min(sum(entry.exists_with(n) for entry, given in givers if given == id) for n in squads)
        for id in card.needs
    }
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
