"""The playtests of `check --balance`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from authoring.checks.policy import Options, Policy
from authoring.errors import DoomkitError
from authoring.games.doom2016.checks.balance import out_of_balance, playtests
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.playtest.ctrl_c import CtrlC
from authoring.games.doom2016.playtest.plan import SEED, PlaytestPlan
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.runner import run_games
from authoring.packs.pack import Pack
from authoring.phrases import one_line
from authoring.workspace import playtesting
from authoring.workspace.planning import CheckPlan

# As `doomkit playtest` without options, so that its report explains a finding.
_GAMES, _BOT = 200, "greedy"


def play_for_balance(
    plan: CheckPlan, options: Options, jobs: int, progress: Callable[[int, int], None]
) -> None:
    """Plays each mission that has a `balance`, and leaves the results where the rule finds them."""
    wanted = list(_missions(plan, options))
    done, total = 0, sum(_GAMES * len(mission.squads) for _, _, mission in wanted)

    def count_on(played: int, of: int) -> None:
        progress(done + played, total)

    for pack, path, mission in wanted:
        try:
            source = playtesting.MissionSource(path, mission.id)
            pack.derived(playtests)[mission.id] = _played(source, jobs, count_on)
        except DoomkitError as problem:
            pack.derived(playtests)[mission.id] = one_line(str(problem))
        done += _GAMES * len(mission.squads)


def _missions(plan: CheckPlan, options: Options) -> Iterator[tuple[Pack, Path, Mission]]:
    for header in dict.fromkeys(header for header, _ in plan.files):
        pack = plan.loader.open(header)
        for entry in pack.entries():
            if entry.kind != Mission.kind or entry.file.path not in plan.checked:
                continue
            mission = entry.document
            is_wanted = Policy.of(options, pack, mission).runs(out_of_balance)
            if isinstance(mission, Mission) and mission.balance and is_wanted:
                yield pack, entry.file.path, mission


def _played(
    source: playtesting.MissionSource, jobs: int, progress: Callable[[int, int], None]
) -> PlaytestResults:
    version = playtesting.open_version(source)
    squads = version.mission.squads
    playtesting.require_playable(version, squads)
    plan = PlaytestPlan(version, squads, _GAMES, SEED, _BOT, _BOT)
    tallies = run_games(plan, jobs, CtrlC(), progress)
    results = PlaytestResults(plan, playtesting.index_in(version, squads, None), tallies)
    if results.is_partial:  # only ctrl+c ends a run early, and half a check must not pass
        raise KeyboardInterrupt
    return results
