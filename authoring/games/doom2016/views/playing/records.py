"""Reads the log of a game, and writes a saved game, which is a log with one more line."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field, StrictInt, ValidationError, field_validator

from authoring.errors import DoomkitError
from authoring.games.doom2016.bots.games import BOTS
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Line
from authoring.games.doom2016.views.playing.sitting import Role, Sitting
from authoring.phrases import listed, quoted, shown_path
from authoring.source.file import LINE_END, decode
from authoring.source.saving import write_atomically

_MOST_BYTES = 50_000_000
_NO_LOG = "so this is not a log that 'doomkit playtest --log' wrote, nor a saved game"
_M = TypeVar("_M", bound=BaseModel)


class _FirstLine(BaseModel):
    mission: str
    marines: StrictInt
    seed: StrictInt


class _LastLine(BaseModel):
    actions: list[tuple[str, StrictInt | str, str, tuple[StrictInt, ...]]]


class SavedLine(_LastLine):
    event: Literal["saved"] = "saved"
    role: Role
    bot: str
    gestures: list[Annotated[int, Field(ge=0)]]
    """For undo."""
    files: str
    """A fingerprint of the pack."""

    @field_validator("bot")
    @classmethod
    def _is_known(cls, name: str) -> str:
        if name not in BOTS:
            raise ValueError(f"it must be {listed(BOTS, 'or')}")
        return name


class Agreement(NamedTuple):
    """How far a recorded game plays the same with the files as they are now."""

    actions: list[GameAction] | None
    """None if even the setup differs."""
    round: int
    line: int | None
    """The first line that differs; None if none does."""


@dataclass(frozen=True)
class GameRecord:
    path: Path
    mission: str
    marines: int
    seed: int
    actions: list[GameAction]
    lines: list[tuple[int, Line]]
    """The engine's, each with its number in the file."""
    saved: SavedLine | None

    @property
    def is_over(self) -> bool:
        return bool(self.lines[-1][1]["event"] == "end")

    @property
    def round(self) -> object:
        rounds = (line.get("number") for _, line in self.lines[::-1] if line["event"] == "round")
        return next(rounds, 1)

    def agreement(self, scenario: Scenario2016) -> Agreement:
        match, read, good = Match(scenario, self.seed), 0, None
        for action in (None, *self.actions):
            round, before = match.table.game.round, read
            if action and action not in match.legal_actions():
                break
            if action:
                match.apply(action)
            while read < min(len(match.log), len(self.lines)) and self._agrees(match, read):
                read += 1
            if read < len(match.log):
                break
            good = len(match.actions)
        else:
            if read == len(self.lines):
                return Agreement(self.actions, match.table.game.round, None)
        number = self.lines[min(max(read, before), len(self.lines) - 1)][0]
        return Agreement(None if good is None else self.actions[:good], max(round, 1), number)

    def _agrees(self, match: Match, index: int) -> bool:
        """A later release may add keys, so only those count that both lines have."""
        now, then = match.log[index], self.lines[index][1]
        return all(now[key] == then[key] for key in now.keys() & then.keys())

    def require_same(self, scenario: Scenario2016) -> None:
        agreement = self.agreement(scenario)
        if agreement.line is not None:
            when = "at setup" if agreement.actions is None else f"in round {agreement.round}"
            raise DoomkitError(
                f"{shown_path(self.path)}:{agreement.line}: {when}, the game no longer goes as "
                "this line says. The mission, its cards or this file have changed since it was "
                "played, or it was played with another release of doomkit"
            )


def read_record(path: Path) -> GameRecord:
    """Raises DoomkitError with the file, the line and the cause."""
    lines, shown = _read_lines(path), shown_path(path)
    if not lines:
        raise DoomkitError(f"{shown} is empty, {_NO_LOG}")
    if lines[0][1]["event"] != "setup":
        raise DoomkitError(f"{shown}:{lines[0][0]}: the first event is not 'setup', {_NO_LOG}")
    number, line = lines[-1]
    if line["event"] not in ("end", "saved"):
        raise DoomkitError(f"{shown}:{number}: the log is cut off here, before its 'end' line")
    if second := next((n for n, each in lines[1:] if each["event"] == "setup"), None):
        raise DoomkitError(f"{shown}:{second}: a second game starts here; a log holds only one")
    first = _parsed(_FirstLine, shown, *lines[0])
    saved = _parsed(SavedLine, shown, *lines.pop()) if line["event"] == "saved" else None
    actions = [
        GameAction(*each) for each in (saved or _parsed(_LastLine, shown, *lines[-1])).actions
    ]
    return GameRecord(path, first.mission, first.marines, first.seed, actions, lines, saved)


def _read_lines(path: Path) -> list[tuple[int, Line]]:
    shown = shown_path(path)
    lines: list[tuple[int, Line]] = []
    try:
        if not path.is_file():
            raise DoomkitError(f"{shown} {'is not a file' if path.exists() else 'does not exist'}")
        if path.stat().st_size > _MOST_BYTES:
            raise DoomkitError(f"{shown} has more than {_MOST_BYTES:,} bytes, {_NO_LOG}")
        source = decode(path, path.read_bytes())
    except OSError as problem:
        raise DoomkitError(f"cannot read {shown}: {problem.strerror}") from problem
    if source.failure:
        raise DoomkitError(f"{shown}:{source.failure.line}: {source.failure.message}")
    for number, text in enumerate(LINE_END.split(source.text), 1):
        if not text.strip():
            continue
        try:
            line = json.loads(text)
        except (ValueError, RecursionError):
            line = None
        if not (isinstance(line, dict) and isinstance(line.get("event"), str)):
            cause = "so the file is damaged or cut off" if lines else _NO_LOG
            raise DoomkitError(f"{shown}:{number}: this line is not an event in JSON, {cause}")
        lines.append((number, line))
    return lines


def _parsed(model: type[_M], shown: str, number: int, line: Line) -> _M:
    try:
        return model.model_validate(line)
    except ValidationError as problem:
        error = problem.errors()[0]
        key = quoted(error["loc"][0])
        cause = f"{key} is missing" if error["loc"][0] not in line else f"{key} has a wrong value"
        raise DoomkitError(
            f"{shown}:{number}: {cause}, so the game cannot be played again"
        ) from None


def write_saved(path: Path, sitting: Sitting, files: str) -> None:
    """Raises DoomkitError if it cannot be written."""
    match, (role, _, bot) = sitting.match, sitting.seating
    last = SavedLine(
        actions=[*match.actions], role=role, bot=bot, gestures=sitting.gestures, files=files
    )
    lines = (*match.log, last.model_dump())
    write_atomically(path, "".join(f"{json.dumps(line)}\n" for line in lines).encode())
