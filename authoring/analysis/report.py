"""The design report: what can be measured of a map before anyone has played it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol, runtime_checkable

from authoring.analysis.exposure import Exposure, Sightlines, heat_map, measure_exposure
from authoring.analysis.tables import Column, ReportSection
from authoring.board.masks import Mask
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

    sections: Sequence[ReportSection]
    sightlines: Sightlines
    conditions: str
    """What `sightlines` assumes, as a sentence."""
    watchers: Callable[[Space], Mask] | None = None
    """The spaces that see a space, if sight is not the same both ways."""


@runtime_checkable
class MeasurableGame(Protocol):
    def survey(self, scene: Scene) -> Survey: ...


@dataclass(frozen=True)
class DesignReport:
    sections: tuple[ReportSection, ...]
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
    if (size := len(scene.picture.drawn_board.terrain)) > MOST_SPACES:
        return f"the map has {size:,} spaces, and a report measures at most {MOST_SPACES:,}"
    return ""


def design_report(
    scene: Scene, pack: Pack, progress: Callable[[int, int], None] | None = None
) -> DesignReport:
    """For a map that cannot be measured, one section that says why."""
    if reason := why_not_measured(scene):
        return DesignReport(
            (ReportSection("problem", "No report", note=f"Not measured: {reason}."),)
        )
    assert isinstance(pack.game, MeasurableGame)
    survey = pack.game.survey(scene)
    exposure = measure_exposure(survey.sightlines, survey.watchers, progress)
    longest = ReportSection(
        "longest_sightline",
        "Longest sightline",
        (Column("from", "From", xy), Column("to", "To", xy), Column("range", "Range")),
        [exposure.longest] if exposure.longest else [],
        survey.conditions if exposure.longest else "No space sees another.",
    )
    caption = f"Each number is how many other spaces see that one. {survey.conditions}"
    return DesignReport((*survey.sections, longest), heat_map(exposure, caption), exposure)
