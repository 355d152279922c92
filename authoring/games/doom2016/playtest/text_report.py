"""A playtest for the terminal. The summary comes last, where the eye lands."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from authoring.analysis.tables import paragraph
from authoring.findings import StyledLine
from authoring.games.doom2016.play.stand_ins import grouped
from authoring.games.doom2016.playtest import tables, wording
from authoring.games.doom2016.playtest.advice import advice
from authoring.games.doom2016.playtest.remarks import remarks
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.text_maps import TEXT_WIDTH, heat_maps
from authoring.phrases import one_line

_SHORTEST_NAME = 12
_GAP = "  "


def lines(results: PlaytestResults, width: int, *, is_brief: bool = False) -> Iterator[StyledLine]:
    yield [(f"Playtest of {results.index.mission.title}", "bold")]
    if not is_brief:
        yield from _details(results, width)
    yield from _summary(results, min(width, TEXT_WIDTH))


def _details(results: PlaytestResults, width: int) -> Iterator[StyledLine]:
    text_width = min(width, TEXT_WIDTH)
    yield from heat_maps(results, width)
    for table in tables.details(results):
        yield from _table(table, text_width)
    for heading, text in wording.left_out(results):
        yield from ([], [(heading, "bold")], *paragraph(text, text_width, "dim"))
    if stand_ins := grouped(results.stand_ins):
        yield from ([], [("Stand-ins", "bold"), (f": {wording.STAND_INS}", "dim")])
        for name, words in stand_ins:
            yield from paragraph(f"{name}: {words}", text_width, "dim", bullet="- ")


def _summary(results: PlaytestResults, width: int) -> Iterator[StyledLine]:
    yield from _table(tables.summary(results), width, has_note=False)
    notes = f"{wording.conditions(results)} Rounds and frags are those of a typical game."
    yield from paragraph(notes, width, "dim")
    yield from paragraph(wording.partial_note(results), width, "bold yellow")
    yield from paragraph(wording.stand_in_note(results), width, "yellow")
    for verdict in wording.balance_verdicts(results):
        yield from paragraph(verdict, width, "bold red" if results.unbalanced else "green")
    if table := tables.comparison(results):
        yield from _table(table, width)
        for verdict in wording.comparison_verdicts(results):
            yield from paragraph(verdict, width, "bold")
    for heading, said in (("Remarks", remarks(results)), ("What to try", advice(results))):
        if said:
            yield from ([], [(heading, "bold")])
        for text in said:
            yield from paragraph(text, width, bullet="- ")
    yield from ([], *paragraph(wording.CAVEAT, width, "dim"))


def _table(table: tables.ResultTable, width: int, *, has_note: bool = True) -> Iterator[StyledLine]:
    """Cells are set to the right. A name that is too long gets a line of its own."""
    texts = [[cell.text for cell in row.cells] for row in table.rows]
    sizes = [max(map(len, column)) for column in zip(table.columns, *texts, strict=True)]
    room = max(width - sum(sizes) - len(_GAP) * (len(sizes) + 1), _SHORTEST_NAME)
    names = [one_line(row.name) for row in table.rows]
    lead = max((size for size in map(cell_len, names) if size <= room), default=0)

    def cells(row: list[str], style: str = "") -> StyledLine:
        return [
            (_GAP + text.rjust(size), style or ("yellow" if text == "never" else ""))
            for text, size in zip(row, sizes, strict=True)
        ]

    yield from ([], [(table.title, "bold"), (f": {table.note}" * has_note, "dim")])
    yield [(_GAP + " " * lead, ""), *cells(list(table.columns), "cyan")]
    for name, row in zip(names, texts, strict=True):
        if cell_len(name) > lead:
            yield from paragraph(name, width)
            name = ""
        yield [(_GAP + set_cell_size(name, lead), ""), *cells(row)]
