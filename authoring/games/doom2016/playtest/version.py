"""One version of a mission, in a form that can be handed to another process."""

from collections.abc import Callable
from functools import cached_property

from authoring.games.doom2016.model.cards import WeaponSet
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.play.scenario import Scenario2016
from authoring.games.doom2016.views.scene import Scene2016


class MissionVersion:
    """A worker that is forked finds it open. One that starts afresh gets only `open_scene`."""

    def __init__(self, open_scene: Callable[[], Scene2016], scene: Scene2016 | None = None) -> None:
        """`open_scene` must be picklable. `scene` is what it returns, if that is at hand."""
        self._open_scene, self._scene = open_scene, scene
        self._scenarios: dict[int, Scenario2016] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._open_scene,)

    @cached_property
    def scene(self) -> Scene2016:
        return self._scene or self._open_scene()

    @property
    def mission(self) -> Mission:
        return self.scene.position.map.mission

    @cached_property
    def weapons(self) -> dict[str, str]:
        """The role of each weapon set."""
        return {weapon.id: weapon.role for weapon in self.scene.pack.all(WeaponSet)}

    def scenario(self, marines: int) -> Scenario2016:
        """Raises DoomkitError if it is not for this many marines, or lacks a number or a card."""
        if marines not in self._scenarios:
            self._scenarios[marines] = Scenario2016(self.scene.with_marines(marines).position)
        return self._scenarios[marines]
