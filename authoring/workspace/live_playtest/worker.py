"""The program of a process that plays games. It answers each request on its input, until that ends.

So it ends by itself, after the game that it is playing, if the editor is killed.
"""

import os
import pickle
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import BinaryIO, Literal, NamedTuple

from authoring.errors import DoomkitError
from authoring.games.doom2016.play.components import MissingNumbersError
from authoring.games.doom2016.playtest.plan import SEED, PlaytestPlan
from authoring.games.doom2016.playtest.played_games import PlayedGame
from authoring.games.doom2016.playtest.version import MissionVersion
from authoring.workers import become_worker
from authoring.workspace.playtesting import (
    MissionSource,
    NoVictoryError,
    open_version,
    require_playable,
)

_NICENESS = 5  # the editor comes first


class Matchup(NamedTuple):
    """A version of a mission, and the bots that play it."""

    source: MissionSource
    marine_bot: str
    invader_bot: str

    def plan(self, squads: tuple[int, ...], games: int) -> PlaytestPlan:
        """On a pack of its own, which is opened when it is first needed."""
        version = MissionVersion(self.source.scene)
        return PlaytestPlan(version, squads, games, SEED, self.marine_bot, self.invader_bot)


@dataclass(frozen=True)
class Refusal:
    """Why there are no more games."""

    cause: Literal["errors", "no-victory", "numbers", "fault"]
    message: str


class CheckRequest(NamedTuple):
    """Answered with None, or with a refusal."""

    squads: tuple[int, ...]


class GameRequest(NamedTuple):
    """Answered with the game, or with a refusal."""

    matchup: int
    """Its place in the list that the process got first."""
    marines: int
    number: int


def serve(requests: BinaryIO, answers: BinaryIO) -> None:
    matchups: list[Matchup] = pickle.load(requests)
    plans = [matchup.plan((), 0) for matchup in matchups]
    while True:
        request = pickle.load(requests)
        answer: PlayedGame | Refusal | None
        try:
            if isinstance(request, CheckRequest):
                answer = _check(matchups[0].source, request.squads)
            else:
                tally = plans[request.matchup].play(request.marines, request.number)
                answer = PlayedGame.of(request.marines, request.number, tally)
        except Exception as problem:
            answer = refusal_for(problem)
        pickle.dump(answer, answers)
        answers.flush()


def refusal_for(problem: Exception) -> Refusal:
    if isinstance(problem, DoomkitError):
        return Refusal("fault", str(problem))
    text = f"the playtest failed ({type(problem).__name__}: {problem}); this is a fault in doomkit"
    return Refusal("fault", f"{text}, so please report it with your mission")


def _check(source: MissionSource, squads: tuple[int, ...]) -> Refusal | None:
    try:
        require_playable(open_version(source), squads)
    except MissingNumbersError as problem:
        return Refusal("numbers", str(problem))
    except NoVictoryError as problem:
        return Refusal("no-victory", f"{problem.reason}. Add such a trigger.{problem.other_way}")
    except DoomkitError as problem:
        return Refusal("errors", str(problem))
    return None


def main() -> None:
    become_worker()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not spoil an answer
    with suppress(EOFError, OSError):
        serve(sys.stdin.buffer, answers)
