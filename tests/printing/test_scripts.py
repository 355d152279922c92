"""A mission's script on paper, for each side, and in the export."""

import json
import re
from functools import cache

import pytest
from pypdf import PdfReader

from authoring.printing.content import Track
from authoring.printing.printer import printer_for
from authoring.workspace.opening import open_pack
from tests.editing.bench import MISSION, pack_in
from tests.printing.test_uvtt import exported, points
from tests.support import CONTENT, ROOT, doomkit
from tests.sweeps import sample
from tests.valkyrie.scenarios import mission_in

MELTDOWN = ROOT / "tests/scripted/doom-2016/meltdown.yaml"
LOCKDOWN = ROOT / "tests/scripted/doom-2004/lockdown.yaml"
MARINES = ("--for", "marines")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    output = tmp_path_factory.mktemp("print") / "out.pdf"

    @cache
    def text(path, *options):
        result = doomkit("print", path, "--output", output, *options)
        assert result.exit_code == 0, result.output
        return " ".join(" ".join(page.extract_text() for page in PdfReader(output).pages).split())

    return text


def sheet_of(path, *, for_marines=False):
    pack = open_pack(path)
    return printer_for(pack, for_marines=for_marines).sheet(
        pack.entry("mission", path.stem).document
    )


def tracks_of(sheet):
    blocks = (block for section in sheet.sections for block in section.blocks)
    return {
        block.name[0]: {box.number: box.references for box in block.boxes if box.is_marked}
        for block in blocks
        if isinstance(block, Track)
    }


def mission_with(folder, text, game="doom-2016", **files):
    mission = MISSION if game == "doom-2016" else MISSION.split("teleporters")[0]
    mission = mission.replace("victory: Get out alive.\n", "")
    return pack_in(folder, mission + text, game, **files) / "breach.yaml"


@pytest.mark.parametrize(
    "words",
    [
        "Marine victory: “Dr. Okafor” is brought to “Lift”",
        "Place “Laboratory”. Open “Blast door”.",
        "Only for a squad of 3–4. At the end of each round",
        "Health: 14 / 18 / 22 (marines: 2 / 3 / 4). It is never staggered",
        "Starts at 0 / 1 / 2 (marines: 2 / 3 / 4)",
        "Frags for the invader to win 4 5 6",
        "Number of marines: 2–4",
        "Dr. Okafor: Can be moved up to 3 steps by a marine within range 1",
        "Set the counter “heat” to 0.",
        "3× Door 2× Blocking terrain (marker) 2× Difficult terrain (marker) 2× Teleporter",
        "Sealed door",
        "Placed later",
    ],
)
def test_the_sheet_tells_the_script(printed, words):
    assert words in printed(MELTDOWN)


@pytest.mark.parametrize("path", [MELTDOWN, LOCKDOWN])
def test_every_name_in_a_rule_is_on_the_map_in_its_legend_or_on_a_track(path):
    sheet = sheet_of(path)
    rules = [block for section in sheet.sections for block in section.blocks]
    said = " ".join(str(s) for b in rules if getattr(b, "number", "") for s in (*b.lead, *b.text))
    shown = {caption.text for caption in sheet.plan.captions}
    shown |= {piece.emblem.label for piece in sheet.plan.pieces}
    names = set(re.findall("“(.*?)”", said))
    assert len(names) > 5
    assert names <= shown | {name.strip("“”") for name in tracks_of(sheet)}


@pytest.mark.parametrize(
    "secret", ["Secret", "crypt", "tripwire", "curse", "Revenant", "Idol", "S2"]
)
def test_the_marines_get_no_secret_in_any_part(printed, secret):
    assert secret in printed(MELTDOWN, "--part", "all")
    assert secret not in printed(MELTDOWN, "--part", "all", *MARINES)


def test_the_marines_map_has_wall_where_the_secret_room_joins():
    picture = sheet_of(MELTDOWN, for_marines=True).plan.picture
    assert picture.lines[(11, -1), (11, 0)] == "wall"


