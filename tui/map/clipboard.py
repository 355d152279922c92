"""Copies pieces as text, so that they can be pasted into another mission or another pack."""

from textual.app import App

from authoring.editing.clips import Clip
from authoring.editing.map_editor import MapEditor
from authoring.errors import DoomkitError


def copy(app: App[object], bench: MapEditor) -> str:
    """The copy is also picked up."""
    text = bench.clip().text
    message = bench.copy()
    app.copy_to_clipboard(text)
    return message or "Put the copy down, or press esc and paste it elsewhere with ctrl+v."


def paste(app: App[object], bench: MapEditor, text: str = "") -> None:
    """Some terminals keep programs from the clipboard, so the editor's own copy comes second."""
    if damage := Clip.damage(text):
        raise DoomkitError(f"the pasted pieces cannot be read; {damage}")
    clip = Clip.read(text) or Clip.read(app.clipboard)
    if clip is None:
        raise DoomkitError("there is nothing to paste; select pieces and press c first")
    bench.paste(clip)
