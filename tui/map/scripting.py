"""What the keys and the Script panel do to a mission's script."""

from collections.abc import Callable
from functools import partial

from authoring.editing import entries
from authoring.editing.draft import Draft
from authoring.editing.forms import Form
from authoring.editing.interview import Interview
from authoring.editing.questions import Asking, MenuItem, choose
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.games.doom.model.triggers import Trigger
from authoring.games.doom.views.plays import ToldPlay
from authoring.games.doom.views.scripting.building import TriggerMenu, delete_trigger
from authoring.games.doom.views.scripting.listing import TriggerRow
from authoring.games.doom.views.scripting.recipes import OWN_TRIGGER, RECIPES
from authoring.games.doom.views.scripting.walkthrough import Walkthrough, way_to_win
from authoring.games.doom.views.scripting.writer import ScriptWriter
from authoring.games.doom.views.solution import IN_THE_WAY
from authoring.phrases import counted
from authoring.source.patching import Put
from tui.background import in_thread
from tui.form.documents import edit_fields
from tui.form.screen import FormScreen
from tui.map.display import MapDisplay
from tui.script.panel import ScriptRow
from tui.script.picking import PickingMode
from tui.script.stepping import SteppingMode
from tui.widgets.dialogs import QuestionDialog


class ScriptActions:
    """Its `do_` methods carry out the actions under Scripts."""

    def __init__(self, screen: MapDisplay) -> None:
        self._screen, self._panel = screen, screen.script_panel
        self._panel.when_chosen = lambda row: screen.attempt(self._choose, row)
        self._panel.when_pointed_at = self._point_at
        self._panel.when_left = partial(self._point_at, None)

    def do_script(self) -> None:
        screen = self._screen
        wants_it = not self._panel.has_focus
        screen.set_class(wants_it, "-scripting")
        screen.chosen_trigger = None
        screen.set_focus(self._panel if wants_it else screen.view)

    def do_add_trigger(self) -> str:
        def ask(writer: ScriptWriter) -> Asking[str]:
            items = [MenuItem(each, each.name, note=each.about) for each in (*RECIPES, OWN_TRIGGER)]
            return (yield from (yield from choose("Add to the script", items)).ask(writer))

        return self._interview("add to the script", ask)

    def do_marines(self) -> str:
        bench = self._screen.working
        turns = [None, *bench.draft.tools.squads]
        bench.show_marines(turns[(turns.index(bench.marines) + 1) % len(turns)])
        if bench.marines is None:
            return "Every piece is shown."
        return f"The set-up for {counted(bench.marines, 'marine')}."

    def do_way_to_win(self) -> str:
        screen = self._screen
        errors = (f for f in screen.findings_here() if f.severity is Severity.ERROR)
        if error := next((f for f in errors if f.rule in (*IN_THE_WAY, "schema")), None):
            raise DoomkitError(f"fix this first: {error.message}")
        bench = screen.working
        screen.run_worker(self._solve(bench.draft, bench.marines), group="solve", exclusive=True)
        return "Looking for a way to win…"

    def do_finding_play(self) -> None:
        finding = self._screen.finding_with_play()
        assert finding
        self.step_through(finding)

    def step_through(self, finding: Finding) -> None:
        assert isinstance(finding.play, ToldPlay)
        self._step("The finding's play", finding.play)

    def delete_chosen(self) -> str:
        row = self._screen.chosen_trigger
        if row is None or row.card:
            raise DoomkitError("choose one of the mission's own triggers first")
        return delete_trigger(ScriptWriter(self._screen.working), row.number)

    def open_trigger(self, number: int) -> str | None:
        """One that has a mistake, or that is only prose, opens in a form."""
        bench, path = self._screen.working, ("triggers", number)
        if (trigger := bench.draft.value(path)) and trigger.is_run:
            return self._interview("change a trigger", lambda w: TriggerMenu(w, number).run())
        written, draft = bench.draft.written(path), bench.draft
        form = Form(
            Trigger, written if isinstance(written, dict) else {}, draft.pack, (), draft.names
        )
        dialog = FormScreen(f"Trigger {number + 1}", form)

        def apply(values: entries.Values) -> str:
            bench.change("change a trigger", [Put(path, values)])
            return self._screen.editor.save() if dialog.wants_saving else ""

        self._screen.ask(dialog, apply)
        return None

    def _point_at(self, row: ScriptRow | None) -> None:
        chosen = row if isinstance(row, TriggerRow) else None
        if chosen is not self._screen.chosen_trigger and not self._screen.mode:
            self._screen.attempt(setattr, self._screen, "chosen_trigger", chosen)

    def _choose(self, row: ScriptRow) -> str | None:
        screen = self._screen
        if isinstance(screen.mode, PickingMode):
            screen.set_focus(screen.view)
            screen.mode.give_way()
        if not isinstance(row, TriggerRow):
            return screen.job_for(row)()
        if row.card is None:
            return self.open_trigger(row.number)
        entry = screen.session.pack.entry(row.card.kind, row.card.id)
        assert entry
        text = f"This trigger is on the card {row.card.name}, which other missions may use too."
        screen.ask(
            QuestionDialog("A card's trigger", text, "Open the card"),
            lambda _: edit_fields(screen, entry, focus=("triggers", row.number)),
        )
        return None

    def _interview(self, label: str, ask: Callable[[ScriptWriter], Asking[str]]) -> str:
        screen, bench = self._screen, self._screen.working
        if bench.draft.scene.unassembled:
            raise DoomkitError(
                f"fix the map first: {bench.draft.scene.unassembled}"
                if bench.draft.ground()
                else "put down a tile first"
            )
        screen.set_focus(screen.view)
        screen.chosen_trigger = None
        screen.mode = mode = PickingMode(screen, Interview(bench, label, ask(ScriptWriter(bench))))
        return mode.ask()

    async def _solve(self, draft: Draft, marines: int | None) -> None:
        outcome: ToldPlay | DoomkitError
        try:
            outcome = await in_thread("solve", lambda _: way_to_win(draft, marines))
        except DoomkitError as problem:
            outcome = problem

        def show() -> None:
            if isinstance(outcome, DoomkitError):
                raise outcome
            self._step("A way to win", outcome)

        screen = self._screen
        if screen.bench and screen.bench.draft is draft and not screen.mode:
            screen.attempt(show)

    def _step(self, title: str, play: ToldPlay) -> None:
        screen, bench = self._screen, self._screen.working
        screen.mode = SteppingMode(bench, Walkthrough(bench.draft, title, play))
        screen.chosen_trigger = None
        screen.set_focus(screen.view)
