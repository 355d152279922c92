"""Prints from the editor, off the screen's thread."""

from functools import partial
from pathlib import Path
from typing import Any

from authoring.errors import DoomkitError
from authoring.packs.files import Entry
from authoring.phrases import counted, sentence, shown_path
from authoring.printing.booklet import Layout
from authoring.workspace.printing import PARTS, Order, format_of, print_to
from tui.dialogs import Choice, Picker, Prompt
from tui.work_screen import WorkScreen


def offer_to_print(screen: WorkScreen[Any], entry: Entry) -> Any:
    pack = screen.session.pack
    if screen.session.files.unsaved:
        raise DoomkitError("what is printed is what is saved; press ctrl+s first")
    this = partial(Order, entry.file.path, entry.id)
    choices = [
        Choice((this(), entry.id), f"This {entry.kind}'s sheet"),
        Choice((this(for_marines=True), f"{entry.id}-marines"), "Its sheet, without secrets"),
        Choice((this(PARTS), f"{entry.id}-all"), "Its sheet, cards, tiles and tokens"),
        Choice((Order(pack.root), pack.id), "The whole pack, as one booklet"),
    ]

    def ask_where(choice: Choice[tuple[Order, str]]) -> Any:
        order, name = choice.value
        text = "To which file? It may end in .pdf, .png or .svg."
        prompt = Prompt("Print", text, shown_path(pack.folder / f"{name}.pdf"))
        return screen.ask(prompt, lambda written: start(order, Path(written.strip('"'))))

    def start(order: Order, output: Path) -> str:
        job = partial(_print, screen, order, output, Layout(format_of(output)))
        screen.app.run_worker(job, "print", "print", thread=True)
        return "Printing…"

    return screen.ask(Picker("Print", choices), ask_where)


def _print(screen: WorkScreen[Any], order: Order, output: Path, layout: Layout) -> None:
    try:
        findings = print_to(output, order, layout).findings
        draft = f" It is marked as a draft: {counted(len(findings), 'finding')}."
        outcome = f"Wrote {output}.{draft * bool(findings)}"
    except DoomkitError as problem:
        outcome = sentence(str(problem))
    screen.call_later(screen.attempt, lambda: outcome)
