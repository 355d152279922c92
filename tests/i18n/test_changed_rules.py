"""A translation that changes a rule is found, and one that only rewords it is left alone."""

import json

import pytest

import authoring
from authoring.i18n.po.syntax import quote
from tests.i18n.hulk import TEXT_KEY, demon_saying
from tests.support import write_pack

NUMBERS, GUESS = "warning numbers", "note numbers"
SENTENCE, ORDER = "note sentences", "note icon-order"
MAY, NOT = "note may-must", "note negation"
TWO = "Deal 1 damage and draw 2 cards."
THREE = "Open the nearest door. Every marine next to it is pushed away. Then close it again."


def catalog(source, text, key=TEXT_KEY, notes=""):
    return f"{notes}\nmsgctxt {quote(key)}\nmsgid {quote(source)}\nmsgstr {quote(text)}\n"


def findings(folder, source, lang, text, files=None, **header):
    """Without those on DOOM's own terms, which these examples do not keep to."""
    own = {"hulk.yaml": demon_saying(source), f"locale/{lang}.po": catalog(source, text)}
    found = authoring.check(write_pack(folder, own | (files or {}), **header))
    return [each for each in found if files or each.rule != "translation-glossary"]


def verdicts(*arguments, **header):
    found = findings(*arguments, **header)
    return [f"{each.severity} {each.rule.removeprefix('translation-')}" for each in found]


@pytest.mark.parametrize(
    ("source", "lang", "text", "verdict"),
    [
        (TWO, "fr", "Infligez 2 dégâts et piochez 2 cartes.", NUMBERS),
        (TWO, "pl", "Zadaj 2 obrażenia i dobierz 2 karty.", NUMBERS),
        (TWO, "ru", "Нанесите 1 урон и возьмите 1 карту.", NUMBERS),
        (TWO, "de", "Verursache 2 Schaden und ziehe 1 Karte.", GUESS),
        (TWO, "zh", "造成2点伤害并抽1张牌。", GUESS),
        (TWO, "ko", "피해를 2 주고 카드를 1장 뽑습니다.", GUESS),
        (TWO, "es", "Inflige 1 de daño y roba cartas.", NUMBERS),
        (TWO, "it", "Infliggi danni e pesca 2 carte.", GUESS),
        ("It gets +1 speed.", "zh", "它的速度-1。", NUMBERS),
        ("It gets +1 speed.", "zh-Hant", "它獲得－１速度。", NUMBERS),
        ("It gets -1 speed.", "ko", "속도+1을 얻습니다.", NUMBERS),
        ("Move 3 spaces.", "fr", "Avancez de quatre cases.", NUMBERS),
        ("Move 3 spaces.", "es", "Avanza cuatro casillas.", NUMBERS),
        ("Move 3 spaces.", "zh", "移动四格。", NUMBERS),
        ("Move 3 spaces.", "ko", "네 칸 이동합니다.", NUMBERS),
        ("Move 21 spaces.", "de", "Gehe zweiundzwanzig Felder.", NUMBERS),
        ("Move X spaces.", "es", "Avanza Y casillas.", NUMBERS),
        ("Move X spaces.", "zh", "移动Y格。", NUMBERS),
        ("Move X spaces, where X is its speed.", "de", "Gehe Y Felder; X ist sein Tempo.", NUMBERS),
        ("If it has fewer than 3 cards, stop.", "it", "Se ha meno di 2 carte, fermati.", NUMBERS),
        ("Move X spaces.", "de", "Gehe einige Felder.", GUESS),
        ("Push a marine.", "it", "Spingi 2 marine.", GUESS),
        ("Deal **2** damage.", "de", "Verursache **3** Schaden.", NUMBERS),
        ("It gets **+1** speed.", "de", "Er erhält -**1** Tempo.", NUMBERS),
        ("Give the Hulk 2 tokens.", "fr", "Donnez 3 pions au Colosse.", GUESS),
        (THREE, "de", "Öffne die nächste Tür. Schließe sie danach wieder.", SENTENCE),
        (THREE, "zh", "打开最近的门。然后再次将其关闭。", SENTENCE),
        (THREE, "cs", "Otevři nejbližší dveře. Pak je zase zavři.", SENTENCE),
        ("Turn a [shield] into a [damage].", "pl", "Zamień [damage] na [shield].", ORDER),
        ("Add 1 [shield]. Lose 1 [damage].", "zh", "增加1[damage]。失去1[shield]。", ORDER),
        ("You may open it.", "pl", "Musisz je otworzyć.", MAY),
        ("You may open it.", "de", "Du musst sie öffnen.", MAY),
        ("You may open it.", "it", "Devi aprirla.", MAY),
        ("You may open it.", "ru", "Вы должны открыть её.", MAY),
        ("You may open it.", "fr", "Vous devez l’ouvrir.", MAY),
        ("You may open it.", "es", "Tienes que abrirla.", MAY),
        ("You may open it.", "zh", "你必须打开它。", MAY),
        ("You may open it.", "ko", "그것을 열어야 합니다.", MAY),
        ("You must open it.", "fr", "Vous pouvez l'ouvrir.", MAY),
        ("You *may* open it.", "de", "Du *musst* sie öffnen.", MAY),
        ("It cannot fly.", "pl", "Może latać.", NOT),
        ("It can’t fly.", "de", "Er kann fliegen.", NOT),
        ("It does not fly.", "it", "Esso vola.", NOT),
        ("It never flies.", "ru", "Он летает.", NOT),
        ("It cannot fly.", "fr", "Il peut voler.", NOT),
        ("It cannot fly.", "es", "Puede volar.", NOT),
        ("It cannot fly.", "zh", "它能飞行。", NOT),
        ("It cannot fly.", "ko", "날 수 있습니다.", NOT),
    ],
)
def test_a_changed_rule_is_found(tmp_path, source, lang, text, verdict):
    assert verdicts(tmp_path, source, lang, text) == [verdict]


