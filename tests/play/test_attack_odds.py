"""Every way in which the engine can play one attack, weighed exactly, gives what `odds` says."""

from collections import Counter
from fractions import Fraction

import pytest

from authoring.analysis.odds import Question
from authoring.games.doom2016.play.actions import STOP
from authoring.games.doom2016.play.rules import attacks
from authoring.games.doom2016.views.odds import answer
from tests.play.bench import Bench

CARDS = """
kind: weapon
id: gear
name: Gear
cards:
  - id: plain
    name: A
    action: main
    speed: 0
    defense: 0
    attack: &box {range: 3, dice: [red, black]}
  - id: sharp
    name: B
    action: main
    speed: 0
    defense: 1
    attack: *box
    effects: [{timing: attack, if: {range: 2}, do: [{pierce: 1}, {add_damage: 1}]}]
  - id: aimed
    name: C
    action: main
    speed: 0
    defense: dodge
    attack: *box
    effects: [{timing: before-attack, do: [{cover: false}]}]
---
kind: event-set
id: tricks
name: Tricks
cards:
  - {id: smoke, name: A, defense: 0, effects: [{timing: before-defense, do: [{cover: true}]}]}
  - {id: crust, name: B, defense: 0, effects: [{timing: defend, do: [{add_shields: 1}]}]}
  - {id: again, name: C, defense: 0, effects: [{timing: attack, do: [{reroll: 1}]}]}
  - {id: more, name: D, defense: 0, effects: [{timing: before-attack, do: [{add_dice: [red]}]}]}
  - {id: swap, name: E, defense: 0, effects: [{timing: attack, do: [{redraw: true}]}]}
"""
FIELDS = """
    loadouts: [{marine: alpha, weapons: [gear, rifle]}]
    event_sets: [calm, wary, odd, tricks]
"""


class UndecidedError(Exception):
    """Chance has more to say than the path gives."""

    def __init__(self, weights):
        self.weights = weights


class Walk:
    """Plays an attack along a path of outcomes and choices. It stands in for dice and deck."""

    def __init__(self, bench, attacker, defender, card, deck):
        self.bench, self.card = bench, bench.cards.get(card)
        self.attacker, self.defender, self.deck = bench[attacker], bench[defender], deck
        self.hand = list(bench.table.invader.hand)
        self.stuns = self.attacker.is_stunned, self.defender.is_stunned
        self.defender.own_health = 99
        bench.table.luck.pick = self._chance
        self.defender.piles.take_top = self._take_top

    def _chance(self, options):
        if not self.path:
            raise UndecidedError(Counter(options))
        return self.path.pop(0)

    def _take_top(self):
        self.left.remove(card := self._chance(self.left))
        return card

    def damage(self, path=()):
        """The attacker plays for the highest mean, and the defender for the lowest."""
        try:
            decision = self._play(path)
        except UndecidedError as open_:
            found = Counter()
            for outcome, ways in open_.weights.items():
                for amount, chance in self.damage((*path, outcome)).items():
                    found[amount] += chance * Fraction(ways, open_.weights.total())
            return found
        if decision is None:
            return {self.defender.damage: Fraction(1)}
        best = max if decision.side == self.attacker.side else min
        options = sorted(decision.options, key=STOP.__ne__)
        ends = [self.damage((*path, option)) for option in options]
        return best(ends, key=lambda chances: sum(n * chance for n, chance in chances.items()))

    def _play(self, path):
        table, match = self.bench.table, self.bench.match
        self.path, self.left, table.invader.hand = list(path), list(self.deck), list(self.hand)
        self.attacker.is_stunned, self.defender.is_stunned = self.stuns
        self.defender.damage = 0
        shot = self.card.shot if self.card else self.attacker.profile.shot
        match.go_on_with(attacks.attack(table, self.attacker, self.defender, shot, self.card))
        while self.path:
            match.apply(self.path.pop(0))
        return match.decision


@pytest.mark.parametrize(
    ("picture", "attack", "deck", "options"),
    [
        ("A.g", "gear/plain", "wary", {}),
        ("A~g", "gear/plain", "wary", {"cover": True}),
        ("A~g", "gear/plain", "odd", {"cover": True, "attacker_stunned": True}),
        ("A.b", "gear/plain", "odd", {}),
        ("A~o. ....", "gear/plain", "odd", {}),
        ("A.o. ....", "gear/plain", "odd", {"stunned": True}),
        ("A.o. ....", "gear/sharp", "wary", {"distance": 2}),
        ("A..g", "gear/sharp", "calm", {"distance": 3, "defender_uses": ("crust",)}),
        ("A.g", "gear/plain", "wary", {"defender_uses": ("smoke",)}),
        ("A~g", "gear/aimed", "wary", {"cover": True}),
        ("A.g", "gear/aimed", "wary", {"defender_uses": ("smoke",)}),
        ("A~g", "grunt", "gear", {"cover": True}),
        ("A.g", "grunt", "gear", {"attacker_uses": ("more",)}),
        ("A.g", "grunt", "gear", {"attacker_uses": ("again",)}),
        ("A~g", "grunt", "gear", {"cover": True, "attacker_uses": ("swap",)}),
    ],
)
def test_an_attack_deals_the_damage_that_odds_gives(picture, attack, deck, options):
    bench = Bench(picture, FIELDS, [CARDS])
    (demon,) = bench.table.demons
    attacker, defender = (demon.name, "alpha") if attack == "grunt" else ("alpha", demon.name)
    bench[attacker].is_stunned = options.get("attacker_stunned", False)
    bench[defender].is_stunned = options.get("stunned", False)
    used = (*options.get("attacker_uses", ()), *options.get("defender_uses", ()))
    bench.give("invader", *(f"tricks/{name}" for name in used))
    sets = [*bench.scenario.event_sets, *bench.scenario.weapons.values()]
    cards = next(each.cards for each in sets if each.id == deck)
    if options.get("stunned"):
        deck = None
    question = Question(
        attacker=attack, defender=bench[defender].profile.id, deck=(deck,) * bool(deck), **options
    )
    expected = answer(question, bench.scenario.pack).amounts["damage"]
    found = Walk(bench, attacker, defender, attack, cards).damage()
    assert dict(found) == {amount: chance for amount, chance in expected.items() if chance}
