"""Where invaders may spawn, where a marine may respawn, and what a blast covers."""

from collections.abc import Collection, Iterable, Sequence

from authoring.board.bases import Floor, Pose
from authoring.board.fitting import SMALL, fit
from authoring.board.movement import step_counts
from authoring.board.sweep import sees_by_centres
from authoring.errors import DoomkitError
from authoring.games.doom2004.cards import Invader, SpawnCard, SpawnGroup
from authoring.games.doom2004.setup import Setup2004
from authoring.grid import Size, Space, rectangle, xy
from authoring.packs.pack import require
from authoring.phrases import counted, listed, quoted, suggestion
from authoring.render.picture import Highlight, Overlay, Tone
from authoring.scene import Answer

RESPAWN_DISTANCES = range(8, 17)
_MARINE = Highlight(Tone.FOCUS, "[M]")


class Table2004(Setup2004):
    """A scenario, with the questions that come up while it is played. Doors are closed."""

    def revealed(self, marines: Iterable[Space], ids: Sequence[str] = ()) -> set[Space]:
        """The spaces of the named areas, or else of those on the marines' way from the start."""
        known = {area.id: area for area in self.area_at.values()}
        visited = list(marines)
        if "all" in ids:
            return set(self.area_at)
        for id in ids:
            if id not in known:
                raise DoomkitError(f"there is no area {quoted(id)}; {suggestion(id, known)}")
        if not ids:
            ways = (
                self.marine.ways.cheapest(self.starts, at) for at in set(visited) - {*self.starts}
            )
            visited += [*self.starts, *(at for way in ways if way for at in way[1])]
        areas = {self.area_at[at] for at in visited} | {known[id] for id in ids}
        return {space for area in areas for space in area.spaces}

    def empty(self, spaces: Iterable[Space]) -> set[Space]:
        return self.open_spaces.intersection(spaces) - self.placement.figure_at.keys()

    def hidden_from(self, marines: Collection[Space], spaces: Iterable[Space]) -> set[Space]:
        """The empty ones of these spaces that no marine sees. Invaders hide nothing."""
        filled = self.placement.filler_at.keys() | set(marines)
        return {
            space
            for space in self.empty(spaces).difference(marines)
            if not any(sees_by_centres(self.for_sight, at, space, filled) for at in marines)
        }

    def spawns(
        self, marines: Sequence[Space], card: str | None = None, areas: Sequence[str] = ()
    ) -> Answer:
        marines = marines or self.starts
        if not marines:
            raise DoomkitError("the scenario has no starts; say where the marines stand")
        hidden = self.hidden_from(marines, self.revealed(marines, areas))
        floor = Floor(hidden, self.board.for_steps.without(self.placement.door_at))
        sizes = {SMALL} | {_upright(invader.size) for invader in self.pack.all(Invader)}
        poses = {size: floor.poses_touching(size, hidden) for size in sorted(sizes, key=_by_area)}
        room = {size: {at for pose in poses[size] for at in rectangle(*pose)} for size in poses}
        marks = {size: Highlight(Tone.GOOD, f"{size[0]}x{size[1]}") for size in poses}
        spaces = {at: marks[size] for size in poses for at in room[size]}
        legend = [(_MARINE, "marine")]
        legend += [
            (marks[size], f"hidden; room up to {marks[size].text}")
            for size in poses
            if marks[size] in spaces.values()
        ]
        caption = [f"Invaders may spawn on {counted(len(hidden), 'space')} of the revealed areas."]
        caption += [
            f"No {marks[size].text} invader has room."
            for size in poses
            if hidden and not room[size]
        ]
        groups = []
        for group in require(self.pack, SpawnCard, card).groups if card else ():
            label, standing = self._arrange(group, poses, hidden)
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

    def _arrange(
        self, group: SpawnGroup, poses: dict[Size, list[Pose]], hidden: set[Space]
    ) -> tuple[str, list[Pose] | None]:
        members = [(require(self.pack, Invader, id), n) for id, n in group.invaders.items()]
        sizes = [_upright(invader.size) for invader, count in members for _ in range(count)]
        label = " + ".join(invader.counted(count) for invader, count in members)
        return label, fit(sizes, poses, hidden)

    def respawns(self, fell: Space, areas: Sequence[str] = ()) -> Answer:
        """Spaces are counted as range is, but through doors, which the marines have opened."""
        distance = step_counts(fell, self.board.for_sight.neighbours)
        low, high = RESPAWN_DISTANCES[0], RESPAWN_DISTANCES[-1]
        empty = self.empty(self.revealed([fell], areas)).intersection(distance)
        off_by = {at: max(low - distance[at], distance[at] - high, 0) for at in empty}
        least = min(off_by.values(), default=0)
        allowed = sorted(at for at in empty if off_by[at] == least)
        caption = f"A marine who fell at {xy(fell)} may respawn on {counted(len(allowed), 'space')}"
        if least:
            caption += f": none is {low} to {high} away, and these come nearest to that"
        spaces = {at: Highlight(Tone.GOOD, str(distance[at])) for at in allowed} | {fell: _MARINE}
        legend = (_MARINE, "fell here"), (Highlight(Tone.GOOD, "9"), "may respawn, 9 spaces away")
        data = {"at": fell, "spaces": [{"at": at, "range": distance[at]} for at in allowed]}
        return Answer(Overlay(spaces, legend, (f"{caption}.",)), data)

    def blast(self, centre: Space, radius: int) -> Answer:
        """It spreads step by step, round corners, but not past an obstacle or a barrel."""
        fillers = self.placement.filler_at

        def onward(space: Space) -> set[Space]:
            spreads = space == centre or space not in fillers
            return set(self.for_sight.neighbours(space) if spreads else ()) - self.walk.obstacles

        covered = sorted(step_counts(centre, onward, radius))
        pieces = (self.placement.figure_at.get(at) or fillers.get(at) for at in covered)
        hit = [f"{piece.name} at {xy(piece.at)}" for piece in dict.fromkeys(pieces) if piece]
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
