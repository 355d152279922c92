"""What My box asks, how answers are typed, and what is left when all is answered."""

import re

import pytest

import authoring
from authoring.box.box_file import store
from authoring.box.other_boxes import on_offer
from authoring.box.priorities import agenda_for
from authoring.box.unknowns import unknowns_of
from authoring.box.walk import Walk
from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.games.doom2016.model.cards import EventSet
from authoring.games.doom2016.play.stand_ins import stand_ins_for
from authoring.model.tile import Tile
from authoring.workspace.opening import maps_at, open_pack
from authoring.workspace.starting import start_pack
from tests.support import CONTENT, header, write_pack

SOME_ANSWERS = ("=", "1", "m", "y", "-", "rr", "2 imp")


def question(name):
    game, key, path = name.split()
    unknown = open_pack(CONTENT / game).derived(unknowns_of)[key]
    return next(each for each in unknown.questions if ".".join(each.path) == path)


def session_on(folder):
    return Session(open_pack(folder), GAMES)


def some_answer(question):
    for text in SOME_ANSWERS:
        try:
            return question.read(text)
        except DoomkitError:
            continue
    raise AssertionError(f"nothing answers {question.path}")


DICE, SIZE = "doom-2016 demon/pinky attack.dice", "doom-2016 demon/pinky size"
HEALTH, GROUP = "doom-2016 demon/pinky health", "doom-2016 invasion/cruel-mayhem groups.red-1"
DEFENSE = "doom-2016 weapon/uac-marine cards.armor.defense"
COST = "adrenaline weapon/mastermind cost"


@pytest.mark.parametrize(
    ("name", "texts", "value"),
    [
        (HEALTH, ["12", " 12 ", "12.0", "12,00", "１２"], 12),
        (SIZE, ["23", "2x3", "2 X 3", "2×3"], [2, 3]),
        (SIZE, ["=", "Same"], [1, 2]),
        (DICE, ["21", "2 1", "rrb", "BRR", "2r1b", "2 red, 1 black"], ["red", "red", "black"]),
        (DICE, ["01", "b", "bl", "1x black"], ["black"]),
        (DEFENSE, ["d", "Dodge"], "dodge"),
        (DEFENSE, ["0"], 0),
        (
            GROUP,
            ["2i1b3a", "2 Imps + Baron of Hell + 3 argent", "imp 2, baron: 1, argent x3"],
            {"tier": "red", "demons": {"imp": 2, "baron-of-hell": 1}, "argent": 3},
        ),
        (GROUP, ["2s", "2 soldiers"], {"tier": "red", "demons": {"possessed-soldier": 2}}),
        ("doom-2004 invader/imp abilities", ["2 acc, blast"], ["accuracy", "accuracy", "blast"]),
        ("doom-2004 invader/imp abilities", ["-", "None"], []),
        ("doom-2004 invader/imp melee", ["n", "No", "FALSE"], False),
        (COST, ["rb rush", "red, blue + 1 rush"], {"ammo": ["red", "blue"], "rush": 1}),
        (COST, ["-", "0"], {"ammo": []}),
    ],
)
def test_an_answer_can_be_typed_in_several_ways(name, texts, value):
    asked = question(name)
    for text in (*texts, asked.write(value)):
        assert asked.read(text) == value, text


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        (HEALTH, "0", "a number from 1"),
        (HEALTH, "1.5", "does not fit"),
        (HEALTH, "1.000", "does not fit"),
        (HEALTH, "99999", "too much"),
        (HEALTH, "=", "has nothing here"),
        (DICE, "1", "how many red and how many black"),  # a spreadsheet makes this of 01
        (DICE, "00", "does not fit"),
        (DICE, "2 green", "not one of red or black"),
        (DEFENSE, "7", "0 to 6 or dodge"),
        (GROUP, "2 c", "could be cacodemon or cyberdemon"),
        (GROUP, "2 argent", "does not fit"),
    ],
)
def test_what_is_no_answer_is_refused_with_advice(name, text, words):
    with pytest.raises(DoomkitError, match=re.escape(words)):
        question(name).read(text)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_unknown_once_every_question_is_answered(tmp_path, game):
    session = session_on(write_pack(tmp_path, {}, game))
    updates = {
        key: {each.face_path: {"unverified": []}}
        if each.face
        else {question.path: some_answer(question) for question in each.questions}
        for key, each in session.pack.derived(unknowns_of).items()
    }
    store(session, "answer", updates)
    session.files.save()
    pack = open_pack(tmp_path)
    assert all(each.is_done for each in pack.derived(unknowns_of).values())
    for document in (each for model in pack.game.kinds.values() for each in pack.all(model)):
        faces = document.faces.values() if isinstance(document, Tile) else ()
        doubts = {name for each in (document, *faces) for name in each.unverified}
        assert doubts <= {"triggers"}, document.id  # no card shows a script
        assert game != "doom-2016" or not stand_ins_for(document, pack), document.id
    assert authoring.check(tmp_path) == []


def test_no_stand_in_is_shown_as_what_doomkit_has():
    pack = open_pack(CONTENT / "doom-2016")
    guessed = 0
    for unknown in pack.derived(unknowns_of).values():
        fields = {each.field for each in stand_ins_for(unknown.bundled, pack)}
        shown = [q.bundled for q in unknown.questions if ".".join(q.path) in fields]
        guessed += len(shown)
        assert not any(shown) and not unknown.given
    assert guessed > 50


