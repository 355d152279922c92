"""`doomkit check`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from authoring.cli import console
from authoring.cli.options import PATH
from authoring.gc_tuning import collect_garbage_rarely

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
@click.option(
    "--balance",
    "with_balance",
    is_flag=True,
    help="Also playtest each mission that has a 'balance', and fail if it is not kept.",
)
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
    with_balance: bool,
    watch: bool,
    jobs: int | None,
) -> None:
    """Find mistakes, and prove that a mission can be won.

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
    options = Options(
        select,
        ignore,
        with_print,
        with_sketches=output_format == "text",
        with_balance=with_balance or "out-of-balance" in select,
    )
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
    from authoring.output import github, json_report, junit, sarif, text

    match output_format:
        case "json":
            console.write(json_report.as_json(report))
        case "sarif":
            console.write(sarif.as_sarif(report))
        case "junit":
            console.write(junit.as_junit(report, strict=strict), "xml")
        case "github":
            console.write(github.as_annotations(report), "github")
            _add_step_summary(report, strict)
        case "concise":
            console.show(map(text.headline, report.findings))
        case _:
            console.show(text.full_lines(report))
    if report.files and output_format in ("text", "concise", "github"):
        stream = sys.stdout if output_format == "text" else sys.stderr
        console.show([text.summary(report, strict=strict)], stream)


def _add_step_summary(report: "Report", strict: bool) -> None:
    from authoring.output.github import STEP_SUMMARY_BYTES, as_step_summary

    if not (name := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    try:
        with Path(name).open("ab") as file:
            room = STEP_SUMMARY_BYTES - os.fstat(file.fileno()).st_size
            file.write(as_step_summary(report, room, strict=strict).encode())
    except OSError as problem:  # the exit status must still be the check's
        message = f"cannot write the step summary {name}: {problem.strerror}"
        console.show([[(message, "yellow")]], sys.stderr)
