"""Whatever is done to a good pack, checking it gives findings and never an exception."""

import os
import random
import re
import shutil

import pytest

from authoring.checks.policy import Options
from authoring.findings import Finding
from authoring.workspace.checking import check_paths
from tests.support import CONTENT

ROUNDS = int(os.environ.get("DOOMKIT_MUTATIONS", "40"))
WORD = re.compile(r"-?[\w.~#-]+")
ODD_VALUES = [
    *[
        "0",
        "-1",
        "1",
        "2",
        "3",
        "7",
        "90",
        "99",
        "1000",
        "-9999",
        "1e9",
        "null",
        "true",
        "[]",
        "{}",
        "[[]]",
        "[1,2]",
        "{a:b}",
        "&x",
        "*x",
        "|",
        ">",
        "~",
        "''",
        ".",
        "#",
    ],
    *[
        "north",
        "east",
        "red",
        "A",
        "B",
        "pack",
        "mission",
        "tile",
        "imp",
        "<<:",
        "?",
        "!",
        "%x",
        "[damage]",
        "“x”",
        "\t",
        "\x00",
        "🙂",
        "---",
        "-",
    ],
]


def mutated(text, chance):
    lines, words = text.splitlines(keepends=True), list(WORD.finditer(text))
    if len(words) < 2:
        return text
    line, word = chance.randrange(len(lines)), chance.choice(words)
    number = chance.choice([w for w in words if w[0].lstrip("-").isdigit()] or words)

    def swap(match, new):
        return text[: match.start()] + new + text[match.end() :]

    return chance.choice(
        [
            "".join(lines[:line] + lines[line + 1 :]),
            "".join([*lines[:line], chance.choice(lines), *lines[line:]]),
            text[: chance.randrange(len(text))],
            swap(word, chance.choice(ODD_VALUES)),
            swap(word, chance.choice(words)[0]),
            *(swap(number, str(chance.randint(-3, 24))) for _ in range(4)),
        ]
    )


@pytest.mark.parametrize("name", ["cinder-deep", "dead-air", "overtime"])
def test_a_mutated_pack_gives_findings(tmp_path, name):
    chance = random.Random(name)
    pack = shutil.copytree(CONTENT / name, tmp_path / name, ignore=shutil.ignore_patterns("locale"))
    files = sorted(pack.rglob("*.yaml"))
    rules = set()
    for _ in range(ROUNDS):
        file = chance.choice(files)
        original = text = file.read_text(encoding="utf-8")
        for _ in range(chance.randint(1, 3)):
            text = mutated(text, chance)
        file.write_text(text, encoding="utf-8")
        findings = check_paths([pack], Options(with_sketches=True)).findings
        assert all(isinstance(f, Finding) and f.line >= 1 and f.column >= 1 for f in findings)
        rules.update(finding.rule for finding in findings)
        file.write_text(original, encoding="utf-8")
    assert len(rules) > 2
