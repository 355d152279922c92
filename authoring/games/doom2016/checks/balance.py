"""Whether the bots win a mission as often as its `balance` says."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from authoring.checks.rule import rule
from authoring.findings import Fault, Severity
from authoring.games.doom2016.model.mission import Mission
from authoring.packs.pack import Pack

if TYPE_CHECKING:
    from authoring.games.doom2016.playtest.results import PlaytestResults


def playtests(pack: Pack) -> "dict[str, PlaytestResults | str]":
    """By the mission's id: its results, or why it cannot be played. `check --balance` fills this
    before the rules run, since it can use every core and show its progress."""
    return {}


@rule("out-of-balance", Severity.ERROR, on=Mission, needs_playtest=True)
def out_of_balance(mission: Mission, pack: Pack) -> Iterator[Fault]:
    """The bots' marines win clearly more or less often than the mission's `balance` allows.

    It plays the same games as `doomkit playtest`, for each mission that has a `balance`. A win rate
    fails only if its whole 95% interval is outside the range. A mission that has a `balance` but
    cannot be played is reported too.

    ```yaml
    balance: {marines_win: [35, 65]}    # bad if they win 90%; good if they win 50%
    ```
    """
    results = pack.derived(playtests).get(mission.id)
    if isinstance(results, str):
        message = "the balance cannot be checked, since the mission cannot be played"
        yield Fault(("balance",), message, results)
    elif results and results.balance:
        yield from _faults(results, results.balance)


def _faults(results: "PlaytestResults", goal: tuple[int, ...]) -> Iterator[Fault]:
    from authoring.games.doom.views.plays import with_marines
    from authoring.games.doom2016.playtest.advice import changes
    from authoring.games.doom2016.playtest.wording import win_rates

    for is_easy in (True, False):
        if squads := results.outside(goal, above=is_easy):
            yield Fault(
                ("balance",),
                f"the mission is too {'easy' if is_easy else 'hard'} {with_marines(squads)}: the "
                f"bots win {win_rates(results, squads)}, and it asks for {goal[0]} to {goal[1]}%",
                "; or ".join(changes(results, squads, is_easy=is_easy)),
            )
