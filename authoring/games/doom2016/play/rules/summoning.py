"""Summoning a group at a portal."""

from contextlib import suppress

from authoring.board.masks import Mask, singles, union
from authoring.errors import SearchTooLongError
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.core.summoning import Summoning
from authoring.games.doom2016.model.cards import Group
from authoring.games.doom2016.play.actions import Flow, GameAction, ask
from authoring.games.doom2016.play.cards import Profile
from authoring.games.doom2016.play.rules import argent, placing
from authoring.games.doom2016.play.table import INVADER, Fighter, Tabletop


def groups_at(table: Tabletop, portal: PieceId) -> list[Group]:
    tier = table.scenario.mission.portals[portal.number].tier
    return (
        [group for group in table.invasion.groups if group.tier == tier] if table.invasion else []
    )


def members(table: Tabletop, group: Group) -> list[Profile]:
    """Those that the supply has, the largest first. The mission's own figures are set aside."""
    scenario, found = table.scenario, []
    aside = {*table.reserved, *(figure.id for figure in table.dormant)}
    taken = [scenario.mission.figures[id.number].figure for id in aside]
    taken += [demon.profile.id for demon in table.demons]
    for id, wanted in group.demons.items():
        profile = scenario.demons[id]
        found += [profile] * min(wanted, profile.figures - taken.count(id))
    return sorted(found, key=lambda profile: -profile.size[0] * profile.size[1])


def summon(table: Tabletop, portal: PieceId, at: Mask) -> Flow[None]:
    """What becomes of the portal is up to the caller."""
    groups, before = groups_at(table, portal), table.types_on_map()
    if not groups:
        return
    table.summoning = at
    options = [GameAction("group", number) for number in range(len(groups))]
    group = groups[int((yield from ask(INVADER, "group", options, about=groups)).what)]
    waiting, summoned = members(table, group), []
    while waiting:
        demon = placing.new_demon(table, waiting.pop(0))
        if poses := _landings(table, demon, at, waiting):
            pose = yield from placing.choose_pose(table, demon, poses)
        else:
            pose = yield from placing.nearest_free(table, demon, at)
        if pose:
            placing.bring_on(table, demon, pose)
            summoned.append(demon)
    table.note("summon", portal=portal.number, **placing.places(table, summoned))
    table.summoning = 0
    types = list(dict.fromkeys(demon.profile.id for demon in summoned))
    table.newcomers += sum(id not in before for id in types)
    yield from argent.after_summoning(table, group.argent, types)


def _landings(table: Tabletop, demon: Fighter, portal: Mask, rest: list[Profile]) -> Mask:
    """A large figure leaves room for the rest of its group, if it can."""
    position, gait, taken = table.field.position, table.gait(demon), table.occupied()
    landing = portal | position.for_steps.step(portal)
    poses = gait.touching(landing) & placing.free_poses(table, demon)
    if not (demon.is_large and rest):
        return poses
    sizes = tuple((min(each.size), max(each.size)) for each in rest)
    floor, space = position.floor(), position.numbering.space(portal)

    def leaves_room(pose: Mask) -> bool:
        with suppress(SearchTooLongError):
            return Summoning(position.for_steps, floor, taken | gait.base(pose)).fits(space, sizes)
        return True

    return union(filter(leaves_room, singles(poses))) or poses
