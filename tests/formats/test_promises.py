"""What has been released keeps working. The packs in the numbered folders are never edited."""

from pathlib import Path

import pytest

import authoring
from authoring.cli import main
from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.localize import counted_name, localized
from authoring.workspace.opening import open_pack
from tests.formats.json_keys import EXAMPLES
from tests.formats.names import commands, missing, offered, released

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


@pytest.fixture(scope="module")
def names_now(tmp_path_factory):
    return offered(tmp_path_factory.mktemp("names"))


def test_no_released_name_has_gone(names_now):
    assert missing(released(), among=names_now) == {}


def test_every_name_is_promised(names_now):
    assert missing(names_now, among=released()) == {}, "run: python -m tests.formats.names"


def test_every_command_that_prints_json_has_an_example():
    with_json = {
        name.removeprefix("doomkit ")
        for name, command in commands(main, "doomkit")
        if any("json" in getattr(param.type, "choices", ()) for param in command.params)
    }
    assert with_json == set(EXAMPLES)
