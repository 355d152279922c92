"""Editing a mission that has a script: names follow, and no entry or field is lost."""

import polib
import pytest

from authoring.editing import documents, entries
from authoring.editing.following import after_renaming
from authoring.editing.form_shapes import shapes_of
from authoring.editing.forms import Form
from authoring.editing.script_names import NamesIn
from authoring.editing.session import data_of
from authoring.errors import DoomkitError
from authoring.source.patching import Put
from tests.editing.bench import MISSION as PLAIN
from tests.editing.bench import bench_on, pack_in, session_on, stamp, text_of
from tests.editing.test_renaming import PO
from tests.scripted_mission import CARDS, MISSION, scripted_pack
from tests.support import header, write_pack

CELL = "tokens: [{token: cell, at: [1, 1]}]\n"
USES = "triggers: [{event: {use: cell}, do: [{remove: cell}]}]\n"
WAKE = ("triggers", 1)


def renamed(folder, kind, old, new):
    session = session_on(folder)
    documents.rename(session, session.pack.entry(kind, old), new)
    return session


def texts(session):
    return {file.path.stem: file.source.text for file in session.pack.files}


def retagged(bench, path, tag):
    bench.set_values(bench.draft.thing(path), entries.values_at(bench.draft, path) | {"tag": tag})


def form_on(folder, kind="mission", id="breach"):
    pack = session_on(folder).pack
    return Form(pack.game.kinds[kind], data_of(pack.entry(kind, id)), pack)


def reshape(form, path, label):
    form.reshape(path, next(s for s in shapes_of(form.declared(path)) if s.label == label))
    return form.value(path)


def test_a_token_s_new_id_goes_into_the_mission_and_its_card(tmp_path):
    now = texts(renamed(scripted_pack(tmp_path), "token", "cell", "core"))
    assert now["breach"] == MISSION.replace("token: cell", "token: core").replace(
        "{cell:", "{core:"
    )
    assert now["cards"] == CARDS.replace(": cell", ": core")


def test_a_demon_s_new_id_goes_into_a_frag_even_if_it_is_only_summoned(tmp_path):
    mission = PLAIN + "triggers: [{event: {frag: ogre}, do: [{win: marines}]}]\n"
    now = texts(renamed(scripted_pack(tmp_path, mission), "demon", "ogre", "troll"))
    assert now["breach"] == mission.replace("ogre", "troll")


def test_a_weapon_s_new_id_is_followed_in_2004(tmp_path):
    weapon = "kind: weapon\nid: cell\nname: Cell\n"
    mission = PLAIN.split("teleporters")[0] + CELL + USES
    now = texts(
        renamed(pack_in(tmp_path, mission, "doom-2004", cards=weapon), "weapon", "cell", "x")
    )
    assert now["breach"] == mission.replace("cell", "x")


@pytest.mark.parametrize(
    ("script", "changes"),
    [
        (f"{CELL}zones: [{{tag: cell, at: [0, 0]}}]\n{USES}", "cell"),
        (f"zones: [{{tag: cell, at: [0, 0]}}]\n{USES}", "nothing"),
        (
            f"{CELL}doors: [{{at: [3, 0], side: east, tag: cell}}]\n"
            "triggers: [{do: [{open: cell}]}]\n",
            "token: cell",
        ),
        ("counters: {cell: 0}\ntriggers: [{if: {cell: 1}, do: [{add: {cell: 1}}]}]\n", "nothing"),
    ],
)
def test_a_tag_of_the_same_name_keeps_its_meaning(tmp_path, script, changes):
    now = texts(renamed(scripted_pack(tmp_path, PLAIN + script), "token", "cell", "core"))
    assert now["breach"] == (PLAIN + script).replace(changes, changes.replace("cell", "core"))


def test_a_tag_follows_in_another_mission_with_the_same_card(tmp_path):
    other = PLAIN.replace("breach", "other") + "objective: hold\n"
    other += "tokens: [{token: objective, at: [1, 1], tag: cell, carry: true}]\n"
    now = texts(renamed(scripted_pack(tmp_path, other=other), "token", "cell", "core"))
    assert now["other"] == other.replace("cell", "core")


