"""Bad input gets one line with the cause, and nothing is written."""

import stat
import zipfile
from random import Random

import pytest

import authoring
from authoring import limits
from tests.support import doomkit
from tests.sweeps import sample
from tests.valkyrie.scenarios import scenario_files, zipped
from tests.valkyrie.test_import import ENGLISH, LATER_ROOM, PORTAL, picture

FILES = scenario_files("")


def refusal(source, folder):
    before = set(folder.rglob("*"))
    result = doomkit("import", source, "--output", folder / "new" / "pack")
    assert (result.exit_code, result.stdout, set(folder.rglob("*"))) == (2, "", before)
    (line,) = result.stderr.splitlines()
    return line


def with_change(file, old, new):
    assert old in FILES[file]
    return FILES | {file: FILES[file].replace(old, new, 1)}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"readme.txt": ""}, "it has no quest.ini"),
        (FILES | {"quest.ini": "hello"}, "quest.ini:1: it has no [Quest]"),
        (
            with_change("quest.ini", "D2E", "MoM"),
            "quest.ini:3: this scenario is for another game, Mansions",
        ),
        (
            {"quest.ini": "[Quest]\ntype=D2E\npacks=LoR"},
            "quest.ini:3: this scenario is for another game, Descent",
        ),
        (
            with_change("quest.ini", "events.ini", "other.ini"),
            "quest.ini:11: the file 'other.ini' is missing",
        ),
        (with_change("quest.ini", "events.ini", "../events.ini"), "'../events.ini' is missing"),
        (
            with_change("events.ini", "xposition=1", "xposition=one"),
            "events.ini:3: 'xposition' must be a number",
        ),
        (
            with_change("events.ini", "xposition=1", "xposition=1e99"),
            "events.ini:3: 'xposition' is too far",
        ),
        (with_change("events.ini", "xposition=1", "xposition=900"), "its tiles lie too far apart"),
        (
            with_change("events.ini", "[Tile_West]", "[Tile_West"),
            "events.ini:1: the name of this section",
        ),
        (with_change("events.ini", "add=", "operations=x,1\nadd="), "'x,1' cannot be read"),
        (with_change("events.ini", "EventStart", "Mythos"), "has no map"),
        (
            FILES | {"quest.ini": FILES["quest.ini"] + "b.ini", "b.ini": "[Tile_West]"},
            "is in events.ini too",
        ),
        (
            {f"{folder}/{name}": FILES[name] for folder in "ab" for name in FILES},
            "several scenarios",
        ),
        *(
            (FILES | {name: ""}, "leaves its folder")
            for name in ("../a.txt", "img/../../a", "/tmp/a", "C:/a", "..\\a")
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_scenario(tmp_path, files, words):
    assert words in refusal(zipped(tmp_path / "a.valkyrie", files), tmp_path)


def test_a_file_that_is_no_archive_or_is_damaged(tmp_path):
    path = zipped(tmp_path / "a.valkyrie", FILES)
    whole = path.read_bytes()
    for data, words in [
        (b"", "no zip archive"),
        (b"<html>Not found</html>", "no zip archive"),
        (whole[: len(whole) // 2], "damaged or cut short"),
        (whole[:50] + bytes(20) + whole[70:], "damaged or cut short"),
    ]:
        path.write_bytes(data)
        assert words in refusal(path, tmp_path)
    assert "'doomkit i18n import'" in refusal(tmp_path / "polish.xlsx", tmp_path)
    assert "does not exist" in refusal(tmp_path / "b.valkyrie", tmp_path)


@pytest.mark.parametrize(
    ("limit", "value", "words"),
    [
        ("SCENARIO_BYTES", 100, "has more than 100 bytes"),
        ("SCENARIO_BYTES", 50_000, "unpacks to more than 50,000 bytes"),
        ("SCENARIO_TEXT_BYTES", 50_000, "events.ini is too large"),
        ("SCENARIO_MEMBERS", 2, "more than 2 files"),
        ("SCENARIO_LINKS", 5, "its events are too many to follow"),
        ("SCENARIO_COMPONENTS", 4, "more than 4 sections"),
    ],
)
def test_an_oversized_archive(tmp_path, monkeypatch, limit, value, words):
    monkeypatch.setattr(limits, limit, value)
    files = FILES | {"events.ini": FILES["events.ini"] + "\n" * 100_000}
    assert words in refusal(zipped(tmp_path / "a.valkyrie", files), tmp_path)


def test_a_picture_with_too_many_pixels(tmp_path, monkeypatch):
    monkeypatch.setattr("authoring.valkyrie.importing.pictures.MOST_PIXELS", 99)
    files = scenario_files("", more="image=a.png") | {"a.png": picture((10, 10))}
    assert "a.png is too large" in refusal(zipped(tmp_path / "a.valkyrie", files), tmp_path)


def test_a_link_in_an_archive_or_out_of_a_folder(tmp_path):
    with zipfile.ZipFile(path := zipped(tmp_path / "a.valkyrie", FILES), "a") as archive:
        link = zipfile.ZipInfo("img")
        link.external_attr = stat.S_IFLNK << 16
        archive.writestr(link, "..")
    assert "leaves its folder: 'img'" in refusal(path, tmp_path)
    (folder := tmp_path / "unpacked").mkdir()
    (folder / "quest.ini").symlink_to(path)
    assert "leaves its folder: 'quest.ini'" in refusal(folder, tmp_path)


def test_a_folder_that_has_files_is_never_written_into(tmp_path):
    path, folder = zipped(tmp_path / "a.valkyrie", FILES), tmp_path / "pack"
    folder.mkdir()
    assert doomkit("import", path, "--output", folder).exit_code == 0
    for output, words in [
        (folder, "has files already"),
        (tmp_path, "has files"),
        (path, "is a file"),
    ]:
        result = doomkit("import", path, "--output", output)
        assert result.exit_code == 2 and words in result.stderr


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(sample(10, of=25)))
def test_a_scenario_with_random_slips_is_read_or_refused(tmp_path, seed):
    chance = Random(seed)
    short = LATER_ROOM.replace("Event_Hall", "Event_Hall|Event_Coin") + PORTAL.replace(
        "Gate", "Bars"
    )
    short += """
    Event_Hall vartests=?n,<,2 operations=n,+,1|$end,=,m add=Tile_East|Token_Rift >Event_Coin
    Event_Late trigger=DefeatedSpawn_Imps buttons=2 event1=Event_Hall event2=Event_Heal
    Event_Tick trigger=StartRound operations=m,=,#rand2 add=Door_Bars >Event_Hall
    """
    files = scenario_files(short, texts={"English": ENGLISH, "German": ENGLISH})
    lines = files["events.ini"].splitlines()
    for _ in range(chance.randint(1, 8)):
        at, other = chance.randrange(len(lines)), chance.choice(lines)
        swapped = lines[at].partition("=")[0] + "=" + other.partition("=")[2]
        lines[at : at + 1] = chance.choice([[], [lines[at], other], [other, lines[at]], [swapped]])
    path = zipped(tmp_path / "a.valkyrie", files | {"events.ini": "\n".join(lines)})
    result = doomkit("import", path, "--output", tmp_path / "pack")
    assert (result.exit_code, (tmp_path / "pack").exists()) in ((0, True), (2, False))
    if not result.exit_code:
        ours = ("schema", "unknown-reference", "duplicate-id", "yaml-syntax")
        assert [
            each.message for each in authoring.check(tmp_path / "pack") if each.rule in ours
        ] == []
