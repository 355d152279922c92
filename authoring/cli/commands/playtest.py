"""`doomkit playtest`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.bot_choice import BOT_CHOICE
from authoring.cli.options import PATH, MapRequest, map_options
from authoring.errors import DoomkitError

if TYPE_CHECKING:
    from authoring.games.doom2016.playtest.mission_index import MissionIndex
    from authoring.games.doom2016.playtest.plan import PlaytestPlan
    from authoring.games.doom2016.playtest.results import PlaytestResults

_STOPPED = 130  # as a shell reports ctrl+c


@click.command("playtest")
@click.option(
    "--marines",
    type=int,
    metavar="N",
    help="The number of marines. Default: each that the mission is for.",
)
@click.option(
    "--games",
    type=click.IntRange(1),
    default=200,
    metavar="N",
    help="Games for each number of marines. Default: 200.",
)
@click.option(
    "--seed",
    type=int,
    default=1,
    metavar="N",
    help="The same seed plays the same games. Default: 1.",
)
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. Default: one a core."
)
@click.option("--marine-bot", type=BOT_CHOICE, default="greedy", help="Default: greedy.")
@click.option("--invader-bot", type=BOT_CHOICE, default="greedy", help="Default: greedy.")
@click.option(
    "--against",
    type=PATH,
    metavar="OLD",
    help="Compare with an older version, a file or a pack, on the same seeds.",
)
@click.option("--log", type=PATH, metavar="FOLDER", help="Write each game to a .jsonl file here.")
@click.option("--output", "-o", type=PATH, metavar="PDF", help="Also write a report with charts.")
@click.option("--brief", is_flag=True, help="Print only the summary, without maps and tables.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help="For --output. Default: a4.",
)
@map_options
def command(
    request: MapRequest,
    marines: int | None,
    games: int,
    seed: int,
    jobs: int | None,
    marine_bot: str,
    invader_bot: str,
    against: Path | None,
    log: Path | None,
    output: Path | None,
    brief: bool,
    paper: str,
) -> None:
    """Let bots play a DOOM 2016 mission many times, and report.

    Bots are not people, so the figures compare versions of a mission and do not predict a table.
    Ctrl+c reports on the games so far.

    Exit status: 0 fine, 1 the win rate is clearly outside the mission's 'balance', 2 the mission
    could not be played, 130 stopped by ctrl+c.
    """
    from authoring.games.doom2016.playtest.log_folder import LogFolder
    from authoring.games.doom2016.playtest.plan import PlaytestPlan
    from authoring.workspace import playtesting
    from authoring.workspace.checking import usable_cores

    if output and (output.suffix.lower() != ".pdf" or output.is_dir()):
        raise DoomkitError(f"cannot write the report to {output}: name a file that ends in .pdf")
    source = playtesting.MissionSource(request.file, request.mission, against is not None)
    version = playtesting.open_version(source)
    id, squads = version.mission.id, version.mission.squads if marines is None else (marines,)
    playtesting.require_playable(version, squads)
    index = playtesting.index_in(version, squads, request.lang)
    old = playtesting.open_old_version(against, request.file, id, squads) if against else None
    logs = LogFolder(log, id) if log else None
    if logs and (replaced := logs.prepare(squads)):
        _note(f"Replacing the logs of an earlier run in {log} ({replaced:,}).")
    plan = PlaytestPlan(version, squads, games, seed, marine_bot, invader_bot, old, logs)
    results = _play_and_report(plan, index, jobs or usable_cores(), request.as_json, brief)
    if logs:
        _note(f"Wrote a log of each game to {log}.", "green")
    if output:
        _write_pdf(results, output, paper)
    sys.exit(_STOPPED if results.is_partial else int(bool(results.unbalanced)))


def _play_and_report(
    plan: "PlaytestPlan", index: "MissionIndex", jobs: int, as_json: bool, brief: bool
) -> "PlaytestResults":
    from authoring.games.doom2016.playtest.ctrl_c import CtrlC
    from authoring.games.doom2016.playtest.results import PlaytestResults
    from authoring.games.doom2016.playtest.runner import run_games

    ctrl_c = CtrlC()
    with ctrl_c.listening():  # until the report is out, so that a double press does not lose it
        with console.progress("Playing (ctrl+c stops)") as progress:
            tallies = run_games(plan, jobs, ctrl_c, progress)
        if not tallies:
            _note("Stopped before any game was over.")
            sys.exit(_STOPPED)
        results = PlaytestResults(plan, index, tallies)
        _report(results, as_json, brief)
    return results


def _note(text: str, style: str = "yellow") -> None:
    console.show([[(text, style)]], sys.stderr)


def _report(results: "PlaytestResults", as_json: bool, brief: bool) -> None:
    from authoring.games.doom2016.playtest import json_report, text_report, wording

    if not as_json:
        console.show(text_report.lines(results, console.width(), is_brief=brief))
        return
    console.write_json(json_report.as_json(results))
    # Whoever reads the log of a failed job must see why it failed.
    for verdict in wording.balance_verdicts(results) if results.unbalanced else ():
        _note(verdict)


def _write_pdf(results: "PlaytestResults", output: Path, paper: str) -> None:
    from authoring.games.doom2016.playtest.pdf_report import as_pdf
    from authoring.workspace.outputs import write_outputs

    write_outputs({output: as_pdf(results, paper)}, results.plan.version.scene.pack)
    _note(f"Wrote {output}.", "green")
