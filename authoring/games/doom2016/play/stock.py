"""Which of a pack's cards a game is played with, where the mission does not say."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from authoring.errors import DoomkitError
from authoring.games.doom2016.model.cards import Marine, WeaponSet
from authoring.games.doom2016.play.components import Components
from authoring.model.document import Document
from authoring.packs.pack import Pack, require

_D = TypeVar("_D", bound=Document)
STARTING_WEAPONS = 2
EVENT_SETS = 3


def preferring_own(
    pack: Pack,
    documents: Iterable[_D],
    is_enough: Callable[[Sequence[_D]], bool] = bool,
    build: Callable[[Components, _D], object] | None = None,
) -> list[_D]:
    """The pack's own cards, and the box's only if those are not enough. `pack` has no stand-ins.

    Of the box's, first come all those that `build` finds complete, and then all that need
    stand-ins. A weapon that is known by name only is the last resort; no other such card is taken.
    """
    documents = list(documents)
    chosen = [each for each in documents if not _is_the_boxs(pack, each)]
    if is_enough(chosen):
        return chosen
    incomplete: list[_D] = []
    names: list[_D] = []
    for document in (each for each in documents if _is_the_boxs(pack, each)):
        trial = Components(pack)
        if require(pack, type(document), document.id).is_name_only:
            names += [document] * isinstance(document, WeaponSet)
            continue
        if build:
            build(trial, document)
        (incomplete if trial.missing or trial.stand_ins else chosen).append(document)
    chosen += [] if is_enough(chosen) else incomplete
    while names and not is_enough(chosen):
        chosen.append(names.pop(0))
    return chosen


def _is_the_boxs(pack: Pack, document: Document) -> bool:
    return pack.is_from_the_box(document) and not document.replaces


def marine_cards(pack: Pack, marines: int) -> list[Marine]:
    """A card that replaces another keeps that one's place in the order."""
    ids: dict[str, None] = {}
    for source in (pack, *pack.required):
        for kind, id in source.own:
            if kind == Marine.kind:
                ids.pop(id, None)
                ids[id] = None
    if len(ids) < marines:
        raise DoomkitError(f"there are only {len(ids)} marine cards; add one with 'kind: marine'")
    return [require(pack, Marine, id) for id in list(ids)[:marines]]


def can_arm(tokens: Mapping[str, int], marines: int) -> bool:
    """Whether each of these marines can get different starting weapons."""
    return sum(min(max(left, 0), marines) for left in tokens.values()) >= STARTING_WEAPONS * marines