def test_a_reserved_word_stays(tmp_path):
    script = "tokens: [{token: marine, at: [1, 1]}]\ntriggers: [{do: [{stun: marine}]}]\n"
    folder = scripted_pack(tmp_path, PLAIN + script, "kind: token\nid: marine\nname: Body\n")
    now = texts(renamed(folder, "token", "marine", "body"))
    assert now["breach"] == PLAIN + script.replace("token: marine", "token: body")


@pytest.mark.parametrize(
    ("id", "why"), [("vault", "something else"), ("alarm", "something else"), ("this", "reserved")]
)
def test_an_id_that_would_change_the_script_is_refused(tmp_path, id, why):
    session = session_on(scripted_pack(tmp_path))
    with pytest.raises(DoomkitError, match=why):
        documents.rename(session, session.pack.entry("token", "cell"), id)
    assert not session.files.unsaved


def test_an_id_that_another_pack_s_card_names_is_refused(tmp_path):
    write_pack(tmp_path / "base", {"pack.yaml": header(id="base"), "cards.yaml": CARDS})
    folder = scripted_pack(tmp_path / "mine", cards="kind: token\nid: cell\nname: Cell\n")
    (folder / "pack.yaml").write_text(header(requires="[../base]"))
    with pytest.raises(DoomkitError, match="objective hold names it"):
        renamed(folder, "token", "cell", "core")


def test_triggers_cards_and_translations_follow_a_tag_in_one_step(tmp_path):
    entry = 'msgctxt "mission.breach.zones.exit.label"\nmsgid "Way out"\nmsgstr "Ausgang"\n'
    write_pack(scripted_pack(tmp_path), {"locale/de.po": PO + entry})
    bench = bench_on(tmp_path)
    retagged(bench, ("zones", 0), "pad")
    retagged(bench, ("doors", 0), "safe")
    assert text_of(bench) == MISSION.replace("exit", "pad").replace(": vault", ": safe")
    assert texts(bench.session)["cards"] == CARDS.replace("exit", "pad")
    assert len(bench.session.files.done) == 2
    bench.session.files.save()
    assert polib.pofile(tmp_path / "locale/de.po")[0].msgctxt == "mission.breach.zones.pad.label"


def test_triggers_stay_with_a_tag_that_another_entry_has(tmp_path):
    mission = MISSION.replace("tag: lift", "tag: valve")
    bench = bench_on(scripted_pack(tmp_path, mission))
    retagged(bench, ("teleporters", 0), "pad")
    assert text_of(bench) == MISSION.replace("tag: lift", "tag: pad")


def test_triggers_follow_a_counter_in_the_form(tmp_path):
    form = form_on(scripted_pack(tmp_path))
    form.rename(("counters", "alarm"), "fuel")
    assert not form.has_changes
    form.rename(("counters", "alarm"), "noise")
    session = session_on(tmp_path)
    session.edit(session.maps()[0], "edit", [Put((), form.data)])
    assert texts(session)["breach"] == MISSION.replace("alarm", "noise")


def test_a_mission_follows_the_counter_of_its_card(tmp_path):
    mission = MISSION.replace("{round: 8}", "{saved: 1}")
    session, form = (
        session_on(scripted_pack(tmp_path, mission)),
        form_on(tmp_path, "objective", "hold"),
    )
    before = NamesIn.of(card := session.pack.entry("objective", "hold"))
    form.rename(("counters", "saved"), "safe")
    after_renaming(
        session, session.edit(card, "edit", [Put((), form.data)]), before, "saved", "safe"
    )
    assert texts(session)["cards"] == CARDS.replace("saved", "safe")
    assert texts(session)["breach"] == mission.replace("saved", "safe")


def test_a_form_offers_the_names_that_suit_the_verb(tmp_path):
    form = form_on(scripted_pack(tmp_path))
    assert form.choices(form.field((*WAKE, "do", 0, "open"))) == ["vault", "this"]
    counters = form.field(("triggers", 0, "do", 1, "add")).name
    assert form.choices(counters) == ["alarm", "fuel", "saved", "frags", "argent"]
    card = form_on(tmp_path, "objective", "hold")
    assert card.choices(card.field(("triggers", 0, "event", "bring"))) == ["valve", "cell"]


