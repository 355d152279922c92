"""The odds against plain enumeration of every roll and every draw, and `doomkit odds`."""

import json
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.analysis.odds import percent
from authoring.games.doom2004.model.cards import DieFace
from authoring.games.doom2004.views.combat import roll
from authoring.games.doom2016.views.combat import Guard, damage_dealt
from tests.support import doomkit, write_pack

RED, BLACK = (0, 1, 1, 1, 2, 2), (1, 1, 2, 2, 2, 3)
seeded = settings(max_examples=80, deadline=None, derandomize=True)


def shares(outcomes):
    return {value: Fraction(count, len(outcomes)) for value, count in Counter(outcomes).items()}


def enumerated_2016(dice, deck=(0,), shields=0, cover=False, bonus=0):
    def damage(faces, card):
        return 0 if card is None else max(sum(faces) + bonus - shields - card, 0)

    outcomes = []
    for faces in product(*dice):
        for first, *second in permutations(range(len(deck)), 2 if cover else 1):
            kept = damage(faces, deck[first])
            rest = [damage(faces, card) for index, card in enumerate(deck) if index != first]
            redraws = cover and Fraction(sum(rest), len(rest)) < kept
            outcomes.append(damage(faces, deck[second[0]]) if redraws else kept)
    return shares(outcomes)


@seeded
@given(
    st.lists(st.lists(st.integers(0, 4), min_size=1, max_size=4), max_size=3),
    st.lists(st.none() | st.integers(0, 3), min_size=2, max_size=5),
    st.integers(0, 2),
    st.booleans(),
    st.integers(-2, 2),
)
def test_doom_2016_agrees_with_enumeration(dice, deck, shields, cover, bonus):
    expected = enumerated_2016(dice, deck, shields, cover, bonus)
    assert damage_dealt(dice, bonus, Guard(deck, shields, cover)) == expected


def test_cover_with_one_card_has_nothing_to_redraw():
    assert damage_dealt([RED], 0, Guard([1], has_cover=True)) == enumerated_2016([RED], [1])


FACES = st.builds(
    DieFace,
    range=st.integers(0, 3),
    damage=st.integers(0, 3),
    ammo=st.booleans(),
    miss=st.booleans(),
)


@seeded
@given(
    st.lists(st.lists(FACES, min_size=1, max_size=4), min_size=1, max_size=3),
    st.integers(-1, 6),
    st.integers(-1, 2),
)
def test_doom_2004_agrees_with_enumeration(dice, needed, bonus):
    damage, results, ammo = [], [], []
    for faces in product(*dice):
        result = "hit" if sum(face.range for face in faces) >= needed else "short"
        result = "miss" if any(face.miss for face in faces) else result
        damage.append(max(sum(face.damage for face in faces) + bonus, 0) if result == "hit" else 0)
        results.append(result)
        ammo.append(any(face.ammo for face in faces))
    found = roll(dice, needed, bonus)
    assert found.damage == shares(damage)
    assert found.miss == shares(results).get("miss", 0)
    assert found.short == shares(results).get("short", 0)
    assert found.ammo == shares(ammo).get(True, 0)


