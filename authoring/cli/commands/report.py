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
    from authoring.packs.pack import Pack
    from authoring.render.picture import MapPicture


@click.command("report")
@click.option("--weapon", metavar="ID", help="Report on this weapon (Adrenaline), not on a map.")
@map_options
def command(request: MapRequest, weapon: str | None) -> None:
    """Measure a map: distances, chokepoints, sightlines and exposure.

    These are measurements of the map. They do not predict balance.

    For a file of Adrenaline weapons, it sets their damage, marks and reach against their cost,
    beside the weapons of the base game.
    """
    from authoring.analysis.report import design_report, why_not_measured
    from authoring.i18n.localize import localized
    from authoring.workspace.opening import open_map, open_pack

    pack = localized(open_pack(request.file), request.lang)
    if weapons := _weapons_asked_for(request, pack, weapon):
        _report_weapons(request, pack, weapons)
        return
    opened = open_map(request.file, request.mission, pack)
    if reason := why_not_measured(opened.scene):
        raise DoomkitError(f"{request.file}: {reason}")
    with console.progress("Measuring sight") as progress:
        report = design_report(opened.scene, opened.pack, progress)
    if request.as_json:
        about = {"id": opened.document.id, "title": opened.document.title}
        console.write_json(about | {"game": opened.pack.game.id} | report.as_json())
    else:
        console.show(_lines(report, opened.scene.picture))


def _weapons_asked_for(request: MapRequest, pack: "Pack", weapon: str | None) -> list[str]:
    """The one that is named, or those at a path that has no arena."""
    from authoring.workspace.opening import entries_at, existing, in_one_line

    if pack.game.id != "adrenaline":
        if weapon is not None:
            raise DoomkitError("--weapon is only for Adrenaline; 'doomkit odds' weighs an attack")
        return []
    if weapon is not None and request.mission:
        raise DoomkitError("a weapon is measured on the base game's arenas; leave out --arena")
    if weapon is not None:
        return [weapon]
    entries = entries_at(pack, request.file)
    weapons = [entry for entry in entries if entry.kind == "weapon"]
    if request.mission or not weapons or any(entry.kind == "arena" for entry in entries):
        return []
    # What cannot be read may be a weapon too, or the arena that was meant.
    files = (file for file in pack.files if file.path.is_relative_to(existing(request.file)))
    mistakes = [failure for file in files for failure in file.contents.failures]
    doubtful = (e for e in entries if e.kind == "weapon" or e.kind not in pack.game.kinds)
    if mistakes := mistakes + [error for entry in doubtful for error in entry.errors]:
        raise DoomkitError(in_one_line(mistakes[0]))
    return list(dict.fromkeys(entry.id for entry in weapons))


def _report_weapons(request: MapRequest, pack: "Pack", ids: list[str]) -> None:
    from authoring.games.adrenaline.chains import usable_weapon
    from authoring.games.adrenaline.weapon_report import WeaponReport

    report = WeaponReport(pack, [usable_weapon(pack, id) for id in ids])
    if request.as_json:
        console.write_json({"game": pack.game.id} | report.as_json())
    else:
        console.show(report.lines(console.text_width()))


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
