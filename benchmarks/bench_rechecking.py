"""What one key costs in the editor until all findings are fresh, in a small pack and a large one.

Run it with `python -m benchmarks.bench_rechecking`.
"""

import asyncio
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click
from textual.pilot import Pilot

from authoring.editing.translating import TranslationDraft
from authoring.games.doom2016.model.mission import Mission
from authoring.i18n.catalogs import open_catalog
from authoring.i18n.messages import own_messages
from authoring.i18n.units import ONLY, Unit
from authoring.resources import bundled
from authoring.workspace.opening import open_pack
from benchmarks.verdicts import verdict
from tui.app import EditorApp
from tui.launching import plan_launch
from tui.map.screen import MapScreen
from tui.translation.screen import TranslationScreen

_TEXTS = {
    "en": "You may move {} spaces. Then add {} [damage].",
    "de": "Du darfst {} Felder gehen. Füge dann {} [damage] hinzu.",
    "es": "Puedes avanzar {} casillas. Luego añade {} [damage].",
    "fr": "Vous pouvez avancer de {} cases. Ajoutez ensuite {} [damage].",
    "it": "Puoi muoverti di {} caselle. Poi aggiungi {} [damage].",
    "ko": "{}칸 이동해도 됩니다. 그런 다음 [damage]를 {} 더합니다.",
    "pl": "Możesz ruszyć się o {} pól. Potem dodaj {} [damage].",
    "ru": "Можете пройти {} клеток. Затем добавьте {} [damage].",
    "zh": "你可以移动{}格。然后增加{}[damage]。",
}
_DEMON = """\
---
kind: demon
id: made-{0}
name: Brute {0}
figures: 1
abilities: [{{name: Rush {0}, text: "{1}"}}]
"""
_DEMONS_IN_A_FILE = 20


def grow(folder: Path, strings: int) -> None:
    """Adds demons to a pack until it has this many strings, and translates them eight times."""
    had = own_messages(open_pack(folder))
    numbers = range(-(-(strings - len(had)) // 3))
    for start in numbers[::_DEMONS_IN_A_FILE]:
        some = numbers[start:][:_DEMONS_IN_A_FILE]
        demons = (_DEMON.format(n, _TEXTS["en"].format(*divmod(n + 500, 100))) for n in some)
        (folder / "cards" / f"made-{start}.yaml").write_text("".join(demons), encoding="utf-8")
    pack = open_pack(folder)
    made = [each for key, each in pack.derived(own_messages).items() if key not in had]
    for lang, text in list(_TEXTS.items())[1:]:
        units = []
        for message in made:
            n = int(message.entry.id.removeprefix("made-"))
            said = text.format(*divmod(n + 500, 100)) if message.key.endswith("text") else f"Ж {n}"
            units.append(Unit(message.key, message.source, {ONLY: said}, where=message.where))
        open_catalog(pack, lang).with_units(units).save()


async def rest(pilot: Pilot[None]) -> None:
    await pilot.pause()
    while any(not worker.is_finished for worker in pilot.app.workers):
        await asyncio.sleep(0.1)
    await pilot.pause()


async def cpu_of(pilot: Pilot[None], key: str) -> float:
    """Milliseconds on all threads, for the key and for all that the editor does in the pause."""
    app = pilot.app
    assert isinstance(app, EditorApp)
    await rest(pilot)
    started = time.process_time()
    await pilot.press(key)
    app.reload_changed_files()  # as its timer does: this stores what was typed
    await rest(pilot)
    return (time.process_time() - started) * 1000


async def costs(folder: Path, keys: int) -> tuple[float, float]:
    """The medians for a key that flips a portal, and for a letter typed into a translation."""
    app = EditorApp(plan_launch(folder / "missions" / "cold-start.yaml"))
    async with app.run_test(size=(160, 50)) as pilot:
        await pilot.pause()
        screen, session = app.screen, app.session
        assert isinstance(screen, MapScreen)
        assert session
        mission = screen.working.draft.document
        assert isinstance(mission, Mission)
        screen.working.go_to(mission.portals[0].at)
        edits = []
        for key in ["f", "ctrl+z"] * (keys // 2):
            version = session.files.version
            edits.append(await cpu_of(pilot, key))
            assert session.files.version > version
        draft = TranslationDraft(session, "pl")
        await app.push_screen(translating := TranslationScreen(session, draft))
        translating.index = next(n for n, m in enumerate(draft.messages) if ".abilities." in m.key)
        translating.redraw()
        typing = [await cpu_of(pilot, "a") for _ in range(keys)]
        assert "a" * keys in translating.desk.unit(translating.string).texts[ONLY]
    return median(edits), median(typing)


@click.command()
@click.option("--strings", default=6000, help="In the large pack, and in each of its catalogs.")
@click.option("--keys", default=20, help="Keys of each kind; the median counts.")
def main(strings: int, keys: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch  # for the copies of unsaved work
        small, large = (
            shutil.copytree(bundled("content") / "cinder-deep", Path(scratch, name))
            for name in ("small", "large")
        )
        grow(large, strings)
        figures = [asyncio.run(costs(folder, keys)) for folder in (small, large)]
    met = []
    for name, few, many in zip(("an edit of a map", "a typed letter"), *figures, strict=True):
        click.echo(
            f"  {name}: {few:.0f} ms of CPU in Cinder Deep, {many:.0f} with {strings:,} strings"
        )
        met.append(verdict(f"{name}, large / small", many / few, "at most 2", many <= 2 * few))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
