"""What holds at every moment of every game, whatever the players choose."""

import json
import os
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from authoring.games.doom2016.bots.games import play_game
from authoring.games.doom2016.bots.routes import Distances
from authoring.games.doom2016.play.actions import STOP, GameAction
from authoring.games.doom2016.play.match import IllegalActionError, Match
from tests.play.games import THREATS, arena, eager_game, maze
from tests.play.random_missions import scripted, with_random_effects
from tests.play.scenarios import cinder_deep, scenario_of
from tests.support import ROOT
from tests.sweeps import sample

MISSIONS = [
    *((arena, threat, 3) for threat in THREATS),
    *((maze, seed) for seed in range(20, 24)),
    *((with_random_effects, seed) for seed in range(12)),
    *((scripted, seed) for seed in (1, 27, 107, 202, 372, 513)),
    (cinder_deep, "slag-tide", 3),
]


def ids(cards):
    return Counter(card.id for card in cards)


class Stocktaking:
    """Counts all that is on the table against what the log says has come and gone."""

    def __init__(self):
        self.read, self.demons, self.taken, self.decks = 0, set(), [], {}

    def __call__(self, match):
        for line in match.log[self.read :]:
            self._follow(match, line)
        self.read = len(match.log)
        self._count_cards(match)
        self._count_figures(match)
        self._count_tokens(match)

    def _follow(self, match, line):
        scenario, event = match.scenario, line["event"]
        if event == "setup":
            sets = {each.id: each.cards for each in scenario.event_sets}
            sets |= {w.id: w.cards for w in (scenario.standard_set, *scenario.weapons.values())}
            for owner, own in (line["weapons"] | {"invader": line["event_sets"]}).items():
                self.decks[owner] = ids(card for id in own for card in sets[id])
        if event in ("setup", "summon", "place"):
            self.demons |= {name for name in line["figures"] if "#" in name}
        elif event in ("frag", "remove"):
            self.demons -= set(line.get("figures") or [line["figure"]])
        elif event == "pickup" and not line.get("carried"):
            self.taken.append(line["index"])
            gift = next(g for id, g in scenario.pick_ups.items() if id.number == line["index"])
            self.decks[line["figure"]] += ids(getattr(gift, "cards", ()))

    def _count_cards(self, match):
        table = match.table
        for piles in (table.invader, *(marine.piles for marine in table.marines)):
            found = ids([*piles.deck, *piles.hand, *piles.in_play, *piles.discards])
            assert found == self.decks[piles.owner]
        kept = [card for marine in table.marines for card in marine.kept]
        rewards = [card for card in kept if card.id.startswith("glory-kill/")]
        rewards += table.glory_kills.deck + table.glory_kills.discards
        assert ids(rewards) == ids(match.scenario.glory_kills)
        assert sum(card.id.startswith("squad/") for card in kept) == len(match.scenario.squad_cards)

    def _count_figures(self, match):
        table, topic = match.table, match.decision.topic
        if topic != "place":  # a group is logged once all of it stands
            assert {demon.name for demon in table.demons} == self.demons
        for id, number in Counter(demon.profile.id for demon in table.demons).items():
            assert number <= match.scenario.demons[id].figures
        assert all(0 <= figure.damage < figure.health for figure in table.on_map())
        if topic == "act" and match.allows(STOP) and not table.activation.is_brief:
            bases = [figure.base for figure in table.on_map()]
            assert sum(bases) == table.occupied(), "two figures share a space"
            assert all(figure.pose & table.gait(figure).free for figure in table.on_map())

    def _count_tokens(self, match):
        table, scenario = match.table, match.scenario
        assert min([*table.argent.values(), table.threat_tokens]) >= 0
        if match.decision.topic == "act" and not scenario.map.marked:
            lying = [id.number for id in table.things.pick_ups]
            assert sorted(lying + self.taken) == [id.number for id in scenario.pick_ups]
        carriers = [marine for _, marine in table.game.state.carried]
        assert len(carriers) == len(set(carriers))


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda m: f"{m[0].__name__}{m[1:]}")
def test_nothing_is_made_or_lost_and_the_log_replays_to_the_same_end(mission):
    scenario = mission[0](*mission[1:])
    match = eager_game(scenario, 7, Stocktaking(), rounds=8)
    log = json.loads(json.dumps(match.log))
    assert log[-1]["reason"] != "stuck"
    assert Match.replay(scenario, log[0]["seed"], log[-1]["actions"]).log == log


