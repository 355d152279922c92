"""The design report of an Adrenaline arena."""

from authoring.analysis.chokepoints import Narrows, worst_first
from authoring.analysis.report import Survey
from authoring.analysis.tables import Column, ReportSection, spaces_text
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import reading_order, xy
from authoring.phrases import counted
from authoring.scene import Scene


def survey(scene: Scene) -> Survey:
    assert isinstance(scene, Rooms)
    sections = _spawns(scene), _doors(scene), _squares(scene)
    conditions = "A square sees its own room, and the room behind each door on it."
    return Survey(sections, scene, conditions, scene.watchers)


def _spawns(floor: Rooms) -> ReportSection:
    points, records = floor.arena.spawn_points(), []
    for at in points:
        steps = floor.costs_from(at)
        ammo = [count for square, count in steps.items() if square not in points]
        others = [count for square, count in steps.items() if square in points and square != at]
        nearby = (sum(count <= most for count in ammo) for most in (1, 2))
        seen_by = [other for other in points if floor.sight_from(other, [at])]
        nearest = min(others, default=None)
        records.append((floor.room_at[at], at, nearest, max(steps.values()), *nearby, seen_by))
    columns = (
        Column("room", "Room"),
        Column("at", "At", xy),
        Column("nearest_spawn", "Next spawn", missing="no way"),
        Column("farthest_square", "Farthest square"),
        Column("ammo_within_1", "Ammo within 1"),
        Column("ammo_within_2", "Within 2"),
        Column("seen_from_spawns", "Seen from spawns", spaces_text),
    )
    note = "Distances are in steps. Ammo is counted in squares."
    return ReportSection(
        "spawns", "Spawn points", columns, records, note if points else "There is none."
    )


def _doors(floor: Rooms) -> ReportSection:
    narrows = Narrows(floor.room_at.keys(), floor.board.for_steps, has_diagonals=False)
    records = [
        (p.spaces, p.gate, [floor.room_at[at] for at in p.gate[0]], p.way_round, len(p.behind))
        for p in worst_first(narrows.held((edge,)) for edge in floor.door_edges)
    ]
    columns = (
        Column("spaces"),
        Column("edges", "Door", lambda edges: " to ".join(map(xy, edges[0]))),
        Column("rooms", "Rooms", ", ".join),
        Column("way_round", "Way round", missing="none"),
        Column("cuts_off", "Cuts off", lambda size: counted(size, "square") if size else ""),
    )
    note = "The steps from one side of each door to the other without it."
    return ReportSection(
        "chokepoints", "Doors", columns, records, note if records else "There is none."
    )


def _squares(floor: Rooms) -> ReportSection:
    records = []
    for at in sorted(floor.room_at, key=reading_order):
        others = ~floor.numbering.mask([at])
        sees, watchers = floor.sees(at) & others, floor.watchers(at) & others
        counts = (each.bit_count() for each in (sees, watchers, sees & ~watchers, watchers & ~sees))
        records.append((at, floor.room_at[at], *counts))
    columns = (
        Column("at", "Square", xy),
        Column("room", "Room"),
        Column("sees", "Sees"),
        Column("seen_from", "Seen from"),
        Column("sees_unseen", "Sees unseen"),
        Column("seen_blind", "Seen blind"),
    )
    note = (
        "Sight is not mutual. 'Sees unseen' counts the squares that cannot look back at it, and "
        "'seen blind' those that it cannot look back at."
    )
    return ReportSection("squares", "Sight", columns, records, note)
