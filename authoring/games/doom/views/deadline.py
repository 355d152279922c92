"""The round after which a script ends the game, whatever the players do."""

from typing import NamedTuple

from authoring.games.doom.script.script import LiveTrigger, Script


class Deadline(NamedTuple):
    trigger: LiveTrigger
    last_round: int
    """The last round that is played."""
    winner: str


def deadline(script: Script, marines: int) -> Deadline | None:
    found = (_deadline_of(each) for each in script.triggers if each.exists_with(marines))
    return min(filter(None, found), key=lambda each: each.last_round, default=None)


def _deadline_of(trigger: LiveTrigger) -> Deadline | None:
    winner = next((effect.win for effect in trigger.entry.do or () if effect.win), None)
    is_timed = trigger.verb in ("round-start", "round-end", "") and trigger.entry.times == 1
    match trigger.conditions:
        case (("round", least, _),) if winner and is_timed:
            last_round = least if trigger.verb == "round-end" else least - 1
            return Deadline(trigger, last_round, winner) if last_round > 0 else None
    return None
