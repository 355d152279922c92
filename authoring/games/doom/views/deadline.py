"""The round after which a script ends the game, whatever the players do."""

from typing import NamedTuple

from authoring.games.doom.model.events import ROUND_MOMENTS
from authoring.games.doom.script.script import LiveTrigger, Script


class Deadline(NamedTuple):
    trigger: LiveTrigger
    last_round: int
    """The last round that is played."""
    winner: str


def deadline(script: Script, marines: int) -> Deadline | None:
    found = (_deadline_of(each) for each in script.triggers if each.exists_with(marines))
    return min(filter(None, found), key=lambda each: each.last_round, default=None)


def goes_by_the_clock(trigger: LiveTrigger) -> bool:
    """Whether the round alone decides when it fires."""
    return trigger.verb in (*ROUND_MOMENTS, "") and trigger.entry.conditions.keys() <= {"round"}


def _deadline_of(trigger: LiveTrigger) -> Deadline | None:
    winner = next((effect.win for effect in trigger.entry.do or () if effect.win), None)
    if (
        not (winner and trigger.conditions and goes_by_the_clock(trigger))
        or trigger.entry.times > 1
    ):
        return None
    [(_, least, _)] = trigger.conditions
    last_round = least if trigger.verb == "round-end" else least - 1
    return Deadline(trigger, last_round, winner) if last_round > 0 else None