def test_tracks_mark_what_a_side_knows_under_the_same_numbers():
    public = {"3": ("5", "9"), "5": ("6", "9"), "6": ("6", "9"), "8": ("7", "9")}
    counters = {"“alarm”": {"3": ("6",)}, "“heat”": {"4": ("10",)}}
    assert tracks_of(sheet_of(MELTDOWN, for_marines=True)) == {"Round": public} | counters
    assert tracks_of(sheet_of(MELTDOWN))["Round"] == public | {"7": ("S2", "9")}


@pytest.mark.parametrize(
    ("cause", "rounds"),
    [
        ("event: round-end, repeat: true", None),
        ("event: round-end, times: 3", ["3"]),
        ("event: round-end, if: {demons: 0}, times: 2", None),
        ("event: round-start, if: {round: {min: 2, max: 4}}", ["2"]),
        ("event: round-start, if: {round: {min: 2, max: 4}}, repeat: true", ["2", "3", "4"]),
        ("if: {round: 500}", ["500"]),
    ],
)
def test_the_round_track(tmp_path, cause, rounds):
    path = mission_with(tmp_path, f"triggers: [{{{cause}, do: []}}]")
    track = tracks_of(sheet_of(path)).get("Round")
    assert (track and list(track)) == rounds


RISES = "{event: round-end, repeat: true, do: [{add: {heat: 1}}]}"


@pytest.mark.parametrize(
    ("triggers", "boxes"),
    [
        (RISES, "0 1 2 3 4 5 6 7 8 9 …"),
        (RISES + ", {if: {heat: 3}, do: [{win: marines}]}", "0 1 2 3"),
        (RISES + ", {if: {heat: 2}, repeat: true, do: [{set: {heat: 0}}]}", "0 1 2"),
        (RISES + ", {if: {heat: {min: 2}}, do: []}", "0 1 2 …"),
        (RISES + ", {if: {heat: 2}, do: [{add: {heat: -1}}]}", "0 1 2 3 4 5 6 7 8 9 …"),
        ("{event: round-end, do: [{set: {heat: 1}}]}", "0 1"),
    ],
)
def test_a_counters_track_has_the_numbers_that_matter(tmp_path, triggers, boxes):
    sheet = sheet_of(mission_with(tmp_path, f"counters: {{heat: 0}}\ntriggers: [{triggers}]"))
    (track,) = (b for section in sheet.sections for b in section.blocks if isinstance(b, Track))
    assert " ".join(box.number for box in track.boxes) == boxes


SHORT = ["slag-tide", "fire-drill", "cold-start", "the-last-pour"]


@pytest.mark.sweep
@pytest.mark.parametrize("name", sample(SHORT[:1], of=SHORT))
def test_a_bundled_mission_with_a_short_script_fits_one_page(tmp_path, name):
    doomkit("print", CONTENT / "cinder-deep", "--mission", name, "-o", tmp_path / "out.pdf")
    assert len(PdfReader(tmp_path / "out.pdf").pages) == 1


@pytest.mark.parametrize(
    ("game", "kind"), [("doom-2016", "demon"), ("doom-2004", "invader")], ids=["2016", "2004"]
)
@pytest.mark.parametrize(("at_first", "later", "parts"), [(1, 1, 2), (2, 2, 3), (4, 1, 4)])
def test_later_figures_add_no_more_parts_than_the_box_holds(
    tmp_path, game, kind, at_first, later, parts
):
    figures = [{"figure": "rat", "at": [x, 0]} for x in range(at_first)]
    figures += [{"figure": "rat", "at": [x, 1], "later": True} for x in range(later)]
    rat = f"kind: {kind}\nid: rat\nname: Rat\nfigures: 3\n"
    sheet = sheet_of(mission_with(tmp_path, f"figures: {json.dumps(figures)}", game, rat=rat))
    (section,) = (section for section in sheet.sections if section.heading == "Parts")
    assert (parts, "Rat") in section.blocks[-1].items


def test_the_marines_of_doom_2004_learn_how_to_win_but_no_prose_trigger(printed):
    whole, theirs = printed(LOCKDOWN), printed(LOCKDOWN, *MARINES)
    assert "Marine victory: “Clerk” is brought to “airlock”" in theirs
    assert "Each monster suffers 2 damage." in theirs
    for secret in ("sprinklers", "Trite", "Archivist"):
        assert secret in whole and secret not in theirs


