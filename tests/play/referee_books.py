"""What the referee knows of a game. It shares no code with the engine, only the map's geometry."""

from collections import Counter
from dataclasses import dataclass, field, replace

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom2016.model.cards import Demon, Invasion, Marine, Objective, Threat
from authoring.grid import Terrain, rectangle
from tests.play.referee_cards import Deck, cards_of
from tests.play.referee_log import Lines, require

SMALL = (1, 1)


class GameOverError(Exception):
    """A side has won, so only the last line may follow."""

    def __init__(self, winner):
        self.winner = winner


@dataclass(eq=False)
class Body:
    name: str
    card: Marine | Demon
    health: int
    stagger: int | None = None
    at: tuple | None = None
    size: tuple = SMALL
    entry: PieceId | None = None
    damage: int = 0
    is_stunned: bool = False
    points: int = 0
    kept: list = field(default_factory=list)
    """The ids of its abilities, and of the cards in front of it."""
    exhausted: set = field(default_factory=set)
    next_attack: list = field(default_factory=list)
    """The acts that wait for its next attack, until its activation ends."""
    last_attack: object = None
    load: PieceId | None = None

    @property
    def is_marine(self):
        return isinstance(self.card, Marine)

    @property
    def flies(self):
        return not self.is_marine and self.card.flying

    @property
    def spaces(self):
        return set(rectangle(self.at, self.size)) if self.at else set()


@dataclass
class Turn:
    """What is left of an activation."""

    body: Body
    mains: int = 1
    mains_without_sprint: int = 0
    has_sprinted: bool = False
    attack: object = None
    card: str | None = None
    follows: str | None = None
    is_over: bool = False
    """True once its figure is fragged."""
    mains_taken: int = 0
    objective_uses: int = 0
    at_will: set = field(default_factory=set)


