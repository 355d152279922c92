"""What every worker process does as it starts."""

import gc
import signal

from authoring.gc_tuning import collect_garbage_rarely


def become_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process answers ctrl+c
    gc.freeze()  # or the collector would copy every page that the main process shares
    collect_garbage_rarely()
