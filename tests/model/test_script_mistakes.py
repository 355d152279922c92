"""Each mistake in a script gives one finding, and a spelling that it proposes is valid."""

import copy
import random
from pathlib import Path

import pytest

from authoring.editing.salvage import salvage
from authoring.games import GAMES
from authoring.games.doom.model.triggers import Effect, Event
from authoring.model.validation import document_data, read_document
from authoring.source.file import SourceFile
from authoring.source.parsing import parse
from authoring.source.writing import inline
from tests.model.test_schemas import holders
from tests.scripted_mission import MISSION
from tests.sweeps import sample

HEAD = "kind: mission\nid: m\ntitle: M\ntiles: [{tile: hall, at: [0, 0]}]\n"
WIN = "do: [{win: marines}]"


def read(text, game="doom-2016"):
    (document,) = parse(SourceFile(Path("m.yaml"), text)).documents
    return read_document(document, GAMES[game].kinds)


def trigger(fields):
    return f"triggers: [{{{fields}}}]"


def event(text):
    return trigger(f"event: {text}, {WIN}")


def condition(text):
    return trigger(f"if: {text}, {WIN}")


def effects(text):
    return trigger(f"event: setup, do: {text}")


def figure(fields):
    return f"figures: [{{figure: imp, at: [0, 0], {fields}}}]"


def nest(depth):
    return "[{random: [" * depth + "[{win: marines}]" + "]}]" * depth


