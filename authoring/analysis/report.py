"""The design report: what can be measured of a map before anyone has played it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol, cast

from authoring.analysis.exposure import Exposure, heat_map, measure_exposure
from authoring.analysis.tables import Column, Section
from authoring.grid import Space, xy
from authoring.packs.pack import Pack
from authoring.render.picture import Overlay
from authoring.scene import Scene

CAVEAT = "These are measurements of the map. They do not predict balance."
# The work grows with the square of the map. All the tiles of one box make under 1,100 spaces.
MOST_SPACES = 2_500


@dataclass(frozen=True)
class Survey:
    """A game's own measurements, and how to measure sight in it."""

    sections: Sequence[Section]
    bare_scene: Scene
    """The map with nothing in the way of sight that play could remove."""
    spaces: Collection[Space]
    """Where a player can stand."""
    conditions: str
    """What `bare_scene` assumes, as a sentence."""
    sight_is_mutual: bool = True


class Surveyor(Protocol):
    """A game's `report` module."""

    def survey(self, scene: Scene) -> Survey: ...


@dataclass(frozen=True)
class DesignReport:
    sections: tuple[Section, ...]
    heat_map: Overlay = field(default_factory=Overlay)
    exposure: Exposure = field(default_factory=Exposure)

    def as_json(self) -> dict[str, object]:
        counts = self.exposure.seen_from
        return {
            **{section.key: section.as_json() for section in self.sections},
            "exposure": [{"at": at, "seen_from": count} for at, count in counts.items()],
            "notes": {section.key: section.note for section in self.sections},
        }


def why_not_measured(scene: Scene) -> str:
    """Empty if the map can be measured."""
    if scene.unassembled:
        return f"the map cannot be put together: {scene.unassembled}"
    if (size := len(scene.picture.board.terrain)) > MOST_SPACES:
        return f"the map has {size:,} spaces, and a report measures at most {MOST_SPACES:,}"
    return ""


def design_report(
    scene: Scene, pack: Pack, progress: Callable[[int, int], None] | None = None
) -> DesignReport:
    """For a map that cannot be measured, one section that says why."""
    if reason := why_not_measured(scene):
        return DesignReport((Section("problem", "No report", note=f"Not measured: {reason}."),))
    survey = cast(Surveyor, pack.game.module("report")).survey(scene)
    exposure = measure_exposure(
        survey.bare_scene, survey.spaces, is_mutual=survey.sight_is_mutual, progress=progress
    )
    longest = Section(
        "longest_sightline",
        "Longest sightline",
        (Column("from", "From", xy), Column("to", "To", xy), Column("range", "Range")),
        [exposure.longest] if exposure.longest else [],
        survey.conditions if exposure.longest else "No space sees another.",
    )
    caption = f"Each number is how many other spaces see that one. {survey.conditions}"
    return DesignReport((*survey.sections, longest), heat_map(exposure, caption), exposure)
