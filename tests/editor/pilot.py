"""A pilot that asks the app whether it is at rest, and paints the screen when it is looked at.

Textual's own sleeps until the process uses no processor time: at least 40 ms for each key, and
too short on a busy machine. This one waits for no thread and no timer, so a test must say what
it waits for.
"""

from contextlib import asynccontextmanager
from unittest.mock import patch

from textual import events
from textual._compositor import Compositor
from textual._context import visible_screen_stack
from textual.css.stylesheet import Stylesheet
from textual.pilot import Pilot

from tests import sweeps
from tui.input.ordering import _messages_handled

_render_update, _parse_rules = Compositor.render_update, Stylesheet._parse_rules
_parsed = {}


def key_event(key):
    return events.Key(*{" ": ("space", " "), "?": ("question_mark", "?")}.get(key, (key, None)))


class PromptPilot(Pilot):
    async def press(self, *keys):
        for key in keys:
            self.app.post_message(key_event(key))
        await self.pause()

    async def pause(self):
        """Until all input and all messages are handled, and the screen is laid out."""
        app = self.app
        await app.input_queue.drained()
        await _messages_handled()
        while app.is_running and _is_stale(app.screen):
            app.screen._on_timer_update()  # the next frame, without the wait for it
            await _messages_handled()

    def painted_lines(self):
        visible_screen_stack.set(self.app._background_screens)  # they show round a dialog
        return [strip.text for strip in self.app.screen._compositor.render_strips()]


def _is_stale(screen):
    needs = screen._layout_required, screen._scroll_required, screen._repaint_required
    return any(needs) or screen._recompose_required or screen._dirty_widgets or screen._callbacks


@asynccontextmanager
async def piloting(app, size, every_frame=False):
    """Frames that nobody sees are half the work. Only `every_frame` or --thorough paints them."""
    paint = _render_update if every_frame or sweeps.is_thorough else _no_frame
    app.animation_level = "none"
    with (
        patch.object(Compositor, "render_update", paint),
        patch.object(Stylesheet, "_parse_rules", _parse_once),
    ):
        async with app.run_test(size=size):
            await (pilot := PromptPilot(app)).pause()
            yield pilot
            if app.is_running:
                pilot.painted_lines()


def _no_frame(compositor, **options):
    compositor._dirty_regions.clear()


def _parse_once(stylesheet, css, **options):
    """Each new app would parse the same CSS, twice."""
    key = css, *options.items(), *stylesheet._variables.items()
    if key not in _parsed:
        _parsed[key] = _parse_rules(stylesheet, css, **options)
    return _parsed[key]
