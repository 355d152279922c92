"""One run of a playtest: it plays the games that are still missing, and keeps its figures fresh."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from threading import Thread

from authoring.games.doom2016.playtest.figures import FigureKeeper, Figures
from authoring.games.doom2016.playtest.played_games import PlayedGame
from authoring.workspace.checking import usable_cores
from authoring.workspace.live_playtest.processes import PlayingProcess, PlayingProcesses
from authoring.workspace.live_playtest.worker import (
    CheckRequest,
    GameRequest,
    Matchup,
    Refusal,
    refusal_for,
)
from authoring.workspace.playtesting import index_in

_SECONDS_BETWEEN_FIGURES = 0.4
_GAMES_WORTH_A_PROCESS = 10  # it takes about as long to start

_Answers = SimpleQueue[tuple[GameRequest, PlayedGame | Refusal]]


@dataclass(eq=False)
class Trial:
    """A matchup with all its games so far. A game is always the same, so none is played twice."""

    matchup: Matchup
    texts: tuple[str, ...]
    """The texts that decide its games."""
    games: dict[tuple[int, int], PlayedGame] = field(default_factory=dict)
    """By marines and number."""
    playable: set[int] = field(default_factory=set)
    """The numbers of marines that it has been checked for."""

    @property
    def bots(self) -> tuple[str, str]:
        return self.matchup.marine_bot, self.matchup.invader_bot


class PlaytestRun:
    """`play` runs on a thread of its own. Any other may read the attributes, or call `stop`."""

    def __init__(self, now: Trial, last: Trial | None, squads: tuple[int, ...], games: int) -> None:
        self.now, self.last, self.squads, self.games = now, last, squads, games
        self.figures: Figures | None = None
        self.refusal: Refusal | None = None
        self.is_over = False
        self._trials = [now, last] if last else [now]
        self._processes = PlayingProcesses([trial.matchup for trial in self._trials])
        self.is_stopped = False

    @property
    def is_complete(self) -> bool:
        return self.is_over and self.figures is not None and self.figures.is_complete

    def stop(self) -> None:
        """No process is left when it returns."""
        self.is_stopped = True
        self._processes.stop()

    def play(self) -> None:
        try:
            with closing(self._processes):
                self._check()
                if not self.refusal:
                    self._play_and_count()
        except Exception as problem:  # whatever it is, the editor and its unsaved work must stay
            self._refuse(refusal_for(problem))
        finally:
            self.is_over = True

    def _refuse(self, refusal: Refusal) -> None:
        self.refusal = None if self.is_stopped else refusal

    def _check(self) -> None:
        if not self.now.playable.issuperset(self.squads):
            self.refusal = self._processes.get(1)[0].ask(CheckRequest(self.squads))
            self.now.playable.update(() if self.refusal else self.squads)

    def _play_and_count(self) -> None:
        keepers, missing = list[FigureKeeper](), deque[GameRequest]()
        for at, trial in enumerate(self._trials):
            squads = tuple(n for n in self.squads if n in trial.playable)
            plan = trial.matchup.plan(squads, self.games)
            keepers.append(FigureKeeper(plan, index_in(plan.version, squads, None)))
            for key in plan.order():
                if key in trial.games:
                    keepers[at].add(trial.games[key])
                elif trial.bots == self.now.bots:  # other bots may be much slower
                    missing.append(GameRequest(at, *key))
        left, due = len(missing), 0.0
        last = keepers[1] if self.last else None
        try:
            for answered in self._answers(missing):
                if answered:
                    at, game = answered
                    self._trials[at].games[game.marines, game.number] = game
                    keepers[at].add(game)
                    left -= 1
                if time.monotonic() >= due:
                    self.figures = keepers[0].figures(last, left)
                    due = time.monotonic() + _SECONDS_BETWEEN_FIGURES
        finally:
            self.figures = keepers[0].figures(last, left)

    def _answers(self, missing: deque[GameRequest]) -> Iterator[tuple[int, PlayedGame] | None]:
        """Each game with its matchup, as it comes. None, now and then, while there is none."""
        answers: _Answers = SimpleQueue()
        left = len(missing)
        wanted = min(usable_cores(), -(-left // _GAMES_WORTH_A_PROCESS))
        processes = self._processes.get(wanted)
        threads = [Thread(target=_feed, args=(p, missing, answers), daemon=True) for p in processes]
        for thread in threads:
            thread.start()
        try:
            yield None
            while left:
                try:
                    request, answer = answers.get(timeout=_SECONDS_BETWEEN_FIGURES)
                except Empty:
                    yield None
                    continue
                if isinstance(answer, Refusal):
                    self._refuse(answer)
                    return
                left -= 1
                yield request.matchup, answer
        finally:
            self._processes.stop()
            for thread in threads:
                thread.join()


def _feed(process: PlayingProcess, missing: deque[GameRequest], answers: _Answers) -> None:
    """Keeps one process busy."""
    while True:
        try:
            request = missing.popleft()
        except IndexError:
            return
        try:
            answers.put((request, process.ask(request)))
        except Exception as problem:
            answers.put((request, refusal_for(problem)))
            return
