"""What an exported scenario holds, and how its portals, doors and frags behave."""

import io
import json

import pytest
from PIL import Image

from tests.support import CONTENT, doomkit, write_pack
from tests.valkyrie.players import ENDINGS
from tests.valkyrie.scenarios import exported, mission_in

WIN = "triggers: [{event: {enter: exit}, do: [{win: marines}]}]\n"
EXIT = "zones: [{tag: exit, at: [7, 4], label: Exit}]\n" + WIN
DOORS = "doors: [{at: [3, 1], side: east, label: West}, {at: [5, 1], side: east, label: East}]\n"
BLUE = {"MonsterImp", "MonsterPossessed"}


@pytest.fixture
def export(tmp_path):
    def run(script, files=None, **header):
        return exported(mission_in(tmp_path, script, files, **header), tmp_path)

    return run


def spaces_of(app, game, word):
    names = (name for name in game.board if word in app.parts[name].get("type", ""))
    return sorted(map(app.space, names))


def press(app, games, words):
    def click(game):
        offers = ((n, label) for n in sorted(game.board) for label in app.buttons(game, n))
        return app.press(game, *next(offer for offer in offers if words in offer[1]))

    return app.each(games, click)


def test_the_header_says_what_the_app_needs(export):
    app = export(EXIT + "marines: [2, 3]\nlength: 45\ndifficulty: hard", authors="[Ann, Bo]")
    wanted = {"format": "21", "type": "D2E", "packs": "DooM", "minhero": "2", "maxhero": "3"}
    assert app.quest.items() >= (wanted | {"lengthmin": "45", "difficulty": "0.8"}).items()
    assert (app.texts["quest.name"], app.texts["quest.authors"]) == ("Trial", "Ann, Bo")


def test_places_follow_the_formulas_of_the_format(export):
    """Worked out by hand: x grows east, y north, and a tile turns round its second space."""
    app = export(EXIT + "doors: [{at: [3, 1], side: east}, {at: [7, 4], side: north}]")

    def places(kind):
        parts = (keys for name, keys in app.parts.items() if name.startswith(kind))
        return [(k["xposition"], k["yposition"], k.get("rotation", "0")) for k in parts]

    assert places("Tile")[:2] == [("1", "-1", "0"), ("1", "-3", "180")]
    assert places("Tile")[3] == ("8", "-1", "270")
    assert places("Door") == [("4", "-2", "0"), ("8", "-4", "90")]


def test_the_setup_goes_step_by_step_and_by_the_number_of_marines(export):
    app = export(
        EXIT
        + DOORS
        + "figures: [{figure: imp, at: [8, 1]}, {figure: imp, at: [8, 2], marines: [3, 4]}]\n"
        + "tokens: [{token: health-pack, at: [1, 4], marines: [1]}]\nbriefing: Go in."
    )
    (alone,), steps = app.start(1), list(app.shown)
    told = [
        "Go in.",
        "1 × 06A",
        "2 × Door",
        "teleporter",
        "Health pack",
        "1\xa0Imp ",
        "the marines",
    ]
    assert all(words in step for words, step in zip(told, steps, strict=False))
    (four,) = app.start(4)
    assert (spaces_of(app, alone, "MedPack"), spaces_of(app, four, "MedPack")) == ([(1, 4)], [])
    marks = [sorted(app.space(mark) for _, mark in game.groups) for game in (alone, four)]
    assert marks == [[(8, 1)], [(8, 1), (8, 2)]]


def test_a_number_of_marines_between_those_of_the_mission_is_turned_away(export):
    app = export(EXIT + "marines: [2, 4]")
    assert [game.ending for game in app.start(3)] == ["Only for a squad of 2, 4"]


@pytest.mark.parametrize(("marines", "limit"), [(1, 2), (4, 5)])
def test_the_invader_wins_with_the_last_frag(export, marines, limit):
    app = export(EXIT + "frag_limit: {one: 2, two: 3, three: 4, four: 5}")
    games, endings = app.start(marines), []
    for _ in range(limit):
        games = app.each(games, app.knock_out)
        endings += (game.ending for game in games)
    assert endings == [""] * (limit - 1) + [ENDINGS["invader"]]


def test_a_script_counts_frags_with_those_of_the_app(export):
    app = export(
        "triggers:\n- {if: {frags: 1}, do: [{add: {frags: 2}}]}\n"
        "- {if: {frags: 9}, do: [{win: marines}]}"
    )
    games = press(app, app.each(app.start(2), app.knock_out), "A marine is fragged")
    assert [game.ending for game in games] == [""]
    assert [game.ending for game in app.each(games, app.knock_out)] == [ENDINGS["invader"]]


def test_a_locked_door_needs_its_key(export):
    app = export(
        EXIT
        + "doors: [{at: [3, 1], side: east, lock: red}]\ntokens: [{token: red-key, at: [1, 4]}]"
    )
    (game,) = app.start(2)
    assert app.parts["Door_1"]["color"] == "red" and not app.buttons(game, "Door_1")
    (game,) = press(app, press(app, [game], "enters “Red keycard"), "A door opens")
    assert "Door_1" not in game.board


