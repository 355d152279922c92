"""Sight and routes as overlays on the map."""

from collections.abc import Sequence

from authoring.grid import Space, xy
from authoring.phrases import counted
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Route, Sighting, Sightline

ORIGIN = Highlight(Tone.FOCUS, "[A]")
_TARGET = Highlight(Tone.FOCUS, "[B]")
_IN_THE_WAY = Highlight(Tone.BAD, frame="{}")
_LINE = Highlight(Tone.INFO, frame="**")


def sight_overlay(origin: Space, sightings: Sequence[Sighting]) -> Overlay:
    spaces = {
        seen.at: Highlight(Tone.CAUTION, f"{seen.range}c")
        if seen.cover
        else Highlight(Tone.GOOD, str(seen.range))
        for seen in sightings
    }
    legend = [(ORIGIN, "looking from here"), (Highlight(Tone.GOOD, "3"), "in sight, at range 3")]
    caption = f"{xy(origin)} sees {counted(len(sightings), 'space')}"
    if covered := sum(bool(seen.cover) for seen in sightings):
        legend.append((Highlight(Tone.CAUTION, "3c"), "in sight, with cover"))
        caption += f", {covered} of them with cover"
    return Overlay(spaces | {origin: ORIGIN}, tuple(legend), (f"{caption}.",))


def sightline_overlay(origin: Space, target: Space, line: Sightline) -> Overlay:
    spaces = dict.fromkeys(line.along, _LINE) | dict.fromkeys(line.culprits, _IN_THE_WAY)
    spaces |= {origin: ORIGIN, target: _TARGET}
    meanings = {
        ORIGIN: xy(origin),
        _TARGET: xy(target),
        _LINE: "the line",
        _IN_THE_WAY: "in the way",
    }
    legend = tuple(pair for pair in meanings.items() if pair[0] in spaces.values())
    verdict = f"{xy(origin)} does not see {xy(target)}"
    if line.visible:
        cover = "" if line.cover is None else ", with cover" if line.cover else ", with no cover"
        verdict = f"{xy(origin)} sees {xy(target)} at range {line.range}{cover}"
    return Overlay(spaces, legend, (f"{verdict}: {line.reason}.",), frozenset(line.edges))


def route_overlay(origin: Space, target: Space, route: Route) -> Overlay:
    ends = {origin: ORIGIN, target: _TARGET}
    legend = [(ORIGIN, xy(origin)), (_TARGET, xy(target))]
    if route.cost is None:
        legend += [(_IN_THE_WAY, "in the way")] if route.culprits else []
        caption = f"There is no way from {xy(origin)} to {xy(target)}: {'; '.join(route.notes)}."
        return Overlay(dict.fromkeys(route.culprits, _IN_THE_WAY) | ends, tuple(legend), (caption,))
    spent = zip(route.path, route.spent, strict=True)
    steps = {space: Highlight(Tone.GOOD, str(cost)) for space, cost in spent}
    legend.append((Highlight(Tone.GOOD, "3"), "the way, 3 spent so far"))
    caption = (
        f"From {xy(origin)} to {xy(target)} costs {counted(route.cost, 'movement point')}, "
        f"in {counted(len(route.path) - 1, 'step')}."
    )
    notes = tuple(f"It {note}." for note in route.notes)
    return Overlay(steps | ends, tuple(legend), (caption, *notes))
