"""`doomkit check`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.options import PATH
from authoring.garbage import collect_garbage_rarely

if TYPE_CHECKING:
    from authoring.workspace.checking import Report

_FORMATS = ["text", "concise", "json", "github", "sarif", "junit"]


def _rule_ids(ctx: click.Context, param: click.Parameter, given: tuple[str, ...]) -> frozenset[str]:
    return frozenset(" ".join(given).lower().replace(",", " ").split())


@click.command("check")
@click.argument("paths", nargs=-1, type=PATH)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(_FORMATS, case_sensitive=False),
    default=lambda: "github" if os.environ.get("GITHUB_ACTIONS") == "true" else "text",
    help="How to print the findings. Default: text, or github inside GitHub Actions.",
)
@click.option(
    "--select", multiple=True, metavar="RULES", callback=_rule_ids, help="Run only these rules."
)
@click.option(
    "--ignore", multiple=True, metavar="RULES", callback=_rule_ids, help="Leave these rules out."
)
@click.option("--print", "with_print", is_flag=True, help="Also check that text fits its card.")
@click.option("--watch", is_flag=True, help="Check again whenever a file changes.")
@click.option(
    "--jobs", type=click.IntRange(1), metavar="N", help="Processes to use. Default: one a core."
)
def command(
    paths: tuple[Path, ...],
    strict: bool,
    output_format: str,
    select: frozenset[str],
    ignore: frozenset[str],
    with_print: bool,
    watch: bool,
    jobs: int | None,
) -> None:
    """Find what would go wrong at the table.

    PATHS are files, packs, or folders of packs; by default, this folder. A file is read within
    its pack, and only its own findings are shown.

    Exit status: 0 fine, 1 an error was found (with --strict, a warning too), 2 the check could
    not be made.
    """
    collect_garbage_rarely()
    from authoring.checks.policy import Options
    from authoring.workspace.checking import check_paths, usable_cores
    from authoring.workspace.rules import require_rules

    require_rules(sorted(select | ignore))
    options = Options(select, ignore, with_print, with_sketches=output_format == "text")
    paths = paths or (Path(),)

    def run() -> bool:
        with console.progress("Checking") as progress:
            report = check_paths(
                paths, options, processes=jobs or usable_cores(), progress=progress
            )
        if report.files or report.findings:
            _print(report, output_format, strict)
        report.require_something_checked()
        return report.fails(strict=strict)

    if watch:
        from authoring.cli.watching import keep_running

        keep_running(run, paths)
    else:
        sys.exit(int(run()))


def _print(report: "Report", output_format: str, strict: bool) -> None:
    from authoring.output import junit, machine, sarif, text

    for_programs: dict[str, Callable[[Report], str]] = {
        "json": machine.as_json,
        "github": machine.as_github,
        "sarif": sarif.as_sarif,
        "junit": lambda report: junit.as_junit(report, strict=strict),
    }
    if output_format in for_programs:
        console.write(for_programs[output_format](report))
    else:
        console.show((text.full_lines if output_format == "text" else text.concise_lines)(report))
    if report.files and output_format in ("text", "concise", "github"):
        stream = sys.stdout if output_format == "text" else sys.stderr
        console.show([text.summary(report, strict=strict)], stream)
