"""Each effect, verb of a card, bot and language is whole. If not, a test says what to add where."""

import pytest

from authoring.games.doom.script.effects import EFFECT_UNITS
from authoring.games.doom2016.bots.named import careful
from authoring.games.doom2016.play.rules.acts import ACT_UNITS, figures
from authoring.games.doom2016.play.rules.scripting import ON_FIGURES
from authoring.i18n.label_list import labels_by_english
from authoring.model.phrase import Phrase
from tests.extending import forgotten


def test_nothing_is_forgotten():
    to_do = [*forgotten.in_the_code(), *forgotten.in_the_tests_and_the_manual()]
    assert not to_do, "\n".join(["still to add:", *to_do])


def the_complaint():
    (message,) = forgotten.in_the_code()
    return message


@pytest.mark.parametrize(
    "verb", ["place", "remove", "open", "activate", "summon", "add", "set", "damage"]
)
def test_an_effect_that_hides_a_change_from_the_search(verb, monkeypatch):
    monkeypatch.setattr(EFFECT_UNITS[verb], "writes", lambda *_: ())
    assert f"effects/{verb}.py: `writes` leaves out" in the_complaint()


def test_an_effect_with_words_that_nobody_can_translate(monkeypatch):
    monkeypatch.setattr(EFFECT_UNITS["open"], "words", lambda _, words: [words.say("Sesame.")])
    assert "labels.csv: add a row for 'Sesame.'" in the_complaint()


def test_an_effect_that_the_editor_does_not_offer(monkeypatch):
    monkeypatch.setattr(EFFECT_UNITS["stun"], "menu", ())
    assert "effects/stun.py: give it a `menu`" in the_complaint()


def test_an_effect_that_does_nothing_in_play(monkeypatch):
    monkeypatch.delitem(ON_FIGURES, "heal")
    assert "rules/scripting.py: say in ON_FIGURES what 'heal' does" in the_complaint()


def test_a_verb_of_a_card_with_no_class(monkeypatch):
    monkeypatch.delattr(figures, "HealAct")
    assert "rules/acts: add one subclass of ActUnit, with verb = 'heal'" in the_complaint()


def test_a_verb_of_a_card_that_cannot_wait(monkeypatch):
    monkeypatch.setattr(ACT_UNITS["pierce"], "waits_for_the_attack", True)
    assert "'pierce' waits for the attack" in the_complaint()


def test_a_bot_with_another_name_than_its_module(monkeypatch):
    monkeypatch.setattr(careful, "CAREFUL", careful.CAREFUL._replace(name="wary"))
    assert "named/careful.py: add one BotPair with the name 'careful'" in the_complaint()


def test_a_language_with_no_word_list_and_a_lost_placeholder(monkeypatch):
    monkeypatch.setitem(labels_by_english()["Open {thing}."].built_in, "tlh", "yIpoSmoH.")
    assert forgotten.in_the_code() == [
        "authoring/i18n/words/tlh.csv: add the word list of this language",
        "authoring/i18n/labels.csv: give 'yIpoSmoH.' the placeholders of its English",
    ]


def test_a_field_without_its_marker_is_refused_at_once():
    with pytest.raises(TypeError, match=r"'shout' in .* mark it with Verb"):

        class Speech(Phrase):
            shout: str | None = None
