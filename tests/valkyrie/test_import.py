"""Scenarios as fans write them, read as missions."""

import io
import json

import pytest
from PIL import Image

import authoring
from authoring.i18n.localize import localized
from authoring.workspace.opening import open_pack
from tests.support import doomkit
from tests.valkyrie.scenarios import Imported, imported, scenario_files, zipped

LEVER = "Token_Lever type=Token_DM1_Objective @1,-3"
GATE = "Door_Gate @6,-2"
WIN = "Event_Win operations=$end,=,1 >"
LATER_ROOM = """
Event_Begin trigger=EventStart add=Tile_West|Tile_Middle|Token_Start|Door_Gate
Door_Gate @6,-2 >Event_Hall
Token_Pack type=Token_DM_MedPack @8,-2 >Event_Heal
Event_Heal remove=Token_Pack >
"""


def test_the_map_starts_at_the_top_left_and_has_no_findings(tmp_path):
    short = f"{GATE} >Event_Open\nEvent_Open remove=Door_Gate >\n{LEVER} >Event_Win\n{WIN}"
    found = imported(tmp_path, short, "add=Door_Gate|Token_Lever")
    assert found.fields["tiles"] == [
        {"tile": "06", "at": [0, 0]},
        {"tile": "11", "at": [4, 1]},
        {"tile": "07", "at": [6, 0], "rotate": 90},
    ]
    assert found.fields["doors"] == [{"at": [5, 1], "side": "east"}]
    assert found.script == [{"event": {"use": "lever"}, "do": [{"win": "marines"}]}]
    assert [each for each in authoring.check(found.folder) if each.severity == "error"] == []
    assert json.loads(doomkit("solve", found.path, "--format", "json").stdout)["winnable"]