def test_the_largest_face_and_the_commonest_demon_come_first(tmp_path):
    mission = """
        kind: mission
        id: m
        title: M
        tiles: [{tile: "11", at: [9, 9]}, {tile: "01", face: B, at: [0, 0]}]
        tokens: [{token: chainsaw, at: [0, 0]}]
        figures:
          - {figure: imp, at: [1, 1]}
          - {figure: pinky, at: [2, 2]}
          - {figure: pinky, at: [4, 4]}
    """
    pack = open_pack(write_pack(tmp_path, {"m.yaml": mission}))
    keys = [each.key for each in agenda_for(pack, maps_at(pack, tmp_path)).needed]
    assert keys[:5] == ["tile/01/B", "tile/11/A", "demon/pinky", "demon/imp", "weapon/chainsaw"]


def test_a_pack_with_its_own_tiles_and_cards_does_not_rest_on_those_of_the_box():
    pack = open_pack(CONTENT / "cinder-deep")
    needed = agenda_for(pack, maps_at(pack, pack.folder, "cold-start")).needed
    assert not [each.key for each in needed if each.bundled.kind in ("tile", "event-set")]


def test_a_packs_own_copy_is_named_and_not_walked_through(tmp_path):
    start_pack(tmp_path, "doom-2016")
    copy = "kind: demon\nid: imp\nreplaces: true\nname: Imp\nfigures: 9\nunverified: [figures]\n"
    (tmp_path / "imp.yaml").write_text(copy)
    pack = open_pack(tmp_path)
    agenda = agenda_for(pack, maps_at(pack, tmp_path))
    assert [each.key for each in agenda.own_copies] == ["demon/imp"]
    assert "demon/imp" not in [each.key for each in agenda.needed]


def test_fewer_copies_make_room_for_a_card_that_doomkit_lacks(tmp_path):
    walk, key = Walk(session_on(write_pack(tmp_path, {})), []), "event-set/blood-rush"
    name = "cards", "card-4", "name"
    assert name not in [each.path for each in walk[key].open]
    walk.answer(key, ("cards", "ambush", "copies"), 1)
    walk.answer(key, ("cards", "card-4", "defense"), 2)
    assert name in [each.path for each in walk[key].open]
    walk.answer(key, name, "[b]Rage")
    assert walk.session.pack.get(EventSet, "blood-rush").cards[-1].name == "[b]Rage"
    walk.answer(key, ("cards", "ambush", "copies"), None)
    assert len(walk.session.pack.get(EventSet, "blood-rush").cards) == 3


def test_what_was_written_into_a_box_by_hand_stays(tmp_path):
    by_hand = "kind: answer\nid: demon/imp\nfacts:\n  tough: true  # my printing\n"
    files = {"mine.yaml": f"{header(id='my-box')}---\n{by_hand}"}
    walk = Walk(session_on(write_pack(tmp_path, files, requires="[mine.yaml]")), [])
    walk.answer("demon/imp", ("speed",), 5)
    (saved,) = walk.session.files.save()
    assert saved.read_text().endswith(f"{by_hand}  speed: 5\nconfirms: [speed]\n")


def test_odd_things_written_by_hand_count_as_no_answer(tmp_path):
    answers = (
        "id: invasion/cruel-mayhem\ndrafts: {groups: {blue-1: 3, red-1: {demons: [imp]}}}",
        "id: event-set/blood-rush\nfacts: {cards: {ambush: {copies: none}}}",
        "id: tile/06\nfacts: {faces: {B: none}}",
    )
    text = "".join(f"---\nkind: answer\n{each}\n" for each in answers)
    unknowns = open_pack(write_pack(tmp_path, {"a.yaml": text})).derived(unknowns_of)
    assert not any(each.given or each.is_done for each in unknowns.values())


def test_only_an_erased_answer_leaves_the_owners_other_packs(tmp_path):
    first, later = (Walk(session_on(write_pack(tmp_path / n, {})), []) for n in ("a", "b"))
    for name in ("speed", "health"):
        first.answer("demon/imp", (name,), 5)
    first.session.files.save()
    later.answer("demon/pinky", ("speed",), 1)
    later.take(on_offer(later.session))
    later.session.files.save()
    later.session.files.undo()
    later.session.files.save()
    first.answer("demon/imp", ("speed",), None)
    first.session.files.save()
    assert on_offer(later.session) == {"demon/imp": {("health",): 5}}


def test_another_file_with_the_name_of_the_box_is_left_alone(tmp_path):
    walk = Walk(session_on(write_pack(tmp_path, {"my-box.yaml": "# notes\n"})), [])
    walk.answer("demon/imp", ("speed",), 5)
    assert [path.name for path in walk.session.files.save()] == ["my-box-2.yaml", "pack.yaml"]


def test_a_one_file_pack_gets_its_box_beside_it(tmp_path):
    (path := tmp_path / "post.yaml").write_text(header())
    walk = Walk(session_on(path), [])
    walk.answer("demon/imp", ("speed",), 5)
    walk.session.files.save()
    assert open_pack(path).entry("demon", "imp").document.speed == 5
