"""`doomkit report`."""

from dataclasses import replace
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.options import MapRequest, map_options
from authoring.errors import DoomkitError
from authoring.findings import StyledLine

if TYPE_CHECKING:
    from authoring.analysis.report import DesignReport
    from authoring.render.picture import MapPicture


@click.command("report")
@map_options
def command(request: MapRequest) -> None:
    """Measure a map: distances, chokepoints, sightlines and exposure.

    These are measurements of the map. They do not predict balance.
    """
    from authoring.analysis.report import design_report, why_not_measured
    from authoring.i18n.localize import localized
    from authoring.workspace.opening import open_map, open_pack

    opened = open_map(
        request.file, request.mission, localized(open_pack(request.file), request.lang)
    )
    if reason := why_not_measured(opened.scene):
        raise DoomkitError(f"{request.file}: {reason}")
    with console.progress("Measuring sight") as progress:
        report = design_report(opened.scene, opened.pack, progress)
    if request.as_json:
        about = {"id": opened.document.id, "title": opened.document.title}
        console.write_json(about | {"game": opened.pack.game.id} | report.as_json())
    else:
        console.show(_lines(report, opened.scene.picture))


def _lines(report: "DesignReport", picture: "MapPicture") -> list[StyledLine]:
    from authoring.analysis.report import CAVEAT
    from authoring.analysis.tables import paragraph
    from authoring.render.legend import legend
    from authoring.render.terminal import Canvas, draw_whole

    width, heat = console.text_width(), report.heat_map
    lines: list[StyledLine] = [[(picture.title, "bold")], [(CAVEAT, "dim")]]
    for section in report.sections:
        lines += [[], *section.lines(width)]
    # Exposure is measured with the doors open. Its numbers replace the marks on their spaces.
    doors = (door for door in picture.doors if door.is_open or door.edges[0] in picture.open_ends)
    marks = (mark for mark in picture.marks if heat.spaces.keys().isdisjoint(mark.spaces))
    picture = replace(picture, patches=(), doors=tuple(doors), marks=tuple(marks))
    lines += [[], [("Exposure", "bold")], *paragraph(" ".join(heat.caption), width, "dim"), []]
    lines += [*draw_whole(Canvas(picture, heat), console.width()), []]
    return lines + legend(picture, heat, width)
