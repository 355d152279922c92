"""How fast `doomkit check` is, against its imports and against yamllint.

Run it with `python -m benchmarks.bench_check`. It needs a POSIX system, for peak memory.
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import click

import authoring
from authoring.resources import bundled
from benchmarks.missions import write_pack
from benchmarks.verdicts import verdict

CHECK = [sys.executable, "-m", "authoring", "check"]
YAMLLINT = [sys.executable, "-m", "yamllint", "-d", "relaxed"]
IMPORTS = [sys.executable, "-c", "import pydantic, yaml, networkx, shapely, click, rich.console"]


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    """The peak of the largest process."""


def run_once(command: list[str]) -> Timing:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        raise click.ClickException(f"{' '.join(command)} could not do its job")
    return Timing(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def race(commands: dict[str, list[str]], rounds: int) -> dict[str, Timing]:
    """Medians of runs that take turns, so that a busy moment costs each the same."""
    runs = [{name: run_once(command) for name, command in commands.items()} for _ in range(rounds)]
    medians = {}
    for name in commands:
        seconds = statistics.median(run[name].seconds for run in runs)
        medians[name] = Timing(seconds, max(run[name].megabytes for run in runs))
        click.echo(f"  {name:<44}{seconds:7.2f} s {medians[name].megabytes:6.0f} MB")
    return medians


@click.command()
@click.option("--missions", default=1000, help="How many to generate.")
@click.option("--rounds", default=3, help="Runs of each command.")
def main(missions: int, rounds: int) -> None:
    compileall.compile_dir(Path(authoring.__file__).parent, quiet=1)  # as pip did for the peers
    example = bundled("content") / "cinder-deep" / "missions" / "cold-start.yaml"
    one, imports = race(
        {"one mission": [*CHECK, str(example)], "imports": IMPORTS}, 3 * rounds
    ).values()
    ratio = one.seconds / imports.seconds
    results = [verdict("one mission / imports", ratio, "at most 2", ratio <= 2)]
    with tempfile.TemporaryDirectory() as scratch:
        sizes = {
            "box": (missions, 1),
            "many": (10 * missions, 1),
            "few": (100, 1),
            "large": (100, 10),
        }
        packs = {name: str(write_pack(Path(scratch, name), *size)) for name, size in sizes.items()}
        commands = {
            f"yamllint, {missions:,} missions": [*YAMLLINT, packs["box"]],
            f"doomkit, {missions:,} missions": [*CHECK, packs["box"]],
            f"doomkit --jobs 1, {missions:,} missions": [*CHECK, "--jobs=1", packs["box"]],
            f"doomkit, {10 * missions:,} missions": [*CHECK, packs["many"]],
            "doomkit, 100 maps of box size": [*CHECK, packs["few"]],
            "doomkit, 100 maps of ten times the spaces": [*CHECK, packs["large"]],
        }
        lint, box, _, many, few, large = race(commands, rounds).values()
    ratio = lint.seconds / box.seconds
    results.append(verdict("yamllint / doomkit", ratio, "at least 7", ratio >= 7))
    for what, ratio in (
        ("missions", many.seconds / box.seconds),
        ("spaces", large.seconds / few.seconds),
    ):
        results.append(verdict(f"ten times the {what}", ratio, "at most 11", ratio <= 11))
    peak = max(many.megabytes, large.megabytes)
    results.append(verdict("peak MB of a process", peak, "under 300", peak < 300))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
