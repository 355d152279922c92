"""The design report of a DOOM 2004 scenario."""

from collections.abc import Iterator

from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, ReportSection
from authoring.games.doom.core.pieces import EncounterPiece, FigurePiece, GoalPiece
from authoring.games.doom.views import report
from authoring.games.doom.views.report import NO_START, Arrivals, Destination, cheapest
from authoring.games.doom2004.core.position import Position2004
from authoring.games.doom2004.views.scene import Scene2004, area_label
from authoring.grid import xy
from authoring.scene import Scene

_SPRINT = 8


def survey(scene: Scene) -> Survey:
    assert isinstance(scene, Scene2004)
    setup = scene.opened_up.position
    places = list(_destinations(setup))
    sections = (
        report.distances(setup, places, _SPRINT),
        _locks(setup),
        _areas(setup),
        report.chokepoints(setup, places),
        Arrivals(setup, "movement").of_placed_figures(),
    )
    return report.survey_of(scene, sections)


def _destinations(setup: Position2004) -> Iterator[Destination]:
    for goal in setup.placed(GoalPiece):
        yield Destination("goal", goal.own_id, "Goal", goal.spaces)
    for door in setup.doors:
        if door.is_way_out:
            inside = tuple(at for at in door.spaces if at in setup.board.terrain)
            yield Destination("way_out", None, "Way out", inside)
    tokens = list(report.token_destinations(setup))
    yield from (token for kind in ("key", "weapon") for token in tokens if token.kind == kind)
    for piece in setup.placed(EncounterPiece):
        name = f"Encounter ({', '.join(piece.gives)})" if piece.gives else "Encounter"
        yield Destination("encounter", piece.own_id, name, piece.spaces)
    yield from (token for token in tokens if token.kind == "token")


def _locks(setup: Position2004) -> ReportSection:
    keys = setup.winnable_keys
    locked = [door for door in setup.doors if door.key]
    order = [*keys, *(door.key for door in locked)]
    records = []
    for door in sorted(locked, key=lambda door: order.index(door.key)) if setup.starts else ():
        at = next(space for space in door.spaces if space in setup.board.terrain)
        giver = keys.get(door.key or "")
        back = (
            cheapest(setup.for_routes.marine.costs_from(giver.at), door.spaces) if giver else None
        )
        records.append((door.lock, at, giver.at if giver else None, back))
    columns = (
        Column("lock", "Lock"),
        Column("at", "Door", xy),
        Column("key_at", "Key", xy, missing="never won"),
        Column("cost", "From key to door"),
    )
    note = "In the order in which the keys can be won, with the movement points back to the door."
    if not records:
        has_locks = bool(setup.map.keys)
        note = NO_START if locked else "No door needs a key." if has_locks else "No door is locked."
    return ReportSection("locks", "Locks", columns, records, note)


def _areas(setup: Position2004) -> ReportSection:
    costs = setup.for_routes.marine.costs_from(*setup.starts)
    figures = setup.placed(FigurePiece)
    areas = sorted(
        set(setup.map.area_at.values()), key=lambda a: (not a.number, a.number, min(a.spaces))
    )
    records = []
    for area in areas:
        entry = min(area.spaces & costs.keys(), key=lambda at: (costs[at], at), default=None)
        lookouts = [at for at in setup.starts if at in area.spaces] or ([entry] if entry else [])
        name = (area.described and area.described.name) or area_label(area).capitalize()
        cost = costs[entry] if entry else None
        hidden = setup.hidden_from(lookouts, area.spaces).bit_count() if lookouts else None
        invaders = sum(piece.at in area.spaces for piece in figures)
        records.append((area.id, name, len(area.spaces), entry, cost, invaders, hidden))
    columns = (
        Column("id"),
        Column("name", "Area"),
        Column("size", "Spaces"),
        Column("entry", "Entered at", xy),
        Column("cost", "Movement", missing="no way"),
        Column("invaders", "Invaders"),
        Column("hidden", "Hidden"),
    )
    note = (
        "Invaders of all colors are counted. Hidden spaces are empty and out of sight of the "
        "starts, or of a marine who has just entered: that is where the invader can spawn."
    )
    return ReportSection("areas", "Areas", columns, records, note)
