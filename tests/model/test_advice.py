"""Advice that proposes a spelling is followed to the letter, and the file is checked again."""

import re

import pytest

import authoring
from tests.support import doomkit, header, write_pack

PACK = f"""\
{header()}---
kind: mission
id: first
title: First
briefing: Go.
victory: Get out alive.
invasion: [first-strike]
tiles:
  - {{tile: hall, at: [0, 0], rotate: 0}}
teleporters:
  - at: [0, 0]
    active: true
starts: [[1, 1]]
tokens:
  - {{token: objective, at: [2, 1]}}
figures: [{{figure: hulk, at: [3, 3]}}]
checks: {{open-exit: off}}
---
kind: tile
id: hall
faces:
  A:
    grid: |
      ......
      ......
      ......
      ......
      ......
      ......
    walls: [{{at: [4, 0], side: east}}]
---
kind: demon
id: hulk
name: Hulk
figures: 2
size: [1, 1]
unverified: [size]
abilities:
  - {{id: slam, name: Slam, text: "Deal 2 [damage]."}}
"""


def problems(path):
    return [finding for finding in authoring.check(path) if finding.severity != "note"]


def followed(text, finding):
    """The text, changed as the finding's help says."""
    lines = text.split("\n")
    line, start = lines[finding.line - 1], finding.column - 1
    before, after = line[:start], line[start + finding.place.width :]
    if match := re.search(r"round the text: (\w+): (.*)", finding.help):
        line = f"{line[: line.index(match[1])]}{match[1]}: {match[2]}"
    elif match := re.search(r"if not, write (.*)", finding.help):
        line = f"{before[: before.rindex(':')]}: {match[1]}{after}"
    elif match := re.search(r"write tile: (.*) and (face: .)", finding.help):
        line = f"{before}{match[1]}, {match[2]}{after}"
    elif match := re.fullmatch(r"did you mean (\[.*\])\?", finding.help):
        line = line.replace(re.search(r"'(.*)'", finding.message)[1], match[1])
    else:
        match = re.fullmatch(r"write (.*)|did you mean '(.*)'\?", finding.help)
        line = before + (match[1] or match[2]) + after
    lines[finding.line - 1] = line
    return "\n".join(lines)


ANGLES = {"-90": 270, "450": 90, "-180": 180, "360": 0, "-270": 90, "90°": 90, "\u221290": 270}
PAIRS = ["2,1", "2, 1", "(2, 1)", "(2,1)", "2 1", "2;1", "2/1", '"2,1"', "[2 1]", "[(2, 1)]"]
SIZES = ["2x2", "2 x 2", "2×2", "2X2", "2*2", "[2x2]", "2, 2"]
FACES = {"5a": "A", "05B": "B", "5 a": "A", "05-b": "B", "5 (A)": "A"}
SLIPS = [
    *[("rotate: 0", f"rotate: {typed}", f"rotate: {meant}}}") for typed, meant in ANGLES.items()],
    *[("at: [2, 1]", f"at: {typed}", "at: [2, 1]}") for typed in PAIRS],
    *[("- at: [0, 0]", f"- at: {typed}", "- at: [2, 1]\n") for typed in PAIRS],
    *[("size: [1, 1]", f"size: {typed}", "size: [2, 2]\n") for typed in SIZES],
    ("at: [2, 1]", "at: {x: 2, y: 1}", "at: [2, 1]}"),
    ("at: [0, 0], rotate", "at: -1,-1, rotate", "at: [-1, -1], rotate"),
    ("[[1, 1]]", "[1, 1]", "starts: [[1, 1]]"),
    ("[[1, 1]]", "1,1", "starts: [[1, 1]]"),
    ("[[1, 1]]", "[(1, 1), (1, 2)]", "starts: [[1, 1], [1, 2]]"),
    ("[first-strike]", "first-strike", "[first-strike]"),
    ("[size]", "size, figures", "[size, figures]"),
    ("[{figure: hulk, at: [3, 3]}]", "{figure: hulk, at: [3, 3]}", "[{figure: hulk, at: [3, 3]}]"),
    ("side: east", "side: E", "side: east"),
    ("side: east", "side: eats", "side: east"),
    ("tokens:", "tokns:", "tokens:"),
    ("name: Hulk", "Name: Hulk", "name: Hulk"),
    ("kind: demon", "kind: deamon", "kind: demon"),
    ("game: doom-2016", "game: doom2016", "game: doom-2016"),
    ("figure: hulk", "figure: hullk", "figure: hulk"),
    ("open-exit:", "open-exits:", "open-exit:"),
    ("[damage]", "[damge]", "[damage]"),
    ("title: First", "title: Alarm: level 6", '"Alarm: level 6"'),
    ("title: First", "title: Alarm: door #2  # why", '"Alarm: door #2"'),
    ("title: First", 'title: He said: "run"', r'"He said: \"run\""'),
    ("title: First", "title: Note, “run”: now", '"Note, “run”: now"'),
    ("title: First", "title: 'It's here'", '"It\'s here"'),
    ("title: First", 'title: "Run" he said', r'"\"Run\" he said"'),
    ("title: First", "title: [damage] ahead", '"[damage] ahead"'),
    ("title: First", "title: @home", '"@home"'),
    ("title: First", "title: #1 fan", '"#1 fan"'),
    ("Go.", "Reach reactor #2 and stop it.", '"Reach reactor #2 and stop it."'),
    ("Go.", 'Say "go" at #2.  # why', r'"Say \"go\" at #2."  # why'),
    ("Go.", "#1 is yours.", '"#1 is yours."'),
]


