"""How the map editor is laid out, and what each part of it shows."""

from dataclasses import replace
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from authoring.editing.active_overlay import ActiveOverlay, findings_overlay, with_selection
from authoring.editing.draft import Draft
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session, label_of
from authoring.editing.tools import MapState, OverlayTool, Stamp
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.games.doom.views.scripting.listing import ScriptListing, TriggerRow
from authoring.grid import xy
from authoring.packs.files import Entry
from authoring.phrases import sentence
from authoring.render.picture import MapPicture
from tui.map import status
from tui.map.actions import OVERLAY_NUMBERS, SECTIONS
from tui.map.key_rows import IN_HAND, ON_OVERLAY, ON_SELECTED, context_row, fixed_rows
from tui.map.panels import show_fields, show_findings, stamp_choices
from tui.map.playtesting import PlaytestJob
from tui.map.report import ReportJob
from tui.script.mode import MapMode
from tui.script.panel import ScriptPanel
from tui.script.stepping import SteppingMode
from tui.widgets.actions import Action, KeyBar
from tui.widgets.dialogs import Choice
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView, PiecePreview
from tui.widgets.panels import ListPanel, legend, title_bar, titled
from tui.work_screen import Job, WorkScreen

_WITHOUT_A_MAP = {"library", "findings", "new_map", "translate", "back"}
_WITHOUT_A_MAP.update(action.method for action in SECTIONS["The editor"])
_IN_ANY_MODE = ("panels", "frame", "zoom", "quit", "help", "theme")
_OF_MODES = ("pick", "pick_next", "pick_more", "step_play")
_OF_SCRIPTS = tuple(action.method for action in SECTIONS["Scripts"])
_OF_THE_BENCH = (*IN_HAND, *ON_SELECTED, "toggle", "open_tile")
_BESIDE_THE_MAP = 40
"""The width of the status, when it makes room for a tall map."""


