"""A small mission that bots play quickly, and results for it from logs that a test writes."""

import json

from authoring.games.doom2016.playtest.plan import PlaytestPlan
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import added_up, tally_of
from authoring.workspace import playtesting
from tests.support import doomkit, write_pack

MISSION = """\
kind: mission
id: yard
title: Yard
marines: [1, 2]
frag_limit: 1
invasion: [night-shift]
tiles:
  - {tile: pumps, at: [0, 0]}
  - {tile: link, at: [6, 1]}
  - {tile: control, at: [8, 0]}
  - {tile: cap, at: [14, 1], rotate: 90, tag: annex, later: true}
doors:
  - {at: [6, 1], side: east}
teleporters:
  - {at: [0, 1], active: true}
starts: [[1, 1], [0, 2]]
tokens:
  - {token: objective, at: [12, 1]}
  - {token: health-pack, at: [1, 5]}
  - {token: rock-saw, at: [2, 0], marines: [2]}
figures:
  - {figure: stoker, at: [5, 1]}
  - {figure: slagling, at: [4, 1]}
triggers:
  - {id: done, event: {use: objective}, do: [{win: marines}]}
  - {id: late, event: round-end, if: {round: 3}, do: [{win: invader}]}
  - {id: more, event: {open: any}, do: [{place: annex}]}
"""
HOPELESS = MISSION.replace("round-end, if: {round: 3}", "round-end, if: {round: 1}").replace(
    "event: {use: objective},", "event: {use: objective}, times: 9, action: main,"
)
WALKOVER = MISSION.replace("event: {use: objective},", "event: round-start,")


def mission_file(folder, mission=MISSION, **files):
    files = {f"{name}.yaml": text for name, text in files.items()}
    return (
        write_pack(folder, {"yard.yaml": mission, **files}, requires="[cinder-deep]") / "yard.yaml"
    )


def playtest(path, *options, games=2):
    return doomkit("playtest", path, "--games", games, "--jobs", 1, *options)


def playtest_json(path, *options, games=2):
    return json.loads(playtest(path, "--format", "json", *options, games=games).stdout)


def game(winner, *lines, invasion="night-shift", weapons=("rivet-gun", "breacher"), **end):
    """The log of a game of one marine against a stoker and a slagling."""
    setup = {
        "event": "setup",
        "figures": {"alpha": [1, 1], "stoker#1": [5, 1], "slagling#1": [4, 1]},
        "invasion": invasion,
        "weapons": {"alpha": list(weapons)},
    }
    reason, trigger = {"marines": ("trigger", "done"), "invader": ("frags", None)}.get(
        winner, ("rounds", None)
    )
    usual = {"winner": winner, "reason": reason, "trigger": trigger, "rounds": 3, "frags": 0}
    return [setup, *lines, {"event": "end", **usual, **end}]


def frag(at, figure="alpha", source="stoker#1", by="damage"):
    return {"event": "frag", "figure": figure, "by": by, "at": list(at), "source": source}


def results_of(path, logs, games=None):
    """`logs` has the games for each number of marines."""
    version, squads = playtesting.open_version(playtesting.MissionSource(path)), tuple(logs)
    games = games or max(map(len, logs.values()))
    plan = PlaytestPlan(version, squads, games, 1, "greedy", "greedy")
    tallies = {n: added_up(tally_of(log, version.weapons) for log in logs[n]) for n in logs}
    return PlaytestResults(plan, playtesting.index_in(version, squads, None), tallies)
