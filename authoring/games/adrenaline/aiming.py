"""The squares that each effect of a weapon can hit, and where it moves the figures."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import inf

from authoring.games.adrenaline.cards import (
    AdrenalineToken,
    AdrenalineWeapon,
    EffectAdrenaline,
    MoveAdrenaline,
    Target,
)
from authoring.games.adrenaline.chains import chain_to, jumps
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import Space


@dataclass(frozen=True)
class Coverage:
    """What one effect can do. Each set is of squares."""

    squares: set[Space] = field(default_factory=set)
    """Where it can hit, with nobody moved first."""
    after_moving: set[Space] = field(default_factory=set)
    """Where else it can hit once the weapon has moved the shooter or a puppet."""
    dragged_from: set[Space] = field(default_factory=set)
    """Where else a target may stand, to be dragged to where it is hit."""
    further: set[Space] = field(default_factory=set)
    """Where its other targets may be, if that is not the same as for the first."""
    pushed_to: set[Space] = field(default_factory=set)
    moves_to: set[Space] = field(default_factory=set)
    """Where the shooter may go; or must, to hit the square that it aims at."""
    needs: str = ""
    """The token whose square must be given before there is an answer."""

    @property
    def in_reach(self) -> set[Space]:
        """Wherever its first target may stand as the action begins."""
        return self.squares | self.after_moving | self.dragged_from


class Aiming:
    """A weapon that is fired from one square.

    `given` has the squares of tokens. `aims` has the square where the first target is hit, and
    then one for each link of a chain.
    """

    def __init__(
        self,
        floor: Rooms,
        weapon: AdrenalineWeapon,
        origin: Space,
        given: Sequence[Space] = (),
        aims: Sequence[Space] = (),
    ) -> None:
        self._floor, self._weapon, self._origin = floor, weapon, origin
        self._given, self._aims = given, aims

    def coverage(self, effect: EffectAdrenaline) -> Coverage:
        move, target = effect.move, effect.target
        if target is None:
            return Coverage(moves_to=self._shooter_moves(move))
        chain = chain_to(self._weapon, effect)
        if needs := next(filter(None, map(self._lacking_token, chain)), ""):
            return Coverage(needs=needs)
        squares = self._hit(effect, self._sources(chain[0], moved=False))
        sources = self._sources(chain[0], moved=True)
        landing = squares | self._hit(effect, sources)
        further = self._further(effect, sources) if landing else set()
        moves_to = self._shooter_moves(move)
        if _charges(effect):
            moves_to = landing | further
        elif self.aim_of(effect) and not squares and not _target(chain[0]).measured_from:
            moves_to = {at for at in sources if self._hit(effect, {at})}
        is_pushed = move and move.who == "target" and not effect.drags
        return Coverage(
            squares,
            landing - squares,
            self._dragged_from(effect, landing) - landing,
            further if self.aim_of(effect) and target.count > 1 else further - landing,
            self._moved(landing, move) - landing if move and is_pushed else set(),
            moves_to,
        )

    def aim_of(self, effect: EffectAdrenaline) -> Space | None:
        """An added effect that picks targets of its own is never aimed."""
        chain = chain_to(self._weapon, effect)
        if not chain or chain[0].role == "optional":
            return None
        place = jumps(chain)
        return self._aims[place] if place < len(self._aims) else None

    def missed_aim(self, effect: EffectAdrenaline) -> Space | None:
        """The first square aimed at on the way to this effect that is out of reach."""
        chain = chain_to(self._weapon, effect)
        for link in chain:
            aim = self.aim_of(link)
            if aim and not self._hit(link, self._sources(chain[0], moved=True)):
                return aim
        return None

    def _lacking_token(self, effect: EffectAdrenaline) -> str:
        target = _target(effect)
        wanted = {target.measured_from: 1} if target.measured_from else {}
        counts = (*wanted.items(), *target.seen_by.items())
        return next((token for token, count in counts if len(self._given) < count), "")

    def _sources(self, first: EffectAdrenaline, *, moved: bool) -> set[Space]:
        """Where the first effect of a chain looks from."""
        is_remote = _target(first).measured_from
        starts = set(self._given) if is_remote else {self._origin}
        mover = "puppet" if is_remote else "shooter"
        return starts.union(
            *(
                self._moved(starts, each.move)
                for each in self._weapon.effects
                if moved and each.move and each.move.who == mover and _may_precede(each, first)
            )
        )

    def _hit(self, effect: EffectAdrenaline, sources: set[Space]) -> set[Space]:
        target, aim = _target(effect), self.aim_of(effect)
        if target.same_as:
            anywhere = target.model_copy(update={"where": "anywhere", "through_walls": False})
            squares = self._hit(self._weapon.effect(target.same_as), sources)
            return squares & self._allowed(effect, self._zones(anywhere, sources))
        zones = [zone(self._floor, target, at) for at in self._looking_from(target, sources)]
        squares = self._allowed(effect, set[Space]().union(*zones))
        if aim is None:
            return squares
        if aim not in squares:
            return set()
        if target.hits == "all":
            return squares & set[Space]().union(*(each for each in zones if aim in each))
        room = self._floor.rooms[self._floor.room_at[aim]]
        return squares.intersection(room if target.hits == "room" else [aim])

    def _further(self, effect: EffectAdrenaline, sources: set[Space]) -> set[Space]:
        target, aim = _target(effect), self.aim_of(effect)
        if target.count == 1 or target.hits == "all":
            return set()
        squares: set[Space] = set()
        for source in self._looking_from(target, sources):
            near = zone(self._floor, target, source)
            if aim and target.one_direction and aim != source:
                rays = self._floor.rays(source, through_walls=target.through_walls)
                near &= {source, *next((ray for ray in rays if aim in ray), ())}
            if aim is None or aim in near or target.same_as:
                squares |= near
        if aim and target.spread == "same-square":
            squares &= {aim}
        elif aim and (target.spread == "different-squares" or target.hits != "target"):
            squares -= self._hit(effect, sources)
        return self._allowed(effect, squares)

    def _looking_from(self, target: Target, sources: set[Space]) -> set[Space]:
        if target.from_target_of:
            return self._hit(self._weapon.effect(target.from_target_of), sources)
        return sources

    def _allowed(self, effect: EffectAdrenaline, squares: set[Space]) -> set[Space]:
        """Those of the squares where a target can meet the conditions on tokens."""
        target, floor = _target(effect), self._floor
        token = floor.pack.get(AdrenalineToken, target.having)
        if target.having and self._given:
            squares = squares.intersection(self._given)
        elif token and token.lies_on == "ammo-tile":
            squares = squares.difference(floor.arena.spawn_points())
        for count in target.seen_by.values():
            step = effect.move if effect.move and effect.move.who == "puppet" else None
            places = [self._moved([at], step) if step else {at} for at in self._given]
            views = [{seen for at in each for seen in floor.seen_from(at)} for each in places]
            squares = {at for at in squares if sum(at in view for view in views) >= count}
        return squares

    def _zones(self, target: Target, sources: Iterable[Space]) -> set[Space]:
        return {at for source in sources for at in zone(self._floor, target, source)}

    def _dragged_from(self, effect: EffectAdrenaline, landing: set[Space]) -> set[Space]:
        if same_as := _target(effect).same_as:
            return self._dragged_from(self._weapon.effect(same_as), landing)
        # Every step can be taken both ways.
        return self._moved(landing, effect.move) if effect.move and effect.drags else set()

    def _shooter_moves(self, move: MoveAdrenaline | None) -> set[Space]:
        if move is None or move.who != "shooter":
            return set()
        return self._moved([self._origin], move) - {self._origin}

    def _moved(self, sources: Iterable[Space], move: MoveAdrenaline) -> set[Space]:
        if move.to:
            return set(self._given)
        reach = Target(where="line" if move.straight else "anywhere", max_moves=move.squares)
        return self._zones(reach, sources)


def zone(floor: Rooms, target: Target, source: Space) -> set[Space]:
    """The squares that lie where the target says, as seen from one square."""
    if target.where == "path":
        lengths = range(target.min_moves, (target.max_moves or target.min_moves) + 1)
        return {end for length in lengths for end in _path_ends(floor, [source], length)}
    lying: Iterable[Space] = floor.room_at
    moves = floor.costs_from(source)
    match target.where:
        case "square":
            lying = [source]
        case "room":
            lying = floor.rooms[floor.room_at[source]]
        case "sight":
            lying = floor.seen_from(source)
        case "unseen":
            lying = floor.room_at.keys() - floor.seen_from(source)
        case "line":
            rays = floor.rays(source, through_walls=target.through_walls)
            lying = [source, *(at for ray in rays for at in ray)]
            moves = {(x, y): abs(x - source[0]) + abs(y - source[1]) for x, y in lying}
    most = inf if target.max_moves is None else target.max_moves
    return {
        at
        for at in lying
        if target.min_moves <= moves.get(at, inf) <= most
        and not (target.other_room and floor.room_at[at] == floor.room_at[source])
    }


def _path_ends(floor: Rooms, path: list[Space], moves_left: int) -> set[Space]:
    if not moves_left:
        return {path[-1]}
    onward = (at for at in floor.neighbours(path[-1]) if at not in path)
    return {end for at in onward for end in _path_ends(floor, [*path, at], moves_left - 1)}


def _target(effect: EffectAdrenaline) -> Target:
    assert effect.target
    return effect.target


def _charges(effect: EffectAdrenaline) -> bool:
    """Whether the shooter enters the squares that it hits."""
    move, is_path = effect.move, _target(effect).where == "path"
    return bool(move and move.who == "shooter" and (is_path or move.when == "during"))


def _may_precede(moving: EffectAdrenaline, effect: EffectAdrenaline) -> bool:
    """Whether one effect's move may come before the other's shot."""
    is_early = moving.move is not None and moving.move.when in (None, "before")
    are_together = moving is effect or "mode" not in (moving.role, effect.role)
    return is_early and are_together and _target(effect).where != "path"
