"""A careful invader: he looks at what his other demons can add, and at the marines' reply."""

from authoring.board.masks import Mask, singles, union
from authoring.games.doom2016.bots import routes, worth
from authoring.games.doom2016.bots.invader import GreedyInvader, extra_reach
from authoring.games.doom2016.bots.planner import Assault, dice_of
from authoring.games.doom2016.bots.replies import Replies
from authoring.games.doom2016.bots.routes import FAR, Walks
from authoring.games.doom2016.model.cards import Group
from authoring.games.doom2016.play.actions import Decision, GameAction
from authoring.games.doom2016.play.cards import NO_SHOT, Shot
from authoring.games.doom2016.play.estimates import added, mean_roll
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import attacks, summoning
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop

_STEP_BACK, _STEP_ASIDE = 0.05, 0.3
"""What a step away from the marines, and one away from their objective, cost in damage."""
_FOCUS = 2.0
"""What an attack gains by being on a marine whom the demons can frag in this round."""
_CARRIER = 1.0
"""What an attack gains by being on a marine who carries a token."""


class CarefulInvader(GreedyInvader):
    backs_off = True

    def pick_assault(
        self,
        table: Tabletop,
        demon: Fighter,
        shot: Shot,
        targets: list[tuple[Fighter, Mask]],
        walks: Walks,
    ) -> Assault:
        """On the marine whom the demons can bring down together, from where he has no cover."""
        gait = table.gait(demon)
        dice, options = dice_of(demon, shot), []
        for target, poses in targets:
            focus = 1 + target.damage / target.health
            extra = _FOCUS * _share_of_a_frag(table, demon, target)
            extra += _CARRIER * bool(table.game.state.load_of(target.id))
            gains = [self.attack_worth(table, dice, target, cover=c) for c in (False, True)]
            for cost, ring in enumerate(walks.rings):
                for pose in singles(ring & poses):
                    cover = attacks.has_cover(table, demon, gait.base(pose), target)
                    options.append(Assault(gains[cover] * focus + extra, target, pose, cost))
        return max(options, key=lambda option: (option.worth, -option.cost))

    def gain_of(self, table: Tabletop, offer: Offer) -> float:
        """He keeps a card for a better moment if it would do little now."""
        return super().gain_of(table, offer) - worth.price_of(offer)

    def gain_in_reach(self, table: Tabletop, offer: Offer) -> float:
        """The worth of an attack that the active demon can make only with this effect."""
        turn, (points, farther) = table.activation, extra_reach(offer)
        if not ((points or farther) and turn and turn.shot and turn.figure is offer.this):
            return 0
        demon, shot, marines = turn.figure, turn.shot, table.enemies_of(turn.figure)
        walks = Walks(table, demon, turn.points + points)

        def reaches(points: int, range_: int) -> bool:
            lines = union(self.firing_poses(table, demon, range_, marine) for marine in marines)
            return bool(lines & walks.within(points) & walks.free)

        is_needed = not reaches(turn.points, shot.range) and reaches(FAR, shot.range + farther)
        return 0.6 * mean_roll(*shot.dice) * is_needed

    def walk(self, table: Tabletop, turn: Activation, walks: Walks) -> list[GameAction]:
        """After its attack, a demon backs off to where it is hard to hit and in the way."""
        demon = turn.figure
        if turn.shot or not (replies := Replies(table, demon, turn.points)):
            return super().walk(table, turn, walks)
        links = routes.through(routes.doors_for(table, demon))
        onward, guarding = (
            self.way_for(table, demon, links),
            self.way_to_objectives(table, demon, links),
        )

        def drawbacks(pose: Mask) -> float:
            steps = _STEP_BACK * onward.at(pose) + _STEP_ASIDE * guarding.at(pose)
            return replies.damage_at(pose) + steps

        return walks.steps_to(min(walks.stops(), key=drawbacks))

    def on_type(self, table: Tabletop, decision: Decision) -> GameAction:
        """Those that can attack go first. For the others, the marines may yet come nearer."""
        threats = dict.fromkeys(table.types_on_map(), 0.0)
        for marine in table.marines:
            if marine.is_on_map:
                for demon, damage in Replies(table, marine, 0).by_enemy(marine.pose).items():
                    threats[demon.profile.id] += damage * (1 + demon.damage / demon.health)
        return max(decision.options, key=lambda action: threats[str(action.what)])

    def strength(self, table: Tabletop, group: Group) -> float:
        members = summoning.members(table, group)
        shots = ((each, each.shot or NO_SHOT) for each in members)
        each = (mean_roll(*s.dice) * (1 + s.range / 10) + p.health / 2 for p, s in shots)
        return added(each) + group.argent * bool(members)

    def on_discard(self, table: Tabletop, decision: Decision) -> GameAction:
        return GameAction("discard", min(table.invader.hand, key=worth.usual_worth).id)


def _share_of_a_frag(table: Tabletop, attacker: Fighter, marine: Fighter) -> float:
    """How much of it the demons can deal that have still to act in this round."""
    threats = Replies(table, marine, 0).by_enemy(marine.pose).items()
    kinds = {attacker.profile.id, *(id for id in table.types_on_map() if id not in table.exhausted)}
    damage = added(each for demon, each in threats if demon.profile.id in kinds)
    return min(damage / max(marine.health - marine.damage, 1), 1.2)
