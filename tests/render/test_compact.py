import pytest

from authoring.render.compact import CompactCanvas, compactly
from authoring.render.picture import Highlight, Tone
from tests.editing.bench import MISSION, bench_on, pack_in


def test_a_compact_map_keeps_walls_doors_and_pieces(tmp_path):
    mission = MISSION + "doors:\n  - {at: [3, 0], side: east}\n"
    canvas = CompactCanvas(bench_on(pack_in(tmp_path, mission)).draft.picture)
    assert drawn(canvas) == [
        "         ┏━━━━━━━┓",
        " ┏━━━━━━━┛· · · ·┃",
        " ┃· · · ·║· · · ·┃",
        " ┃· · · ·║· · · ·┃",
        " ┃T · · ·┏━━━━━━━┛",
        " ┗━━━━━━━┛        ",
    ]


def test_a_wall_between_two_rows_shows_without_color_or_underlining(tmp_path):
    mission = MISSION.replace("[4, -1], rotate: 180", "[0, 3]").replace("[0, 2]", "[0, 0]")
    canvas = CompactCanvas(bench_on(pack_in(tmp_path, mission)).draft.picture)
    assert drawn(canvas)[3] == " ┃_______┃"


def drawn(canvas):
    box = canvas.picture.bounds
    columns = range(box.left - 1, box.right + 1)
    return [
        "".join(canvas.space((x, y))[0] + canvas.east_edge((x, y))[0] for x in columns)
        for y in range(box.top - 1, box.bottom + 2)
    ]


@pytest.mark.parametrize(
    ("text", "small"), [("12", "12"), ("3c", "3c"), ("12c", "+c"), ("[A]", "A")]
)
def test_a_long_highlight_is_never_cut_to_a_wrong_number(text, small):
    assert compactly(Highlight(Tone.GOOD, text), "·")[0] == small
