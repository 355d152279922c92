"""Looks one move ahead: what the other side could do to a figure, wherever it stops."""

from typing import NamedTuple

from authoring.board.masks import Mask
from authoring.games.doom2016.bots.routes import Walks
from authoring.games.doom2016.play.cards import Shot
from authoring.games.doom2016.play.estimates import added, prospect_on
from authoring.games.doom2016.play.table import Fighter, Tabletop

_IN_SIGHT = 1.1
"""An enemy that need not move to shoot has points left to get round cover."""
_USUAL_BONUS = 2
"""The movement points that a marine's bonus actions add."""


class _Reply(NamedTuple):
    enemy: Fighter
    range: int
    poses: Mask
    """Where it can get to."""
    damage: float
    """What is to be expected if it gets a shot."""


class Replies:
    """A marine's hand is hidden, so each main action of his sets counts as equally likely."""

    def __init__(self, table: Tabletop, figure: Fighter, points: int) -> None:
        self._table, self._gait = table, table.gait(figure)
        self._replies: list[_Reply] = []
        for enemy in table.enemies_of(figure):
            moves = _moves_of(enemy)
            farthest = max((speed + shot.range for speed, shot in moves), default=0)
            if moves and enemy.base & table.field.within(figure.base, points + farthest):
                walks = Walks(table, enemy, max(speed for speed, _ in moves))
                stops = walks.free | table.gait(enemy).touching(figure.base)
                for speed, shot in dict.fromkeys(moves):
                    damage = prospect_on(table.scenario, shot.dice, figure).damage
                    share = moves.count((speed, shot)) / len(moves)
                    poses = walks.within(speed) & stops
                    self._replies.append(_Reply(enemy, shot.range, poses, damage * share))

    def __bool__(self) -> bool:
        return bool(self._replies)

    def damage_at(self, pose: Mask) -> float:
        return added(self.by_enemy(pose).values())

    def by_enemy(self, pose: Mask) -> dict[Fighter, float]:
        table, base = self._table, self._gait.base(pose)
        found: dict[Fighter, float] = {}
        for enemy, range_, poses, damage in self._replies:
            lines = table.field.line_of_fire(base, range_) & ~base
            if poses & (table.gait(enemy).touching(lines) if enemy.is_large else lines):
                found[enemy] = found.get(enemy, 0) + damage * (
                    _IN_SIGHT if enemy.base & lines else 1
                )
        return found


def _moves_of(figure: Fighter) -> list[tuple[int, Shot]]:
    """Each speed and attack that it may have."""
    if not figure.is_marine:
        return [(figure.profile.speed, figure.profile.shot)] if figure.profile.shot else []
    mains = (card for card in figure.piles.cards if card.action == "main")
    return [(card.speed + _USUAL_BONUS, card.shot) for card in mains if card.shot]
