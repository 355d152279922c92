"""The exceptions that users are meant to read."""


class DoomkitError(Exception):
    """A job could not be done. The message names the cause, in words for a fan."""


class SearchTooLongError(DoomkitError):
    def __init__(self, limit: int) -> None:
        super().__init__(f"the search takes more than the limit of {limit:,} tries")
        self.limit = limit
