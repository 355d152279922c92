"""What is counted from a log."""

from authoring.games.doom2016.playtest.intervals import WinRate
from authoring.games.doom2016.playtest.tally import added_up, tally_of
from tests.playtest.missions import frag, game

WEAPONS = {
    "basics": "standard",
    "rivet-gun": "starting",
    "breacher": "starting",
    "rock-saw": "pickup",
}


def attack(figure, target, damage, card=None):
    return {"event": "attack", "figure": figure, "target": target, "damage": damage, "card": card}


def damage(figure, amount, source=None, card=None):
    return {"event": "damage", "figure": figure, "amount": amount, "source": source, "card": card}


def test_damage_and_frags_go_to_the_weapon_and_the_demon_that_made_them():
    log = game(
        "invader",
        attack("alpha", "stoker#1", 2, "rivet-gun/burst"),
        damage("slagling#1", 1, "alpha", "rivet-gun/burst"),
        attack("alpha", "stoker#1", 4, "breacher/slug"),
        frag((5, 1), "stoker#1", "alpha"),
        frag((4, 1), "slagling#1", "alpha", "glory-kill"),
        {"event": "summon", "figures": {"stoker#2": [3, 3]}},
        attack("stoker#2", "alpha", 3),
        damage("alpha", 2, "stoker#2", "stoker/flare"),
        damage("alpha", 9),
        frag((1, 1), source=None, by="script"),
    )
    tally = tally_of(log, WEAPONS)
    assert +tally.weapons == {
        ("rivet-gun", "attacks"): 1,
        ("rivet-gun", "damage"): 3,
        ("breacher", "attacks"): 1,
        ("breacher", "damage"): 4,
        ("breacher", "frags"): 1,
    }
    assert +tally.demons == {
        ("stoker", "figures"): 2,
        ("stoker", "attacks"): 1,
        ("stoker", "damage_dealt"): 5,
        ("stoker", "damage_taken"): 6,
        ("stoker", "fragged"): 1,
        ("slagling", "figures"): 1,
        ("slagling", "damage_taken"): 1,
        ("slagling", "fragged"): 1,
        ("slagling", "glory_killed"): 1,
    }
    assert tally.fragged_at == {(1, 1): 1}


def test_a_frag_by_a_scripts_damage_goes_to_no_weapon():
    lines = attack("alpha", "stoker#1", 1, "breacher/slug"), damage("stoker#1", 9)
    tally = tally_of(game("marines", *lines, frag((5, 1), "stoker#1", None)), WEAPONS)
    assert tally.weapons["breacher", "frags"] == 0


def test_only_marines_steps_are_walked():
    steps = ({"event": "step", "figure": who, "to": [2, 1]} for who in ("alpha", "stoker#1"))
    assert tally_of(game(None, *steps), WEAPONS).walked == {(2, 1): 1}


def test_what_happens_twice_in_a_game_is_one_game():
    saw = {"event": "pickup", "figure": "alpha", "token": "rock-saw", "index": 2}
    fired = {"event": "trigger", "id": "more"}
    logs = (
        game("marines", saw, saw, fired, fired),
        game("invader", saw),
        game(None, weapons=("basics", "breacher", "rivet-gun")),
    )
    tally = added_up(tally_of(log, WEAPONS) for log in logs)
    assert (tally.games_taken[2], tally.games_fired["more"], tally.firings["more"]) == (2, 1, 2)
    assert tally.win_rates("picked-up") == {"rock-saw": WinRate(1, 2)}
    assert tally.win_rates("starting") == dict.fromkeys(("breacher", "rivet-gun"), WinRate(1, 3))
