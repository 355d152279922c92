"""What triggers do, and in which order."""

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure
from authoring.games.doom.script.changes import Aftermath
from authoring.games.doom.script.interpreter import Cascade, Interpreter
from authoring.games.doom.script.referee import Move
from tests.script.missions import ALONE, Table, referee_of, write

TOKEN, DOOR, FIGURE = PieceId("tokens", 0), PieceId("doors", 0), PieceId("figures", 0)
USE, END_ROUND = Move("use", ALONE, TOKEN), Move("end-round")
SWITCH = "tokens: [{token: switch, at: [1, 0]}]\n"


def test_events_that_effects_cause_wait_their_turn_and_triggers_with_none_come_last(tmp_path):
    table = Table(
        tmp_path,
        SWITCH
        + """
doors: [{at: [7, 1], side: east, tag: vault, sealed: true}]
triggers:
  - {id: watch, if: {vault: 0}, do: []}
  - {id: creak, event: {open: any}, do: []}
  - {id: first, event: {use: switch}, do: [{open: vault}]}
  - {id: too-late, event: {use: switch}, if: {vault: 1}, do: []}
  - {id: second, event: {use: switch}, if: {vault: 0}, do: []}
""",
    )
    table.make(USE)
    assert table.fired == ["first", "second", "creak", "watch"]


def test_the_round_is_0_during_setup_and_a_win_stops_everything(tmp_path):
    table = Table(
        tmp_path,
        """
counters: {after: 0}
triggers:
  - {id: start, event: round-start, repeat: true, do: []}
  - {id: zero, if: {round: 0}, do: []}
  - {id: setup, event: setup, if: {round: 0}, do: []}
  - {id: end, event: round-end, if: {round: 2}, do: [{win: invader}, {set: {after: 1}}]}
  - {id: also, event: round-end, if: {round: 2}, do: []}
""",
    )
    table.make(END_ROUND)
    table.make(END_ROUND)
    assert table.fired == ["setup", "zero", "start", "start", "end"]
    assert (table.game.winner, table.value("after"), table.game.round) == ("invader", 0, 2)


def test_a_trigger_with_no_event_repeats_only_after_its_if_has_been_false(tmp_path):
    table = Table(
        tmp_path,
        SWITCH
        + """
counters: {heat: 1}
triggers:
  - {id: hot, if: {heat: {min: 1}}, repeat: true, do: []}
  - {id: more, event: round-end, repeat: true, do: [{add: {heat: 1}}]}
  - {id: blink, event: {use: switch}, do: [{set: {heat: 0}}, {set: {heat: 1}}]}
""",
    )
    table.make(END_ROUND)
    table.make(USE)
    assert table.fired == ["hot", "more", "blink", "hot"]


def test_counters_are_held_between_0_and_99(tmp_path):
    script = """
counters: {low: 2, high: {one: 98, two: 0, three: 0, four: 0}}
triggers: [{event: setup, do: [{add: {low: -5, high: 5}}, {add: {low: 1}}]}]
"""
    table = Table(tmp_path, script)
    assert (table.value("low"), table.value("high")) == (1, 99)


def test_times_counts_for_each_thing_apart(tmp_path):
    table = Table(
        tmp_path,
        """
tokens: [{token: switch, at: [1, 0]}, {token: switch, at: [0, 1]}]
triggers: [{event: {use: switch}, times: 2, repeat: true, do: [{remove: this}]}]
""",
    )
    table.make(USE)
    table.make(Move("use", ALONE, PieceId("tokens", 1)))
    assert table.value("switch") == 2
    table.make(USE)
    assert table.game.state.absent == {TOKEN}


def test_a_zone_of_two_entries_is_entered_once(tmp_path):
    table = Table(
        tmp_path,
        """
zones: [{tag: hall, at: [1, 0]}, {tag: hall, at: [2, 0]}]
triggers: [{id: in, event: {enter: hall}, repeat: true, do: []}]
""",
    )
    table.walk((1, 0), (2, 0), (3, 0), (2, 0))
    assert table.fired == ["in", "in"]


def test_things_go_and_come_with_their_tile_and_a_door_needs_one_side(tmp_path):
    table = Table(
        tmp_path,
        """
tokens: [{token: switch, at: [1, 0]}, {token: cell, at: [9, 0]}]
doors: [{at: [7, 1], side: east, tag: vault}]
figures: [{figure: grunt, at: [9, 1]}]
triggers:
  - {event: {use: switch}, do: [{remove: last}]}
  - {event: round-end, do: [{place: last}]}
  - {id: no-frag, event: {frag: grunt}, do: []}
""",
    )
    table.make(USE)
    assert [table.value(name) for name in ("cell", "demons", "vault")] == [0, 0, 1]
    table.make(END_ROUND)
    assert [table.value(name) for name in ("cell", "demons", "vault")] == [1, 1, 1]
    assert "no-frag" not in table.fired


