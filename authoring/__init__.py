"""doomkit's public Python API: the names in `__all__`. Everything else may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from authoring.api import check
    from authoring.errors import DoomkitError
    from authoring.findings import Finding, Severity

__version__ = "0.1.0"
__all__ = ["DoomkitError", "Finding", "Severity", "check"]

_HOMES = {"DoomkitError": "errors", "Finding": "findings", "Severity": "findings", "check": "api"}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `doomkit --help` starts at once.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
