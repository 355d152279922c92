"""Tunes Python's garbage collector for a run of the checks."""

import atexit
import gc


def collect_garbage_rarely() -> None:
    """Importing and checking make millions of objects, and hardly a dead cycle among them."""
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)  # or leaving would take a tenth as long as checking one mission
