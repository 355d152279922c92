"""The exceptions that users are meant to read."""

from authoring.limits import FITTING_STEPS


class DoomkitError(Exception):
    """A job could not be done. The message names the cause, in words for a fan."""


class SearchTooLongError(DoomkitError):
    def __init__(self) -> None:
        super().__init__(
            f"fitting the figures takes more than the limit of {FITTING_STEPS:,} tries"
        )
