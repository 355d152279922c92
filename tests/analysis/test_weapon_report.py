"""`doomkit report` on Adrenaline weapons."""

import json
from fractions import Fraction
from functools import cache
from statistics import mean

import networkx
import pytest

from authoring.games.adrenaline.appraisal import Appraiser
from authoring.games.adrenaline.arena import Arena
from authoring.games.adrenaline.cards import AdrenalineWeapon
from authoring.games.adrenaline.going_rate import fitted
from authoring.games.adrenaline.rooms import Rooms
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, doomkit, write_pack

# The reload cost; then for each way to fire, what it adds to the cost, and the most damage and
# marks to one enemy and to three. Worked out from the cards, in their order.
CARDS = {
    "lock-rifle": "BB: 21 21, R 21 22",
    "electroscythe": "B: 10 30, BR 20 60",
    "machine-gun": "BR: 10 20, Y 20 30, B 20 40, YB 20 50",
    "tractor-beam": "B: 10 10, RY 30 30",
    "thor": "BR: 20 20, B 20 30, BB 20 50",
    "plasma-gun": "BY: 20 20, B 30 30",
    "whisper": "BBY: 31 31",
    "vortex-cannon": "RB: 20 20, R 20 40",
    "furnace": "RB: 10 30, 11 33",
    "heatseeker": "RRY: 30 30",
    "hellion": "RY: 11 13, R 12 16",
    "flamethrower": "R: 10 20, YY 20 60",
    "grenade-launcher": "R: 10 10, R 20 40",
    "rocket-launcher": "RR: 20 20, B 20 20, Y 30 50, BY 30 50",
    "railgun": "YYB: 30 30, 20 40",
    "cyberblade": "YR: 20 20, Y 20 40",
    "zx-2": "YR: 12 12, 01 03",
    "shotgun": "YY: 30 30, 20 20",
    "power-glove": "YB: 12 12, B 20 40",
    "shockwave": "Y: 10 30, Y 10 30",
    "sledgehammer": "Y: 20 20, R 30 30",
}
PACK = open_pack(CONTENT / "adrenaline")


@cache
def appraiser():
    return Appraiser(PACK)


def ways(id):
    return [firing for firing in appraiser().firings if firing.weapon.id == id]


def test_the_base_weapons_cost_and_deal_what_their_cards_say():
    def cubes(*costs):
        return "".join(cube[0].upper() for cost in costs if cost for cube in cost.ammo)

    def told(firing):
        dealt = " ".join(f"{damage}{marks}" for damage, marks in (firing.to_one, firing.to_all))
        return f"{cubes(*(effect.cost for effect in firing.effects))} {dealt}".strip()

    assert {
        weapon.id: f"{cubes(weapon.cost)}: {', '.join(map(told, ways(weapon.id)))}"
        for weapon in appraiser().weapons
    } == CARDS


@pytest.mark.parametrize(
    ("weapon", "way", "can_hit"),
    [
        ("heatseeker", 0, lambda sees, far, a, b: not sees(a, b)),
        ("whisper", 0, lambda sees, far, a, b: sees(a, b) and far[a][b] >= 2),
        ("railgun", 0, lambda sees, far, a, b: a[0] == b[0] or a[1] == b[1]),
        ("tractor-beam", 0, lambda sees, far, a, b: any(sees(a, c) for c in far if far[b][c] <= 2)),
        ("plasma-gun", 0, lambda sees, far, a, b: any(sees(c, b) for c in far if far[a][c] <= 2)),
        # The rocket jump counts only where it is paid for.
        ("rocket-launcher", 2, lambda sees, far, a, b: sees(a, b) and a != b),
    ],
)
def test_reach_agrees_with_trying_every_pair_of_squares(weapon, way, can_hit):
    def share(floor):
        steps, room = networkx.Graph(list(floor.inner_edges | floor.door_edges)), floor.room_at
        far = dict(networkx.all_pairs_shortest_path_length(steps))

        def sees(one, other):
            return any(room[at] == room[other] for at in (one, *steps[one]))

        return Fraction(sum(can_hit(sees, far, a, b) for a in room for b in room), len(room) ** 2)

    assert ways(weapon)[way].reach == mean(share(Rooms(each, PACK)) for each in PACK.all(Arena))


def test_the_rate_is_the_least_squares_fit():
    """Then its misses cancel out, however they are weighted by one of its terms."""
    rate, firings = appraiser().rate, appraiser().firings
    for term in (
        lambda firing: 1,
        lambda firing: firing.to_one.damage,
        lambda firing: firing.to_one.marks,
        lambda firing: sum(firing.to_all),
        lambda firing: firing.reach,
    ):
        assert sum((each.cubes - rate.of(each)) * term(each) for each in firings) == 0


def test_the_rate_prices_each_base_weapon_that_it_has_not_seen():
    """The figures that the manual gives."""
    misses = []
    for weapon in appraiser().weapons:
        rate = fitted([each for each in appraiser().firings if each.weapon is not weapon])
        misses += [abs(each.cubes - rate.of(each)) for each in ways(weapon.id)]
    assert (len(misses), round(float(mean(misses)), 1), round(float(max(misses)), 1)) == (
        45,
        0.4,
        1.0,
    )


def weapon(*effects, cubes=2, **fields):
    effects = [
        {"id": f"e{n}", "name": f"E{n}", "role": "optional" if n else "basic"} | effect
        for n, effect in enumerate(effects)
    ]
    return {
        "id": "new",
        "name": "New",
        "cost": {"ammo": ["red"] * cubes},
        "effects": effects,
    } | fields


