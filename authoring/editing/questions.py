"""A change that asks the author one thing after another, in lists and on the map.

It is written as a generator, which yields each question and is sent the answer.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from authoring.editing.draft import Thing
from authoring.editing.tools import Stamp

_T = TypeVar("_T")


@dataclass(frozen=True)
class MenuItem(Generic[_T]):
    value: _T
    label: str
    group: str = ""
    note: str = ""


@dataclass(frozen=True)
class Menu:
    """Its answer is the value of one item."""

    heading: str
    items: Sequence[MenuItem[Any]]
    first: int = 0
    cancel: str = "Cancel"
    """What the button says that gives no answer."""


@dataclass(frozen=True)
class TextQuestion:
    heading: str
    text: str
    value: str = ""
    may_be_empty: bool = False


@dataclass(frozen=True)
class MapQuestion:
    """Its answer is the picked things; none, if the author has picked a free space."""

    prompt: str
    accepts: Callable[[Thing], bool]
    new: Sequence[Stamp] = ()
    """What may be put on a free space. If there is just one, the answer is the new thing."""


Question: TypeAlias = Menu | TextQuestion | MapQuestion
Asking: TypeAlias = Generator[Question, Any, _T]


class NoAnswerError(Exception):
    """Raised at the question that the author has cancelled."""


def choose(heading: str, items: Sequence[MenuItem[_T]], first: int = 0) -> Asking[_T]:
    value: _T = yield Menu(heading, items, first)
    return value


def choose_number(heading: str, numbers: Iterable[int], usual: int) -> Asking[int]:
    """From a list, so that the mouse is enough. Typing the number finds it."""
    items = [MenuItem(number, str(number)) for number in numbers]
    first = next((index for index, item in enumerate(items) if item.value == usual), 0)
    return choose(heading, items, first)