def mended(path, text):
    path.write_text(text, encoding="utf-8")
    (finding,) = problems(path)
    path.write_text(text := followed(text, finding), encoding="utf-8")
    assert problems(path) == []
    return text


@pytest.mark.parametrize(("old", "typed", "meant"), SLIPS, ids=[slip[1] for slip in SLIPS])
def test_following_the_advice_mends_the_file(tmp_path, old, typed, meant):
    assert meant in mended(tmp_path / "one.yaml", PACK.replace(old, typed))


ON_TILE_5 = f"""\
{header()}---
kind: mission
id: first
title: First
victory: Get out alive.
tiles: [{{tile: TILE, at: [0, 0]}}]
teleporters: [{{at: [1, 1], active: true}}]
checks: {{open-exit: off}}
"""


@pytest.mark.parametrize(("typed", "face"), FACES.items())
def test_a_tile_with_its_face_in_one_word(tmp_path, typed, face):
    text = mended(tmp_path / "one.yaml", ON_TILE_5.replace("TILE", typed))
    assert f'{{tile: "05", face: {face}, at' in text


@pytest.mark.parametrize("typed", ["5", "005"])
def test_a_tile_with_other_zeros(tmp_path, typed):
    assert "{tile: 05, at" in mended(tmp_path / "one.yaml", ON_TILE_5.replace("TILE", typed))


@pytest.mark.parametrize(
    ("old", "typed"),
    [
        ("rotate: 0", "rotate: 45"),
        ("rotate: 0", "rotate: -80"),
        ("size: [1, 1]", "size: 2"),
        ("size: [1, 1]", "size: 9x9"),
        ("size: [1, 1]", "size: big"),
        ("at: [2, 1]", "at: {y: 1, x: 2}"),
        ("[{figure: hulk, at: [3, 3]}]", "hulk"),
        ("title: First", "title: First\ntitel: Second"),
        ("title: First", "title: Alarm: level\n  six"),
        ("figures: 2", "figures: -90"),
    ],
)
def test_no_spelling_is_proposed_that_would_not_mend_it(tmp_path, old, typed):
    (path := tmp_path / "one.yaml").write_text(PACK.replace(old, typed), encoding="utf-8")
    (finding,) = problems(path)
    assert not re.search(r"^write|did you mean|round the text:", finding.help)


def test_a_windows_path_in_double_quotes(tmp_path):
    card = 'kind: demon\nid: ogre\nname: Ogre\nfigures: 6\npicture: "art\\new.png"\n'
    pack = write_pack(tmp_path, {"c.yaml": card, "art/new.png": b""})
    (finding,) = problems(pack)
    assert "backslash" in finding.message
    proposed = finding.message.rpartition("write ")[2]
    (pack / "c.yaml").write_text(card.replace('"art\\new.png"', proposed))
    assert problems(pack) == []


def test_a_required_windows_path_in_double_quotes(tmp_path):
    write_pack(tmp_path / "tiles", {})
    (finding,) = problems(write_pack(tmp_path / "top", {}, requires='["..\\tiles"]'))
    assert "backslash" in finding.help
    proposed = finding.help.rpartition("write ")[2]
    assert problems(write_pack(tmp_path / "top", {}, requires=f"[{proposed}]")) == []


OGRE = "kind: demon\nid: ogre\nname: Ogre\nfigures: 6\n"
WAVE = (
    "kind: invasion\nid: wave\nname: Wave\ngroups:\n- {tier: red, demons: {ogre: 1}}\n"
    + "".join(
        f"- {{tier: {tier}, demons: {{imp: 1}}}}\n"
        for tier in ("red", "blue", "blue", "yellow", "yellow")
    )
)


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"zoo/pack.yaml": header(), "zoo/o.yaml": OGRE}, "../zoo"),
        ({"zoo.yaml": f"{header()}---\n{OGRE}"}, "../zoo.yaml"),
        ({"mine/zoo/pack.yaml": header(), "mine/zoo/o.yaml": OGRE}, "zoo"),
        ({"pack.yaml": header(), "o.yaml": OGRE}, ".."),
    ],
)
def test_a_demon_of_a_pack_nearby_needs_requires(tmp_path, files, name):
    for file, text in files.items():
        (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / file).write_text(text)
    (finding,) = problems(write_pack(tmp_path / "mine", {"w.yaml": WAVE}))
    proposed = finding.help.rpartition("write requires: ")[2]
    assert proposed == f"[{name}]"
    assert problems(write_pack(tmp_path / "mine", {}, requires=proposed)) == []


