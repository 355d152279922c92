"""A shortest way to win a mission, or why there is none."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil
from textwrap import wrap

from authoring import limits
from authoring.errors import DoomkitError, SearchTooLongError
from authoring.findings import StyledLine
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.position import Position
from authoring.games.doom.script.script import Script
from authoring.games.doom.search.examples import winning_play
from authoring.games.doom.search.graph import PlayGraph
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.walking import Play
from authoring.games.doom.search.winning import Winning
from authoring.games.doom.views.plays import Narrator, ToldMove, ToldPlay, with_marines
from authoring.games.doom.views.reasons import Reasons
from authoring.phrases import counted, listed, sentence

IN_THE_WAY = ("unknown-reference", "duplicate-id", "bad-space", "door-misplaced", "trigger-loop")
"""With one of these findings, the answer would not be about the mission that the author means."""


@dataclass(frozen=True)
class Solution:
    title: str
    marines: int
    play: ToldPlay | None
    """None if the marines cannot win."""
    reason: str = ""
    is_shortest: bool = True
    escort_rounds: int = 0
    """The rounds that its escorting takes at the table."""

    @property
    def steps(self) -> tuple[ToldMove, ...] | None:
        return self.play.steps if self.play else None

    def as_json(self) -> dict[str, object]:
        steps = [{"text": sentence(s.text), "triggers": s.triggers} for s in self.steps or ()]
        more = {"reason": self.reason} if self.steps is None else {"shortest": self.is_shortest}
        return {"winnable": self.steps is not None, "marines": self.marines, "steps": steps, **more}

    def lines(self, width: int) -> Iterator[StyledLine]:
        squad = with_marines([self.marines])
        if self.steps is None:
            yield [(f"{self.title} cannot be won {squad}.", "bold")]
            yield from ([(line, "")] for line in wrap(sentence(self.reason), width))
            return
        yield [(f"{self.title} can be won {squad}, in {counted(len(self.steps), 'step')}:", "bold")]
        yield []
        for number, step in enumerate(self.steps, start=1):
            lines = wrap(
                sentence(step.text),
                width,
                initial_indent=f"{number:>3}. ",
                subsequent_indent=" " * 5,
            )
            yield from ([(line, "")] for line in lines)
            yield from [[(f"     fires {listed(step.triggers)}", "dim")]] * bool(step.triggers)
        yield []
        yield [("Dice and demons are left out, and any number of moves fit in a round.", "dim")]
        if self.escort_rounds > 1:
            yield [(f"At the table, this escort takes about {self.escort_rounds} rounds.", "dim")]
        if not self.is_shortest:
            yield [
                ("The script is too large to search in full, so a shorter way may exist.", "dim")
            ]


def solve(setup: Position) -> Solution:
    """For the number of marines that the set-up has. The script's names must be sound."""
    script, marines, title = Script(setup.map), setup.state.marines, setup.map.mission.title
    if not script.winning("marines"):
        reason = "no trigger makes the marines win; add one with do: [{win: marines}]"
        return Solution(title, marines, None, reason)
    found: Play | PlayGraph
    searches, is_shortest = Searches(script, setup, limits.SEARCH_STEPS // 5), True
    try:
        found = graph = Winning(searches).graph(marines, exact=True)
        searches.budget.refill()  # telling the play repeats a few moves
        if (end := graph.won_by("marines")) is not None:
            found = searches.act_out(graph, graph.way_to(end))
    except SearchTooLongError:
        try:
            found, is_shortest = winning_play(Searches(script, setup), marines), False
        except SearchTooLongError as problem:
            limit = f"its limit of {limits.SEARCHED_TRIGGERS} triggers or {problem.limit:,} steps"
            raise DoomkitError(f"no answer: the search of the script passed {limit}") from None
    if isinstance(found, PlayGraph):
        reason = Reasons(found, searches.dependencies(marines)).against_winning().with_fix
        return Solution(title, marines, None, reason)
    told, rounds = Narrator(script, setup, found).told_play(), _escort_rounds(script, found)
    return Solution(title, marines, told, "", is_shortest, rounds)


def _escort_rounds(script: Script, play: Play) -> int:
    steps = Counter[PieceId]()
    for move in (played.move for played in play):
        if move.kind == "escort" and move.thing:
            steps[move.thing] += len(move.spaces) - 1
    return max((ceil(n / script.escort_steps(token)) for token, n in steps.items()), default=0)