def test_a_folder_gives_the_same_pack_as_its_archive(tmp_path):
    files = scenario_files(f"{LEVER} >Event_Win\n{WIN}", "add=Token_Lever")
    for name, text in files.items():
        (path := tmp_path / "unpacked" / "Inner" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    sources = (
        zipped(tmp_path / "a.valkyrie", files),
        path.parent.parent,
        path.with_name("quest.ini"),
    )
    packs = [Imported(source, tmp_path / str(n) / "trial") for n, source in enumerate(sources)]
    assert packs[0].fields == packs[1].fields == packs[2].fields


def test_template_pieces_are_left_out_and_named(tmp_path):
    short = f"""
    {LEVER} >Event_Hidden
    Event_Hidden add=Door_Spare >
    Door_Spare @6,-2
    Token_Rules type=Token_DM1_Objective @-4,0 >
    """
    texts = {"English": "Token_Rules.text,No running."}
    found = imported(tmp_path, short, "add=Token_Rules", texts)
    assert not (found.mission.tokens or found.mission.doors)
    assert found.prose == {"Rules:": "No running."}
    assert "'Token_Lever' and 'Door_Spare'" in found.said and "'Token_Rules'" in found.said
    assert "Door_Spare" in (found.folder / "import-notes.txt").read_text("utf-8")


def test_what_a_door_reveals_is_later_and_shares_a_tag(tmp_path):
    found = imported(
        tmp_path, LATER_ROOM + "Event_Hall add=Tile_East|Token_Pack remove=Door_Gate >"
    )
    entries = found.mission.tiles[2], *found.mission.tokens
    assert [(each.later, each.tag) for each in entries] == [(True, "area-hall")] * 2
    assert found.script == [{"event": {"open": "door-gate"}, "do": [{"place": "area-hall"}]}]


def test_a_door_still_reveals_its_room_if_the_rest_of_its_chain_is_too_complex(tmp_path):
    short = """
    Event_Hall add=Tile_East remove=Door_Gate >Event_Roll
    Event_Roll operations=luck,=,#rand99 >Event_Gift
    Event_Gift vartests=?luck,>,50 add=Token_Pack >
    """
    found = imported(tmp_path, LATER_ROOM + short)
    assert found.script == [{"event": {"open": "door-gate"}, "do": [{"place": "east"}]}]
    assert found.mission.tokens[0].later and "the later steps of chains" in found.said


def test_cases_that_cannot_happen_make_no_triggers(tmp_path):
    short = """
    Event_Hall display=false remove=Door_Gate >Event_Both|Event_One
    Event_Both vartests=?seen,==,1 add=Tile_East >
    Event_One add=Tile_East|Token_Pack >
    Token_Eye type=Token_DM1_Objective @1,-1 >Event_See
    Event_See vartests=?seen,==,1 operations=seen,=,1 >
    """
    found = imported(tmp_path, (LATER_ROOM + short).replace("Start|", "Start|Token_Eye|"))
    assert [each["do"] for each in found.script if "open" in each["event"]] == [
        [{"place": "east"}, {"place": "pack"}]
    ]


def test_a_colored_door_and_its_card_become_a_lock_and_a_key(tmp_path):
    short = f"""
    {GATE} color=red >Event_Open
    Event_Open vartests=?card,==,1 remove=Door_Gate >
    {LEVER} >Event_Take
    Event_Take operations=card,=,1 remove=Token_Lever >
    """
    found = imported(tmp_path, short, "add=Door_Gate|Token_Lever")
    assert (found.mission.doors[0].lock, found.mission.tokens[0].token) == ("red", "red-key")
    assert found.script == [] and not found.mission.counters


def test_a_door_with_another_condition_is_sealed_and_used(tmp_path):
    short = f"{GATE} event1Condition=?#round,>=,3 >Event_Open\nEvent_Open remove=Door_Gate >"
    found = imported(tmp_path, short, "add=Door_Gate")
    assert found.mission.doors[0].sealed
    assert found.script == [
        {"event": {"use": "door-gate"}, "if": {"round": {"min": 3}}, "do": [{"open": "door-gate"}]}
    ]


def test_two_tokens_on_a_space_are_one_teleporter(tmp_path):
    short = f"""
    Token_On type=Token_DM_A_Teleport @8,-2
    Token_Off type=Token_DM_I_Teleport @8,-2 >Event_Wake
    Event_Wake add=Token_On remove=Token_Off >
    {LEVER} >Event_Wake
    """
    found = imported(tmp_path, short, "add=Token_Off|Token_Lever")
    assert found.fields["teleporters"][1] == {"at": [8, 2], "tag": "teleporter-off"}
    assert [each["do"] for each in found.script] == [[{"activate": "teleporter-off"}]]


@pytest.mark.parametrize(
    ("events", "triggers"),
    [
        (
            "Event_Late trigger=EndRound6 operations=$end,=,1 >",
            [{"event": "round-end", "if": {"round": 6}, "do": [{"win": "invader"}]}],
        ),
        (
            "Event_Clear trigger=EndRound vartests=?#monsters,==,0 >Event_Victoria\n"
            "Event_Victoria operations=$end,=,1 >",
            [{"event": "round-end", "if": {"demons": 0}, "do": [{"win": "marines"}]}],
        ),
        (
            "Event_Tick trigger=StartRound operations=air,+,2 >Event_Lose\n"
            "Event_Lose vartests=?air,>,5|AND|?#heroes,!=,1 operations=$end,=,1 >",
            [
                {
                    "event": "round-start",
                    "if": {"air": {"min": 4}, "marines": {"min": 2}},
                    "do": [{"add": {"air": 2}}, {"win": "invader"}],
                },
                {
                    "event": "round-start",
                    "if": {"air": {"min": 4}, "marines": 1},
                    "repeat": True,
                    "do": [{"add": {"air": 2}}],
                },
                {
                    "event": "round-start",
                    "if": {"air": {"max": 3}},
                    "repeat": True,
                    "do": [{"add": {"air": 2}}],
                },
            ],
        ),
        (
            "Event_Toll trigger=EndRound2 operations=@bell,=,1 >\n"
            "Event_Bell trigger=Varbell operations=$%morale,-,1 >",
            [{"event": "round-end", "if": {"round": 2}, "do": [{"add": {"frags": 1}}]}],
        ),
    ],
    ids=["deadline", "no demons", "countdown", "signal"],
)
def test_chains_of_a_round_become_triggers(tmp_path, events, triggers):
    script = imported(tmp_path, events).script
    assert sorted(script, key=str) == sorted(triggers, key=str)


def test_buttons_and_chance_become_choose_and_random(tmp_path):
    short = f"""
    {LEVER} buttons=2 event1=Event_Try event2=Event_Quit buttoncolor2="red"
    Event_Try randomevents=true >Event_Win|Event_Miss
    Event_Miss >
    Event_Quit operations=$end,=,1 >
    {WIN}
    """
    texts = {"English": "Token_Lever.button1,Pull\nToken_Lever.button2,Give up"}
    (trigger,) = imported(tmp_path, short, "add=Token_Lever", texts).script
    pull = {"text": "Pull", "do": [{"random": [[{"win": "marines"}], []]}]}
    assert trigger["do"] == [{"choose": [pull, {"text": "Give up", "do": [{"win": "invader"}]}]}]


def test_only_one_case_of_a_switch_fires(tmp_path):
    short = f"""
    {LEVER} >Event_Up|Event_Down
    Event_Up vartests=?up,==,0 operations=up,=,1 remove=Door_Gate >
    Event_Down operations=up,=,0 add=Door_Gate >
    {GATE}
    Token_Goal type=Token_DM1_Objective @9,-3 >Event_Win
    {WIN}
    """
    found = imported(tmp_path, short, "add=Door_Gate|Token_Lever|Token_Goal")
    steps = json.loads(doomkit("solve", found.path, "--format", "json").stdout)["steps"]
    assert len(steps) == 2 and "opens" in steps[0]["text"] and "closes" not in steps[0]["text"]


def test_a_chain_that_is_not_simple_is_prose_and_is_named(tmp_path):
    short = f"""
    {LEVER} >Event_Sum
    Event_Sum operations=gold,+,1|gold,*,gold >Event_Win
    {WIN} vartests=?gold,>,50
    """
    found = imported(
        tmp_path, short, "add=Token_Lever", {"English": "Event_Sum.text,{var:gold} coins"}
    )
    assert found.script == [] and [*found.prose.values()] == ["… coins"]
    assert "a counter cannot follow 'gold,*,gold': 'Token_Lever'" in found.said


def test_events_that_go_round_in_a_circle_end(tmp_path):
    short = f"""
    {LEVER} >Event_A
    Event_A buttons=2 event1=Event_B event2=Event_Win
    Event_B >Event_A
    {WIN}
    """
    assert "can repeat" in imported(tmp_path, short, "add=Token_Lever >Event_A").said


SPAWNS = """
MPlace_1 @8,-1
MPlace_2 @9,-3
MPlace_Parked @-4,2
Spawn_Imps monster=MonsterImp @8,-1 placement2=MPlace_1 placement4=MPlace_1|MPlace_2|MPlace_Parked >
"""


def test_placed_figures_keep_their_numbers_of_marines(tmp_path):
    found = imported(tmp_path, SPAWNS, ">Spawn_Imps")
    assert found.fields["figures"] == [
        {"figure": "imp", "at": [8, 1]},
        {"figure": "imp", "at": [9, 3], "marines": [4]},
    ]


def test_a_boss_fits_on_the_map_and_its_defeat_wins(tmp_path):
    short = f"""
    {LEVER} >Spawn_Boss remove=Token_Lever
    CustomMonster_Lord base=MonsterBaron_of_Hell
    MPlace_1 @9,-3
    Spawn_Boss monster=CustomMonster_Lord unique=true @8,-1 placement2=MPlace_1 >
    Event_Boss_Defeated trigger=DefeatedUniqueSpawn_Boss operations=$end,=,1 >
    """
    found = imported(
        tmp_path, short, "add=Token_Lever", {"English": "CustomMonster_Lord.monstername,Lord"}
    )
    boss = {"figure": "baron-of-hell", "at": [8, 2], "name": "Lord", "tag": "boss", "later": True}
    assert found.fields["figures"] == [boss]
    assert found.script[1] == {
        "event": {"frag": "boss"},
        "if": {"boss": 0},
        "do": [{"win": "marines"}],
    }


PORTAL = f"""
{SPAWNS}
{GATE} >Event_Open
Event_Open remove=Door_Gate >
Token_Rift type=Token_DM_Blue_Portal_A @8,-1
Spawn_Pinky monster=Pinky @8,-1 placement2=MPlace_1 >
Event_Coin randomevents=true remove=Token_Rift >Spawn_Imps|Spawn_Pinky
"""


def test_a_clicked_portal_plays_by_infestation_with_its_groups_on_a_card(tmp_path):
    short = PORTAL.replace("Portal_A @8,-1", "Portal_A @8,-1 >Event_Coin")
    found = imported(tmp_path, short, "add=Token_Rift|Door_Gate")
    mission, pack = found.mission, open_pack(found.folder)
    assert (mission.threat, mission.figures, found.script) == ("infestation", (), [])
    assert found.fields["portals"] == [{"at": [8, 1], "tier": "blue"}]
    groups = pack.document(pack.entry("invasion", *mission.invasion)).groups
    assert [group.demons for group in groups[:2]] == [{"imp": 2}, {"pinky": 1}]


def test_a_portal_that_a_round_opens_gets_a_summon_unless_a_threat_is_named(tmp_path):
    short = PORTAL + "Event_Wave trigger=EndRound2 >Event_Coin"
    found = imported(tmp_path, short, "add=Token_Rift")
    assert [each["do"] for each in found.script] == [[{"summon": "portal-rift"}]]
    assert (found.mission.threat, found.mission.figures) == (None, ())
    texts = {"English": "quest.description,Amenaza: Horda\\nCard: Imp Assault"}
    (other := tmp_path / "other").mkdir()
    named = imported(other, short, "add=Token_Rift", texts)
    assert (named.mission.threat, named.mission.invasion, named.script) == (
        "horde",
        ("imp-assault",),
        [],
    )


def test_the_frag_limit_and_the_marines_come_from_the_first_events(tmp_path):
    short = """
    Event_Begin trigger=EventStart display=false >Event_Few|Event_Many
    Event_Few vartests=?#heroes,<,3 operations=$%morale,=,5 >Event_Lay
    Event_Many vartests=?#heroes,==,4 operations=$%morale,=,2 >Event_Lay
    Event_Lay add=Tile_West|Token_Start >
    Event_Over trigger=NoMorale operations=$end,=,1 >
    """
    found = imported(tmp_path, short, more="lengthmin=30\nlengthmax=60\ndifficulty=0.4")
    assert found.fields["frag_limit"] == {"one": 6, "two": 6, "four": 3}
    assert found.mission.marines == (1, 2, 4) and "play with 3 marines" in found.said
    assert (found.mission.length, found.mission.difficulty) == (45, "normal")


ENGLISH = """\
quest.name,A *Star*
quest.authors,"Ann\\nBo"
// Event_Begin.text,a comment
Event_Begin.text,|||Say "run, <b>now </b>".\\n[Take 2 {heart}] <color=red>{c:Tile_West}</color>|||
Event_Begin.text,the second of two
Event_Next.text,"Line one
line ""two"" {qst:WORD}"
WORD,{action} done
"""


def test_texts_are_read_as_the_app_reads_them_and_each_language_is_a_catalog(tmp_path):
    texts = {"English": ENGLISH, "Spanish": "quest.name,Estrella\nEvent_Next.text,<i>Línea</i>"}
    found = imported(tmp_path, "Event_Next >", ">Event_Next", texts)
    first = 'Say "run, **now** ".\n[[Take 2 [damage]] 06A\n\n'
    assert found.mission.briefing == first + 'Line one\nline "two" • done'
    pack = open_pack(found.folder)
    assert (pack.header.title, pack.header.authors) == ("A \\*Star\\*", ("Ann", "Bo"))
    spanish = localized(pack, "es")
    mission = spanish.document(spanish.entry("mission", "trial"))
    assert (mission.title, mission.briefing) == ("Estrella", first + "*Línea*")


def picture(size, hole=None):
    image, file = Image.new("RGBA", size, "grey"), io.BytesIO()
    image.paste((0, 0, 0, 0), hole or (0, 0, 0, 0))
    image.save(file, "PNG")
    return file.getvalue()


def test_own_pictures_become_tiles_and_tokens(tmp_path):
    short = """
    Tile_Cave customImage=img/Cave.png @1.5,-4.5
    Token_Bone type=TokenSearch customImage=img\\bone.png @1,-5
    Token_Man type=Token_DM_Copy @0,-1
    Tile_Inn side=TileSide5A @20,0
    """
    files = {
        "img/cave.png": picture((210, 210), (105, 105, 210, 210)),
        "img/bone.png": picture((9, 9)),
    }
    found = imported(tmp_path, short, "add=Tile_Cave|Token_Bone|Token_Man|Tile_Inn", files=files)
    pack = open_pack(found.folder)
    face = pack.document(pack.entry("tile", "cave")).faces["A"]
    assert (found.mission.tiles[3].at, face.grid) == ((1, 4), "..\n.-\n")
    assert [(way.at, way.side, way.length) for way in face.exits] == [((0, 0), "north", 2)]
    assert [token.token for token in found.mission.tokens] == ["bone", "person"]
    assert (found.folder / "art" / "bone.png").read_bytes() == files["img/bone.png"]
    assert "not from DOOM, or that lack their picture: 'Tile_Inn'" in found.said


def test_a_tile_that_replaces_another_is_left_out_with_its_pieces(tmp_path):
    short = f"""
    {LEVER} add=Tile_Hell|Token_Skull remove=Tile_East
    Tile_Hell side=TileSideDooM_07_B @8,-1 rotation=270
    Token_Skull type=Token_DM1_Threat @8,-1
    """
    found = imported(tmp_path, short, "add=Token_Lever")
    assert (len(found.mission.tiles), len(found.mission.tokens)) == (3, 1)
    assert "'Tile_Hell'" in found.said and "'Token_Skull'" in found.said
