"""What each side is not shown."""

from authoring.games.doom2016.play.actions import STOP
from authoring.games.doom2016.views.playing.picture import TablePictures
from authoring.games.doom2016.views.playing.sheet import sheet
from authoring.games.doom2016.views.playing.sitting import Seating, Sitting
from tests.play.scenarios import cinder_deep
from tests.playing.table import MISSION, hall, playable

TRAPPED = MISSION.replace("at: [9, 0]}", "at: [9, 0], tag: bait}").replace(
    "at: [5, 0]}", "at: [5, 0]}, {figure: grunt, at: [0, 0], tag: lurker, later: true}"
)
TRAPPED += """\
  - {secret: true, event: round-end, repeat: true, do: [{add: {curse: 1}}]}
  - {secret: true, event: {enter: tripwire}, do: [{place: lurker}], text: The lurker wakes.}
  - {secret: true, event: {use: bait}, do: [{add: {curse: 1}}]}
counters: {curse: 0}
zones: [{tag: tripwire, at: [1, 0], size: [1, 2]}]
"""


def all_that_is_shown(sitting):
    view, table, question = sitting.view, sitting.match.table, sitting.question
    pictures = TablePictures(view)
    picture = pictures.of(table)
    spaces = [pictures.what_is_at(table, at) for at in picture.board.terrain]
    asked = question and [question.context, *((o.label, o.text) for o in question.options)]
    told = [each.text for each in sitting.story.passages]
    return repr((sheet(view, table), picture.marks, picture.names, spaces, asked, told))


def until_asked(sitting):
    while sitting.is_bots_turn:
        sitting.take_bots(sitting.bots.choose(sitting.match.actions))
    return sitting


def test_the_marines_learn_of_a_secret_only_what_comes_of_it(tmp_path):
    mission, secrets = playable(hall(tmp_path, TRAPPED)), ("curse", "tripwire", "lurker", "bait")
    sitting = until_asked(mission.new_game(Seating("marines", 1), 1))
    sitting.take(sitting.question.with_key("e"))
    until_asked(sitting).take(sitting.question.with_key("1"))
    assert sitting.match.table.game.counters == (1,)
    assert not any(word in all_that_is_shown(sitting).lower() for word in (*secrets, "secret"))

    assert not sitting.take(sitting.question.by_space[2, 0][0])  # the trap stops the walk
    assert sitting.match.table.place_of(sitting.match.table.marines[0]) == [1, 0]
    shown = all_that_is_shown(sitting)
    assert "A secret of the mission takes effect." in shown and "Grunt 2 at 0,0" in shown
    assert not any(word in shown for word in secrets)

    knowing = Sitting(mission.scenario(1), 1, Seating("invader", 1), sitting.match.actions)
    assert all(word in all_that_is_shown(knowing) for word in secrets)


def test_neither_side_sees_the_others_cards():
    scenario = cinder_deep("cold-start", 2)
    both = Sitting(scenario, 1, Seating("both", 2))
    both.take(both.question.with_key("1"))  # an event card is discarded for argent
    both.take(both.question.with_key("1"))
    table = both.match.table
    events = {both.view.card(card.id).name for card in table.invader.cards}
    actions = {both.view.card(card.id).name for card in table.marines[0].piles.hand}
    seen = {
        role: all_that_is_shown(Sitting(scenario, 1, Seating(role, 2), [*both.match.actions, STOP]))
        for role in ("marines", "invader")
    }
    assert not any(name in seen["marines"] for name in (*events, table.invasion.name))
    assert not any(name in seen["invader"] for name in actions)
    assert (
        all(name in seen["marines"] for name in actions) and table.invasion.name in seen["invader"]
    )


def test_the_order_of_the_initiative_deck_does_not_show():
    sitting = Sitting(cinder_deep("cold-start", 4), 1, Seating("both", 4))
    shown, order = all_that_is_shown(sitting), list(sitting.match.table.initiative)
    sitting.match.table.initiative.reverse()
    assert order != order[::-1] and all_that_is_shown(sitting) == shown
