"""A bound on the work that one search may do."""

from authoring.errors import SearchTooLongError


class Budget:
    """Counts steps, not seconds, so that the answer is the same on every machine."""

    def __init__(self, limit: int, weight: float = 1) -> None:
        """Each step counts `weight` times, where the size of the input makes steps slow."""
        self.limit, self.left, self._weight = limit, float(limit), weight

    def spend(self, steps: float) -> None:
        self.left -= steps * self._weight
        if self.left < 0:
            raise SearchTooLongError(self.limit)

    def refill(self) -> None:
        self.left = self.limit
