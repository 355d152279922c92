"""A play of the script, to step through on the map."""

from authoring.editing.draft import Draft
from authoring.editing.tools import MapState
from authoring.errors import DoomkitError
from authoring.games.doom.views.picture import picture_of
from authoring.games.doom.views.plays import ToldMove, ToldPlay, with_marines
from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom.views.solution import solve
from authoring.phrases import sentence
from authoring.render.picture import Highlight, Overlay, Tone

_WALKED = Highlight(Tone.GOOD)


def way_to_win(draft: Draft, marines: int | None) -> ToldPlay:
    """On a scene of its own, so that it can run on another thread."""
    scene = draft.game.scene(draft.document, draft.pack)
    assert isinstance(scene, DoomScene)
    if scene.unassembled:
        raise DoomkitError(f"fix the map first: {scene.unassembled}")
    if not scene.position.starts:
        raise DoomkitError("marines have nowhere to start yet")
    solution = solve((scene.with_marines(marines) if marines else scene).position)
    if solution.play is None:
        squad = with_marines([solution.marines])
        raise DoomkitError(f"the marines cannot win {squad}: {solution.reason}")
    return solution.play


class Walkthrough:
    """Step 0 is the set-up."""

    def __init__(self, draft: Draft, title: str, play: ToldPlay) -> None:
        if play.mission != draft.document:
            raise DoomkitError("the mission has changed since; try again in a moment")
        self.draft, self.title = draft, f"{title} {with_marines([play.start.marines])}"
        self.steps = [ToldMove("the set-up", after=play.start), *play.steps]
        self.number = 0
        self._states: dict[int, MapState] = {}

    @property
    def step(self) -> ToldMove:
        return self.steps[self.number]

    def go_to(self, number: int) -> None:
        self.number = max(0, min(number, len(self.steps) - 1))

    @property
    def state(self) -> MapState:
        if self.number not in self._states:
            scene = self.draft.scene
            assert isinstance(scene, DoomScene)
            assert self.step.after
            position = scene.position.after(self.step.after)
            picture = picture_of(position, show_later=False)
            self._states[self.number] = MapState(type(scene)(position), picture)
        return self._states[self.number]

    @property
    def caption(self) -> str:
        place = f"Step {self.number} of {len(self.steps) - 1}" if self.number else self.title
        return f"{place}: {sentence(self.step.text) if self.number else 'the set-up.'}"

    @property
    def overlay(self) -> Overlay:
        way = self.step.way
        return Overlay(dict.fromkeys(way, _WALKED), ((_WALKED, "the way there"),) * bool(way))
