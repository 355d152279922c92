"""Ctrl+c as a request to stop, which a run answers when it is safe to."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class CtrlC:
    """Counts presses in place of raising, so that no game is half counted or half logged."""

    def __init__(self) -> None:
        self.presses = 0
        self.may_raise = False
        """While this is set, each press after the first raises KeyboardInterrupt after all.

        One raise is not enough: Python drops an exception that it meets inside a finalizer.
        """

    @contextmanager
    def listening(self) -> Iterator[None]:
        """A program that has turned ctrl+c off, or has its own use for it, is left alone."""
        is_main = threading.current_thread() is threading.main_thread()
        if not is_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
            yield
            return
        signal.signal(signal.SIGINT, self._press)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)

    def _press(self, *_: object) -> None:
        self.presses += 1
        if self.presses > 1 and self.may_raise:
            raise KeyboardInterrupt


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so cannot be hit before it is ready."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
