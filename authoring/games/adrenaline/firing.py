"""The ways to fire a weapon: what each costs, what it deals at best, and how far it reaches."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from authoring.games.adrenaline.aiming import Aiming
from authoring.games.adrenaline.cards import AdrenalineWeapon, Cost, EffectAdrenaline
from authoring.games.adrenaline.chains import chain_to
from authoring.games.adrenaline.rooms import Rooms
from authoring.grid import Space
from authoring.phrases import one_line

ENEMIES = 3
"""As in a game of four. No weapon of the base game picks more targets."""


class Dealt(NamedTuple):
    damage: int = 0
    marks: int = 0


@dataclass(frozen=True)
class Firing:
    """One way to fire a weapon: a mode, or its basic effect with some of the added ones."""

    weapon: AdrenalineWeapon
    effects: tuple[EffectAdrenaline, ...]
    to_one: Dealt
    """To the enemy that it hurts most."""
    to_all: Dealt
    """To `ENEMIES` enemies that stand where it suits the shooter."""
    reach: Fraction | None
    """For that one enemy: the share of all placings of the two in which it can be hit. None if
    that depends on where a token is."""

    @property
    def way(self) -> str:
        """Such as `basic`, `+ Focus shot` or `or Reaper`."""
        if self.effects[0].role == "mode":
            return f"or {one_line(self.effects[0].name)}"
        paid = [one_line(effect.name) for effect in self.effects if not _is_free(effect)]
        has_all = all(e in self.effects for e in self.weapon.effects if e.role != "mode")
        if len(paid) > 1 and has_all:
            return "+ all effects"
        return " ".join(f"+ {name}" for name in paid) or "basic"

    @property
    def label(self) -> str:
        name = one_line(self.weapon.name)
        if self.effects[0].role == "mode":
            return f"{name} as {self.way.removeprefix('or ')}"
        return name if self.way == "basic" else f"{name} {self.way}"

    @property
    def other_costs(self) -> list[str]:
        """What it costs besides cubes."""
        kinds = {"adrenaline rushes": "rush", "power-ups": "power_ups", "tokens": "tokens"}
        return [words for words, key in kinds.items() if any(getattr(c, key) for c in self._costs)]

    @property
    def _costs(self) -> list[Cost]:
        costs = (self.weapon.cost, *(effect.cost for effect in self.effects))
        return [cost for cost in costs if cost]

    @property
    def cubes(self) -> int:
        return sum(len(cost.ammo) for cost in self._costs)


def firings(weapon: AdrenalineWeapon, floors: Sequence[Rooms]) -> list[Firing]:
    """Reach is the mean over these arenas."""
    return [_Volley(weapon, effects, floors).firing() for effects in _combinations(weapon)]


def _combinations(weapon: AdrenalineWeapon) -> Iterator[tuple[EffectAdrenaline, ...]]:
    """All that is free; that with each paid effect; everything at once; and each mode."""
    together = [effect for effect in weapon.effects if effect.role != "mode"]

    def with_needed(chosen: Iterable[EffectAdrenaline]) -> list[EffectAdrenaline]:
        wanted = list(chosen)
        for effect in wanted:
            wanted += (e for e in map(weapon.effect, effect.links().values()) if e not in wanted)
        return wanted

    free = [effect for effect in together if all(map(_is_free, with_needed([effect])))]
    found: list[tuple[EffectAdrenaline, ...]] = []
    for added in ([], *([effect] for effect in together), together):
        wanted = with_needed([*free, *added])
        if (effects := tuple(e for e in together if e in wanted)) and effects not in found:
            found.append(effects)
    yield from found
    yield from ((effect,) for effect in weapon.effects if effect.role == "mode")


@dataclass(eq=False)
class _Enemy:
    found_by: EffectAdrenaline
    hit_by: list[EffectAdrenaline] = field(default_factory=list)
    dealt: Dealt = field(default_factory=Dealt)

    def suffers(self, effect: EffectAdrenaline, damage: int) -> None:
        if effect.target and (damage or effect.marks):
            self.hit_by.append(effect)
        self.dealt = Dealt(self.dealt.damage + damage, self.dealt.marks + effect.marks)


class _Volley:
    """Gives each effect all the enemies that it can use, and then keeps the worst hit."""

    def __init__(
        self,
        weapon: AdrenalineWeapon,
        effects: tuple[EffectAdrenaline, ...],
        floors: Sequence[Rooms],
    ) -> None:
        self._weapon, self._effects, self._floors = weapon, effects, floors
        # The moves of the effects that are not paid for must not add to the reach.
        self._as_fired = weapon.model_copy(update={"effects": effects})
        self._enemies: list[_Enemy] = []
        self._targets: dict[int, list[_Enemy]] = {}

    def firing(self) -> Firing:
        # An area also hits the targets of later effects, so those are placed first.
        for effect in sorted(self._effects, key=_hits_everyone):
            self._fire(effect)
        worst = sorted(self._enemies, key=lambda enemy: enemy.dealt, reverse=True)[:ENEMIES]
        if not worst:
            return Firing(self._weapon, self._effects, Dealt(), Dealt(), Fraction())
        total = Dealt(*map(sum, zip(*(enemy.dealt for enemy in worst), strict=True)))
        reach = self._reach([worst[0].found_by, *worst[0].hit_by])
        return Firing(self._weapon, self._effects, worst[0].dealt, total, reach)

    def _fire(self, effect: EffectAdrenaline) -> None:
        spent = sum(effect.cost.tokens.values()) if effect.cost else 0
        damage = [each + effect.damage_per_token * spent for each in effect.damage or (0,)]
        targets = self._targets_of(effect)
        if _hits_everyone(effect):
            for enemy in (*targets, *self._beside(effect, targets)):
                enemy.suffers(effect, max(damage))
            return
        for turn, enemy in enumerate(targets):
            enemy.suffers(effect, damage[min(turn, len(damage) - 1)])
        if effect.marks_square and targets:
            for enemy in self._new(effect, ENEMIES):
                enemy.suffers(effect, 0)

    def _targets_of(self, effect: EffectAdrenaline) -> list[_Enemy]:
        place, target = self._effects.index(effect), effect.target
        if place not in self._targets:
            count = max(target.count if target else 1, len(effect.damage))
            count = ENEMIES if _hits_everyone(effect) else count
            again: list[_Enemy] = []
            if target and target.same_as:
                again = self._targets_of(self._as_fired.effect(target.same_as))[:count]
            elif target is None and place:
                # Numbers with no target add to the first effect's.
                again = self._targets_of(self._effects[0])[:count]
            self._targets[place] = again + self._new(effect, count - len(again) if target else 0)
        return self._targets[place]

    def _new(self, effect: EffectAdrenaline, count: int) -> list[_Enemy]:
        enemies = [_Enemy(effect) for _ in range(count)]
        self._enemies += enemies
        return enemies

    def _beside(self, area: EffectAdrenaline, own: list[_Enemy]) -> list[_Enemy]:
        """The other effects' targets that can stand in the area."""
        ours, enemies = self._in_reach(area), []
        for effect in self._effects:
            others = [e for e in self._enemies if e.found_by is effect and e not in own]
            if others and any(map(set.intersection, ours, self._in_reach(effect))):
                assert area.target and effect.target
                is_spread = effect.target.spread == "different-squares"
                has_few = is_spread and area.target.hits == "square"
                enemies += others[: area.target.count] if has_few else others
        return enemies

    def _in_reach(self, effect: EffectAdrenaline) -> list[set[Space]]:
        """From each square of each arena."""
        return [squares for floor in self._floors for squares in self._on(floor, effect)]

    def _on(self, floor: Rooms, effect: EffectAdrenaline) -> Iterator[set[Space]]:
        for origin in floor.room_at:
            found = Aiming(floor, self._as_fired, origin).coverage(effect)
            yield set(floor.room_at) if found.needs else found.in_reach

    def _reach(self, effects: Sequence[EffectAdrenaline]) -> Fraction | None:
        """For an enemy that all of these hit."""
        links = (link for effect in effects for link in chain_to(self._as_fired, effect))
        targets = (link.target for link in links if link.target)
        if any(target.measured_from or target.having or target.seen_by for target in targets):
            return None
        shares = []
        for floor in self._floors:
            common = map(set.intersection, *(self._on(floor, effect) for effect in effects))
            shares.append(Fraction(sum(map(len, common)), len(floor.room_at) ** 2))
        return sum(shares, Fraction()) / len(shares)


def _is_free(effect: EffectAdrenaline) -> bool:
    """Whether it adds nothing to the cost of a shot."""
    return effect.role == "basic" or effect.cost in (None, Cost())


def _hits_everyone(effect: EffectAdrenaline) -> bool:
    return effect.target is not None and effect.target.hits != "target"
