"""Runs slow work on other threads, so that it holds up neither keys nor quitting."""

import asyncio
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Event, Lock, Thread
from typing import TypeVar

_T = TypeVar("_T")
Progress = Callable[[int, int], None]
_LOCKS: defaultdict[str, Lock] = defaultdict(Lock)


async def in_thread(kind: str, job: Callable[[Progress], _T]) -> _T:
    """Jobs of one kind run one at a time. A cancelled job stops when it next reports progress."""
    future, cancelled, lock = Future[_T](), Event(), _LOCKS[kind]

    def progress(done: int, total: int) -> None:
        if cancelled.is_set():
            raise CancelledError

    def run() -> None:
        with lock:
            try:
                if future.set_running_or_notify_cancel():
                    future.set_result(job(progress))
            except BaseException as problem:
                future.set_exception(problem)

    # One key waits for the interpreter dozens of times, by default for 5 ms each time.
    sys.setswitchinterval(0.0002)
    Thread(target=run, name=kind, daemon=True).start()  # Python does not wait for it at exit
    try:
        return await asyncio.wrap_future(future)
    finally:
        cancelled.set()
