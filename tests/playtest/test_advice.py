"""What a report tells the author to try, from logs that are written here."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from authoring.games.doom.script.script import Script
from authoring.games.doom.views.deadline import deadline
from authoring.games.doom2016.playtest import text_report, wording
from authoring.games.doom2016.playtest.advice import advice
from authoring.games.doom2016.playtest.json_report import as_json
from authoring.games.doom2016.playtest.pdf_report import as_pdf
from authoring.output.escaping import plain
from authoring.workspace.opening import open_map
from tests.playtest.missions import MISSION, game, mission_file, results_of

LATE = "{id: late, event: round-end, if: {round: 3}, do: [{win: invader}]}"
BOSS = MISSION.replace("stoker, at: [5, 1]", "stoker, at: [5, 1], name: Ember, health: 9")
TOO_SLOW = game("invader", reason="trigger", trigger="late")


def wins(*groups):
    """Each group is a number of games, their rounds and their frags."""
    return [game("marines", rounds=r, frags=f) for n, r, f in groups for _ in range(n)]


def said(tmp_path, logs, mission=MISSION):
    return advice(results_of(mission_file(tmp_path, mission), logs))


def test_an_easy_mission_gets_the_limits_that_would_have_halved_its_wins(tmp_path):
    assert said(tmp_path, {1: wins((35, 1, 0), (10, 2, 0), (10, 2, 1), (45, 3, 2))}, BOSS) == [
        "To make it harder, end the game after round 2, not round 3: by then, the marines had won "
        "55% of the games.",
        "Or set the frag limit to 1: they won 45% of the games with no frag.",
        "Or give 'Ember' more health.",
    ]


def test_the_missions_own_balance_is_the_aim(tmp_path):
    mission = MISSION + "balance: {marines_win: [20, 40]}\n"
    first, *_ = said(tmp_path, {1: wins((35, 1, 0), (20, 2, 0), (45, 3, 0))}, mission)
    assert "after round 1, not round 3: by then, the marines had won 35%" in first


def test_the_frags_of_lost_games_do_not_count_as_wins(tmp_path):
    logs = wins((45, 1, 1), (45, 1, 2)) + [game("invader", frags=0)] * 10
    assert said(tmp_path, {1: logs})[0] == (
        "To make it harder, set the frag limit to 2: they won 45% of the games with fewer than 2 "
        "frags."
    )


def test_a_limit_that_would_overshoot_is_not_offered(tmp_path):
    assert said(tmp_path, {1: wins((10, 1, 0), (90, 2, 1))}) == [
        "To make it harder, add demons or portals."
    ]


def test_marines_who_win_by_holding_out_get_more_rounds_not_fewer(tmp_path):
    mission = MISSION.replace("{win: invader}", "{win: marines}")
    first, *_ = said(tmp_path, {1: wins((50, 2, 0), (50, 3, 0))}, mission)
    assert first == "To make it harder, make the marines hold out for more than 3 rounds."


def test_portals_that_never_summon_come_first(tmp_path):
    mission = MISSION + "portals: [{at: [3, 3], tier: blue}]\n"
    first, *_ = said(tmp_path, {1: wins((50, 1, 0), (50, 2, 0))}, mission)
    assert first.startswith("To make it harder, choose a threat card")


def test_a_hard_mission_is_eased_where_most_games_are_lost(tmp_path):
    assert said(tmp_path, {1: [TOO_SLOW] * 70 + [game("invader")] * 30}, BOSS) == [
        "To make it easier, allow more than 3 rounds: time ran out in 70% of the games.",
        "Or raise the frag limit: it ended 30% of the games.",
        "Or give 'Ember' less health.",
    ]


def test_each_direction_names_its_marines(tmp_path):
    text = " ".join(said(tmp_path, {1: [TOO_SLOW] * 50, 2: wins((50, 1, 0))}))
    assert "To make it harder with 2 marines," in text
    assert "To make it easier with 1 marine," in text
    assert text.endswith("or give the frag limit for each number of marines.")


@pytest.mark.parametrize(("won", "lost"), [(50, 50), (75, 25), (25, 75), (3, 0)])
def test_nothing_is_advised_while_the_rate_may_be_fair(tmp_path, won, lost):
    assert said(tmp_path, {1: wins((won, 1, 0)) + [TOO_SLOW] * lost}) == []


def test_the_terminal_the_json_and_the_pdf_all_have_it(tmp_path):
    results = results_of(mission_file(tmp_path), {1: [TOO_SLOW] * 30})
    pages = PdfReader(BytesIO(as_pdf(results, "a4"))).pages
    for text in (
        " ".join(map(plain, text_report.lines(results, 200))),
        " ".join(as_json(results)["advice"]),
        " ".join(page.extract_text() for page in pages),
    ):
        assert "allow more than 3 rounds" in text


@pytest.mark.parametrize(
    ("trigger", "last_round"),
    [
        (LATE, 3),
        (LATE.replace("round-end", "round-start"), 2),
        (LATE.replace("event: round-end, ", "").replace("3}", "{min: 5}}"), 4),
        (LATE.replace("{round: 3}", "{round: 3, demons: 0}"), None),
        (LATE.replace("round-end", "{open: any}"), None),
        (LATE.replace("[{win: invader}]", "[{random: [[{win: invader}], []]}]"), None),
        (LATE.replace("id: late", "id: late, marines: [2]"), None),
    ],
)
def test_only_a_sure_end_is_a_deadline(tmp_path, trigger, last_round):
    map = open_map(mission_file(tmp_path, MISSION.replace(LATE, trigger))).scene.position.map
    found = deadline(Script(map), 1)
    assert (found and found.last_round) == last_round


@pytest.mark.parametrize(
    ("interval", "text"),
    [((0.9952, 1), "99 to 100%"), ((0, 0.0048), "0 to 1%"), ((0.42, 0.524), "42 to 52%")],
)
def test_an_interval_never_looks_certain(interval, text):
    assert wording.between(interval) == text


def test_a_card_that_goes_by_its_number_is_named(tmp_path):
    cards = "[{name: Long Shot, number: 2}, {name: Hip Shot, number: 1}]"
    weapon = f"kind: weapon\nid: musket\nname: Musket\nrole: pickup\ncards: {cards}\n"
    index = results_of(mission_file(tmp_path, musket=weapon), {1: [TOO_SLOW]}).index
    assert index.card_names(["weapon.musket.cards.2"]) == ["Musket (Long Shot)"]
