"""The words and the smaller tables of the playtest's screen."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest import wording
from authoring.games.doom2016.playtest.figures import Figures, SquadFigures
from authoring.games.doom2016.playtest.tables import ResultCell, ResultTable
from authoring.games.doom2016.playtest.wording import between, games_text, percent
from authoring.phrases import capital, counted, sentence
from authoring.workspace.live_playtest.run import PlaytestRun
from authoring.workspace.live_playtest.worker import Refusal
from tui.playtest.win_table import sure_sign
from tui.themes import ColorScheme

_BAR = 12
_ADVICE = {
    "errors": "Press enter to list the findings, and jump to each error.",
    "no-victory": "Press enter to add a trigger that makes the marines win.",
    "numbers": "Press enter to open the pack's cards, and fill in these numbers.",
    "fault": "Press shift+r to try again.",
}


def headline(run: PlaytestRun, row: SquadFigures, scheme: ColorScheme) -> Text:
    """What stands beside the large number."""
    if row.now is None:
        return scheme.text(("The first games are being played…" * (not run.is_over), "dim"))
    wins = row.now.wins
    lines = [
        (f"of {games_text(wins.games)} {with_marines(row.squads)} are won by the marines", "bold"),
        (f"The bots' true rate is most likely {between(wins.interval)}.", "dim"),
        _against_the_last(run, row),
    ]
    return Text("\n").join(map(scheme.text, lines))


def _against_the_last(run: PlaytestRun, row: SquadFigures) -> tuple[str, str]:
    if row.last is None:
        return "Change something and run it again, to compare.", "dim"
    if not (run.is_over and row.change):
        return f"In the last run it was {percent(row.last.wins.rate)}.", "dim"
    pairs = row.change.wins
    if not (pairs.only_new or pairs.only_old):
        return "The marines win the same games as in the last run.", ""
    old = f"{percent(pairs.old.rate)} in the last run"
    if not pairs.is_more_than_chance:
        return f"It was {old}. That may be chance.", ""
    way = "Up" if pairs.difference > 0 else "Down"
    return f"{sure_sign(pairs)} {way} from {old}: more than chance.", "bold cyan"


def refusal_text(refusal: Refusal, scheme: ColorScheme) -> Text:
    """The advice comes before the reason, which may be too long for the screen."""
    message = refusal.message
    return scheme.text(
        ("This mission cannot be playtested.\n", "bold red"),
        (f"{_ADVICE[refusal.cause]}\n\n", "cyan"),
        capital(message) if "\n" in message else sentence(message),
    )


class FigureSections:
    """All that stands below the table of wins."""

    def __init__(self, run: PlaytestRun, figures: Figures, scheme: ColorScheme) -> None:
        self._run, self._figures, self._scheme = run, figures, scheme

    def of(self, row: SquadFigures) -> Iterator[RenderableType]:
        figures, text = self._figures, self._scheme.text
        yield from map(text, self._notes(row))
        # The command's remark names its option for logs. Here, a key opens such a game.
        remarks = [remark.replace("--log shows", "the key u shows") for remark in figures.remarks]
        yield from self._list("Remarks", "", map(text, remarks))
        yield from self._list("What to try", "", map(text, figures.advice))
        olds = {table.title: table for table in row.last.details} if row.last else {}
        for table in row.now.details if row.now else ():
            yield from self._heading(table.title, table.note)
            yield self._table(table, olds.get(table.title), is_one_squad=not row.squads[1:])
        guesses = (text((f"{name}: ", "yellow"), words) for name, words in figures.stand_ins)
        yield from self._list("Stand-ins", f"{wording.STAND_INS}; see My box (shift+b)", guesses)
        for heading, words in figures.left_out:
            yield from (*self._heading(heading, ""), text((words, "dim")))
        yield from (Text(), text((wording.CAVEAT, "dim")))

    def _notes(self, row: SquadFigures) -> Iterator[tuple[str, str]]:
        run, figures = self._run, self._figures
        if run.last and row.last and run.last.bots != run.now.bots:
            marines, invader = run.last.bots
            yield f"The last run had {marines} marines and a {invader} invader.", "dim"
        if run.is_over and row.change and row.now and row.last:
            shared = row.change.wins.games
            if shared < max(row.now.wins.games, row.last.wins.games):
                yield f"Changes are of the {games_text(shared)} that both runs played.", "dim"
        if figures.played == figures.planned:
            for verdict in figures.balance_verdicts:
                yield verdict, "bold red" if figures.is_unbalanced else "green"
        if figures.stand_ins:
            cards = counted(len(figures.stand_ins), "card")
            yield f"These games used stand-ins on {cards}; they are listed below.", "yellow"

    def _heading(self, title: str, note: str) -> Iterator[Text]:
        yield Text()
        yield self._scheme.text((title, "bold accent"), (f"  {note}", "dim"))

    def _list(self, title: str, note: str, items: Iterable[Text]) -> Iterator[RenderableType]:
        table = Table.grid(padding=(0, 1, 0, 0))
        table.add_column(no_wrap=True)
        table.add_column(overflow="fold")
        for item in items:
            table.add_row(self._scheme.text(("•", "accent")), item)
        if table.row_count:
            yield from self._heading(title, note)
            yield table

    def _table(self, table: ResultTable, old: ResultTable | None, *, is_one_squad: bool) -> Table:
        """For one number of marines, there is room for a bar and for the last run."""
        text, olds = self._scheme.text, {row.name: row for row in old.rows} if old else {}
        with_last = is_one_squad and old is not None
        drawn = Table.grid(expand=True, padding=(0, 0, 0, 2))
        drawn.add_column(ratio=1, overflow="fold")
        heads = [*[""] * is_one_squad, *table.columns, *["last run"] * with_last]
        for _ in heads:
            drawn.add_column(justify="right", no_wrap=True)
        drawn.add_row("", *(text((head, "dim")) for head in heads))
        for row in table.rows:
            cells = [text((cell.text, "yellow" * (cell.text == "never"))) for cell in row.cells]
            before: Sequence[ResultCell] = olds[row.name].cells if row.name in olds else ()
            last = text((before[0].text if before else ResultCell().text, "dim"))
            bar = self._bar(row.cells[0])
            drawn.add_row(text(row.name), *[bar] * is_one_squad, *cells, *[last] * with_last)
        return drawn

    def _bar(self, cell: ResultCell) -> Text:
        length = round(cell.bars[0] * _BAR) if cell.bars else 0
        return self._scheme.text(("━" * length, "bright_blue"), ("·" * (_BAR - length), "dim"))
