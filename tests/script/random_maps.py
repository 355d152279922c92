"""Small random maps, and the bookkeeping of a mission that is being made up on one."""

from collections import Counter

from tests.script.plain_map import LISTS, Case, crossings, rectangle

RING = (0, 0), (2, 0), (2, 2), (0, 2)
DEMONS = ("grunt", 2, 2, [1, 1]), ("hulk", 1, 4, [1, 2]), ("runt", 4, 2, [1, 1])
"""The id, the figures in the box, the health and the size of each."""
PROPS = {"crate": ("obstacle", 1), "girder": ("obstacle", 2), "drum": ("barrel", 1)}
"""The role and the length of each, in DOOM 2004."""


class Draft:
    """Rooms are numbered from the start. Doorway n leads on from room n."""

    def __init__(self, chance, hall_side=0):
        """With a `hall_side`, the rooms are up to that wide and high."""
        self.chance, self.is_2016 = chance, chance.random() < 0.6
        self.squads = chance.choices([[1], [2], [1, 2], [1, 3], [2, 3]], [42, 18, 34, 4, 2])[0]
        if hall_side:
            self.squads = chance.choices([[1], [2], [1, 2]], [60, 15, 25])[0]
        self.lists = {field: [] for field in LISTS}
        self.starts, self.counters, self.triggers = [], {}, []
        self.rooms, self.faces, self.doorways = [], [], {}
        self.far_side = []
        """The spaces across a gap, which belong to no room."""
        self.fixed = []
        """The entries that must be there at setup with any number of marines."""
        self._names = Counter()
        self._gallery = None
        if hall_side:
            self._lay_halls(hall_side)
        elif 3 not in self.squads and self.maybe(0.2):
            self._lay_ring()
        else:
            self._lay_row()
        self.last = len(self.rooms) - 1
        if self.is_2016:
            self.fixed.append(self.add("teleporters", at=self.spot(0), active=True))
        if not self.is_2016 or self.maybe(0.5):
            self.starts.append(self.spot(0))
            if self.maybe(0.3) and (other := self.spot(chance.choice([0, 1]))) not in self.starts:
                self.starts.append(other)

    def maybe(self, share):
        return self.chance.random() < share

    def name(self, word):
        self._names[word] += 1
        return f"{word}{self._names[word]}"

    def add(self, field, **entry):
        self.lists[field].append(entry)
        return entry

    def counter(self, start=0):
        name = self.name("count")
        self.counters[name] = start
        return name

    def spot(self, room):
        return list(self.chance.choice(self.rooms[room]))

    def spot_up_to(self, room):
        return self.spot(self.chance.randint(0, room))

    def tile_tag(self, room):
        return self.lists["tiles"][room].setdefault("tag", f"room{room}")

    def door(self, doorway, **fields):
        """None if the doorway is taken, or there is none."""
        if doorway not in self.doorways:
            return None
        return self.add("doors", **self.doorways.pop(doorway), **fields)

    def add_room(self, at, size):
        self.add("tiles", tile=f"tile{len(self.rooms)}", at=list(at))
        self.faces.append({"grid": "\n".join(["." * size[0]] * size[1]), "exits": []})
        self.rooms.append(rectangle(at, size))
        return len(self.rooms) - 1

    def add_exit(self, room, at, side, length):
        left, top = self.lists["tiles"][room]["at"]
        way = {"at": [at[0] - left, at[1] - top], "side": side, "length": length}
        self.faces[room]["exits"].append(way)

    def _join(self, doorway, rooms, at, side, length):
        run = {"at": list(at), "side": side, "length": length}
        self.add_exit(rooms[0], at, side, length)
        self.add_exit(
            rooms[1], crossings(run, 1)[0][1], "west" if side == "east" else "north", length
        )
        self.doorways[doorway] = run

    def _lay_ring(self):
        for at in RING:
            self.add_room(at, (2, 2))
        one, two, three, four = (self.chance.randint(0, 1) for _ in RING)
        self._join(0, (0, 1), (1, one), "east", 1)
        self._join(1, (1, 2), (2 + two, 1), "south", 1)
        self._join(2, (3, 2), (1, 2 + three), "east", 1)
        self._join(3, (0, 3), (four, 1), "south", 1)

    def _lay_row(self):
        chance, x = self.chance, 0
        widths = {1: [1, 2, 2, 2, 3], 2: [1, 1, 2, 2], 3: [1]}[self.squads[-1]]
        count = 4 if self.squads == [1] and self.maybe(0.3) else 3
        for room in range(count):
            has_gap = room == count - 1 and self.maybe(0.2)
            width = chance.choice([2, 3] if has_gap else widths)
            self.add_room((x, 0), (width, 2))
            if room:
                top, length = chance.choice([(0, 2), (0, 2), (0, 1), (1, 1)])
                self._join(room - 1, (room - 1, room), (x - 1, top), "east", length)
            if has_gap:
                self._dig_gap(x, width)
            elif width == 3 and self.maybe(0.5):
                mark = chance.choice("#x~") if self.is_2016 else "."
                self.faces[room]["grid"] = f".{mark}.\n..."
                self.rooms[room].remove((x + 1, 0))
            x += width

    def _lay_halls(self, side):
        chance, x = self.chance, 0
        height = chance.randint(2, side)
        for room in range(chance.choice([2, 3, 3])):
            width = chance.randint(2, side)
            self.add_room((x, 0), (width, height))
            if room:
                length = chance.randint(1, 2)
                top = chance.randint(0, height - length)
                self._join(room - 1, (room - 1, room), (x - 1, top), "east", length)
            x += width
        if self.maybe(0.3):
            self._lay_gallery(x)

    def _lay_gallery(self, width):
        """A ledge beyond a chasm, north of all the halls. Some have a window on it."""
        self._gallery = {"grid": "." * width + "\n" + "x" * width, "exits": []}
        self.far_side = rectangle((0, -2), (width, 1))
        for room in range(len(self.rooms)):
            if self.maybe(0.7):
                x = self.spot(room)[0]
                self.add_exit(room, (x, 0), "north", 1)
                self._gallery["exits"].append({"at": [x, 1], "side": "south", "length": 1})

    def _dig_gap(self, x, width):
        """An edge can be used across; a column of spaces can only be seen across."""
        if width == 2:
            self.faces[-1]["impassable"] = [{"at": [0, 0], "side": "east", "length": 2}]
        else:
            self.faces[-1]["grid"] = ".x.\n.x."
        self.rooms[-1] = rectangle((x, 0), (1, 2))
        self.far_side = rectangle((x + width - 1, 0), (1, 2))

    def spaces_of(self, field, entry):
        if field == "doors":
            return {at for pair in crossings(entry, 2) for at in pair}
        size = (1, 2) if entry.get("figure") == "hulk" else entry.get("size", (1, 1))
        if entry.get("token") in PROPS:
            size = (1, PROPS[entry["token"]][1])  # they are all turned
        return set(rectangle(entry["at"], size))

    def is_sound(self):
        """Whether it is free of the errors that would keep the search from running."""
        early = [
            t for t in self.lists["terrain"] if not t.get("later") and t["kind"] != "difficult"
        ]
        solid = {at for entry in early for at in self.spaces_of("terrain", entry)}
        floor = set(self.far_side).union(*self.rooms)
        needed = set(map(tuple, self.starts))
        for field in set(LISTS) - {"tiles", "terrain"}:
            for entry in self.lists[field]:
                spaces = self.spaces_of(field, entry)
                if entry.get("token") not in PROPS:
                    needed |= spaces & floor if field == "doors" else spaces
        props = [entry for entry in self.lists["tokens"] if entry["token"] in PROPS]
        filled = [at for entry in props for at in self.spaces_of("tokens", entry)]
        things = [e for f in LISTS if f not in ("tiles", "doors") for e in self.lists[f]]
        covered = Counter(at for entry in things for at in self.spaces_of("", entry))
        covered.update(map(tuple, self.starts))
        standing = [
            at
            for entry in self.lists["figures"]
            if not entry.get("later")
            for at in self.spaces_of("figures", entry)
        ]
        colors = Counter(entry.get("color") for entry in self.lists["teleporters"])
        return (
            needed <= floor - solid
            and all(at in floor and covered[at] == 1 for at in filled)
            and len(standing) == len(set(standing))
            and (colors.total() <= 6 if self.is_2016 else set(colors.values()) <= {2})
        )

    def case(self):
        mission = {"kind": "mission", "id": "random", "title": "Random", "marines": self.squads}
        mission["victory"] = "As the triggers say."
        if self.lists["portals"]:
            mission["invasion"] = ["raid"]
        rest = {"starts": self.starts, "counters": self.counters, "triggers": self.triggers}
        if self._gallery:
            rest["tiles"] = [*self.lists["tiles"], {"tile": "gallery", "at": [0, -2]}]
        mission |= {field: value for field, value in (self.lists | rest).items() if value}
        return Case("doom-2016" if self.is_2016 else "doom-2004", mission, list(self._parts()))

    def _parts(self):
        for number, face in enumerate(self.faces):
            yield {"kind": "tile", "id": f"tile{number}", "faces": {"A": face}}
        if self._gallery:
            yield {"kind": "tile", "id": "gallery", "faces": {"A": self._gallery}}
        for id, (role, length) in () if self.is_2016 else PROPS.items():
            yield {"kind": "token", "id": id, "name": id.title(), "role": role, "length": length}
        for id in ("switch", "valve", "cell", "medic", *["red-key"] * self.is_2016):
            yield {"kind": "token", "id": id, "name": id.title()}
        yield {"kind": "token", "id": "flare", "name": "Flare", "count": 1}
        for id, figures, health, size in DEMONS:
            card = {"id": id, "name": id.title(), "figures": figures, "size": size}
            if self.is_2016:
                yield {"kind": "demon", **card, "health": health, "speed": 4, "stagger": 1}
            else:
                yield {"kind": "invader", **card, "wounds": health}
        if self.lists["portals"]:
            groups = [{"tier": t, "demons": {"grunt": 1}} for t in ("blue", "yellow", "red") * 2]
            yield {"kind": "invasion", "id": "raid", "name": "Raid", "groups": groups}
