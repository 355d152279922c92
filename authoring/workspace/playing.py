"""Opens a mission for a person to play, and keeps his saved game."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_state_path

from authoring.editing.session import Snapshot
from authoring.errors import DoomkitError
from authoring.games.doom2016.game import DOOM_2016
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.views.playing.records import GameRecord, read_record, write_saved
from authoring.games.doom2016.views.playing.sitting import Seating, Sitting
from authoring.i18n.localize import localized
from authoring.model.fields import canonical_id
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted, sentence, shown_path
from authoring.workspace.opening import entries_at, open_pack
from authoring.workspace.playtesting import MissionSource, open_version, require_playable


@dataclass(frozen=True)
class OpenedSource(MissionSource):
    """A mission in a pack that is open already."""

    opened: Pack = field(kw_only=True)

    def pack(self) -> Pack:
        return self.opened


class SavedGame(NamedTuple):
    """What can be done with the game that was saved."""

    notice: str
    record: GameRecord | None = None
    """None if it cannot be resumed."""
    actions: tuple[GameAction, ...] = ()
    """Those that still play the same."""


class PlayableMission:
    """Raises DoomkitError if the mission, or a card that it may use, has an error."""

    def __init__(
        self,
        pack: Pack,
        path: Path,
        id: str | None,
        lang: str | None = None,
        save: Path | None = None,
    ) -> None:
        if pack.game is not DOOM_2016:
            raise DoomkitError(
                f"{pack.game.title} cannot be played yet; only {DOOM_2016.title} can"
            )
        self._version = open_version(OpenedSource(path, id, opened=pack))
        self._pack, translated = pack, localized(pack, lang)
        self.mission = translated.get(Mission, self._version.mission.id) or self._version.mission
        self._scene = DOOM_2016.scene(self.mission, translated)
        name = f"{pack.path.resolve()}\n{self.mission.id}".encode(errors="backslashreplace")
        games = user_state_path("doomkit", appauthor=False) / "games"
        self.save_path = save or games / f"{hashlib.sha256(name).hexdigest()[:16]}.jsonl"
        if save and save.exists():  # a file that the user names may be anything
            self._require_ours(read_record(save))

    @classmethod
    def unsaved(cls, snapshot: Snapshot, id: str) -> "PlayableMission":
        """As the editor has it."""
        pack = snapshot.open()
        return cls(pack, pack.path, id)

    def scenario(self, marines: int) -> Scenario2016:
        return Scenario2016(self._scene.with_marines(marines).position)

    def new_game(self, seating: Seating, seed: int) -> Sitting:
        """People can judge a victory that is only words, but a bot cannot."""
        if seating.role == "invader":
            require_playable(self._version, (seating.marines,))
        return Sitting(self.scenario(seating.marines), seed, seating)

    # The saved game

    @cached_property
    def _fingerprint(self) -> str:
        texts = (
            file.source.text for pack in (self._pack, *self._pack.required) for file in pack.files
        )
        return hashlib.sha256("\n".join(texts).encode(errors="backslashreplace")).hexdigest()[:16]

    def save(self, sitting: Sitting) -> None:
        write_saved(self.save_path, sitting, self._fingerprint)

    def _require_ours(self, record: GameRecord) -> None:
        shown = shown_path(record.path)
        if record.saved is None:
            raise DoomkitError(f"{shown} is the log of a playtest; open it with --replay")
        if record.mission != self.mission.id:
            mine, other = quoted(self.mission.id), quoted(record.mission)
            raise DoomkitError(f"{shown} is a saved game of the mission {other}, not of {mine}")

    def saved_game(self) -> SavedGame | None:
        """None if there is none, or if it was played to its end."""
        if not self.save_path.exists():
            return None
        try:
            self._require_ours(record := read_record(self.save_path))
            if record.is_over:
                return None
            agreement = record.agreement(self.scenario(record.marines))
        except DoomkitError as problem:
            return SavedGame(sentence(f"The saved game cannot be resumed: {problem}"))
        assert record.saved
        role = "both sides" if record.saved.role == "both" else f"the {record.saved.role}"
        told = (
            f"A game is saved in round {record.round}, with {counted(record.marines, 'marine')}. "
            f"You play {role}."
        )
        if agreement.actions is None:
            return SavedGame(
                f"{told} The mission or its cards have changed since, and its setup is different "
                "now, so it cannot be resumed."
            )
        if agreement.line is not None:
            told += (
                " The mission or its cards have changed since, and the game now goes differently "
                f"from round {agreement.round} on. Resume continues from there, and drops the rest."
            )
        elif record.saved.files != self._fingerprint:
            told += (
                " The pack has changed since. The game so far is the same, and goes on with the "
                "new files."
            )
        return SavedGame(told, record, tuple(agreement.actions))

    def resume(self, saved: SavedGame) -> Sitting:
        record = saved.record
        assert record and record.saved
        seating = Seating(record.saved.role, record.marines, record.saved.bot)
        scenario = self.scenario(record.marines)
        return Sitting(scenario, record.seed, seating, saved.actions, record.saved.gestures)


def open_replay(
    path: Path, log: Path, id: str | None, lang: str | None
) -> tuple[Scenario2016, GameRecord]:
    """The log names its mission. Raises DoomkitError unless the files still give that game."""
    record, pack, shown = read_record(log), open_pack(path), shown_path(log)
    ids = [entry.id for entry in entries_at(pack, path) if entry.kind == Mission.kind]
    ids = [canonical_id(id)] if id else ids
    if record.mission not in ids and pack.game is DOOM_2016:
        has = f"not of {listed(map(quoted, ids), 'or', most=5)}" if ids else f"which {path} lacks"
        raise DoomkitError(f"{shown} is a game of the mission {quoted(record.mission)}, {has}")
    playable = PlayableMission(pack, path, record.mission, lang)
    try:
        scenario = playable.scenario(record.marines)
    except DoomkitError as problem:
        raise DoomkitError(f"{shown} cannot be played again: {problem}") from problem
    record.require_same(scenario)
    return scenario, record
