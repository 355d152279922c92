"""The keys that each command prints with `--format json`, and those of a game's log."""

import ast
import json
import shlex
from collections import defaultdict
from pathlib import Path

from authoring import limits
from authoring.games.doom2016 import play
from tests.support import doomkit, write_pack

SAVED = Path(__file__).parent / "1"
EXAMPLES = {
    "check": ["{scratch}/faulty"],
    "sight": ["{doom_2016} --mission thaw --from 0,0 --to 3,0"],
    "route": ["{doom_2016} --mission thaw --from 0,0 --to 3,0"],
    "solve": ["{doom_2016} --mission retreat", "{saved}/booklet"],
    "spawn": ["{doom_2004} --card three-zombies"],
    "respawn": ["{doom_2004} --at 0,0"],
    "blast": ["{doom_2004} --at 0,0"],
    "targets": ["{saved}/adrenaline --weapon thor --from 0,0"],
    "report": [
        "{doom_2016} --mission thaw",
        "{doom_2016} --mission cold-store",
        "{doom_2004}",
        "{saved}/adrenaline",
        "{saved}/adrenaline --weapon left",
    ],
    "odds": [
        "{doom_2016} --attacker flare --defender glacier --cards 0",
        "{doom_2004} --attacker pistol --distance 2 --armor 1 --health 2",
    ],
    "playtest": [
        "{doom_2016} --mission cold-store --marines 1 --games 2 --jobs 1 --against {doom_2016}",
        "{doom_2016} --mission cold-store --marines 2 --games 4 --jobs 1 --log {scratch}/logs",
        "{doom_2016} --mission thaw --marines 2 --games 2 --jobs 1 --log {scratch}/logs",
        "{scratch}/deadly --marines 1 --games 1 --jobs 1",
    ],
    "box": ["{doom_2004}"],
    "i18n status": ["{doom_2016}"],
    "i18n import": ["{doom_2016} {scratch}/nl.csv --lang nl --dry-run"],
}
"""Between them, these must print every key: a list that is empty shows none."""
_NAMED_BY_THE_PACK = {"stand_in_values", "invaders"}
"""Mappings whose keys are ids."""
_MISTAKES = "".join(f"wrong{n}: 1\n" for n in range(limits.FINDINGS_PER_DOCUMENT + 1))
_DEADLY = """
    kind: mission
    id: deadly
    title: Deadly
    frag_limit: 1
    tiles: [{tile: "06", at: [0, 0]}]
    teleporters: [{at: [0, 0], active: true}]
    zones: [{tag: exit, at: [3, 3]}]
    triggers:
      - {event: round-start, do: [{damage: 20, to: marines}]}
      - {event: {enter: exit}, do: [{win: marines}]}
"""
_TRANSLATIONS = "key,source,translation\ntoken.core.name,Coolant core,Kern\n,Gone,Weg\n"


def json_keys(scratch):
    """By heading. The examples write into the folder `scratch`."""
    write_pack(scratch / "faulty", {"token.yaml": f"kind: token\nid: t\nname: T\n{_MISTAKES}"})
    write_pack(scratch / "deadly", {"deadly.yaml": _DEADLY})
    (scratch / "nl.csv").write_text(_TRANSLATIONS, "utf-8")
    places = {
        "saved": SAVED,
        "doom_2016": SAVED / "doom-2016-effects",
        "doom_2004": SAVED / "doom-2004-effects",
        "scratch": scratch,
    }
    keys, env = defaultdict(list), {"DOOMKIT_BOXES": str(scratch / "boxes")}
    for command, examples in EXAMPLES.items():
        for example in examples:
            arguments = [word.format(**places) for word in shlex.split(example)]
            result = doomkit(*command.split(), *arguments, "--format", "json", env=env)
            assert result.stdout, result.output
            keys[f"doomkit {command} json"] += key_paths(json.loads(result.stdout))
    for event, found in (*_written_in_the_rules(), *_logged(scratch / "logs")):
        keys["log events"].append(event)
        keys[f"log line {event}"] += (key for key in found if key != "event")
    return keys


def key_paths(data):
    if isinstance(data, list):
        for item in data:
            yield from key_paths(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield key
            if key not in _NAMED_BY_THE_PACK:
                yield from (f"{key}.{inner}" for inner in key_paths(value))


def _logged(folder):
    for path in sorted(folder.iterdir()):
        for line in map(json.loads, path.read_text("utf-8").splitlines()):
            yield line["event"], list(line)


def _written_in_the_rules():
    """Some events are too rare to wait for, so the calls of `Tabletop.note` are read too."""
    for path in sorted(Path(play.__file__).parent.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "note":
                keys = [key for keyword in call.keywords for key in _keys_of(keyword)]
                texts = (n.value for n in _outcomes(call.args[0]))
                yield from ((event, keys) for event in texts)


def _outcomes(node):
    return [node.body, node.orelse] if isinstance(node, ast.IfExp) else [node]


def _keys_of(keyword):
    if keyword.arg:
        return [keyword.arg]
    mappings = (node for node in _outcomes(keyword.value) if isinstance(node, ast.Dict))
    return [key.value for mapping in mappings for key in mapping.keys]
