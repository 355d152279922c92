"""Exported scenarios are played in a reader of the app's rules, beside our own referee."""

from random import Random

import pytest

import authoring
from authoring.games.doom.core.state import marine_id
from authoring.games.doom.script.referee import Move, steps
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.winning import Winning
from authoring.valkyrie.exporting.pictures import Pictures
from tests.docs.test_recipes import BASE, RECIPES
from tests.script.missions import referee_of
from tests.script.random_scripts import random_case
from tests.support import CONTENT, write_pack
from tests.sweeps import sample
from tests.valkyrie.players import ENDINGS, Players, TooMuchAtOnceError
from tests.valkyrie.scenarios import exported

EXAMPLES = sorted((CONTENT / "cinder-deep" / "missions").glob("*.yaml"))


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Pictures take most of an export's time, and have tests of their own."""
    monkeypatch.setattr(Pictures, "_kept", lambda self, name, draw: "quest.ini")


def way_to_win(referee):
    """The one that `solve` tells."""
    searches, marines = Searches(referee.script, referee.setup), referee.events.marines
    graph = Winning(searches).graph(marines, exact=True)
    return searches.act_out(graph, graph.way_to(graph.won_by("marines")))


def wins_in_the_app(path, folder, turn=None):
    """With each number of marines, or with the one whose turn it is."""
    app = exported(path, folder)
    squads = range(int(app.quest["minhero"]), int(app.quest["maxhero"]) + 1)
    for marines in squads if turn is None else [squads[turn % len(squads)]]:
        players = Players(app, referee := referee_of(path, marines))
        for played in way_to_win(referee):
            players.follow(*played)
        assert {game.ending for game in players.games} == {ENDINGS["marines"]}


@pytest.mark.sweep
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_way_to_win_each_example_ends_in_victory(path, tmp_path):
    wins_in_the_app(path, tmp_path, sample(EXAMPLES.index(path), of=None))


@pytest.mark.parametrize("name", RECIPES)
def test_the_way_to_win_each_recipe_ends_in_victory(name, tmp_path):
    base = BASE.partition("tiles:")[0] if RECIPES[name].startswith("tiles:") else BASE
    pack = write_pack(tmp_path / "pack", {"mission.yaml": base + RECIPES[name]})
    wins_in_the_app(pack / "mission.yaml", tmp_path)


def moves(referee, game):
    state, position = game.state, referee.events.position(game.state)
    yield Move("end-round")
    yield from (Move("chance", chance=name) for name in referee.chance_frags() if name != "marine")
    for marine in filter(state.figure, map(marine_id, range(state.marines))):
        at = state.figure(marine).at
        for to in position.numbering.spaces(steps(position, position.mask_at(at))):
            yield Move("step", marine, state.load_of(marine), (at, to))
        for id, piece in referee.map.by_id.items():
            yield from (Move(kind, marine, id) for kind in ("open", "use", "frag", "pick-up"))
            if referee.script.escort_steps(id):
                at = position.now(piece).at
                for to in position.for_steps.neighbours(at):
                    yield Move("escort", marine, id, (at, to))


def play_at_random(app, referee, chance):
    """The players assert after each move that the app agrees. Returns the moves that they made."""
    players, game, made = Players(app, referee), referee.new_game, 0
    move = Move("setup", spaces=tuple(referee.setup.starts[:1] * referee.events.marines))
    for _ in range(40):
        result = referee.play(game, move)
        if result.loop or not result.outcomes:
            break
        outcome = chance.choice(result.outcomes)
        try:
            players.follow(move, game, outcome)
        except TooMuchAtOnceError:
            break
        game, made = outcome.game, made + 1
        if not (allowed := [each for each in moves(referee, game) if referee.allows(game, each)]):
            break
        kind = chance.choice(sorted({each.kind for each in allowed}) + ["step"] * 3)
        move = chance.choice([each for each in allowed if each.kind == kind] or allowed)
    return made


def random_mission(folder, seed):
    cases = (random_case(seed * 100 + number) for number in range(100))
    for case in (case for case in cases if case.game == "doom-2016"):
        path = write_pack(folder / "pack", case.files()) / "mission.yaml"
        if not any(finding.rule == "trigger-loop" for finding in authoring.check(path)):
            return path, case.mission["marines"]
    raise AssertionError


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(sample(10, of=30)))
def test_the_app_keeps_step_with_the_referee_on_random_scripts(seed, tmp_path):
    path, squads = random_mission(tmp_path, seed)
    app, chance = exported(path, tmp_path), Random(seed)
    assert sum(play_at_random(app, referee_of(path, marines), chance) for marines in squads * 3)
