"""What a mission's script does in a game."""

import pytest

from authoring.games.doom2016.play.rules import tokens
from tests.play.bench import Bench
from tests.play.effect_bench import shoot, with_effects

ROOM = "A*.g.t ...1B."
THINGS = """
counters: {alarm: 0}
doors: [{at: [4, 0], side: east, tag: gate, sealed: true}]
figures: [{figure: bat, at: [3, 0], tag: boss, later: true}]
teleporters: [{at: [2, 1], tag: pad}]
portals: [{at: [2, 1], tier: blue, tag: rift}]
terrain:
  - {kind: blocking, at: [3, 0], size: [2, 2], tag: rubble, later: true}
  - {kind: impassable, at: [0, 0], size: [6, 2], tag: flood, later: true}
"""


def used(effects, more="", fields=""):
    """The marine, who has 3 damage, has used the token and so set off these effects."""
    trigger = f"{{id: it, event: {{use: objective}}, do: {effects}}}"
    bench = Bench(ROOM, f"{THINGS}triggers: [{trigger}, {more}]\n{fields}")
    bench["alpha"].damage = 3
    bench.activate("alpha")
    bench.do("use", "tokens/0")
    assert bench.told(3) == ["activate alpha", "use alpha ['tokens', 0]", "trigger it"]
    return bench


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        ("[{open: gate}]", ["open None 0"]),
        ("[{open: gate}, {open: gate}, {place: gate}]", ["open None 0", "close [0]"]),
        ("[{remove: grunt}]", ["remove ['grunt#1']"]),
        ("[{damage: 2, to: marine}]", ["damage alpha 2"]),
        ("[{damage: 2, to: marines}]", ["damage alpha 2", "damage bravo 2"]),
        (
            "[{damage: 2, to: demons}, {damage: 2, to: grunt}]",
            [*["damage grunt#1 2"] * 2, "frag grunt#1 script"],
        ),
        ("[{heal: 5, to: marines}]", ["heal alpha 3"]),
        (
            "[{draw: 1, to: marines}, {draw: 1, to: demons}]",
            ["draw alpha", "draw bravo", "draw invader"],
        ),
        ("[{stun: demons}, {stun: grunt}, {stun: marine}]", ["stun grunt#1", "stun alpha"]),
        (
            "[{random: [[{stun: marine}]]}, {stun: grunt}]",
            ["branch 0", "stun alpha", "stun grunt#1"],
        ),
        ("[{win: marines}, {stun: marine}]", ["end marines trigger"]),
        ("[{win: invader}]", ["end invader trigger"]),
    ],
)
def test_what_an_effect_does(effects, told):
    assert used(effects).told() == told


def test_a_figure_that_is_placed_on_an_occupied_space_goes_to_the_nearest_free_one():
    bench = used("[{place: boss}]")
    x, y = bench.last("place")["figures"]["bat#2"]
    assert max(abs(x - 3), y) == 1


def test_a_figure_can_be_placed_where_the_event_happened():
    assert used("[{place: boss, at: this}]").last("place")["figures"] == {"bat#2": [1, 0]}


def test_a_removed_token_cannot_be_used_again():
    bench = used("[{remove: this}]", "{event: {use: objective}, repeat: true, do: []}")
    assert not bench.offered("use")


def test_an_activated_teleporter_is_one_to_respawn_on():
    bench = used("[{activate: pad}, {damage: 7, to: marine}]")
    assert bench.told() == ["damage alpha 7", "frag alpha script", "draw alpha"]
    assert bench.match.decision is None  # a frag ends his activation
    bench.activate("alpha")
    assert bench.last("respawn")["at"] == [2, 1]


def test_a_summons_uses_the_portal_up():
    bench = used("[{summon: rift}, {summon: rift}]")
    bench.finish()
    assert [line for line in bench.told() if "summon" in line] == ["summon 1"]


def test_argent_is_given_and_taken():
    bench = used("[{add: {argent: 2}}, {add: {argent: -1}}]")
    for _ in range(2):
        bench.do("argent", "grunt")
    assert +bench.table.argent == {"grunt": 1}


def test_added_frags_can_reach_the_limit():
    assert used("[{add: {frags: 2}}]", fields="frag_limit: 2").told() == ["end invader frags"]


def test_the_marines_choose():
    bench = used("[{choose: [{text: A, do: [{win: invader}]}, {text: B, do: [{stun: grunt}]}]}]")
    assert bench.match.turn == "marines"
    bench.do("option", 1)
    assert bench.told() == ["branch 1", "stun grunt#1"]


def test_solid_terrain_frags_a_marine_and_pushes_a_demon_aside():
    bench = used("[{place: rubble}]")
    bench.finish()
    assert bench.told()[:2] == ["frag bravo script", "draw bravo"]
    assert bench.at("grunt#1") in ((2, 0), (2, 1))


def test_the_game_ends_at_the_very_frag_that_reaches_the_limit():
    told = used("[{remove: grunt}, {place: flood}]", fields="frag_limit: 2").told()
    frags = [line for line in told if line.startswith(("frag", "end"))]
    assert frags == ["frag alpha script", "frag bravo script", "end invader frags"]


def test_events_that_effects_cause_wait_and_triggers_with_none_come_last():
    more = """
        {id: watch, if: {alarm: 1}, do: []},
        {id: opened, event: {open: gate}, do: []},
        {id: fell, event: {frag: demon}, do: []},
        {id: also, event: {use: objective}, if: {alarm: 1}, do: []}"""
    told = used("[{open: gate}, {damage: 9, to: grunt}, {set: {alarm: 1}}]", more).told()
    fired = [line.split()[1] for line in told if line.startswith("trigger")]
    assert fired == ["also", "opened", "fell", "watch"]


