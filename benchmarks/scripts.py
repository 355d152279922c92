"""Generates scripted DOOM 2016 missions, each with the same map without its script."""

import random
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from authoring.games.doom2016.core.map import Map2016
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.model.mission import Mission
from authoring.grid import Space
from authoring.resources import bundled
from authoring.workspace.opening import open_pack
from benchmarks.missions import mission

_PACK = """\
kind: pack
format: 1
id: scripted
title: Scripted
game: doom-2016
---
{kind: token, id: valve, name: Valve}
---
{kind: token, id: switch, name: Switch}
---
"""
_VALVES = """
counters: {shut: 0}
triggers:
  - {id: turn, event: {use: valve}, repeat: true, do: [{remove: this}, {add: {shut: 1}}]}
  - {id: done, if: {shut: 12}, do: [{win: marines}]}
  - {id: late, event: round-end, if: {round: 10}, do: [{win: invader}]}
"""
_SIEGE = """
counters: {power: 0, alarm: 0, fuse: 0}
triggers:
  - {id: begin, event: setup, if: {marines: {max: 2}}, do: [{draw: 1, to: marines}]}
  - {id: first, event: {use: switch-1}, do: [{remove: this}, {add: {power: 1}}]}
  - {id: second, event: {use: switch-2}, do: [{remove: this}, {add: {power: 1, alarm: 1}}]}
  - {id: third, event: {use: switch-3}, do: [{remove: this}, {add: {power: 1}}, {stun: marine}]}
  - {id: vault, if: {power: {min: 3}}, do: [{open: vault}, {place: boss}]}
  - {id: lights, if: {power: {min: 1}}, do: [{activate: lift}]}
  - {id: hall, event: {enter: hall}, do: [{add: {alarm: 1}}]}
  - {id: yard, event: {enter: yard}, do: [{add: {alarm: 1}}, {damage: 1, to: marine}]}
  - {id: acid, event: {enter: pool}, repeat: true, do: [{damage: 2, to: marine}]}
  - {id: breach, event: {open: gate}, do: [{summon: nest}, {add: {alarm: 1}}]}
  - {id: wave-1, if: {alarm: {min: 2}}, do: [{place: wave-1}]}
  - {id: wave-2, if: {alarm: {min: 4}, wave-1: 0}, do: [{place: wave-2}]}
  - {id: loot, event: {frag: guard}, do: [{place: loot, at: this}]}
  - id: locker
    event: {use: locker}
    do: [{random: [[{heal: 3, to: marine}], [{add: {alarm: 1}}]]}]
  - {id: tremor, event: round-start, if: {round: 3}, do: [{place: rubble}]}
  - {id: surge, event: round-start, if: {round: 5}, do: [{add: {argent: 2}}]}
  - {id: mourn, event: {frag: marine}, repeat: true, do: [{add: {argent: 1}}]}
  - {id: rage, if: {frags: {min: 3}}, do: [{draw: 2, to: marines}]}
  - {id: slain, event: {frag: boss}, do: [{set: {fuse: 1}}]}
  - {id: burn, event: round-end, if: {fuse: {min: 1}}, repeat: true, do: [{add: {fuse: 1}}]}
  - {id: out, event: {enter: exit}, if: {fuse: {min: 3}}, do: [{win: marines}]}
  - {id: late, event: round-end, if: {round: 12}, do: [{win: invader}]}
"""


class Pair(NamedTuple):
    scripted: Path
    bare: Path


class _Mission:
    """A generated mission with no objective, and its free spaces from the nearest to a start."""

    def __init__(self, seed: int) -> None:
        self.data: dict[str, Any] = yaml.safe_load(mission(seed))
        del self.data["objective"]
        self.data["victory"] = "As the script says."
        self.data["teleporters"][1]["active"] = False
        fields = {key: value for key, value in self.data.items() if key != "kind"}
        pack = open_pack(bundled("content") / "doom-2016")
        setup = Position2016(Map2016(Mission.model_validate(fields), pack))
        self.cost = setup.without_figures.marine.costs_from(*setup.starts)
        taken = {at for piece in setup.map.pieces for at in piece.spaces}
        free = sorted(set(self.cost) - taken)
        random.Random(seed).shuffle(free)
        self._free = free

    def spot(self, nearer_than: int = 1_000) -> list[int]:
        at: Space = next(at for at in self._free if self.cost[at] < nearer_than)
        self._free.remove(at)
        return list(at)

    def add(self, field: str, **entry: object) -> None:
        self.data.setdefault(field, []).append({"at": self.spot()} | entry)

    def write(self, folder: Path, name: str, script: dict[str, Any]) -> Pair:
        """Without the script, what would come later is left out, and no door is sealed."""
        bare = {
            key: [{k: v for k, v in e.items() if k != "sealed"} for e in value if "later" not in e]
            if isinstance(value, list) and isinstance(value[0], dict)
            else value
            for key, value in self.data.items()
        }
        pair = Pair(folder / f"{name}.yaml", folder / f"{name}-bare.yaml")
        for path, data in zip(pair, (self.data | script, bare), strict=True):
            path.write_text(_PACK + yaml.safe_dump(data, default_flow_style=None, sort_keys=False))
        return pair


def valves(folder: Path, seed: int) -> Pair:
    """Twelve valves with one name, to be shut in any order."""
    made = _Mission(seed)
    for _ in range(12):
        made.add("tokens", token="valve")
    return made.write(folder, f"valves-{seed}", yaml.safe_load(_VALVES))


def named_valves(folder: Path, seed: int) -> Pair:
    """The same, with a tag and a trigger for each valve, and something else that each one does."""
    made, script = _Mission(seed), yaml.safe_load(_VALVES)
    extras = cycle([{"draw": 1, "to": "marine"}, {"add": {"argent": 1}}, {"stun": "demons"}])
    turn = script["triggers"].pop(0)
    for number in range(12):
        made.add("tokens", token="valve", tag=(tag := f"valve-{number}"))
        script["triggers"].append({"event": {"use": tag}, "do": [*turn["do"], next(extras)]})
    return made.write(folder, f"named-valves-{seed}", script)


def siege(folder: Path, seed: int) -> Pair:
    """22 triggers and 3 counters: switches, an alarm, waves, a boss, a fuse and a deadline."""
    made = _Mission(seed)
    doors = sorted(made.data["doors"], key=lambda door: made.cost[tuple(door["at"])])
    doors[0]["tag"] = "gate"
    doors[-1] |= {"tag": "vault", "sealed": True}
    before_the_vault = made.cost[tuple(doors[-1]["at"])]
    for tag in ("switch-1", "switch-2", "switch-3", "locker"):
        made.add("tokens", token="switch", tag=tag, at=made.spot(before_the_vault))
    made.data["teleporters"][1]["tag"], made.data["portals"][0]["tag"] = "lift", "nest"
    made.data["figures"][0]["tag"] = "guard"
    made.add("tokens", token="health-pack", tag="loot", later=True)
    made.add("terrain", kind="difficult", tag="rubble", later=True)
    for tag in ("hall", "yard", "pool", "exit"):
        made.add("zones", tag=tag)
    for tag in ("wave-1", "wave-1", "wave-2", "wave-2"):
        made.add("figures", figure="possessed-soldier", tag=tag, later=True)
    made.add("figures", figure="revenant", tag="boss", later=True)
    return made.write(folder, f"siege-{seed}", yaml.safe_load(_SIEGE))
