"""How the map editor is laid out, and what each part of it shows."""

from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from authoring.editing.active_overlay import ActiveOverlay, findings_overlay
from authoring.editing.draft import Draft
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session, label_of
from authoring.editing.tools import OverlayTool, Stamp
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.grid import xy
from authoring.packs.files import Entry
from authoring.phrases import sentence
from authoring.render.picture import Overlay
from authoring.render.terminal import highlighted
from tui.map.actions import OVERLAY_NUMBERS, SECTIONS, TRAY_KEYS
from tui.map.panels import show_fields, show_findings, stamp_choices
from tui.map.playtesting import PlaytestJob
from tui.map.report import ReportJob
from tui.themes import SIGNS
from tui.widgets.actions import Action, KeyBar
from tui.widgets.dialogs import Choice
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import MapView, PiecePreview
from tui.widgets.panels import ListPanel, legend, title_bar, titled
from tui.work_screen import Job, WorkScreen

_WITHOUT_A_MAP = {"library", "findings", "new_map", "translate", "back"}
_WITHOUT_A_MAP.update(action.method for action in SECTIONS["The editor"])
_IN_HAND = ("put_down", "rotate", "flip", "next_fit", "back")
_ON_SELECTED = ("edit", "lift", "rotate", "flip", "copy", "delete", "select_next", "open_tile")
_ON_OVERLAY = ("pin", "keep", "variant", "variants")


class MapDisplay(WorkScreen):
    """The state and the drawing of the map editor. `MapScreen` adds its actions."""

    view: MapView

    def __init__(self, session: Session) -> None:
        super().__init__(session, MapView())
        self.pack_panel = ListPanel[Choice[Job]]("library", "Pack")
        self.palette = ListPanel[Choice[Stamp]]("palette", "")
        self.fields_panel = ListPanel[str]("fields", "")
        self.findings_panel = ListPanel[Finding]("findings", "Findings")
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
        self.marines: int | None = None
        """The number of marines whose set-up is shown; None shows every piece."""
        self.report = ReportJob(self)
        self.playtest = PlaytestJob(self)
        self._glyphs: dict[bool, GlyphCache] = {}
        self._drawn: Draft | None = None
        self._next_step = ""

    @property
    def working(self) -> MapEditor:
        if self.bench is None:
            raise DoomkitError("no map is open")
        return self.bench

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
        self.overlay = self.overlay and ActiveOverlay(self.overlay.tool)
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
                yield self.findings_panel
                yield titled(Static(id="key"), "Key")
        yield KeyBar("keys")

    def on_resize(self) -> None:
        self.redraw()

    def findings_here(self) -> list[Finding]:
        findings, entry = self.editor.findings or [], self.bench and self.bench.draft.entry
        mine = (finding for finding in findings if finding.file == self.path)
        return [f for f in mine if not entry or self.session.entry_of(f) in (entry, None)]

    def label_for(self, action: Action) -> str | None:
        bench, method = self.bench, action.method
        if method in _WITHOUT_A_MAP:
            return action.label
        if bench is None:
            return None
        if method in ("play", "playtest"):
            return action.label if self.session.game.has_engine else None
        if method == "close_exits":
            picture = bench.draft.picture
            is_open = picture.open_ends - picture.door_at.keys()
            return action.label if is_open and not bench.held else None
        if method == "turn_tray":
            return action.label if self.focused and self.focused.id == "palette" else None
        if method == "tray":
            nouns = (tray.noun for tray in bench.draft.trays if tray.key == action.arguments[0])
            return next(nouns, "").capitalize() or None
        if method == "overlay":
            names = ["No overlay", *(tool.name for tool in self.overlay_tools)]
            return dict(enumerate(names)).get(int(str(action.arguments[0])))
        if method in _ON_OVERLAY:
            return self._overlay_label(action)
        if method in (*_IN_HAND, *_ON_SELECTED):
            return action.label if bench.can(method) else None
        return action.label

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
        is_checked = self.editor.findings is not None
        self.write_verdict([finding.severity for finding in here] if is_checked else None)
        self.set_class(bench is None, "-no-map")
        if bench:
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
            show_findings(self.findings_panel, self.editor.findings, here)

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

    def _draw_map(self, bench: MapEditor, here: list[Finding]) -> None:
        draft, ghost = bench.draft, bench.held.ghost if bench.held else None
        if draft is not self._drawn:
            self._drawn, self._next_step = draft, draft.tools.next_step()
            self._glyphs = {n: GlyphCache(draft.picture, label_tiles=n) for n in (False, True)}
        overlay = findings_overlay(here, self.chosen_finding)
        if self.overlay:
            overlay = self.overlay.draw(draft, bench.cursor)
        glyphs = self._glyphs[self.overlay is None]
        layers = MapLayers(glyphs, overlay, bench.cursor, bench.selected, ghost)
        self.view.show(layers, follow=self.is_following)
        self.write("#status", self._status(bench, overlay, here))

    def _status(self, bench: MapEditor, overlay: Overlay, here: list[Finding]) -> Text:
        held, thing = bench.held, bench.selected
        where = f"holding {held.label}" if held else thing.label if thing else "empty table"
        head: list[tuple[str, str] | str] = [(xy(bench.cursor), "bold accent"), f" {where}"]
        for sample, meaning in overlay.legend:
            head += "  ", highlighted(sample), (f" {meaning}", "dim")
        first = self.scheme.text(*head)
        first.truncate(max(self.view.size.width - 2, 20), overflow="ellipsis")
        lines = [self.message] if self.message[0] else []
        lines += [(line, "") for line in overlay.caption if line] or self._advice(bench, here)
        return Text("\n").join([first, *(self.scheme.text(line) for line in lines)])

    def _advice(self, bench: MapEditor, here: list[Finding]) -> list[tuple[str, str]]:
        if held := bench.held:
            if held.is_paint:
                return [("Enter or a click paints; shift+arrows or dragging paints a row.", "cyan")]
            if held.ghost.clashes:
                return [("It overlaps there." if held.is_tile else "It cannot stand there.", "red")]
            return [("It fits. " * bool(held.fit) + "Enter or a click puts it down.", "cyan")]
        selected = bench.selected.path if bench.selected else None
        about = [f for f in here if f.path[:2] == selected and f.severity is Severity.ERROR]
        finding = self.chosen_finding or next(iter(about), None)
        if finding is None and not self._next_step:
            finding = next((f for f in here if f.severity is not Severity.NOTE), None)
        if finding:
            sign, style = SIGNS[finding.severity]
            help = [(sentence(finding.help), "dim")] if finding.help else []
            return [(f"{sign} {sentence(finding.message)}", style), *help]
        return [(self._next_step, "cyan")] if self._next_step else []

    def _draw_keys(self) -> None:
        bench, trays = self.bench, [f"tray {key}" for key in TRAY_KEYS]
        context: tuple[str, ...] = (*_ON_OVERLAY, *_ON_SELECTED, "close_exits")
        if bench and bench.held:
            context = _IN_HAND
        elif self.offered(*_ON_OVERLAY) and not self.has_class("-wide"):
            context = (*_ON_OVERLAY, "edit", "back")
        always = ["undo", "redo", "save", "quit", "zoom", "panels", "commands", "help"]
        rows = [[*trays[:4], "add", "details", "library", "findings"], always]
        if self.has_class("-wide"):
            rows = [[*trays, "details", "library", *always]]
        rows.insert(0, [*context] if bench else ["new_map"])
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
