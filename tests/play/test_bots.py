"""The bots: they play by the rules, see nothing hidden, and do what they are said to do."""

from random import Random

import pytest

from authoring.games.doom2016.bots.games import BOTS, new_bot, play_game
from authoring.games.doom2016.play.match import Match
from tests.play.bench import Bench
from tests.play.games import THREATS, arena
from tests.play.random_missions import with_random_effects
from tests.play.referee import judge
from tests.play.scenarios import CINDER_DEEP, cinder_deep, scenario_of
from tests.sweeps import pairs, sample

THINKING = ["greedy", "careful"]
WIN_AT_THE_END = """
    zones: [{tag: exit, at: [11, 0], size: [1, 2]}]
    triggers: [{event: {enter: exit}, do: [{win: marines}]}]
"""


def stir(match, seer, chance):
    """Deals anew all that one side cannot see."""
    table = match.table
    others = [table.invader] if seer == "marines" else [marine.piles for marine in table.marines]
    for piles in others:
        cards = piles.hand + piles.deck
        chance.shuffle(cards)
        piles.hand, piles.deck = cards[: len(piles.hand)], cards[len(piles.hand) :]
    for piles in (table.invader, table.glory_kills, *(marine.piles for marine in table.marines)):
        chance.shuffle(piles.deck)
    chance.shuffle(table.initiative)
    table.luck.fraction = chance.random
    if seer == "marines":
        table.invasion = chance.choice(table.scenario.invasions)


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "mission"), pairs(BOTS, ["cold-start", "the-last-pour"]))
def test_a_bot_chooses_the_same_when_the_hidden_cards_are_shuffled(name, mission):
    scenario, chance = cinder_deep(mission, 3), Random(1)
    actions, match, sides = play_game(scenario, 7).actions[:300], Match(scenario, 7), set()
    for number, action in enumerate(actions):
        if number % 7 == 0:
            twin = match.copy()
            stir(twin, match.turn, chance)
            plain, stirred = (new_bot(name, m.turn, scenario, 1).choose(m) for m in (match, twin))
            assert plain == stirred
            sides.add(match.turn)
        match.apply(action)
    assert sides == {"marines", "invader"}


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "mission"), pairs(THINKING, CINDER_DEEP))
def test_bots_finish_each_example_by_the_rules(name, mission):
    scenario = cinder_deep(mission, 1 + CINDER_DEEP.index(mission) % 4)
    match = play_game(scenario, 3, name, name)
    judge(scenario.setup, match.log)
    assert match.winner


@pytest.mark.sweep
@pytest.mark.parametrize("name", THINKING)
def test_bots_cope_with_every_threat_and_any_effects(name):
    scenarios = [
        *(arena(threat, 3) for threat in THREATS),
        *map(with_random_effects, range(sample(4, of=12))),
    ]
    assert all(play_game(each, 1, name, name).winner for each in scenarios)


@pytest.mark.parametrize("name", THINKING)
def test_a_bots_game_does_not_depend_on_the_games_before_it(name):
    used = cinder_deep("slag-tide", 2)
    games = [play_game(used, seed, name, name) for seed in range(3)]
    assert play_game(scenario_of(used.setup), 2, name, name).log == games[2].log


@pytest.mark.slow
def test_each_bot_does_better_than_the_one_before():
    scenario = cinder_deep("cold-start", 1)

    def wins(marines, invader):
        return sum(play_game(scenario, n, marines, invader).winner == "marines" for n in range(16))

    greedy = wins("greedy", "greedy")
    assert wins("random", "greedy") < greedy < wins("careful", "greedy")
    assert wins("greedy", "careful") < greedy < wins("greedy", "random")


def let_play(bench, name, figure):
    """One activation, in which the other side only passes. Gives what happened."""
    bot = new_bot(name, bench[figure].side, bench.scenario, 1)
    bench.activate(figure)
    while bench.match.decision:
        is_own = bench.match.turn == bench[figure].side
        bench.match.apply(bot.choose(bench.match) if is_own else bench.match.legal_actions()[-1])
    return bench.told()


@pytest.mark.parametrize("name", THINKING)
class TestMarines:
    def test_a_wounded_one_takes_a_health_pack_and_a_sound_one_leaves_it(self, name):
        for damage, takes in ((6, True), (0, False)):
            bench = Bench("TA+.........", WIN_AT_THE_END)
            bench["alpha"].damage = damage
            bench.give("alpha", "kit/walk")
            assert ("pickup alpha health-pack" in let_play(bench, name, "alpha")) == takes

    def test_he_goes_out_of_his_way_for_a_weapon(self, name):
        bench = Bench("cTA.........", WIN_AT_THE_END)
        bench.give("alpha", "kit/walk")
        assert "pickup alpha cannon" in let_play(bench, name, "alpha")

    def test_he_makes_a_glory_kill(self, name):
        bench = Bench("gTA.........", WIN_AT_THE_END)
        bench["grunt#1"].damage = bench["grunt#1"].stagger
        bench.give("alpha", "kit/walk")
        assert "frag grunt#1 glory-kill" in let_play(bench, name, "alpha")

    def test_he_stops_out_of_sight_if_that_is_as_near_to_his_goal(self, name):
        picture = """
            ............
            ......g.....
            TA...####...
            ............
        """
        bench = Bench(picture, WIN_AT_THE_END.replace("[1, 2]", "[1, 4]"))
        bench.give("alpha", "kit/walk")
        let_play(bench, name, "alpha")
        assert bench.at("alpha") == (7, 3)


@pytest.mark.parametrize("name", THINKING)
class TestInvader:
    def test_he_fires_at_the_marine_who_is_nearest_to_a_frag(self, name):
        for hurt in ("alpha", "bravo"):
            bench = Bench("TA.g.B......", WIN_AT_THE_END)
            bench[hurt].damage = 8
            let_play(bench, name, "grunt#1")
            assert bench.last("attack")["target"] == hurt

    def test_a_demon_that_is_far_from_the_marines_guards_their_goal(self, name):
        exit = WIN_AT_THE_END.replace("[11, 0]", "[29, 0]")
        bench = Bench("TA" + "." * 23 + "g....", exit)
        let_play(bench, name, "grunt#1")
        assert bench.at("grunt#1")[0] > 25

    def test_he_spends_argent_and_events(self, name):
        lines = [play_game(cinder_deep("cold-start", 4), n, "greedy", name).log for n in range(2)]
        used = {line["card"] for log in lines for line in log if line["event"] == "event-card"}
        paid = [k for log in lines for k in log if k["event"] == "argent" and k["amount"] < 0]
        abilities = {k["card"] for log in lines for k in log if k["event"] == "ability"}
        assert len(used) >= 6
        assert {line["on"] for line in paid} - {"invasion"}
        assert abilities & {"slagling/burst", "stoker/hot-coals", "ash-wraith/choking-cloud"}
