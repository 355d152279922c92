"""One game. Bots, replays and screens move it on through this, and nothing else."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from authoring.errors import DoomkitError
from authoring.games.doom2016.play.actions import Decision, Flow, GameAction, GameOver, Team
from authoring.games.doom2016.play.chance import Luck
from authoring.games.doom2016.play.rules import activations, rounds
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.play.table import Line, Tabletop

_MOST_ACTIONS = 50_000
"""A free action that can be repeated would let one activation go on for ever."""


class IllegalActionError(DoomkitError):
    pass


class Match:
    """A game is its scenario, its seed and the actions taken. That is all a saved one needs."""

    def __init__(self, scenario: Scenario2016, seed: int) -> None:
        self.scenario, self.seed = scenario, seed
        self.table = Tabletop(scenario, Luck(seed))
        self.actions: list[GameAction] = []
        self.winner: str | None = None
        self.decision: Decision | None = None
        """What is to be decided now, and by whom. None once the game is over."""
        self.go_on_with(rounds.play(self.table, seed))

    @classmethod
    def replay(cls, scenario: Scenario2016, seed: int, actions: Iterable[Sequence[Any]]) -> Self:
        """The actions may come from the last line of a log."""
        match = cls(scenario, seed)
        for kind, what, who, at in actions:
            match.apply(GameAction(kind, what, who, tuple(at)))
        return match

    def copy(self, actions: int | None = None) -> Self:
        """As it is, or as it was after so many actions."""
        return self.replay(self.scenario, self.seed, self.actions[:actions])

    @property
    def log(self) -> list[Line]:
        return self.table.log

    @property
    def is_over(self) -> bool:
        return self.decision is None

    @property
    def turn(self) -> Team | None:
        return self.decision.side if self.decision else None

    def legal_actions(self) -> list[GameAction]:
        if self.decision and self.decision.topic == "act" and self.table.activation:
            return activations.legal_actions(self.table, self.table.activation)
        return list(self.decision.options) if self.decision else []

    def allows(self, action: GameAction) -> bool:
        if self.decision and self.decision.topic == "act" and self.table.activation:
            return activations.allows(self.table, self.table.activation, action)
        return self.decision is not None and action in self.decision.options

    def apply(self, action: GameAction) -> None:
        if not self.allows(action):
            told = " ".join(str(part) for part in action if part not in ("", ()))
            raise IllegalActionError(f"action {len(self.actions) + 1}, '{told}', is not allowed")
        self.actions.append(action)
        try:
            self.decision = self._rules.send(action)
            if len(self.actions) >= _MOST_ACTIONS:
                self._end(GameOver(None, "stuck"))
        except GameOver as end:
            self._end(end)
        except StopIteration:
            self.decision = None

    def go_on_with(self, rules: Flow[None]) -> None:
        """Plays by these rules from here on. So one rule can be tried on a table laid by hand."""
        self._rules = rules
        try:
            self.decision = next(rules, None)
        except GameOver as end:
            self._end(end)

    def _end(self, end: GameOver) -> None:
        self.decision, self.winner, game = None, end.winner, self.table.game
        self.table.note(
            "end",
            winner=end.winner,
            reason=end.reason,
            trigger=end.trigger,
            rounds=game.round,
            frags=game.frags,
            actions=[[*action[:3], list(action.at)] for action in self.actions],
        )
