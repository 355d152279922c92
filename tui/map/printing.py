"""Prints and exports from the editor, off the screen's thread."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from authoring.errors import DoomkitError
from authoring.games.doom2016.game import DOOM_2016
from authoring.i18n.languages import language_name
from authoring.i18n.progress import languages_in_hand
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, sentence, shown_path
from authoring.printing.layout import PageSetup
from authoring.printing.typesetter import FORMATS
from authoring.workspace import tabletops
from authoring.workspace.opening import open_map
from authoring.workspace.print_selection import PARTS, Order
from authoring.workspace.printing import format_of, print_to
from authoring.workspace.valkyrie import export_to
from tui.background import Progress, in_thread
from tui.themes import visible
from tui.widgets.dialogs import Choice, MenuPicker, Prompt, QuestionDialog
from tui.work_screen import WorkScreen

_HEADING = "Print or export"
_PAGES = tuple(f".{format}" for format in FORMATS)


class _Output(NamedTuple):
    name: str
    endings: tuple[str, ...]
    make: Callable[[str | None, Path, Progress], str]
    """Writes the file in a language, and returns anything more to say."""


def offer_to_print(screen: WorkScreen, entry: Entry) -> None:
    pack = screen.session.pack

    def choose() -> None:
        screen.ask(MenuPicker(_HEADING, list(_choices(pack, entry))), ask_language)

    def ask_language(choice: Choice[_Output]) -> None:
        own = pack.header.language
        if others := [lang for lang in languages_in_hand(pack) if lang != own]:
            names = [Choice(lang, language_name(lang) or lang, lang) for lang in (own, *others)]
            screen.ask(
                MenuPicker("In which language?", names),
                lambda name: ask_where(choice.value, None if name.value == own else name.value),
            )
        else:
            ask_where(choice.value, None)

    def ask_where(output: _Output, lang: str | None) -> None:
        name = output.name + f"-{lang}" * bool(lang) + output.endings[0]
        text = f"To which file? Its name must end in {listed(output.endings, 'or')}."
        prompt = Prompt(_HEADING, text, shown_path(pack.folder / name))
        screen.ask(prompt, lambda written: start(output, lang, Path(written.strip('"'))))

    def start(output: _Output, lang: str | None, path: Path) -> str:
        if path.suffix.lower() not in output.endings:
            endings = listed(output.endings, "or")
            raise DoomkitError(f"cannot tell what to make of {path}: end it in {endings}")
        screen.run_worker(_write(screen, path, partial(output.make, lang, path)))
        return "Printing…" if output.endings == _PAGES else "Exporting…"

    if screen.session.files.unsaved:
        text = "Only saved work can be printed or exported."
        screen.ask(QuestionDialog(_HEADING, text, "Save"), lambda _: screen.editor.save(choose))
    else:
        choose()


def _choices(pack: Pack, entry: Entry) -> Iterator[Choice[_Output]]:
    this, whole, id = partial(Order, entry.file.path, entry.id), Order(pack.root), entry.id
    for label, name, order, has_backs in (
        (f"This {entry.kind}'s sheet", id, this(), False),
        ("Its sheet, without secrets", f"{id}-marines", this(for_marines=True), False),
        ("Its sheet, cards, tiles and tokens", f"{id}-all", this(PARTS), False),
        ("The whole pack, as one booklet", pack.id, whole, False),
        ("The whole pack, with backs for two sides", f"{pack.id}-two-sided", whole, True),
    ):
        yield Choice(_Output(name, _PAGES, partial(_print, order, has_backs)), label, "", "Print")
    if pack.game is DOOM_2016:
        scenario = _Output(id, (".valkyrie",), partial(_for_valkyrie, entry))
        yield Choice(scenario, "A scenario for the app Valkyrie", "", "Export")
    map = _Output(id, tabletops.ENDINGS, partial(_for_tabletop, entry))
    yield Choice(map, "A map for a virtual tabletop", "", "Export")


def _print(order: Order, has_backs: bool, lang: str | None, path: Path, progress: Progress) -> str:
    layout = PageSetup(format_of(path), has_backs=has_backs)
    printed = print_to(path, replace(order, lang=lang), layout, progress)
    draft = f"It is marked as a draft: {counted(len(printed.findings), 'finding')}."
    return " ".join([draft] * bool(printed.findings) + printed.remarks[:1])


def _for_valkyrie(entry: Entry, lang: str | None, path: Path, progress: Progress) -> str:
    remarks = export_to(path, entry.file.path, entry.id, lang).remarks
    return " ".join([*remarks, "To play it, put it into Valkyrie's Download folder."])


def _for_tabletop(entry: Entry, lang: str | None, path: Path, progress: Progress) -> str:
    tabletops.export_map(path, open_map(entry.file.path, entry.id), lang)
    return ""


async def _write(screen: WorkScreen, path: Path, make: Callable[[Progress], str]) -> None:
    try:
        more = await in_thread("print", make)
        outcome = f"Wrote {path}. {more}".strip()
    except DoomkitError as problem:
        outcome = sentence(str(problem))
    except asyncio.CancelledError:  # the editor is closing
        note = Text(visible(f"Printing was stopped: {path.name} is not finished."))
        screen.app.exit(return_code=screen.app.return_code or 0, message=note)
        raise
    screen.call_later(screen.attempt, lambda: outcome)
