"""The squares that each effect of a weapon can hit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from authoring.errors import DoomkitError
from authoring.games.adrenaline.cards import (
    AdrenalineToken,
    AdrenalineWeapon,
    EffectAdrenaline,
    MoveAdrenaline,
    Target,
)
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import SIDES, Space, beside, xy
from authoring.packs.pack import require
from authoring.phrases import counted, listed
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Answer

_HIT = Highlight(Tone.GOOD, frame="><")
_HIT_AFTER_MOVE = Highlight(Tone.CAUTION, frame="++")


@dataclass(frozen=True)
class Coverage:
    squares: set[Space]
    after_moving: set[Space]
    """The further squares that the weapon's other effects can move it within reach of."""
    needs: str = ""
    """The token whose square must be given before there is an answer."""


class ArenaScene(Rooms):
    """An arena in which weapons can be aimed."""

    def targets(self, weapon: str, origin: Space, given: Sequence[Space] = ()) -> list[Answer]:
        card = require(self.pack, AdrenalineWeapon, weapon)
        for token in filter(
            None, (self.pack.get(AdrenalineToken, id) for id in _tokens_aimed_by(card))
        ):
            on_spawn = set(given).intersection(self.arena.spawn_points())
            if token.lies_on == "ammo-tile" and on_spawn:
                raise DoomkitError(f"{xy(min(on_spawn))} is a spawn point, so it has no ammo tile")
        return [self._answer(card, effect, origin, given) for effect in card.effects]

    def coverage(
        self,
        weapon: AdrenalineWeapon,
        effect: EffectAdrenaline,
        origin: Space,
        given: Sequence[Space] = (),
    ) -> Coverage:
        target = effect.target
        if target is None:
            return Coverage(set(), set())
        if target.measured_from and not given:
            return Coverage(set(), set(), target.measured_from)
        for token, count in target.seen_by.items():
            if len(given) < count:
                return Coverage(set(), set(), token)
        sources = given if target.measured_from else [origin]
        squares = self._reach(effect, target, sources, given)
        mover = "puppet" if target.measured_from else "shooter"
        moves = [
            e.move
            for e in weapon.effects
            if e.move and e.move.who == mover and _combines(e, effect)
        ]
        moved = [at for move in moves for at in self._moved(sources, move, given)]
        return Coverage(squares, self._reach(effect, target, moved, given) - squares)

    def _reach(
        self,
        effect: EffectAdrenaline,
        target: Target,
        sources: Iterable[Space],
        given: Sequence[Space],
    ) -> set[Space]:
        squares = {at for source in sources for at in self._from_square(target, source)}
        if target.having and given:
            squares.intersection_update(given)
        elif (
            token := self.pack.get(AdrenalineToken, target.having)
        ) and token.lies_on == "ammo-tile":
            squares.difference_update(self.arena.spawn_points())
        for count in target.seen_by.values():
            step = effect.move if effect.move and effect.move.who == "puppet" else None
            places = [self._moved([at], step, given) if step else {at} for at in given]
            views = [{seen for at in each for seen in self.seen_from(at)} for each in places]
            squares = {at for at in squares if sum(at in view for view in views) >= count}
        return squares

    def _from_square(self, target: Target, source: Space) -> set[Space]:
        if target.where == "path":
            lengths = range(target.min_moves, (target.max_moves or target.min_moves) + 1)
            return {end for length in lengths for end in self._path_ends([source], length)}
        moves = self.costs_from(source)
        farthest = len(self.room_at)
        most = farthest if target.max_moves is None else target.max_moves
        return {
            at
            for at in self._lying(target.where, source)
            if target.min_moves <= moves.get(at, farthest) <= most
            and not (target.other_room and self.room_at[at] == self.room_at[source])
        }

    def _lying(self, where: str, source: Space) -> Iterable[Space]:
        match where:
            case "square":
                return [source]
            case "room":
                return self.rooms[self.room_at[source]]
            case "sight":
                return self.seen_from(source)
            case "line":
                return self._in_line(source)
        return self.room_at

    def _in_line(self, source: Space) -> list[Space]:
        """Through doors, but not through walls."""
        squares = [source]
        for side in SIDES:
            at = source
            while beside(at, side) in self.neighbours(at):
                at = beside(at, side)
                squares.append(at)
        return squares

    def _path_ends(self, path: list[Space], moves_left: int) -> set[Space]:
        if not moves_left:
            return {path[-1]}
        onward = (at for at in self.neighbours(path[-1]) if at not in path)
        return {end for at in onward for end in self._path_ends([*path, at], moves_left - 1)}

    def _moved(
        self, sources: Iterable[Space], move: MoveAdrenaline, given: Sequence[Space]
    ) -> set[Space]:
        if move.to:
            return set(given)
        return {at for at, cost in self.costs_from(*sources).items() if cost <= move.squares}

    def _answer(
        self,
        weapon: AdrenalineWeapon,
        effect: EffectAdrenaline,
        origin: Space,
        given: Sequence[Space],
    ) -> Answer:
        found = self.coverage(weapon, effect, origin, given)
        spaces = dict.fromkeys(found.after_moving, _HIT_AFTER_MOVE)
        spaces |= dict.fromkeys(found.squares, _HIT)
        legend = [(_HIT, "can be hit")] * bool(found.squares)
        legend += [(_HIT_AFTER_MOVE, "can be hit after the weapon's move")] * bool(
            found.after_moving
        )
        for letter, squares, meaning in (
            ("g", given, "given square"),
            ("A", [origin], "the shooter"),
        ):
            for at in squares:
                frame = spaces[at].frame if at in spaces and spaces[at].frame else "[]"
                spaces[at] = Highlight(Tone.FOCUS, letter.join(frame))
            legend += [(Highlight(Tone.FOCUS, f"[{letter}]"), meaning)] * bool(squares)
        outcome = f"can hit {counted(len(found.squares), 'square')}"
        if found.squares:
            outcome += f": {listed(map(xy, sorted(found.squares)))}"
        if found.needs:
            token = self.pack.get(AdrenalineToken, found.needs)
            count = effect.target.seen_by.get(found.needs, 1) if effect.target else 1
            name = token.name if token else found.needs
            outcome = f"depends on play: give {counted(count, 'square')} with a token ({name})"
        caption = (f"{weapon.name}, {effect.name}: {outcome}.", *effect.text.splitlines())
        data = {
            "id": effect.id,
            "name": effect.name,
            "role": effect.role,
            "squares": sorted(found.squares),
            "after_moving": sorted(found.after_moving),
            "needs": found.needs or None,
        }
        return Answer(Overlay(spaces, tuple(legend), caption), data)


def _tokens_aimed_by(weapon: AdrenalineWeapon) -> set[str]:
    targets = [effect.target for effect in weapon.effects if effect.target]
    return {id for t in targets for id in (t.measured_from, t.having, *t.seen_by) if id}


def _combines(moving: EffectAdrenaline, effect: EffectAdrenaline) -> bool:
    """Whether one effect's move may come before the other's shot."""
    is_path = effect.target is not None and effect.target.where == "path"
    return not is_path and (moving is effect or "mode" not in (moving.role, effect.role))
