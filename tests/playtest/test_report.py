"""The words, maps and pages of a report, from logs that are written here."""

from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader
from rich.cells import cell_len

from authoring.games.doom2016.playtest import text_report, wording
from authoring.games.doom2016.playtest.json_report import as_json
from authoring.games.doom2016.playtest.pdf_report import as_pdf
from authoring.games.doom2016.playtest.remarks import remarks
from authoring.output.escaping import plain
from tests.playtest.missions import MISSION, frag, game, mission_file, results_of


@pytest.fixture(scope="module")
def yard(tmp_path_factory):
    return mission_file(tmp_path_factory.mktemp("yard"))


def games(wins, losses, *lines, **more):
    return [game("marines", **more)] * wins + [game("invader", *lines, **more)] * losses


def text_of(results, width=80):
    return "\n".join(plain(line).rstrip() for line in text_report.lines(results, width))


def pages_of(pdf):
    return " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(pdf)).pages).split())


def test_a_remark_names_the_place_of_the_frags(yard):
    said = remarks(results_of(yard, {2: games(9, 91, frag((7, 2)))}))
    assert said[0] == (
        "With 2 marines they win 9%: most frags (100%) come within 2 spaces of the door at 6,1."
    )


def test_a_stuck_game_names_both_causes(yard):
    text = text_of(results_of(yard, {1: [game(None, reason="stuck")]}))
    assert "Unfinished: endless effects or no room" in text


def test_a_place_is_called_by_its_label(tmp_path):
    path = mission_file(tmp_path, MISSION.replace("side: east}", "side: east, label: Hatch}"))
    assert "of 'Hatch' at 6,1" in remarks(results_of(path, {1: games(0, 30, frag((7, 2)))}))[0]


def test_scattered_frags_have_no_place(yard):
    lines = (frag(at) for at in ((7, 2), (0, 1), (12, 3), (4, 5)))
    assert remarks(results_of(yard, {2: games(9, 91, *lines)}))[0] == "With 2 marines they win 9%."


def test_games_lost_to_a_timer_are_not_blamed_on_frags(yard):
    late = game("invader", frag((7, 2)), reason="trigger", trigger="late")
    said = remarks(results_of(yard, {1: [late] * 30, 2: games(3, 0) + [late] * 27}))
    assert said[0] == (
        "With 1 or 2 marines they win 0% to 10%: most losses come from the trigger 'late'."
    )


def test_frags_that_a_trigger_gives_are_not_blamed_on_a_place(yard):
    said = remarks(results_of(yard, {1: games(0, 30, frag((7, 2)), frags=4)}))
    assert said[0].endswith("most of the invader's frags (75%) are given by triggers.")


@pytest.mark.parametrize(("wins", "is_said"), [(28, False), (45, True)])
def test_a_difference_is_named_only_if_it_is_clear(yard, wins, is_said):
    others = games(wins, 50 - wins, invasion="firestorm", weapons=("breacher", "arc-welder"))
    said = " ".join(remarks(results_of(yard, {1: games(22, 28) + others})))
    assert ("90% against Firestorm, but 44% against Night Shift" in said) == is_said
    assert ("if they start with the" in said) == is_said


def test_a_few_games_prove_nothing(yard):
    said = remarks(results_of(yard, {1: games(0, 3)}))
    assert said == ["With only 3 games, chance decides most figures."]


def test_what_never_happens_is_listed_too(yard):
    results = results_of(yard, {1: games(10, 10), 2: games(10, 10)})
    rows = [line.split() for line in text_of(results).splitlines()]
    assert ["Rock", "Saw", "at", "2,0", "-", "never"] in rows
    assert ["more", "never", "never"] in rows
    assert "Nobody ever picks up the Health pack at 1,5 or the Rock Saw at 2,0." in remarks(results)
    one = as_json(results)["results"][0]
    assert one["pickups"] == [{"index": 1, "token": "health-pack", "at": (1, 5), "games": 0}]
    assert {"id": "more", "games": 0, "times": 0} in one["triggers"]


@pytest.mark.parametrize("width", [60, 80])
def test_heat_reads_without_color_and_on_a_later_tile(yard, width):
    lines = *[frag((14, 1))] * 18, frag((0, 1))
    drawn = text_of(results_of(yard, {1: games(0, 1, *lines)}), width).splitlines()
    row = next(line for line in drawn if line.startswith("1 "))
    assert [sign for sign in row[2:] if sign.isdigit()] == ["1", "9"]
    assert "continued to the east:" not in drawn


def test_long_names_keep_within_80_columns(tmp_path):
    path = mission_file(tmp_path, MISSION.replace("[1, 5]}", f"[1, 5], label: {'far ' * 30}end}}"))
    text = text_of(results_of(path, {1: games(500, 500), 2: games(1000, 0)}))
    assert max(map(cell_len, text.splitlines())) <= 80
    assert "...' at 1,5" in " ".join(text.split())


@pytest.mark.parametrize(("wins", "outside"), [(55, [1]), (58, []), (142, []), (145, [1])])
def test_only_an_interval_wholly_outside_is_out_of_balance(tmp_path, wins, outside):
    path = mission_file(tmp_path, MISSION + "balance: {marines_win: [35, 65]}\n")
    assert results_of(path, {1: games(wins, 200 - wins)}).unbalanced == outside


def test_changes_that_cancel_out_are_still_told(yard):
    results = results_of(yard, {1: games(20, 0), 2: games(0, 20)})
    results.tallies[1].pairs = Counter({(True, False): 20})
    results.tallies[2].pairs = Counter({(False, True): 20})
    overall, one, two, *_ = wording.comparison_verdicts(results)
    assert "could be chance" in overall
    assert "with 1 marine they win 100%, against 0%" in one
    assert "with 2 marines they win 0%, against 100%" in two


def test_only_none_is_0_percent():
    shares = 0, 0.001, 0.5, 0.999, 1
    assert list(map(wording.percent, shares)) == ["0%", "<1%", "50%", ">99%", "100%"]


def test_the_pdf_is_the_same_each_time_and_keeps_text_as_text(tmp_path):
    title = "#panic() *A* [bold]B[/] $x$"
    mission = MISSION.replace("title: Yard", f"title: '{title}'\nspecial_rules: Be quick.")
    logs = {1: games(3, 7, frag((14, 1))), 2: [game(None, rounds=40)]}
    results = results_of(mission_file(tmp_path, mission), logs)
    pdf = as_pdf(results)
    assert pdf == as_pdf(results)
    for text in (pages_of(pdf), " ".join(text_of(results).split())):
        for words in (title, "Bots are not people", "special_rules", "after 11 of 20 games", "30%"):
            assert words in text
