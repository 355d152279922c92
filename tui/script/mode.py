"""What takes the map screen over for a while, and gives the keys another meaning."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from authoring.editing.tools import MapState
from authoring.render.picture import Overlay
from tui.widgets.map_view import MapView
from tui.work_screen import Job


class MapMode(ABC):
    jobs: Mapping[str, Callable[..., str | None]]
    """What carries out each action that it takes over, by the action's method."""
    lets_pass: tuple[str, ...] = ()
    """The methods of the screen's own actions that work meanwhile."""
    keys: tuple[str, ...]
    """The actions for the key bar."""

    @property
    def state(self) -> MapState | None:
        """What the map shows, if not the mission as it is written."""
        return None

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def overlay(self) -> Overlay: ...

    @abstractmethod
    def lines(self) -> list[tuple[str, str]]:
        """For the status, each with its style."""

    @abstractmethod
    def job_for(self, event: MapView.Pointed) -> Job | None: ...

    @abstractmethod
    def give_way(self) -> None:
        """Ends it for something else that the author has clicked, or raises DoomkitError."""
