"""A bound on the work that one search may do."""

from authoring.errors import SearchTooLongError


class Budget:
    """Counts steps, not seconds, so that the answer is the same on every machine."""

    def __init__(self, limit: int) -> None:
        self.limit = self.left = limit

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise SearchTooLongError(self.limit)