def appraised(*effects, **fields):
    return appraiser().appraise(AdrenalineWeapon.model_validate(weapon(*effects, **fields)))


SHOT = {"target": {"where": "sight"}, "damage": [2]}
PAID = {"cost": {"ammo": ["blue"]}}


@pytest.mark.parametrize(
    ("effect", "fields", "verdict", "advice"),
    [
        (SHOT, {"cubes": 2}, "usual", "The same numbers as T.H.O.R. (2 cubes)"),
        (SHOT, {"cubes": 1}, "cheap", "Try 1 cube more, or 1 less damage"),
        (SHOT, {"cubes": 4}, "expensive", "Try 2 cubes less, or 2 more damage"),
        (SHOT | {"damage": [5]}, {"cubes": 4}, "usual", "deals more than 3 damage to one enemy"),
        (SHOT, {"cost": None}, None, "no 'cost' yet; the base game charges about 2.0 cubes"),
        (SHOT | {"cost": {"rush": 1}}, {}, None, "it also costs adrenaline rushes"),
        ({"text": "Win."}, {}, None, "it has no 'damage' or 'marks' with a 'target'"),
        (SHOT | {"target": {"having": "venom"}}, {}, None, "depends on where a token is"),
        (SHOT | {"target": {"min_moves": 8}}, {}, None, "it can hit no square"),
    ],
)
def test_verdicts(effect, fields, verdict, advice):
    [found] = appraised(effect, **fields)
    assert found.verdict == verdict and advice in " ".join(found.advice)


@pytest.mark.parametrize(
    ("first", "added", "to_one", "to_all"),
    [
        (SHOT, SHOT, 2, 4),
        (SHOT, {"target": {"same_as": "e0"}, "damage": [1]}, 3, 3),
        (SHOT, {"damage": [1]}, 3, 3),
        # Of four targets, the three that are hurt most count.
        ({"target": {"count": 3}, "damage": [1]}, SHOT, 2, 4),
        # A target on your square is not in another room.
        (
            {"target": {"where": "square"}, "damage": [2]},
            {"target": {"other_room": True, "hits": "room"}, "damage": [1]},
            2,
            4,
        ),
    ],
)
def test_what_two_effects_add_up_to(first, added, to_one, to_all):
    both = appraised(first, added | PAID)[1].firing
    assert (both.cubes, both.to_one.damage, both.to_all.damage) == (3, to_one, to_all)


def test_damage_that_adds_up_only_nearby_has_the_shorter_reach():
    alone, both = appraised(
        SHOT, {"target": {"where": "square", "hits": "square"}, "damage": [1]} | PAID
    )
    assert (alone.firing.reach, both.firing.reach) == (
        ways("thor")[0].reach,
        ways("shotgun")[0].reach,
    )


def test_many_added_effects_give_few_ways():
    assert [each.firing.cubes for each in appraised(SHOT, *[SHOT | PAID] * 11)] == [
        2,
        *[3] * 11,
        13,
    ]


def pack_with(folder, *documents):
    text = "\n---\n".join(json.dumps({"kind": "weapon"} | each) for each in documents)
    return write_pack(folder, {"new.yaml": text}, "adrenaline") / "new.yaml"


def test_a_weapon_with_the_id_of_a_base_one_is_set_beside_the_printed_one(tmp_path):
    file = pack_with(tmp_path, weapon(SHOT | {"move": {"who": "target"}}, cubes=1, id="shotgun"))
    found = json.loads(doomkit("report", file, "--format=json", "--lang=pl").stdout)
    [new] = found["weapons"]
    assert (new["name"], new["not_weighed"]) == ("New", ["E0: the push."])
    assert [(way["cubes"], way["damage"], way["verdict"]) for way in new["ways"]] == [
        (1, 2, "cheap")
    ]
    base = {each["id"]: each for each in found["base_weapons"]}
    assert list(base) == list(CARDS)
    assert (base["shotgun"]["name"], base["shotgun"]["ways"][0]["damage"]) == ("Strzelba", 3)


def test_the_text_marks_the_new_weapon_among_the_others(tmp_path):
    text = doomkit("report", pack_with(tmp_path, weapon(SHOT, name="[bold]New\n\x1b[31m"))).stdout
    [row] = [line for line in text.splitlines() if line.startswith(">")]
    assert row.startswith("> [bold]New") and " ".join(row.split()).endswith("basic 2 2.0 2d 2d 48%")
    assert "\x1b" not in text and "Heatseeker" in text and "Never weighed" in text


def test_a_path_with_an_arena_reports_on_a_weapon_only_if_asked(tmp_path):
    file = pack_with(
        tmp_path, weapon(SHOT), {"kind": "arena", "id": "a", "title": "A", "grid": "R"}
    )
    assert "squares" in json.loads(doomkit("report", file, "--format=json").stdout)
    assert "> New" in doomkit("report", file, "--weapon=NEW").stdout


@pytest.mark.parametrize(
    ("document", "flags", "message"),
    [
        (weapon(SHOT | {"damage": "lots"}), "", "new.yaml:1: "),
        (weapon(SHOT, {"needs": "e9"}), "", "new.yaml:1: no earlier effect has the id 'e9'"),
        (weapon(SHOT), "--weapon=nwe", "did you mean 'new'?"),
        (weapon(SHOT), "--weapon=new --arena=small", "leave out --arena"),
    ],
)
def test_what_cannot_be_reported_says_why(tmp_path, document, flags, message):
    result = doomkit("report", pack_with(tmp_path, document), *flags.split())
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_other_games_have_no_such_report():
    assert "only for Adrenaline" in doomkit("report", CONTENT / "dead-air", "--weapon=bfg").stderr
