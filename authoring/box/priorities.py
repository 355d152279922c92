"""Which unknowns a mission rests on, and which of them matter the most."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from authoring.box.unknowns import Unknown, unknowns_of
from authoring.errors import DoomkitError
from authoring.games import game_of
from authoring.games.doom.model.documents import DoomMission, Monster
from authoring.games.doom2004.model.cards import Weapon2004
from authoring.games.doom2004.model.mission import Scenario
from authoring.games.doom2016.model.cards import Invasion
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.play.scenario import Scenario2016, stand_ins_used
from authoring.games.doom2016.views.scene import Scene2016
from authoring.model.answer import answer_id
from authoring.model.document import Document, MapDocument
from authoring.model.fields import Refers
from authoring.model.tile import Tile
from authoring.model.walk import marked
from authoring.packs.pack import Pack

_SHAPE_THE_MISSION = ("invasion", "objective", "threat")


class Rank(IntEnum):
    NAME_ONLY = auto()
    """The mission's rules are on it, and only its name is known. It may bring in more unknowns."""
    FACE = auto()
    """Every route and sightline that is checked depends on the terrain."""
    MONSTER = auto()
    CITED = auto()
    DEALT = auto()


class _Use(NamedTuple):
    key: str
    rank: Rank
    weight: int
    why: str


@dataclass(frozen=True)
class Agenda:
    """All the unknowns of a box, in the order in which to go through them."""

    needed: list[Unknown]
    """Those that the missions rest on, the most important first."""
    others: list[Unknown]
    own_copies: list[Unknown]
    """The missions rest on these too, but on a pack's own copy, which no answer changes."""

    @property
    def everything(self) -> list[Unknown]:
        return [*self.needed, *self.others]


def agenda_for(pack: Pack, maps: Iterable[MapDocument]) -> Agenda:
    unknowns = pack.derived(unknowns_of)
    uses = [use for each in maps for use in _uses(each, pack) if use.key in unknowns]
    weights: Counter[tuple[str, Rank]] = Counter()
    for use in uses:
        weights[use.key, use.rank] += use.weight
    used: dict[str, Unknown] = {}
    for use in sorted(uses, key=lambda use: (use.rank, -weights[use.key, use.rank])):
        used.setdefault(use.key, replace(unknowns[use.key], why=use.why))
    needed = {key: each for key, each in used.items() if not _is_copied(each, pack)}
    others = [each for key, each in unknowns.items() if key not in needed]
    kinds = list(pack.game.kinds)
    return Agenda(
        list(needed.values()),
        sorted(others, key=lambda each: kinds.index(each.bundled.kind)),
        [each for key, each in used.items() if key not in needed and _is_in_doubt(each, pack)],
    )


def _is_copied(unknown: Unknown, pack: Pack) -> bool:
    entry = pack.entry(*unknown.subject)
    return entry is not None and pack.owner(entry) is not pack.base


def _is_in_doubt(unknown: Unknown, pack: Pack) -> bool:
    copy = pack.get(type(unknown.bundled), unknown.bundled.id)
    if isinstance(copy, Tile):
        return any(face.unverified for name, face in copy.faces.items() if name == unknown.face)
    return bool(copy and copy.unverified)


def _uses(mission: MapDocument, pack: Pack) -> Iterator[_Use]:
    """An arena rests on nothing: all its squares are in its own file."""
    if not isinstance(mission, DoomMission):
        return
    for laid in mission.tiles:
        if (tile := pack.get(Tile, laid.tile)) and (face := tile.faces.get(laid.face)):
            key = f"{answer_id(Tile.kind, tile.id)}/{laid.face}"
            yield _Use(key, Rank.FACE, len(face.terrain()), "on the map")
    for card, field, number in _cited(mission, pack):
        bundled = pack.base.get(type(card), card.id)
        is_first = bundled and bundled.is_name_only and field in _SHAPE_THE_MISSION
        rank = Rank.NAME_ONLY if is_first else Rank.CITED
        why = "on the map" if field in ("figures", "tokens") else "the mission names it"
        yield from _with_what_it_needs(card, rank, number, why, mission, pack)
    for card, why in _dealt(mission, pack):
        yield from _with_what_it_needs(card, Rank.DEALT, 0, why, mission, pack)


def _with_what_it_needs(
    card: Document, rank: Rank, weight: int, why: str, mission: DoomMission, pack: Pack
) -> Iterator[_Use]:
    def use(card: Document, rank: Rank, weight: int, why: str) -> _Use:
        rank = Rank.MONSTER if isinstance(card, Monster) else rank
        return _Use(answer_id(card.kind, card.id), rank, weight, why)

    yield use(card, rank, weight, why)
    if isinstance(card, Invasion) and isinstance(mission, Mission):
        tiers = {portal.tier for portal in mission.portals}
        groups = tuple(group for group in card.groups if group.tier in tiers)
        card = card.model_copy(update={"groups": groups})
    for other, _, number in _cited(card, pack):
        verb = "summons" if isinstance(other, Monster) else "uses"
        yield use(other, max(rank, Rank.CITED), number, f"{card.label} {verb} it")


def _cited(document: Document, pack: Pack) -> Iterator[tuple[Document, str, int]]:
    """Each document that it refers to, with the field that does so, and how many it asks for."""
    for reference in marked(document, Refers):
        models = (pack.game.kinds[kind] for kind in reference.marker.kinds)
        if card := next(filter(None, (pack.get(m, reference.value) for m in models)), None):
            counts = (
                getattr(reference.owner, str(reference.path[-2]), {}) if reference.is_key else {}
            )
            number = counts.get(reference.value)
            yield card, str(reference.path[0]), number if isinstance(number, int) else 1


def _dealt(mission: DoomMission, pack: Pack) -> Iterator[tuple[Document, str]]:
    """The cards that come into play though the mission does not name them."""
    if isinstance(mission, Scenario):
        starting = (weapon for weapon in pack.all(Weapon2004) if weapon.starting)
        yield from ((weapon, "every marine has it") for weapon in starting)
    elif isinstance(scene := game_of(pack).scene(mission, pack), Scene2016):
        for kind, id in () if scene.unassembled else _in_a_playtest(scene):
            if card := pack.get(pack.game.kinds[kind], id):
                yield card, "a playtest deals it"


def _in_a_playtest(scene: Scene2016) -> Iterator[tuple[str, str]]:
    setup = scene.position
    for marines in reversed(setup.map.mission.squads):
        with suppress(DoomkitError):
            game = Scenario2016(setup.after(setup.map.setup_for(marines)))
            yield from (("invasion", card.id) for card in game.invasions)
            yield from (("weapon", id) for id in (game.standard_set.id, *game.weapons))
            yield from (("event-set", each.id) for each in game.event_sets)
            for card in (*game.squad_cards, *game.classes, *game.glory_kills):
                kind, _, id = card.id.partition("/")
                yield kind, id
    # A mission that cannot be played yet still shows some of what it would be played with.
    # Not the demons: a stand-in for an invasion card may have summoned those.
    yield from ((each.kind, each.id) for each in stand_ins_used(setup) if each.kind != "demon")
