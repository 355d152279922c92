"""Whether an invasion group has room at a portal."""

from dataclasses import dataclass
from functools import cached_property

from authoring import limits
from authoring.board.fitting import SMALL, fit, fits_greedily
from authoring.board.footprints import Floor, Pose, Poses
from authoring.board.masks import Mask
from authoring.board.passages import Passages
from authoring.budget import Budget
from authoring.games.doom2016.model.cards import Demon, Group, Invasion
from authoring.games.doom2016.model.mission import Mission
from authoring.grid import Size, Space
from authoring.packs.pack import Pack


@dataclass(frozen=True)
class Party:
    """A group with its demons looked up."""

    card: Invasion
    group: Group
    members: tuple[tuple[Demon, int], ...]

    @cached_property
    def figures(self) -> list[Demon]:
        return [demon for demon, count in self.members for _ in range(count)]

    @cached_property
    def sizes(self) -> tuple[Size, ...]:
        return tuple((min(demon.size), max(demon.size)) for demon in self.figures)

    @property
    def kindest_sizes(self) -> tuple[Size, ...]:
        """With each unverified size taken to be 1x1."""
        pairs = zip(self.figures, self.sizes, strict=True)
        return tuple(SMALL if "size" in demon.unverified else size for demon, size in pairs)


def parties(mission: Mission, pack: Pack, tier: str) -> list[list[Party]]:
    """For each card that the invader may choose, its groups of this tier.

    A card is left out if it, or a demon in those groups, is unknown or broken.
    """
    known, ids = pack.derived(_parties), dict.fromkeys(mission.invasion) or pack.ids(Invasion.kind)
    return [known[id, tier] for id in ids if (id, tier) in known]


def _parties(pack: Pack) -> dict[tuple[str, str], list[Party]]:
    found = {}
    for card in pack.all(Invasion):
        for tier in {group.tier for group in card.groups}:
            groups = [group for group in card.groups if group.tier == tier]
            demons = {
                id: demon for g in groups for id in g.demons if (demon := pack.get(Demon, id))
            }
            if all(id in demons for group in groups for id in group.demons):
                found[card.id, str(tier)] = [
                    Party(card, group, tuple((demons[id], n) for id, n in group.demons.items()))
                    for group in groups
                ]
    return found


class Summoning:
    """The room round each portal, in one state of the map. Figures take up room."""

    def __init__(self, steps: Passages, floor: Floor, taken: Mask) -> None:
        self._steps, self._numbering, self._free = steps, steps.numbering, ~taken
        self._floor = Floor(floor.anchors(SMALL) & ~taken, floor.passages) if taken else floor
        self._budget = Budget(limits.FITTING_STEPS)
        self._landings: dict[Space, Mask] = {}
        self._fits: dict[tuple[Space, tuple[Size, ...]], bool] = {}
        self._answers: dict[tuple[Space, tuple[Size, ...]], list[Pose] | None] = {}

    def landing(self, portal: Space) -> set[Space]:
        return set(self._numbering.spaces(self._landing(portal)))

    def touching(self, portal: Space, size: Size) -> Poses:
        """Where a base can stand with at least one space on a landing space."""
        return self._floor.touching(size, self._landing(portal))

    def poses(self, portal: Space, size: Size) -> list[Pose]:
        return self._floor.listed(self.touching(portal, size))

    def fits(self, portal: Space, sizes: tuple[Size, ...]) -> bool:
        if (portal, sizes) not in self._fits:
            is_plain = fits_greedily(sizes, self._floor, self._landing(portal))
            self._fits[portal, sizes] = is_plain or self.arrange(portal, sizes) is not None
        return self._fits[portal, sizes]

    def arrange(self, portal: Space, sizes: tuple[Size, ...]) -> list[Pose] | None:
        """Where a figure of each size stands; None if they do not all fit."""
        if (portal, sizes) not in self._answers:
            poses = {size: self.poses(portal, size) for size in set(sizes) - {SMALL}}
            self._answers[portal, sizes] = fit(sizes, poses, self.landing(portal), self._budget)
        return self._answers[portal, sizes]

    def _landing(self, portal: Space) -> Mask:
        if portal not in self._landings:
            here = self._numbering.mask([portal])
            self._landings[portal] = (here | self._steps.step(here)) & self._free
        return self._landings[portal]
