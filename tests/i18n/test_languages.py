"""Language codes as Poedit and Weblate write them."""

import pytest

import authoring
from authoring.games.doom2016.model.cards import Demon
from authoring.i18n.localize import localized
from authoring.workspace.opening import open_pack
from tests.i18n.hulk import run_import, translated
from tests.i18n.sheets import ENDINGS, NAME, exported, fill, take_in
from tests.support import doomkit, write_pack


def catalog(stated, text="X"):
    return (
        f'msgid ""\nmsgstr "Language: {stated}\\n"\n\n'
        f'msgctxt "{NAME}"\nmsgid "Hulk"\nmsgstr "{text}"\n'
    )


def name_in(pack, lang):
    return localized(open_pack(pack), lang).get(Demon, "hulk").name


@pytest.mark.parametrize(
    ("file", "stated", "asked"),
    [
        ("sr@latin", "sr@latin", "sr@latin"),
        ("sr@latin", "sr_Latn", "sr-Latn"),
        ("sr_Latn", "sr_RS.UTF-8@latin", "sr_RS@latin"),
        ("sr_RS", "sr_RS@latin", "sr-RS"),
        ("sr@ijekavian_Latn", "sr@ijekavian_Latn", "sr@ijekavian_Latn"),
        ("de@formal", "de@formal", "DE@Formal"),
        ("de", "de_DE@euro", "de@formal"),
        ("pt_BR@formal", "pt_BR", "pt-BR@formal"),
        ("zh_CN", "zh_Hans", "zh_CN"),
        ("zh_CN", "zh_Hans", "zh_Hans"),
        ("zh_Hans", "zh_CN", "zh-CN"),
        ("zh_TW", "zh_Hant", "zh-Hant"),
        ("zh_Hant", "zh_Hant", "zh-HK"),
        ("no", "nb_NO", "no"),
    ],
)
def test_a_catalog_is_found_and_used(pack, file, stated, asked):
    write_pack(pack, {f"locale/{file}.po": catalog(stated)})
    assert authoring.check(pack) == []
    assert name_in(pack, asked) == "X"
    assert take_in(pack, "a.po", catalog(stated, "Y"), asked).exit_code == 0
    assert name_in(pack, asked) == "Y"


@pytest.mark.parametrize(
    ("stated", "lang"),
    [("zh_Hant", "zh_CN"), ("sr@latin", "sr@cyrillic"), ("de@formal", "de@informal")],
)
def test_another_script_or_manner_is_another_language(pack, stated, lang):
    assert "the file is for" in take_in(pack, "a.po", catalog(stated), lang).stderr


@pytest.mark.parametrize(("file", "lang"), [("zh_CN", "zh_Hans"), ("sr@latin", "sr-Latn")])
def test_another_spelling_starts_no_second_catalog(pack, file, lang):
    write_pack(pack, {f"locale/{file}.po": catalog(file)})
    translated(pack, lang, {NAME: "Y"})
    assert [path.stem for path in (pack / "locale").iterdir()] == [file]


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_manner_of_speech_has_its_own_catalog_and_falls_back(pack, ending):
    translated(pack, "de", {NAME: "Koloss", "pack.test.title": "Probe"})
    fill(sheet := exported(pack, ending, "de@formal"), NAME, translation="Herr Koloss")
    run_import(pack, sheet, "de@formal")
    assert (pack / "locale" / "de@formal.po").exists()
    assert (name_in(pack, "de@formal"), name_in(pack, "de")) == ("Herr Koloss", "Koloss")
    assert localized(open_pack(pack), "de@formal").header.title == "Probe"


def test_a_pack_names_such_languages(pack):
    write_pack(pack, {}, language="sr@latin", required_languages="[de@formal]")
    assert [finding.rule for finding in authoring.check(pack)] == ["translation-missing"]
    assert doomkit("print", pack, "--lang", "de@formal", "-o", pack / "a.svg").exit_code == 0
