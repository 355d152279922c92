"""Tests that try many cases try a sample of them, unless pytest is given `--thorough`.

Such a test has the mark `sweep`, so `pytest --thorough -m sweep` tries the other cases.
"""

from itertools import cycle, islice, product

is_thorough = False
"""Set by conftest.py, before any test is imported."""


def sample(few, *, of):
    """A count, or a list of cases."""
    return of if is_thorough else few


def pairs(ones, others):
    """Every pair; as a sample, just so many that each of both lists is in one."""
    in_turn = zip(cycle(ones), cycle(others))
    return sample([*islice(in_turn, max(len(ones), len(others)))], of=[*product(ones, others)])
