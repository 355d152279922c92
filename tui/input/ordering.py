"""Gives keys, clicks and pastes to the screens one at a time, in the order they were made.

Each widget of Textual has a message queue of its own, so a later key can overtake an earlier one,
or reach a field that is about to lose the focus. Textual has no public way to ask whether an event
has been fully handled. This module therefore reads three private attributes.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.widgets import Input, TextArea

_INPUT = events.InputEvent, events.Paste, events.AppFocus, events.AppBlur
_FIELDS = Input, TextArea
# Limits, so that something that never comes to rest cannot lock the keyboard.
_MOST_TURNS = 2_000
_MOST_SECONDS = 5.0


def is_new_input(event: events.Event) -> bool:
    """False for one that a widget has had, and has passed back to the app."""
    return isinstance(event, _INPUT) and not event.is_forwarded


class InputQueue:
    """Holds each input event until the one before it, and all that it caused, has been handled."""

    def __init__(self, app: App[None], handle: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._handle = app, handle
        self._waiting: deque[events.Event] = deque()
        self._feeder: asyncio.Task[None] | None = None

    def put(self, event: events.Event) -> None:
        self._waiting.append(event)
        if self._feeder is None or self._feeder.done():
            self._feeder = asyncio.create_task(self._feed())

    async def drained(self) -> None:
        """Returns when every event so far has been handled."""
        while self._app.is_running and self._app.message_queue_size:
            await asyncio.sleep(0.001)
        if self._feeder:
            await asyncio.shield(self._feeder)

    async def _feed(self) -> None:
        # Not in the app's own handler: the app must stay free to do its part of the work.
        await _messages_handled()
        while self._waiting and self._app.is_running:
            with self._app.batch_update():  # a run of letters is drawn once, with its last
                while self._is_letter(0) and self._is_letter(1):
                    await self._give_next()
            deadline = time.monotonic() + _MOST_SECONDS
            while self._must_wait() and time.monotonic() < deadline:
                await asyncio.sleep(0.002)
                await _messages_handled()
            await self._give_next()

    async def _give_next(self) -> None:
        self._app.call_later(self._handle, self._waiting.popleft())
        await _messages_handled()

    def _is_letter(self, index: int) -> bool:
        """Whether a waiting event only types a character into a field."""
        event = self._waiting[index] if index < len(self._waiting) else None
        is_printable = isinstance(event, events.Key) and event.is_printable
        return is_printable and self._app.is_running and isinstance(self._app.focused, _FIELDS)

    def _must_wait(self) -> bool:
        """Tab, arrows and clicks need the screen as it will be shown. A letter does not."""
        app = self._app
        if not app.is_running or self._is_letter(0):
            return False
        if isinstance(app.screen, CommandPalette):
            return any(job.node is app.screen and not job.is_finished for job in app.workers)
        return app.screen._layout_required or app._batch_count > 0


async def _messages_handled() -> None:
    """Lets other tasks run until none of them has anything left to do."""
    runnable = getattr(asyncio.get_running_loop(), "_ready", True)
    for _ in range(_MOST_TURNS):
        await asyncio.sleep(0)
        if not runnable:
            return
