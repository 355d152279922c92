"""What the map editor is working on, and which of its actions apply just now."""

from pathlib import Path

from authoring.editing.active_overlay import ActiveOverlay
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session
from authoring.editing.tools import MapState, OverlayTool, Stamp
from authoring.errors import DoomkitError
from authoring.findings import Finding
from authoring.games.doom.views.scripting.listing import TriggerRow
from tui.map.actions import SECTIONS
from tui.map.key_rows import IN_HAND, ON_OVERLAY, ON_SELECTED
from tui.script.mode import MapMode
from tui.script.panel import ScriptPanel
from tui.widgets.actions import Action
from tui.widgets.dialogs import Choice
from tui.widgets.map_view import MapView
from tui.widgets.panels import ListPanel
from tui.work_screen import WorkScreen

_WITHOUT_A_MAP = {"library", "findings", "new_map", "translate", "back"}
_WITHOUT_A_MAP.update(action.method for action in SECTIONS["The editor"])
_IN_ANY_MODE = ("panels", "frame", "zoom", "quit", "help", "theme")
_OF_MODES = ("pick", "pick_next", "pick_more", "step_play")
_OF_SCRIPTS = tuple(action.method for action in SECTIONS["Scripts"])
_OF_THE_BENCH = (*IN_HAND, *ON_SELECTED, "toggle", "open_tile")


class MapContext(WorkScreen):
    """The state of the map editor. `MapDisplay` draws it."""

    view: MapView

    def __init__(self, session: Session) -> None:
        super().__init__(session, MapView())
        self.palette = ListPanel[Choice[Stamp]]("palette", "")
        self.script_panel = ScriptPanel()
        self.bench: MapEditor | None = None
        self.wanted_file: Path | None = None
        """A file that was asked for, but has no map that can be read."""
        self.overlay: ActiveOverlay | None = None
        self.chosen_finding: Finding | None = None
        self.chosen_trigger: TriggerRow | None = None
        self.is_in_script = False
        """True while the Script panel has the keys, and for a click on the key bar just then."""
        self.mode: MapMode | None = None

    @property
    def working(self) -> MapEditor:
        if self.bench is None:
            raise DoomkitError("no map is open")
        return self.bench

    @property
    def marines(self) -> int | None:
        """The number of marines whose set-up is shown; None shows every piece."""
        return self.bench.marines if self.bench else None

    @property
    def state(self) -> MapState:
        """The map as it is shown, which the overlays answer for."""
        draft, other = self.working.draft, (self.mode and self.mode.state) or self.working.setup
        return other or MapState(draft.scene, draft.picture)

    @property
    def path(self) -> Path | None:
        return self.bench.draft.entry.file.path if self.bench else self.wanted_file

    @property
    def overlay_tools(self) -> list[OverlayTool]:
        raise NotImplementedError

    def _catch_up(self) -> None:
        if self.bench and not (self.bench.catch_up() and self.bench.is_readable):
            self.wanted_file, self.bench = self.path, None
        if self.bench is None:
            maps = [e for e in self.session.maps() if e.reading and not e.file.contents.failures]
            wanted = [entry for entry in maps if entry.file.path == self.wanted_file]
            if wanted or (maps and not self._failures()):
                self.bench, self.wanted_file = MapEditor(self.session, (wanted or maps)[0]), None
                self.call_later(self.view.frame)
        if self.mode and (self.mode.is_over or self.bench is None):
            self.mode = None

    def _failures(self) -> list[Finding]:
        files = (file for file in self.session.pack.files if file.path == self.wanted_file)
        return [failure for file in files for failure in file.contents.failures]

    @property
    def findings(self) -> list[Finding]:
        """That a new map has no tiles is no mistake yet: the status says what to do."""
        found = self.editor.findings or []
        return [
            f for f in found if not (self._is_empty and self._is_here(f) and f.path == ("tiles",))
        ]

    def findings_here(self) -> list[Finding]:
        return list(filter(self._is_here, self.findings))

    def finding_with_play(self) -> Finding | None:
        found = [self.chosen_finding] if self.chosen_finding else self.findings_here()
        return next((finding for finding in found if finding.play and self._is_here(finding)), None)

    def _is_here(self, finding: Finding) -> bool:
        entry = self.bench and self.bench.draft.entry
        is_in_file = finding.file == self.path
        return is_in_file and (not entry or self.session.entry_of(finding) in (entry, None))

    @property
    def _is_empty(self) -> bool:
        return self.bench is not None and self.bench.draft.written(("tiles",)) == []

    def label_for(self, action: Action) -> str | None:
        bench, method, mode = self.bench, action.method, self.mode
        if mode and method in mode.jobs:
            return "Close" if method == "back" and mode.state else action.label
        if method in _OF_MODES or (mode and method not in (*mode.lets_pass, *_IN_ANY_MODE)):
            return None
        if method in _WITHOUT_A_MAP:
            return action.label
        if bench is None:
            return None
        if method in ON_OVERLAY:
            return self._overlay_label(action)
        if method == "overlay":
            names = ["No overlay", *(tool.name for tool in self.overlay_tools)]
            return dict(enumerate(names)).get(int(str(action.arguments[0])))
        if method == "tray":
            nouns = (tray.noun for tray in bench.draft.trays if tray.key == action.arguments[0])
            return next(nouns, "").capitalize() or None
        return action.label if self._applies(method, bench) else None

    def _applies(self, method: str, bench: MapEditor) -> bool:
        draft = bench.draft
        if method == "delete" and self.is_in_script:
            return True
        if method in _OF_THE_BENCH:
            return bench.can(method)
        if method in _OF_SCRIPTS:
            has_play = method != "finding_play" or self.finding_with_play()
            return bool(draft.tools.squads and has_play)
        if method in ("play", "playtest"):
            return self.session.game.has_engine
        if method == "close_exits":
            return bool(draft.picture.open_ends - draft.picture.door_at.keys()) and not bench.held
        if method == "shift_to_origin":
            return bool(draft.tools.squads) and bench.offset != (0, 0) and not bench.held
        if method in ("start_box", "select_all"):
            return not bench.held
        return method != "turn_tray" or self.focused is self.palette

    def explained(self, action: Action) -> str:
        label = self.label_for(action)
        if action.method == "tray":
            return f"Add: {label.lower()}" if label else ""
        if action.method == "overlay":
            lines = (
                f"{tool.name}: {tool.about}" for tool in self.overlay_tools if tool.name == label
            )
            return next(lines, label or "")
        return action.help

    def _overlay_label(self, action: Action) -> str | None:
        active = self.overlay
        if active is None or self.working.held:
            return None
        tool = active.tool
        return {
            "pin": tool.pin and ("Unpin" if self.working.cursor in active.pins else tool.pin),
            "keep": tool.keep and active.pins and "Keep this line",
            "variant": tool.variant and f"Next {tool.variant}",
            "variants": tool.variant and "Choose…",
        }[action.method] or None
