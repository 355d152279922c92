"""A DOOM 2004 position in words and overlays: its areas, spawning, respawning and blasts."""

from collections.abc import Iterable, Sequence

from authoring.board.fitting import SMALL, fit
from authoring.board.footprints import Floor, Pose
from authoring.errors import DoomkitError
from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom.views.wording import occupant
from authoring.games.doom2004.core.map import MapArea
from authoring.games.doom2004.core.position import RESPAWN_DISTANCES, Position2004
from authoring.games.doom2004.model.cards import Invader, SpawnCard, SpawnGroup
from authoring.grid import Size, Space, rectangle, xy
from authoring.packs.pack import require
from authoring.phrases import counted, listed, quoted, suggestion
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Answer

_MARINE = Highlight(Tone.FOCUS, "[M]")


def area_label(area: MapArea) -> str:
    if area.described is None:
        return f"the area round {xy(min(area.spaces))}"
    return f"area {area.number}" + (f" ({area.described.name})" if area.described.name else "")


class Scene2004(DoomScene):
    """In its questions, `areas` are the ids of those that are revealed."""

    position: Position2004

    def remarks(self) -> list[str]:
        areas = [
            f"Area {number}, round {xy(area.at)}: {area.name or area.id or 'unnamed'}"
            for number, area in enumerate(self.position.map.mission.areas, start=1)
        ]
        return areas + super().remarks()

    def revealed(self, marines: Iterable[Space], ids: Sequence[str] = ()) -> set[Space]:
        """The spaces of the named areas, or else of those on the marines' way from the start."""
        area_at, starts = self.position.map.area_at, self.position.starts
        known = {area.id: area for area in area_at.values()}
        visited = list(marines)
        if "all" in ids:
            return set(area_at)
        for id in ids:
            if id not in known:
                raise DoomkitError(f"there is no area {quoted(id)}; {suggestion(id, known)}")
        if not ids:
            ways = (
                self.opened_up.marine_routes.mover.ways.cheapest(starts, at)
                for at in set(visited) - {*starts}
            )
            visited += [*starts, *(at for way in ways if way for at in way[1])]
        areas = {area_at[at] for at in visited} | {known[id] for id in ids}
        return {space for area in areas for space in area.spaces}

    def spawns(
        self, marines: Sequence[Space], card: str | None = None, areas: Sequence[str] = ()
    ) -> Answer:
        position = self.position
        marines = marines or position.starts
        if not marines:
            raise DoomkitError("the scenario has no starts; say where the marines stand")
        revealed = self.revealed(marines, areas)
        hidden = position.hidden_from(marines, revealed)
        floor = Floor(hidden, position.closing(position.board.for_steps))
        sizes = {SMALL} | {_upright(invader.size) for invader in self.pack.all(Invader)}
        poses = {
            size: floor.listed(floor.touching(size, hidden)) for size in sorted(sizes, key=_by_area)
        }
        room = {size: {at for pose in poses[size] for at in rectangle(*pose)} for size in poses}
        marks = {size: Highlight(Tone.GOOD, f"{size[0]}x{size[1]}") for size in poses}
        spaces = {at: marks[size] for size in poses for at in room[size]}
        legend = [(_MARINE, "marine")]
        legend += [
            (marks[size], f"hidden; room up to {marks[size].text}")
            for size in poses
            if marks[size] in spaces.values()
        ]
        caption = [
            f"Invaders may spawn on {counted(hidden.bit_count(), 'space')} of the revealed areas."
        ]
        caption += [
            f"No {marks[size].text} invader has room."
            for size in poses
            if hidden and not room[size]
        ]
        caption += self._left_out(revealed)
        groups = []
        for group in require(self.pack, SpawnCard, card).groups if card else ():
            label, standing = self._arrange(group, poses, room[SMALL])
            caption.append(f"{label}: {'fits' if standing else 'does not fit'}.")
            at = [rectangle(*pose) for pose in standing or ()]
            groups.append({"invaders": group.invaders, "fits": standing is not None, "spaces": at})
        data = {
            "marines": marines,
            "sizes": [{"size": size, "spaces": sorted(room[size])} for size in poses],
            "groups": groups,
        }
        spaces |= dict.fromkeys(marines, _MARINE)
        return Answer(Overlay(spaces, tuple(legend), tuple(caption)), data)

    def _left_out(self, revealed: set[Space]) -> list[str]:
        is_whole = revealed <= self.position.board.terrain.keys()
        return [] if is_whole else ["Tiles that are not on the map at setup are left out."]

    def _arrange(
        self, group: SpawnGroup, poses: dict[Size, list[Pose]], hidden: set[Space]
    ) -> tuple[str, list[Pose] | None]:
        members = [(require(self.pack, Invader, id), n) for id, n in group.invaders.items()]
        sizes = [_upright(invader.size) for invader, count in members for _ in range(count)]
        label = " + ".join(invader.counted(count) for invader, count in members)
        return label, fit(sizes, poses, hidden)

    def respawns(self, fell: Space, areas: Sequence[str] = ()) -> Answer:
        revealed = self.revealed([fell], areas)
        distance = self.position.respawn_spaces(fell, revealed)
        allowed, low, high = list(distance), RESPAWN_DISTANCES[0], RESPAWN_DISTANCES[-1]
        caption = f"A marine who fell at {xy(fell)} may respawn on {counted(len(allowed), 'space')}"
        if any(away not in RESPAWN_DISTANCES for away in distance.values()):
            caption += f": none is {low} to {high} away, and these come nearest to that"
        spaces = {at: Highlight(Tone.GOOD, str(distance[at])) for at in allowed} | {fell: _MARINE}
        legend = (_MARINE, "fell here"), (Highlight(Tone.GOOD, "9"), "may respawn, 9 spaces away")
        data = {"at": fell, "spaces": [{"at": at, "range": distance[at]} for at in allowed]}
        return Answer(Overlay(spaces, legend, (f"{caption}.", *self._left_out(revealed))), data)

    def blast(self, centre: Space, radius: int) -> Answer:
        covered = sorted(self.position.numbering.spaces(self.position.blast(centre, radius)))
        occupants = dict.fromkeys(filter(None, (occupant(at, self.position) for at in covered)))
        hit = [f"{name} at {xy(at)}" for name, at in occupants]
        caption = [f"Blast {radius} at {xy(centre)} covers {counted(len(covered), 'space')}."]
        caption += [f"It hits {listed(hit)}."] if hit else []
        within, middle = Highlight(Tone.BAD, frame="**"), Highlight(Tone.FOCUS, "[*]")
        spaces = dict.fromkeys(covered, within) | {centre: middle}
        overlay = Overlay(
            spaces, ((middle, "the target"), (within, "in the blast")), tuple(caption)
        )
        return Answer(overlay, {"at": centre, "radius": radius, "spaces": covered})


def _upright(size: Size) -> Size:
    return min(size), max(size)


def _by_area(size: Size) -> tuple[int, Size]:
    return size[0] * size[1], size
