"""What a script adds to the time of `doomkit check`, against the same map with none.

Run it with `python -m benchmarks.bench_scripts`.
"""

import compileall
import sys
import tempfile
from pathlib import Path

import click

import authoring
from benchmarks import scripts
from benchmarks.bench_check import CHECK, race
from benchmarks.verdicts import verdict

MISSIONS = {
    "22 triggers and 3 counters": scripts.siege,
    "12 valves with one name": scripts.valves,
    "12 valves, each with its own trigger": scripts.named_valves,
}


@click.command()
@click.option("--maps", default=3, help="How many maps to try each script on.")
@click.option("--rounds", default=5, help="Runs of each command.")
def main(maps: int, rounds: int) -> None:
    compileall.compile_dir(Path(authoring.__file__).parent, quiet=1)
    results = []
    with tempfile.TemporaryDirectory() as scratch:
        for name, make in MISSIONS.items():
            ratios = []
            for pair in (make(Path(scratch), seed) for seed in range(maps)):
                # A finding could have cut the search short.
                if found := [f for f in authoring.check(pair.scripted) if f.severity != "note"]:
                    raise click.ClickException(f"{pair.scripted.name}: {found[0].message}")
                commands = {path.name: [*CHECK, str(path)] for path in pair}
                scripted, bare = race(commands, rounds).values()
                ratios.append(scripted.seconds / bare.seconds)
            results.append(verdict(name, max(ratios), "at most 3", max(ratios) <= 3))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
