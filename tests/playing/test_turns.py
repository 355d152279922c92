"""Walks and attacks as single gestures, and their odds."""

from collections import Counter
from fractions import Fraction

import pytest

from authoring.games.doom2016.bots.routes import Walks
from authoring.games.doom2016.play.actions import STOP
from authoring.games.doom2016.play.cards import Shot
from authoring.games.doom2016.views.playing.chances import chances_of, percent
from authoring.games.doom2016.views.playing.reach import halts
from authoring.games.doom2016.views.playing.sitting import Seating, Sitting
from tests.play.games import eager_game, maze
from tests.play.scenarios import drawn_scenario


def turn_of(name, picture, fields="", points=4):
    scenario = drawn_scenario(picture, fields)
    sitting = Sitting(scenario, 1, Seating("both", scenario.marines))
    table = sitting.match.table
    while not (table.activation and table.activation.figure.name == name):
        legal = sitting.match.legal_actions()
        sitting.story.apply(STOP if STOP in legal else legal[0])
    table.activation.points = points
    return sitting, table


@pytest.mark.parametrize("seed", range(4))
def test_a_walk_costs_what_the_bots_work_out(seed):
    def watch(match):
        table, turn = match.table, match.table.activation
        if match.decision.topic == "act" and not any(each.is_staggered for each in table.demons):
            walks = Walks(table, turn.figure, turn.points)
            if not table.things.active & table.crowd()[1]:  # or a step would frag
                found = {each.pose: each.cost for each in halts(table, turn) if each.is_free}
                assert found == {pose: walks.cheapest(pose)[0] for pose in walks.stops()}

    eager_game(maze(seed), seed, watch)


def test_a_walk_goes_round_a_known_zone_if_that_costs_no_more():
    sitting, _ = turn_of("alpha", "A..", "zones: [{tag: fire, at: [1, 0]}]")
    assert [step.at for step in sitting.question.by_space[2, 0][0].actions] == [(1, 1), (2, 0)]


def test_a_staggered_demon_is_glory_killed_in_one_gesture():
    sitting, table = turn_of("alpha", "A..g")
    table.demons[0].damage = table.demons[0].stagger
    (option,) = sitting.question.by_space[3, 0]
    assert (option.key, option.label, option.note) == ("g", "Glory Kill Grunt 1", "walk 4")
    assert sitting.take(option)
    assert "Alpha frags Grunt 1 with a Glory Kill." in [p.text for p in sitting.story.passages]


def test_a_large_demon_walks_and_pushes_in_one_gesture():
    sitting, table = turn_of("ogre#1", "o..A..\n......")
    option = sitting.question.by_space[2, 0][0]
    assert option.label == "Walk to 2,0 and push figures aside"
    sitting.take(option)
    assert sitting.question.context == "It must make room." and table.place_of(table.demons[0]) == [
        2,
        0,
    ]


def test_the_odds_are_those_of_the_dice_against_the_whole_deck():
    sitting, table = turn_of("alpha", "A..g", "event_sets: [wary]")
    marine, grunt, red = table.marines[0], table.demons[0], table.scenario.dice["red"]
    # The set has three cards with no shield, two with 2 shields, and a dodge.
    damage = Counter(
        max(a + b - s, 0) for a in red.faces for b in red.faces for s in (0, 0, 0, 2, 2, 99)
    )
    odds = chances_of(sitting.view, table, marine, grunt, Shot(5, (red, red)), False)
    assert odds.hit == 1 - Fraction(damage[0], 216)
    assert odds.frag == Fraction(damage[4], 216) and grunt.health == 4
    assert chances_of(sitting.view, table, marine, grunt, Shot(5, (red, red)), True).hit < odds.hit
    marine.is_stunned = grunt.is_stunned = True
    assert chances_of(
        sitting.view, table, marine, grunt, Shot(5, (red, red)), True
    ).hit == Fraction(5, 6)


def test_only_what_is_certain_is_0_or_100_percent():
    chances = (0, Fraction(1, 999), Fraction(998, 999), 1)
    assert [percent(each) for each in chances] == ["0%", "1%", "99%", "100%"]


def invader_with(effect):
    card = {"id": "x", "name": "X", "copies": 6, "defense": 0, "text": "X.", "effects": [effect]}
    events = {"kind": "event-set", "id": "x", "name": "X", "cards": [card]}
    fields = "event_sets: [x]\nwithout: [argent, squad]"
    return Sitting(drawn_scenario("A...........ggg", fields, [events]), 1, Seating("invader", 1))


def topics_until_round_3(sitting, answer):
    topics = Counter()
    while sitting.match.table.game.round < 3:
        if sitting.is_bots_turn:
            sitting.take_bots(
                sitting.bots.choose(sitting.match.actions)
                if sitting.match.turn == "invader"
                else STOP
            )
        else:
            topics[sitting.match.decision.topic] += 1
            answer(sitting.match.decision.topic)
    return topics


def test_a_card_that_is_declined_is_offered_again_only_in_the_next_round():
    sitting = invader_with({"timing": "activate", "do": [{"move": 1}]})

    def answer(topic):
        if topic == "effect":
            return sitting.decline_for_the_round()
        return sitting.take(sitting.question.with_key("e") or sitting.question.options[0])

    assert topics_until_round_3(sitting, answer) == {"figure": 4, "effect": 2, "act": 6}


def test_the_bot_can_be_lent_all_the_demons_of_a_kind():
    sitting = invader_with({"timing": "open", "do": [{"draw": 1}]})
    assert topics_until_round_3(sitting, lambda _: sitting.lend(whole_card=True)) == {"figure": 2}
