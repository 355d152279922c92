"""Prints the lowest version of each dependency that pyproject.toml allows, for pip."""

import re
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
for requirement in project["project"]["dependencies"]:
    match = re.fullmatch(r"([\w.-]+)>=([\w.]+)[^;]*(;.*)?", requirement)
    if not match:
        sys.exit(f"pyproject.toml: write {requirement!r} as NAME>=LOWEST")
    print(f"{match[1]}=={match[2]}{match[3] or ''}")
