"""One row of a form: a value, with the controls that suit its field."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input, Static, TextArea

from authoring.editing.form_order import is_bookkeeping
from authoring.editing.form_shapes import ValueShape, fields_in_use, phrase_of, shape_now, shapes_of
from authoring.editing.forms import Form, is_yes, shown, values_for
from authoring.editing.session import label_of
from authoring.findings import FieldPath
from authoring.model.fields import Defines, Folded, NameUse, PackPath
from authoring.model.walk import Field, Holds, has_marker
from authoring.packs.pack import Pack
from authoring.phrases import listed
from authoring.source.writing import inline
from tui.form.picture_box import PictureBox
from tui.themes import visible
from tui.widgets.dialogs import Choice, MenuPicker, Picker, Prompt, button, caption

_SUMMARY = 90
"""The characters of a folded entry that are shown."""
_NESTING = Holds.PART, Holds.LIST, Holds.TABLE
_SWITCH = {True: "[x] yes", False: "[ ] no", None: "[-] not set"}


def picker_for(field: Field, pack: Pack, now: object) -> Picker[str | int | None]:
    """The words or ids that a field may hold, each with the name of its document."""
    choices: list[Choice[str | int | None]] = []
    for value in values_for(field, pack):
        entry = next(filter(None, (pack.entry(k, str(value)) for k in field.refers_to)), None)
        name = label_of(entry) if entry else str(value)
        choices.append(Choice(value, name, "" if name == str(value) else str(value)))
    if field.default is None and not field.is_required:
        choices.append(Choice(None, "(none)"))
    current = (n for n, c in enumerate(choices) if shown(c.value).lower() == shown(now).lower())
    return MenuPicker(field.label or "Choose", choices, next(current, None) if now else None)


class FormRow(VerticalGroup):
    """One value of the form, and below it what is wrong with it."""

    class Changed(Message):
        pass

    @dataclass
    class Reshaped(Message):
        row: "FormRow | None"
        """The row to draw again; None for the whole form."""
        to_last: bool = False
        focus: FieldPath = ()

    def __init__(self, form: Form, path: FieldPath) -> None:
        super().__init__()
        self.form, self.path = form, path
        self._text = ""
        self.set_class(is_bookkeeping(self.field), "bookkeeping")
        self._problem = Static(classes="problem")

    @property
    def field(self) -> Field:
        return self.form.field(self.path)

    def compose(self) -> ComposeResult:
        holder = self.form.field(self.path[:-1])
        heads = [*self._heads(holder), *self._shape_button()]
        self._problem = Static(classes="problem")
        control = VerticalGroup(*self._controls(), self._problem, classes="control")
        ends = [button("×", "remove", classes="remove")] if self._is_removable(holder) else []
        if heads and self._goes_below():
            yield HorizontalGroup(*heads, Static(classes="gap"), *ends, classes="line")
            yield HorizontalGroup(control, classes="line below")
        else:
            nests = isinstance(self.path[-1], str) and not ends and self.field.holds in _NESTING
            yield HorizontalGroup(*heads, control, *ends, classes="line" + " nesting" * nests)

    def _heads(self, holder: Field) -> Iterator[Widget]:
        key, name = self.path[-1], holder.name
        if name and (name.holds is Holds.CHOICE or name.is_script_name):
            yield button(f"{key} ▼", "rename", classes="value key")
        elif name:
            yield caption(str(key), "label")
        elif isinstance(key, int):
            yield caption(f"{key + 1}.", "number")
        elif key != self._verb_at(self.path[:-1]):  # the button beside it says that
            field = self.field
            label = field.label or key.replace("_", " ").capitalize()
            yield caption(label + " *" * field.is_required, "label")

    def _shape_button(self) -> Iterator[Widget]:
        if shapes_of(declared := self.form.declared(self.path)):
            shape = shape_now(declared, self.form.value(self.path))
            yield button(f"{shape.label if shape else '(none)'} ▼", "shape", classes="value shape")

    def _verb_at(self, path: FieldPath) -> str:
        shape = shape_now(self.form.field(path), self.form.value(path))
        return shape.word if shape else ""

    def _is_removable(self, holder: Field) -> bool:
        if holder.item or self.field.holds is Holds.OTHER:
            return True
        phrase, verb = phrase_of(holder), self._verb_at(self.path[:-1])
        return bool(phrase and self.path[-1] not in (verb, *phrase.companions(verb)))

    def _goes_below(self) -> bool:
        """Beside their labels, a few levels of a script would use up the width."""
        field, value = self.field, self.form.value(self.path)
        if phrase_of(field):
            verb = field.parts.get(self._verb_at(self.path))
            parts = (field.parts[key] for key in fields_in_use(field, value))
            nests = any(option.model for part in parts for option in part.options or [part])
            return bool(verb and verb.item) or nests
        if field.model:
            return bool(self.form.declared(self.path).options)
        if field.name:
            return bool(value and (field.name.is_script_name))
        if not (field.item and field.item.model):
            return False
        is_wide = field.item.note(Folded) or phrase_of(field.item)
        return bool(value and (is_wide or has_marker(field.item.model, NameUse)))

    def show_problem(self, text: Text | None) -> None:
        show_or_hide(self._problem, text)

    def _controls(self) -> Iterator[Widget]:
        form, path, field = self.form, self.path, self.field
        value = form.value(path)
        self._text = visible(shown(value))
        if form.is_folded(path):
            yield button(f"► {inline(value)[1:-1][:_SUMMARY]}", "unfold", classes="value folded")
        elif field.holds is Holds.PART:
            yield from (FormRow(form, (*path, part.key)) for part in form.fields(path))
        elif field.item:
            keys = range(len(value)) if isinstance(value, list) else value
            for key in keys if isinstance(value, dict if field.name else list) else ():
                yield FormRow(form, (*path, key))
            yield button("+ Add", "add", classes="add")
        else:
            yield from self._plain_controls(field, value)

    def _plain_controls(self, field: Field, value: object) -> Iterator[Widget]:
        declared = self.form.declared(self.path)
        if field.holds is Holds.FLAG:
            yield button(_SWITCH[self._switch()], "toggle", classes="value")
        elif field.holds is Holds.CHOICE and shapes_of(declared):
            if value is not None and not shape_now(declared, value):
                yield caption(self._text)
        elif declared.options and not shapes_of(declared):
            words = (word for option in declared.options for word in option.words)
            yield Input(self._text, placeholder=listed(["a number", *words], "or"), compact=True)
        elif field.note(NameUse):
            yield HorizontalGroup(
                Input(self._text, compact=True),
                button("▼", "name", classes="remove"),
                classes="named",
            )
        elif field.note(PackPath):
            yield PictureBox(self._text, self.form.pack)
        elif field.holds is Holds.CHOICE:
            text = self._text or shown(field.default) or "(none)"
            yield button(f"{text} ▼", "choose", classes="value")
        elif field.holds is Holds.PROSE:
            yield TextArea(self._text, compact=True, highlight_cursor_line=False)
        elif field.holds is Holds.OTHER:
            yield caption(self._text)
        else:
            yield Input(self._text, placeholder=shown(field.default), compact=True)

    def _switch(self) -> bool | None:
        if (value := self.form.value(self.path)) is not None:
            return is_yes(value)
        return None if self.form.may_be_unset(self.path) else bool(self.field.default)

    @on(Input.Changed)
    @on(TextArea.Changed)
    def _typed(self, event: Input.Changed | TextArea.Changed) -> None:
        event.stop()
        text = event.value if isinstance(event, Input.Changed) else event.text_area.text
        if text != self._text:
            self._text = text
            self.form.type_in(self.path, text)
            self.post_message(self.Changed())

    async def on_button_pressed(self, event: Button.Pressed) -> None:
        event.stop()
        form, path, name = self.form, self.path, event.button.name
        if name == "choose":
            picker = picker_for(self.field, form.pack, form.value(path))
            self.app.push_screen(picker, partial(self._chosen, event.button))
        elif name == "rename":
            self._ask_for_key()
        elif name == "name":
            names = [Choice(str(each), str(each)) for each in form.choices(self.field)]
            self.app.push_screen(MenuPicker("Name", names), self._name_chosen)
        elif name == "shape":
            self._ask_for_shape()
        elif name == "unfold":
            form.unfold(path)
            self.post_message(self.Reshaped(self))
        elif name == "toggle":
            was = self._switch()
            form.set(path, None if was is False and form.may_be_unset(path) else not was)
            _relabel(event.button, _SWITCH[self._switch()])
            self.post_message(self.Changed())
        elif name == "add":
            form.add(path)
            self.post_message(self.Reshaped(self, to_last=True))
        else:
            form.remove(path)
            self.post_message(self.Reshaped(self._holder()))

    def _chosen(self, pressed: Button, choice: Choice[str | int | None] | None) -> None:
        if choice:
            self.form.set(self.path, choice.value)
            _relabel(pressed, visible(f"{shown(choice.value) or '(none)'} ▼"))
            self.post_message(self.Changed())

    def _name_chosen(self, choice: Choice[str] | None) -> None:
        if choice:
            box = self.query_one(Input)
            box.value = choice.value
            box.focus()

    def _ask_for_shape(self) -> None:
        declared = self.form.declared(self.path)
        shapes, now = shapes_of(declared), shape_now(declared, self.form.value(self.path))
        choices = [Choice[ValueShape | None](each, each.label) for each in shapes]
        if not declared.is_required:
            choices.append(Choice(None, "(none)"))

        def chosen(choice: Choice[ValueShape | None] | None) -> None:
            if choice:
                self.form.reshape(self.path, choice.value)
                self.post_message(self.Reshaped(self))

        first = shapes.index(now) if now else None
        self.app.push_screen(MenuPicker(declared.label or "Choose", choices, first), chosen)

    def _ask_for_key(self) -> None:
        field, key = self.form.field(self.path[:-1]).name, str(self.path[-1])
        assert field
        prompt = Prompt("Name", "Type the name.", key)

        def chosen(choice: Choice[str | int | None] | None) -> None:
            if choice and choice.value is None:
                self.app.push_screen(prompt, self._rename)
            elif choice:
                self._rename(str(choice.value))

        if field.note(Defines):
            self.app.push_screen(prompt, self._rename)
        elif field.note(NameUse):
            names = [Choice[str | int | None](n, str(n)) for n in self.form.choices(field)]
            names.append(Choice(None, "Another name…"))
            self.app.push_screen(MenuPicker("Name", names), chosen)
        else:
            self.app.push_screen(picker_for(field, self.form.pack, key), chosen)

    def _rename(self, name: str | None) -> None:
        if name:
            field = self.form.field(self.path[:-1]).name
            self.form.rename(self.path, name)
            # The triggers may have followed, so all their rows are drawn again.
            row = None if field and field.note(Defines) else self._holder()
            self.post_message(self.Reshaped(row, focus=(*self.path[:-1], name)))

    def _holder(self) -> "FormRow | None":
        return next((node for node in self.ancestors if isinstance(node, FormRow)), None)


def show_or_hide(line: Static, text: Text | None) -> None:
    if line.content != (text or ""):  # or each letter would lay out the whole form
        line.update(text or "")
        line.display = text is not None


def _relabel(pressed: Button, label: str) -> None:
    pressed.label = Text(label)
    pressed.refresh(layout=True)  # or it would keep its width, and cut a longer label short
