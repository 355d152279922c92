"""Finds what somebody forgot when he added an effect, a card's verb, a bot or a language.

Each message names a file, and says what to add there.
"""

import inspect
import pkgutil
import re
import tempfile
from importlib import import_module
from pathlib import Path

import authoring
from authoring.discovery import defined_in
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.triggers import Effect, Trigger
from authoring.games.doom.script import effects
from authoring.games.doom.script.changes import Changes
from authoring.games.doom.script.effects.unit import EffectUnit, InertEffect
from authoring.games.doom.script.game_state import Call
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views.names import MapNames
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2016.bots import named
from authoring.games.doom2016.bots.bot import BotPair
from authoring.games.doom2016.model.card_effects import AFTER_ROLL, BEFORE_ROLL, Act
from authoring.games.doom2016.play.rules import acts
from authoring.games.doom2016.play.rules.acts.unit import ActUnit
from authoring.games.doom2016.play.rules.scripting import ON_FIGURES
from authoring.games.doom2016.views.odds_effects import COUNTED_VERBS
from authoring.i18n.label_list import all_labels
from authoring.i18n.labels import LabelRow, Words, labels_for
from authoring.i18n.word_list import BUNDLED
from authoring.model.descriptions import descriptions
from tests.script.missions import referee_of, write

TOP = Path(authoring.__file__).parents[1]
EFFECT_FIELDS = "authoring/games/doom/model/effects.py"
EFFECT_FOLDER = "authoring/games/doom/script/effects"
ACT_FIELDS = "authoring/games/doom2016/model/card_acts.py"
ACT_FOLDER = "authoring/games/doom2016/play/rules/acts"

# It has the names that the verbs' examples use, each in more than one condition.
_MISSION = """
counters: {alarm: 3}
doors: [{at: [3, 1], side: east, tag: vault}, {at: [7, 1], side: east, tag: vault, later: true}]
teleporters:
  - {at: [0, 0], active: true}
  - {at: [1, 0], tag: lift}
  - {at: [2, 0], tag: lift, active: true}
portals: [{at: [5, 0], tier: red, tag: ambush}]
figures:
  - {figure: imp, at: [5, 3], tag: boss, health: 1}
  - {figure: imp, at: [6, 3], tag: boss, later: true}
"""


def in_the_code():
    return list(dict.fromkeys([*_of_effects(), *_of_acts(), *_of_bots(), *_of_languages()]))


def in_the_tests_and_the_manual():
    for verb in Effect.verbs():
        wanted = {
            "docs/scripts.md": "describe it in the table of effects",
            "tests/games/test_script_words.py": "add its words to EFFECTS",
            "tests/editing/test_trigger_building.py": "add the editor's answers to EFFECTS",
            "tests/play/referee_script.py": "teach it to the referee, who checks the engine's logs",
        }
        if not isinstance(effects.EFFECT_UNITS.get(verb), InertEffect):
            why = "so that the search is compared with a plain one"
            wanted["tests/script/plain_triggers.py"] = f"carry it out in `_change`, {why}"
            wanted["tests/script/random_scripts.py"] = f"let `_effect` pick it, {why}"
        yield from _not_mentioned(verb, wanted)


def _not_mentioned(verb, wanted):
    for file, job in wanted.items():
        if not re.search(rf'["`{{_]{verb}["`:(]|\.{verb}\b', (TOP / file).read_text("utf-8")):
            yield f"{file}: {verb!r} is missing; {job}"


def _of_fields(phrase, file, package, base, home):
    """Each verb has a docstring, an example and exactly one class."""
    classes = dict.fromkeys(
        each
        for each in defined_in(package.__name__)
        if isinstance(each, type) and issubclass(each, base) and "verb" in vars(each)
    )
    for verb, marker in phrase.markers.items():
        if verb not in descriptions(phrase):
            yield f"{file}: add a docstring under the field {verb!r}"
        if phrase.model_validate(marker.example).verb != verb:
            yield f"{file}: the example of {verb!r} must use that verb"
        if [each.verb for each in classes].count(verb) != 1:
            yield f"{home(verb)}: add one subclass of {base.__name__}, with verb = {verb!r}"
    for each in (each for each in classes if each.verb not in phrase.markers):
        yield f"{file}: add a field {each.verb!r} to {phrase.__name__}, for {each.__name__}"


