import pytest

from authoring.render.compact import CompactCanvas, compactly
from authoring.render.picture import Highlight, Tone
from tests.editing.bench import MISSION, bench_on, pack_in


def test_a_compact_map_keeps_walls_doors_and_pieces(tmp_path):
    mission = MISSION + "doors:\n  - {at: [3, 0], side: east}\n"
    canvas = CompactCanvas(bench_on(pack_in(tmp_path, mission)).draft.picture)
    rows = [
        "".join(canvas.space((x, y))[0] + canvas.east_edge((x, y))[0] for x in range(-1, 8))
        for y in (1, 2)
    ]
    assert rows == [" ┃· · · ·║· · · ·┃", " ┃T · · ·┃        "]


@pytest.mark.parametrize(
    ("text", "small"), [("12", "12"), ("3c", "3c"), ("12c", "+c"), ("[A]", "A")]
)
def test_a_long_highlight_is_never_cut_to_a_wrong_number(text, small):
    assert compactly(Highlight(Tone.GOOD, text), "·")[0] == small
