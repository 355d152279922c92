"""What each key and click does in the map editor."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual import events, on

from authoring.editing import documents, entries
from authoring.editing.active_overlay import ActiveOverlay
from authoring.editing.close_exits import close_exits
from authoring.editing.deleting import pruning
from authoring.editing.forms import Form, is_yes
from authoring.editing.map_editor import MapEditor
from authoring.editing.session import Session
from authoring.editing.tools import Stamp
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.model.tile import Tile
from authoring.model.walk import Holds
from authoring.packs.files import Entry
from authoring.phrases import listed
from tui.form.documents import edit_fields
from tui.form.row import picker_for
from tui.form.screen import FormScreen
from tui.launching import Launch
from tui.map import actions, clipboard
from tui.map.finding_picker import FindingPicker
from tui.map.jumping import Jumper
from tui.map.library import Library
from tui.map.mouse import MapMouse
from tui.map.my_box import open_my_box
from tui.map.overlays import OverlayActions
from tui.map.panels import stamp_choices
from tui.map.playing import play
from tui.map.printing import offer_to_print
from tui.map.scripting import ScriptActions
from tui.translation.languages import choose_language
from tui.translation.screen import TranslationScreen
from tui.widgets.actions import Action, bindings
from tui.widgets.dialogs import Choice, Picker, QuestionDialog
from tui.widgets.map_view import MapView
from tui.work_screen import Job

_T = TypeVar("_T")
# Each of these is carried out by the `MapEditor` method of the same name.
_EDITOR_ACTIONS = (
    "step push put_down next_fit unsnap lift rotate flip turn_over select_next toggle start_box "
    "select_all"
)
_DELETING = "Delete that too", "Keep the script"


class MapScreen(OverlayActions):
    """The main screen: the map, between the pack and palette and the fields and findings."""

    SECTIONS = actions.SECTIONS
    GUIDE = actions.GUIDE
    BINDINGS = bindings(SECTIONS)

    def __init__(self, session: Session, launch: Launch) -> None:
        super().__init__(session)
        self.library = Library(self)
        self.scripts = ScriptActions(self)
        self._jumper = Jumper(self, self.library, self.scripts, self.do_edit, self.do_details)
        self._mouse = MapMouse(self.view)
        self._launch = launch
        self.pack_panel.when_chosen = partial(self._row_chosen, lambda choice: choice.value())
        self.palette.when_chosen = partial(self._row_chosen, self._take)
        self.fields_panel.when_chosen = partial(self._row_chosen, self._change_field)
        self.findings_panel.when_chosen = partial(self._row_chosen, self._jumper.jump_to)
        kind = session.game.map_model.kind
        entry = launch.entry and session.find(launch.entry)
        if launch.wants_new_map:
            entry = documents.create(session, kind, f"first-{kind}", f"First {kind}")
        if entry and entry.kind == kind and entry.reading and not entry.file.contents.failures:
            self.bench = MapEditor(session, entry)
        elif launch.path.is_file() and (entry is None or entry.file.contents.failures):
            self.wanted_file = launch.path

    def on_mount(self) -> None:
        entry = self._launch.entry
        is_other = entry and entry.kind != self.session.game.map_model.kind and not self.wanted_file
        if entry and is_other and entry.kind in self.session.pack.game.kinds:
            self.call_later(self.attempt, self.library.open, entry)

    def redraw(self) -> None:
        super().redraw()
        if self.pack_panel.is_stale(self.bench and self.bench.draft, self.session.pack):
            self.library.list_in(self.pack_panel)

    def renamed(self, old: Entry, new: Entry) -> None:
        draft = self.bench.draft if self.bench else None
        if draft and (draft.entry.kind, draft.entry.id) == (old.kind, old.id):
            draft.entry = new

    # The mouse and the panels

    def on_map_view_pointed(self, event: MapView.Pointed) -> None:
        bench, message = self.bench, self.message
        if bench and self.mode:
            job = self.mode.job_for(event)
        elif bench and (event.how != "hover" or bench.held):
            job = self._mouse.job_for(event, bench, self.do_edit) or (lambda: message[0])
        else:
            job = None
        if job:
            self.is_following, self.chosen_trigger = False, None
            self.attempt(job)
            self.is_following = True

    def on_paste(self, event: events.Paste) -> None:
        if self.offered("paste"):
            self.attempt(clipboard.paste, self.app, self.working, event.text)

    def get_selected_text(self) -> str | None:
        """What ctrl+c copies. The cursor is always on something, so only a group counts."""
        return self.bench.clip().text if self.bench and self.bench.group and not self.mode else None

    def on_descendant_focus(self) -> None:
        self.is_in_script = self.focused is self.script_panel
        if not self.is_in_script:
            self.chosen_trigger = None
        self.redraw()

    def _row_chosen(self, job: Callable[[_T], str | None], value: _T) -> None:
        self._clicked(partial(job, value))

    def _clicked(self, job: Job) -> None:
        def outside_any_mode() -> str | None:
            if self.mode:
                self.mode.give_way()
                self.mode = None
            return job()

        self.set_focus(self.view)
        self.attempt(outside_any_mode)

    @on(events.Click, "#verdict")
    def _verdict_clicked(self) -> None:
        self._clicked(self.do_findings)

    @on(events.Click, "#title")
    def _title_clicked(self) -> None:
        self._clicked(self.do_details)

    # Adding and changing

    def job_for(self, action: Action) -> Job:
        method, arguments = action.method, action.arguments
        if self.mode and method in self.mode.jobs:
            return partial(self.mode.jobs[method], *arguments)
        if method in _EDITOR_ACTIONS.split():
            self.chosen_trigger = None
            return lambda: getattr(self.working, method)(*arguments)
        if hasattr(self.scripts, f"do_{method}"):
            return partial(getattr(self.scripts, f"do_{method}"), *arguments)
        return super().job_for(action)

    def do_copy(self) -> str:
        return clipboard.copy(self.app, self.working)

    def do_paste(self) -> None:
        clipboard.paste(self.app, self.working)

    def do_delete(self) -> str:
        bench = self.working
        if self.is_in_script:
            return self.scripts.delete_chosen()
        if not (losses := pruning(bench.draft, bench.selection).losses):
            return bench.delete()
        text = f"The script names it. Without it, {listed(losses, most=6)} would mean nothing."
        question = QuestionDialog(f"Delete {bench.selection.label}", text, *_DELETING)
        self.ask(question, lambda answer: bench.delete(keep_script=answer != _DELETING[0]))
        return ""

    def do_shift_to_origin(self) -> str:
        left, top = self.working.offset
        message = self.working.shift_to_origin()
        self.view.pan(-left, -top)
        self.overlay = self.overlay and ActiveOverlay(self.overlay.tool)
        return message

    def do_tray(self, key: str) -> str:
        tray = next(tray for tray in self.working.draft.trays if tray.key == key)
        if tray.usual:
            return self.working.place(tray.usual)
        choices = stamp_choices(self.working.draft, [tray])
        self.ask(Picker(tray.noun.capitalize(), choices), self._take)
        return ""

    def do_show_tray(self, key: str) -> None:
        self.tray_shown = key
        self.palette.scroll_home(animate=False, immediate=True)

    def do_turn_tray(self, step: int) -> None:
        keys = [tray.key for tray in self.working.draft.trays]
        now = keys.index(self.tray_shown) if self.tray_shown in keys else 0
        self.do_show_tray(keys[(now + step) % len(keys)])

    def do_add(self) -> None:
        draft = self.working.draft
        self.ask(Picker("Add", stamp_choices(draft, draft.trays)), self._take)

    def do_close_exits(self) -> str:
        return close_exits(self.working)

    def do_edit(self, focus: FieldPath = ()) -> None:
        bench, thing = self.working, self.working.selected
        if thing is None or thing.is_painted:
            raise DoomkitError("there is nothing here that has fields")
        model = bench.draft.field(thing.path).model
        if model is None:
            return bench.lift()
        draft = bench.draft
        form = Form(model, entries.values_at(draft, thing.path), draft.pack, around=draft.names)
        dialog = FormScreen(thing.label, form, focus=focus or ("text",))

        def apply(values: entries.Values) -> str:
            bench.set_values(thing, values)
            return self.editor.save() if dialog.wants_saving else ""

        return self.ask(dialog, apply)

    def do_open_tile(self) -> None:
        draft = self.working.draft
        placed = draft.value(draft.stacks[self.working.cursor][-1].path)
        entry = draft.pack.entry(Tile.kind, placed.tile)
        assert entry
        self.library.open_tile(entry, placed.face)

    def do_back(self) -> None:
        if self.focused not in (self.view, None):
            self.set_focus(self.view)
        elif self.bench and (self.bench.held or self.bench.anchor):
            self.bench.let_go()
        elif self.bench and self.bench.group:
            self.bench.group = None
        elif self.overlay and self.overlay.pins:
            self.overlay.pins = ()
        else:
            self.overlay = self.chosen_finding = self.chosen_trigger = None
            self.remove_class("-scripting")

    # The pack

    def do_details(self, focus: FieldPath = ()) -> None:
        draft = self.working.draft
        on_map = tuple({stamp.field for tray in draft.trays for stamp in tray.stamps})
        edit_fields(self, draft.entry, on_map, focus)

    def do_library(self) -> None:
        self.library.browse()

    def do_new_map(self) -> None:
        self.library.new(self.session.game.map_model.kind)

    def do_copy_map(self) -> None:
        self.library.copy(self.working.draft.entry)

    def do_rename_map(self) -> None:
        self.library.rename(self.working.draft.entry)

    def do_delete_map(self) -> None:
        self.library.delete(self.working.draft.entry)

    def do_print(self) -> None:
        offer_to_print(self, self.working.draft.entry)

    def do_playtest(self) -> None:
        self.playtest.start()

    def do_play(self) -> None:
        play(self)

    def do_my_box(self) -> None:
        open_my_box(self)

    def do_translate(self) -> None:
        choose_language(self, lambda d: self.app.push_screen(TranslationScreen(self.session, d)))

    def do_findings(self) -> str:
        if not self.findings:
            return "There is nothing to fix."
        picker = FindingPicker(self.findings, self.findings_here())
        self.ask(picker, lambda choice: self._jumper.jump_to(choice.value))
        return ""

    def do_zoom(self) -> None:
        self.view.zoom()

    def do_frame(self) -> None:
        self.view.frame()

    def _take(self, choice: Choice[Stamp]) -> None:
        self.working.take(choice.value)

    def _change_field(self, key: str) -> None:
        bench, thing = self.working, self.working.selected
        assert thing
        holder, values = bench.draft.field(thing.path), entries.values_at(bench.draft, thing.path)
        field = holder.parts.get(key)

        def put(value: object) -> None:
            bench.set_values(thing, entries.with_values(holder, values, **{key: value}))

        if field and field.holds is Holds.FLAG:
            return put(not is_yes(values.get(key, field.default)))
        if field and field.holds is Holds.CHOICE:
            picker = picker_for(field, bench.draft.pack, values.get(key))
            return self.ask(picker, lambda choice: put(choice.value))
        return self.do_edit((key,))
