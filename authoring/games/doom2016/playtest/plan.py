"""Which games a playtest plays, and playing one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from authoring.errors import DoomkitError
from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.playtest.log_folder import LogFolder
from authoring.games.doom2016.playtest.tally import GameTally, tally_of
from authoring.games.doom2016.playtest.version import MissionVersion
from authoring.phrases import counted

SEED = 1
"""Unless another is asked for. The editor and `check --balance` so play the command's games."""


def game_seed(seed: int, marines: int, number: int) -> int:
    """The same on every system, and small enough for any reader of JSON to keep it exact."""
    return int.from_bytes(sha256(f"{seed}:{marines}:{number}".encode()).digest()[:6])


@dataclass(frozen=True)
class PlaytestPlan:
    version: MissionVersion
    squads: tuple[int, ...]
    """The numbers of marines."""
    games: int
    """For each number of marines."""
    seed: int
    marine_bot: str
    invader_bot: str
    old: MissionVersion | None = None
    logs: LogFolder | None = None

    @property
    def size(self) -> int:
        return self.games * len(self.squads)

    def compares(self, marines: int) -> bool:
        return self.old is not None and marines in self.old.mission.squads

    def order(self) -> Iterator[tuple[int, int]]:
        """Each game's marines and number. They take turns, so a run that is cut short has all."""
        return ((marines, n) for n in range(1, self.games + 1) for marines in self.squads)

    def play(self, marines: int, number: int) -> GameTally:
        match = self._match(self.version, marines, number)
        tally = tally_of(match.log, self.version.weapons)
        if self.old and self.compares(marines):
            old = self._match(self.old, marines, number)
            tally.pairs[match.winner == "marines", old.winner == "marines"] += 1
        if self.logs:
            self.logs.write(marines, number, match.log)
        return tally

    def _match(self, version: MissionVersion, marines: int, number: int) -> Match:
        scenario, seed = version.scenario(marines), game_seed(self.seed, marines, number)
        try:
            return play_game(
                scenario, seed, marine_bot=self.marine_bot, invader_bot=self.invader_bot
            )
        except DoomkitError:
            raise
        except Exception as problem:
            raise DoomkitError(
                f"game {number} with {counted(marines, 'marine')} and --seed {self.seed} failed "
                f"({type(problem).__name__}: {problem}); this is a fault in doomkit, so please "
                "report it with your mission"
            ) from problem
