"""The one exception that users are meant to read."""


class DoomkitError(Exception):
    """A job could not be done. The message names the cause, in words for a fan."""
