"""Careful marines: each weighs a whole activation against what the demons can do next."""

from authoring.board.masks import Mask, singles, union
from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom2016.bots.marines import GreedyMarines
from authoring.games.doom2016.bots.planner import Assault, dice_of, door_to_open
from authoring.games.doom2016.bots.replies import Replies
from authoring.games.doom2016.bots.routes import FAR, Walks
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.cards import AttackDie, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.estimates import mean_roll, prospect_on
from authoring.games.doom2016.play.rules import attacks
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop

_ENDS = 6
"""He looks at this many of the best spaces to stop on, and then at every so many."""
_PATIENCE = 25
"""The round by which he has stopped minding danger, so that the game ends."""
_LONGEST_WALK = 10
_HURRIED, _UNHURRIED = (0.55, 0.1), (0.3, 0.35)
"""What a step towards the goal weighs, and what a point of damage that awaits him does."""


class CarefulMarines(GreedyMarines):
    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        super().__init__(scenario, luck)
        timed = scenario.events.triggers(*ROUND_MOMENTS)
        self._has_a_clock = any(
            effect.win == "invader" or effect.summon or "frags" in (effect.add or ())
            for trigger in timed
            for effect in trigger.effects
        )

    def plan(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        step_worth, caution = _HURRIED if self._is_hurried(table) else _UNHURRIED
        self.step_worth = step_worth
        self._caution = caution * max(1 - table.game.round / _PATIENCE, 0)
        self._replies: Replies | None = None
        self._worths: dict[Mask, float] = {}
        return super().plan(table, turn)

    def _is_hurried(self, table: Tabletop) -> bool:
        """Whether time works for the invader."""
        threat = self.scenario.threat
        is_growing = threat and (threat.portal_spaces or threat.threat_tokens)
        return self._has_a_clock or bool(is_growing and table.things.portals)

    def _worth_of_stopping(self, table: Tabletop, marine: Fighter, at: Mask) -> float:
        """Less the way that is left, and less the damage that awaits him there."""
        if at not in self._worths:
            if self._replies is None:
                self._replies = Replies(table, marine, _LONGEST_WALK)
            damage = self._replies.damage_at(at)
            risk = damage * (1 + 2 * min(damage / max(marine.health - marine.damage, 1), 1))
            self._worths[at] = -self.step_worth * self.task.way.at(at) - self._caution * risk
        return self._worths[at]

    def _ends(self, table: Tabletop, marine: Fighter, walks: Walks, points: int) -> list[Mask]:
        """The best first."""
        return sorted(
            walks.stops(points), key=lambda at: -self._worth_of_stopping(table, marine, at)
        )

    def worth_of_walking(self, table: Tabletop, turn: Activation, points: int) -> float:
        end = self._ends(table, turn.figure, self.walks(table, turn, points), points)[0]
        return self._worth_of_stopping(table, turn.figure, end)

    def attack_worth(
        self, table: Tabletop, dice: tuple[AttackDie, ...], target: Fighter, *, cover: bool = False
    ) -> float:
        """It counts the attacks that the demon will then not make."""
        damage, chance = prospect_on(self.scenario, dice, target, cover=cover)
        threat = mean_roll(*target.profile.shot.dice) if target.profile.shot else 0
        spared = 0.5 * threat * (chance + damage / target.health)
        return super().attack_worth(table, dice, target, cover=cover) + spared

    def best_assault(
        self, table: Tabletop, marine: Fighter, shot: Shot, walks: Walks, points: int
    ) -> Assault | None:
        """Of every demon, every space to shoot from, and the walk that is left after that."""
        stops, chosen = walks.within(points) & walks.free, None
        lines = [(d, self.firing_poses(table, marine, shot.range, d) & stops) for d in table.demons]
        if not any(poses for _, poses in lines):
            return None
        retreats = self._retreats(table, marine, walks, points)
        dice = dice_of(marine, shot)
        for demon, poses in (line for line in lines if line[1]):
            gains = [self.attack_worth(table, dice, demon, cover=cover) for cover in (False, True)]
            beside = table.field.within(demon.base, 1) if demon.stagger else 0
            for cost, ring in enumerate(walks.rings):
                for pose in singles(ring & poses):
                    after = next((worth for worth, starts in retreats if starts & pose), -FAR)
                    after = max(after, self._worth_of_stopping(table, marine, pose))
                    after += 0.5 * bool(pose & beside and points - cost >= 2)  # a Glory Kill
                    if not chosen or gains[0] + after > chosen.worth:
                        gain = gains[attacks.has_cover(table, marine, pose, demon)] + after
                        if not chosen or gain > chosen.worth:
                            chosen = Assault(gain, demon, pose, cost)
        return chosen

    def _retreats(
        self, table: Tabletop, marine: Fighter, walks: Walks, points: int
    ) -> list[tuple[float, Mask]]:
        """The worth of some spaces to stop on, each with those that he can pass on his way."""
        ends, found = self._ends(table, marine, walks, points), []
        for end in ends[:_ENDS] + ends[_ENDS::_ENDS]:
            way, rings = self.tasks.way_to(end, through_doors=False), walks.rings[: points + 1]
            starts = union(ring & way.within(points - cost) for cost, ring in enumerate(rings))
            found.append((self._worth_of_stopping(table, marine, end), starts))
        return found

    def firing_place(
        self, table: Tabletop, turn: Activation, assault: Assault, walks: Walks
    ) -> Mask:
        return assault.pose

    def walk(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        marine = turn.figure
        if not turn.points:
            return []
        walks = self.walks(table, turn, turn.points)
        end = self._ends(table, marine, walks, turn.points)[0]
        return walks.steps_to(end) or door_to_open(marine, self.tasks.doors, self.task.way)
