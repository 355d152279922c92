"""Everything on the table during one game. The rules change it; bots and screens read it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from authoring.board.masks import Mask
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.core.state import Figure, State
from authoring.games.doom.script.changes import Drop
from authoring.games.doom.script.game_state import Call, GameState
from authoring.games.doom2016.model.cards import Invasion
from authoring.games.doom2016.play.actions import Flow, GameAction, Team
from authoring.games.doom2016.play.cards import NO_SHOT, AttackDie, PlayCard, Profile, Shot
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.gait import Gait, Spot
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.things import Things

Line: TypeAlias = dict[str, Any]
"""One event of the log."""
INVADER: Team = "invader"
MARINES: Team = "marines"


class Fighter:
    """A marine or a demon. One that is off the map keeps its last place."""

    def __init__(self, name: str, id: PieceId, profile: Profile, side: Team, piles: Piles) -> None:
        self.name, self.id, self.profile, self.side = name, id, profile, side
        self.is_marine, self.is_large = side == MARINES, profile.size != (1, 1)
        self.piles = piles
        """Every demon has the invader's."""
        self.is_on_map = self.is_stunned = False
        self.pose = self.base = self.damage = 0
        self.as_figure: Figure | None = None
        """As the script knows figures. It is kept until it moves."""
        self.own_health, self.stagger = profile.health, profile.stagger
        self.exhausted: list[PlayCard] = []
        self.aim = NO_SHOT
        """What effects have added to its next attack."""
        self.last_shot = profile.shot
        self.keep(*profile.abilities)

    def keep(self, *cards: PlayCard) -> None:
        """Sets its abilities and its class, squad and Glory Kill cards, and what they give."""
        self.kept = cards
        self.by_timing = {
            t: [c for c in cards if t in c.rules] for card in cards for t in card.rules
        }
        lasting = [a for card in cards for r in card.rules.get("always", ()) for _, a in r.acts]
        self.extra_health = sum(act.health or 0 for act in lasting)
        self.initiative = 1 + sum(act.initiative or 0 for act in lasting)
        self.ignores = {act.ignore for act in lasting}
        self.way_of_moving = self.profile.size, self.profile.is_flying, "difficult" in self.ignores

    @property
    def health(self) -> int:
        return self.own_health + self.extra_health

    @property
    def is_staggered(self) -> bool:
        return self.stagger is not None and self.damage >= self.stagger


@dataclass(eq=False, slots=True)
class Activation:
    figure: Fighter
    points: int = 0
    shot: Shot | None = None
    """The attack that it has still to make."""
    card: PlayCard | None = None
    """The last one played."""
    is_brief: bool = False
    """True if it only spends points that it gained outside its activation."""
    is_over: bool = False
    mains: int = 1
    """The main actions that are left."""
    spare_mains: int = 0
    """Those of them that do not go with a sprint."""
    may_follow: bool = False
    """True if the next card may be one more main action of the same set."""
    steps: int = 0
    uses: int = 0
    """How often it has used the objective."""
    played: list[PlayCard] = field(default_factory=list)
    done: list[GameAction] = field(default_factory=list)
    """The effects that it has used at will."""


@dataclass(eq=False)
class Strike:
    """An attack, while it is made."""

    attacker: Fighter
    defender: Fighter
    card: PlayCard | None
    dice: list[AttackDie]
    range: int
    cover: bool
    is_extra: bool
    rolls: list[int] = field(default_factory=list)
    revealed: list[PlayCard] = field(default_factory=list)
    """The last one counts."""
    is_exposed: bool = False
    """True once an effect has taken cover away, which no other gives back."""
    to_drop: int = 0
    bonus: int = 0
    added_shields: int = 0
    pierce: int = 0
    dealt: int | None = None
    """Known once it is over."""
    afterwards: list[Flow[None]] = field(default_factory=list)
    """The rules that wait for its end."""

    @property
    def shields(self) -> int | None:
        """None for a dodge."""
        profile, icon = self.defender.profile, self.revealed[-1].defense if self.revealed else 0
        icon = profile.special_defense if icon == "special" else icon
        if icon == "dodge":
            return None
        return max(icon + profile.is_tough + self.added_shields - self.pierce, 0)

    @property
    def damage(self) -> int:
        """As things stand."""
        shields = self.shields
        return 0 if shields is None else max(sum(self.rolls) + self.bonus - shields, 0)


