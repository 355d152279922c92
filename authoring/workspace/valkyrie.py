"""A run of `import`, or of `export` for Valkyrie. Nothing is written until all of it is made."""

from pathlib import Path
from typing import TYPE_CHECKING

from authoring.errors import DoomkitError
from authoring.games import game_of
from authoring.games.doom2016.model.mission import Mission
from authoring.workspace.checking import require_no_errors
from authoring.workspace.guesses import without_guesses
from authoring.workspace.opening import open_map, open_pack
from authoring.workspace.outputs import write_outputs

if TYPE_CHECKING:
    from authoring.valkyrie.exporting.scenario import ExportedScenario


def export_to(output: Path, path: Path, id: str | None, lang: str | None) -> "ExportedScenario":
    from authoring.games.doom.views.solution import IN_THE_WAY
    from authoring.valkyrie.exporting.scenario import export_scenario

    pack = without_guesses(open_pack(path))
    if game_of(pack).map_model is not Mission:
        raise DoomkitError(f"Valkyrie plays DOOM 2016, and {path} is for {game_of(pack).title}")
    mission = open_map(path, id, pack).document
    assert isinstance(mission, Mission)
    require_no_errors(path, mission.id, (*IN_THE_WAY, "figure-overlap"))
    exported = export_scenario(pack, mission, lang)
    write_outputs({output: exported.archive}, pack)
    return exported
