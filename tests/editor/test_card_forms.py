"""A card is edited beside its preview, and an invasion card in a grid."""

import threading

import pytest

from authoring.workspace.starting import start_pack
from tests.editing.bench import pack_in
from tests.editor.user import editing
from tests.support import CONTENT
from tests.sweeps import sample
from tui.form import documents
from tui.form.row import FormRow

OGRE = """\
kind: demon
id: ogre  # the big one
name: Ogre
health: 4
figures: 1
"""
HORDE = """\
kind: invasion
id: horde
name: Horde
groups:
  - {tier: red, demons: {pinky: 2}, argent: 1}  # the worst
  - {tier: blue, demons: {imp: 2}}
  - {tier: blue, demons: {imp: 1, pinky: 1}}  # mixed
  - {tier: yellow, demons: {imp: 4}}
  - {tier: red, demons: {imp: 5}}
"""


def card_of(user):
    """The text of the preview."""
    box = user.screen.query_one("CardPreview").region
    return "\n".join(line[box.x : box.right] for line in user.lines()[box.y : box.bottom])


def focused_path(user):
    return next(row for row in user.screen.focused.ancestors if isinstance(row, FormRow)).path


async def opens(user, name):
    await user.picks("l", name)
    await user.presses("enter")


async def test_the_preview_follows_the_typing_in_a_small_window(tmp_path):
    card = pack_in(tmp_path, ogre=OGRE) / "ogre.yaml"
    async with editing(card, size=(80, 24)) as user:
        await user.waits_for("f2 Card")
        assert not user.sees("Health 4")
        await user.presses("f2", "end", *" [b]", "down", "down", "end", "x")
        assert "Ogre [b]" in card_of(user) and "Health _" in card_of(user)
        assert user.sees("must be a whole") and user.sees("Cancel")
        assert [str(label.content) for label in user.screen.query(".current")] == ["Health"]
        await user.presses("backspace", "2")
        assert "Health 42" in card_of(user)
        await user.clicks("f2 Card")
        assert not user.sees("Health 42")
        await user.presses("ctrl+s")
    assert card.read_text() == OGRE.replace("Ogre", "Ogre [b]").replace("4", "42")


async def test_the_preview_scrolls_to_the_card_of_a_set_that_is_being_edited(tmp_path):
    cards = "".join(f"  - {{id: c{n}, name: Card {n}, text: Run.}}\n" for n in range(1, 7))
    path = pack_in(tmp_path, set=f"kind: event-set\nid: set\nname: Set\ncards:\n{cards}")
    async with editing(path / "set.yaml", size=(100, 24)) as user:
        await user.waits_for("It fits in print")
        assert "Card 1" in card_of(user) and "Card 6" not in card_of(user)
        rows = {row.path: row for row in user.screen.query(FormRow)}
        assert not rows["cards", 5, "id"].display
        rows["cards", 5, "name"].query_one("Input").focus()
        await user.waits_until(lambda: "Card 6" in card_of(user))


async def test_bookkeeping_is_folded_until_it_is_asked_for(tmp_path):
    card = pack_in(tmp_path, ogre=OGRE) / "ogre.yaml"
    async with editing(card, size=(120, 35)) as user:
        await user.waits_for("► Bookkeeping")
        assert not user.sees("Source")
        await user.clicks("Bookkeeping")
        await user.presses("down", "down", "down", *"my notes", "ctrl+s")
    assert card.read_text() == OGRE + "source: my notes\n"


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (OGRE + "unverified: [helth]\n", "'helth' is not a field"),
        (OGRE.replace("id: ogre", "id: imp"), "Replaces"),
    ],
    ids=["a mistake", "a finding of the checks"],
)
async def test_bookkeeping_unfolds_when_a_finding_points_there(tmp_path, card, words):
    async with editing(pack_in(tmp_path, ogre=card) / "ogre.yaml", size=(120, 35)) as user:
        await user.waits_for(words)
        assert user.sees("▼ Bookkeeping")