@pytest.mark.parametrize(
    ("source", "lang", "text"),
    [
        ("Discard the top card.", "it", "Scarta 1 carta dalla cima."),
        ("Discard the top card and move 2 spaces.", "es", "Descarta 1 carta y avanza 2 casillas."),
        (TWO, "fr", "Infligez un dégât et piochez 2 cartes."),
        (TWO, "es", "Inflige un punto de daño y roba dos cartas."),
        (TWO, "zh", "造成一个伤害并抽2张牌。"),
        (TWO, "ko", "피해를 하나 주고 카드를 두 장 뽑습니다."),
        ("Give 1 token to a marine, then move 2 spaces.", "zh", "给队员一个标记，然后移动2格。"),
        ("Give 1 token to a marine.", "de", "Gib dem Marine einen Marker."),
        ("Draw 1 card for every 2 wounds.", "ko", "상처 2개마다 카드를 1장 뽑습니다."),
        (
            "If 1 or more doors are open, move 2 spaces.",
            "it",
            "Se ci sono porte aperte, muovi di 2.",
        ),
        ("Wait 21 hours.", "fr", "Attendez vingt et une heures ou vingt et un tours."),
        ("If at least 1 door is open, stop.", "es", "Si hay puertas abiertas, detente."),
        ("If it has fewer than 3 cards, stop.", "it", "Se ha 2 o meno carte, fermati."),
        ("Wait 21 hours.", "zh", "等待二十一小时。"),
        ("Wait 28 hours.", "it", "Attendi ventotto ore."),
        ("Wait 30 hours.", "de", "Warte dreißig Stunden."),
        ("Move X spaces.", "ru", "Пройдите Х клеток."),
        ("Move X spaces. Then stop.", "es", "Avanza X casillas. Y luego detente."),
        ("Fire the BFG 9000.", "fr", "Tirez avec le gros canon."),
        ("Fire this weapon.", "fr", "Tirez avec le BFG 9000."),
        ("Go to Hangar 18 and wait.", "pl", "Idź do Wielkiego Hangaru i czekaj."),
        ("Open the Gate of Seven Locks.", "de", "Öffne das Riegeltor."),
        ("Load the .50 Longshot.", "es", "Carga el fusil largo."),
        ("Play this card.", "ru", "Сыграйте «3 выстрела»."),
        ("Deal **2** damage.", "de", "Verursache *zwei* Schaden."),
        ("Choose:\n- 2 cards\n- 3 tokens", "de", "Wähle:\n- **2** Karten\n- 3 Marker"),
        (
            THREE,
            "it",
            "Apri la porta più vicina. Ogni marine vicino viene spinto fuori, poi chiudila subito.",
        ),
        (
            THREE,
            "pl",
            "Otwórz najbliższe\ndrzwi. Każdy obok nich jest\nodpychany. Potem je zamknij.",
        ),
        ("Use [shield] in place of [damage].", "ko", "[damage] 대신 [shield]을 사용합니다."),
        ("You may open it.", "fr", "Vous avez le droit de l'ouvrir."),
        (
            "You must open it, and may close it.",
            "de",
            "Du musst sie öffnen und kannst sie schließen.",
        ),
        ("It has no wings.", "fr", "Il est sans ailes."),
        ("It cannot fly.", "fr", "Il n’a pas le droit de voler."),
        ("It cannot fly.", "cs", "Nemůže létat."),
        ("Move 3 spaces.", "cs", "Posuň se o tři pole."),
    ],
)
def test_a_sound_translation_is_left_alone(tmp_path, source, lang, text):
    assert verdicts(tmp_path, source, lang, text) == []


def test_the_source_need_not_be_english(tmp_path):
    source = "Du darfst dem Gegner 2 Marker geben."
    found = verdicts(tmp_path, source, "en", "You must give tokens to the foe.", language="de")
    assert sorted(found) == [MAY, NUMBERS]