def test_a_document_of_a_bundled_pack_needs_requires(tmp_path):
    operation = "kind: operation\nid: op\ntitle: Op\nmissions: [cold-start]\n"
    write_pack(tmp_path / "other", {})
    files = {"o.yaml": operation}
    (finding,) = problems(write_pack(tmp_path / "mine", files, requires="[../other]"))
    assert finding.help.endswith("write requires: [../other, cinder-deep]")
    assert problems(write_pack(tmp_path / "mine", {}, requires="[../other, cinder-deep]")) == []


def test_a_pack_that_cannot_be_required_is_not_proposed(tmp_path):
    write_pack(tmp_path / "other-game", {"o.yaml": OGRE}, "doom-2004")
    write_pack(tmp_path / "needs-mine", {"o.yaml": OGRE}, requires="[../mine]")
    (finding,) = problems(write_pack(tmp_path / "mine", {"w.yaml": WAVE}))
    assert finding.help.endswith("if another pack has it, name that under 'requires'")


@pytest.mark.parametrize(
    ("old", "typed", "cause"),
    [
        ("kind: pack", "kind:\xa0pack", "no-break space"),
        (" ", "\xa0", "no-break space"),
        ("kind: pack", "\u200bkind: pack", "invisible character"),
        ("kind: pack", "kind:\u202fpack", "special space"),
        ("kind: pack", "kind\uff1apack", "wide colon"),
        ("kind: pack", "kind: “pack”", "curly quotes"),
        ("Go.", "Go.\n# " + "long " * 500_000, "larger than the limit"),
    ],
    ids=lambda text: text[:20],
)
@pytest.mark.parametrize("command", ["check", "show", "report", "i18n status"])
def test_a_spoilt_one_file_pack_gets_its_true_cause(tmp_path, old, typed, cause, command):
    (path := tmp_path / "one.yaml").write_text(PACK.replace(old, typed), encoding="utf-8")
    result = doomkit(*command.split(), path)
    assert result.exit_code
    assert cause in " ".join(result.output.split())
    assert not re.search("in a pack|any pack", result.output)


@pytest.mark.parametrize(
    ("old", "typed", "words"),
    [
        ("token: objective", "token:\xa0objective", "no-break"),
        ("    active", "\xa0\xa0\xa0\xa0active", "no-break"),
        ("  - {token", "  -\xa0{token", "no-break"),
        ("kind: demon\nid: hulk\n", "id: hulk\n\xa0kind: demon\n", "no-break"),
        ('"Deal 2 [damage]."', "Roll die #2 again", "' #'"),
        ("Go.", "Reach reactor #2 and\n  stop it.", "' #'"),
        ("Go.", "> Go.", "next line"),
    ],
)
def test_a_slip_is_named_on_its_own_line(tmp_path, old, typed, words):
    (path := tmp_path / "one.yaml").write_text(PACK.replace(old, typed), encoding="utf-8")
    finding = next(f for f in problems(path) if words in f.message + f.help)
    assert finding.line - PACK[: PACK.index(old)].count("\n") in (1, 2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size: [1, 1]", "attack: {range: 1, dice: red red black}"),
        ("size: [1, 1]", "attack: {range: 1, dice: red + black}"),
        ("[first-strike]", "first-strike; first-strike"),
        ("kind: pack", "kind: pakc"),
    ],
)
def test_a_list_of_ids_or_the_packs_kind_is_mended_by_the_advice(tmp_path, old, new):
    path = tmp_path / "one.yaml"
    path.write_text(PACK.replace(old, new))
    (finding,) = problems(path)
    path.write_text(followed(path.read_text(), finding))
    assert problems(path) == []


def test_no_list_is_proposed_where_a_space_may_be_part_of_an_id(tmp_path):
    path = tmp_path / "one.yaml"
    path.write_text(PACK.replace("[first-strike]", "first strike"))
    assert [(f.rule, f.help) for f in problems(path)] == [("schema", "")]


def test_a_mission_with_no_tiles_is_told_how_to_lay_one(tmp_path):
    pack = write_pack(tmp_path, {"m.yaml": "kind: mission\nid: m\ntitle: M\ntiles: []\n"})
    (finding,) = authoring.check(pack)
    assert (finding.rule, finding.line) == ("schema", 4)
    assert finding.message == "this mission has no tiles yet" and "tile: ID" in finding.help
