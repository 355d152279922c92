"""A language is one data file, which may lie in a pack."""

import json

import pytest
from click.testing import CliRunner

import authoring
from authoring.i18n.review.number_words import number_words
from authoring.i18n.word_list import BUNDLED, word_list
from benchmarks.translation_rates import main as rates
from tests.i18n.test_changed_rules import MAY, NOT, NUMBERS, verdicts
from tests.support import doomkit, write_pack

PORTUGUESE = "meaning,words\n2,dois|duas\n3,três\nmay,pode*\nmust,deve*|tem que\nnot,não|nunca\n"
FILE = "locale/pt.words.csv"


@pytest.mark.parametrize(
    ("source", "text", "found"),
    [
        ("Wait 2 hours.", "Espere duas horas.", []),
        ("Wait 2 hours.", "Espere TRÊS horas.", [NUMBERS]),
        ("You may wait.", "Você tem que esperar.", [MAY]),
        ("Do not wait.", "Espere.", [NOT]),
    ],
)
def test_one_file_in_a_pack_adds_a_language(tmp_path, source, text, found):
    assert verdicts(tmp_path / "without", source, "pt-BR", text) == []
    assert verdicts(tmp_path / "with", source, "pt-BR", text, {FILE: PORTUGUESE}) == found


@pytest.mark.parametrize(
    "saved",
    [
        PORTUGUESE.replace(",", ";").replace("|", ", ").encode("cp1252"),
        ("My words\n\n" + PORTUGUESE.upper()).replace("\n", "\r\n").encode("utf-16"),
        "notes,words,meaning\nfeminine,duas,2\n,três,3\n,,\n".encode("utf-8-sig"),
    ],
)
def test_a_spreadsheet_may_save_it_in_its_own_way(tmp_path, saved):
    assert verdicts(tmp_path, "Wait 2 hours.", "pt", "Espere três horas.", {FILE: saved}) == [
        NUMBERS
    ]


def test_a_pack_adds_to_a_bundled_language(tmp_path):
    files = {"locale/fr.words.csv": "meaning,words\nlike not,au sol\n"}
    assert verdicts(tmp_path / "a", "It cannot fly.", "fr", "Il reste au sol.") == [NOT]
    assert verdicts(tmp_path / "b", "It cannot fly.", "fr", "Il reste au sol.", files) == []
    assert verdicts(tmp_path / "c", "Wait 2 days.", "fr", "Trois jours.", files) == [NUMBERS]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("dois,duas\n", 1, "no row names the columns"),
        ("meaning,words\n2,dois\nmusst,deve\n", 3, "did you mean 'must'?"),
        ("meaning,words\n,dois\n", 2, "is no meaning"),
        ("meaning,words\n2,dois,duas\n", 2, "3 cells"),
        ("meaning,words\nmay,*\n", 2, "a * may stand"),
        ("meaning,words\nmay,p*d*e\n", 2, "a * may stand"),
        ("meaning,words\nlength,0\n", 2, "percentage"),
        ("meaning,words\ntraits,tones\n", 2, "'no spaces'"),
    ],
)
def test_a_broken_list_is_reported_once_at_its_line(tmp_path, text, line, words):
    files = {FILE: text, "locale/pt.po": ""}
    [finding] = authoring.check(write_pack(tmp_path, files, language="pt"))
    assert (finding.rule, finding.file.name) == ("translation-syntax", "pt.words.csv")
    assert finding.line == line and words in f"{finding.message} {finding.help}"


def test_a_list_with_a_wrong_name_is_reported(tmp_path):
    [finding] = authoring.check(write_pack(tmp_path, {"locale/portuguese.words.csv": PORTUGUESE}))
    assert "pl.words.csv" in finding.help


def test_no_output_replaces_a_list(pack):
    write_pack(pack, {FILE: PORTUGUESE})
    result = doomkit("i18n", "export", pack, "--lang", "pt", "-o", pack / FILE, "--force")
    assert "the pt word list" in result.stderr
    assert (pack / FILE).read_text("utf-8") == PORTUGUESE


@pytest.mark.parametrize("lang", BUNDLED)
def test_each_bundled_number_word_is_read_as_its_number(lang):
    words = word_list(lang)
    assert words.rows
    for row in filter(str.isdigit, words.rows):
        for word in words[row]:
            found = number_words(words).find(word.strip("*"))
            assert [value for _, value, _ in found] == [int(row)], word


def test_the_benchmark_takes_any_file_of_translations(tmp_path):
    card = {"en": "You may move 2 spaces. It cannot follow.", "xx": None}
    card["de"] = "Du darfst 2 Felder gehen. Er kann nicht folgen."
    (file := tmp_path / "cards.jsonl").write_text(json.dumps(card))
    lines = CliRunner().invoke(rates, [str(file)], catch_exceptions=False).output.splitlines()
    rows = {line[:32].strip(): line[32:].split()[:2] for line in lines}
    assert rows["untouched, with any finding"] == ["1", "0.0%"]
    assert rows["changed number"] == rows["may to must"] == rows["lost negation"] == ["1", "100.0%"]
    file.write_text(json.dumps(card) + "\n[]")
    assert "cards.jsonl:2: " in CliRunner().invoke(rates, [str(file)]).output
