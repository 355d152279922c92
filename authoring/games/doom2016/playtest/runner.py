"""Plays the games of a plan on several cores, until they are done or ctrl+c is pressed."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Generator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from itertools import islice
from typing import TypeAlias

from authoring.errors import DoomkitError
from authoring.games.doom2016.playtest.ctrl_c import CtrlC, ctrl_c_held_back
from authoring.games.doom2016.playtest.plan import PlaytestPlan
from authoring.games.doom2016.playtest.tally import GameTally
from authoring.gc_tuning import collect_garbage_rarely
from authoring.workers import become_worker

_AHEAD = 2  # games for each worker that are handed out at a time, so that none has to wait
_PATIENCE = 0.2  # seconds; Windows does not wake a waiting process for ctrl+c
_MOST_WORKERS = 61  # Windows allows no more

_Played: TypeAlias = Generator[tuple[int, GameTally], None, None]
_worker_plan: list[PlaytestPlan] = []


def run_games(
    plan: PlaytestPlan, jobs: int, ctrl_c: CtrlC, progress: Callable[[int, int], None] | None = None
) -> dict[int, GameTally]:
    """For each number of marines that got a game. `progress` is told the games done, and all.

    After one ctrl+c, the games that have begun are played out. After two, they are dropped.
    """
    collect_garbage_rarely()
    tallies = {marines: GameTally() for marines in plan.squads}
    workers = min(jobs, plan.size, _MOST_WORKERS)
    games = _in_workers(plan, workers, ctrl_c) if workers > 1 else _here(plan, ctrl_c)
    with closing(games):
        for done, (marines, tally) in enumerate(games, start=1):
            tallies[marines].add(tally)
            if progress:
                progress(done, plan.size)
    return {marines: tally for marines, tally in tallies.items() if tally.games}


def _here(plan: PlaytestPlan, ctrl_c: CtrlC) -> _Played:
    for marines, number in plan.order():
        if ctrl_c.presses:
            return
        try:
            ctrl_c.may_raise = True
            tally = plan.play(marines, number)
        except KeyboardInterrupt:
            return
        finally:
            ctrl_c.may_raise = False
        yield marines, tally


def _in_workers(plan: PlaytestPlan, workers: int, ctrl_c: CtrlC) -> _Played:
    order, running = plan.order(), dict[Future[GameTally], int]()
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(plan,))
    try:
        while ctrl_c.presses < 2:
            room = 0 if ctrl_c.presses else _AHEAD * workers - len(running)
            with ctrl_c_held_back():
                for marines, number in islice(order, room):
                    running[pool.submit(_play_in_worker, marines, number)] = marines
            if not running:
                break
            for future in wait(running, _PATIENCE, FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    except BrokenProcessPool:
        if not ctrl_c.presses:  # on Windows, it also ends a worker that is still starting
            raise DoomkitError(
                "a process that played games ended without warning; if the computer ran out of "
                "memory, try a lower --jobs"
            ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others if running else ():
            worker.terminate()
        pool.shutdown()


def _start_worker(plan: PlaytestPlan) -> None:
    become_worker()
    _worker_plan[:] = [plan]
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """If the main process is killed, its workers would wait for games forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(marines: int, number: int) -> GameTally:
    return _worker_plan[0].play(marines, number)
