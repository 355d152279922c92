"""Adrenaline's Targets overlay."""

import shutil

from tests.editor.user import editing
from tests.support import CONTENT, write_pack


async def test_pins_aim_a_chain_link_by_link(tmp_path):
    write_pack(tmp_path, {}, "adrenaline")
    shutil.copy(CONTENT / "adrenaline/arenas/small.yaml", tmp_path)
    async with editing(tmp_path) as fan:
        await fan.mouse("click", 1, 0)
        await fan.presses("3")
        await fan.picks("W", "high voltage")
        assert fan.sees("T.H.O.R., High voltage: can hit 10 squares")
        await fan.presses("right", "space", "down", "left", "space", "up")
        assert fan.sees("High voltage: can hit 5 squares: 0,1, 1,1, 1,2, 2,1 and 2,2.")
        # A weapon with no chain takes the latest pin.
        await fan.picks("W", "phase glide")
        assert fan.sees("Phase glide: can move the shooter to 4 squares")
        await fan.picks("W", "heatseeker")
        assert fan.sees("Heatseeker, Basic effect: can hit 1 square: 1,1.")
