"""Putting figures on the map, and moving those that have no room."""

from collections.abc import Iterable

from authoring.board.masks import Mask, singles
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure
from authoring.games.doom2016.play.actions import Flow, GameAction, GameOver, ask
from authoring.games.doom2016.play.cards import Profile
from authoring.games.doom2016.play.rules import argent
from authoring.games.doom2016.play.table import INVADER, Fighter, Line, Tabletop


def places(table: Tabletop, figures: Iterable[Fighter]) -> Line:
    """The keys with which the log tells where figures are put."""
    spots = {figure.name: list(table.spot(figure)) for figure in figures}
    return {
        "figures": {name: spot[:2] for name, spot in spots.items()},
        "sizes": {name: spot[2:] for name, spot in spots.items() if spot[2:]},
    }


def new_demon(table: Tabletop, profile: Profile, id: PieceId | None = None) -> Fighter:
    """One that is not on the map yet."""
    number = table.numbered + 1
    id = id or PieceId("summoned", number)
    return Fighter(f"{profile.id}#{number}", id, profile, INVADER, table.invader)


def bring_on(table: Tabletop, demon: Fighter, pose: Mask) -> None:
    if demon.profile.id not in table.types_on_map():
        table.exhausted.discard(demon.profile.id)
    table.demons.append(demon)
    table.put(demon, pose)
    table.numbered += 1


def drop_lost_argent(table: Tabletop) -> None:
    """A type's argent goes with its last figure."""
    for id, held in table.argent.items():
        if id and held and id not in table.types_on_map():
            argent.change(table, id, -held)


def choose_pose(table: Tabletop, figure: Fighter, poses: Mask) -> Flow[Mask]:
    """0 if there is none."""
    gait = table.gait(figure)
    options = [GameAction("place", at=gait.spot(pose)) for pose in singles(poses)]
    return gait.pose((yield from ask(figure.side, "place", options, figure)).at) if poses else 0


def free_poses(table: Tabletop, figure: Fighter) -> Mask:
    gait = table.gait(figure)
    return gait.free & ~gait.touching(table.occupied(figure))


def nearest_free(table: Tabletop, figure: Fighter, origin: Mask) -> Flow[Mask]:
    """Its owner breaks ties."""
    poses = table.field.nearest(origin, table.gait(figure), free_poses(table, figure))
    return (yield from choose_pose(table, figure, poses))


def displace(table: Tabletop, figure: Fighter) -> Flow[None]:
    if not (pose := (yield from nearest_free(table, figure, figure.base))):
        raise GameOver(None, "stuck")
    table.put(figure, pose)
    x, y, *size = table.spot(figure)
    table.note("push", figure=figure.name, to=[x, y], **({"size": size} if size else {}))


def follow_the_script(table: Tabletop) -> tuple[list[Fighter], list[Fighter]]:
    """Brings the demons in line with the script's state. Gives those who came, and who went."""
    footprint, spaces = table.scenario.map.footprint, table.field.position.ground.spaces
    listed = sorted(figure for figure in table.game.state.figures if figure.monster_id)
    standing = {figure.id: figure for figure in listed if not footprint(figure) & ~spaces}
    table.dormant = [f for f in listed if f.id not in standing and f.id.field == "figures"]
    gone = [demon for demon in table.demons if demon.id not in standing]
    for demon in gone:
        table.take_off(demon)
    for demon in table.demons:
        del standing[demon.id]
    return [_bring_listed(table, figure) for figure in standing.values()], gone


def _bring_listed(table: Tabletop, figure: Figure) -> Fighter:
    scenario = table.scenario
    demon = new_demon(table, scenario.demons[figure.monster_id or ""], figure.id)
    demon.own_health = scenario.script.health(figure.id, scenario.marines) or demon.own_health
    if stagger := scenario.mission.figures[figure.id.number].stagger:
        demon.stagger = None if stagger == "none" else stagger
    if figure.id in table.reserved:
        table.reserved.remove(figure.id)
    bring_on(table, demon, table.gait(demon).standing_at(figure.at, figure.size))
    return demon


def make_room(table: Tabletop) -> Flow[None]:
    """Moves the demons that the script has left where they cannot stand."""
    mover = table.activation and table.activation.figure
    for demon in reversed(table.demons):
        others = (other for other in table.on_map() if other is not demon and other is not mover)
        is_crowded = demon is not mover and any(other.base & demon.base for other in others)
        if is_crowded or not demon.pose & table.gait(demon).free:
            yield from displace(table, demon)
