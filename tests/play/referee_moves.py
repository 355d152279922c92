"""The referee on steps, doors, pick-ups and respawning."""

from collections import Counter

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.model.cards import Token2016, WeaponSet
from authoring.grid import Terrain
from tests.play import referee_fights as fights
from tests.play.referee_books import SMALL
from tests.play.referee_cards import set_of
from tests.play.referee_log import require
from tests.play.referee_summons import reveal_portals


def step(books):
    line = books.lines.take("step")
    body, to = books.on_the_map(line["figure"]), tuple(line["to"])
    pads = books.teleporters(active=True) if body.is_marine else {}
    is_jump = body.at in pads and to in pads and to != body.at
    if body.size == SMALL:
        cost = _small_step(books, body, to, is_jump)
    else:
        cost = _large_step(books, body, to, tuple(line["size"]))
    require(line["cost"] == cost, f"the step costs {cost}")
    _spend(body, cost)
    before, body.at = body.at, to
    if body.is_marine:
        _arrive(books, body, before, is_jump)


def _spend(body, cost):
    body.points -= cost
    require(body.points >= 0, f"{body.name} has too few movement points")


def _small_step(books, body, to, is_jump):
    position = books.position
    passages = position.for_sight if body.flies else position.for_steps
    require(to in books.ground_for(body), "it cannot stand there")
    require(is_jump or to in passages.neighbours(body.at), "no step leads there")
    if body.flies:
        return 1
    is_slow = books.terrain(to) is Terrain.DIFFICULT and not books.ignores(body, "difficult")
    enemies = [other for other in books.others_on({to}, body) if other.is_marine != body.is_marine]
    return 1 + is_slow + bool(enemies and not is_jump)


def _large_step(books, body, to, size):
    position, (x, y) = books.position, body.at
    moves = position.large_moves(position.floor(), body.size)
    here = position.mask_at(body.at)
    poses = {((x + move.dx, y + move.dy), move.size) for move in moves if move.sources & here}
    require((to, size) in poses, "no step leads there")
    body.size = size
    return 1


def _arrive(books, marine, before, is_jump):
    calls = books.hear("step", marine.load, marine, (before, marine.at))
    if pad := books.teleporters(active=False).get(marine.at):
        books.state = books.state.with_active(pad)
    for demon in books.others_on(marine.spaces, marine):
        if demon.is_marine:
            continue
        if is_jump:
            fights.frag(books, demon, "telefrag", marine)
        elif demon.stagger and demon.damage >= demon.stagger:
            _glory_kill(books, marine, demon)
    books.calls += calls


def _glory_kill(books, marine, demon):
    fights.frag(books, demon, "glory-kill", marine)
    books.moment("glory-kill", marine)
    if "glory-kill" not in books.mission.without:
        fights.heal(books, marine, 2)
        if books.decks["glory-kill"].left:
            card = books.lines.take("gain", figure=marine.name)["card"]
            marine.kept.append(books.decks["glory-kill"].turn_over(card))
            books.moment("gain", marine)


def push(books):
    line = books.lines.take("push")
    body = books.on_the_map(line["figure"])
    require(body.at not in books.free_for(body), "it may stay where it is")
    origins, body.at, body.size = body.spaces, tuple(line["to"]), tuple(line.get("size", SMALL))
    require(books.is_nearest(body, origins), "it goes to the nearest free space")


def respawn(books, marine):
    if not (pads := books.teleporters(active=True)):
        return
    at = tuple(books.lines.take("respawn", figure=marine.name)["at"])
    held = {other.at for other in books.standing() if other.is_marine}
    beside = (books.nearest(pad, books.free_for(marine)) for pad in held.intersection(pads))
    is_on_pad = at in pads and at not in held
    require(is_on_pad or any(at in spaces for spaces in beside), "he cannot respawn there")
    marine.at = at
    for demon in books.others_on({at}, marine):
        fights.frag(books, demon, "telefrag", marine)


def open_door(books):
    line = books.lines.take("open")
    body, id = books.on_the_map(line["figure"]), PieceId("doors", line["door"])
    require(id in books.present("doors"), "the door is not closed")
    door = books.map.by_id[id]
    require(body.spaces.intersection(door.spaces), "the door is not on its edge")
    require(door.has_handle, "the door is sealed")
    threat = books.threat
    if body.is_marine:
        require(not door.key or door.key in books.state.keys, "the door is locked")
    else:
        is_held = threat and threat.portals_hold_doors and books.present("portals")
        is_barred = door.lock or "demon-doors" in books.mission.without
        require(not (is_held or is_barred), "demons cannot open it")
    _spend(body, 1)
    books.state = books.state.without(id)
    books.moment("open", body)
    books.happen("open", id, body if body.is_marine else None, body.at)
    if body.is_marine and threat and threat.doors_open_portals:
        books.opened_from = body.at
        reveal_portals(books)


def pick_up(books):
    line = books.lines.take("pickup")
    marine, id = books.on_the_map(line["figure"]), PieceId("tokens", line["index"])
    require(marine.is_marine and id in books.present("tokens"), "there is no such token")
    entry = books.map.entry(id)
    require(all(id != other.load for other in books.marines), "the token is being carried")
    require(books.spaces_of(id) == {marine.at} == {tuple(line["at"])}, "he is not on its space")
    require(line["token"] == entry.token, "it is another token")
    if entry.carry:
        require(not marine.load, "he carries one at a time")
        marine.load = id
        return
    books.state = books.state.without(id)
    token = books.pack.get(Token2016, entry.token)
    if books.pack.get(WeaponSet, entry.token):
        books.decks[marine.name].layers.append(set_of(books.cards, entry.token))
    else:
        require(token.heals, "such a token is not picked up")
        fights.heal(books, marine, token.heals)


def escort(books, settle):
    taken, leader = Counter(), {}
    while books.lines.comes("escort"):
        line = books.lines.take("escort")
        marine, id = books.on_the_map(line["figure"]), PieceId("tokens", line["index"])
        require(id in books.present("tokens"), "there is no such token")
        (at,), to = books.spaces_of(id), tuple(line["to"])
        if not taken[id]:
            require(books.range({marine.at}, {at}) <= 1, "the escort is too far away")
        require(leader.setdefault(id, marine) is marine, "one marine escorts it")
        taken[id] += 1
        require(taken[id] <= (books.map.entry(id).escort or 0), "it has no steps left")
        require(to in books.position.for_steps.neighbours(at), "no step leads there")
        books.state = books.state.with_piece_at(id, to)
        books.happen("bring", id, marine, (at, to))
        settle()
