"""Steps, teleporters and doors."""

from authoring.board.masks import Mask, singles
from authoring.games.doom.core.pieces import DoorPiece, PieceId
from authoring.games.doom2016.play.actions import Flow, GameAction
from authoring.games.doom2016.play.rules import moments, placing, scripting, threats, wounds
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop


def is_teleport(table: Tabletop, figure: Fighter, origin: Mask, target: Mask) -> bool:
    active = table.things.active if figure.is_marine else 0
    return bool(origin & active and target & active and origin != target)


def _neighbours(table: Tabletop, figure: Fighter, origin: Mask) -> Mask:
    found = table.gait(figure).beside(origin)
    if figure.is_marine and origin & table.things.active:
        found |= table.things.active ^ origin
    return found


def cost(table: Tabletop, figure: Fighter, origin: Mask, target: Mask) -> int:
    gait = table.gait(figure)
    price = 2 if target & gait.toll else 1
    if gait.minds_enemies and target & table.crowd(figure)[figure.is_marine]:
        return price + (not is_teleport(table, figure, origin, target))
    return price


def may_step(table: Tabletop, figure: Fighter, origin: Mask, target: Mask, points: int) -> bool:
    """It may enter a space where it cannot stop only with the points to get off again."""
    gait = table.gait(figure)
    if target & gait.beside(origin) and not gait.base(target) & table.occupied(figure):
        return points > bool(target & gait.toll)  # as for most steps
    if not target & _neighbours(table, figure, origin):
        return False
    waiting, best = [(origin, target, points)], {origin: points} if origin == figure.pose else {}
    while waiting:
        origin, target, points = waiting.pop()
        if (points := points - cost(table, figure, origin, target)) < 0:
            continue
        if _may_stop(table, figure, origin, target):
            return True
        if points > best.get(target, 0):
            best[target] = points
            waiting += [(target, to, points) for to in singles(_neighbours(table, figure, target))]
    return False


def _may_stop(table: Tabletop, figure: Fighter, origin: Mask, target: Mask) -> bool:
    if figure.is_large:
        base = table.gait(figure).base(target)
        return not any(d.is_large and d.base & base for d in table.demons if d is not figure)
    return not target & table.occupied(figure) or bool(_victim(table, figure, origin, target))


def _victim(table: Tabletop, figure: Fighter, origin: Mask, target: Mask) -> Fighter | None:
    """The demon that a marine frags by this step."""
    for demon in table.demons if figure.is_marine else ():
        if demon.base & target:
            is_fragged = demon.is_staggered or is_teleport(table, figure, origin, target)
            return demon if is_fragged else None
    return None


def steps(table: Tabletop, turn: Activation) -> list[GameAction]:
    figure, spot = turn.figure, table.gait(turn.figure).spot
    return [
        GameAction("step", at=spot(target))
        for target in singles(_neighbours(table, figure, figure.pose) if turn.points else 0)
        if may_step(table, figure, figure.pose, target, turn.points)
    ]


def step(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    figure, origin = turn.figure, turn.figure.pose
    target = table.gait(figure).pose(choice.at)
    price = cost(table, figure, origin, target)
    turn.points, turn.steps = turn.points - price, turn.steps + 1
    table.put(figure, target)
    line = {"event": "step", "figure": figure.name, "to": list(choice.at[:2]), "cost": price}
    table.log.append(line)
    if figure.is_large:
        line["size"] = list(choice.at[2:])
    if not figure.is_marine:
        return
    if by_teleport := is_teleport(table, figure, origin, target):
        line["teleport"] = True
    if target & table.things.eventful:
        teleporters = (id for id, at in table.things.teleporters.items() if at & target)
        table.set_state(table.game.state.with_active(*teleporters))
        take_keys(table, figure)
    calls = scripting.calls_of_step(table, figure, origin) if target & table.things.zones else ()
    if (price > 1 or by_teleport) and (demon := _victim(table, figure, origin, target)):
        cause: wounds.Cause = "telefrag" if by_teleport else "glory-kill"
        yield from wounds.frag(table, demon, cause, figure, calls)
    elif calls:
        yield from scripting.run(table, calls)


def take_keys(table: Tabletop, marine: Fighter) -> None:
    if won := [key for key, at in table.things.keys.items() if at & marine.base]:
        table.set_state(table.game.state._replace(keys=table.game.state.keys.union(won)))
        table.note("keys", figure=marine.name, tokens=won)


def pushes(table: Tabletop, turn: Activation) -> list[GameAction]:
    """A large figure stops on small ones."""
    figure = turn.figure
    if not (figure.is_large and figure.base & table.occupied(figure)):
        return []
    return [GameAction("push")] if _may_stop(table, figure, figure.pose, figure.pose) else []


def push(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    for other in table.on_map():
        if other is not turn.figure and other.base & turn.figure.base:
            yield from placing.displace(table, other)


def may_open(table: Tabletop, figure: Fighter, door: DoorPiece) -> bool:
    if figure.is_marine:
        return not door.key or door.key in table.game.state.keys
    return not door.lock and threats.demons_open_doors(table)


def doors(table: Tabletop, turn: Activation) -> list[GameAction]:
    figure = turn.figure
    if not (turn.points and figure.base & table.field.doorways):
        return []
    near = (door for door, spaces in table.field.doors.items() if spaces & figure.base)
    return [GameAction("open", door.id.number) for door in near if may_open(table, figure, door)]


def open_door(table: Tabletop, turn: Activation, choice: GameAction) -> Flow[None]:
    figure, door = turn.figure, PieceId("doors", int(choice.what))
    turn.points -= 1
    by = figure.id if figure.is_marine else None
    opened = table.scenario.interpreter.changes.open(table.game, door, by=by)
    table.set_game(opened.game)
    table.note("open", figure=figure.name, door=door.number)
    yield from threats.door_opened(table, figure, opened.calls)
    if figure.is_on_map:
        yield from moments.happen(table, "open", figure)
