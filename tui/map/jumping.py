"""Goes to the place of a finding, and opens what mends it."""

from collections.abc import Callable
from dataclasses import dataclass

from authoring.findings import FieldPath, Finding
from authoring.model.walk import Holds
from tui.map.display import MapDisplay
from tui.map.library import Library
from tui.map.scripting import ScriptActions


@dataclass(frozen=True)
class Jumper:
    screen: MapDisplay
    library: Library
    scripts: ScriptActions
    edit_piece: Callable[[FieldPath], None]
    edit_map: Callable[[FieldPath], None]

    def jump_to(self, finding: Finding) -> str:
        screen = self.screen
        entry = screen.session.entry_of(finding)
        screen.chosen_finding = finding
        if entry and entry.kind == screen.session.game.map_model.kind:
            if screen.bench is None or entry is not screen.bench.draft.entry:
                screen.open_map(entry)
        elif entry and finding.rule != "duplicate-key" and entry.kind in entry.file.game.kinds:
            self.library.open(entry, finding.path)
            return ""
        if entry is None or entry.file.contents.failures:
            return f"{finding.file.name}, line {finding.line}: {finding.message}. {finding.help}"
        if finding.rule == "duplicate-key" or entry.kind not in entry.file.game.kinds:
            self.library.retype(finding)
        elif finding.play:
            self.scripts.step_through(finding)
        else:
            self._show_place(finding)
        return ""

    def _show_place(self, finding: Finding) -> None:
        bench = self.screen.working
        bench.let_go()
        bench.show_marines(None)
        thing = bench.draft.thing(finding.path)
        if finding.spaces:
            bench.go_to(finding.spaces[0])
        if thing and not thing.is_painted:
            bench.select(thing.path, move=not finding.spaces)
        if finding.rule == "tile-shape":
            self.library.retype(finding)
        elif finding.rule in ("schema", "unknown-reference", "unknown-icon"):
            field = bench.draft.field(finding.path[:2])
            is_entry = thing and (field.model or field.holds is Holds.PLACE)
            self.edit_piece(finding.path[2:]) if is_entry else self.edit_map(finding.path)
