"""What the bots that think have in common: following a plan, and the small decisions."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, cast

from authoring.board.masks import Mask, first
from authoring.games.doom.search.guide import Guide
from authoring.games.doom2016.bots import worth
from authoring.games.doom2016.bots.bot import Bot
from authoring.games.doom2016.bots.routes import Distances, Walks
from authoring.games.doom2016.model.card_effects import Act
from authoring.games.doom2016.play.actions import STOP, Decision, GameAction
from authoring.games.doom2016.play.cards import AttackDie, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.estimates import (
    FRAG,
    gain_of_a_redraw,
    mean_roll,
    prospect_on,
    reroll_gains,
)
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules.acts import ACT_UNITS
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Activation, Fighter, Strike, Tabletop


@lru_cache(8)
def guide_for(scenario: Scenario2016) -> Guide:
    cards = scenario.invasions if scenario.map.can_summon(scenario.marines) else []
    summoned = {id for card in cards for group in card.groups for id in group.demons}
    return Guide(scenario.script, scenario.setup, summoned)


class Assault(NamedTuple):
    """A walk, and an attack from where it ends."""

    worth: float
    target: Fighter
    pose: Mask
    cost: int


class Planner(Bot):
    """It plans a few actions, and plans anew when they are done or something comes between.

    Any other decision goes to the method that is named `on_` and its topic.
    """

    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        super().__init__(scenario, luck)
        self._plan: list[GameAction] = []
        self._expected_lines = 0

    def choose(self, match: Match) -> GameAction:
        table, decision = match.table, cast("Decision", match.decision)
        if decision.topic != "act" or not (turn := table.activation):
            answer = getattr(self, f"on_{decision.topic}", None)
            return answer(table, decision) if answer else decision.options[0]
        if not self._plan or len(table.log) != self._expected_lines:
            is_passing = turn.figure.base & table.occupied(turn.figure)
            plan = _getting_off(match, turn) if is_passing else self.plan(table, turn)
            self._plan = plan[::-1]
        self._expected_lines = len(table.log) + 1
        return self._plan.pop() if self._plan else STOP

    @abstractmethod
    def plan(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        """The next actions. With none, the activation ends."""

    # Attacking

    def attack_worth(
        self, table: Tabletop, dice: tuple[AttackDie, ...], target: Fighter, *, cover: bool = False
    ) -> float:
        damage, chance = prospect_on(self.scenario, dice, target, cover=cover)
        return damage + FRAG * chance

    def firing_poses(self, table: Tabletop, figure: Fighter, range_: int, target: Fighter) -> Mask:
        lines = table.field.line_of_fire(target.base, range_ + figure.aim.range)
        return table.gait(figure).touching(lines)

    # Other decisions

    def gain_of(self, table: Tabletop, offer: Offer) -> float:
        return worth.worth_of(table, offer) - worth.price_of(offer)

    def on_effect(self, table: Tabletop, decision: Decision) -> GameAction:
        offers = cast("dict[GameAction, Offer]", decision.about)
        return best(offers, lambda action: self.gain_of(table, offers[action]))

    def on_target(self, table: Tabletop, decision: Decision) -> GameAction:
        act = cast("Act", decision.about)
        unit, side = ACT_UNITS[act.verb], decision.side
        return max(
            decision.options, key=lambda a: unit.worth_on(table, side, act, table.named(a.who))
        )

    def on_attack(self, table: Tabletop, decision: Decision) -> GameAction:
        dice = cast("Shot", decision.about).dice
        return best(decision.options, lambda a: self.attack_worth(table, dice, table.named(a.who)))

    def on_drop(self, table: Tabletop, decision: Decision) -> GameAction:
        dice = cast("Strike", decision.about).dice
        return min(decision.options, key=lambda action: mean_roll(dice[int(action.what)]))

    def on_reroll(self, table: Tabletop, decision: Decision) -> GameAction:
        strike = cast("Strike", decision.about)
        gains, defender = reroll_gains(strike, decision.side), strike.defender
        if defender.side != decision.side and strike.damage >= defender.health - defender.damage:
            return STOP
        return best(decision.options, lambda action: gains[int(action.what)])

    def on_redraw(self, table: Tabletop, decision: Decision) -> GameAction:
        gain = gain_of_a_redraw(table, cast("Strike", decision.about))
        return decision.options[0] if gain < 0 else STOP


def dice_of(attacker: Fighter, shot: Shot) -> tuple[AttackDie, ...]:
    """Those that it would roll now."""
    return *shot.dice[attacker.is_stunned :], *attacker.aim.dice


def best(actions: Iterable[GameAction], gain: Callable[[GameAction], float]) -> GameAction:
    """The one that gains most; or none, if none gains anything."""
    chosen, most = STOP, 0.0
    for action in actions:
        if action != STOP and (this := gain(action)) > most:
            chosen, most = action, this
    return chosen


def nearest_option(table: Tabletop, decision: Decision, way: Distances) -> GameAction:
    """Of options that are places for the decision's figure."""
    gait = table.gait(cast("Fighter", decision.figure))
    poses = {gait.pose(action.at): action for action in decision.options}
    return poses[first(way.best(sum(poses))[1])]


def door_to_open(figure: Fighter, doors: dict[int, Mask], way: Distances) -> list[GameAction]:
    """The one that it stands at, if the way goes through it."""
    for number, poses in doors.items():
        if poses & figure.pose and way.at(poses) <= way.at(figure.pose) - 2:
            return [GameAction("open", number)]
    return []


def _getting_off(match: Match, turn: Activation) -> list[GameAction]:
    """Something has come between while it stands on another figure."""
    walks = Walks(match.table, turn.figure, turn.points)
    if poses := walks.cheapest(walks.free)[1]:
        return walks.steps_to(first(poses))
    return match.legal_actions()[-1:]