def ask(pack, options):
    result = doomkit("odds", pack, *options.split(), "--format", "json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def amounts(answer, key="damage"):
    return {entry["amount"]: Fraction(entry["fraction"]) for entry in answer[key]}


def chance(answer, key):
    return Fraction(answer["chances"][key]["fraction"])


@pytest.mark.parametrize(
    ("options", "dice", "defense"),
    [
        ("--dice 2:red,black", [RED, RED, BLACK], {}),
        ("--dice RED --bonus 2 --shields 1 --tough", [RED], {"bonus": 2, "shields": 2}),
        ("--attacker stoker --attacker-stunned", [BLACK], {}),
        ("--attacker rivet-gun/3 --cards 0,1,dodge", [RED, BLACK], {"deck": [0, 1, None]}),
        ("--attacker point-blank --deck mining-kit", [BLACK] * 2, {"deck": [2, None, 1, 1]}),
        (
            "--attacker nail-down --defender stoker --deck iron-hide --cover",
            [RED, BLACK],
            {"deck": [1, 1, 2, 2, 2, 0], "cover": True},
        ),
        (  # the special icon is a dodge for it
            "--dice black --defender slagling --cards 0,special",
            [BLACK],
            {"deck": [0, None]},
        ),
        (  # large, so never in cover; and tough
            "--dice black,black --defender kiln-brute --cards 0,3 --cover",
            [BLACK] * 2,
            {"deck": [0, 3], "shields": 1},
        ),
        (  # no card, but still tough
            "--dice black --defender kiln-brute --cards dodge --stunned",
            [BLACK],
            {"shields": 1},
        ),
    ],
)
def test_cards_and_flags_give_the_enumerated_damage(options, dice, defense):
    assert amounts(ask("cinder-deep", options)) == enumerated_2016(dice, **defense)


def test_stagger_and_frag_count_the_damage_already_suffered():
    answer = ask("cinder-deep", "--dice black --defender stoker --suffered 2")
    assert chance(answer, "fragged") == Fraction(1, 6)
    assert chance(answer, "staggered") == Fraction(5, 6)
    assert chance(answer, "staggered_or_fragged") == 1


def test_a_marine_is_never_staggered():
    answer = ask("cinder-deep", "--dice black --defender alpha --suffered 8")
    assert list(answer["chances"]) == ["fragged"] and chance(answer, "fragged") == Fraction(2, 3)


def test_it_names_what_it_leaves_out_and_what_is_unverified():
    text = doomkit(
        "odds", "doom-2016", "--attacker=imp", "--dice=red", "--defender=mancubus"
    ).stdout
    assert "Charged Fireball" in text.partition("Not modelled")[2]
    assert "the health and stagger of Mancubus" in text


GUN = """
    kind: die
    id: coin
    name: Coin
    faces: [{miss: true}, {range: 1, damage: 1}, {range: 2, damage: 3, ammo: true}]
    ---
    kind: weapon
    id: gun
    name: Gun
    ammo: bullets
    dice: [coin]
    abilities: [accuracy, deadly, aim]
    ---
    {kind: invader, id: brute, name: B, figures: 3, armor: 2, wounds: 2, dice: [coin], melee: true}
"""


def test_doom_2004_counts_range_abilities_and_armor(tmp_path):
    pack, third = write_pack(tmp_path, {"gun.yaml": GUN}, "doom-2004"), Fraction(1, 3)
    near = ask(pack, "--attacker gun --defender brute --distance 2")
    assert amounts(near, "wounds") == {0: third, 1: third, 2: third}
    assert chance(near, "fragged") == chance(near, "ammo") == third
    assert near["not_modelled"][0].startswith("Aim")
    far = ask(pack, "--attacker gun --defender brute --distance 3")
    assert amounts(far) == {0: 2 * third, 4: third} and chance(far, "short") == third
    melee = ask(pack, "--attacker brute --armor 2 --health 9")
    assert amounts(melee, "wounds") == {0: 2 * third, 1: third}
    assert chance(melee, "hit") == 2 * third


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("doom-2016", "--attacker or --dice"),
        ("doom-2016 --attacker imp", "the demon imp has no 'dice' under 'attack'"),
        ("doom-2016 --dice red --defender pinky", "the demon pinky has no 'health'"),
        ("doom-2016 --dice red --defender pinky --health 5", "has no 'stagger'"),
        ("doom-2016 --dice red --deck uac-marine", "no 'defense' on its card 'Armor'"),
        ("doom-2016 --dice red --deck blood-rush", "has no 'defense'"),
        ("doom-2016 --dice red --cards special", "give --special"),
        ("doom-2016 --dice red --cards 1,shield", "'shield' is no defense"),
        ("doom-2016 --dice red --cover", "needs --deck or --cards"),
        ("doom-2016 --dice red --stagger 2", "--health too"),
        ("doom-2016 --dice red --health 2 --suffered 2", "--suffered must be less"),
        ("doom-2016 --dice red --armor 2", "DOOM 2016 has no use for --armor"),
        ("doom-2016 --dice 21:red", "at most 20"),
        ("doom-2016 --dice ,", "empty"),
        ("doom-2016 --dice blak", "did you mean 'black'?"),
        ("cinder-deep --attacker nail-dwn", "did you mean 'nail-down'?"),
        ("cinder-deep --attacker rivet-gun", "rivet-gun/nail-down or rivet-gun/rivet-burst-1"),
        ("cinder-deep --attacker rivet-gun/9", "rivet-gun has no card '9'"),
        ("doom-2004 --attacker chaingun --distance 2", "the weapon chaingun has no 'dice'"),
        ("doom-2004 --dice red --melee --defender demon --suffered 1", "has no 'wounds'"),
        ("dead-air --dice white", "--distance"),
        ("dead-air --dice white --melee --distance 2", "only adjacent"),
        ("dead-air --dice white --melee --defender imp", "the invader imp has no 'armor'"),
        ("dead-air --dice white --melee --cover", "DOOM 2004 has no use for --cover"),
        ("adrenaline", "Adrenaline has no dice"),
        ("no-such-pack", "does not exist"),
    ],
)
def test_what_cannot_be_answered_says_what_to_give(arguments, message):
    result = doomkit("odds", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_a_slim_chance_is_not_shown_as_none():
    slim = Fraction(1, 10_000)
    assert list(map(percent, (0, slim, 1 - slim, 1))) == ["0.0%", "<0.1%", ">99.9%", "100.0%"]
