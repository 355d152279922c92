"""Greedy marines: each does what looks best now, on his way to the next thing that wins."""

from itertools import chain, islice
from typing import cast

from authoring.board.masks import Mask, first, singles, union
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.interpreter import Pause
from authoring.games.doom.search.guide import Advice
from authoring.games.doom2016.bots import worth
from authoring.games.doom2016.bots.errands import Task, Tasks
from authoring.games.doom2016.bots.planner import (
    Assault,
    Planner,
    best,
    dice_of,
    door_to_open,
    guide_for,
    nearest_option,
)
from authoring.games.doom2016.bots.routes import FAR, Walks
from authoring.games.doom2016.bots.shelter import sheltered
from authoring.games.doom2016.play.actions import STOP, Decision, GameAction
from authoring.games.doom2016.play.cards import AttackDie, PlayCard, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.estimates import mean_roll
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.rules import activations, attacks, moments, tokens
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop

_POSES_TRIED = 4
_MOST_USES = 30
"""In one activation. A free `use` may do nothing that the search can see."""


class GreedyMarines(Planner):
    step_worth = 0.3
    """Of one step towards the goal, in points of damage."""

    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        super().__init__(scenario, luck)
        self._guide = guide_for(scenario)
        self._known: tuple[object, ...] = ()
        self._world: tuple[object, ...] = ()
        self._turn: Activation | None = None
        self._uses = 0
        self._gist: tuple[object, object] = None, None
        self._walks: tuple[object, Walks] | None = None
        self.task: Task
        self.tasks: Tasks

    def advice(self, table: Tabletop) -> Advice:
        return self._guide.advice(table.current_game())

    def _look_round(self, table: Tabletop, turn: Activation) -> None:
        """It asks the guide again only if something has changed that the answer rests on."""
        marine, things = turn.figure, table.things
        if turn is not self._turn:
            self._turn, self._uses = turn, 0
        if table.game is not self._gist[0]:
            self._gist = table.game, self._guide.gist(table.game)
        # Zones and teleporters lead from one of the search's regions to another.
        places = [each.base & things.zones if each.is_on_map else None for each in table.marines]
        if (world := (self._gist[1], things.active, places)) != self._world:
            self._world, self._advice = world, self.advice(table)
        known = turn, world, things, self._advice.quarry and len(table.demons)
        if known != self._known or (not self.task.errand and self.task.spaces & marine.base):
            self._known, self.tasks = known, Tasks(table, marine, self._advice, self._guide.read)
            self.task = self.tasks.chosen()

    # The activation

    def plan(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        self._look_round(table, turn)
        if turn.is_brief:
            return self.walk(table, turn)
        return (
            self._deed_here(table, turn)
            or self._pending_attack(table, turn)
            or self._effect(table, turn)
            or self._glory_kill(table, turn)
            or self._main_action(table, turn)
            or self._bonus_action(table, turn)
            or self.walk(table, turn)
        )

    def _deed_here(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        marine, errand = turn.figure, self.task.errand
        for id, at in table.things.pick_ups.items():
            if at & marine.base and self.tasks.detour_for(id):
                return [GameAction("pick-up", id.number)]
        if not (errand and errand.thing and self.task.spaces & marine.base):
            return []
        if errand.kind == "pick-up":
            return [GameAction("pick-up", errand.thing.number)]
        if errand.kind == "open" and turn.points and errand.thing.number in self.tasks.doors:
            return [GameAction("open", errand.thing.number)]
        if errand.kind == "use" and self._uses < _MOST_USES and self._may_use(table, turn):
            self._uses += 1
            return [tokens.choice_to_use(errand.thing)]
        return []

    def _may_use(self, table: Tabletop, turn: Activation) -> bool:
        errand = self.task.errand
        if not (errand and errand.thing and errand.kind == "use"):
            return False
        return tokens.may_use(table, turn, tokens.hearing(table, errand.thing))

    def _effect(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        if not (offers := moments.offers_at_will(table, turn)):
            return []
        is_far = self.task.way.at(turn.figure.base) > turn.points + 3

        def gain(action: GameAction) -> float:
            points = sum(act.move or 0 for _, act in offers[action].rule.acts if is_far)
            return self.gain_of(table, offers[action]) + points * self.step_worth

        return [action] if (action := best(offers, gain)) != STOP else []

    def _glory_kill(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        hurt, spared = (demon for demon in table.demons if demon.damage), self.tasks.spared
        if not (staggered := sum(d.base for d in hurt if d.is_staggered and d.id not in spared)):
            return []
        cards = self._bonus_cards(table, turn)
        points = turn.points + sum(card.speed for card in cards)
        if not staggered & table.field.within(turn.figure.base, max(points - 1, 0)):
            return []
        walks = self.walks(table, turn, points)
        cost, spaces = walks.cheapest(staggered)
        if cost <= turn.points:
            return walks.steps_to(first(spaces))
        return [GameAction("card", cards[0].id)] if spaces else []

    def walks(self, table: Tabletop, turn: Activation, points: int) -> Walks:
        """Playing a card changes only the points, so the last answer often holds this one."""
        start = self.tasks, turn.figure.base, table.crowd(turn.figure)
        if self._walks and self._walks[0] == start and points < len(self._walks[1].rings):
            return self._walks[1].cut_to(points)
        self._walks = start, Walks(table, turn.figure, points, self.tasks.avoid)
        return self._walks[1]

    # Attacks

    def attack_worth(
        self, table: Tabletop, dice: tuple[AttackDie, ...], target: Fighter, *, cover: bool = False
    ) -> float:
        if self._known and target.id in self.tasks.spared:
            return -FAR
        is_prey = bool(self._known) and target.id in self.tasks.prey
        return super().attack_worth(table, dice, target, cover=cover) * (1.5 if is_prey else 1)

    def best_assault(
        self, table: Tabletop, marine: Fighter, shot: Shot, walks: Walks, points: int
    ) -> Assault | None:
        """Its worth is less the steps to the goal that will still be left."""
        stops, way, chosen = walks.within(points) & walks.free, self.task.way, None
        dice, range_ = dice_of(marine, shot), shot.range + marine.aim.range
        near = (
            -1 if stops & table.things.active else table.field.within(marine.base, points + range_)
        )
        for demon in table.demons:
            if demon.base & near and (
                poses := table.field.line_of_fire(demon.base, range_) & stops
            ):
                left, onward = way.best(poses)
                cost, onward = walks.cheapest(onward)
                gain = self.attack_worth(table, dice, demon)
                gain -= self.step_worth * max(left - points + cost, 0)
                if not chosen or gain > chosen.worth:
                    chosen = Assault(gain, demon, first(onward), cost)
        return chosen

    def firing_place(
        self, table: Tabletop, turn: Activation, assault: Assault, walks: Walks
    ) -> Mask:
        """He tries a few spaces on his way for one that gives the demon no cover."""
        assert turn.shot
        marine, demon, way = turn.figure, assault.target, self.task.way
        poses = self.firing_poses(table, marine, turn.shot.range, demon) & walks.free
        longest = assault.cost + way.at(assault.pose) + 1
        rings = ((cost, ring & poses) for cost, ring in enumerate(walks.rings) if ring & poses)
        on_the_way = (
            at for cost, ring in rings for at in singles(ring & way.within(longest - cost))
        )
        tried = chain([assault.pose], islice(on_the_way, _POSES_TRIED))
        return next(
            (at for at in tried if not attacks.has_cover(table, marine, at, demon)), assault.pose
        )

    def worth_of_walking(self, table: Tabletop, turn: Activation, points: int) -> float:
        return -self.step_worth * max(self.task.way.at(turn.figure.base) - points, 0)

    def _pending_attack(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        if not turn.shot:
            return []
        reach = turn.points + turn.shot.range + turn.figure.aim.range
        if not table.crowd(turn.figure)[1] & table.field.within(turn.figure.base, reach):
            return []
        walks = self.walks(table, turn, turn.points)
        assault = self.best_assault(table, turn.figure, turn.shot, walks, turn.points)
        if not assault or assault.worth <= self.worth_of_walking(table, turn, turn.points):
            return []
        steps = walks.steps_to(self.firing_place(table, turn, assault, walks))
        return [*steps, GameAction("attack", who=assault.target.name)]

    # Cards

    def _bonus_cards(self, table: Tabletop, turn: Activation) -> list[PlayCard]:
        """Those that he can spare, the ones with no attack first."""
        hand, objective = turn.figure.piles.hand, self.scenario.objective
        cards = sorted((c for c in hand if c.action == "bonus"), key=lambda card: bool(card.shot))
        if objective and objective.use_discards and self._may_use(table, turn):
            is_near = self.task.way.at(turn.figure.base) <= turn.points + sum(
                c.speed for c in cards
            )
            return cards[: len(hand) - objective.use_discards] if is_near else cards
        return cards

    def _main_action(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        marine, bonus = turn.figure, self._bonus_cards(table, turn)
        cards = [
            c for c in marine.piles.hand if c.action == "main" and activations.may_play(turn, c)
        ]
        if not (turn.mains or cards):
            return []
        points = turn.points + sum(card.speed for card in bonus)
        walks = self.walks(table, turn, points + max((card.speed for card in cards), default=0))
        cost, spaces = walks.cheapest(self.task.spaces & walks.free)
        if cost <= points and self._may_use(table, turn) and self._uses < _MOST_USES:
            return walks.steps_to(first(spaces)) if cost <= turn.points else _playing(bonus[0])
        options: list[tuple[float, list[GameAction]]] = []
        for card in cards:
            gain, first_card = self.worth_of_walking(table, turn, points + card.speed), card
            shot, budget = card.shot, points + card.speed
            if shot and (assault := self.best_assault(table, marine, shot, walks, budget)):
                gain = max(gain, assault.worth + worth.usual_worth(card))
                first_card = bonus[0] if assault.cost > turn.points + card.speed else card
            options.append((gain, _playing(first_card)))
        if marine.piles.hand and activations.may_sprint(turn):
            card = min(marine.piles.hand, key=_worth_in_hand)
            points += marine.profile.speed - card.speed * (card in bonus)
            options.append(
                (self.worth_of_walking(table, turn, points), [GameAction("sprint", card.id)])
            )
        return max(options, key=lambda option: option[0])[1] if options else []

    def _bonus_action(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        """He plays them all, since he draws as many."""
        cards = self._bonus_cards(table, turn)
        return _playing(cards[0]) if cards else []

    # Walking

    def walk(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        marine, way = turn.figure, self.task.way
        if not turn.points:
            return []
        walks = self.walks(table, turn, turn.points)
        stops = walks.within(turn.points) & walks.free
        left, spaces = way.best(stops)
        is_blocked = left >= way.at(marine.base)
        if is_blocked and (door := door_to_open(marine, self.tasks.doors, way)):
            return door
        cost, cheapest = walks.cheapest(spaces)
        if cost < turn.points and not is_blocked:
            return walks.steps_to(first(cheapest))
        return walks.steps_to(sheltered(table, marine, spaces, cheapest))

    # Other decisions

    def on_respawn(self, table: Tabletop, decision: Decision) -> GameAction:
        marine = cast("Fighter", decision.figure)
        gait, tasks = table.gait(marine), Tasks(table, marine, self.advice(table), self._guide.read)
        task = tasks.nearest(gait.pose(decision.options[0].at))
        return nearest_option(table, decision, task.way) if task else decision.options[0]

    on_place = on_respawn

    def on_discard(self, table: Tabletop, decision: Decision) -> GameAction:
        return GameAction("discard", min(cast("Piles", decision.about).hand, key=_worth_in_hand).id)

    def on_escort(self, table: Tabletop, decision: Decision) -> GameAction:
        token, advice = cast("PieceId", decision.about), self.advice(table)
        goal, avoid = (
            union(e.spaces for e in errands if e.kind == "escort" and e.thing == token)
            for errands in (advice.errands, advice.setbacks)
        )
        marine = cast("Fighter", decision.figure)
        way = Tasks(table, marine, advice, self._guide.read).escort_way(token, goal, avoid)
        step = nearest_option(table, decision._replace(options=decision.options[:-1]), way)
        is_nearer = way.at(table.gait(marine).pose(step.at)) < way.at(table.things.escorted[token])
        return step if is_nearer else STOP

    def on_choose(self, table: Tabletop, decision: Decision) -> GameAction:
        runs = cast("Pause", decision.about).options
        costs = [self._guide.cost_after(self.scenario.interpreter, run) for run in runs]
        least = min(costs)
        return self.luck.pick(
            [o for o, c in zip(decision.options, costs, strict=True) if c == least]
        )


def _playing(card: PlayCard) -> list[GameAction]:
    return [GameAction("card", card.id)]


def _worth_in_hand(card: PlayCard) -> float:
    if card.action == "main":
        return mean_roll(*card.shot.dice) / 10 if card.shot else 0
    return 1 + card.speed + 2 * (card.action == "reaction")
