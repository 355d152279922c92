"""Input that comes in one burst does what the same input does slowly."""

import asyncio
import re

import pytest
import yaml
from textual import events

from tests.editing.bench import pack_in
from tests.editor.user import editing
from tests.sweeps import sample

DEMON = "kind: demon\nid: ogre\nname: Ogre\n"


def keys(script):
    """A word in quotes is typed letter by letter."""
    words = (word[1:-1].replace("_", " ") if word[0] == "'" else [word] for word in script.split())
    return [key for word in words for key in word]


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.suffix in (".yaml", ".po"))
    texts = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
    # The two runs may fall in different minutes.
    return {name: re.sub("(?<=PO-Revision-Date:).*", "", text) for name, text in texts.items()}


def click(x, y):
    return [
        kind(None, x, y, 0, 0, 1, False, False, False)
        for kind in (events.MouseDown, events.MouseUp)
    ]


SCRIPTS = {
    "rename": ("f2 ctrl+u 'Troll' enter ctrl+s", "troll.yaml", "title: Troll"),
    "form": (
        "l 'ogre' enter enter tab '5' tab '6' tab '4' ctrl+s",
        "ogre.yaml",
        "speed: 5\nhealth: 6\nstagger: 4\n",
    ),
    "form by arrows": ("i 'One' down up home 'No_' enter ctrl+s", "breach.yaml", "title: No One"),
    "form left by escape": ("i 'Oops' escape right enter p ctrl+s", "breach.yaml", "title: Breach"),
    "picker over a form": (
        "right p enter tab enter 'red' enter ctrl+s",
        "breach.yaml",
        "{at: [1, 0], tier: red}",
    ),
    "picker": (
        "right o 'objective' enter down enter escape ctrl+s",
        "breach.yaml",
        "at: [1, 1]}",
    ),
    "palette": (
        "ctrl+p 'rename' enter 'Troll' enter ctrl+p 'save' enter",
        "troll.yaml",
        "title: Troll",
    ),
    "help": ("? escape right ? enter p ctrl+s", "breach.yaml", "{at: [1, 0], tier: blue}"),
    "panels": ("tab down escape right p ctrl+s", "breach.yaml", "{at: [1, 0], tier: blue}"),
    "tile editor": ("u right 2 down 3 i tab '7' enter escape p ctrl+s", "tiles.yaml", ".~..\n"),
    "translation": (
        "ctrl+l 'polish' enter 'Paczka' pagedown 'Wyłom' tab 'uwaga' escape p ctrl+s",
        "locale/pl.po",
        'msgstr "Wyłom"',
    ),
    "library": (
        "l 'new_demon' enter 'Hulk' enter tab '2' ctrl+s ctrl+n 'Two' enter ctrl+s",
        "hulk.yaml",
        "figures: 1\nspeed: 2\n",
    ),
    "welcome": ("shift+tab enter enter t '09a' enter enter i 'Mine' ctrl+s", "", "title: Mine"),
}


# Every burst must give its expected text. These must also give all that slow keys give.
ALSO_SLOWLY = sample(["rename", "picker over a form", "palette", "tile editor"], of=SCRIPTS)


@pytest.mark.sweep
@pytest.mark.parametrize("name", SCRIPTS)
async def test_a_burst_does_what_slow_keys_do(tmp_path, name):
    script, file, expected = SCRIPTS[name]
    outcomes = []
    for pace in ["burst", "slow"] if name in ALSO_SLOWLY else ["burst"]:
        (folder := tmp_path / pace / "pack").mkdir(parents=True)
        async with editing(pack_in(folder, ogre=DEMON) if file else folder) as fan:
            if pace == "slow":
                for key in keys(script):
                    await fan.bursts(key)
            else:
                await fan.bursts(*keys(script))
            outcomes.append((files_in(folder), [type(s) for s in fan.app.screen_stack]))
    assert outcomes[0] == outcomes[-1]
    assert expected in outcomes[0][0][file or "missions/first-mission.yaml"]


async def test_pastes_and_clicks_keep_their_place(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.bursts("f2")
        ok = fan.screen.query_one(".yes").region
        await fan.bursts("escape")
        name = "ctrl+u", "A", events.Paste("bc"), "d"
        await fan.bursts("f2", *name, *click(ok.x + 1, ok.y), "right", "p", "ctrl+s")
    mission = yaml.safe_load((tmp_path / "abcd.yaml").read_text())
    assert (mission["title"], mission["portals"]) == ("Abcd", [{"at": [1, 0], "tier": "blue"}])


async def test_keys_typed_before_leaving_the_window_reach_their_field(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.bursts("f2", *"Tro", events.AppBlur(), events.AppFocus(), *"ll", "enter")
        assert fan.map.title == "Troll"


async def test_a_burst_can_save_and_quit_with_keys_to_spare(tmp_path):
    async with editing(pack_in(tmp_path)) as fan:
        await fan.bursts("p", "ctrl+q", "enter", "right", "p", "i", "x")
        assert not fan.app.is_running
    assert (tmp_path / "breach.yaml").read_text().count("tier: blue") == 1


async def test_a_task_that_never_rests_does_not_lock_the_keys(tmp_path):
    async def spin():
        while True:
            await asyncio.sleep(0)

    async with editing(pack_in(tmp_path)) as fan:
        spinning = asyncio.create_task(spin())
        await fan.bursts("right", "p")
        spinning.cancel()
        assert fan.map.portals[0].at == (1, 0)
