"""Little scenarios and missions for tests."""

import zipfile

import yaml

from authoring.workspace.opening import open_map
from tests.support import doomkit, write_pack
from tests.valkyrie.app import App

QUEST = """\
[Quest]
format=21
type=D2E
packs=DooM
defaultlanguage=English
minhero=1
{more}
[QuestText]
{texts}
[QuestData]
events.ini
"""
# Two rooms of 4 by 4, and a corridor of 2 by 2 from 4,1 to 5,2.
ROOMS = """
Tile_West side=TileSideDooM_06_A @1,-1
Tile_Middle side=TileSideDooM_11_A @5,-2 rotation=0
Tile_East side=TileSideDooM_07_A @8,-1 rotation=270
Token_Start type=Token_DM_A_Teleport @0,0
"""
MISSION = """\
kind: mission
id: trial
title: Trial
frag_limit: 4
invasion: [first-strike]
teleporters: [{at: [0, 0], active: true}]
tiles:
  - {tile: "06", at: [0, 0]}
  - {tile: "15", at: [1, 4], rotate: 180}
  - {tile: "11", at: [4, 1]}
  - {tile: "07", at: [6, 0], rotate: 90}
  - {tile: "13", at: [7, 4], rotate: 180}
"""


def sections(short):
    """A line is a section. `@1,2` is its place, `>A` its only button, and `|` a space."""
    lines = []
    for name, *words in map(str.split, filter(str.strip, short.splitlines())):
        lines.append(f"[{name}]")
        for word in (each.replace("|", " ").replace("?", "VarOperation:") for each in words):
            if word.startswith("@"):
                lines += map("{}position={}".format, "xy", word[1:].split(","))
            else:
                lines += ["buttons=1", f"event1={word[1:]}"] if word.startswith(">") else [word]
    return "\n".join(lines).replace(" AND ", " VarTestsLogicalOperator:AND ") + "\n"


def scenario_files(short, start="", texts=None, more=""):
    """`start` has more keys for the first event, which lays the three tiles."""
    adds = "Tile_West|Tile_Middle|Tile_East|Token_Start"
    start = start.replace("add=", f"add={adds}|") if "add=" in start else f"{start} add={adds}"
    first = "" if "EventStart" in short else f"Event_Begin trigger=EventStart {start}"
    texts = {"English": "quest.name,Trial"} | (texts or {})
    files = {f"Localization.{name}.txt": f".,{name}\n{text}\n" for name, text in texts.items()}
    quest = QUEST.format(texts="\n".join(files), more=more)
    return {"quest.ini": quest, "events.ini": sections(f"{ROOMS}\n{short}\n{first}"), **files}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


class Imported:
    def __init__(self, source, folder, *options):
        result = doomkit("import", source, "--output", folder, *options)
        assert result.exit_code == 0, result.output
        self.folder, self.said = folder, " ".join(result.stdout.split())
        (self.path,) = folder.glob("missions/*.yaml")
        self.fields = yaml.safe_load(self.path.read_text("utf-8"))
        self.mission = open_map(self.path).document

    @property
    def script(self):
        triggers = (each for each in self.fields.get("triggers", ()) if "do" in each)
        return [{key: each[key] for key in each if key != "id"} for each in triggers]

    @property
    def prose(self):
        return {each.when: each.text for each in self.mission.triggers if not each.is_run}


def imported(folder, short, start="", texts=None, more="", files=None):
    files = scenario_files(short, start, texts, more) | (files or {})
    return Imported(zipped(folder / "trial.valkyrie", files), folder / "trial")


def mission_in(folder, script, files=None, **header):
    """The script's fields replace those of the mission on five tiles."""
    mission = yaml.safe_dump(yaml.safe_load(MISSION) | yaml.safe_load(script), sort_keys=False)
    return (
        write_pack(folder / "pack", {"trial.yaml": mission} | (files or {}), **header)
        / "trial.yaml"
    )


def exported(path, folder, *options):
    """The app with the scenario, which also keeps what the command has said."""
    output = folder / "out.valkyrie"
    result = doomkit("export", path, "--output", output, *options)
    assert result.exit_code == 0, result.output
    app = App(output)
    app.path, app.said = output, " ".join(result.stdout.split())
    return app
