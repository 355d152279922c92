"""A card's effects, and the other fields for play, are edited in the forms."""

import pytest

from authoring.editing import documents
from authoring.editing.forms import Form
from authoring.editing.session import data_of
from authoring.games.doom2016.model.cards import Demon
from authoring.workspace.opening import open_pack
from tests.editing.bench import pack_in, session_on
from tests.editor.test_scripts import presses_in
from tests.editor.user import editing, faults
from tests.support import CONTENT, write_pack

HERO = """\
kind: class
id: hero
name: Hero
text: Add 2 [damage].
effects:
  - {timing: attack, if: {range: 1}, do: [{add_damage: 2}]}  # up close
  - {timing: before-attack, do: [{cover: false}]}
"""


async def test_an_effect_is_unfolded_changed_and_saved_in_place(tmp_path):
    card = pack_in(tmp_path, hero=HERO) / "hero.yaml"
    async with editing(tmp_path / "breach.yaml", size=(80, 24)) as user:
        await user.picks("l", "Hero")
        await user.presses("enter")
        await user.waits_for("► timing: before-attack, do: [{cover: false}]")
        await presses_in(user, ("effects", 0), "unfold")
        for state in (True, False, None, True, False):
            await presses_in(user, ("effects", 0, "if", "least_damaged"), "toggle")
            assert user.screen.form.value(("effects", 0, "if", "least_damaged")) is state
        await presses_in(user, ("effects", 0, "do", 0), "shape")
        await user.presses(*"redraw", "enter", "ctrl+s")
        await user.waits_until(lambda: card.read_text() != HERO)
    wanted = HERO.replace("range: 1", "range: 1, least_damaged: false")
    assert card.read_text() == wanted.replace("add_damage: 2", "redraw: true")


def rows(form, path=()):
    """The path of every row of a form in which all is unfolded."""
    field, value = form.field(path), form.value(path)
    if field.model:
        keys = [part.key for part in form.fields(path)]
    else:
        keys = range(len(value)) if isinstance(value, list) else value if field.item else ()
    for key in keys or ():
        yield (*path, key)
        yield from rows(form, (*path, key))


def written(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from written(value[key], (*path, key))


@pytest.mark.parametrize("id", ["doom-2016", "cinder-deep"])
def test_forms_have_a_row_for_all_that_the_bundled_cards_say_about_play(id):
    fields = {"effects", "without", "balance", "heals", "uses", "use_discards", "threat_tokens"}
    pack, count = open_pack(CONTENT / id), 0
    for entry in pack.entries():
        data = data_of(entry)
        if wanted := {path for path in written(data) if fields & set(path)}:
            form = Form(type(entry.document), data, pack)
            assert wanted - set(rows(form)) == set()
            assert (form.problems(), form.has_changes) == ({}, False)
            count += 1
    assert count > 15


OGRE = """\
kind: die
id: bone
name: Bone
faces: [0, 3]
---
kind: demon
id: ogre
name: Ogre
figures: 1
abilities:
  - name: Bone Throw
    text: It throws bones.
    effects:
      - do: [{add_dice: [bone, red]}, {roll: [bone], to: self}]
      - do: [{attack: any, using: {dice: [bone]}}]
"""


def test_a_renamed_die_is_followed_into_effects(tmp_path):
    session = session_on(write_pack(tmp_path, {"ogre.yaml": OGRE}))
    documents.rename(session, session.pack.entry("die", "bone"), "skull")
    session.files.save()
    wanted = OGRE.replace("[bone", "[skull").replace("id: bone", "id: skull")
    assert (tmp_path / "ogre.yaml").read_text() == wanted
    assert faults(tmp_path) == []


def test_a_copy_of_a_box_card_keeps_its_effects(tmp_path):
    session = session_on(write_pack(tmp_path, {}))
    imp = session.pack.get(Demon, "imp")
    documents.adopt(session, session.pack.entry("demon", "imp"))
    session.files.save()
    copied = open_pack(tmp_path).get(Demon, "imp")
    assert copied.replaces and copied.abilities == imp.abilities and faults(tmp_path) == []


def test_a_replaced_card_has_only_the_effects_that_it_states(tmp_path):
    imp = "{kind: demon, id: imp, replaces: true, name: Imp, figures: 9, abilities: [%s]}"
    ability = "{id: hit-and-run, name: Hit & Run, text: It gains 3 movement points.}"
    folder = write_pack(tmp_path, {"imp.yaml": imp % ability})
    assert faults(folder) == []
    assert [each.effects for each in open_pack(folder).get(Demon, "imp").abilities] == [None]
