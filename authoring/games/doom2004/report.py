"""The design report of a DOOM 2004 scenario."""

from collections.abc import Iterator

from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, Section
from authoring.games.doom import report
from authoring.games.doom.approach import cheapest
from authoring.games.doom.report import NO_START, Arrivals, Destination
from authoring.games.doom2004.spawning import Table2004
from authoring.grid import xy
from authoring.scene import Scene

_SPRINT = 8


def survey(scene: Scene) -> Survey:
    assert isinstance(scene, Table2004)
    places = list(_destinations(scene))
    sections = (
        report.distances(scene, places, _SPRINT),
        _locks(scene),
        _areas(scene),
        report.chokepoints(scene, places),
        Arrivals(scene, "movement").of_placed_figures(),
    )
    return report.survey_of(report.bare(scene), sections)


def _destinations(table: Table2004) -> Iterator[Destination]:
    for piece in table.placed("goal"):
        yield Destination("goal", table.mission.goals[int(piece.path[1])].id, "Goal", piece.spaces)
    for door in table.placement.doors:
        if door.is_way_out:
            inside = tuple(at for at in door.spaces if at in table.board.terrain)
            yield Destination("way_out", None, "Way out", inside)
    tokens = [report.token_destination(table, piece) for piece in table.placed("token")]
    yield from (token for kind in ("key", "weapon") for token in tokens if token.kind == kind)
    for piece in table.placed("encounter"):
        id = table.mission.encounters[int(piece.path[1])].id
        name = f"Encounter ({', '.join(piece.gives)})" if piece.gives else "Encounter"
        yield Destination("encounter", id, name, piece.spaces)
    yield from (token for token in tokens if token.kind == "token")


def _locks(table: Table2004) -> Section:
    keys = table.walk.reach(table.starts, table.jumps).keys
    locked = [door for door in table.placement.doors if door.key]
    order = [*keys, *(door.key for door in locked)]
    records = []
    for door in sorted(locked, key=lambda door: order.index(door.key)) if table.starts else ():
        at = next(space for space in door.spaces if space in table.board.terrain)
        giver = keys.get(door.key or "")
        back = cheapest(table.costs_from(giver.at), door.spaces) if giver else None
        records.append((door.lock, at, giver.at if giver else None, back))
    columns = (
        Column("lock", "Lock"),
        Column("at", "Door", xy),
        Column("key_at", "Key", xy, missing="never won"),
        Column("cost", "From key to door"),
    )
    note = "In the order in which the keys can be won, with the movement points back to the door."
    if not records:
        note = NO_START if locked else "No door is locked."
    return Section("locks", "Locks", columns, records, note)


def _areas(table: Table2004) -> Section:
    costs, figures = table.costs_from(*table.starts), table.placed("figure")
    areas = sorted(
        set(table.area_at.values()), key=lambda a: (not a.number, a.number, min(a.spaces))
    )
    records = []
    for area in areas:
        entry = min(area.spaces & costs.keys(), key=lambda at: (costs[at], at), default=None)
        lookouts = [at for at in table.starts if at in area.spaces] or ([entry] if entry else [])
        name = (area.described and area.described.name) or area.label.capitalize()
        cost = costs[entry] if entry else None
        hidden = len(table.hidden_from(lookouts, area.spaces)) if lookouts else None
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
    return Section("areas", "Areas", columns, records, note)
