"""What the screens for a face and for a card share: moving along the walk, and showing where."""

from collections.abc import Callable

from authoring.box.unknowns import Share, Unknown
from authoring.box.walk import Walk
from authoring.editing.files import UndoStep
from tui.action_screen import Job
from tui.widgets.actions import Action
from tui.widgets.dialogs import Choice
from tui.widgets.panels import ListPanel
from tui.work_screen import WorkScreen

Go = Callable[[Unknown | None, str], None]
"""Shows an unknown, or else the list, with a message."""
ALONG = (
    Action("skip", "pagedown,ctrl+n", "Skip", "Go on to the next, and keep what is here"),
    Action("previous", "pageup,ctrl+b", "Go back", "Go to the one before"),
    Action("back", "escape", "List", "Go back to the list, and keep what is here"),
)


def row_for(unknown: Unknown, group: str = "") -> Choice[str]:
    sign = "√" if unknown.is_done else "…" if unknown.given else " "
    return Choice(unknown.key, f"{sign} {unknown.title}", "", group, is_faded=unknown.is_done)


class Stepper:
    """Carries out a screen's actions that lead to another unknown."""

    def __init__(self, screen: WorkScreen, walk: Walk, key: str, go: Go) -> None:
        self._screen, self._walk, self._key, self._go = screen, walk, key, go
        self.panel = ListPanel[Choice[str]]("steps", "")
        self.panel.can_focus = False
        self.panel.when_chosen = lambda choice: screen.attempt(go, walk[choice.value], "")

    def job_for(self, action: Action) -> Job | None:
        """None for an action that is the screen's own."""
        return getattr(self, f"do_{action.method}", None)

    def draw(self) -> None:
        screen, unknown = self._screen, self._walk[self._key]
        section = self._walk.section_of(self._key)
        share = Share.of(section)
        done, rest = share.bar(12)
        screen.write_title("My box", unknown.title)
        words = f" {share.done} of {share.total} done "
        screen.write(
            "#verdict", screen.scheme.text((done, "green"), (rest, "dim"), (words, "bold"))
        )
        rows = list(map(row_for, section))
        if self.panel.is_stale(rows):
            self.panel.border_title = "This mission" if unknown.why else "The rest of the box"
            self.panel.list(rows)
            self.panel.point_at(lambda row: row is not None and row.value == self._key)

    def do_skip(self) -> None:
        unknown = self._walk[self._key]
        message = f"{unknown.title} is {'done' if unknown.is_done else 'left for later'}."
        self._go(self._walk.after(self._key), message)

    def do_previous(self) -> str | None:
        if earlier := self._walk.before(self._key):
            return self._go(earlier, "")
        return "This is the first."

    def do_undo(self) -> str:
        return self._after(self._screen.session.files.done, self._screen.do_undo)

    def do_redo(self) -> str:
        return self._after(self._screen.session.files.undone, self._screen.do_redo)

    def _after(self, steps: list[UndoStep], job: Callable[[], str]) -> str:
        """Goes to the tile or card that has changed, so that nothing changes unseen."""
        key = self._walk.key_of(steps[-1]) if steps else None
        message = job()
        if key and key != self._key:
            self._go(self._walk[key], message)
        return message