def test_a_crushed_marine_drops_his_token_on_a_nearest_space_and_returns(tmp_path):
    table = Table(
        tmp_path,
        """
tokens: [{token: cell, at: [1, 0], carry: true}]
terrain: [{kind: blocking, at: [2, 0], size: [2, 2], tag: rocks, later: true}]
triggers:
  - {event: round-end, do: [{place: rocks}]}
  - {event: {frag: marine}, do: [{add: {frags: 1}}]}
""",
    )
    table.walk((1, 0))
    table.make(Move("pick-up", ALONE, TOKEN))
    table.walk((2, 0))
    games = [outcome.game for outcome in table.outcomes(END_ROUND)]
    assert {dict(game.state.moved)[TOKEN] for game in games} == {(1, 0), (1, 1)}
    assert {(g.frags, g.state.figure(ALONE).at, g.state.carried) for g in games} == {
        (2, (0, 0), frozenset())
    }


def test_loot_falls_where_the_boss_did_and_only_full_damage_frags(tmp_path):
    table = Table(
        tmp_path,
        """
tokens: [{token: switch, at: [1, 0]}, {token: cell, at: [0, 3], later: true}]
figures: [{figure: grunt, at: [9, 1], tag: boss, health: 6}, {figure: grunt, at: [9, 2]}]
triggers:
  - {event: round-end, do: [{damage: 4, to: demons}]}
  - {event: {use: switch}, do: [{damage: 6, to: boss}]}
  - {event: {frag: boss}, do: [{place: cell, at: this}]}
""",
    )
    table.make(END_ROUND)
    assert (table.value("boss"), table.value("demons")) == (1, 1)
    table.make(USE)
    assert table.game.state.moved == {(PieceId("tokens", 1), (9, 1))}


CHOICE = """
counters: {n: 0}
figures: [{figure: grunt, at: [2, 2], later: true}]
triggers:
  - event: setup
    do:
      - {choose: [{text: One, do: [{set: {n: 1}}]}, {text: Two, do: [{set: {n: 2}}]}]}
      - {add: {n: 10}}
      - {place: grunt}
"""


def test_the_interpreter_stops_at_a_choice_and_goes_on_from_it(tmp_path):
    referee = referee_of(write(tmp_path, CHOICE), 1)
    interpreter = Interpreter(referee.events)
    pause = interpreter.advance(Cascade(referee.new_game, referee.events.moment("setup")))
    assert [option.text for option in pause.effect.choose] == ["One", "Two"]
    assert [interpreter.advance(run).run.game.counters for run in pause.options] == [(11,), (12,)]


def test_a_figure_placed_on_an_occupied_space_goes_to_a_nearest_free_one(tmp_path):
    referee = referee_of(write(tmp_path, CHOICE), 1)
    game = referee.new_game
    game = game.with_state(game.state.with_figure(Figure(ALONE, (2, 2))))
    result = Interpreter(referee.events).resolve(Aftermath(game, referee.events.moment("setup")))
    assert {outcome.game.state.figure(FIGURE).at for outcome in result.outcomes} == {(1, 1)}


def test_the_referee_refuses_what_the_rules_do(tmp_path):
    table = Table(
        tmp_path,
        """
tokens: [{token: switch, at: [2, 0]}, {token: cell, at: [1, 1], escort: 2}]
doors: [{at: [3, 1], side: east, sealed: true}]
figures: [{figure: grunt, at: [6, 1]}]
triggers: [{event: {use: switch}, do: []}]
""",
    )

    def escort(*way):
        return Move("escort", ALONE, PieceId("tokens", 1), way)

    def allowed(*moves):
        return [table.referee.allows(table.game, move) for move in moves]

    too_far = escort((1, 1), (1, 2), (1, 3), (2, 3))
    assert allowed(USE, escort((1, 1), (1, 2), (1, 3)), too_far) == [False, True, False]
    table.walk((1, 0), (2, 1), (3, 1))
    through = Move("step", ALONE, None, ((3, 1), (4, 1)))
    shut = Move("open", ALONE, DOOR), through, Move("frag", ALONE, FIGURE)
    assert allowed(USE, *shut) == [True, False, False, False]
    table.make(USE)
    assert allowed(USE) == [False]


def test_a_trigger_that_repeats_counts_its_times_afresh(tmp_path):
    trigger = "{event: {use: switch}, times: 2, repeat: true, do: [{add: {turns: 1}}]}"
    table = Table(tmp_path, f"{SWITCH}counters: {{turns: 0}}\ntriggers: [{trigger}]")
    turns = []
    for _ in range(5):
        table.make(USE)
        turns.append(table.value("turns"))
    assert turns == [0, 1, 1, 2, 2]
