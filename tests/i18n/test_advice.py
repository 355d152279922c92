"""A command that a message proposes works as it is written."""

import re
import shlex
from pathlib import Path

import pytest

from tests.i18n.hulk import DEMON, translated
from tests.i18n.sheets import NAME, fill, take_in, units
from tests.support import doomkit, write_pack


@pytest.fixture(params=["pack", "My Packs/deep (2)"])
def pack(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_pack(tmp_path / request.param, {"hulk.yaml": DEMON})


def follow(result):
    command = re.search(r"'doomkit ([^']+)'", result.output)[1]
    followed = doomkit(*shlex.split(command))
    assert followed.exit_code == 0, followed.output
    return followed


@pytest.mark.parametrize(
    "advise",
    [
        lambda pack: doomkit("odds", pack, "--attacker", "imp", "--dice", "red", "--lang", "fr"),
        lambda pack: doomkit("check", write_pack(pack, {}, required_languages="[fr]")),
        lambda pack: doomkit("i18n", "status", pack),
        lambda pack: take_in(pack, "a.csv", "key,translation\nno.such.key,x\n", "fr"),
    ],
    ids=["not translated", "required", "status", "another pack"],
)
def test_starting_a_translation(pack, advise):
    exported = follow(advise(pack))
    fill(Path("fr.xlsx"), NAME, translation="Colosse")
    follow(exported)
    assert units(pack, "fr")[NAME].texts == {"": "Colosse"}


@pytest.mark.parametrize("change", ["id: hulk", "name: Hulk"])
def test_updating_a_catalog(pack, change):
    catalog = translated(pack, "de", {NAME: "Koloss"})
    write_pack(pack, {"hulk.yaml": DEMON.replace(change, f"{change}ling")})
    follow(doomkit("check", pack))
    assert "ulkling" in catalog.read_text("utf-8")


def test_checking_after_an_import(pack):
    said = follow(take_in(pack, "a.csv", f"key,translation\n{NAME},Koloss 7\n", "de")).output
    assert "translation-numbers" in said


@pytest.mark.parametrize(
    ("mission", "command"),
    [
        ("tiles: [{tile: nowhere, at: [0, 0]}]", ["sight", "--from=0,0"]),
        ("tiles: [{tile: '08', at: [0, 0]}]", ["print", "--output=draft.svg"]),
        ("tiles: [ghoul", ["odds", "--attacker=ghoul", "--dice=red"]),
    ],
    ids=["no map", "a draft", "an unreadable file"],
)
def test_checking_to_learn_more(pack, mission, command):
    write_pack(pack, {"m.yaml": f"kind: mission\nid: m\ntitle: M\n{mission}\n"})
    advice = re.search(r"'doomkit (check [^']+)'", doomkit(*command, pack).output)[1]
    assert "m.yaml:" in doomkit(*shlex.split(advice)).stdout
