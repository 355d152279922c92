"""The folder of `--log`: one file for each game."""

import json
import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from authoring.errors import DoomkitError
from authoring.games.doom2016.playtest.tally import LogLine

_LONGEST_NAME = 60
_LONGEST_FIRST_LINE = 1_000_000


@dataclass(frozen=True)
class LogFolder:
    path: Path
    mission: str
    """Its id."""

    @property
    def _prefix(self) -> str:
        """An id may hold characters that a file's name cannot."""
        return re.sub(r"[^\w-]", "_", self.mission)[:_LONGEST_NAME]

    def prepare(self, squads: Collection[int]) -> int:
        """Makes the folder, and returns how many earlier logs it had to delete.

        Logs of this mission with these numbers of marines would pass for games of this run.
        Nothing else is touched.
        """
        name = re.compile(rf"{re.escape(self._prefix)}-(\d)-marines-\d{{4,}}\.jsonl")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.path).close()
            named = ((path, name.fullmatch(path.name)) for path in sorted(self.path.iterdir()))
            earlier = [path for path, match in named if match and int(match[1]) in squads]
            if other := next((path for path in earlier if not self._is_log(path)), None):
                raise DoomkitError(
                    f"{other} has the name of a log, but is not a log of this mission; "
                    "move it, or give --log another folder"
                )
            for path in earlier:
                path.unlink()
        except OSError as problem:
            raise self._unwritable(problem) from problem
        return len(earlier)

    def write(self, marines: int, number: int, log: Iterable[LogLine]) -> None:
        lines = (json.dumps(line, ensure_ascii=False) for line in log)
        # Some readers also break lines at these, and an id may hold one.
        text = re.sub("[\x85\u2028\u2029]", lambda m: json.dumps(m[0])[1:-1], "\n".join(lines))
        path = self.path / f"{self._prefix}-{marines}-marines-{number:04}.jsonl"
        try:
            path.write_bytes(f"{text}\n".encode(errors="backslashreplace"))
        except OSError as problem:
            raise self._unwritable(problem) from problem

    def _is_log(self, path: Path) -> bool:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            line = file.readline(_LONGEST_FIRST_LINE)
        try:
            first = json.loads(line)
            return bool(first["event"] == "setup" and first["mission"] == self.mission)
        except (ValueError, LookupError, TypeError, RecursionError):
            return not line  # a full disk leaves an empty file

    def _unwritable(self, problem: OSError) -> DoomkitError:
        is_file = os.path.lexists(self.path) and not os.path.isdir(self.path)  # noqa: PTH112
        cause = "it is not a folder" if is_file else (problem.strerror or str(problem)).lower()
        return DoomkitError(f"cannot write logs to {self.path}: {cause}")
