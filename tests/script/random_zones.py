"""Random scripts in an open hall with small zones, which marines can walk round."""

from random import Random

from authoring.grid import rectangle
from tests.script.plain_map import Case

_GRIDS = ".....\n.....\n.....", ".....\n..#..\n.....", "...x.\n...x.\n...x.", ".....\n.#.x.\n...x."
_PARTS = [
    {"kind": "token", "id": "switch", "name": "Switch"},
    {"kind": "demon", "id": "runt", "name": "Runt", "figures": 4, "health": 2},
]


def zoned_case(seed):
    chance = Random(f"zones {seed}")
    grid = chance.choice(_GRIDS)
    free = [(x, y) for x, y in rectangle((0, 0), (5, 3)) if grid.split()[y][x] == "."]
    chance.shuffle(free)
    start = min(free)
    free.remove(start)
    zones = [
        {"tag": f"z{chance.randrange(3)}", "at": free.pop()} for _ in range(chance.randint(2, 3))
    ]
    tags = sorted({zone["tag"] for zone in zones})

    def effects():
        return chance.choice(
            [
                [{"add": {"n": 1}}],
                [{"add": {"n": 1}}, {"remove": "this"}],
                [{"set": {"n": chance.randint(0, 2)}}],
                [{"remove": chance.choice([*tags, "switch"])}],
            ]
        )

    def condition():
        return {chance.choice(["n", "n", "demons", "switch", *tags]): bounds()}

    def bounds():
        number = chance.randint(0, 2)
        return chance.choice([number, {"min": number or 1}, {"max": number}])

    def manner():
        return {"repeat": chance.random() < 0.4} | (
            {"if": condition()} if chance.random() < 0.3 else {}
        )

    alike = {"do": effects()} | manner()
    triggers = [
        {"event": {"enter": tag}}
        | (alike if chance.random() < 0.7 else {"do": effects()} | manner())
        for tag in tags
    ]
    triggers.append({"event": {"use": "switch"}, "do": effects()} | manner())
    ending = chance.choice([{}, {"enter": tags[0]}, {"use": "switch"}, {"frag": "runt"}])
    triggers.append(
        {"if": condition(), "do": [{"win": "marines"}]} | ({"event": ending} if ending else {})
    )
    if chance.random() < 0.3:
        triggers.append({"if": {"n": {"min": 3}}, "do": [{"win": "invader"}]})
    # Counting to 99 would keep the plain search busy.
    if any(each.get("repeat") and each["do"] == [{"add": {"n": 1}}] for each in triggers):
        triggers.append(
            {"if": {"n": 4}, "repeat": True, "do": [{"set": {"n": chance.randint(0, 3)}}]}
        )
    chance.shuffle(triggers)
    mission = {
        "kind": "mission",
        "id": "random",
        "title": "Random",
        "marines": chance.choice([[1], [2], [1, 2]]),
        "victory": "As the triggers say.",
        "tiles": [{"tile": "hall", "at": [0, 0]}],
        "teleporters": [{"at": list(start), "active": True}],
        "zones": [zone | {"at": list(zone["at"])} for zone in zones],
        "tokens": [{"token": "switch", "at": list(free.pop())}],
        "figures": [
            {"figure": "runt", "at": list(free.pop())} for _ in range(chance.randint(1, 2))
        ],
        "counters": {"n": 0},
        "triggers": triggers,
    }
    hall = {"kind": "tile", "id": "hall", "faces": {"A": {"grid": grid, "exits": []}}}
    return Case("doom-2016", mission, [hall, *_PARTS])
