"""Whether the mission can begin, and says how it ends."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.reachable import reachable
from authoring.games.doom.checks.stages import KindestMap
from authoring.games.doom.core import pieces
from authoring.games.doom.core.pieces import Piece
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import Script
from authoring.games.doom.views import wording
from authoring.games.doom.views.routes import RouteFinder
from authoring.grid import Space, xy
from authoring.packs.pack import Pack


@rule("stacked", Severity.WARNING, on=Position)
def stacked(setup: Position, pack: Pack) -> Iterator[Fault]:
    """At setup, a figure stands where a marine starts, or two starts or two teleporters are on the
    same space.

    Two figures cannot stand on one space, and a second teleporter there does nothing.

    ```yaml
    starts: [[5, 1]]
    figures:
      - {figure: imp, at: [5, 1]}    # bad
      - {figure: imp, at: [9, 1]}    # good
    ```
    """
    map = setup.map
    setups = [setup.after(map.setup_for(n)) for n in map.mission.squads] if map.marked else [setup]
    yield from {fault.at: fault for each in setups for fault in _stacks(each)}.values()


def _stacks(setup: Position) -> Iterator[Fault]:
    starts = set(setup.starts)
    for figure in setup.map.by_kind.get(pieces.FigurePiece, ()):
        if (shared := [at for at in figure.spaces if at in starts]) and setup.has(figure):
            message = f"the {figure.document_id} stands on {xy(shared[0])}, where a marine starts"
            yield Fault(figure.id, message, "move one of them", (*shared,))
    for kind, noun in ((pieces.StartPiece, "start"), (pieces.TeleporterPiece, "teleporter")):
        taken: set[Space] = set()
        for piece in setup.placed(kind):
            if piece.at in taken:
                message = f"there is a {noun} at {xy(piece.at)} already"
                yield Fault(piece.id, message, "move this one, or take it away", piece.spaces)
            taken.add(piece.at)


@rule("start-cut-off", Severity.WARNING, on=KindestMap)
def start_cut_off(stage: KindestMap, pack: Pack) -> Iterator[Fault]:
    """From his starting space, a marine can reach none of the mission's other starts, active
    teleporters, tokens, goals or zones.

    That player would have nothing to do. A door or barrier that a trigger can open or remove counts
    as open.

    ```text
    @#..    bad: blocking spaces shut the start in    @...    good
    ##..                                              ##..
    ```
    """
    position = stage.position
    starts = position.placed(pieces.StartPiece)
    if not (starts and (reach := reachable(position)).is_judged):
        return
    teleporters = position.placed(pieces.TeleporterPiece)
    aims: list[Piece] = [*starts, *(t for t in teleporters if t.id in position.state.active)]
    for kind in (pieces.TokenPiece, pieces.GoalPiece, pieces.ZonePiece):
        aims += position.placed(kind)
    mover, cut_off = position.without_figures.mover(reach.opens), []
    for start in starts:
        here = position.mask([start])
        elsewhere = position.mask(aims) & ~here
        is_beside_one = position.for_steps.step(here) & position.walkable & elsewhere
        if elsewhere and not (is_beside_one or mover.reach(here).spaces & elsewhere):
            cut_off.append((start, position.numbering.spaces(elsewhere)))
    # Of starts that are only parted from each other, the first is taken to be in the right place.
    for start, others in cut_off[len(cut_off) == len(starts) > 1 :]:
        nearest = min(others, key=lambda at: abs(complex(*at) - complex(*start.at)))
        stop = RouteFinder(position, mover).obstruction([start.at], nearest)
        message = f"a marine who starts at {xy(start.at)} can get to nothing else on the map"
        doubt = (
            wording.doubt(position, "exits", "terrain", at=stop.spaces)
            * position.map.has_kinder_twin
        )
        yield Fault(start.id, message, stop.reason, start.spaces, stop.spaces, doubt=doubt)


@rule("demon-cut-off", Severity.WARNING, on=KindestMap)
def demon_cut_off(stage: KindestMap, pack: Pack) -> Iterator[Fault]:
    """Even with every door open, no marine can ever see or reach a demon, or the spaces where a
    portal summons.

    These demons take no part in the mission, and the marines cannot frag them. If `unreachable`
    already reports something in the same part of the map, the demons are not reported.

    ```text
    ..#i    bad: blocking spaces shut the imp in    ..xi    good: it can be shot
    ..##                                            ..##    across impassable terrain
    ```
    """
    position = stage.position
    by_kind, reach = position.map.by_kind, reachable(position)
    things = [*by_kind.get(pieces.FigurePiece, ()), *by_kind.get(pieces.PortalPiece, ())]
    if not (reach.is_judged and position.mask(things) & ~reach.spaces):
        return
    position = position.with_doors_open.without_figures
    reached = position.reach(lambda _: True).spaces
    named = [finding.spaces[0] for finding in stage.found if finding.rule == "unreachable"]
    reached |= position.for_steps.flood(position.numbering.mask(named))  # the same mistake
    for piece in things:
        spaces = position.mask([piece])
        if isinstance(piece, pieces.PortalPiece):
            spaces |= position.for_steps.step(spaces)
        if not (
            spaces & reached
            or any(position.sees(at) & reached for at in position.numbering.spaces(spaces))
        ):
            message = f"no marine can ever see or reach {wording.piece_at(piece, position)}"
            doubt = (
                wording.doubt(position, "exits", "terrain", at=piece.spaces)
                * position.map.has_kinder_twin
            )
            yield Fault(
                piece.id, message, "move it, or open a way to it", piece.spaces, doubt=doubt
            )


@rule("no-ending", Severity.WARNING, on=Script)
def no_ending(script: Script, pack: Pack) -> Iterator[Fault]:
    """Nothing says how the marines win.

    Add an objective card, a `victory` text or a trigger with `win: marines`. In DOOM 2004, a goal
    or a way out is also enough.

    ```yaml
    victory: Frag every demon.                            # good
    triggers: [{if: {demons: 0}, do: [{win: marines}]}]    # better: this one is checked
    ```
    """
    map, mission = script.map, script.map.mission
    is_said = any(getattr(mission, field, None) for field in ("objective", "victory", "goals"))
    doors = (*map.placement.doors, *map.placement.misplaced_doors)
    may_be_a_way_out = map.has_ways_out and bool(map.placement.misplaced_doors)
    if not (
        is_said or script.winning("marines") or may_be_a_way_out or any(d.is_way_out for d in doors)
    ):
        ways = "add a goal or a way out" if map.has_ways_out else "name an 'objective' card"
        advice = f"{ways}, write a 'victory' text, or add a trigger with {{win: marines}}"
        yield Fault(("id",), "nothing says how the marines win this mission", advice)
