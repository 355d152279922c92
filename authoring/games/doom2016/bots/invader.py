"""A greedy invader: each demon attacks if it can, and else closes in or guards an objective."""

from functools import lru_cache
from typing import cast

from authoring.board.masks import Mask, first, union
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom2016.bots import errands, routes, worth
from authoring.games.doom2016.bots.estimates import added, mean_roll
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
from authoring.games.doom2016.play.cards import AttackDie, Profile, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.rules import moments, summoning
from authoring.games.doom2016.play.rules.moments import Offer
from authoring.games.doom2016.play.scenario import Scenario
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop


class GreedyInvader(Planner):
    def __init__(self, scenario: Scenario, luck: Luck) -> None:
        super().__init__(scenario, luck)
        self._objectives: tuple[object, Mask] = None, 0

    # The activation

    def plan(self, table: Tabletop, turn: Activation) -> list[GameAction]:
        offers = {} if turn.is_brief else moments.offers_at_will(table, turn)
        walks = Walks(table, turn.figure, turn.points)
        if turn.shot and (assault := self.best_assault(table, turn.figure, turn.shot, walks)):
            if assault.cost:
                return self._steps_to(table, turn, walks, assault.pose, assault, offers)
            action = best(offers, lambda action: self.gain_of(table, offers[action]))
            return [GameAction("attack", who=assault.target.name) if action == STOP else action]
        usable = (action for action in offers if not offers[action].rule.has("add_dice"))
        action = best(
            usable if turn.shot is None else offers, lambda a: self._gain_far(table, offers[a])
        )
        return self.walk(table, turn, walks) if action == STOP else [action]

    def _steps_to(
        self,
        table: Tabletop,
        turn: Activation,
        walks: Walks,
        pose: Mask,
        assault: Assault,
        offers: dict[GameAction, Offer],
    ) -> list[GameAction]:
        steps = walks.steps_to(pose)
        if not pose & walks.free:
            return [*steps, GameAction("push")]
        return steps if offers else [*steps, GameAction("attack", who=assault.target.name)]

    def best_assault(
        self, table: Tabletop, demon: Fighter, shot: Shot, walks: Walks
    ) -> Assault | None:
        reached = walks.within(FAR)
        lines = [
            (m, self.firing_poses(table, demon, shot.range, m)) for m in table.enemies_of(demon)
        ]
        for stops in (reached & walks.free, reached & self._by_pushing(table, demon)):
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
        target, poses = max(targets, key=lambda pair: self.attack_worth(table, shot.dice, pair[0]))
        return self.assault(table, demon, shot, target, poses, walks)

    def _by_pushing(self, table: Tabletop, demon: Fighter) -> Mask:
        """The poses in which a large one can stop by pushing other demons aside."""
        if not demon.is_large:
            return 0
        firm = (f for f in table.on_map() if f is not demon and (f.is_large or f.is_marine))
        return ~table.gait(demon).touching(union(figure.base for figure in firm))

    def attack_worth(
        self, table: Tabletop, dice: tuple[AttackDie, ...], target: Fighter, *, cover: bool = False
    ) -> float:
        """It keeps to the marine who is nearest to a frag."""
        focus = 1 + target.damage / target.health
        return super().attack_worth(table, dice, target, cover=cover) * focus

    def _gain_far(self, table: Tabletop, offer: Offer) -> float:
        """With no marine in reach, more dice are wasted unless the effect brings one in reach."""
        gain = self._gain_in_reach(table, offer)
        return self.gain_of(table, offer) if gain or not offer.rule.has("add_dice") else 0

    def gain_of(self, table: Tabletop, offer: Offer) -> float:
        return super().gain_of(table, offer) + self._gain_in_reach(table, offer)

    def _gain_in_reach(self, table: Tabletop, offer: Offer) -> float:
        """The worth of an attack that the active demon can make only with this effect."""
        turn, acts = table.activation, offer.rule.acts
        points, farther = (sum(getattr(a, v) or 0 for _, a in acts) for v in ("move", "add_range"))
        if not ((points or farther) and turn and turn.shot and turn.figure is offer.this):
            return 0
        demon, shot, marines = turn.figure, turn.shot, table.enemies_of(turn.figure)
        walks = Walks(table, demon, turn.points + points)

        def reaches(points: int, range_: int) -> bool:
            lines = union(self.firing_poses(table, demon, range_, marine) for marine in marines)
            return bool(lines & walks.within(points) & walks.free)

        is_needed = not reaches(turn.points, shot.range)
        return 0.6 * mean_roll(shot.dice) * (is_needed and reaches(FAR, shot.range + farther))

    # Walking

    def walk(self, table: Tabletop, turn: Activation, walks: Walks) -> list[GameAction]:
        demon = turn.figure
        if not turn.points or not (turn.shot or turn.is_brief):
            return []
        doors = routes.doors_for(table, demon)
        way = self.way_for(table, demon, doors)
        left, poses = way.best(walks.within(FAR) & walks.free)
        if left >= way.at(demon.pose):
            return door_to_open(demon, doors, way)
        return walks.steps_to(first(walks.cheapest(poses)[1]))

    def way_for(self, table: Tabletop, demon: Fighter, doors: dict[int, Mask]) -> Distances:
        """To the marines if they are near, and else to them or an objective, whichever is first."""
        gait, links, profile = table.gait(demon), routes.through(doors), demon.profile
        marines = table.crowd()[0] or table.things.active
        way = Distances(gait, gait.touching(table.field.within(marines, 1)), links)
        if way.at(demon.pose) <= 2 * profile.speed + (profile.shot.range if profile.shot else 0):
            return way
        guarding = routes.distances(gait, gait.touching(self.objectives(table)), links)
        return guarding if guarding.at(demon.pose) < way.at(demon.pose) else way

    def objectives(self, table: Tabletop) -> Mask:
        """Where the marines must go next, which both sides can tell."""
        if self._objectives[0] is not table.things:
            advice = guide_for(self.scenario).advice(table.current_game())
            spaces = union(errands.spaces_of(table, errand) for errand in advice.errands)
            self._objectives = table.things, spaces
        return self._objectives[1]

    def way_to_marines(self, table: Tabletop) -> Distances:
        """For judging who is nearer. It knows no doors."""
        field = table.things.with_doors_open
        return routes.distances(
            field.gait((1, 1), True, True), table.crowd()[0] or table.things.active
        )

    # Who acts

    def on_type(self, table: Tabletop, decision: Decision) -> GameAction:
        way, threats = self.way_to_marines(table), dict.fromkeys(table.types_on_map(), 0.0)
        for demon in table.demons:
            if (shot := demon.profile.shot) and way.at(
                demon.base
            ) <= demon.profile.speed + shot.range:
                threats[demon.profile.id] += mean_roll(shot.dice)
        return max(decision.options, key=lambda action: threats[str(action.what)])

    def on_figure(self, table: Tabletop, decision: Decision) -> GameAction:
        """The nearest goes first, so that it is not in the way of the others."""
        way = self.way_to_marines(table)
        return min(decision.options, key=lambda action: way.at(table.named(action.who).base))

    # Summoning

    def on_portal(self, table: Tabletop, decision: Decision) -> GameAction:
        way, portals = self.way_to_marines(table), table.things.portals

        def gain(action: GameAction) -> float:
            id = PieceId("portals", int(action.what))
            groups = summoning.groups_at(table, id)
            strength = max((self.strength(table, group) for group in groups), default=0)
            return strength * (2 if action.kind == "summon" else 1) / (10 + way.at(portals[id]))

        if STOP not in decision.options:
            return max(decision.options, key=gain)
        summons = [action for action in decision.options if action.kind == "summon"]
        is_saving = not summons and not table.game.state.active.isdisjoint(portals)
        return STOP if is_saving else best(summons or decision.options, gain)

    def strength(self, table: Tabletop, group: Group) -> float:
        members = summoning.members(table, group)
        return added(map(_strength, members)) + group.argent * bool(members)

    def on_group(self, table: Tabletop, decision: Decision) -> GameAction:
        groups = cast("list[Group]", decision.about)
        return max(decision.options, key=lambda a: self.strength(table, groups[int(a.what)]))

    def on_place(self, table: Tabletop, decision: Decision) -> GameAction:
        gait = table.gait(cast("Fighter", decision.figure))
        near = gait.touching(table.field.within(table.crowd()[0], 1))
        return nearest_option(table, decision, routes.distances(gait, near))

    # Cards and argent

    def demand(self, table: Tabletop, id: str) -> float:
        """How much more argent a type could use in a round."""
        demons = [demon for demon in table.demons if demon.profile.id == id]
        return _argent_used(demons[0].profile) * len(demons) - table.argent[id] if demons else 0

    def on_burn(self, table: Tabletop, decision: Decision) -> GameAction:
        """It keeps its three best cards, since it draws as many as it discards."""
        if not any(self.demand(table, id) > 0 for id in table.types_on_map()):
            return STOP
        return self.on_discard(table, decision)

    def on_discard(self, table: Tabletop, decision: Decision) -> GameAction:
        return GameAction("discard", min(table.invader.hand, key=worth.usual_worth).id)

    def on_argent(self, table: Tabletop, decision: Decision) -> GameAction:
        return max(decision.options, key=lambda action: self.demand(table, str(action.what)))


def _strength(profile: Profile) -> float:
    shot = profile.shot or Shot(0, ())
    return mean_roll(shot.dice) * (1 + shot.range / 10) + profile.health / 2


@lru_cache(256)
def _argent_used(profile: Profile) -> int:
    rules = (rule for card in profile.abilities for each in card.rules.values() for rule in each)
    return max((rule.price.argent for rule in rules), default=0)
