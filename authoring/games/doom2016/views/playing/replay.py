"""A game that has been played, to step through both ways."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.views.playing.story import Passage, Story
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint

STRIDES: dict[str, Callable[[Passage], bool]] = {
    "action": lambda _: True,
    "activation": lambda passage: passage.event == "activate",
    "round": lambda passage: passage.event == "heading",
    "frag": lambda passage: passage.event == "frag" and "#" not in passage.figure,
    "game": lambda _: False,
}
"""What each size of step stops at. An action of which there is nothing to tell is passed over."""


class GameReplay:
    """It hides nothing. Raises DoomkitError if one of the actions is not allowed."""

    def __init__(self, scenario: Scenario2016, seed: int, actions: Iterable[Sequence[Any]]) -> None:
        self.view = Viewpoint(scenario)
        story = Story(self.view, seed)
        for kind, what, who, at in actions:
            story.apply(GameAction(kind, what, who, tuple(at)))
        self._whole, self._passages = story.match, story.passages
        self.length = len(self._whole.actions)
        self.match = self._whole.copy(0)
        self.news = 0
        """The first action of the last step."""

    @property
    def position(self) -> int:
        """How many actions have been taken."""
        return len(self.match.actions)

    @property
    def passages(self) -> list[Passage]:
        return [each for each in self._passages if each.action <= self.position]

    def stops(self, stride: str) -> list[int]:
        return sorted({0, self.length, *(p.action for p in self._passages if STRIDES[stride](p))})

    def step(self, stride: str, direction: int) -> bool:
        """False if it is at that end already."""
        stops, before = self.stops(stride), self.position
        index = bisect_right(stops, before) if direction > 0 else bisect_left(stops, before) - 1
        if index not in range(len(stops)):
            return False
        self.go_to(stops[index])
        if stride in ("activation", "round") and index:
            self.news = stops[index - 1] + 1
        return True

    def go_to(self, position: int) -> None:
        position = min(max(position, 0), self.length)
        if position < self.position:
            self.match = self._whole.copy(position)
        for action in self._whole.actions[self.position : position]:
            self.match.apply(action)
        self.news = position
