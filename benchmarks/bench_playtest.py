"""How fast `doomkit playtest` is, against networkx, and how well its bots play.

Run it with `python -m benchmarks.bench_playtest`. It needs a POSIX system, for peak memory.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from itertools import product
from typing import Any

import click
import networkx

from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.playtest.intervals import WinRate
from authoring.gc_tuning import collect_garbage_rarely
from authoring.resources import bundled
from authoring.workspace.playtesting import MissionSource, open_version
from benchmarks.bench_check import race
from benchmarks.verdicts import verdict

MISSIONS = bundled("content") / "cinder-deep" / "missions"
COLD_START = MISSIONS / "cold-start.yaml"
PLAYTEST = [sys.executable, "-m", "authoring", "playtest"]
FULL_SQUAD = [*PLAYTEST, str(COLD_START), "--marines", "4"]
_BATCH = 20
_SEARCHES = 100


def cost_in_searches(games: int) -> float:
    """The CPU time of a game, with every cache cold at first. The two take turns."""
    grid = networkx.grid_2d_graph(17, 16)
    slants = (((x, y), (x + 1, y + dy)) for x, y, dy in product(range(16), range(16), (-1, 1)))
    grid.add_edges_from(pair for pair in slants if pair[1] in grid)
    scenario, origins = open_version(MissionSource(COLD_START)).scenario(4), list(grid)
    playing, searching = [], []
    collect_garbage_rarely()  # as the command does
    for start in range(0, games, _BATCH):
        began = time.process_time()
        for seed in range(start, start + _BATCH):
            play_game(scenario, seed)
        between = time.process_time()
        for origin in origins[:_SEARCHES]:
            networkx.single_source_dijkstra_path_length(grid, origin)
        playing.append((between - began) / _BATCH)
        searching.append((time.process_time() - between) / _SEARCHES)
    game, search = statistics.mean(playing), statistics.median(searching)
    click.echo(f"  a game takes {1000 * game:.1f} ms, and a search {1000 * search:.2f} ms")
    return game / search


def results_of(*command: str) -> list[dict[str, Any]]:
    done = subprocess.run([*command, "--format", "json"], capture_output=True, check=False)
    if done.returncode not in (0, 1):
        raise click.ClickException(done.stderr.decode())
    results: list[dict[str, Any]] = json.loads(done.stdout)["results"]
    return results


def win_rate(marines: str, invader: str, games: int) -> WinRate:
    bots = "--marine-bot", marines, "--invader-bot", invader
    rate = WinRate(results_of(*FULL_SQUAD, *bots, "--games", str(games))[0]["marine_wins"], games)
    low, high = rate.interval
    click.echo(f"  {marines} marines, {invader} invader: {rate.rate:.0%} ({low:.0%} to {high:.0%})")
    return rate


def compare_bots(games: int) -> list[bool]:
    even = win_rate("greedy", "greedy", games)
    pairs = {
        "greedy marines over random ones": (even, win_rate("random", "greedy", games)),
        "careful marines over greedy ones": (win_rate("careful", "greedy", games), even),
        "a greedy invader over a random one": (win_rate("greedy", "random", games), even),
        "a careful invader over a greedy one": (even, win_rate("greedy", "careful", games)),
    }
    gaps = {name: high.interval[0] - low.interval[1] for name, (high, low) in pairs.items()}
    return [verdict(f"between the intervals, {n}", g, "above 0", g > 0) for n, g in gaps.items()]


def check_the_examples(games: int) -> list[bool]:
    farthest = unfinished = 0.0
    for path in sorted(MISSIONS.glob("*.yaml")):
        results = results_of(*PLAYTEST, str(path), "--games", str(games))
        rates = [each["marine_win_rate"] for each in results]
        click.echo(f"  {path.stem:<16}" + "".join(f"{rate:6.0%}" for rate in rates))
        unfinished = max(unfinished, *(each["unfinished"] / games for each in results))
        if path.stem != "fire-drill":
            farthest = max(farthest, *(abs(rate - 0.5) for rate in rates))
    return [
        verdict("the farthest win rate from a half", farthest, "at most 0.2", farthest <= 0.2),
        verdict(
            "the largest share of unfinished games", unfinished, "under 0.02", unfinished < 0.02
        ),
    ]


@click.command()
@click.option("--games", default=400, help="How many to play for each figure.")
def main(games: int) -> None:
    results = []  # memory comes first, since a new process starts with the peak of its parent
    runs = {
        f"{count} games, --jobs {jobs}": [*FULL_SQUAD, "--games", str(count), "--jobs", str(jobs)]
        for count, jobs in ((2 * games, 1), (2 * games, 2), (10 * games, 2))
    }
    alone, shared, long = race(runs, 1).values()
    if (os.cpu_count() or 1) > 1:
        gain = alone.seconds / shared.seconds
        results.append(verdict("two cores against one", gain, "at least 1.5", gain >= 1.5))
    growth = long.megabytes / shared.megabytes
    results.append(
        verdict("memory, for five times the games", growth, "at most 1.1", growth <= 1.1)
    )
    cost = cost_in_searches(games)
    results.append(verdict("a game, in searches of the grid", cost, "at most 100", cost <= 100))
    results += compare_bots(games) + check_the_examples(games)
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
