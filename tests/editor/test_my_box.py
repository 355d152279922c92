"""An owner goes through My box in the editor."""

import pytest

import authoring
from authoring.games.doom2016.model.cards import Demon, Invasion, WeaponSet
from authoring.games.doom2016.play.scenario import stand_ins_used
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_map, open_pack
from authoring.workspace.starting import start_pack
from tests.editor.user import editing
from tests.support import doomkit, write_pack

MISSION = """
    kind: mission
    id: one-room
    title: One room
    objective: containment-protocol
    threat: infestation
    tiles: [{tile: "06", at: [0, 0]}]
    teleporters: [{at: [0, 0], active: true}]
    tokens: [{token: objective, at: [2, 2]}]
    figures: [{figure: imp, at: [3, 3]}]
"""
IMP = ["5", "4", "21", "12", "2", "11", "9"]
"""Speed, range, red and black dice, health, stagger, size and figures."""


@pytest.fixture
def folder(tmp_path):
    return write_pack(tmp_path / "pack", {"mission.yaml": MISSION})


def typed(answers):
    return [key for answer in answers for key in (*answer, "enter")]


def in_doubt(folder):
    """The note of `check`, the Imp's stand-ins, and the asterisks in print."""
    opened = open_map(folder)
    printer = printer_for(opened.pack)
    (card,) = printer.cards(opened.pack.get(Demon, "imp"))
    return {
        "note": [f.rule for f in authoring.check(folder) if "unverified" in f.message],
        "stand-ins": [s.field for s in stand_ins_used(opened.scene.position) if s.id == "imp"],
        "card": "*" in repr(card),
        "tile": "unverified" in repr(list(printer.boards([], [opened.document]))).lower(),
    }


async def test_a_traced_face_and_an_entered_demon_are_no_longer_in_doubt(folder):
    assert in_doubt(folder) == {
        "note": ["untraced-terrain"],
        "stand-ins": ["attack.dice"],
        "card": True,
        "tile": True,
    }
    async with editing(folder, size=(80, 24)) as user:
        await user.presses("B")
        assert user.sees("0 of 1 face")
        await user.presses("enter", "right", "3", "down", "2", "enter")
        assert user.sees("My box › Imp")
        fields = user.screen.query("QuestionRow Input")
        assert [field.value for field in fields] == [""] * len(IMP)
        keys = typed(IMP)
        await user.presses(*keys)
        assert all(key.isdigit() or key == "enter" for key in keys)
        assert len(keys) == len("".join(IMP)) + len(fields) == 17
        assert user.sees("Imp is done.") and user.sees("2 of ")
        assert not user.sees("My box › Imp")
        await user.presses("ctrl+s")
    assert in_doubt(folder) == {"note": [], "stand-ins": [], "card": False, "tile": False}
    opened = open_map(folder)
    imp, terrain = opened.pack.get(Demon, "imp"), opened.scene.picture.board.terrain
    assert (imp.speed, imp.health, imp.attack.dice) == (5, 12, ("red", "red", "black"))
    assert (terrain[1, 0], terrain[1, 1]) == ("blocking", "difficult")
    assert opened.pack.header.requires == ("my-box.yaml",)


async def test_skipping_going_back_undoing_and_leaving_lose_nothing(folder):
    async with editing(folder) as user:
        session = user.app.session

        def imp():
            return session.pack.get(Demon, "imp")

        await user.presses("B", "enter", "3", "pagedown", "6", "enter", "=", "2", "x", "pageup")
        assert user.sees("My box › Tile 06A") and user.sees("###")
        assert (imp().speed, imp().attack.range, imp().attack.dice) == (6, 4, ())
        assert "speed" not in imp().unverified and "attack" in imp().unverified
        await user.presses("ctrl+z")  # which shows the card that it changes
        assert user.sees("My box › Imp") and user.sees("Undid: range of Imp.")
        assert user.sees("2x") and user.sees("not understood")
        await user.presses("ctrl+y", "down", "down", "7", "escape")
        assert user.sees("… Tile 06A") and user.sees("… Imp")
        assert (imp().speed, imp().health) == (6, 7)
        await user.presses("escape", *["ctrl+z"] * 4)
        assert not session.files.unsaved


async def test_a_mistake_is_told_and_the_digit_before_it_is_no_answer(folder):
    async with editing(folder) as user:
        await user.presses("B", "down", "enter", "7")
        user.app.reload_changed_files()  # the editor stores what is typed, once a second
        await user.presses("x", "enter")
        assert user.sees("'7x' does not fit")
        assert user.app.session.pack.get(Demon, "imp").speed == 4
        await user.presses(*typed(["7", "4", "10", "3", "8", "11", "9"]))
        assert user.sees("look again") and user.sees("My box › Imp")
        await user.presses("enter")
        assert user.sees("Imp is done.")


async def test_the_mouse_does_it_too(folder):
    async with editing(folder) as user:
        await user.presses("B")
        await user.clicks("Tile 06A")
        await user.mouse("click", 2, 1)
        await user.clicks("It matches")
        await user.clicks("Health", beside=22)
        await user.clicks("Same")
        await user.clicks("Tile 06A", within="#steps")
        assert user.sees("~~~") and user.sees("√ Tile 06A")
        assert "health" not in user.app.session.pack.get(Demon, "imp").unverified


async def test_an_invasion_card_known_by_name_comes_first_and_brings_in_its_demons(folder):
    portal = "invasion: [cruel-mayhem]\nportals: [{at: [1, 2], tier: blue}]\n"
    (folder / "mission.yaml").write_text((folder / "mission.yaml").read_text() + portal)
    async with editing(folder) as user:

        def card():
            return user.app.session.pack.get(Invasion, "cruel-mayhem")

        await user.presses("B", "enter")
        await user.bursts(*typed(["2pi", "3i1a", "1m", "1r", "1b"]))
        assert card().is_name_only and not user.sees("Pinky")
        await user.bursts(*typed(["1cy"]))
        assert [group.demons for group in card().groups][::5] == [{"pinky": 2}, {"cyberdemon": 1}]
        assert user.sees("My box › Tile 06A") and user.sees("Pinky")
        assert not user.sees("Cyberdemon")  # the mission has no red portal


async def test_a_card_with_no_attack_is_not_asked_for_dice(folder):
    async with editing(folder) as user:
        await user.presses("B", "down", "down", "enter")
        assert user.sees("My box › UAC Marine")
        await user.bursts(*typed(["r", "-", "d"]))
        armor = user.app.session.pack.get(WeaponSet, "uac-marine").cards[0]
        assert (armor.action, armor.attack, armor.defense) == ("reaction", None, "dodge")


async def test_a_later_pack_is_offered_the_owners_answers(folder, tmp_path):
    async with editing(folder) as user:
        await user.presses("B", "enter", "enter", "6", "ctrl+s")
    start_pack(later := tmp_path / "later", "doom-2016")
    async with editing(later) as user:
        await user.presses("B")
        assert user.sees("1 face and 1 answer about 1 card")
        await user.presses("enter")
        assert user.sees("√ Tile 06A") and not user.sees("Press a")
        await user.presses("ctrl+s")
    assert open_pack(later).get(Demon, "imp").speed == 6
    assert doomkit("check", "--strict", later).exit_code == 0
