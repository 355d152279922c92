"""The functions of the public API."""

from os import PathLike
from pathlib import Path

from authoring.findings import Finding
from authoring.workspace.checking import check_paths


def check(*paths: str | PathLike[str]) -> list[Finding]:
    """Check files, packs or folders of packs, and return the findings in file order.

    Raises DoomkitError if a path does not exist or holds nothing to check.
    """
    report = check_paths([Path(path) for path in paths])
    report.require_something_checked()
    return report.findings