class Books:
    def __init__(self, setup, log):
        self.lines = Lines(log, {"argent": self._count_argent, "keys": self._take_keys})
        self.map, self.pack, self.mission = setup.map, setup.map.pack, setup.map.mission
        self.setup, self.numbering = setup, setup.numbering
        self.state = setup.state._replace(figures=frozenset())
        self._position = None
        self.cards = self.pack.derived(cards_of)
        self.threat = self.pack.get(Threat, self.mission.threat)
        self.objective = self.pack.get(Objective, self.mission.objective)
        self.invasion = self.pack.get(Invasion, log[0].get("invasion"))
        self.frag_limit = number_for(self.mission.frag_limit, self.state.marines) or (
            self.objective and self.objective.frags
        )
        self.marines, self.bodies, self.numbers = [], {}, set()
        self.decks = {"invader": Deck()}
        self.turn, self.round, self.frags = None, 0, 0
        self.exhausted, self.wiped_out, self.newcomers = set(), set(), []
        self.argent, self.argent_due, self.argent_owed = Counter(), 0, Counter()
        self.threat_tokens, self.portals_due, self.opened_from = 0, set(), None
        self.came = set()
        """The figures of the mission that have been on the map."""
        self.hear, self.calls = None, []
        """The script tells which triggers hear an event. Then they wait their turn."""
        self.drops = []
        """Tokens that fragged marines have let go, each with the spaces where it may land."""
        self.moments = []
        """The timings that have come since the last move, as (timing, this, effects used)."""
        self.licences, self.in_attack, self.attack_acts = [], False, []
        self.to_discard, self.attack_moments = [], []
        self.revealed = None
        """How many of the attack's defense cards have left the deck. None before the roll."""

    # The map

    @property
    def position(self):
        """With no figures."""
        if self._position is None or self._position.state is not self.state:
            self._position = self.setup.after(self.state)
        return self._position

    def crowded_position(self):
        figures = (
            Figure(PieceId("bodies", n), body.at, body.size)
            for n, body in enumerate(self.standing())
        )
        return self.setup.after(self.state._replace(figures=frozenset(figures)))

    def has(self, id):
        if id.field == "figures":
            return any(body.entry == id for body in self.standing())
        piece = self.map.by_id[id]
        return id not in self.state.absent if id.field == "tiles" else self.position.has(piece)

    def present(self, field):
        ids = (PieceId(field, n) for n in range(len(getattr(self.mission, field))))
        return [id for id in ids if self.has(id)]

    def spaces_of(self, id):
        for body in self.standing():
            if id in (body.entry, body.load):
                return body.spaces
        return set(self.position.now(self.map.by_id[id]).spaces)

    def terrain(self, at):
        return self.position.board.terrain.get(at)

    def range(self, origins, targets):
        rings = self.position.for_sight.rings(self.numbering.mask(origins))
        there = self.numbering.mask(targets)
        return next((n for n, ring in enumerate(rings) if ring & there), 999)

    def teleporters(self, *, active):
        ids = self.present("teleporters")
        pads = {min(self.spaces_of(id)): id for id in ids if (id in self.state.active) == active}
        return {at: id for at, id in pads.items() if at in self.position.board.standable}

    # The figures

    def standing(self):
        return [body for body in self.bodies.values() if body.at]

    def demons(self):
        return [body for body in self.standing() if not body.is_marine]

    def types(self):
        return {demon.card.id for demon in self.demons()}

    def others_on(self, spaces, body):
        return [other for other in self.standing() if other is not body and other.spaces & spaces]

    def on_the_map(self, name):
        require(name in self.bodies and self.bodies[name].at, f"{name} is not on the map")
        return self.bodies[name]

    def ground_for(self, body):
        """The top left spaces where it could stand, other figures aside."""
        position = self.position
        if body.size != SMALL:
            return set(self.numbering.spaces(position.floor().anchors(body.size)))
        return position.board.standable | (
            position.board.spaces_of(Terrain.IMPASSABLE) if body.flies else set()
        )

    def free_for(self, body):
        taken = {at for other in self.standing() if other is not body for at in other.spaces}
        return {at for at in self.ground_for(body) if taken.isdisjoint(rectangle(at, body.size))}

    def nearest(self, origin, spaces):
        found = self.position.nearest(origin, self.numbering.mask(spaces))
        return set(self.numbering.spaces(found))

    def bases_for(self, body, leaving):
        """Every way for it to stand, turned or not, once some figures have left."""
        taken = {at for other in self.standing() if other not in leaving for at in other.spaces}
        turned = (replace(body, size=size) for size in {body.size, body.size[::-1]})
        bases = (set(rectangle(at, way.size)) for way in turned for at in self.ground_for(way))
        return [base for base in bases if not base & taken]

    def is_nearest(self, body, origins):
        bases = self.bases_for(body, [body])
        least = self.range(origins, set().union(*bases))
        return body.spaces in bases and self.range(origins, body.spaces) == least

    def new_demon(self, name, at, size, entry=None):
        id, _, number = name.partition("#")
        require(number.isdigit() and number not in self.numbers, f"{name} has no new number")
        self.numbers.add(number)
        card = self.pack.get(Demon, id)
        require(sorted(size) == sorted(card.size), f"{name} has another size")
        body = Body(name, card, card.health, card.stagger, tuple(at), tuple(size), entry)
        body.kept = [key for key, each in self.cards.items() if each.owner == id]
        if entry:
            self.came.add(entry)
            boss = self.map.entry(entry)
            body.health = number_for(boss.health, self.state.marines) or body.health
            body.stagger = None if boss.stagger == "none" else boss.stagger or body.stagger
        body.health += sum(act.health or 0 for act in self.lasting(body))
        if id not in self.types():
            self.exhausted.discard(id)
        self.bodies[name] = body
        return body

    def lasting(self, body):
        effects = (effect for id in body.kept for effect in self.cards[id].effects)
        return [act for effect in effects if effect.timing == "always" for act in effect.do]

    def ignores(self, body, what):
        return any(act.ignore == what for act in self.lasting(body))

    # Cards and argent

    def happen(self, verb, thing=None, marine=None, where=None):
        self.calls += self.hear(verb, thing, marine, where)

    def moment(self, timing, this=None):
        self.moments.append((timing, this, set()))

    def deck_of(self, body):
        return self.decks[body.name if body.is_marine else "invader"]

    def draw(self, owner, number):
        deck = self.decks[owner]
        if number := min(number, deck.left):
            cards = self.lines.take("draw", figure=owner)["cards"]
            require(len(cards) == number, f"{owner} must draw {number}")
            for card in cards:
                deck.hand[deck.turn_over(card)] += 1

    def _take_keys(self, line):
        at = self.bodies[line["figure"]].at
        ids = (id for id in self.present("tokens") if self.spaces_of(id) == {at})
        require({*line["tokens"]} <= {self.map.entry(id).token for id in ids}, "no key is there")
        self.state = self.state._replace(keys=self.state.keys.union(line["tokens"]))

    def _count_argent(self, line):
        require("argent" not in self.mission.without, "the mission is without argent")
        holder, amount = line["on"], line["amount"]
        self.argent[holder] += amount
        require(self.argent[holder] >= 0, f"{holder} has not so much argent")
        if amount > 0 or holder == "invasion":
            self.argent_due -= amount
        else:
            self.argent_owed[holder] += amount

    def audit_argent(self):
        require(self.argent_due >= 0, "argent came from nowhere")
        require(not +self.argent_owed, "an ability was not paid for")
        require(set(-self.argent_owed) <= self.wiped_out, "argent was lost")
        require(set(+self.argent) <= {"invasion", *self.types()}, "argent is on an absent type")
        self.argent_due, self.argent_owed, self.wiped_out = 0, Counter(), set()

    def add_frags(self, number):
        self.frags = max(self.frags + number, 0)
        if self.frag_limit and self.frags >= self.frag_limit:
            raise GameOverError("invader")
