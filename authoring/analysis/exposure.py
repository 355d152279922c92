"""From how many spaces each space can be seen, and the longest of those sightlines."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from authoring.board.masks import Mask, Numbering
from authoring.grid import Space
from authoring.render.picture import Highlight, Overlay, Tone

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


class Sightlines(Protocol):
    """A map with nothing in the way of sight that play could remove."""

    @property
    def numbering(self) -> Numbering: ...

    @property
    def open_spaces(self) -> Mask:
        """Where a player can stand."""

    def sees(self, origin: Space) -> Mask: ...

    def range_rings(self, origin: Space) -> Iterable[Mask]: ...


def measure_exposure(
    map: Sightlines,
    watchers: Callable[[Space], Mask] | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Exposure:
    """`watchers` gives the spaces that see a space, if sight is not the same both ways."""
    numbering, seen_from, longest = map.numbering, {}, None
    spaces = sorted(numbering.spaces(map.open_spaces))
    for done, origin in enumerate(spaces, start=1):
        others = map.open_spaces & ~numbering.mask([origin])
        seen = map.sees(origin) & others
        seen_from[origin] = (watchers(origin) & others if watchers else seen).bit_count()
        for distance, ring in enumerate(map.range_rings(origin) if seen else ()):
            if not seen & ~ring:
                if longest is None or distance > longest.range:
                    longest = LongSight(origin, min(numbering.spaces(seen)), distance)
                break
            seen &= ~ring
        if progress:
            progress(done, len(spaces))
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
