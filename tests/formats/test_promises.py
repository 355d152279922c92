"""What has been released keeps working. The packs in the numbered folders are never edited."""

from pathlib import Path

import click
import pytest

import authoring
from authoring.cli import main
from authoring.games import GAMES
from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.localize import counted_name, localized
from authoring.model.walk import whole
from authoring.workspace.opening import open_pack
from authoring.workspace.rules import rule_book
from tests.support import CONTENT

HERE = Path(__file__).parent


@pytest.mark.parametrize("pack", sorted(HERE.glob("[0-9]*/*")), ids=lambda path: path.name)
def test_a_saved_pack_opens_whole(pack):
    assert [finding for finding in authoring.check(pack) if finding.severity == "error"] == []
    assert all(entry.document for entry in open_pack(pack).entries())


def test_a_saved_translation_is_still_used():
    pack = localized(open_pack(HERE / "1" / "doom-2016"), "pl")
    hulk = pack.get(Demon, "hulk")
    assert hulk.abilities[0].text == "Dodaj 1 [damage]."
    assert counted_name(pack, "pl", hulk, 5) == "5 Kolosów"
    assert pack.document(pack.entry("mission", "breach")).triggers[0].when == "O świcie."


def test_a_saved_box_is_still_used():
    imp = open_pack(HERE / "1" / "with-a-box").get(Demon, "imp")
    assert (imp.speed, imp.attack.dice, "speed" in imp.unverified) == (5, ("red", "red"), False)


def field_paths(field, within=()):
    while field.item:
        field = field.item
    for option in field.options or [field]:
        for part in option.parts.values() if option.model not in within else ():
            yield part.key
            inner = field_paths(part, (*within, option.model))
            yield from (f"{part.key}.{each}" for each in inner)


def flags(command, name):
    yield name, [flag for param in command.params for flag in param.opts if flag[0] == "-"]
    if isinstance(command, click.Group):
        for inner in command.list_commands(None):
            yield from flags(command.get_command(None, inner), f"{name} {inner}")


def offered():
    names = {"api": authoring.__all__, "rules": list(rule_book()), **dict(flags(main, "doomkit"))}
    for game in GAMES.values():
        base = open_pack(CONTENT / game.id)
        for kind, model in game.kinds.items():
            names[f"{game.id} {kind} fields"] = list(field_paths(whole(model)))
            names[f"{game.id} {kind} ids"] = list(base.ids(kind))
    return names


def test_no_released_name_has_gone():
    now = offered()
    for line in (HERE / "released.txt").read_text("utf-8").splitlines():
        heading, _, names = line.partition(":")
        assert set(names.split()) - set(now[heading]) == set(), heading
