"""A table that a test lays by hand, with loaded dice and stacked decks."""

from authoring.games.doom2016.play.actions import STOP, GameAction
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.rules import activations, rounds, setup
from authoring.games.doom2016.play.table import Tabletop
from tests.play.scenarios import drawn_scenario

_TOLD = {
    "attack": ("figure", "target", "damage"),
    "frag": ("figure", "by"),
    "damage": ("figure", "amount"),
    "step": ("figure", "cost"),
    "pickup": ("figure", "token"),
    "draw": ("figure",),
    "discard": ("figure",),
    "summon": ("portal",),
    "place": (),
    "setup": (),
    "initiative": (),
    "round": ("number",),
    "end": ("winner", "reason"),
}


class LoadedLuck(Luck):
    """A die shows the next of `rolls`, or else 1."""

    def __init__(self):
        super().__init__(1)
        self.rolls = []

    def pick(self, options):
        if isinstance(options[0], int):
            return self.rolls.pop(0) if self.rolls else 1
        return super().pick(options)


class Bench:
    """Every hand is empty, and every deck shows no shields until it is stacked."""

    def __init__(self, *arguments, **keywords):
        self.scenario = scenario = drawn_scenario(*arguments, **keywords)
        self._read = 0
        self.match = Match(scenario, 1)
        self.table = self.match.table = table = Tabletop(scenario, LoadedLuck())
        self.run(setup.set_up(table, 1))
        self.finish()
        gifts = [gift for gift in scenario.pick_ups.values() if not isinstance(gift, int)]
        sets = [scenario.standard_set, *scenario.weapons.values(), *scenario.event_sets, *gifts]
        cards = [card for each in sets for card in each.cards]
        self.cards = {card.id: card for card in (*cards, *scenario.classes, *scenario.glory_kills)}
        for marine in table.marines:
            marine.piles.hand, marine.piles.deck = [], [self.cards["kit/walk"]] * 12
        table.invader.deck = [self.cards["calm/none"]] * 12
        self._figures = {figure.name: figure for figure in (*table.marines, *table.demons)}
        self.opening = self.told()

    def __getitem__(self, name):
        return self._figures.get(name) or self.table.named(name)

    def at(self, name):
        return self.table.spot(self[name])

    # Laying the table

    def piles(self, owner):
        return self.table.invader if owner == "invader" else self[owner].piles

    def give(self, owner, *ids):
        self.piles(owner).hand += [self.cards[id] for id in ids]

    def stack(self, owner, *ids):
        """The first is on top."""
        self.piles(owner).deck += [self.cards[id] for id in reversed(ids)]

    def roll(self, *faces):
        self.table.luck.rolls += faces

    # Playing

    def run(self, flow):
        self.match.go_on_with(flow)

    def activate(self, name, *cards):
        """With these cards given to it, and played."""
        self.give(name, *cards)
        self.run(activations.activate(self.table, self[name]))
        for card in cards:
            self.do("card", card)

    def status_phase(self):
        self.run(rounds.status_phase(self.table))

    def do(self, kind, what="", who="", at=()):
        self.match.apply(GameAction(kind, what, who, at))

    def step(self, *spots):
        for spot in spots:
            self.do("step", at=spot)

    def attack(self, who):
        self.do("attack", who=who)

    def stop(self):
        self.match.apply(STOP)

    def finish(self):
        """Passes where that is allowed, and else takes the first choice."""
        while actions := self.match.legal_actions():
            self.match.apply(STOP if STOP in actions else actions[0])

    # Looking

    @property
    def topic(self):
        return self.match.decision and self.match.decision.topic

    @property
    def points(self):
        return self.table.activation.points

    def offered(self, kind):
        """The one thing that each legal action of a kind names."""
        actions = (action for action in self.match.legal_actions() if action.kind == kind)
        return {
            action.at or (action.who if action.what == "" else action.what) for action in actions
        }

    def last(self, event):
        return next(line for line in reversed(self.table.log) if line["event"] == event)

    def told(self, most=None):
        """The lines that it has not told yet, each in a few words."""
        lines = self.table.log[self._read :][:most]
        self._read += len(lines)
        return [_words(line) for line in lines]


def _words(line):
    keys = _TOLD.get(line["event"], [key for key in line if key != "event"])
    return " ".join(str(line[key]) for key in ("event", *keys))