def _of_effects():
    def home(verb):
        return f"{EFFECT_FOLDER}/{verb}.py"

    if basic := list(_of_fields(Effect, EFFECT_FIELDS, effects, EffectUnit, home)):
        yield from basic
        return
    with tempfile.TemporaryDirectory() as folder:
        referee = referee_of(write(Path(folder), _MISSION), 1)
        for verb, marker in Effect.markers.items():
            unit, example = effects.EFFECT_UNITS[verb], marker.example
            lines = getattr(unit, "menu", ())
            if not lines or any(verb not in line.fields for line in lines):
                yield f"{home(verb)}: give it a `menu` whose lines each fill the field {verb!r}"
            if isinstance(unit, InertEffect) and not (
                verb in ON_FIGURES or Effect(**example).branches
            ):
                file = "authoring/games/doom2016/play/rules/scripting.py"
                yield f"{file}: say in ON_FIGURES what {verb!r} does in play"
            # A marine is no piece, so the example is also tried on one that is.
            for each in (example, *[example | {"to": "boss"}] * ("to" in example)):
                entry = Trigger(event={"use": "boss"}, do=[each])
                if unwritten := _unwritten(unit, entry, referee):
                    yield f"{home(verb)}: `writes` leaves out {unwritten}, which `apply` changes"
            for label in _unlisted_labels(entry, referee.script):
                yield f"authoring/i18n/labels.csv: add a row for {label!r}, with its translations"


def _unwritten(unit, entry, referee):
    (effect,), script, before = entry.do, referee.script, referee.new_game
    call = Call(0, this=PieceId("figures", 0))
    after = unit.apply(effect, before, call, Changes(referee.events)).game
    old, new = before.state, after.state
    changed = {*old.absent ^ new.absent, *old.active ^ new.active}
    changed.update(each[0] for each in (*old.figures ^ new.figures, *old.moved ^ new.moved))
    numbers = zip(script.counters, before.counters, after.counters, strict=True)
    changed.update(name for name, was, now in numbers if was != now)
    changed.update(n for n in ("round", "frags") if getattr(before, n) != getattr(after, n))
    written = unit.writes(effect, LiveTrigger(0, entry, (), 0), script, 1)
    return sorted(changed.difference(written), key=str)


class _Listener(Words):
    def __init__(self):
        super().__init__()
        self.heard = []

    def __call__(self, english, /, **values):
        self.heard.append(english)
        return super().__call__(english, **values)


def _unlisted_labels(entry, script):
    TriggerWording(MapNames(script), words := _Listener()).text(entry)
    known = labels_for(script.map.pack, "de")
    return [label for label in dict.fromkeys(words.heard) if label not in known]


def _of_acts():
    yield from _of_fields(Act, ACT_FIELDS, acts, ActUnit, lambda _: ACT_FOLDER)
    table = "authoring/games/doom2016/play/table.py"
    for verb in (verb for verb in Act.verbs() if verb in acts.ACT_UNITS):
        unit, timings = acts.ACT_UNITS[verb], set(Act.marker(verb).timings)
        if unit.waits_for_the_attack and not inspect.isgeneratorfunction(unit.carry_out):
            yield f"{ACT_FOLDER}: {verb!r} waits for the attack, so make `carry_out` a generator"
        if timings == {"always"} and f"act.{verb}" not in (TOP / table).read_text("utf-8"):
            yield f"{table}: read {verb!r} in `Fighter.keep`, since it lasts"
        if timings & {*BEFORE_ROLL, *AFTER_ROLL} and verb not in COUNTED_VERBS:
            file = "authoring/games/doom2016/views/odds_effects.py"
            yield f"{file}: {verb!r} changes an attack, so count it here and in odds.py"


def _of_bots():
    for info in pkgutil.iter_modules(named.__path__):
        values = vars(import_module(f"{named.__name__}.{info.name}")).values()
        if [each.name for each in values if isinstance(each, BotPair)].count(info.name) != 1:
            file = f"authoring/games/doom2016/bots/named/{info.name}.py"
            yield f"{file}: add one BotPair with the name {info.name!r}"


def _of_languages():
    """For the columns of the table of labels. `doomkit check` reports on a pack's own files."""
    for label in all_labels().values():
        for lang, text in label.built_in.items():
            if lang not in BUNDLED:
                yield f"authoring/i18n/words/{lang}.csv: add the word list of this language"
            if text and any(LabelRow(0, label.english, text).wrong_placeholders):
                yield f"authoring/i18n/labels.csv: give {text!r} the placeholders of its English"