def test_under_infestation_a_door_turns_up_the_portals_behind_it(export):
    app = export(
        EXIT + DOORS + "threat: infestation\nportals: [{at: [2, 2], tier: blue, face_up: true},"
        " {at: [4, 2], tier: blue}, {at: [8, 1], tier: red}]"
    )
    games = app.start(2)
    assert {monster for game in games for monster in game.monsters} == BLUE
    assert all(spaces_of(app, game, "Portal") == [(4, 2), (8, 1)] for game in games)
    games = press(app, games, "“West”")
    assert all(spaces_of(app, game, "Portal") == [(8, 1)] for game in games)
    games = press(app, games, "“East”")
    assert all(spaces_of(app, game, "Portal") == [] for game in games)
    assert any("MonsterMancubus" in game.monsters for game in games)


def test_a_summoned_group_is_marked_on_free_spaces_round_its_portal(export):
    app = export(EXIT + "threat: infestation\nportals: [{at: [2, 2], tier: blue, face_up: true}]")
    sizes = {}
    for game in app.start(1):
        spaces = {app.space(mark) for _, mark in game.groups}
        assert all(abs(x - 2) <= 1 and abs(y - 2) <= 1 for x, y in spaces)
        sizes[*game.monsters] = len(spaces)
    assert sizes == {("MonsterImp",): 3, ("MonsterPossessed",): 2}


def test_under_horde_the_first_portals_of_two_spaces_summon_each_round(export):
    portals = "{at: [2, 2], tier: blue}, {at: [2, 2], tier: red}, {at: [4, 2], tier: blue}"
    app = export(EXIT + f"threat: horde\nportals: [{portals}, {{at: [8, 1], tier: blue}}]")
    games = app.start(2)
    left = {(*spaces_of(app, game, "Portal"),) for game in games}
    assert left == {((2, 2), (2, 2)), ((2, 2), (4, 2)), ((2, 2), (8, 1))}
    assert all(game.monsters <= BLUE and spaces_of(app, game, "Red") for game in games)
    for _ in range(2):
        games = app.each(games[:5], app.end_round)
    assert all(spaces_of(app, game, "Portal") == [] for game in games)


def test_under_assault_the_app_pays_for_each_summons(export):
    app = export(
        EXIT + "threat: assault\nportals: [{at: [2, 2], tier: yellow}, {at: [8, 1], tier: red}]"
    )
    # Of 5 tokens: 1 turns the yellow portal up, 2 summon, 1 turns it up again, and 1 is left.
    games = app.start(2)
    assert {game.value("threat_tokens") for game in games} == {1}
    assert all(spaces_of(app, game, "Portal_A") == [(2, 2)] and game.monsters for game in games)
    # A frag turns the red one up, and 3 tokens pay for it.
    games = app.each(app.each(games[:1], app.knock_out), app.end_round)
    assert {game.value("threat_tokens") for game in games} == {0}
    assert any("MonsterMancubus" in game.monsters for game in games)


def test_a_card_that_is_known_by_name_only_is_left_to_the_players(export):
    app = export(
        EXIT + "invasion: [cruel-mayhem]\nthreat: horde\nportals: [{at: [2, 2], tier: blue}]"
    )
    assert "summon from the printed invasion card" in app.said
    assert any(game.monsters == {"MonsterPinky", "MonsterImp"} for game in app.start(2))


def test_without_a_winning_trigger_the_players_say_that_they_have_won(export):
    app = export(
        "victory: Find the truth.\ntriggers: [{when: At night., text: Hide., secret: true}]"
    )
    assert [game.ending for game in press(app, app.start(2), "Marines win")] == [ENDINGS["marines"]]
    assert "that they have won" in app.said and "triggers that have no script" in app.said
    assert any("At night.</b> Hide." in text for text in app.texts.values())
    scripted = export(EXIT)
    assert "Marines win" not in scripted.texts.values()


def test_a_secret_is_told_only_when_it_fires(export):
    secret = "{event: {enter: exit}, secret: true, text: A trap!, do: [{damage: 2, to: marine}]}"
    app = export(EXIT.replace("triggers: [", f"triggers: [{secret}, "))
    games = app.start(2)
    assert sum("A trap!" in text for text in app.texts.values()) == 1
    assert not any("A trap!" in text for text in app.shown)
    press(app, games, "enters “Exit”")
    assert any("A trap!" in text for text in app.shown)


def test_what_the_app_cannot_count_it_asks(export):
    app = export(
        "figures: [{figure: imp, at: [8, 1]}, {figure: imp, at: [8, 2]}]\n"
        "triggers: [{event: round-end, if: {demons: 1}, do: [{win: marines}]}]"
    )
    assert "the number of demons on the map is 1" in app.said
    games = app.each(app.start(2), app.end_round)
    assert {game.ending for game in games} == {"", ENDINGS["marines"]}