def test_a_missing_sentence_is_named(tmp_path):
    [finding] = findings(
        tmp_path, THREE, "de", "Öffne die nächste Tür. Schließe sie danach wieder."
    )
    assert "'Every marine next to it is pushed away'" in finding.message


def test_a_guess_can_be_waived(tmp_path):
    notes = "# doomkit: ignore[translation-negation]"
    files = {"locale/fr.po": catalog("It cannot fly.", "Il reste au sol.", notes=notes)}
    assert verdicts(tmp_path, "It cannot fly.", "fr", "", files) == []


GLOSSARY = {"glossary.csv": "en,pl,pl forbidden\nfurnace,piec,kocioł\n"}


@pytest.mark.parametrize(
    ("lang", "term", "text"),
    [
        ("de", "Gießofen", "Am Giessofen."),
        ("de", "Gießofen", "Am Gieß\u00adofen."),
        ("ru", "горнило", "У горни\u0301ла."),
        ("ko", "불태우", "불태웁니다."),
        ("nl", "oven", "Bij de smeltoven."),
    ],
)
def test_a_term_is_found_however_it_is_spelt(tmp_path, lang, term, text):
    glossary = {"glossary.csv": f"en,{lang}\nfurnace,{term}\n"}
    assert verdicts(tmp_path, "By the furnace.", lang, text, glossary) == []


@pytest.mark.parametrize(
    ("text", "found"), [("By the oven.", []), ("By it.", ["warning glossary"])]
)
def test_a_term_is_found_in_a_source_that_inflects_it(tmp_path, text, found):
    glossary = {"glossary.csv": "ru,en\nбольшая печка,oven\n"}
    assert verdicts(tmp_path, "Возле большой печки.", "en", text, glossary, language="ru") == found


def named(name):
    return GLOSSARY | {"b.yaml": f"{{kind: demon, id: b, name: {json.dumps(name)}, figures: 1}}"}


@pytest.mark.parametrize(
    ("source", "name", "text", "found"),
    [
        ("Flee the Furnace Lord.", "Brute", "Uciekaj przed Władcą Żaru.", []),
        ("Flee the Lord of the Furnace.", "Brute", "Uciekaj przed panem, co ma kocioł.", []),
        ("Old furnace wakes.", "Old furnace", "Budzi się Staruch.", []),
        ("Old furnace wakes.", "Brute", "Budzi się Staruch.", ["warning glossary"]),
        ("Flee the Furnace.", "Brute", "Uciekaj przed Żarem.", ["warning glossary"]),
        ("Light the furnace of the Furnace Lord.", "Brute", "Rozpal żar.", ["warning glossary"]),
        ("7 Sins wakes.", "7 Sins", "Budzi się Grzesznik.", []),
        ("7 Sins wakes.", "Brute", "Budzi się Grzesznik.", [NUMBERS]),
    ],
)
def test_a_name_in_a_text_is_translated_freely(tmp_path, source, name, text, found):
    assert verdicts(tmp_path, source, "pl", text, named(name)) == found


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("Furnace Lord", "Władca Żaru", []),
        ("Furnace", "Żar", ["warning glossary"]),
        ("Unit 7", "Siódemka", []),
        ("Hangar 18", "Wielki Hangar", []),
        ("Hangar 18", "Hangar 81", [GUESS]),
    ],
)
def test_a_cards_own_name_is_translated_freely(tmp_path, name, text, found):
    files = named(name) | {"locale/pl.po": catalog(name, text, "demon.b.name")}
    assert verdicts(tmp_path, "Roar.", "pl", "", files) == found


@pytest.mark.parametrize(
    ("lang", "text", "seems"),
    [
        ("en", "Wenn die Tür offen ist, wird der Marine nicht verletzt.", "German"),
        ("en", "Jeśli drzwi są otwarte, nie możesz się ruszać.", "Polish"),
        ("en", "Откройте ближайшую дверь.", "another script"),
        ("en", "打开最近的门，然后抽两张牌。", "another script"),
        ("de", "Open the door, and then each of you draws a card.", "English"),
        ("cs", "Open the door, and then each of you draws a card.", "English"),
        ("ru", "Deal 2 extra damage.", "another script"),
        ("en", "Deal 2 extra [damage].", None),
        ("en", "The sign on the door says: Die Tür ist nicht zu.", None),
        ("cs", "Když jsou dveře do haly otevřené, je to na tobě a on se nehne.", None),
        ("es", "Si la puerta está abierta, roba una carta.", None),
        ("ru", "Выстрелите из BFG.", None),
        ("ja", "いちばんちかいドアをあけてください。", None),
        ("ko", "가장 가까운 문을 엽니다.", None),
    ],
)
def test_a_source_in_another_language_is_noted(tmp_path, lang, text, seems):
    found = authoring.check(write_pack(tmp_path, {"hulk.yaml": demon_saying(text)}, language=lang))
    expected = [("source-language", "note", 8, True)] if seems else []
    assert [(f.rule, f.severity, f.line, f"in {seems}," in f.message) for f in found] == expected
