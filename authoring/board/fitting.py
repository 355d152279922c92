"""Whether a group of figures can all stand at once. The answer is exact, not greedy."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet

from authoring import limits
from authoring.board.footprints import Floor, Pose
from authoring.board.masks import Mask
from authoring.budget import Budget
from authoring.grid import Size, Space, rectangle

SMALL: Size = (1, 1)


def fit(
    sizes: Sequence[Size],
    poses: Mapping[Size, Sequence[Pose]],
    landing: AbstractSet[Space],
    budget: Budget | None = None,
) -> list[Pose] | None:
    """A pose for each figure, in the order of `sizes`, or None if they cannot all stand.

    Small figures take any landing space. A large one takes one of the `poses` for its size,
    each of which covers at least one landing space.
    """
    if len(sizes) > len(landing):
        return None
    large = sorted((size for size in sizes if size != SMALL), key=lambda s: (-s[0] * s[1], s))
    budget = budget or Budget(limits.FITTING_STEPS)
    chosen = _Search(large, poses, landing, len(sizes), budget).run() if large else []
    if chosen is None:
        return None
    taken = {space for pose in chosen for space in rectangle(*pose)}
    waiting: dict[Size, list[Pose]] = {SMALL: [(at, SMALL) for at in sorted(landing - taken)]}
    for size, pose in zip(large, chosen, strict=True):
        waiting.setdefault(size, []).append(pose)
    return [waiting[size].pop(0) for size in sizes]


def fits_greedily(sizes: Sequence[Size], floor: Floor, landing: Mask) -> bool:
    """True if each large figure in turn finds room. If False, only `fit` can tell."""
    taken = 0
    for size in (size for size in sizes if size != SMALL):
        best, least = 0, landing.bit_count() + 1
        for base in floor.bases(floor.touching(size, landing)):
            if not base & taken and (used := (base & landing).bit_count()) < least:
                best, least = base, used
                if least == 1:  # none can take up less
                    break
        if not best:
            return False
        taken |= best
    return sizes.count(SMALL) <= (landing & ~taken).bit_count()


class _Search:
    """Backtracking over the large figures, with sets of spaces as bits."""

    def __init__(
        self,
        large: list[Size],
        poses: Mapping[Size, Sequence[Pose]],
        landing: AbstractSet[Space],
        figures: int,
        budget: Budget,
    ) -> None:
        bits = {space: 1 << index for index, space in enumerate(sorted(landing))}
        self._landing = (1 << len(bits)) - 1
        self._options: dict[Size, list[tuple[int, Pose]]] = {}
        for size in dict.fromkeys(large):
            options = [
                (sum(bits.setdefault(at, 1 << len(bits)) for at in rectangle(*pose)), pose)
                for pose in poses[size]
            ]
            # Those that use up the fewest landing spaces are the likeliest to work.
            self._options[size] = sorted(options, key=lambda o: (o[0] & self._landing).bit_count())
        self._large = large
        self._figures = figures
        self._budget = budget

    def run(self) -> list[Pose] | None:
        return self._place(0, 0, self._options)

    def _place(
        self, placed: int, taken: int, options: dict[Size, list[tuple[int, Pose]]]
    ) -> list[Pose] | None:
        if self._figures - placed > (self._landing & ~taken).bit_count():
            return None
        if placed == len(self._large):
            return []
        left = self._large[placed:]
        if any(len(options[size]) < left.count(size) for size in options):
            return None
        size = left[0]
        for index, (spaces, pose) in enumerate(options[size]):
            # Like figures are interchangeable, so the next one looks only further down the list.
            rest = {other: options[other] for other in left[1:]}
            if size in rest:
                rest[size] = rest[size][index + 1 :]
            self._budget.spend(1 + sum(map(len, rest.values())) // 32)
            free = {other: [o for o in rest[other] if not o[0] & spaces] for other in rest}
            if (others := self._place(placed + 1, taken | spaces, free)) is not None:
                return [pose, *others]
        return None