SPELLINGS = [
    (event("round_end"), "round-end"),
    (event("round-ned"), "round-end"),
    (event("End of the round"), "round-end"),
    (event("start of round"), "round-start"),
    (event("start"), "setup"),
    (event("{round-end: true}"), "round-end"),
    (event("{round: end}"), "round-end"),
    (event("[setup]"), "setup"),
    (event("use valve"), "{use: valve}"),
    (event("{use valve}"), "{use: valve}"),
    (event("kill boss"), "{frag: boss}"),
    (event("bring cell to lift"), "{bring: cell, to: lift}"),
    (effects("{win: marines}"), "[{win: marines}]"),
    (effects("open vault"), "[{open: vault}]"),
    (effects("[open the vault]"), "{open: vault}"),
    (effects("[add alarm -1]"), "{add: {alarm: -1}}"),
    (effects("[{add: alarm}]"), "{alarm: 1}"),
    (effects("[{set: {alarm: false}}]"), "0"),
    (effects("[{open: a, place: b}]"), "[{open: a}, {place: b}]"),
    (effects("[damage: 2, to: marine]"), "[{damage: 2, to: marine}]"),
    (effects("[{random: [{open: a}, {open: b}]}]"), "[[{open: a}], [{open: b}]]"),
    (condition("alarm > 2"), "{alarm: {min: 3}}"),
    (condition("{alarm >= 2}"), "{alarm: {min: 2}}"),
    (condition("alarm > 1 and alarm < 5"), "{alarm: {min: 2, max: 4}}"),
    (condition("round = 3"), "{round: 3}"),
    (condition("alarm"), "{alarm: {min: 1}}"),
    (condition("[{alarm: 1}, {round: 2}]"), "{alarm: 1, round: 2}"),
    (condition('{alarm: ">2"}'), "{min: 3}"),
    (condition("{alarm: <2}"), "{max: 1}"),
    (condition("{alarm: 2-4}"), "{min: 2, max: 4}"),
    (condition("{alarm: 2+}"), "{min: 2}"),
    (condition("{alarm: false}"), "0"),
    ("marines: 4", "[4]"),
    ("marines: 2-4", "[2, 3, 4]"),
    ("marines: [1-3]", "[1, 2, 3]"),
    ("marines: 3+", "[3, 4]"),
    ("marines: [two, three]", "[2, 3]"),
    (figure("marines: 3, 4"), "[3, 4]"),
    ("frag_limit: [4,4,3,3]", "{one: 4, two: 4, three: 3, four: 3}"),
    ("frag_limit: 4/4/3/3", "{one: 4, two: 4, three: 3, four: 3}"),
    ("marines: [2, 4]\nfrag_limit: [5, 6]", "{two: 5, four: 6}"),
    ("frag_limit: {1: 4}", "{one: 4, two: 4, three: 4, four: 4}"),
    ("frag_limit:\n  1-2: 4\n  3: 5\n  4: 6", "{one: 4, two: 4, three: 5, four: 6}"),
    ("zones: [{tag: z, at: [0, 0], size: 2}]", "[2, 2]"),
    ("zones: [{tag: z, at: [0, 0], size: 2x3}]", "[2, 3]"),
    (figure("stagger: no"), "none"),
    ("counters: [alarm, kills]", "{alarm: 0, kills: 0}"),
    ("counters:\n  - alarm: 2", "{alarm: 2}"),
    ("counters: {alarm: false}", "0"),
    ("counters: {alarm, kills}", "{alarm: 0, kills: 0}"),
]
ADVICE = [
    (event("{entr: x}"), "unknown field 'entr'", "did you mean 'enter'?"),
    (event("{kill: x}"), "unknown field 'kill'", "did you mean 'frag'?"),
    (event("enter"), "round-end, or a mapping such as {use: valve}", "as in {enter: exit}"),
    (event("always"), "not 'always'", "choose from setup, round-start, round-end, enter"),
    (event("round 3"), "not 'round 3'", "if: {round: 3}"),
    (event("[setup, round-end]"), "not a list", "a trigger of its own"),
    (event("{use: a, enter: b}"), "cannot have 'enter' and 'use'", "a trigger of its own"),
    (event("{bring: cell}"), "'to' is missing", "The zone"),
    (effects("[{opne: x}]"), "unknown field 'opne'", "did you mean 'open'?"),
    (effects("[{spawn: x}]"), "unknown field 'spawn'", "did you mean 'place'?"),
    (effects("[win]"), "a mapping, such as {open: vault}", "as in {win: marines}"),
    (effects("The door opens."), "a list of effects", "under 'text'"),
    (effects("[{place: [a, b]}]"), "'place' must be one name, not a list", "one tag"),
    (effects("[{open: }]"), "nothing follows 'open'", "as in {open: vault}"),
    (effects("[{}]"), "has no verb", "place, remove"),
    (effects("[{damage: 2}]"), "'to' is missing", "`marines`"),
    (effects("[{open: a, to: marine}]"), "goes only with damage", "'open' does without"),
    (effects("[{win: marine}]"), "'marines' or 'invader'", "did you mean 'marines'?"),
    (effects("[{random: [[{add: {a: x}}]]}]"), "'a' must be a whole number", ""),
    (effects("[{choose: [Run]}]"), "such as {text: Run", ""),
    (effects(nest(6)), "5 deep at most", "set a counter"),
    (trigger("event: setup, then: [{win: marines}]"), "field 'then'", "did you mean 'do'?"),
    (trigger("when: Now, then: It opens."), "field 'then'", "did you mean 'text'?"),
    (trigger("effects: [{win: marines}]"), "field 'effects'", "did you mean 'do'?"),
    (trigger(f"on: setup, {WIN}"), "field 'on'", "did you mean 'event'?"),
    (trigger(f"condition: {{a: 1}}, {WIN}"), "field 'condition'", "did you mean 'if'?"),
    (trigger(f"when: {{use: x}}, {WIN}"), "'when' must be text", "call it 'event'"),
    (trigger(f"when: {{alarm: 2}}, {WIN}"), "'when' must be text", "call it 'if'"),
    (trigger(f"when: round-end, {WIN}"), "only printed", "call it 'event'"),
    (trigger("event: setup"), "'do' is missing", "Its effects"),
    (trigger(f"times: 2, {WIN}"), "counts events", "give the trigger an 'event'"),
    (trigger(f"repeat: 3, {WIN}"), "true or false", "a counter"),
    (condition("a > 1 or b > 1"), "such as {alarm: 2}", "use two triggers"),
    (condition("{alarm: high}"), "a whole number, or a range", "only 'min'"),
    (condition("{alarm: {min: 3, max: 1}}"), "never true", "swap"),
    ("frag_limit: many", "a whole number, or a mapping such as {one: 4", "number of marines"),
    ("frag_limit: {one: 4}", "no number for 2, 3 or 4 marines", "add 'two', 'three' and 'four'"),
    (figure("health: {two: 4, three: 5, four: 6}"), "no number for 1 marine", "add 'one'"),
    (figure("stagger: low"), "a whole number or 'none'", "Glory Kill"),
    (figure("tag: [a, b]"), "one name", "one tag"),
    (figure("later: round 3"), "true or false", "'place'"),
    ("tokens: [{token: t, at: [0, 0], escort: true}]", "a number of steps", "escort: 3"),
    ("counters: {alarm: 100}", "'alarm' must be at most 99", ""),
    ("marines: all", "a list of numbers of marines", "leave it out"),
]


