"""Each recipe, from a few answers, gives a script that checks clean and can be won."""

import pytest

from authoring.editing.interview import Interview
from authoring.errors import DoomkitError
from authoring.games.doom.views.scripting.recipes import RECIPES
from authoring.games.doom.views.scripting.walkthrough import way_to_win
from authoring.games.doom.views.scripting.writer import ScriptWriter
from authoring.source.patching import Put
from tests.editing.author import CANCEL, ROOMS, cooks, mistakes, reply, script
from tests.editing.bench import bench_on, pack_in, text_of


@pytest.fixture
def bench(tmp_path):
    return bench_on(pack_in(tmp_path, ROOMS))


def fired(bench):
    assert mistakes(bench) == []
    return [id for step in way_to_win(bench.draft, None).steps for id in step.triggers]


def test_a_switch_and_its_door_are_put_down_tagged_and_labelled(bench):
    told = cooks(bench, "switch", (2, 2), (3, 0))
    assert told == "A marine within range 1 uses “Switch” (bonus action, only once): Open “Gate”."
    assert "{at: [3, 0], side: east, sealed: true, tag: gate, label: Gate}" in text_of(bench)
    cooks(bench, "exit", [(10, -1), (11, 0)])
    assert bench.draft.document.zones[0].size == (2, 2)
    assert fired(bench) == ["open-gate", "escape"]


def test_a_second_switch_gets_names_of_its_own(bench):
    cooks(bench, "switch", (2, 2), (3, 0))
    cooks(bench, "switch", (6, 2), (7, 0))
    assert script(bench)[1] == {"event": {"use": "switch-2"}, "do": [{"open": "gate-2"}]}
    assert [door.label for door in bench.draft.document.doors] == ["Gate", "Gate 2"]


def test_a_switch_is_no_token_that_the_objective_card_counts(bench):
    bench.change("card", [Put(("objective",), "containment-protocol")])
    cooks(bench, "switch", (2, 2), (3, 0))
    assert bench.draft.document.tokens[0].token == "progress"


def test_a_timer_and_a_wave(bench):
    cooks(bench, "timer", "5", "marines win")
    cooks(bench, "wave", (10, 0), "yellow", "3")
    assert script(bench)[1]["do"] == [{"place": "wave-1"}, {"summon": "wave-1"}]
    assert fired(bench) == ["wave-1", "time-up"]


def test_a_room_takes_along_the_tiles_behind_it(bench):
    cooks(bench, "room", (5, 0), "enters a zone", [(3, 0), (3, 2)])
    assert [tile.later for tile in bench.draft.document.tiles] == [False, True, True]
    cooks(bench, "exit", (11, 0))
    assert fired(bench) == ["reveal-room", "escape"]


def test_the_room_of_the_start_cannot_come_later(bench):
    with pytest.raises(DoomkitError, match="marines start on that tile"):
        cooks(bench, "room", (2, 2))
    assert text_of(bench) == ROOMS


def test_an_escort(bench):
    cooks(bench, "escort", (11, 0), "4", [(2, 1), (3, 2)])
    assert bench.draft.document.tokens[0].escort == 4
    assert fired(bench) == ["rescue"]


def test_a_boss_that_waits_for_a_door(bench):
    answers = (10, 0), "Imp", "Old Nick", "15", "One door opens", (7, 0), "marines win"
    assert cooks(bench, "boss", *answers) == "“Old Nick” is fragged: The marines win."
    boss = bench.draft.document.figures[0]
    assert (boss.health, boss.later, boss.label) == (15, True, None)
    assert fired(bench) == ["wake-boss", "frag-boss"]


def test_recipes_work_in_doom_2004(tmp_path):
    mission = ROOMS.partition("teleporters")[0]
    bench = bench_on(pack_in(tmp_path, mission, "doom-2004"))
    cooks(bench, "switch", (2, 2), "Armor", (3, 0))
    cooks(bench, "wave", (6, 2), "Zombie", "2")
    cooks(bench, "boss", (10, 0), "Imp", "Old Nick", "3", "from the start", "marines win")
    assert fired(bench) == ["open-gate", "frag-boss"]


def test_what_is_selected_is_not_asked_for(bench):
    bench.select_group(bench.draft.thing(("tiles", n)) for n in (1, 2))
    cooks(bench, "room", "start of one round", "2")
    assert [tile.tag for tile in bench.draft.document.tiles] == [None, "room", "room"]


def test_a_recipe_is_one_step_to_undo_and_a_cancelled_one_is_none(bench):
    files = bench.session.files
    assert cooks(bench, "switch", (2, 2), CANCEL) == "Cancelled; nothing has changed."
    assert (text_of(bench), files.done) == (ROOMS, [])
    cooks(bench, "switch", (2, 2), (3, 0))
    files.undo()
    bench.catch_up()
    assert text_of(bench) == ROOMS


def test_a_place_that_does_not_fit_is_refused_and_asked_again(bench):
    interview = Interview(bench, "switch", RECIPES[0].ask(ScriptWriter(bench)))
    with pytest.raises(DoomkitError, match="cannot stand there"):
        reply(interview, (5, 1))
    reply(interview, (2, 2))
    assert "door" in interview.question.prompt


def test_things_to_collect_may_lie_in_a_room_that_comes_later(bench):
    cooks(bench, "room", (5, 0), "enters a zone", [(3, 0), (3, 2)])
    told = cooks(bench, "collect", "2", (6, 2), (6, 2), (10, 0))
    assert told == "As soon as the counter “collected” is 2: The marines win."
    assert [token.tag for token in bench.draft.document.tokens] == ["sample", "sample"]
    assert fired(bench) == ["reveal-room", "take-sample", "take-sample", "all-collected"]
