"""Finds the folders that ship with doomkit."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def bundled(folder: Literal["content", "schemas"]) -> Path:
    """A wheel carries the folder inside the package; a checkout has it one level up."""
    packaged = _PACKAGE / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder
