"""The main screen: the map, with the pack and the palette on one side and findings on the other."""

from typing import Any, ClassVar

from textual import events, on
from textual.binding import BindingType

from authoring.analysis.report import DesignReport
from authoring.editing import documents, moving
from authoring.editing.closing import close_exits
from authoring.editing.fields import Holds
from authoring.editing.forms import Form, is_yes
from authoring.editing.kit import Stamp
from authoring.editing.looking import Looking
from authoring.editing.session import Session
from authoring.editing.workbench import Workbench
from authoring.errors import DoomkitError
from authoring.findings import FieldPath, Finding
from authoring.model.tile import Tile
from authoring.packs.files import Entry
from tui import map_actions
from tui.actions import bindings
from tui.dialogs import Choice, Picker
from tui.form import FormScreen, picker_for
from tui.launching import Launch
from tui.library import Library, edit_fields
from tui.looks import SIGNS
from tui.map_display import MapDisplay
from tui.map_mouse import Mouse
from tui.map_view import MapView, Preview
from tui.panels import Panel, stamp_choices
from tui.printing import offer_to_print
from tui.report import report_page
from tui.tile_screen import TileScreen
from tui.translation.languages import choose_language
from tui.translation.screen import TranslationScreen


class MapScreen(MapDisplay):
    SECTIONS = map_actions.SECTIONS
    GUIDE = map_actions.GUIDE
    BINDINGS: ClassVar[list[BindingType]] = bindings(
        action for actions in map_actions.SECTIONS.values() for action in actions
    )

    def __init__(self, session: Session, launch: Launch) -> None:
        super().__init__(session)
        self.library = Library(self)
        self._mouse = Mouse(self.view)
        self._launch = launch
        self._wants_report = False
        kind = session.kit.model.kind
        entry = launch.entry and session.find(launch.entry)
        if launch.wants_new_map:
            entry = documents.create(session, kind, f"first-{kind}", f"First {kind}")
        if entry and entry.kind == kind and entry.reading and not entry.file.contents.failures:
            self.bench = Workbench(session, entry)
        elif launch.path.is_file() and (entry is None or entry.file.contents.failures):
            self.wanted_file = launch.path

    def on_mount(self) -> None:
        self.redraw()
        entry = self._launch.entry
        is_other = entry and entry.kind != self.session.kit.model.kind and not self.wanted_file
        if entry and is_other and entry.kind in self.session.pack.game.kinds:
            self.call_later(self.attempt, self.library.open, entry)

    def library_choices(self) -> list[Choice[Any]]:
        return self.library.choices(everything=False)

    def open_map(self, entry: Entry) -> None:
        self.wanted_file, self.bench = entry.file.path, None
        if entry.reading and not entry.file.contents.failures:
            self.wanted_file, self.bench = None, Workbench(self.session, entry)
        self.looking = self.looking and Looking(self.looking.lens)
        self.redraw()
        self.view.frame()

    def open_tile(self, entry: Entry, face: str) -> Any:
        is_bundled = not self.session.owns(entry)
        screen = TileScreen(self.session, documents.adopt(self.session, entry), face.upper())
        if is_bundled:
            screen.message = "This is now your pack's own copy, which replaces the bundled one.", ""
        return self.app.push_screen(screen)

    def follow(self, old: Entry, new: Entry) -> None:
        if self.bench and (self.bench.draft.entry.kind, self.bench.draft.entry.id) == (
            old.kind,
            old.id,
        ):
            self.bench.draft.entry = new

    def measured(self) -> None:
        if self._wants_report and self.is_active:
            self.attempt(self.do_report)
        self.editor.settle()

    # The mouse and the panels

    def on_map_view_pointed(self, event: MapView.Pointed) -> None:
        if self.bench and (event.how != "hover" or self.bench.held):
            self.is_following = False
            message, job = self.message, self._mouse.job_for(event, self.bench, self.do_edit)
            self.attempt(job or (lambda: message[0]))
            self.is_following = True

    @on(Panel.Chosen)
    def _row_chosen(self, event: Panel.Chosen) -> None:
        jobs = {
            "library": lambda choice: choice.value(),
            "palette": lambda choice: self.working.take(choice.value),
            "fields": self._change_field,
            "findings": self._jump_to,
        }
        if type(event) is Panel.Chosen:
            self.set_focus(self.view)
            self.attempt(jobs[str(event.panel.id)], event.value)
        elif event.panel.id == "palette":
            self.query_one(Preview).show(event.value.piece.picture)

    @on(events.Click, "#verdict")
    def _verdict_clicked(self) -> None:
        self.attempt(self.do_findings)

    @on(events.Click, "#title")
    def _title_clicked(self) -> None:
        self.attempt(self.do_details)

    # Adding and changing

    def do_step(self, dx: int, dy: int) -> None:
        self.working.step(dx, dy)

    def do_push(self, dx: int, dy: int) -> str:
        return self.working.push(dx, dy)

    def do_tray(self, key: str) -> Any:
        tray = next(tray for tray in self.working.draft.trays if tray.key == key)
        if tray.usual:
            return self.working.place(tray.usual)
        return self._choose(tray.noun.capitalize(), stamp_choices(self.working.draft, [tray]))

    def do_show_tray(self, key: str) -> None:
        self.tray_shown = key
        self.query_one("#palette").scroll_home(animate=False, immediate=True)

    def do_turn_tray(self, step: int) -> None:
        keys = [tray.key for tray in self.working.draft.trays]
        now = keys.index(self.tray_shown) if self.tray_shown in keys else 0
        self.do_show_tray(keys[(now + step) % len(keys)])

    def do_add(self) -> Any:
        return self._choose("Add", stamp_choices(self.working.draft, self.working.draft.trays))

    def do_close_exits(self) -> str:
        return close_exits(self.working)

    def do_put_down(self) -> str:
        return self.working.put_down()

    def do_next_fit(self) -> None:
        self.working.next_fit()

    def do_lift(self) -> None:
        self.working.lift()

    def do_rotate(self) -> str:
        return self.working.rotate()

    def do_flip(self) -> str:
        return self.working.flip()

    def do_copy(self) -> None:
        self.working.copy()

    def do_delete(self) -> str:
        return self.working.delete()

    def do_select_next(self) -> None:
        self.working.select_next()

    def do_edit(self, focus: FieldPath = ()) -> Any:
        bench, thing = self.working, self.working.selected
        if thing is None or thing.is_painted:
            raise DoomkitError("there is nothing here that has fields")
        model = bench.draft.field(thing.path).model
        if model is None:
            return bench.lift()
        form = Form(model, moving.values_at(bench.draft, thing.path), bench.draft.pack)
        dialog = FormScreen(thing.label, form, focus=focus or ("text",))

        def apply(values: moving.Values) -> str:
            bench.set_values(thing, values)
            return self.editor.save() if dialog.wants_saving else ""

        return self.ask(dialog, apply)

    def do_open_tile(self) -> Any:
        draft = self.working.draft
        placed = draft.value(draft.stacks[self.working.cursor][-1].path)
        entry = draft.pack.entry(Tile.kind, placed.tile)
        assert entry
        return self.open_tile(entry, placed.face)

    def do_back(self) -> None:
        if self.focused not in (self.view, None):
            self.set_focus(self.view)
        elif self.bench and self.bench.held:
            self.bench.let_go()
        elif self.looking and self.looking.pins:
            self.looking.pins = ()
        else:
            self.looking = self.chosen = None

    # Overlays

    def do_lens(self, number: int) -> None:
        lens = self.lenses[number - 1] if number else None
        is_on = self.looking is not None and self.looking.lens is lens
        self.looking = Looking(lens) if lens and not is_on else None

    def do_pin(self) -> None:
        assert self.looking
        self.looking.pin(self.working.cursor)

    def do_keep(self) -> str:
        bench, looking = self.working, self.looking
        assert looking and looking.lens.keep
        bench.change(
            "keep a sightline", [looking.lens.keep(looking.view(bench.draft, bench.cursor))]
        )
        return "Kept: the checks now hold this sightline to what it is."

    def do_variant(self) -> None:
        assert self.looking
        self.looking.variant += 1

    def do_variants(self) -> Any:
        looking = self.looking
        assert looking
        names = looking.variants(self.working.draft, self.working.cursor)
        picker = Picker(
            looking.lens.variant.capitalize(), [Choice(*pair) for pair in enumerate(names)]
        )
        return self.ask(picker, lambda choice: setattr(looking, "variant", choice.value))

    def do_report(self) -> Any:
        self.looking = Looking(self.measurer.lens)
        outcome = self.measurer.outcome()
        self._wants_report = outcome is None
        if isinstance(outcome, DesignReport):
            self.redraw()
            return self.app.push_screen(report_page(outcome, self.inks))
        return None

    # The pack

    def do_details(self, focus: FieldPath = ()) -> Any:
        draft = self.working.draft
        on_map = tuple({stamp.field for tray in draft.trays for stamp in tray.stamps})
        return edit_fields(self, draft.entry, on_map, focus)

    def do_library(self) -> Any:
        return self.library.browse()

    def do_new_map(self) -> Any:
        return self.library.new(self.session.kit.model.kind)

    def do_copy_map(self) -> Any:
        return self.library.copy(self.working.draft.entry)

    def do_rename_map(self) -> Any:
        return self.library.rename(self.working.draft.entry)

    def do_delete_map(self) -> Any:
        return self.library.delete(self.working.draft.entry)

    def do_print(self) -> Any:
        return offer_to_print(self, self.working.draft.entry)

    def do_translate(self) -> Any:
        return choose_language(
            self, lambda desk: self.app.push_screen(TranslationScreen(self.session, desk))
        )

    def do_findings(self) -> Any:
        here = self.findings_here()
        choices = [
            Choice(
                f, f"{SIGNS[f.severity][0]} {f.message}", "", "Here" if f in here else f.file.name
            )
            for f in sorted(
                self.editor.findings or [], key=lambda f: (f not in here and f.file.name) or ""
            )
        ]
        if not choices:
            return "There is nothing to mend."
        return self.ask(Picker("Findings", choices), lambda choice: self._jump_to(choice.value))

    def do_panels(self) -> None:
        self.toggle_class("-other-panels")

    def do_zoom(self) -> None:
        self.view.zoom()

    def do_frame(self) -> None:
        self.view.frame()

    def _choose(self, heading: str, choices: list[Choice[Stamp]]) -> Any:
        return self.ask(Picker(heading, choices), lambda choice: self.working.take(choice.value))

    def _change_field(self, key: str) -> Any:
        bench, thing = self.working, self.working.selected
        assert thing
        holder, values = bench.draft.field(thing.path), moving.values_at(bench.draft, thing.path)
        field = holder.parts.get(key)

        def put(value: object) -> None:
            bench.set_values(thing, moving.with_values(holder, values, **{key: value}))

        if field and field.holds is Holds.FLAG:
            return put(not is_yes(values.get(key, field.default)))
        if field and field.holds is Holds.CHOICE:
            picker = picker_for(field, bench.draft.pack, values.get(key))
            return self.ask(picker, lambda choice: put(choice.value))
        return self.do_edit((key,))

    def _jump_to(self, finding: Finding) -> Any:
        entry = self.session.entry_of(finding)
        self.chosen = finding
        if entry and entry.kind == self.session.kit.model.kind:
            if self.bench is None or entry is not self.bench.draft.entry:
                self.open_map(entry)
        elif entry and finding.rule != "duplicate-key" and entry.kind in entry.file.game.kinds:
            return self.library.open(entry, finding.path)
        if entry is None or entry.file.contents.failures:
            return f"{finding.file.name}, line {finding.line}: {finding.message}. {finding.help}"
        if finding.rule == "duplicate-key" or entry.kind not in entry.file.game.kinds:
            return self.library.retype(finding)
        return self._show_place(finding)

    def _show_place(self, finding: Finding) -> Any:
        bench = self.working
        bench.let_go()
        thing = bench.draft.thing(finding.path)
        if finding.spaces:
            bench.go_to(finding.spaces[0])
        if thing and not thing.is_painted:
            bench.select(thing.path, move=not finding.spaces)
        if finding.rule == "tile-shape":
            return self.library.retype(finding)
        if finding.rule in ("schema", "unknown-reference", "unknown-icon"):
            return self.do_edit(finding.path[2:]) if thing else self.do_details(finding.path)
        return None
