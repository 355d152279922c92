"""From how many spaces each space can be seen, and the longest of those sightlines."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.grid import Space
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Scene

_BANDS = ((Tone.GOOD, "sheltered"), (Tone.CAUTION, "between"), (Tone.BAD, "exposed"))


class LongSight(NamedTuple):
    origin: Space
    target: Space
    range: int


@dataclass(frozen=True)
class Exposure:
    seen_from: Mapping[Space, int] = field(default_factory=dict)
    longest: LongSight | None = None
    """Of equally long ones, the first by x and then y."""


def measure_exposure(
    scene: Scene,
    spaces: Collection[Space],
    *,
    is_mutual: bool,
    progress: Callable[[int, int], None] | None = None,
) -> Exposure:
    """Where sight `is_mutual`, each pair of spaces is looked at only once."""
    ordered = sorted(spaces)
    seen_from, longest = dict.fromkeys(ordered, 0), None
    for index, origin in enumerate(ordered):
        for seen in scene.sight_from(origin, ordered[index + 1 :] if is_mutual else ordered):
            seen_from[seen.at] += 1
            seen_from[origin] += is_mutual
            if longest is None or seen.range > longest.range:
                longest = LongSight(origin, seen.at, seen.range)
        if progress:
            progress(index + 1, len(ordered))
    return Exposure(seen_from, longest)


def heat_map(exposure: Exposure, caption: str) -> Overlay:
    """The counts, in three equal bands between the least and the most."""
    counts = exposure.seen_from
    least, most = min(counts.values(), default=0), max(counts.values(), default=0)
    bands: dict[tuple[Tone, str], list[int]] = {band: [] for band in _BANDS}
    spaces = {}
    for space, count in counts.items():
        band = _BANDS[min(3 * (count - least) // (most - least), 2) if most > least else 1]
        bands[band].append(count)
        spaces[space] = Highlight(band[0], _short(count))
    legend = tuple(
        (Highlight(tone, _short(max(found))), f"{name} ({_span(found)})")
        for (tone, name), found in bands.items()
        if found
    )
    return Overlay(spaces, legend, (caption,))


def _short(count: int) -> str:
    return str(count) if count < 1000 else f"{count // 1000}k"


def _span(counts: list[int]) -> str:
    return " to ".join(map(str, dict.fromkeys((min(counts), max(counts)))))
