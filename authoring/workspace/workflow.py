"""The GitHub workflow that `doomkit new --ci` adds."""

import json
import re
from importlib import metadata
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.packs.folders import absolute
from authoring.packs.paths import require_inside
from authoring.phrases import quoted

PLACEHOLDER = "OWNER/doomkit@main"
WORKFLOW_EXISTS = "exists already; leave out --ci, and add this pack to its 'paths'"
_NAME = ".github/workflows/doomkit.yml"
_WORKFLOW = """\
name: doomkit

on:
  push:
    branches: [main, master]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: {action}
        with:
          paths: {path}
          strict: true
          balance: true
"""


def choose_action(given: str | None) -> str:
    """The action as given, else the GitHub repository that this doomkit was installed from."""
    if given:
        if not re.fullmatch(r"[\w.-]+/[\w.-]+@[\w./-]+", given):
            raise DoomkitError(f"{quoted(given)} is not of the form OWNER/REPO@REF")
        return given
    try:
        origin = json.loads(metadata.distribution("doomkit").read_text("direct_url.json") or "{}")
    except metadata.PackageNotFoundError:
        return PLACEHOLDER
    repository = re.search(r"github\.com[/:]([\w.-]+/[\w.-]+?)(?:\.git)?/?$", origin.get("url", ""))
    commit = origin.get("vcs_info", {}).get("commit_id")
    return f"{repository[1]}@{commit}" if repository and commit else PLACEHOLDER


def workflow_file(folder: Path, action: str) -> dict[Path, bytes]:
    """The workflow's path and content. GitHub looks only at the top of a repository."""
    pack = absolute(folder)
    top = next((above for above in pack.parents if (above / ".git").exists()), folder)
    top = folder if (pack / ".git").exists() else top
    path = json.dumps(pack.relative_to(absolute(top)).as_posix(), ensure_ascii=False)
    return {require_inside(top, top / _NAME): _WORKFLOW.format(action=action, path=path).encode()}
