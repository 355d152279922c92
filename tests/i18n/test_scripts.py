"""The texts of a script are translated, under keys that outlast a change of order."""

import polib
import yaml

import authoring
from authoring.i18n.localize import localized
from authoring.i18n.messages import own_messages
from authoring.workspace.opening import open_pack
from tests.editing.bench import MISSION as PLAIN
from tests.scripted_mission import MISSION, scripted_pack
from tests.support import doomkit

START = "mission.breach."


def messages(folder, mission=MISSION):
    found = own_messages(open_pack(scripted_pack(folder, mission)))
    return {key.removeprefix(START): each for key, each in found.items() if key.startswith(START)}


def texts(folder, mission=MISSION):
    return {key: each.source.text for key, each in messages(folder, mission).items()}


def reversed_lists(value):
    if isinstance(value, dict):
        return {key: reversed_lists(each) for key, each in value.items()}
    is_of_entries = isinstance(value, list) and all(isinstance(v, dict | list) for v in value)
    return [reversed_lists(each) for each in value[::-1]] if is_of_entries else value


def test_each_text_has_a_key_and_says_what_it_is(tmp_path):
    wheres = {key: each.where.partition(": ")[2] for key, each in messages(tmp_path).items()}
    choice = "what the marines can choose"
    assert wheres == {
        "title": "title",
        "doors.vault.label": "doors > vault, label on the map; keep it short",
        "tokens.valve.label": "tokens > valve, label on the map; keep it short",
        "zones.exit.label": "zones > exit, label on the map; keep it short",
        "figures.boss.name": 'figures > "The Warden", name of a boss',
        "triggers.wake.choose.fight.text": f"triggers > wake, choose > fight, {choice}",
        "triggers.wake.choose.run-for-it.text": f"triggers > wake, choose > run-for-it, {choice}",
        "triggers.wake.when": "triggers > wake, when",
        "triggers.wake.text": "triggers > wake, text",
        "triggers.5.when": "triggers > 5, when",
        "triggers.5.text": "triggers > 5, text",
    }


def test_keys_stay_when_every_list_is_reversed(tmp_path):
    data = yaml.safe_load(MISSION)
    data["triggers"].pop()  # prose with no id goes by its position
    data["tokens"] += [
        {"token": "cell", "at": [0, 0], "tag": "valve", "label": "Red valve"},
        {"token": "cell", "at": [0, 1], "tag": "valve"},
        {"token": "cell", "at": [1, 0], "label": "No tag"},
    ]
    data["doors"].append({"at": [0, 0], "side": "east", "tag": "vault"})
    before = texts(tmp_path, yaml.safe_dump(data))
    assert before["tokens.valve-red-valve.label"] == "Red valve"
    assert texts(tmp_path, yaml.safe_dump(reversed_lists(data))) == before


def test_two_choices_in_one_trigger_keep_their_texts_apart(tmp_path):
    choice = "{{choose: [{{id: a, text: {}}}]}}"
    script = f"triggers: [{{id: t, do: [{choice.format('One')}, {choice.format('Two')}]}}]\n"
    assert texts(tmp_path, PLAIN + script) == {
        "title": "Breach",
        "victory": "Get out alive.",
        "triggers.t.choose.a.text": "One",
        "triggers.t.choose.a-2.text": "Two",
    }


def test_the_texts_are_exported_imported_checked_and_shown(tmp_path):
    folder, sheet = scripted_pack(tmp_path / "pack"), tmp_path / "de.po"
    assert doomkit("i18n", "export", folder, "--lang", "de", "-o", sheet).exit_code == 0
    po = polib.pofile(sheet)
    for entry in (entry for entry in po if not entry.msgid_plural):
        entry.msgstr = "Neu " + entry.msgid + " [damage]" * (entry.msgid == "Run for it")
    po.save()
    doomkit("i18n", "import", folder, sheet, "--lang", "de")
    pack = localized(open_pack(folder), "de")
    mission, card = (
        pack.document(pack.entry(*n)) for n in [("mission", "breach"), ("objective", "hold")]
    )
    wake = mission.triggers[1]
    assert (mission.zones[0].label, mission.figures[0].name) == ("Neu Way out", "Neu The Warden")
    assert (wake.when, card.triggers[0].text) == ("Neu The cells are gone.", "Neu One is safe.")
    assert wake.do[1].choose[0].text == "Neu Stand and fight"
    assert wake.do[1].choose[0].do[0].place == "boss"
    (found,) = (f for f in authoring.check(folder) if f.rule == "translation-icons")
    assert "Run for it" in found.place.source_line