async def test_an_invasion_card_is_filled_by_keys_and_saved_in_place(tmp_path):
    card = pack_in(tmp_path, horde=HORDE) / "horde.yaml"
    async with editing(card, size=(80, 24)) as user:
        await user.waits_for("two groups for each tier")
        assert user.sees("Cancel") and not user.screen.has_class("-bookkeeping")
        await user.bursts("down", "plus", "right", "down", *"caco", "enter")
        await user.bursts("down", "down", "down", *"2 revenant", "enter", "down", "down", "1")
        await user.bursts("down", "left", "down", "down", "delete", "down")
        assert focused_path(user) == ("flavor",)
        await user.presses("ctrl+s")
    assert card.read_text() == (
        HORDE.replace("{imp: 2}", "{imp: 3}")
        .replace("pinky: 1", "cacodemon: 1")
        .replace("{pinky: 2}, argent: 1", "{pinky: 2}, argent: 0")
        .replace("{imp: 4}}\n", "{imp: 4}}\n  - {tier: yellow, demons: {revenant: 2}, argent: 1}\n")
    )


async def test_an_invasion_card_is_filled_by_mouse(tmp_path):
    card = pack_in(tmp_path, horde=HORDE) / "horde.yaml"

    async def clicks_beside(words, sign):
        await user.waits_for(words)
        line = next(line for line in user.lines() if words in line)
        start = line.index(words)
        await user.clicks(words, "GroupGridView", beside=line.index(sign, start) - start)

    async with editing(card) as user:
        await clicks_beside("4 Imp ", "+")
        assert "5 Imps" in card_of(user).replace("\xa0", " ")
        await clicks_beside("2 Pinky ", "-")
        await user.clicks("+ Add", "GroupGridView")
        await user.clicks("Cacodemon")
        await user.clicks("OK", ".buttons")
        await user.presses("ctrl+s")
    wanted = HORDE.replace("imp: 4", "imp: 5").replace("pinky: 2", "pinky: 1")
    assert card.read_text() == wanted.replace("imp: 2", "imp: 2, cacodemon: 1")


async def test_a_group_that_is_emptied_and_filled_again_keeps_its_line(tmp_path):
    card = pack_in(tmp_path, horde=HORDE) / "horde.yaml"
    async with editing(card) as user:
        await user.waits_for("Bookkeeping")
        await user.presses(*["down"] * 7, "delete")
        assert len(user.screen.form.value(("groups",))) == 4
        await user.presses(*"9 caco", "enter")
        await user.waits_for("red group 1: ")
        await user.presses("1", "ctrl+s")
    assert card.read_text() == HORDE.replace("pinky: 2", "cacodemon: 1")


async def test_groups_that_fit_no_grid_are_listed_so_that_they_can_be_mended(tmp_path):
    card = HORDE.replace("tier: yellow", "tier: blue")
    async with editing(pack_in(tmp_path, horde=card) / "horde.yaml") as user:
        await user.waits_for("Tier *")
        assert not user.screen.query("GroupGridView")


@pytest.mark.parametrize("rows", [50, 51])
async def test_a_finding_that_comes_late_does_not_move_the_buttons(tmp_path, monkeypatch, rows):
    may_check, check_file = threading.Event(), documents.check_file
    monkeypatch.setattr(documents, "check_file", lambda *a: may_check.wait(60) and check_file(*a))
    start_pack(tmp_path, "doom-2016")
    async with editing(tmp_path, (160, rows)) as fan:
        await fan.presses("i")
        place = fan.screen.query_one(".yes").region
        may_check.set()
        await fan.waits_for("i the terrain of 06A, 07A, 11A, 13A and 15A is unverified")
        assert fan.screen.query_one(".yes").region == place


@pytest.mark.sweep
@pytest.mark.parametrize("rows", sample([24, 36], of=[24, 30, 35, 36, 40, 50]))
async def test_a_long_form_leaves_room_for_its_buttons(rows):
    async with editing(CONTENT / "cinder-deep", (120, rows)) as fan:
        await fan.picks("l", "kiln")
        await fan.presses("enter")
        await fan.waits_for("Demon: Kiln Brute")
        await fan.waits_for("Cancel  │")