class Tabletop:
    """What is hidden: the order of each deck and of `initiative`, and from the other side the
    hands, the event sets and the `invasion` card."""

    def __init__(self, scenario: Scenario2016, luck: Luck) -> None:
        self.scenario, self.luck = scenario, luck
        self.log: list[Line] = []
        self.marines: list[Fighter] = []
        self.demons: list[Fighter] = []
        """Those on the map."""
        self.invader, self.glory_kills = Piles(INVADER, luck), Piles("", luck, scenario.glory_kills)
        self.invasion: Invasion | None = None
        self.initiative: list[str] = []
        """The next card is the first."""
        self.exhausted: set[str] = set()
        """Types of demon."""
        self.argent: Counter[str] = Counter()
        """On each demon card, and under the empty name on the invasion card."""
        self.threat_tokens = self.newcomers = self.numbered = 0
        self.reserved: list[PieceId] = []
        """The mission's own figures that have not been on the map yet."""
        self.dormant: list[Figure] = []
        """Those of them that stand on an absent tile."""
        self._crowd: tuple[Fighter | None, tuple[Mask, Mask]] | None = None
        """The last answer of `crowd`. It holds while only the figure that it leaves out moves."""
        self.activation: Activation | None = None
        self.summoning: Mask = 0
        """The space of the portal whose group is being picked or placed."""
        self.waiting: list[Call] | None = None
        """While the script runs, the events that wait their turn."""
        self.drops: list[Drop] = []
        self.game = scenario.events.new_game
        """The script's state. Its figures are those of the last time that the script ran."""
        self.things = Things(scenario, self.game.state)
        self.field = self.things.field

    def set_game(self, game: GameState) -> None:
        old, new, self.game = self.game.state, game.state, game
        if (old.active, old.keys, old.moved, old.carried) != (
            (new.active, new.keys, new.moved, new.carried)
        ) or any(id.field not in _FIGURES for id in old.absent ^ new.absent):
            self.things = Things(self.scenario, new)
            self.field = self.things.field

    def set_state(self, state: State) -> None:
        self.set_game(self.game.with_state(state))

    def current_game(self) -> GameState:
        """With every figure where it is now."""
        figures = [each.as_figure or self._figure(each) for each in self.on_map()]
        state = self.game.state._replace(figures=frozenset(figures + self.dormant))
        return self.game.with_state(state)

    def _figure(self, fighter: Fighter) -> Figure:
        x, y, *size = self.spot(fighter)
        kind = None if fighter.is_marine else fighter.profile.id
        fighter.as_figure = Figure(fighter.id, (x, y), (size[0], size[1]) if size else (1, 1), kind)
        return fighter.as_figure

    def note(self, event: str, **keys: Any) -> None:
        self.log.append({"event": event, **keys})

    # Figures

    def on_map(self) -> list[Fighter]:
        return [marine for marine in self.marines if marine.is_on_map] + self.demons

    def enemies_of(self, figure: Fighter) -> list[Fighter]:
        return self.demons if figure.is_marine else [m for m in self.marines if m.is_on_map]

    def crowd(self, but: Fighter | None = None) -> tuple[Mask, Mask]:
        """The spaces of the marines and those of the demons."""
        if self._crowd and self._crowd[0] is but:
            return self._crowd[1]
        marines = demons = 0
        for marine in self.marines:
            if marine.is_on_map and marine is not but:
                marines |= marine.base
        for demon in self.demons:
            if demon is not but:
                demons |= demon.base
        self._crowd = but, (marines, demons)
        return marines, demons

    def occupied(self, but: Fighter | None = None) -> Mask:
        marines, demons = self.crowd(but)
        return marines | demons

    def named(self, name: str) -> Fighter:
        for figure in self.demons if "#" in name else self.marines:
            if figure.name == name:
                return figure
        raise KeyError(name)

    def types_on_map(self) -> list[str]:
        return list(dict.fromkeys(demon.profile.id for demon in self.demons))

    def gait(self, figure: Fighter) -> Gait:
        return self.field.gait(*figure.way_of_moving)

    def spot(self, figure: Fighter) -> Spot:
        return self.gait(figure).spot(figure.pose)

    def place_of(self, figure: Fighter) -> list[int]:
        """As the log gives it."""
        return list(self.spot(figure)[:2])

    def put(self, figure: Fighter, pose: Mask) -> None:
        figure.pose, figure.base, figure.is_on_map = pose, self.gait(figure).base(pose), True
        figure.as_figure = None
        if self._crowd and self._crowd[0] is not figure:
            self._crowd = None

    def take_off(self, figure: Fighter) -> None:
        figure.is_on_map, self._crowd = False, None
        if not figure.is_marine:
            self.demons.remove(figure)


_FIGURES = ("figures", "marines", "summoned")
