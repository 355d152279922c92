"""The Textual app, which puts the screens together."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import work

from authoring.editing.files import ChangedOnDiskError
from authoring.editing.recovery import Journal, LostWork
from authoring.editing.session import Session, Snapshot
from authoring.errors import DoomkitError
from authoring.findings import Finding, worst_first
from authoring.games import GAMES
from authoring.packs.pack import Pack
from authoring.phrases import listed, sentence
from authoring.workspace.checking import settled
from authoring.workspace.starting import SCHEMA_FOLDER, schema_comment
from tui import checking
from tui.background import in_thread
from tui.base_app import BaseApp
from tui.form.screen import FormScreen
from tui.launching import Launch
from tui.map.screen import MapScreen
from tui.welcome.screen import WelcomeScreen
from tui.widgets.dialogs import QuestionDialog
from tui.work_screen import WorkScreen

_SECONDS_BETWEEN_RELOADS = 1.0


class EditorApp(BaseApp):
    """Holds the open pack. It checks and saves it, and asks before any work would be lost."""

    CSS_PATH: ClassVar = ["editor.tcss", "form/form.tcss", "play/play.tcss"]

    def __init__(self, launch: Launch, *, light: bool = False) -> None:
        super().__init__(light=light)
        self.session: Session | None = None
        self.findings: list[Finding] | None = None
        """None until the first check has run."""
        self._launch = launch
        self._journal: Journal | None = None
        self._by_file: checking.ByFile = {}
        self._checked: Pack | None = None
        self._journaled: object = None
        self._is_journal_failing = False

    async def on_mount(self) -> None:
        if self._launch.pack:
            await self.open(self._launch)
        else:
            await self.push_screen(WelcomeScreen(self._launch.path), self.open)

    async def open(self, launch: Launch | None) -> None:
        if launch is None or launch.pack is None:
            return self.exit()
        pack = launch.pack
        # Models finish building on first use, which two threads must not do at once.
        for model in pack.game.kinds.values():
            model.model_rebuild()
        self.session = session = Session(pack, GAMES, partial(_first_line, pack))
        self._journal = Journal(pack.path)
        await self.push_screen(MapScreen(session, launch))
        self.set_interval(_SECONDS_BETWEEN_RELOADS, self.reload_changed_files)
        return self._offer_to_restore(self._journal.lost_work(session.files))

    def after_change(self) -> None:
        """Copies unsaved work to the journal, redraws the screen and starts the checks."""
        if self.session is None:
            return
        self._keep_journal(self.session)
        # A check may come back while the editor is closing, and its widgets are gone.
        screen = self.screen if self.is_running else None
        if isinstance(screen, WorkScreen) and screen.is_mounted:
            screen.redraw()
            if self._checked is not self.session.pack:
                self._checked = self.session.pack
                self._check(self.session.snapshot(), screen.path)

    def save(self, then: Callable[[], object] = lambda: None) -> str:
        """`then` is called only if everything has been saved."""
        assert self.session
        try:
            saved = self.session.files.save()
        except ChangedOnDiskError as conflict:
            self._ask_about_conflict(conflict.paths, then)
            return ""
        except DoomkitError as problem:
            text = f"{sentence(str(problem))}\n\nYour work is still here. Fix that and save again."
            self.push_screen(QuestionDialog("Not saved", text, cancel="OK"))
            return ""
        finally:
            self._keep_journal(self.session)
        self._checked = None
        checking.forget_findings()  # the checks read catalogs and pictures from disk
        then()
        kept = [path.name for path in saved if path.exists()]
        return f"Saved {listed(kept, most=3) or 'the pack'}." if saved else "Everything is saved."

    def reload_changed_files(self) -> None:
        """Not while a dialog is open: its answer is about the old text."""
        screen = self.screen if self.is_running else None
        if self.session is None or not isinstance(screen, WorkScreen):
            return
        screen.flush()
        reloaded, clashing = self.session.look_at_disk()
        if clashing:
            names = listed((path.name for path in clashing), most=3)
            text = f"Another program has changed {names}. Saving will ask which version to keep."
            screen.message = text, "bold yellow"
        elif reloaded:
            screen.message = f"Reloaded {listed((p.name for p in reloaded), most=3)}.", ""
        if reloaded or clashing:
            self._checked = None
            self.after_change()

    def ask_to_quit(self, always: bool = False) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, WorkScreen):
                screen.flush()
        forms = [s for s in self.screen_stack if isinstance(s, FormScreen) and s.form.has_changes]
        unsaved = self.session.files.unsaved if self.session else []
        if isinstance(self.screen, QuestionDialog) and self.screen.heading == "Quit":
            return
        if forms:
            text = "The open form has changes. Cancel, and press ctrl+s to keep them."
            answers = ["Quit without saving"]
        elif unsaved:
            text = f"Save the changes to {listed((path.name for path in unsaved), most=4)}?"
            answers = ["Save and quit", "Quit without saving"]
        elif always:
            text, answers = "Leave the editor? Nothing is unsaved.", ["Quit"]
        else:
            self.exit()
            return
        self.push_screen(QuestionDialog("Quit", text, *answers), self._quit_as_answered)

    def _quit_as_answered(self, answer: str | None) -> None:
        if answer == "Save and quit":
            self.save(then=self.exit)
        elif answer:
            if self._journal:
                self._journal.clear()
            self.session = None
            self.exit()

    def _ask_about_conflict(self, paths: list[Path], then: Callable[[], object]) -> None:
        assert self.session
        files = self.session.files

        def answered(answer: str | None) -> str:
            if answer == "Keep mine":
                copies = listed(copy.name for copy in files.keep_ours(paths))
                return self.save(then) + f" The other version is in {copies}." * bool(copies)
            if answer:
                files.take_theirs(paths)
            return "Loaded the other version; ctrl+z brings yours back." if answer else ""

        text = (
            f"Another program has changed {listed(path.name for path in paths)} since it was "
            "opened here.\n\nKeep mine saves yours, and the other version beside it as a .bak "
            "file. Load theirs saves nothing, and can be undone."
        )
        screen = next(s for s in self.screen_stack[::-1] if isinstance(s, WorkScreen))
        screen.ask(QuestionDialog("Changed on disk", text, "Keep mine", "Load theirs"), answered)

    def _offer_to_restore(self, lost: list[LostWork]) -> None:
        if not lost or self.session is None:
            return
        work, session = lost[0], self.session

        def answered(answer: str | None) -> None:
            if answer == "Restore it":
                work.restore(session.files)
                self._keep_journal(session)
            if answer and not self._is_journal_failing:
                work.discard()
            self.after_change()
            self._offer_to_restore(lost[1:] if answer == "Discard it" else [])

        text = (
            f"The editor was closed at {work.when:%Y-%m-%d %H:%M} with unsaved changes to "
            f"{listed((path.name for path in work.texts), most=4)}."
        )
        answers = "Restore it", "Discard it"
        self.push_screen(QuestionDialog("Unsaved work", text, *answers, cancel="Not now"), answered)

    def _keep_journal(self, session: Session) -> None:
        state = session.files.version, session.files.unsaved
        if self._journal is None or state == self._journaled:
            return
        self._journaled = state
        try:
            self._journal.record(session.files)
            self._is_journal_failing = False
        except DoomkitError as problem:
            if not self._is_journal_failing:
                text = f"Unsaved work would not survive a crash: {problem}"
                self.notify(text, severity="warning", markup=False, timeout=10)
            self._is_journal_failing = True

    @work(exclusive=True, group="checks")
    async def _check(self, snapshot: Snapshot, first: Path | None) -> None:
        """Checks the open file; then, once the user has paused, the others that it may affect."""
        await asyncio.sleep(0.1)
        found = {}
        if first:
            found[first] = await in_thread("file", lambda _: checking.check_file(snapshot, first))
        self._take_findings(found)
        await asyncio.sleep(0.4)
        others = partial(checking.check_other_files, snapshot, first)
        self._take_findings(await in_thread("pack", others))

    def _take_findings(self, found: checking.ByFile) -> None:
        if self.session is None:
            return
        self._by_file |= found
        files = {file.path for file in self.session.pack.files}
        findings = settled(f for path, some in self._by_file.items() if path in files for f in some)
        self.findings = [*self.session.header_failures, *worst_first(findings)]
        self.after_change()


def _first_line(pack: Pack, relative: Path) -> str:
    return schema_comment(relative) if (pack.folder / SCHEMA_FOLDER).is_dir() else ""
