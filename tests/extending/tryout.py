"""Uses what the examples of docs/contributing.md add, and prints what it sees as JSON.

`test_examples.py` runs it in a copy of the code that has them.
"""

import json
from pathlib import Path

from authoring.games.doom.views.names import MapNames
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2016.bots.games import BOTS
from authoring.i18n.labels import Words, labels_for
from authoring.i18n.word_list import word_list
from authoring.workspace.opening import open_pack
from tests.editing.author import ROOMS, cooks, script
from tests.editing.bench import bench_on, pack_in
from tests.extending import forgotten
from tests.play.bench import Bench
from tests.play.effect_bench import accept, with_effects
from tests.script.missions import Table
from tests.support import doomkit

PACK = Path("content/cinder-deep")
MISSION = PACK / "missions" / "cold-start.yaml"
SCRIPT = """
teleporters: [{at: [0, 0], active: true}, {at: [2, 0], active: true, tag: pad}]
zones: [{tag: trap, at: [1, 1]}]
triggers: [{event: {enter: trap}, do: [{deactivate: pad}]}]
"""


def new_folder(name):
    (path := Path(name)).mkdir()
    return path


def run(*arguments):
    result = doomkit(*arguments)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


def effect_in_the_script():
    table = Table(new_folder("scripted"), SCRIPT)
    before, script = table.game.state.active, table.referee.script
    table.walk((1, 1))
    yield "active in the script", [len(before), len(table.game.state.active)]
    languages = (Words(labels_for(script.map.pack, lang)) for lang in ("en", "de"))
    wordings = (TriggerWording(MapNames(script), words) for words in languages)
    yield "words", [wording.text(script.triggers[0].entry) for wording in wordings]


def effect_in_play():
    bench = Bench("A.. ...", SCRIPT)
    before = bench.table.things.active
    bench.activate("alpha", "kit/walk")
    bench.step((1, 1))
    yield "active in play", [before.bit_count(), bench.table.things.active.bit_count()]


def effect_in_the_editor():
    bench = bench_on(pack_in(new_folder("edited"), ROOMS))
    cooks(bench, "own", "start of each", "Deactivate", (0, 2), "Done")
    yield "built in the editor", script(bench)[0]["do"]


def effect_in_valkyrie():
    text = MISSION.read_text("utf-8").replace("{at: [9, 0]}", "{at: [9, 0], tag: pad}")
    MISSION.write_text(text + "  - {event: round-end, do: [{deactivate: pad}]}\n", "utf-8")
    yield "export", run("export", MISSION, "--output", "mission.valkyrie")


def verb_of_a_card():
    bench = with_effects("A.f", action="[{do: [{refill: 5}]}]")
    bench.activate("alpha", "gear/action")
    accept(bench)
    yield "hand", len(bench.piles("alpha").hand)


def bot():
    yield "bots", list(BOTS)
    options = "--games", 1, "--marines", 2, "--jobs", 1, "--marine-bot", "hasty"
    yield "playtest", run("playtest", MISSION, *options)


def language():
    pack = open_pack(PACK)
    yield "czech card", run("odds", PACK, "--dice", "red", "--defender", "imp", "--lang", "cs")
    yield "czech label", labels_for(pack, "cs")["Speed"]
    yield "czech words", list(word_list("cs", pack)["2"])


if __name__ == "__main__":
    seen = {"forgotten": forgotten.in_the_code()}
    effect = effect_in_the_script, effect_in_play, effect_in_the_editor, effect_in_valkyrie
    for part in (*effect, verb_of_a_card, bot, language):
        seen.update(part())
    print(json.dumps(seen))
