"""The names that the product has, and those that released.txt promises.

`python -m tests.formats.names` adds the new ones to released.txt. It never takes one out.
"""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap

import click
import yaml

import authoring
from authoring.cli import main
from authoring.games import GAMES
from authoring.games.doom.model.names import Names
from authoring.model.walk import whole
from authoring.workspace.opening import open_pack
from authoring.workspace.rules import rule_book
from tests.formats.json_keys import json_keys
from tests.support import CONTENT, ROOT

RELEASED = Path(__file__).parent / "released.txt"


def released():
    names = defaultdict(list)
    for line in RELEASED.read_text("utf-8").splitlines():
        heading, _, listed = line.partition(":")
        names[heading] += listed.split()
    return names


def offered(scratch):
    names = defaultdict(list, json_keys(scratch))
    for heading, listed in (*_of_the_package(), *_of_command(main, "doomkit"), *_of_games()):
        names[heading] += map(str, listed)
    return names


def missing(wanted, among):
    """By heading, the names that are not among the others."""
    lacking = {
        heading: sorted(set(names) - set(among.get(heading, ())))
        for heading, names in wanted.items()
    }
    return {heading: names for heading, names in lacking.items() if names}


def commands(command, name):
    yield name, command
    if isinstance(command, click.Group):
        for inner in command.list_commands(None):
            yield from commands(command.get_command(None, inner), f"{name} {inner}")


def _of_the_package():
    yield "api", authoring.__all__
    yield "api Severity", (severity.name for severity in authoring.Severity)
    yield "action inputs", yaml.safe_load((ROOT / "action.yml").read_text("utf-8"))["inputs"]
    yield "rules", rule_book()
    yield "games", GAMES
    yield "bundled packs", sorted(path.parent.name for path in CONTENT.glob("*/pack.yaml"))


def _of_command(group, group_name):
    for name, command in commands(group, group_name):
        if isinstance(command, click.Group):
            yield f"{name} commands", command.list_commands(None)
        for option in (each for each in command.params if isinstance(each, click.Option)):
            yield name, (*option.opts, *option.secondary_opts)
            if isinstance(option.type, click.Choice):
                yield f"{name} {max(option.opts, key=len)}", option.type.choices


def _of_games():
    for game in GAMES.values():
        base = open_pack(CONTENT / game.id)
        yield f"{game.id} kinds", game.kinds
        yield f"{game.id} icons", base.icons
        for kind, model in game.kinds.items():
            fields = list(_fields(whole(model)))
            yield f"{game.id} {kind} fields", (path for path, _ in fields)
            yield from ((f"{game.id} {kind} {path} words", _words(field)) for path, field in fields)
            yield f"{game.id} {kind} ids", base.ids(kind)
            yield f"{game.id} {kind} inner ids", _inner_ids(base.all(model))


def _fields(field, within=()):
    while field.item:
        field = field.item
    for option in field.options or [field]:
        for part in option.parts.values() if option.model not in within else ():
            yield part.key, part
            inner = _fields(part, (*within, option.model))
            yield from ((f"{part.key}.{path}", each) for path, each in inner)


def _words(field):
    """The fixed words that it takes, also as a key or as an entry of a list."""
    yield from (word for word in field.words if word not in ("true", "false"))
    if names := field.note(Names):
        yield from names.words
    for inner in filter(None, (field.name, field.item, *field.options)):
        yield from _words(inner)


def _inner_ids(documents):
    """Logs, options, answers and translations name a card or an ability by its id."""
    for document in documents:
        for field in ("cards", "abilities", "effects"):
            parts = getattr(document, field, None) or ()
            yield from (f"{document.id}/{part.id}" for part in parts if getattr(part, "id", None))


def _add_new_names():
    names = released()
    with TemporaryDirectory() as scratch:
        for heading, listed in offered(Path(scratch)).items():
            names[heading] += listed
    lines = (
        f"{heading}: {line}\n"
        for heading in sorted(names)
        for line in wrap(
            " ".join(dict.fromkeys(names[heading])),
            max(98 - len(heading), 50),
            break_long_words=False,
            break_on_hyphens=False,
        )
    )
    RELEASED.write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    _add_new_names()
