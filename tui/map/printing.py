"""Prints from the editor, off the screen's thread."""

import asyncio
from functools import partial
from pathlib import Path

from rich.text import Text

from authoring.errors import DoomkitError
from authoring.packs.files import Entry
from authoring.phrases import counted, sentence, shown_path
from authoring.printing.layout import PageSetup
from authoring.workspace.print_selection import PARTS, Order
from authoring.workspace.printing import format_of, print_to
from tui.background import in_thread
from tui.themes import visible
from tui.widgets.dialogs import Choice, Picker, Prompt
from tui.work_screen import WorkScreen


def offer_to_print(screen: WorkScreen, entry: Entry) -> None:
    pack = screen.session.pack
    if screen.session.files.unsaved:
        raise DoomkitError("what is printed is what is saved; press ctrl+s first")
    this = partial(Order, entry.file.path, entry.id)
    whole = Order(pack.root)
    choices = [
        Choice((this(), entry.id, False), f"This {entry.kind}'s sheet"),
        Choice(
            (this(for_marines=True), f"{entry.id}-marines", False), "Its sheet, without secrets"
        ),
        Choice((this(PARTS), f"{entry.id}-all", False), "Its sheet, cards, tiles and tokens"),
        Choice((whole, pack.id, False), "The whole pack, as one booklet"),
        Choice((whole, f"{pack.id}-two-sided", True), "The whole pack, with backs for two sides"),
    ]

    def ask_where(choice: Choice[tuple[Order, str, bool]]) -> None:
        order, name, has_backs = choice.value
        text = "To which file? It may end in .pdf, .png or .svg."
        prompt = Prompt("Print", text, shown_path(pack.folder / f"{name}.pdf"))
        screen.ask(prompt, lambda written: start(order, Path(written.strip('"')), has_backs))

    def start(order: Order, output: Path, has_backs: bool) -> str:
        layout = PageSetup(format_of(output), has_backs=has_backs)
        screen.run_worker(_print(screen, order, output, layout))
        return "Printing…"

    screen.ask(Picker("Print", choices), ask_where)


async def _print(screen: WorkScreen, order: Order, output: Path, layout: PageSetup) -> None:
    try:
        findings = (await in_thread("print", partial(print_to, output, order, layout))).findings
        draft = f" It is marked as a draft: {counted(len(findings), 'finding')}."
        outcome = f"Wrote {output}.{draft * bool(findings)}"
    except DoomkitError as problem:
        outcome = sentence(str(problem))
    except asyncio.CancelledError:  # the editor is closing
        note = Text(visible(f"Printing was stopped: {output.name} is not finished."))
        screen.app.exit(return_code=screen.app.return_code or 0, message=note)
        raise
    screen.call_later(screen.attempt, lambda: outcome)
