"""The bundled translations are complete, clean, and say who made them."""

import json

import polib
import pytest

from authoring.i18n.label_list import COUNTER_KEY_START
from authoring.i18n.localize import counted_name, languages
from authoring.i18n.messages import label_messages, own_messages
from authoring.workspace.opening import open_pack
from tests.support import CONTENT, doomkit

LANGUAGES = {
    "doom-2016": ["de", "it", "pl", "ru"],
    "cinder-deep": ["de", "it", "pl", "ru"],
    "doom-2004": ["ru"],
    "dead-air": ["ru"],
    "adrenaline": ["pl"],
    "overtime": ["pl"],
}


@pytest.mark.parametrize(("pack", "langs"), LANGUAGES.items())
def test_every_text_is_translated_and_marked_as_a_models(pack, langs):
    opened = open_pack(CONTENT / pack)
    keys = set(own_messages(opened))
    labels = label_messages(opened).items()
    counters = {key for key, m in labels if key.startswith(COUNTER_KEY_START) and m.owner is opened}
    assert keys and set(langs) <= set(languages(opened))
    for lang in langs:
        catalog = polib.pofile(str(CONTENT / pack / "locale" / f"{lang}.po"))
        assert {entry.msgctxt for entry in catalog.translated_entries()} == keys | counters
        assert catalog.metadata["X-Model-Translated"] == "yes"


@pytest.mark.parametrize("pack", LANGUAGES)
def test_no_catalog_has_a_finding_or_waives_one(pack):
    findings = json.loads(doomkit("check", CONTENT / pack, "--format", "json").stdout)["findings"]
    assert [f for f in findings if f["file"].endswith(".po") or "translation" in f["rule"]] == []
    for catalog in (CONTENT / pack / "locale").glob("*.po"):
        assert "doomkit: ignore" not in catalog.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("id", "lang", "expected"),
    [
        ("imp", "pl", ["1 Diablik", "2 Diabliki", "5 Diablików", "21 Diablików"]),
        ("imp", "ru", ["1 Бес", "2 Беса", "5 Бесов", "21 Бес"]),
        ("stoker", "it", ["1 Fuochista", "2 Fuochisti", "5 Fuochisti", "21 Fuochisti"]),
        ("cinder-hound", "de", ["1 Gluthund", "2 Gluthunde", "5 Gluthunde", "21 Gluthunde"]),
    ],
)
def test_counted_names_take_their_plural_forms(id, lang, expected):
    pack = open_pack(CONTENT / "cinder-deep")
    demon = pack.entry("demon", id).document
    assert [counted_name(pack, lang, demon, number) for number in (1, 2, 5, 21)] == expected