def test_a_form_shows_only_the_verb_in_use_and_what_goes_with_it(tmp_path):
    form, effect = form_on(scripted_pack(tmp_path)), (*WAKE, "do", 0)
    assert [field.key for field in form.fields(effect)] == ["open"]
    assert reshape(form, effect, "place") == {"place": "vault"}
    assert reshape(form, effect, "damage") == {"damage": 1}
    assert [field.key for field in form.fields(effect)] == ["damage", "to"]
    assert form.problems() == {(*effect, "to"): "this must be filled in"}


def test_a_union_takes_either_form(tmp_path):
    form, event = form_on(scripted_pack(tmp_path)), ("triggers", 0, "event")
    assert reshape(form, ("frag_limit",), "number") == "4"
    assert reshape(form, ("frag_limit",), "one, two, three, four")["one"] == "4"
    assert reshape(form, (*WAKE, "if", "cell"), "min, max") == {"min": "0", "max": "0"}
    assert reshape(form, event, "enter") == {"enter": "valve"}
    form.type_in((*event, "enter"), "")
    assert form.problems() == {(*event, "enter"): "this must be filled in"}
    assert reshape(form, event, "setup") == "setup"
    for typed, value in (("3", 3), ("none", "none"), ("4", 4)):
        form.type_in(("figures", 0, "stagger"), typed)
        assert form.value(("figures", 0, "stagger")) == value
    assert form.problems() == {}


def test_laid_terrain_has_its_kind_in_its_form(tmp_path):
    draft = bench_on(scripted_pack(tmp_path)).draft
    form = Form(draft.field(("terrain", 0)).model, draft.written(("terrain", 0)), draft.pack)
    assert (form.fields()[0].key, form.problems()) == ("kind", {})


def test_every_entry_can_be_found_on_its_space_with_the_tile_lowest(tmp_path):
    stacks = bench_on(scripted_pack(tmp_path)).draft.stacks
    assert [thing.path[0] for thing in stacks[6, 0]] == ["figures", "tiles"]
    assert [thing.path[0] for thing in stacks[2, 1]] == ["tokens", "tiles"]
    assert [thing.path[0] for thing in stacks[0, 1]] == ["zones", "tiles"]
    assert [thing.path[0] for thing in stacks[3, 2]] == ["terrain", "tiles"]


def test_a_tile_turns_with_its_zone_and_terrain_and_loses_no_field(tmp_path):
    bench = bench_on(scripted_pack(tmp_path))
    before = bench.draft.document
    bench.select(("tiles", 0))
    bench.rotate()
    mission = bench.draft.document
    assert (mission.zones[0].at, mission.zones[0].size) == ((1, 0), (2, 1))
    assert (mission.terrain[0].at, mission.terrain[0].size) == ((0, 1), (1, 3))
    for _ in range(3):
        bench.select(("tiles", 0))
        bench.rotate()
    assert bench.draft.document.model_dump() == before.model_dump()


def test_a_later_tile_moves_with_what_is_on_it(tmp_path):
    bench = bench_on(scripted_pack(tmp_path))
    bench.select(("tiles", 1))
    bench.push(2, 0)
    moved = MISSION.replace("[6, 0]", "[8, 0]").replace("[5, 1]", "[7, 1]")
    assert text_of(bench) == moved.replace("[4, -1]", "[6, -1]")


@pytest.mark.parametrize("path", [("figures", 0), ("tokens", 1), ("zones", 0), ("terrain", 0)])
def test_a_copy_shows_in_hand_and_has_every_field(tmp_path, path):
    bench = bench_on(scripted_pack(tmp_path))
    bench.select(path)
    bench.copy()
    assert (bench.held.spaces, bench.held.ghost.clashes) == ({*bench.selected.spaces}, frozenset())
    bench.put_down()
    assert bench.draft.value(bench.selected.path) == bench.draft.value(path)
    bench.delete()
    assert text_of(bench) == MISSION


def test_zones_and_terrain_come_from_the_palette_and_turn(tmp_path):
    bench = bench_on(pack_in(tmp_path))
    for label in ("zone", "zone", "blocking terrain"):
        bench.place(stamp(bench, label))
    assert [zone.tag for zone in bench.draft.document.zones] == ["zone-1", "zone-2"]
    bench.flip()
    bench.set_values(
        bench.selected, entries.values_at(bench.draft, ("terrain", 0)) | {"size": [2, 1]}
    )
    bench.rotate()
    assert text_of(bench).endswith("{kind: impassable, at: [0, 0], size: [1, 2]}\n")
