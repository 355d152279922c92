"""A greedy invader: each demon attacks if it can, and else closes in or guards an objective."""

from functools import lru_cache
from typing import cast

from authoring.board.masks import Mask, first, union
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.bots import errands, routes, worth
from authoring.games.doom2016.bots.planner import (
    Assault,
    Planner,
    best,
    door_to_open,
    guide_for,
    nearest_option,
)
from authoring.games.doom2016.bots.routes import FAR, Distances, Walks
from authoring.games.doom2016.model.cards import Group
from authoring.games.doom2016.play.actions import STOP, Decision, GameAction
from authoring.games.doom2016.play.cards import Profile, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import moments, summoning
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop


class GreedyInvader(Planner):
    backs_off = False
    """Whether a demon may walk on after its attack."""

    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        super().__init__(scenario, luck)
        self._objectives: tuple[object, Mask] = None, 0

    # Attacking

    def plan(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        demon, offers = turn.figure, {} if turn.is_brief else moments.offers_at_will(table, turn)
        if not (turn.shot or offers or (turn.points and (turn.is_brief or self.backs_off))):
            return []
        walks = Walks(table, demon, turn.points)
        assault = self._assault(table, demon, turn.shot, walks) if turn.shot else None
        if assault and assault.cost:
            steps = walks.steps_to(assault.pose)
            if not assault.pose & walks.free:
                return [*steps, GameAction("push")]
            return steps if offers else [*steps, GameAction("attack", who=assault.target.name)]

        def gain(action: GameAction) -> float:
            offer = offers[action]
            is_wasted = offer.rule.has("add_dice") and not (
                assault or self.gain_in_reach(table, offer)
            )
            return 0 if is_wasted else self.gain_of(table, offer)

        if (action := best(offers, gain)) != STOP:
            return [action]
        if assault:
            return [GameAction("attack", who=assault.target.name)]
        return self.walk(table, turn, walks) if turn.points else []

    def _assault(self, table: Tabletop, demon: Fighter, shot: Shot, walks: Walks) -> Assault | None:
        reached, marines = walks.within(FAR), table.enemies_of(demon)
        lines = [(m, self.firing_poses(table, demon, shot.range, m) & reached) for m in marines]
        if not any(poses for _, poses in lines):
            return None
        for stops in (walks.free, _by_pushing(table, demon)):
            if targets := [(marine, poses & stops) for marine, poses in lines if poses & stops]:
                return self.pick_assault(table, demon, shot, targets, walks)
        return None

    def pick_assault(
        self,
        table: Tabletop,
        demon: Fighter,
        shot: Shot,
        targets: list[tuple[Fighter, Mask]],
        walks: Walks,
    ) -> Assault:
        """On the marine who is nearest to a frag, from the first place that has him in sight."""
        target, poses = min(targets, key=lambda pair: pair[0].health - pair[0].damage)
        cost, poses = walks.cheapest(poses)
        return Assault(0, target, first(poses), cost)

    def gain_of(self, table: Tabletop, offer: Offer) -> float:
        """It plays a card as soon as that does any good."""
        return worth.worth_of(table, offer) + self.gain_in_reach(table, offer)

    def gain_in_reach(self, table: Tabletop, offer: Offer) -> float:
        """Of the movement points and the range that an effect gives the active demon."""
        turn = table.activation
        if not (turn and turn.shot and turn.figure is offer.this and any(extra_reach(offer))):
            return 0
        demon, (points, farther) = turn.figure, extra_reach(offer)
        reach, marines = turn.points + turn.shot.range, table.crowd()[0]
        is_short = not marines & table.field.within(demon.base, reach)
        return is_short and bool(marines & table.field.within(demon.base, reach + points + farther))

    # Walking

    def walk(self, table: Tabletop, turn: Activation, walks: Walks) -> list[GameAction]:
        demon = turn.figure
        if not (turn.shot or turn.is_brief):
            return []
        doors = routes.doors_for(table, demon)
        way = self.way_for(table, demon, routes.through(doors))
        left, poses = way.best(walks.within(FAR) & walks.free)
        if left >= way.at(demon.pose):
            return door_to_open(demon, doors, way)
        return walks.steps_to(first(walks.cheapest(poses)[1]))

    def way_for(self, table: Tabletop, demon: Fighter, links: routes.Links) -> Distances:
        """To the marines if they are near, and else to them or an objective, whichever is first."""
        gait, profile = table.gait(demon), demon.profile
        marines = table.field.for_sight.step(_marines(table))
        way = routes.distances(gait, gait.touching(marines), links)
        if way.at(demon.pose) <= 2 * profile.speed + (profile.shot.range if profile.shot else 0):
            return way
        guarding = self.way_to_objectives(table, demon, links)
        return guarding if guarding.at(demon.pose) < way.at(demon.pose) else way

    def way_to_objectives(self, table: Tabletop, demon: Fighter, links: routes.Links) -> Distances:
        """To where the marines must go next, which both sides can tell."""
        if self._objectives[0] is not table.things:
            advice = guide_for(self.scenario).advice(table.current_game())
            spaces = union(errands.spaces_of(table, errand) for errand in advice.errands)
            self._objectives = table.things, spaces
        gait = table.gait(demon)
        return routes.distances(gait, gait.touching(self._objectives[1]), links)

    # Summoning

    def on_portal(self, table: Tabletop, decision: Decision) -> GameAction:
        gait = table.things.with_doors_open.gait((1, 1), True, True)
        way, portals = routes.distances(gait, _marines(table)), table.things.portals

        def gain(action: GameAction) -> float:
            id = PieceId("portals", int(action.what))
            groups = summoning.groups_at(table, id)
            strength = max((self.strength(table, group) for group in groups), default=0)
            return strength / (10 + way.at(portals[id]))

        if STOP not in decision.options:
            return max(decision.options, key=gain)
        summons = [action for action in decision.options if action.kind == "summon"]
        if (action := best(summons, gain)) != STOP or summons:
            return action if action != STOP else best(decision.options, gain)
        up = (id for id in portals if id in table.game.state.active)
        is_saving = any(gain(GameAction("summon", id.number)) for id in up)
        return STOP if is_saving else best(decision.options, gain)

    def strength(self, table: Tabletop, group: Group) -> float:
        return sum(profile.health for profile in summoning.members(table, group))

    def on_group(self, table: Tabletop, decision: Decision) -> GameAction:
        groups = cast("list[Group]", decision.about)
        return max(decision.options, key=lambda a: self.strength(table, groups[int(a.what)]))

    def on_place(self, table: Tabletop, decision: Decision) -> GameAction:
        gait = table.gait(cast("Fighter", decision.figure))
        near = gait.touching(table.field.for_sight.step(_marines(table)))
        return nearest_option(table, decision, routes.distances(gait, near, ()))

    # Argent

    def demand(self, table: Tabletop, id: str) -> float:
        """How much more argent a type could use in a round."""
        demons = [demon for demon in table.demons if demon.profile.id == id]
        return _argent_used(demons[0].profile) * len(demons) - table.argent[id] if demons else 0

    def on_burn(self, table: Tabletop, decision: Decision) -> GameAction:
        is_wanted = any(self.demand(table, id) > 0 for id in table.types_on_map())
        return self.on_discard(table, decision) if is_wanted else STOP

    def on_discard(self, table: Tabletop, decision: Decision) -> GameAction:
        """The card that has gone unused the longest."""
        return GameAction("discard", table.invader.hand[0].id)

    def on_argent(self, table: Tabletop, decision: Decision) -> GameAction:
        return max(decision.options, key=lambda action: self.demand(table, str(action.what)))


def extra_reach(offer: Offer) -> tuple[int, int]:
    """The movement points and the range that an effect gives."""
    points = farther = 0
    for _, act in offer.rule.acts:
        points, farther = points + (act.move or 0), farther + (act.add_range or 0)
    return points, farther


def _marines(table: Tabletop) -> Mask:
    """Where they are, or else where they will come back."""
    return table.crowd()[0] or table.things.active


def _by_pushing(table: Tabletop, demon: Fighter) -> Mask:
    """The poses in which a large one can stop by pushing other demons aside."""
    if not demon.is_large:
        return 0
    firm = (f for f in table.on_map() if f is not demon and (f.is_large or f.is_marine))
    return ~table.gait(demon).touching(union(figure.base for figure in firm))


@lru_cache(256)
def _argent_used(profile: Profile) -> int:
    rules = (rule for card in profile.abilities for each in card.rules.values() for rule in each)
    return max((rule.price.argent for rule in rules), default=0)
