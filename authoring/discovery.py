"""Finds what the modules of a folder define, so that nobody keeps a list of rules, effects or bots.

Only a folder's own modules are loaded, so mypy and import-linter check all that is found.
"""

import pkgutil
from collections.abc import Iterator
from importlib import import_module


def defined_in(package: str) -> Iterator[object]:
    """The value of each name in each module, also of those that the module imports."""
    for module in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        yield from vars(import_module(module.name)).values()
