"""Whatever is done to a good pack, the commands give answers and never an exception."""

import os
import random
import re
import shutil

import pytest

from authoring.checks.policy import Options
from authoring.findings import Finding
from authoring.workspace.checking import check_paths
from tests.support import CONTENT, ROOT, doomkit
from tests.sweeps import sample

pytestmark = pytest.mark.sweep
ROUNDS = int(os.environ.get("DOOMKIT_MUTATIONS", sample(8, of=40)))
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


def miswired(text, chance):
    """A change that YAML and the format accept, so that it gets as far as the script."""
    lines = text.splitlines(keepends=True)
    entry = chance.choice([n for n, line in enumerate(lines) if re.match(r"  - \{.*\}$", line)])
    names = re.findall(r"(?:tag|token|figure): ([\w-]+)", text)
    verbs = "place|remove|open|activate|summon|use|enter|frag|bring|to"
    use = chance.choice(list(re.finditer(rf"\b(?:{verbs}): ([\w-]+)", text)))
    field = chance.choice(["later: true", "marines: [2]", f"tag: {chance.choice(names)}"])
    verb = chance.choice(["place", "remove", "open"])
    trigger = f"  - {{event: round-end, do: [{{{verb}: {chance.choice(names)}}}]}}\n"
    return chance.choice(
        [
            "".join(lines[:entry] + lines[entry + 1 :]),
            text.replace(lines[entry], lines[entry].replace("{", f"{{{field}, ", 1)),
            text[: use.start(1)] + chance.choice([*names, "this"]) + text[use.end(1) :],
            text + trigger,
        ]
    )


@pytest.mark.parametrize(
    ("name", "rounds"),
    [
        ("doom-2016/meltdown.yaml", ROUNDS // sample(8, of=4)),
        ("doom-2004/lockdown.yaml", ROUNDS // 4),
    ],
)
def test_a_mutated_script_goes_through_every_command(tmp_path, name, rounds):
    chance, path = (
        random.Random(name),
        shutil.copytree(ROOT / "tests/scripted", tmp_path / "p") / name,
    )
    # An escort through so large a map takes too long to search; the other mission has one.
    original, measured = path.read_text(encoding="utf-8").replace("escort: 3", "carry: true"), 0
    for _ in range(rounds):
        text = original
        for _ in range(chance.randint(1, 2)):
            text = miswired(text, chance)
        path.write_text(mutated(text, chance) if chance.random() < 0.3 else text, encoding="utf-8")
        ends = ("--from", "0,0", "--to", "7,1")
        for command in (["check"], ["show"], ["solve"], ["route", *ends], ["sight", *ends]):
            assert doomkit(*command, path).exit_code in (0, 1, 2)
        measured += doomkit("report", path).exit_code == 0
    assert measured > rounds // 5