def test_a_step_that_frags_is_heard_before_the_triggers_with_no_event_are_tested():
    fields = """
        zones: [{tag: trap, at: [1, 0]}]
        figures: [{figure: bat, at: [2, 0], later: true}]
        triggers:
          - {if: {demons: 0}, do: [{win: marines}]}
          - {event: {enter: trap}, do: [{place: bat}]}
    """
    bench = Bench("Ag.", fields)
    bench["grunt#1"].damage = 2
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    assert (bench.told()[-1], bench.match.winner) == ("place", None)


def test_a_frag_is_heard_before_one_that_a_card_causes_in_answer():
    triggers = [
        {"id": who, "event": {"frag": who}, "do": [{"win": side}]}
        for who, side in (("marine", "invader"), ("demon", "marines"))
    ]
    burst = "[{timing: frag, do: [{damage: 10, to: {each: marine}}]}]"
    bench = with_effects("A.f", {"triggers": triggers}, ability=burst)
    bench["fiend#1"].damage = 8
    shoot(bench)
    assert (bench["alpha"].is_on_map, bench.match.winner) == (False, "marines")


def test_a_script_that_never_ends_leaves_the_game_unfinished():
    more = """
        {if: {alarm: 1}, repeat: true, do: [{set: {alarm: 2}}]},
        {if: {alarm: 2}, repeat: true, do: [{set: {alarm: 1}}]}"""
    assert used("[{set: {alarm: 1}}]", more).told()[-1] == "end None stuck"


def test_a_use_needs_range_one_and_may_take_the_main_action():
    fields = "triggers: [{event: {use: objective}, action: main, repeat: true, do: []}]"
    bench = Bench("A.*", fields)
    bench.give("alpha", "kit/walk")
    bench.activate("alpha", "kit/dash")
    assert not bench.offered("use")
    bench.step((1, 0))
    bench.do("use", "tokens/0")
    assert not bench.offered("use") | bench.offered("card") | bench.offered("sprint")


def test_an_objective_may_limit_its_uses_and_ask_a_card_for_each():
    bench = Bench("A*", "objective: containment-protocol")
    bench.activate("alpha")
    assert not bench.offered("use")
    bench.give("alpha", "kit/walk", "kit/walk")
    bench.do("use", "tokens/0")
    assert (len(bench.piles("alpha").hand), bench.offered("use")) == (1, set())


def test_a_zone_is_entered_only_from_outside():
    fields = """
        zones: [{tag: hall, at: [1, 0], size: [2, 2]}]
        triggers: [{id: in, event: {enter: hall}, repeat: true, do: []}]
    """
    bench = Bench("A...", fields)
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0), (2, 0), (3, 0), (2, 1))
    assert [line[0] for line in bench.told()[2:]] == list("stssst")


CARGO = """
    tokens: [{token: objective, at: [1, 0], %s}, {token: objective, at: [2, 0], carry: true}]
    zones: [{tag: lift, at: [3, 0]}]
    triggers: [{event: {bring: objective, to: lift}, do: [{win: marines}]}]
"""


def test_a_marine_carries_one_token_at_a_time_and_brings_it_to_a_zone():
    bench = Bench("A...", CARGO % "carry: true")
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    bench.do("pick-up", 0)
    bench.step((2, 0))
    assert not bench.offered("pick-up")
    bench.step((3, 0))
    assert bench.match.winner == "marines"


def test_a_fragged_marine_drops_his_token():
    bench = Bench("A...g", CARGO % "carry: true")
    bench["alpha"].damage = 9
    bench.activate("alpha", "kit/walk")
    bench.step((1, 0))
    bench.do("pick-up", 0)
    bench.step((1, 1))
    bench.activate("grunt#1")
    bench.attack("alpha")
    assert (bench.told()[-1], bench.table.game.state.carried) == ("drop 0 [1, 1]", frozenset())


@pytest.mark.parametrize(("steps", "winner"), [(2, "marines"), (1, None)])
def test_an_escorted_token_takes_its_steps(steps, winner):
    bench = Bench("A...", CARGO % f"escort: {steps}")
    bench.run(tokens.escort(bench.table))
    bench.step(*[(2, 0), (3, 0)][:steps])
    assert (bench.match.winner, bench.match.decision) == (winner, None)


def test_a_token_is_escorted_only_by_a_marine_next_to_it():
    bench = Bench(".... ...A", CARGO % "escort: 2")
    bench.run(tokens.escort(bench.table))
    assert bench.match.decision is None


def test_what_stands_on_a_later_tile_comes_and_goes_with_it():
    exits = [{"at": [0, 0], "side": "west"}]
    annex = {"kind": "tile", "id": "annex", "faces": {"A": {"grid": "..\n..", "exits": exits}}}
    fields = """
        tiles: [{tile: map, at: [0, 0]}, {tile: annex, at: [2, 0], tag: annex, later: true}]
        figures: [{figure: grunt, at: [3, 0]}]
        triggers:
          - {id: show, event: {use: objective}, do: [{place: annex}]}
          - {id: hide, event: {enter: annex}, do: [{remove: annex}]}
    """
    bench = Bench("*A", fields, [annex], face={"exits": [{"at": [1, 0], "side": "east"}]})
    bench.activate("alpha", "kit/walk")
    assert (bench.table.demons, (2, 0) in bench.offered("step")) == ([], False)
    bench.do("use", "tokens/0")
    bench.step((2, 0))
    assert bench.told()[3:-1] == [
        *("trigger show", "place", "step alpha 1", "trigger hide"),
        *("remove ['grunt#1']", "frag alpha script"),
    ]
