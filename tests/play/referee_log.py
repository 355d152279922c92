"""Reading a log one line at a time, and refusing it."""


class FoulError(AssertionError):
    """The log breaks a rule."""


def require(is_true, rule):
    if not is_true:
        raise FoulError(rule)


class Lines:
    def __init__(self, log, in_passing):
        """Argent and keys change hands between any two lines. `in_passing` follows those."""
        self._log, self._in_passing, self.read = log, in_passing, 0

    @property
    def next(self):
        while self.read < len(self._log) and self._log[self.read]["event"] in self._in_passing:
            line, self.read = self._log[self.read], self.read + 1
            self._in_passing[line["event"]](line)
        return self._log[self.read] if self.read < len(self._log) else {"event": None}

    def comes(self, event, **keys):
        line = self.next
        return line["event"] == event and all(line.get(key) == keys[key] for key in keys)

    def take(self, event, **keys):
        require(self.comes(event, **keys), f"expected {event} {keys}")
        self.read += 1
        return self._log[self.read - 1]

    def look_past(self, is_skipped):
        """The lines that are skipped, and the first that is not."""
        ahead = (n for n in range(self.read, len(self._log)) if not is_skipped(self._log[n]))
        end = next(ahead, None)
        return self._log[self.read : end], {"event": None} if end is None else self._log[end]

    def excerpt(self):
        shown = range(max(self.read - 8, 0), min(self.read + 3, len(self._log)))
        return "\n".join(f"{'>' if n == self.read else ' '}{n + 1} {self._log[n]}" for n in shown)