def test_an_authors_text_stays_text(export):
    typed = 'A {var:x} {c:Door_1} <color=red>"b"</color> C:\\new |||\n[Quest]\n;x,y\u2028z {0}'
    app = export(EXIT + f"title: '{{type}} = [x]'\nbriefing: {json.dumps(typed)}")
    text = app.texts["quest.description"]
    assert not set("{}\\") & set(text + app.texts["quest.name"]) and "<color" not in text
    assert text.translate(str.maketrans("\uff5b\uff5d\uff1c\uff3c", "{}<\\")) == typed.replace(
        "\u2028", "\n"
    )


def test_markup_and_icons_become_those_of_the_app(export):
    app = export(EXIT + "briefing: '**Run** and *take* 2 [damage].'", markup="true")
    assert app.texts["quest.description"] == "<b>Run</b> and <i>take</i> 2\xa0{heart}."


def test_odd_names_make_sound_sections(export):
    tokens = "{token: objective, at: [1, 4], tag: 'ключ [a]=b'}, "
    tokens += "{token: objective, at: [2, 4], tag: ключ}"
    app = export(
        f"tokens: [{tokens}]\ncounters: {{'ж, #1': 0}}\ntriggers:\n"
        "- {id: 'x]\n\n y', event: {use: ключ}, do: [{add: {'ж, #1': 1}}]}\n"
        "- {if: {'ж, #1': 1}, do: [{win: marines}]}"
    )
    assert [game.ending for game in press(app, app.start(1), "“ключ”")] == [ENDINGS["marines"]]


@pytest.fixture(scope="module")
def clocking_out(tmp_path_factory):
    path = CONTENT / "cinder-deep" / "missions" / "clocking-out.yaml"
    return exported(path, tmp_path_factory.mktemp("export"))


def test_every_translation_is_there_with_no_english_left(clocking_out):
    languages = clocking_out.languages
    assert list(languages) == ["English", "German", "Italian", "Polish", "Russian"]
    english, russian = languages["English"], languages["Russian"]
    assert {text for key, text in russian.items() if text == english[key]} == {""}


def test_own_tiles_tokens_and_demons_are_pictures(clocking_out):
    app = clocking_out
    tile = app.parts[app.pieces["tiles", 1]]
    picture = Image.open(io.BytesIO(app.files[tile["customImage"]]))
    margin = int(tile["left"])
    assert margin == int(tile["top"]) > 0 and picture.size == (6 * 105 + 2 * margin,) * 2
    assert picture.getpixel((0, 0))[3] == 0 and picture.getpixel((160, 160))[3] == 255
    assert app.parts["Token_varga"]["tokensize"] == "small"
    names = {text for key, text in app.texts.items() if key.endswith("monstername")}
    assert names >= {"The Foreman", "Slagling"}


def test_the_command_lists_what_the_players_do_for_the_app(clocking_out):
    jobs = ("a door when", "uses it: 'Override'", "arrives: 'Varga'", "'Health pack'", "own tiles")
    assert [job for job in jobs if job not in clocking_out.said] == []


def test_the_same_mission_gives_the_same_bytes(export):
    script = EXIT + DOORS + "threat: infestation\nportals: [{at: [8, 1], tier: red}]"
    assert export(script).path.read_bytes() == export(script).path.read_bytes()


def test_a_language_can_be_made_the_default_and_one_that_the_app_lacks_is_named(tmp_path):
    entry = 'msgctxt "mission.trial.title"\nmsgid "Trial"\nmsgstr "{}"\n'
    catalogs = {"locale/nl.po": entry.format("Proef"), "locale/pl.po": entry.format("Próba")}
    app = exported(mission_in(tmp_path, EXIT, catalogs), tmp_path, "--lang", "pl")
    assert app.texts["quest.name"] == "Próba" and app.languages["Dutch"]["quest.name"] == "Proef"
    assert "does not let players choose Dutch (nl)" in app.said


@pytest.mark.parametrize(
    ("script", "options", "words"),
    [
        (WIN, (), "trial.yaml:"),
        (EXIT + "tokens: [{token: objective, at: [40, 40]}]", (), "40,40"),
        (EXIT, ("--with-pieces",), "for Universal VTT only"),
        (EXIT, ("--lang", "fr"), "nothing in test is translated"),
    ],
)
def test_a_mission_that_cannot_be_exported_is_refused(tmp_path, script, options, words):
    output = tmp_path / "out.valkyrie"
    result = doomkit("export", mission_in(tmp_path, script), "--output", output, *options)
    assert (result.exit_code, output.exists()) == (2, False) and words in result.stderr


def test_another_game_is_refused(tmp_path):
    pack = write_pack(tmp_path, {}, "doom-2004")
    result = doomkit("export", pack, "--output", tmp_path / "out.valkyrie")
    assert result.exit_code == 2 and "Valkyrie plays DOOM 2016" in result.stderr
