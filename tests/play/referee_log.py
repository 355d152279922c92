"""Reading a log one line at a time, and refusing it."""


class FoulError(AssertionError):
    """The log breaks a rule."""


def require(is_true, rule):
    if not is_true:
        raise FoulError(rule)


class Lines:
    def __init__(self, log, count_argent):
        """Argent changes hands between any two lines, so those lines are counted in passing."""
        self._log, self._count_argent, self.read = log, count_argent, 0

    @property
    def next(self):
        while self.read < len(self._log) and self._log[self.read]["event"] == "argent":
            self.read += 1
            self._count_argent(self._log[self.read - 1])
        return self._log[self.read] if self.read < len(self._log) else {"event": None}

    def comes(self, event, **keys):
        line = self.next
        return line["event"] == event and all(line.get(key) == keys[key] for key in keys)

    def take(self, event, **keys):
        require(self.comes(event, **keys), f"expected {event} {keys}")
        self.read += 1
        return self._log[self.read - 1]

    def first_after(self, is_skipped):
        ahead = (self._log[n] for n in range(self.read, len(self._log)))
        return next((line for line in ahead if not is_skipped(line)), {"event": None})

    def excerpt(self):
        shown = range(max(self.read - 8, 0), min(self.read + 3, len(self._log)))
        return "\n".join(f"{'>' if n == self.read else ' '}{n + 1} {self._log[n]}" for n in shown)