@pytest.mark.parametrize(("line", "spelling"), SPELLINGS)
def test_the_proposed_spelling_mends_the_file(line, spelling):
    text = f"{HEAD}{line}\n"
    reading = read(text)
    (finding,) = reading.findings
    assert (finding.rule, finding.help) == ("schema", f"write {spelling}")
    start = reading.yaml.source.offset(finding.place)
    end = start + finding.place.width
    if "\n  " in line:  # a value of several lines is reported at its key
        start, end = text.index("\n  ", start) + 3, len(text)
    assert read(text[:start] + spelling + text[end:]).findings == ()


@pytest.mark.parametrize(("line", "message", "advice"), ADVICE)
def test_one_mistake_gives_one_finding_on_its_line(line, message, advice):
    (finding,) = read(f"{HEAD}{line}\n").findings
    assert (finding.rule, finding.line) == ("schema", 5)
    assert message in finding.message
    assert advice in finding.help


def test_a_proposal_keeps_to_the_marines_that_the_game_has():
    (finding,) = read(f"{HEAD}marines: 2+\n", "doom-2004").findings
    assert finding.help == "write [2, 3]"


@pytest.mark.parametrize("phrase", [Event, Effect])
def test_every_verb_has_a_valid_example(phrase):
    assert [phrase.model_validate(each).verb for each in phrase.examples] == phrase.verbs()


@pytest.mark.parametrize(
    ("fields", "messages"),
    [
        ("when: '', text: ''", []),
        ("when: null, text: ~", []),
        ("when: Now", ["the field 'text' is missing"]),
        ("when: Now, text: ", ["the field 'text' is missing"]),
        ("id: a", ["the field 'text' is missing", "the field 'when' is missing"]),
        ("wen: Now", ["the field 'text' is missing", "unknown field 'wen'"]),
        ("when: [Now]", ["'when' must be text, not a list", "the field 'text' is missing"]),
        ("when: Now, then, text: Go", ["unknown field 'then'"]),
    ],
)
def test_prose_needs_when_and_text_whatever_else_is_wrong(fields, messages):
    assert sorted(f.message for f in read(HEAD + trigger(fields)).findings) == messages


def test_a_broken_trigger_is_left_out_whole():
    data = document_data(read(HEAD + event("round_end")).yaml)
    assert salvage(GAMES["doom-2016"].map_model, data, {}).document.triggers == ()


@pytest.mark.sweep
def test_any_wrong_value_gives_findings_in_plain_words_and_can_be_salvaged():
    chance, good = random.Random(1), document_data(read(MISSION).yaml)
    junk = [None, "", "x y", "2-4", "a > 1", "true", "²", [], {}, [[]], [{}], {"1": []}]
    junk += [["1", "2"], {"min": None}, {"to": "x"}, {"use": {"a": "1"}}, [["a"], {"b": None}]]
    for _ in range(sample(150, of=400)):
        data = copy.deepcopy(good)
        holder = chance.choice([each for each in holders(data) if each])
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = chance.choice(junk if isinstance(holder, dict) else junk[1:])
        reading = read(inline({"kind": "mission"} | data))
        assert bool(reading.findings) != bool(reading.document)
        for finding in reading.findings:
            assert not any(
                word in finding.message for word in ("function-", "constrained", "Input")
            )
        stand_ins = {"tiles": [{"tile": "hall", "at": [0, 0]}]}
        assert salvage(GAMES["doom-2016"].map_model, data, stand_ins).document.tiles
