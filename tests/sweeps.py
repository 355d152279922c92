"""Tests that try many cases try a sample of them, unless pytest is given `--thorough`.

Such a test has the mark `sweep`, so `pytest --thorough -m sweep` runs all that a plain run leaves.
"""

is_thorough = False
"""Set by conftest.py, before any test is imported."""


def sample(few, *, of):
    """A count, or a list of cases."""
    return of if is_thorough else few
