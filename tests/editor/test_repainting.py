"""A screen that is repainted in parts shows what a whole repaint would."""

import random

import pytest
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.strip import Strip

from authoring.workspace.starting import copy_example
from tests.editing.bench import pack_in
from tests.editor.user import editing
from tests.sweeps import sample
from tui.widgets.map_view import MapView

ARROWS = ["up", "down", "left", "right"]
MAP_KEYS = [
    *ARROWS * 6,
    *(f"ctrl+{arrow}" for arrow in ARROWS),
    *"0123mmccrnndz",
    *("space", "space", "escape", "escape", "ctrl+t"),
]
TILE_KEYS = [*ARROWS * 3, *"25wdfz", "ctrl+t"]


def cells(strip):
    looks = ((s.text, (s.style.color, s.style.bgcolor, s.style.reverse)) for s in strip)
    return [(each, look) for text, look in looks for each in text]


class Terminal:
    """Knows only what the editor has sent it."""

    def __init__(self, app):
        self.lines = [cells(strip) for strip in app.screen._compositor.render_strips()]
        app._display = self.take

    def take(self, screen, update):
        if isinstance(update, LayoutUpdate):
            self.lines = [cells(Strip.join(line)) for line in update.strips]
        elif isinstance(update, ChopsUpdate):
            for y, start, end in update.spans:
                for x, strip in update.chops[y].items():
                    for column, cell in enumerate(cells(strip or []), x):
                        if start <= column < end:
                            self.lines[y][column] = cell


def painted_anew(view):
    """Without the spaces that are kept from earlier repaints."""
    runs, view.shown.glyphs.runs = view.shown.glyphs.runs, {}
    lines = [cells(view.render_line(y)) for y in range(view.size.height)]
    view.shown.glyphs.runs = runs
    return lines


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("seed", "game", "size", "first"),
    [
        (1, "doom-2016", (140, 40), "0"),
        (2, "doom-2016", (80, 24), "1"),
        (3, "doom-2004", (110, 36), "2"),
        (4, "adrenaline", (80, 24), "1"),
        (5, "doom-2016", (110, 30), "u"),
    ],
)
async def test_a_partly_repainted_screen_equals_a_wholly_repainted_one(
    tmp_path, seed, game, size, first
):
    chance = random.Random(seed)
    copy_example(tmp_path / "pack", game)
    async with editing(tmp_path / "pack", size=size, every_frame=True) as fan:
        await fan.presses(first)
        terminal, view = Terminal(fan.app), fan.screen.view
        for step in range(sample(15, of=70)):
            if step % 10 == 9:
                view.pan(chance.randint(-3, 3), chance.randint(-3, 3))
            await fan.bursts(*chance.choices(TILE_KEYS if first == "u" else MAP_KEYS, k=step % 3))
            left, top, right, bottom = view.region.corners
            shown = [line[left:right] for line in terminal.lines[top:bottom]]
            assert shown == painted_anew(view), step
        await fan.app.workers.wait_for_complete()
        await fan.rests()
        in_parts = [list(line) for line in terminal.lines]
        for widget in fan.screen.walk_children(with_self=True):
            widget.refresh()
        await fan.rests()
        assert in_parts == terminal.lines


async def test_a_move_within_a_tile_repaints_the_ruler_and_two_lines(tmp_path, monkeypatch):
    painted, render_line = [], MapView.render_line
    monkeypatch.setattr(MapView, "render_line", lambda v, y: painted.append(y) or render_line(v, y))
    async with editing(pack_in(tmp_path), every_frame=True) as fan:
        await fan.app.workers.wait_for_complete()
        await fan.presses("right")
        painted.clear()
        await fan.presses("down")
        assert len(painted) == 3


async def test_a_move_within_a_tile_does_not_lay_the_screen_out_again(tmp_path, monkeypatch):
    async with editing(pack_in(tmp_path), every_frame=True) as fan:
        await fan.app.workers.wait_for_complete()
        await fan.presses("right")
        layouts = []
        monkeypatch.setattr(fan.screen, "_refresh_layout", lambda *a, **k: layouts.append(a))
        await fan.presses("down")
        assert layouts == []