class MapDisplay(WorkScreen):
    """The state and the drawing of the map editor. `MapScreen` adds its actions."""

    view: MapView

    def __init__(self, session: Session) -> None:
        super().__init__(session, MapView())
        self.pack_panel = ListPanel[Choice[Job]]("library", "Pack")
        self.palette = ListPanel[Choice[Stamp]]("palette", "")
        self.fields_panel = ListPanel[str]("fields", "")
        self.findings_panel = ListPanel[Finding]("findings", "Findings")
        self.script_panel = ScriptPanel()
        self._preview = PiecePreview()
        self.palette.when_pointed_at = lambda choice: self._preview.show(choice.piece)
        self.bench: MapEditor | None = None
        self.wanted_file: Path | None = None
        """A file that was asked for, but has no map that can be read."""
        self.overlay: ActiveOverlay | None = None
        self.chosen_finding: Finding | None = None
        self.tray_shown = ""
        """The key of the tray that the palette shows."""
        self.is_following = True
        """False while the mouse moves the cursor, so that the map does not slide under it."""
        self.chosen_trigger: TriggerRow | None = None
        self.mode: MapMode | None = None
        self.report = ReportJob(self)
        self.playtest = PlaytestJob(self)
        self._glyphs: dict[bool, GlyphCache] = {}
        self._drawn: Draft | None = None
        self._listing: ScriptListing | None = None
        self._next_step = ""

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
        return [*self.session.game.map_tools.overlays, self.report.tool, *self.playtest.tools]

    def open_map(self, entry: Entry) -> None:
        self.wanted_file, self.bench = entry.file.path, None
        if entry.reading and not entry.file.contents.failures:
            self.wanted_file, self.bench = None, MapEditor(self.session, entry)
        self.overlay, self.mode = self.overlay and ActiveOverlay(self.overlay.tool), None
        self.redraw()
        self.view.frame()

    def compose(self) -> ComposeResult:
        yield title_bar()
        with Horizontal(id="middle"):
            with Vertical(id="left"):
                yield self.pack_panel
                trays = KeyBar("trays")
                trays.border_title = "Palette"
                yield trays
                yield self.palette
                yield self._preview
            with Vertical(id="centre"):
                yield KeyBar("overlays")
                yield self.view
                yield Static(id="notice")
                yield Static(id="status")
            with Vertical(id="right"):
                yield self.fields_panel
                yield self.script_panel
                yield self.findings_panel
                yield titled(Static(id="key"), "Key")
        yield KeyBar("keys")

    def on_resize(self) -> None:
        self.redraw()

    def on_map_view_zoomed(self) -> None:
        self.redraw()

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
        if method == "delete" and self.script_panel.has_focus:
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

    def redraw(self) -> None:
        self._catch_up()
        bench, here = self.bench, self.findings_here()
        wants_measuring = self.overlay and self.overlay.tool is self.report.tool
        self.report.measure(bench.draft if bench and wants_measuring else None)
        if self.chosen_finding not in (self.editor.findings or ()):
            self.chosen_finding = None
        pack_title = self.session.pack.header.title
        self.write_title(pack_title, *([label_of(bench.draft.entry)] if bench else []))
        self._draw_verdict(here)
        self.set_class(bench is None, "-no-map")
        if bench:
            self._draw_script(bench)
            self._draw_map(bench, here)
            show_fields(self.fields_panel, bench.draft, bench.selected)
            if self.palette.is_stale(bench.draft, self.tray_shown):
                self._draw_palette(bench.draft)
                self.query_one("#key", Static).update(legend(bench.draft.picture, self.scheme))
        else:
            self.write("#notice", self._notice())
            self.write("#status", self.scheme.text(self.message))
        self._draw_keys()
        if self.editor.findings is not None:
            show_findings(self.findings_panel, self.findings, here)

    def _draw_verdict(self, here: list[Finding]) -> None:
        """A map is only as sound as the cards and tiles, so their mistakes count too."""
        kind = self.session.game.map_model.kind
        others = [
            finding
            for finding in self.findings
            if finding.severity is not Severity.NOTE and finding not in here
            if getattr(self.session.entry_of(finding), "kind", "") != kind
        ]
        if self._is_empty and not (here or others):
            self.write("#verdict", self.scheme.text(("no tiles yet ", "dim")))
        else:
            severities = [finding.severity for finding in (*here, *others)]
            self.write_verdict(None if self.editor.findings is None else severities)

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

    def _notice(self) -> Text:
        if not (failures := self._failures()):
            kind = self.session.game.map_model.kind
            return self.scheme.text(f"This pack has no {kind} yet. Press ctrl+n to start one.")
        failure, place = failures[0], failures[0].place
        where = f"line {place.line}, column {place.column}"
        return self.scheme.text(
            (f"{place.file.name} cannot be read: {where}\n\n", "bold red"),
            f"{place.source_line[:300]}\n",
            (f"{' ' * min(place.column - 1, 300)}^\n", "bold red"),
            f"{sentence(failure.message)}\n{sentence(failure.help) if failure.help else ''}\n\n",
            ("The file is left alone. Mend it in a text editor and it opens here at once.", "dim"),
        )

    def _draw_script(self, bench: MapEditor) -> None:
        draft, panel = bench.draft, self.script_panel
        panel.display = bool(draft.tools.squads)
        if draft is not self._drawn:
            self._drawn, self._next_step = draft, draft.tools.next_step()
            self._listing = ScriptListing(draft) if draft.tools.squads else None
            self.chosen_trigger = None
        if isinstance(self.mode, SteppingMode):
            panel.show_steps(self.mode.walkthrough)
        elif self._listing:
            actions = [self.actions[name] for name in ("add_trigger", "way_to_win")]
            actions.append(
                replace(self.actions["marines"], label=f"Marines: {bench.marines or 'all'}")
            )
            panel.show_triggers(self._listing, bench.selection.things, actions)

    def _draw_map(self, bench: MapEditor, here: list[Finding]) -> None:
        state, mode, active = self.state, self.mode, self.overlay
        overlay = mode.overlay if mode else findings_overlay(here, self.chosen_finding)
        if self.chosen_trigger and self._listing:
            overlay, active = self._listing.overlay(self.chosen_trigger), None
        elif mode and "overlay" not in mode.lets_pass:
            active = None
        if active:
            overlay = active.draw(bench.draft, bench.cursor, state.scene)
        if not self._glyphs or self._glyphs[True].picture is not state.picture:
            self._glyphs = {n: GlyphCache(state.picture, label_tiles=n) for n in (False, True)}
        moment = state.picture if mode and mode.state else None
        selected = None if moment else bench.group.outline if bench.group else bench.pointed
        marked, ghost = with_selection(overlay, bench), bench.held.ghost if bench.held else None
        glyphs = self._glyphs[not (active or moment or self.chosen_trigger or bench.box)]
        layers = MapLayers(glyphs, marked, bench.cursor, selected, ghost)
        self._make_room(state.picture)
        self.view.show(layers, follow=self.is_following)
        first = self.scheme.text(*status.headline(bench, overlay, moment))
        if not self.has_class("-tall-map"):
            first.truncate(max(self.view.size.width - 2, 20), overflow="ellipsis")
        lines = [self.message] * bool(self.message[0]) + (mode.lines() if mode else [])
        lines += [(line, "") for line in overlay.caption if line] or self._advice(bench, here)
        self.write("#status", Text("\n").join([first, *map(self.scheme.text, lines)]))

    def _make_room(self, picture: MapPicture) -> None:
        """A compact map that is too tall gets the rows of the status, which moves beside it."""
        width, height = picture.bounds.grown(2, 1).size
        is_too_tall = self.view.is_small and height + 9 > self.size.height
        has_room = 2 * width + _BESIDE_THE_MAP <= self.query_one("#centre").size.width
        if (is_too_tall and has_room) != self.has_class("-tall-map"):
            self.toggle_class("-tall-map")
            self.view.frame_when_resized()

    def _advice(self, bench: MapEditor, here: list[Finding]) -> list[status.Piece]:
        if self.mode:
            return []
        if advice := status.hand_advice(bench):
            return [advice]
        if finding := status.finding_to_tell(bench, here, self.chosen_finding, self._next_step):
            return status.finding_lines(finding)
        rows = (
            self._listing.rows if self._listing and bench.selected and not self.message[0] else []
        )
        if naming := [row for row in rows if bench.selected and row.names(bench.selected)]:
            return [(f"► {row.sentence}", "dim") for row in naming]
        lines = [(self._next_step, "cyan")] * bool(self._next_step)
        if bench.draft.tools.squads and min(bench.offset) < 0:
            lines.append((f"The map starts at {xy(bench.offset)}; shift+o makes that 0,0.", "dim"))
        return lines

    def _draw_keys(self) -> None:
        bench, is_wide = self.bench, self.has_class("-wide")
        context: tuple[str, ...] = ("new_map",)
        if self.mode:
            context = self.mode.keys
        elif self.script_panel.has_focus:
            context = ("add_trigger", "delete", "way_to_win", "marines", "back")
        elif bench:
            has_overlay_keys = bool(self.offered(*ON_OVERLAY))
            context = context_row(bench, has_overlay_keys=has_overlay_keys, is_wide=is_wide)
        rows = context, *fixed_rows(1 if self.has_class("-tall-map") else 2, is_wide=is_wide)
        self.query_one("#keys", KeyBar).show(*(self.offered(*row) for row in rows))
        number = self.overlay_tools.index(self.overlay.tool) + 1 if self.overlay else 0
        offered = self.offered(*(f"overlay {n}" for n in OVERLAY_NUMBERS[1:]), "report")
        self.query_one("#overlays", KeyBar).show(offered, lit=f"overlay {number}")

    def _draw_palette(self, draft: Draft) -> None:
        tabs = [Action("show_tray", "", tray.noun, "", (tray.key,)) for tray in draft.trays]
        tray = next((t for t in draft.trays if t.key == self.tray_shown), draft.trays[0])
        rows = (tabs[first : first + 4] for first in range(0, len(tabs), 4))
        self.query_one("#trays", KeyBar).show(*rows, lit=f"show_tray {tray.key}")
        choices = stamp_choices(draft, [tray], brief=True)
        self.palette.list(choices)
        self._preview.show(choices[0].piece if choices else None)
