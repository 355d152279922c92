"""The editor's checks skip what a change cannot affect, and still say what a whole check says."""

import random
import re
import shutil

import pytest

import authoring
from authoring.checks.runner import Runner
from authoring.games import GAMES
from authoring.i18n.findings_cache import _cache_for
from authoring.i18n.review.reviewer import Reviewer
from authoring.packs.loader import PackLoader
from authoring.workspace.checking import settled
from authoring.workspace.rechecking import Rechecker
from tests.i18n.hulk import DEMON, TEXT_KEY, translated
from tests.support import CASES, write_pack

POLISH = "Dodaj 2 [damage] w polu widzenia."
MISSION = """\
kind: mission
id: m
title: M
tiles: [{tile: "08", at: [0, 0]}]
figures: [{figure: hulk, at: [1, 1]}, {figure: hulk, at: [2, 1]}]
"""


def rechecked(checker, folder):
    pack = PackLoader(GAMES).open(folder / "pack.yaml")
    found = checker.check(pack, [file.path for file in pack.files], lambda *_: None)
    return settled(finding for some in found.values() for finding in some)


def change(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture
def pack(tmp_path):
    other = DEMON.replace("hulk", "other").replace("Add 2", "Add 7")
    write_pack(tmp_path, {"hulk.yaml": DEMON, "other.yaml": other, "m.yaml": MISSION})
    for lang in ("pl", "cs"):
        translated(tmp_path, lang, {TEXT_KEY: POLISH, "demon.other.name": "Inny"})
    return tmp_path


@pytest.mark.parametrize(
    ("name", "old", "new", "files", "strings"),
    [
        ("m.yaml", "[2, 1]", "[9, 9]", ["m.yaml"], []),
        ("hulk.yaml", "figures: 2", "figures: 1", ["hulk.yaml", "m.yaml"], []),
        ("hulk.yaml", "Add 2", "Add 3", ["hulk.yaml", "m.yaml", "pack.yaml"], [TEXT_KEY] * 2),
        ("locale/pl.po", "Dodaj 2", "Dodaj 12", ["pack.yaml"], [TEXT_KEY]),
    ],
)
def test_only_what_a_change_affects_is_checked(pack, monkeypatch, name, old, new, files, strings):
    checker = Rechecker()
    before = rechecked(checker, pack)
    seen_files, seen_strings = [], []
    check_file, problems = Runner.check_file, Reviewer.problems
    with monkeypatch.context() as spy:
        spy.setattr(
            Runner, "check_file", lambda *a: seen_files.append(a[1].path.name) or check_file(*a)
        )
        spy.setattr(Reviewer, "problems", lambda *a: seen_strings.append(a[1].key) or problems(*a))
        change(pack / name, old, new)
        after = rechecked(checker, pack)
    assert (sorted(seen_files), seen_strings) == (files, strings)
    _cache_for.cache_clear()
    assert before != after == authoring.check(pack)


@pytest.mark.parametrize(
    "files",
    [
        {"glossary.csv": "en,pl\nadd,dorzuć\n"},
        {"locale/cs.words.csv": "meaning,words\n2,dva\n5,polu\nmust,dodaj\n", "locale/cs.po": "x"},
        {"hulk.yaml": DEMON.replace("id: hulk", "id: brute")},
        {"hulk.yaml": DEMON.replace("figures: 2", "figures: [")},
        {"twin.yaml": DEMON},
    ],
)
def test_a_change_elsewhere_is_seen(pack, files):
    checker = Rechecker()
    before = rechecked(checker, pack)
    after = rechecked(checker, write_pack(pack, files))
    _cache_for.cache_clear()
    assert before != after == authoring.check(pack)


@pytest.mark.parametrize("name", ["adrenaline", "doom-2004"])
def test_random_edits_give_the_findings_of_a_whole_check(tmp_path, name):
    folder, luck, checker = (
        shutil.copytree(CASES / name, tmp_path / name),
        random.Random(1),
        Rechecker(),
    )
    for _ in range(8):
        path = luck.choice(sorted(folder.glob("*.yaml")))
        text = path.read_text("utf-8")
        word = luck.choice(list(re.finditer(r"(?<=[ \[])\d\b|\.(?=\.)|red|blue|sound", text)))
        other = {".": "#", "red": "blue", "blue": "red"}.get(word[0], str(luck.randint(1, 4)))
        if path.name != "pack.yaml":
            path.write_text(text[: word.start()] + other + text[word.end() :], "utf-8")
        assert rechecked(checker, folder) == authoring.check(folder)
