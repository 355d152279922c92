"""The overlay that is switched on, with its pins and its variant."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from authoring.editing.draft import Draft
from authoring.editing.overlays import saying
from authoring.editing.pointing import Pointer
from authoring.editing.tools import OverlayQuery, OverlayTool
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.grid import Space
from authoring.phrases import sentence
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Scene

_FAULTY = Highlight(Tone.BAD, frame="><")
_DOUBTFUL = Highlight(Tone.CAUTION, frame="{}")
_IN_BOX, _SELECTED = Highlight(Tone.INFO), Highlight(Tone.FOCUS)


@dataclass
class ActiveOverlay:
    """The overlay that is on, and what the author has chosen for it."""

    tool: OverlayTool
    pins: tuple[Space, ...] = ()
    variant: int = 0

    def query(self, scene: Scene, cursor: Space) -> OverlayQuery:
        query = OverlayQuery(scene, cursor, self.pins)
        return replace(query, variant=self.variant % (len(self.tool.variants(query)) or 1))

    def variants(self, scene: Scene, cursor: Space) -> Sequence[str]:
        return self.tool.variants(OverlayQuery(scene, cursor, self.pins))

    def draw(self, draft: Draft, cursor: Space, scene: Scene | None = None) -> Overlay:
        """`scene` is the map in another state than the draft's."""
        if not draft.picture.patches:
            return saying("There is no map yet.")
        if draft.scene.unassembled:
            return saying(f"Fix the map first: {draft.scene.unassembled}.")
        try:
            return self.tool.draw(self.query(scene or draft.scene, cursor))
        except DoomkitError as problem:
            return saying(sentence(str(problem)))

    def pin(self, space: Space) -> None:
        """Pins a space, or unpins it. With too many pins, the oldest one goes."""
        if space in self.pins:
            self.pins = tuple(pin for pin in self.pins if pin != space)
        else:
            self.pins = (*self.pins, space)[-self.tool.most_pins :]


def with_selection(overlay: Overlay, pointer: Pointer) -> Overlay:
    """Also marks the pieces of a group, and a box that is being drawn."""
    group = pointer.group.things if pointer.group else ()
    pieces = (thing for thing in group if not (thing.edges or pointer.draft.is_tile(thing)))
    spaces = dict.fromkeys(pointer.box.spaces() if pointer.box else (), _IN_BOX)
    spaces |= {at: _SELECTED for thing in pieces for at in thing.spaces}
    return replace(overlay, spaces={**overlay.spaces, **spaces}) if spaces else overlay


def findings_overlay(findings: Iterable[Finding], chosen: Finding | None) -> Overlay:
    """Where each error is, and all that the chosen finding is about."""
    errors = (finding for finding in findings if finding.severity is Severity.ERROR)
    spaces = dict.fromkeys(chosen.spaces if chosen else (), _DOUBTFUL)
    spaces |= {finding.spaces[0]: _FAULTY for finding in errors if finding.spaces}
    meanings = {_FAULTY: "an error", _DOUBTFUL: "the chosen finding"}
    return Overlay(spaces, tuple(pair for pair in meanings.items() if pair[0] in spaces.values()))
