"""How the map editor is laid out, and what each part of it shows."""

from dataclasses import replace
from itertools import chain

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from authoring.editing.active_overlay import ActiveOverlay, findings_overlay, with_selection
from authoring.editing.draft import Draft
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session, label_of
from authoring.editing.tools import OverlayTool
from authoring.findings import Finding, Severity
from authoring.games.doom.views.scripting.listing import ScriptListing
from authoring.grid import Box, xy
from authoring.packs.files import Entry
from authoring.phrases import sentence
from authoring.render.picture import MapPicture
from tui.map import status
from tui.map.actions import OVERLAY_NUMBERS
from tui.map.context import MapContext
from tui.map.key_rows import ON_OVERLAY, context_row, fixed_rows
from tui.map.panels import show_fields, show_findings, stamp_choices
from tui.map.playtesting import PlaytestJob
from tui.map.report import ReportJob
from tui.script.stepping import SteppingMode
from tui.widgets.actions import Action, KeyBar
from tui.widgets.dialogs import Choice
from tui.widgets.map_layers import GlyphCache, MapLayers
from tui.widgets.map_view import PiecePreview
from tui.widgets.panels import ListPanel, legend, title_bar, titled
from tui.work_screen import Job

_NARROWEST_STATUS, _WIDEST_STATUS = 30, 44
_USUAL_STATUS, _TALLEST_STATUS = 3, 8


class MapDisplay(MapContext):
    """The drawing of the map editor. `MapScreen` adds its actions."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.pack_panel = ListPanel[Choice[Job]]("library", "Pack")
        self.fields_panel = ListPanel[str]("fields", "")
        self.findings_panel = ListPanel[Finding]("findings", "Findings")
        self._preview = PiecePreview()
        self.palette.when_pointed_at = lambda choice: self._preview.show(choice.piece)
        self.tray_shown = ""
        """The key of the tray that the palette shows."""
        self.is_following = True
        """False while the mouse moves the cursor, so that the map does not slide under it."""
        self.report = ReportJob(self)
        self.playtest = PlaytestJob(self)
        self._glyphs: dict[bool, GlyphCache] = {}
        self._drawn: Draft | None = None
        self._listing: ScriptListing | None = None
        self._next_step = ""
        self._status_rows = 0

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

    def on_map_view_resized(self) -> None:
        self.redraw()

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
            show_fields(self.fields_panel, bench.draft, bench.selection)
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
            ("The file is left alone. Fix it in a text editor, and it opens here at once.", "dim"),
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
        self._make_room(bench.draft.picture)
        self.view.show(layers, follow=self.is_following and not self.chosen_trigger)
        if self.chosen_trigger and (places := [*overlay.spaces, *chain(*overlay.edges)]):
            self.view.reveal(Box.around(places))
        first = self.scheme.text(*status.headline(bench, overlay, moment))
        if not self.has_class("-tall-map"):
            first.truncate(max(self.view.size.width - 2, 20), overflow="ellipsis")
        lines = [self.message] * bool(self.message[0]) + (mode.lines() if mode else [])
        lines += [(line, "") for line in overlay.caption if line] or self._advice(bench, here)
        text = Text("\n").join([first, *map(self.scheme.text, lines)])
        self.write("#status", text)
        # What changes with every move of the cursor gets no more rows, or the map would shake.
        self._fit_status(None if overlay.caption or bench.held else text)

    def _fit_status(self, text: Text | None) -> None:
        """A finding or a hint is no use if its end is cut off, so it takes rows from the map."""
        box, rows = self.query_one("#status"), 0
        if text and box.size.width and not self.has_class("-tall-map"):
            rows = min(len(text.wrap(self.app.console, box.size.width)), _TALLEST_STATUS)
            rows *= rows > _USUAL_STATUS  # setting it lays the screen out anew
        if rows != self._status_rows:
            self._status_rows = box.styles.min_height = rows

    def _make_room(self, picture: MapPicture) -> None:
        """A compact map that is too tall gets the rows of the status, which moves beside it."""
        width, height = picture.bounds.grown(2, 1).size
        is_too_tall = self.view.is_small and height + 9 > self.size.height
        room = min(self.query_one("#centre").size.width - 2 * width - 2, _WIDEST_STATUS)
        is_beside = is_too_tall and room >= _NARROWEST_STATUS
        if is_beside or self.has_class("-tall-map"):  # unsetting it lays the screen out anew
            self.query_one("#status").styles.width = room if is_beside else None
        self.view.holds_zoom = is_beside
        if is_beside != self.has_class("-tall-map"):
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
