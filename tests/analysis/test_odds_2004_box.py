"""The odds of the printed DOOM 2004 dice, against every roll of faces that are typed here again."""

from fractions import Fraction
from itertools import product

import pytest

from tests.analysis.test_odds import amounts, ask, chance, shares
from tests.support import doomkit, write_pack

# Range/damage, and * spends ammo.
FACES = {
    "red": "3/1 2/2 1/3 1/3* 0/4* miss",
    "yellow": "4/0* 3/1 3/1* 2/2 1/3 miss",
    "green": "1/1 2/1 2/0 2/0 3/0 3/0",
    "blue": "1/1 1/2 0/2 0/2 0/3 0/3",
}


def every_roll(dice, distance):
    """Whether it hits, its damage, and whether it spends ammo."""
    for faces in product(*(FACES[die].split() for die in dice.split(","))):
        hits = "miss" not in faces and sum(int(face[0]) for face in faces) >= distance
        yield hits, sum(int(face[2]) for face in faces) if hits else 0, "*" in "".join(faces)


@pytest.mark.parametrize(
    ("attack", "dice"),
    [
        ("--attacker pistol", "yellow,green"),
        ("--attacker shotgun", "red,blue"),
        ("--attacker zombie", "red,blue"),
        ("--attacker mancubus", "yellow,blue,green"),
        ("--dice red,yellow,2:green,2:blue", "red,yellow,green,green,blue,blue"),
    ],
)
@pytest.mark.parametrize("distance", [1, 4, 7])
def test_the_printed_dice_agree_with_every_roll(attack, dice, distance):
    answer = ask("doom-2004", f"{attack} --distance {distance} --armor 2 --health 2")
    hits, damage, ammo = zip(*every_roll(dice, distance), strict=True)
    assert amounts(answer) == shares(damage)
    assert amounts(answer, "wounds") == shares([each // 2 for each in damage])
    assert chance(answer, "hit") == Fraction(sum(hits), len(hits))
    assert chance(answer, "fragged") == Fraction(sum(each >= 4 for each in damage), len(hits))
    if attack in ("--attacker zombie", "--attacker mancubus"):
        assert "ammo" not in answer["chances"]
    else:
        assert chance(answer, "ammo") == Fraction(sum(ammo), len(hits))


def test_the_rulebooks_pistol_shot_wounds_a_demon_whose_wounds_are_unknown():
    answer = ask("doom-2004", "--attacker pistol --defender demon --distance 4")
    # Yellow 2/2 with green 2/1, as in the rulebook, or yellow 1/3 with either green 3/0.
    assert chance(answer, "wounded") == Fraction(3, 36)
    assert "fragged" not in answer["chances"]
    assert any("give --health" in note for note in answer["assumptions"])


def test_the_shotguns_dice_are_said_to_be_unverified():
    notes = ask("doom-2004", "--attacker shotgun --distance 1")["assumptions"]
    assert "Unverified against the printed game: the dice of Shotgun." in notes


def test_a_die_with_no_faces_says_where_to_fill_them_in(tmp_path):
    pack = write_pack(tmp_path, {"die.yaml": "{kind: die, id: odd, name: Odd}"}, "doom-2004")
    result = doomkit("odds", pack, "--dice=odd", "--melee")
    assert "die.yaml:1: the die odd has no 'faces'" in result.stderr
