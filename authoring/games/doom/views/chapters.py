"""An operation on paper: its story, its branches, its epilogues and its log."""

from collections.abc import Iterator

from authoring.games.doom.model.documents import DoomMission
from authoring.games.doom.model.operation import WINNERS, Operation
from authoring.printing.branches import branch_drawings
from authoring.printing.content import Chapter, Fact, Log, Section
from authoring.printing.printer import Printer

_ICONS = {"marines": "marine", "invader": "demon"}
_SPARE_ROWS = 2
"""In the log, for missions that are played again."""


def chapter_of(operation: Operation, printer: Printer) -> Chapter:
    say = printer.words
    titles = [printer.name_of(DoomMission, id) for id in operation.missions]
    endings = say("Marines win"), say("Invader wins")
    ways = [[way[side] for side in WINNERS] for way in operation.ways]
    blocks = (
        *printer.paragraphs(operation, "briefing"),
        *printer.paragraphs(operation, "special_rules", say("Special rules") + ":"),
        *printer.paragraphs(operation, "carry_over", say("Carries over") + ":"),
    )
    epilogues = (
        Section(heading, _ICONS[side], tuple(printer.paragraphs(operation.epilogue, side)))
        for side, heading in zip(WINNERS, endings, strict=True)
    )

    def following(way: list[int | None]) -> Iterator[Fact]:
        if way[0] == way[1] and way[0] is not None:
            yield Fact("branch", say("Whoever wins, go on with “{name}”", name=titles[way[0]]))
            return
        for side, ending, to in zip(WINNERS, endings, way, strict=True):
            words = say("{result}: the operation ends", result=ending)
            if to is not None or any(printer.paragraphs(operation.epilogue, side)):
                goal = say("the epilogue") if to is None else say("“{name}”", name=titles[to])
                words = say("{result}: go on with {next}", result=ending, next=goal)
            yield Fact(_ICONS[side], words)

    branched = operation.has_branches
    return Chapter(
        operation.title,
        blocks,
        operation.missions,
        _log(titles, ways, printer),
        tuple(tuple(following(way)) if branched else () for way in ways),
        branch_drawings(titles, ways, endings) if branched else (),
        tuple(each for each in epilogues if each.blocks),
        printer.photo(operation, operation.picture, large=True),
    )


def _log(titles: list[str], ways: list[list[int | None]], printer: Printer) -> Log:
    say = printer.words
    has_loop = any(to is not None and to <= at for at, way in enumerate(ways) for to in way)
    columns = say("Mission"), say("Winner"), say("Date"), say("Rounds"), say("Frags")
    return Log(
        (*columns, say("Notes, and what carries over")),
        (*(f"{n}. {title}" for n, title in enumerate(titles, 1)), *[""] * _SPARE_ROWS * has_loop),
        (say("The marines"), say("The invader")),
    )
