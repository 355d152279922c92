"""A game between a person and a bot, or of a person with both sides."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from authoring.games.doom2016.bots.bot import Bot
from authoring.games.doom2016.bots.games import new_bot
from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.play.actions import STOP, GameAction, Team
from authoring.games.doom2016.play.match import Match
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion
from authoring.games.doom2016.views.playing.questions import question_for
from authoring.games.doom2016.views.playing.story import Passage, Story
from authoring.games.doom2016.views.playing.viewpoint import BOTH_SIDES, Viewpoint

Role: TypeAlias = Literal["marines", "invader", "both"]
_ON_THE_WAY = ("step", "teleport", "teleporter")
"""Anything else that happens stops a walk."""


class Seating(NamedTuple):
    """Who plays."""

    role: Role
    marines: int
    bot: str = "greedy"

    @property
    def sides(self) -> tuple[Team, ...]:
        return BOTH_SIDES if self.role == "both" else (self.role,)


class BotTable:
    """Bots think about a copy of the game, so another thread may ask them while it is drawn."""

    def __init__(self, scenario: Scenario2016, seed: int, name: str) -> None:
        setup = Position2016(Map2016(scenario.map.mission, scenario.map.pack))
        self._scenario = Scenario2016(setup.after(scenario.setup.state))
        self._seed, self._name = seed, name
        self._match: Match | None = None
        self._bots: dict[Team, Bot] = {}

    def choose(self, actions: Sequence[GameAction]) -> GameAction:
        """What a bot would do after these."""
        match = self._match
        if match is None or match.actions != list(actions[: len(match.actions)]):
            match = self._match = Match(self._scenario, self._seed)
            self._bots.clear()
        for action in actions[len(match.actions) :]:
            if match.turn:  # a person has decided, so any plan for that side is void
                self._bots.pop(match.turn, None)
            match.apply(action)
        assert match.turn
        if match.turn not in self._bots:
            seed = self._seed + len(actions)
            self._bots[match.turn] = new_bot(self._name, match.turn, self._scenario, seed)
        match.apply(action := self._bots[match.turn].choose(match))
        return action


class Sitting:
    """It moves the game on by a gesture of the player or an action of a bot, and undoes that."""

    def __init__(
        self,
        scenario: Scenario2016,
        seed: int,
        seating: Seating,
        actions: Iterable[GameAction] = (),
        gestures: Iterable[int] = (),
    ) -> None:
        self.seating, self.view = seating, Viewpoint(scenario, seating.sides)
        self.story = Story(self.view, seed)
        self.bots = BotTable(scenario, seed, seating.bot)
        for action in actions:
            self.story.apply(action)
        self.gestures = [each for each in gestures if each < len(self.match.actions)]
        """How many actions had been taken before each of the player's gestures."""
        self._lent: tuple[Team, Callable[[], bool]] | None = None
        """The side that the player has left to the bot, and whether that still holds."""
        self._declined: set[tuple[int, object]] = set()
        """The effects not to ask about, each with the round."""
        self._question: PlayQuestion | None = None

    @property
    def match(self) -> Match:
        return self.story.match

    @property
    def is_bots_turn(self) -> bool:
        side = self.match.turn
        is_lent = self._lent is not None and self._lent[0] == side and self._lent[1]()
        return side is not None and (side not in self.seating.sides or is_lent)

    @property
    def question(self) -> PlayQuestion | None:
        """None unless the player is to decide."""
        if self.match.decision is None or self.is_bots_turn:
            return None
        if self._question is None:
            self._question = question_for(self.view, self.match.table, self.match.decision)
        return self._question

    @property
    def news(self) -> int:
        """The first action that the player may not have seen yet."""
        return self.gestures[-1] + 1 if self.gestures else 0

    def take(self, option: PlayOption) -> bool:
        """False if something happened on the way, so that the rest of a walk was left undone."""
        self.gestures.append(len(self.match.actions))
        decision, is_whole = self.match.decision, True
        for action in option.actions:
            if not (is_whole and self.match.decision is decision and self.match.allows(action)):
                is_whole = False
                break
            is_whole = all(each.event in _ON_THE_WAY for each in self._apply(action))
        else:
            is_whole = True
        self._pass_idle_turns()
        return is_whole

    def take_bots(self, action: GameAction) -> list[Passage]:
        """Returns what the player saw of it."""
        told = self._apply(action)
        self._pass_idle_turns()
        return told

    def lend(self, *, whole_card: bool = False) -> None:
        """Lets the bot play the rest of this activation, or else answer this question. With
        `whole_card`, it plays until the next initiative card is turned."""
        match, table, decision = self.match, self.match.table, self.match.decision
        assert decision

        def moment() -> object:
            if whole_card:
                return table.game.round, len(table.initiative)
            return table.activation if decision.topic == "act" else len(match.actions)

        now = moment()
        self.gestures.append(len(match.actions))
        self._lent = decision.side, lambda: moment() == now

    def decline_for_the_round(self) -> None:
        """Passes, and does so again whenever nothing but these effects is on offer."""
        self.gestures.append(len(self.match.actions))
        self._declined |= self._effects_on_offer()
        self._pass_idle_turns()

    def _effects_on_offer(self) -> set[tuple[int, object]]:
        decision, round = self.match.decision, self.match.table.game.round
        options = decision.options if decision and decision.topic == "effect" else ()
        return {(round, each.what) for each in options if each != STOP}

    def undo(self) -> bool:
        """Takes back the last gesture, with all that came of it. False if there is none."""
        if not self.gestures:
            return False
        self.story.go_back(self.gestures.pop())
        self._lent = self._question = None
        self._declined.clear()
        return True

    def _apply(self, action: GameAction) -> list[Passage]:
        self._question = None
        return self.story.apply(action)

    def _pass_idle_turns(self) -> None:
        while self.match.turn and not self.is_bots_turn:
            effects = self._effects_on_offer()
            if not (effects <= self._declined if effects else self.match.legal_actions() == [STOP]):
                return
            self._apply(STOP)