def test_a_copy_goes_its_own_way():
    match = eager_game(arena("horde", 3), 1)
    before, early = json.dumps(match.log), match.copy(40)
    assert early.log == match.log[: len(early.log)]
    assert early.allows(match.actions[40])
    early.apply(early.legal_actions()[-1])
    assert json.dumps(match.log) == before


class Prodding:
    """Tries actions that were legal at another time, or that are nearly legal now."""

    def __init__(self):
        self.chance, self.seen, self.refused = Random(1), [STOP], 0

    def __call__(self, match):
        legal = match.legal_actions()
        assert legal
        assert len(set(legal)) == len(legal)
        assert all(map(match.allows, legal))
        self.seen += legal[:3]
        one = self.chance.choice(legal)
        tries = [*self.chance.choices(self.seen, k=3), one._replace(who="x"), GameAction("x")]
        tries += [one._replace(what=99), one._replace(at=(*one.at, 1)), one._replace(at=(-9, 99))]
        if one.at:
            x, y, *size = one.at
            width = match.table.field.numbering.width
            tries += [one._replace(at=at) for at in ((x + 1, y, *size), (x + width, y - 1, *size))]
        state = len(match.log), len(match.actions), match.decision
        for action in (action for action in tries if action not in legal):
            assert not match.allows(action)
            with pytest.raises(IllegalActionError):
                match.apply(action)
            self.refused += 1
        assert state == (len(match.log), len(match.actions), match.decision)


@pytest.mark.parametrize("mission", [(arena, "assault", 4), (with_random_effects, 3)])
def test_only_a_legal_action_is_allowed_and_a_refusal_changes_nothing(mission):
    scenario, prodding = mission[0](*mission[1:]), Prodding()
    match = eager_game(scenario, 2, prodding)
    assert prodding.refused > 500
    assert match.log == eager_game(scenario, 2).log
    assert (match.turn, match.legal_actions(), match.allows(STOP)) == (None, [], False)


def test_a_game_does_not_depend_on_the_games_before_it():
    used = scenario_of(cinder_deep("cold-start", 2).setup)
    logs = [play_game(used, seed).log for seed in (1, 2, 3)]
    assert play_game(scenario_of(used.setup), 3).log == logs[2] != logs[1]


@pytest.mark.sweep
def test_games_are_the_same_in_whatever_order_a_worker_gets_them():
    setup, seeds = cinder_deep("fire-drill", 1).setup, range(sample(12, of=40))
    one, other = scenario_of(setup), scenario_of(setup)
    forwards = {seed: play_game(one, seed).log for seed in seeds}
    assert {seed: play_game(other, seed).log for seed in reversed(seeds)} == forwards


def test_nothing_is_within_a_negative_distance_however_far_the_way_is_known():
    table = Match(cinder_deep("cold-start", 1), 1).table
    way = Distances(table.gait(table.marines[0]), table.marines[0].base)
    assert way.within(10) != way.within(0) == table.marines[0].base
    assert [way.within(cost) for cost in (-1, -2, -5)] == [0, 0, 0]


def digest():
    matches = [play_game(arena(threat, 2), 5) for threat in THREATS[1::2]]
    matches += [eager_game(mission, 5) for mission in (with_random_effects(5), scripted(372))]
    return sha256(json.dumps([match.log for match in matches]).encode()).hexdigest()


def test_a_game_does_not_depend_on_the_order_of_sets():
    """This process has another hash seed, unless somebody has set the same one."""
    code = "from tests.play.test_invariants import digest; print(digest())"
    env = os.environ | {"PYTHONHASHSEED": "4711"}
    found = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, env=env, capture_output=True, text=True, check=True
    )
    assert found.stdout.strip() == digest()
