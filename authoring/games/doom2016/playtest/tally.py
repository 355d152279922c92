"""Counts what happens in games. It reads their logs, and knows nothing else of the engine."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeAlias

from authoring.games.doom2016.playtest.intervals import WinRate
from authoring.grid import Space

LogLine: TypeAlias = Mapping[str, Any]
Choice: TypeAlias = Literal["invasion", "starting", "picked-up"]
"""What a game may or may not have: an invasion card, or a weapon that came in one of two ways."""
WeaponCount: TypeAlias = Literal["attacks", "damage", "frags"]
DemonCount: TypeAlias = Literal[
    "figures", "attacks", "damage_dealt", "damage_taken", "frags", "fragged", "glory_killed"
]


class GameEnding(NamedTuple):
    winner: str | None
    reason: str
    trigger: str | None


@dataclass
class GameTally:
    """Only whole numbers are kept, so the order in which games are added makes no difference."""

    endings: Counter[GameEnding] = field(default_factory=Counter)
    rounds: Counter[tuple[int, str | None]] = field(default_factory=Counter)
    """The games of each length and winner."""
    frags: Counter[int] = field(default_factory=Counter)
    """The games in which the invader got each number of frags."""
    frags_in_wins: Counter[int] = field(default_factory=Counter)
    """The same, of the games that the marines won."""
    games_with: Counter[tuple[Choice, str]] = field(default_factory=Counter)
    wins_with: Counter[tuple[Choice, str]] = field(default_factory=Counter)
    weapons: Counter[tuple[str, WeaponCount]] = field(default_factory=Counter)
    demons: Counter[tuple[str, DemonCount]] = field(default_factory=Counter)
    firings: Counter[str] = field(default_factory=Counter)
    games_fired: Counter[str] = field(default_factory=Counter)
    games_taken: Counter[int] = field(default_factory=Counter)
    """By the token's place in the mission's list."""
    fragged_at: Counter[Space] = field(default_factory=Counter)
    """Of marines, as is `walked`."""
    walked: Counter[Space] = field(default_factory=Counter)
    pairs: Counter[tuple[bool, bool]] = field(default_factory=Counter)
    """Whether the marines won a seed in this version of the mission, and in the old one."""

    def add(self, other: "GameTally") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    @property
    def games(self) -> int:
        return self.endings.total()

    def won_by(self, side: str | None) -> int:
        return sum(games for ending, games in self.endings.items() if ending.winner == side)

    @property
    def win_rate(self) -> WinRate:
        return WinRate(self.won_by("marines"), self.games)

    @property
    def lengths(self) -> Counter[int]:
        """The games of each number of rounds."""
        lengths = Counter[int]()
        for (rounds, _), games in self.rounds.items():
            lengths[rounds] += games
        return lengths

    def win_rates(self, choice: Choice) -> dict[str, WinRate]:
        """For each card or weapon, by id, the games that had it."""
        keys = sorted(key for key in self.games_with if key[0] == choice)
        return {key[1]: WinRate(self.wins_with[key], self.games_with[key]) for key in keys}

    @property
    def demon_ids(self) -> list[str]:
        return sorted({id for id, _ in self.demons})

    @property
    def weapon_ids(self) -> list[str]:
        had = (id for choice, id in self.games_with if choice != "invasion")
        return sorted({*had, *(id for id, _ in self.weapons)})


def added_up(tallies: Iterable[GameTally]) -> GameTally:
    total = GameTally()
    for tally in tallies:
        total.add(tally)
    return total


def tally_of(log: Iterable[LogLine], weapons: Mapping[str, str]) -> GameTally:
    """For one whole game. `weapons` has the role of each weapon set, by its id."""
    reader = _LogReader(weapons)
    for line in log:
        if read := _READERS.get(line["event"]):
            read(reader, line)
    return reader.tally


class _LogReader:
    def __init__(self, weapons: Mapping[str, str]) -> None:
        self.tally, self._weapons = GameTally(), weapons
        self._marines: set[str] = set()
        self._had: set[tuple[Choice, str]] = set()
        self._last_hurt_by: dict[str, str | None] = {}
        """For each demon figure, the weapon that gets the frag if it falls now."""

    def _demon(self, figure: str | None) -> str | None:
        return None if figure is None or figure in self._marines else figure.rpartition("#")[0]

    def _weapon(self, card: str | None) -> str | None:
        id = (card or "").rpartition("/")[0]
        return id if id in self._weapons else None

    def setup(self, line: LogLine) -> None:
        self._marines = set(line["weapons"])
        sets = (id for ids in line["weapons"].values() for id in ids)
        self._had = {("starting", id) for id in sets if self._weapons.get(id) != "standard"}
        if line["invasion"]:
            self._had.add(("invasion", line["invasion"]))
        self.arrive(line)

    def arrive(self, line: LogLine) -> None:
        for demon in filter(None, map(self._demon, line["figures"])):
            self.tally.demons[demon, "figures"] += 1

    def step(self, line: LogLine) -> None:
        if line["figure"] in self._marines:
            self.tally.walked[tuple(line["to"])] += 1

    def attack(self, line: LogLine) -> None:
        if demon := self._demon(line["figure"]):
            self.tally.demons[demon, "attacks"] += 1
        elif weapon := self._weapon(line["card"]):
            self.tally.weapons[weapon, "attacks"] += 1
        self._hurt(line["target"], line["damage"], line["figure"], line["card"])

    def damage(self, line: LogLine) -> None:
        self._hurt(line["figure"], line["amount"], line["source"], line["card"])

    def _hurt(self, target: str, amount: int, source: str | None, card: str | None) -> None:
        if demon := self._demon(target):
            self.tally.demons[demon, "damage_taken"] += amount
            weapon = self._weapon(card) if source in self._marines else None
            self._last_hurt_by[target] = weapon
            if weapon:
                self.tally.weapons[weapon, "damage"] += amount
        elif attacker := self._demon(source):
            self.tally.demons[attacker, "damage_dealt"] += amount

    def frag(self, line: LogLine) -> None:
        tally, figure = self.tally, line["figure"]
        if demon := self._demon(figure):
            tally.demons[demon, "fragged"] += 1
            tally.demons[demon, "glory_killed"] += line["by"] == "glory-kill"
            if line["by"] == "damage" and (weapon := self._last_hurt_by.get(figure)):
                tally.weapons[weapon, "frags"] += 1
            return
        if line["at"] is not None:
            tally.fragged_at[tuple(line["at"])] += 1
        if attacker := self._demon(line["source"]):
            tally.demons[attacker, "frags"] += 1

    def pickup(self, line: LogLine) -> None:
        self.tally.games_taken[line["index"]] = 1
        if line["token"] in self._weapons and not line.get("carried"):
            self._had.add(("picked-up", line["token"]))

    def trigger(self, line: LogLine) -> None:
        self.tally.firings[line["id"]] += 1
        self.tally.games_fired[line["id"]] = 1

    def end(self, line: LogLine) -> None:
        tally, winner = self.tally, line["winner"]
        tally.endings[GameEnding(winner, line["reason"], line["trigger"])] += 1
        tally.rounds[line["rounds"], winner] += 1
        tally.frags[line["frags"]] += 1
        tally.games_with.update(self._had)
        if winner == "marines":
            tally.wins_with.update(self._had)
            tally.frags_in_wins[line["frags"]] += 1


_READERS = {
    "setup": _LogReader.setup,
    "summon": _LogReader.arrive,
    "place": _LogReader.arrive,
    "step": _LogReader.step,
    "attack": _LogReader.attack,
    "damage": _LogReader.damage,
    "frag": _LogReader.frag,
    "pickup": _LogReader.pickup,
    "trigger": _LogReader.trigger,
    "end": _LogReader.end,
}
