"""Somebody at the editor, who reads the screen and has only keys and a mouse."""

import asyncio
import time
from contextlib import asynccontextmanager
from itertools import product

import authoring
from tests.editor.pilot import key_event, piloting
from tui.app import EditorApp
from tui.launching import plan_launch
from tui.widgets.map_view import Spot

_PATIENCE = 60
"""Seconds; only a failing test waits that long."""


class User:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def map(self):
        return self.screen.bench.draft.document

    def lines(self):
        return self.pilot.painted_lines()

    def sees(self, words):
        return any(words in line for line in self.lines())

    async def waits_for(self, words):
        await self.waits_until(lambda: self.sees(words))

    async def waits_until(self, is_so):
        start = time.monotonic()
        while (waited := time.monotonic() - start) < _PATIENCE:
            await self.pilot.pause()
            if is_so():
                return
            await asyncio.sleep(min(0.01 + waited / 10, 0.2))
        raise AssertionError("\n".join(["it never came to that:", *self.lines()]))

    async def presses(self, *keys):
        await self.pilot.press(*keys)
        await self.rests()

    async def bursts(self, *inputs):
        """Keys or events, with no pause between them."""
        for each in inputs:
            self.app.post_message(key_event(each) if isinstance(each, str) else each)
        await self.rests()

    async def rests(self):
        await self.pilot.pause()

    async def picks(self, key, words):
        """From the list that a key opens."""
        await self.presses(key, *words, "enter")

    async def clicks(self, words, within=None, beside=0):
        await self.pilot.pause()
        holders = self.screen.query(within or ".dialog")
        region = holders.first().region if holders else self.screen.region
        for y, line in enumerate(self.lines()):
            x = line.find(words, region.x, region.right)
            if x >= 0 and region.y <= y < region.bottom:
                await self.pilot.click(offset=(x + beside, y))
                return await self.pilot.pause()
        raise AssertionError("\n".join([f"{words!r} is not on the screen:", *self.lines()]))

    async def drags(self, start, end, **keys):
        await self.mouse("mouse_down", *start, **keys)
        await self.mouse("hover", *end)
        await self.mouse("mouse_up", *end, **keys)

    async def mouse(self, gesture, x, y, side=None, **keys):
        view = self.screen.view
        self.lines()  # nobody aims without looking
        # A space has only its north and west edges under the pointer.
        spot = Spot((x, y), side)
        cells = product(range(view.size.width), range(view.size.height))
        cell = next(cell for cell in cells if view.spot_at(*cell) == spot)
        await getattr(self.pilot, gesture)(view, cell, **keys)
        await self.pilot.pause()


@asynccontextmanager
async def editing(path, size=(160, 50), *, every_frame=False, **options):
    async with piloting(EditorApp(plan_launch(path), **options), size, every_frame) as pilot:
        yield User(pilot)


def faults(path):
    """What `check --strict` would fail on."""
    return [(f.rule, f.message) for f in authoring.check(path) if f.severity != "note"]
