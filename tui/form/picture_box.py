"""The field for a picture: type its path, choose one of the pack's, or drop a file on it."""

from functools import partial
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.widgets import Button, Input

from authoring.editing.pictures import brought_in, pack_pictures, picture_at
from authoring.errors import DoomkitError
from authoring.packs.pack import Pack
from authoring.packs.paths import lies_inside
from authoring.phrases import sentence
from tui.widgets.dialogs import Choice, MenuPicker, QuestionDialog, button

_HEADING = "Picture"
_HINT = "drag a file here, or type its path"


class PictureBox(HorizontalGroup):
    def __init__(self, text: str, pack: Pack) -> None:
        super().__init__(classes="named")
        self._box, self._pack = Input(text, placeholder=_HINT, compact=True), pack
        self._asked_about = picture_at(text)

    def compose(self) -> ComposeResult:
        yield self._box
        yield button("▼", "picture", classes="remove")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        if choices := [Choice(name, name) for name in pack_pictures(self._pack)]:
            self.app.push_screen(MenuPicker(_HEADING, choices), self._chosen)
        else:
            self._tell(f"this pack has no picture yet. In the field, {_HINT}")

    @on(Input.Changed)
    def _offer_to_copy(self, event: Input.Changed) -> None:
        picture = picture_at(event.value)
        is_new, self._asked_about = picture != self._asked_about, picture
        if not (picture and is_new):
            return
        if lies_inside(self._pack.folder, picture):
            self._bring_in(picture, "yes")
        else:
            text = f"Copy {picture.name} into your pack? Other people get only what is in the pack."
            question = QuestionDialog(_HEADING, text, "Copy")
            self.app.push_screen(question, partial(self._bring_in, picture))

    def _bring_in(self, picture: Path, answer: str | None) -> None:
        try:
            if answer:
                self._box.value = brought_in(picture, self._pack)
        except DoomkitError as problem:
            self._tell(str(problem))

    def _chosen(self, choice: Choice[str] | None) -> None:
        if choice:
            self._box.value = choice.value
            self._box.focus()

    def _tell(self, text: str) -> None:
        self.app.push_screen(QuestionDialog(_HEADING, sentence(text), cancel="OK"))
