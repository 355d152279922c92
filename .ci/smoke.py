"""Starts every command, and the editor, of the doomkit that is installed for this Python."""

import os
import pty
import select
import shlex
import subprocess
import sys
import termios
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from authoring.cli import main

DOOMKIT = [str(Path(sys.executable).with_name("doomkit"))]
PATIENCE = 120  # seconds; only a failure waits that long
COLD_START = "deep/missions/cold-start.yaml"
ENDINGS = ("po", "xliff", "csv", "xlsx")

# In order: later ones use what earlier ones wrote. Each comes with words that it must print.
COMMANDS = [
    *((f"new {game} --game {game}", game) for game in ("doom-2016", "doom-2004", "adrenaline")),
    ("new deep --example", "deep"),
    ("new air --game doom-2004 --example", "air"),
    ("check --strict --print --format text doom-2016 doom-2004 adrenaline deep air", "Checked"),
    ("check deep --format sarif", "2.1.0"),
    ("check deep --format junit", "<testcase"),
    ("explain unreachable", "unreachable"),
    ("schema", "schemas"),
    (f"show {COLD_START} --lang ru", "start"),
    ("sight doom-2016 --from 0,0 --format json", '"visible"'),
    ("sight doom-2016 --from 0,0 --to 9,3 --format json", '"outcome"'),
    ("route doom-2016 --from 0,0 --to 8,5 --format json", '"cost"'),
    ("solve deep --mission clocking-out --marines 2", "the marines win"),
    (f"playtest {COLD_START} --marines 2 --games 2 --jobs 2 --output bots.pdf", "not people"),
    (f"report {COLD_START}", "Cold Start"),
    ("odds doom-2016 --dice 2:red,black --cards 0,1,dodge --health 5", "%"),
    ("spawn air --marine 5,0 --card feedback --format json", '"groups"'),
    ("respawn air --at 9,9 --format json", '"spaces"'),
    ("blast air --at 9,9 --format json", '"spaces"'),
    ("targets adrenaline --weapon hotrod --from 1,1 --format json", '"effects"'),
    ("print deep --mission cold-start --part all --lang pl --output all.pdf", "Wrote"),
    (f"print {COLD_START} --output sheet.png", "Wrote"),
    ("print adrenaline --output arena.svg", "Wrote"),
    ("export air --output air.uvtt", "Wrote"),
    *((f"i18n export deep --lang ru --output ru.{end}", f"ru.{end}") for end in ENDINGS),
    *((f"i18n import deep ru.{end} --lang ru", "unchanged") for end in ENDINGS),
    ("i18n update deep", "ru"),
    ("i18n labels deep --lang fr", "labels"),
    ("i18n status deep", "100"),
]


def run(command: str, wanted: str, status: int = 0) -> None:
    result = subprocess.run(
        DOOMKIT + shlex.split(command), capture_output=True, encoding="utf-8", timeout=PATIENCE
    )
    said = result.stdout + result.stderr
    if result.returncode != status or wanted not in result.stdout or "Traceback" in said:
        sys.exit(f"doomkit {command}: exit status {result.returncode}; wanted {wanted!r}\n{said}")


def check_with_a_house_schema() -> None:
    Path("doom-2016/house.json").write_text('{"$ref": "more.json"}')
    Path("doom-2016/more.json").write_text('{"properties": {"id": {"pattern": "^house-"}}}')
    with Path("doom-2016/pack.yaml").open("a") as header:
        header.write("schemas: {mission: house.json}\n")
    run("check doom-2016 --format concise", "does not match '^house-'", status=1)


def edit() -> None:
    """In a terminal: waits for the map, and quits."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (50, 160))
    command = [*DOOMKIT, "edit", COLD_START]
    editor = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    screen, has_quit = b"", False
    try:
        while select.select([ours], [], [], PATIENCE)[0] and (more := os.read(ours, 65536)):
            screen += more
            if not has_quit and b"Cold Start" in screen and "━".encode() in screen:
                has_quit = bool(os.write(ours, b"\x11"))  # ctrl+q
    except OSError:  # how Linux says that the other side has closed
        pass
    try:
        if editor.wait(10) or not has_quit:
            sys.exit(f"doomkit edit failed:\n{screen[-4000:].decode(errors='replace')}")
    finally:
        editor.kill()


def names(group: click.Group) -> list[str]:
    context, found = click.Context(group), []
    for name in group.list_commands(context):
        inner = group.get_command(context, name)
        found += [f"{name} {n}" for n in names(inner)] if isinstance(inner, click.Group) else [name]
    return found


started = ["edit ", *(f"{command} " for command, _ in COMMANDS)]
if untried := [n for n in names(main) if not any(c.startswith(f"{n} ") for c in started)]:
    sys.exit(f"add these commands to {__file__}: {', '.join(untried)}")
with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(XDG_STATE_HOME=folder, PYTHONUTF8="1", TERM="xterm-256color")
    for step in COMMANDS:
        run(*step)
    check_with_a_house_schema()
    edit()
print(f"{len(COMMANDS) + 1} commands and the editor ran in {Path(sys.prefix).name}")
