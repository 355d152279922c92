"""Whether an invasion group has room at a portal."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from authoring.board.bases import Floor, Pose
from authoring.board.board import Passages
from authoring.board.fitting import SMALL, Budget, fit
from authoring.games.doom2016.cards import Demon, Group, Invasion
from authoring.games.doom2016.mission import Mission
from authoring.grid import Size, Space
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed


@dataclass(frozen=True)
class Party:
    """A group with its demons looked up."""

    card: Invasion
    group: Group
    members: tuple[tuple[Demon, int], ...]

    @cached_property
    def figures(self) -> list[Demon]:
        return [demon for demon, count in self.members for _ in range(count)]

    @property
    def label(self) -> str:
        return " + ".join(demon.counted(count) for demon, count in self.members)


def parties(mission: Mission, pack: Pack, tier: str) -> list[list[Party]]:
    """For each card that the invader may choose, its groups of this tier.

    A card is left out if it, or a demon in those groups, is unknown or broken.
    """
    result = []
    for id in dict.fromkeys(mission.invasion) or pack.ids(Invasion.kind):
        card = pack.get(Invasion, id)
        groups = [group for group in card.groups if group.tier == tier] if card else []
        demons = {id: found for g in groups for id in g.demons if (found := pack.get(Demon, id))}
        if card and groups and all(id in demons for group in groups for id in group.demons):
            members = [tuple((demons[id], n) for id, n in g.demons.items()) for g in groups]
            result.append([Party(card, *pair) for pair in zip(groups, members, strict=True)])
    return result


class Summoning:
    """Summoning is judged with doors closed and no figures about."""

    def __init__(self, steps: Passages, floor: Callable[[], Floor]) -> None:
        self._steps = steps
        self._make_floor = floor
        self._budget = Budget()
        self._landings: dict[Space, set[Space]] = {}
        self._poses: dict[tuple[Space, Size], list[Pose]] = {}
        self._answers: dict[tuple[Space, tuple[Size, ...]], list[Pose] | None] = {}

    @cached_property
    def _floor(self) -> Floor:
        return self._make_floor()

    def landing(self, portal: Space) -> set[Space]:
        if portal not in self._landings:
            self._landings[portal] = {portal, *self._steps.neighbours(portal)}
        return self._landings[portal]

    def poses(self, portal: Space, size: Size) -> list[Pose]:
        if (portal, size) not in self._poses:
            self._poses[portal, size] = self._floor.poses_touching(size, self.landing(portal))
        return self._poses[portal, size]

    def arrange(self, portal: Space, party: Party, *, kindly: bool = False) -> list[Pose] | None:
        """Where each of `party.figures` stands; `kindly` takes unverified sizes to be 1x1."""
        sizes = tuple(
            SMALL if kindly and "size" in demon.unverified else (min(demon.size), max(demon.size))
            for demon in party.figures
        )
        if (portal, sizes) not in self._answers:
            poses = {size: self.poses(portal, size) for size in set(sizes) - {SMALL}}
            self._answers[portal, sizes] = fit(sizes, poses, self.landing(portal), self._budget)
        return self._answers[portal, sizes]

    def why_not(self, portal: Space, party: Party) -> str:
        """For a group that does not fit."""
        room, figures = counted(len(self.landing(portal)), "landing space"), party.figures
        if len(figures) > len(self.landing(portal)):
            return f"{len(figures)} figures, but only {room}"
        large = [demon for demon, _ in party.members if demon.is_large]
        for demon in large:
            if not self.poses(portal, demon.size):
                return f"no room for the {demon.size[0]}x{demon.size[1]} base of the {demon.id}"
        return f"the large bases ({listed(demon.id for demon in large)}) crowd the {room}"
