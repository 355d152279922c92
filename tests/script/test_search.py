"""The search gives the answers of a plain one that merges nothing, and its plays are real."""

from itertools import product
from pathlib import Path

import pytest

import authoring
from authoring.games.doom.core.state import marine_id
from authoring.games.doom.script.referee import Move, Referee
from authoring.games.doom.script.script import Script
from authoring.games.doom.search.examples import crowds, first_loop, winning_play
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.winning import Winning
from authoring.workspace.opening import open_map
from benchmarks import scripts
from tests.script.missions import write
from tests.script.plain_search import RULES, plain_findings
from tests.script.random_scripts import random_case
from tests.script.random_zones import zoned_case
from tests.support import ROOT, expected_findings, write_pack
from tests.sweeps import sample

SEEDS = sample([*range(18), 32, 40], of=range(80))  # the first 18 have each theme
RANDOM = [*product([random_case], SEEDS), *product([zoned_case], range(sample(5, of=20)))]
cases = pytest.mark.parametrize(("make", "seed"), RANDOM)
TRAPS = sorted((Path(__file__).parent / "traps").glob("*.yaml"))
MOST_STATES = 300


def searches_of(path):
    setup = open_map(path).scene.position
    return Searches(Script(setup.map), setup)


def replayed(searches, marines, play):
    """The referee and the game at the end, when a new referee makes each move of a play."""
    setup = searches.setup.after(searches.setup.map.setup_for(marines))
    referee = Referee(Script(setup.map), setup)
    game = referee.new_game
    for move, _, outcome in play:
        assert referee.allows(game, move)
        assert outcome.game in [each.game for each in referee.play(game, move).outcomes]
        game = outcome.game
    return referee, game


def single_moves(referee, game):
    """All that the referee allows, but for chance, and for escorts of more than one step."""
    position, pieces = referee.events.position(game.state), referee.map.by_id
    spaces = position.numbering.spaces(position.walkable)
    moves = [Move("end-round")]
    for marine in filter(None, (game.state.figure(marine_id(n)) for n in range(4))):
        load = game.state.load_of(marine.id)
        moves += [Move("step", marine.id, load, (marine.at, to)) for to in spaces]
        kinds = product(("open", "use", "pick-up", "frag"), pieces)
        moves += [Move(kind, marine.id, id) for kind, id in kinds]
        for id, to in product(filter(referee.script.escort_steps, pieces), spaces):
            moves.append(Move("escort", marine.id, id, (position.now(pieces[id]).at, to)))
    return [move for move in moves if referee.allows(game, move)]


def winners_after(referee, game):
    games, seen = [game], {game}
    for each in games:
        if len(seen) > MOST_STATES or each.winner == "marines":
            break
        for move in single_moves(referee, each):
            new = {outcome.game for outcome in referee.play(each, move).outcomes} - seen
            games += new
            seen |= new
    return {each.winner for each in seen}


@pytest.mark.sweep
@cases
def test_a_random_script_gives_what_a_plain_search_finds(make, seed, tmp_path):
    case = make(seed)
    expected = plain_findings(case)
    found = {(f.rule, f.path) for f in authoring.check(write_pack(tmp_path, case.files()))}
    if expected is None:
        pytest.skip("too large for the plain search")
    assert {each for each in found if each[0] in (*RULES, "not-checked")} == expected


def test_the_random_scripts_have_both_games_and_each_fault_but_a_loop(tmp_path):
    made = [random_case(seed) for seed in SEEDS]
    packs = (write_pack(tmp_path / str(n), case.files()) for n, case in enumerate(made))
    rules = {finding.rule for pack in packs for finding in authoring.check(pack)}
    assert rules >= set(RULES) - {"trigger-loop"}
    assert {case.game for case in made} == {"doom-2016", "doom-2004"}


@pytest.mark.sweep
@cases
def test_each_play_that_is_told_replays_to_what_it_claims(make, seed, tmp_path):
    searches = searches_of(write_pack(tmp_path, make(seed).files()))
    if loop := first_loop(searches):
        referee, game = replayed(searches, loop.squads[0], loop.play)
        assert referee.allows(game, loop.move)
        assert referee.play(game, loop.move).loop
        return
    winning = Winning(searches)
    for marines in searches.squads:
        graph = winning.graph(marines, exact=True)
        hasty = winning_play(searches, marines)
        if (end := graph.won_by("marines")) is None:
            assert hasty.won_by("marines") is None
            continue
        for play in (searches.act_out(graph, graph.way_to(end)), hasty):
            assert replayed(searches, marines, play)[1].winner == "marines"
    if searches.script.winning("marines") and (stuck := winning.dead_end()):
        play = searches.act_out(stuck.graph, stuck.graph.way_to(stuck.link.source, stuck.link))
        referee, game = replayed(searches, stuck.squads[0], play)
        assert (game.winner, play[-1].outcome.fired[:1]) == ("", list(stuck.link.fired[:1]))
        assert "marines" not in winners_after(referee, game)


def test_each_play_that_crowds_the_map_replays_with_those_pieces_on_it(tmp_path):
    lengths = []
    for seed in range(80):
        searches = searches_of(write_pack(tmp_path / str(seed), random_case(seed).files()))
        if first_loop(searches):
            continue
        pieces = list(searches.setup.map.by_id)
        for marines, field in product(searches.squads, ("tokens", "figures")):
            for crowd in crowds(searches, marines, [id for id in pieces if id.field == field], 0):
                referee, game = replayed(searches, marines, play := crowd.play())
                assert referee.events.present(game.state, crowd.pieces) == list(crowd.pieces)
                lengths.append(len(play))
    assert sum(length > 1 for length in lengths) >= 5


def test_each_play_that_ends_at_once_replays_to_its_winner(tmp_path):
    script = """
    triggers:
      - {event: setup, do: [{random: [[], [{win: invader}]]}]}
      - {if: {marines: 2}, do: [{win: marines}]}
    """
    searches, ends = searches_of(write(tmp_path, script)), set()
    for marines, play in Winning(searches).at_once():
        assert [played.move.kind for played in play] == ["setup"]
        ends.add((marines, replayed(searches, marines, play)[1].winner))
    assert ends == {*product(searches.squads, ["invader"]), (2, "marines")}


@pytest.mark.parametrize("path", TRAPS, ids=lambda path: path.stem)
def test_a_script_that_tempts_a_wrong_merge_gives_its_expected_findings(path):
    found = [each for each in authoring.check(path) if each.severity != "note"]
    assert sorted((f.line, f.severity, f.rule) for f in found) == expected_findings(path)


@pytest.mark.parametrize("make", [scripts.valves, scripts.named_valves])
def test_twelve_valves_are_thirteen_states_for_any_number_of_marines(make, tmp_path):
    winning = Winning(searches_of(make(tmp_path, 0).scripted))
    (graph,) = {winning.graph(marines) for marines in (4, 3, 2, 1)}
    assert len(graph.nodes[1:]) == 13


def test_a_mission_with_22_triggers_is_searched_in_full_and_is_sound(tmp_path):
    findings = authoring.check(scripts.siege(tmp_path, 0).scripted)
    assert [finding.rule for finding in findings if finding.severity != "note"] == []


def test_a_closing_door_and_a_side_room_do_not_multiply_an_escorts_states():
    searches = searches_of(ROOT / "tests" / "scripted" / "doom-2016" / "meltdown.yaml")
    graph = Winning(searches).graph(4)
    assert [trigger.id for trigger in graph.search.part.triggers] == [
        "shut",
        "wake",
        "hack",
        "home",
    ]
    assert len(graph.nodes) < 50