def test_a_secret_way_to_win_is_said_to_be_one(tmp_path, printed):
    trigger = "triggers: [{if: {round: 9}, secret: true, do: [{win: marines}]}]"
    assert "Marine victory: It is a secret" in printed(mission_with(tmp_path, trigger), *MARINES)


@pytest.mark.parametrize("game", ["doom-2016", "doom-2004"])
def test_one_frag_limit_for_all(tmp_path, printed, game):
    assert "invader to win: 7" in printed(mission_with(tmp_path, "frag_limit: 7", game))


def test_parts_are_for_the_number_of_marines_that_needs_most(tmp_path, printed):
    imps = "{figure: imp, at: [1, 1], marines: [1, 2]}, {figure: imp, at: [2, 1], marines: [3]}"
    assert "1× Imp" in printed(mission_with(tmp_path, f"figures: [{imps}]"))


@pytest.mark.parametrize(("text", "is_worded"), [("", True), ("text: Hold out.\n", False)])
def test_a_card_prints_its_text_or_else_its_triggers(tmp_path, printed, text, is_worded):
    card = f"kind: objective\nid: hold\nname: Hold\n{text}triggers:\n"
    card += "  - {event: round-end, if: {round: 6}, do: [{win: marines}]}\n"
    mission = mission_with(tmp_path, "objective: hold", hold=card)
    for page in printed(mission), printed(tmp_path / "hold.yaml"):
        assert ("At the end of round 6: The marines win." in page) == is_worded
        assert ("Hold out." in page) != is_worded


def test_the_sheet_is_worded_in_its_language(printed):
    assert "В конце раунда 10: Захватчик побеждает." in printed(LOCKDOWN, "--lang", "ru")


def test_a_label_prints_as_typed(tmp_path, printed):
    label = '#panic("x") <b>&amp; {thing}'
    text = f"zones: [{{tag: a, at: [0, 0], label: {json.dumps(label)}}}]\n"
    text += "triggers: [{event: {enter: a}, do: [{remove: this}]}]"
    assert printed(mission_with(tmp_path, text)).count(label) == 3


def test_a_script_full_of_mistakes_still_prints(tmp_path, printed):
    text = """\
zones: [{tag: far, at: [90, 90], size: [3, 3], later: true}]
doors: [{at: [40, 1], side: east, tag: lost, later: true}]
figures: [{figure: nobody, at: [1, 1], health: 3, marines: [4]}]
triggers:
  - {event: setup, if: {what: 2}, secret: true, do: [{place: far}, {place: lost}, {open: this}]}
  - {event: {frag: far}, do: [{draw: 2, to: this}, {add: {none: 1}}, {summon: ghost}]}
"""
    path = mission_with(tmp_path, text)
    assert "“ghost”" in printed(path, "--part", "all") and "“ghost”" in printed(path, *MARINES)


def test_the_export_has_later_tiles_behind_closed_doors_and_no_later_door(tmp_path):
    vtt = exported(MELTDOWN, tmp_path, "--pixels-per-space", 10)
    assert vtt["resolution"]["map_size"] == {"x": 20, "y": 11}
    doors = sorted(points(portal["bounds"]) for portal in vtt["portals"])
    assert doors == [[(7, 8), (9, 8)], [(11, 2), (13, 2)], [(14, 4), (14, 6)]]
    assert [(3, 3), (3, 5)] in map(points, vtt["line_of_sight"])  # the laid terrain


def test_what_comes_with_a_later_tile_has_no_caption_of_its_own(tmp_path):
    path = mission_in(
        tmp_path,
        """
        tiles:
          - {tile: "06", at: [0, 0]}
          - {tile: "11", at: [4, 1], tag: lab, later: true}
          - {tile: "07", at: [6, 0], rotate: 90, tag: lab, later: true}
        tokens:
          - {token: chainsaw, at: [4, 1], tag: lab, later: true}
          - {token: chaingun, at: [1, 1], tag: lab, later: true}
        triggers: [{event: round-end, do: [{place: lab}]}]
        """,
    )
    captions = sheet_of(path).plan.captions
    assert [min(each.spaces) for each in captions] == [(1, 1), (6, 0)]
