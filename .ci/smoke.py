"""Starts every command of the doomkit that is installed for this Python."""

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
    # First, since a folder of this name wins over the bundled pack.
    ("i18n export doom-2016 --lang fr --output base.csv", "i18n import my-pack"),
    *((f"new {game} --game {game}", game) for game in ("doom-2016", "doom-2004", "adrenaline")),
    ("new deep --example", "deep"),
    ("new air --game doom-2004 --example", "air"),
    ("new arenas --game adrenaline --example", "arenas"),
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
    ("playtest doom-2016 --marines 1 --games 2 --jobs 1", "Stand-ins"),
    ("box doom-2016 --export cards.xlsx", "cards.xlsx"),
    ("box doom-2016 --import cards.xlsx --format json", '"imported"'),
    ("report arenas --weapon arc-lash", "Arc Lash"),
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
    (f"export {COLD_START} --output cold.valkyrie", "Russian"),
    ("import cold.valkyrie --output cold", "14 tiles"),
    ("import cold.valkyrie --output traced --from-events", "14 tiles"),
    *((f"i18n export deep --lang ru --output ru.{end}", f"ru.{end}") for end in ENDINGS),
    *((f"i18n import deep ru.{end} --lang ru", "unchanged") for end in ENDINGS),
    ("i18n update deep", "ru"),
    ("i18n labels deep --lang fr", "labels"),
    ("i18n status deep", "100"),
]
QUIT = "\x11"  # ctrl+q
APPS = [
    (f"edit {COLD_START}", [("Palette", "R"), ("are won by the marines", QUIT)]),
    ("edit doom-2004", [("Palette", "B"), ("The whole box", QUIT)]),
    (f"play {COLD_START} --as both", [("Initiative", QUIT)]),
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


def run_in_terminal(command: str, steps: list[tuple[str, str]]) -> None:
    """Each step waits for words on the screen, and then types keys."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (50, 160))
    app = subprocess.Popen(
        DOOMKIT + shlex.split(command), stdin=theirs, stdout=theirs, stderr=theirs
    )
    os.close(theirs)
    screen, left = b"", list(steps)
    try:
        while select.select([ours], [], [], PATIENCE)[0] and (more := os.read(ours, 65536)):
            screen += more
            if left and left[0][0].encode() in screen:
                os.write(ours, left.pop(0)[1].encode())
                screen = b""
    except OSError:  # how Linux says that the other side has closed
        pass
    try:
        if left or app.wait(10):
            sys.exit(f"doomkit {command} failed:\n{screen[-4000:].decode(errors='replace')}")
    finally:
        app.kill()


def names(group: click.Group) -> list[str]:
    context, found = click.Context(group), []
    for name in group.list_commands(context):
        inner = group.get_command(context, name)
        found += [f"{name} {n}" for n in names(inner)] if isinstance(inner, click.Group) else [name]
    return found


started = [f"{command} " for command, _ in (*COMMANDS, *APPS)]
if untried := [n for n in names(main) if not any(c.startswith(f"{n} ") for c in started)]:
    sys.exit(f"add these commands to {__file__}: {', '.join(untried)}")
with TemporaryDirectory() as folder:
    os.chdir(folder)
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(XDG_STATE_HOME=folder, XDG_DATA_HOME=folder)
    os.environ.update(PYTHONUTF8="1", TERM="xterm-256color")
    for step in COMMANDS:
        run(*step)
    check_with_a_house_schema()
    for app in APPS:
        run_in_terminal(*app)
print(f"{len(started) + 1} commands ran in {Path(sys.prefix).name}")
