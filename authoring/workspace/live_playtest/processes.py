"""Starts the processes that play, asks them for games, and ends them.

Not with multiprocessing: its processes inherit the terminal, which belongs to the editor, and it
leaves a helper process running. These start afresh on every system, and have only pipes.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import Any

from authoring.errors import DoomkitError
from authoring.workspace.live_playtest import worker
from authoring.workspace.live_playtest.worker import CheckRequest, GameRequest, Matchup

# With -P, no file in the user's folder is taken for a module.
_ARGUMENTS = "-P", "-c", f"from {worker.__name__} import main; main()"
_FLAGS = 0
if sys.platform == "win32":
    _FLAGS = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS


class PlayingProcess:
    """One thread at a time may ask it. Any thread may kill it."""

    def __init__(self, matchups: Sequence[Matchup]) -> None:
        self._unsent: list[object] = [list(matchups)]
        paths = os.pathsep.join(filter(None, sys.path))
        try:
            self._process = subprocess.Popen(
                [sys.executable, *_ARGUMENTS],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": paths},
                creationflags=_FLAGS,
            )
        except OSError as problem:
            raise DoomkitError(f"no process could be started to play: {problem}") from None

    def ask(self, request: CheckRequest | GameRequest) -> Any:
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        messages, self._unsent = [*self._unsent, request], []
        try:
            requests.write(b"".join(map(pickle.dumps, messages)))
            requests.flush()
            return pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise DoomkitError(
                "a process that played games ended without warning; the computer may have run "
                "out of memory"
            ) from None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """Once no thread asks it any more."""
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


class PlayingProcesses:
    """Those of one run. Once they have been stopped, no more are started."""

    def __init__(self, matchups: Sequence[Matchup]) -> None:
        self._matchups = matchups
        self._started: list[PlayingProcess] = []
        self._lock = Lock()
        self._are_stopped = False

    def get(self, number: int) -> list[PlayingProcess]:
        """The first `number` of them, which are started as needed."""
        for _ in range(number - len(self._started)):
            with self._lock:
                if self._are_stopped:
                    raise DoomkitError("the playtest was stopped")
                self._started.append(PlayingProcess(self._matchups))
        return self._started[:number]

    def stop(self) -> None:
        with self._lock:
            self._are_stopped = True
            for process in self._started:
                process.kill()

    def close(self) -> None:
        for process in self._started:
            process.close()
