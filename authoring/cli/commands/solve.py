"""`doomkit solve`."""

import sys

import click

from authoring.cli import console
from authoring.cli.options import MapRequest, map_options, marines_option


@click.command("solve")
@marines_option
@map_options
def command(request: MapRequest, marines: int | None) -> None:
    """Show a shortest way for the marines to win.

    There are no dice, and no demon is in the way. The exit status is 1 if there is no way.
    """
    from authoring.cli.maps import open_scene, require_kind
    from authoring.games.doom.views.scene import DoomScene
    from authoring.games.doom.views.solution import IN_THE_WAY, solve
    from authoring.workspace.checking import require_no_errors

    scene = require_kind(
        open_scene(request, marines=marines, forgiving=False), DoomScene, "scripts"
    )
    require_no_errors(request.file, scene.position.map.mission.id, IN_THE_WAY)
    solution = solve(scene.position)
    if request.as_json:
        console.write_json(solution.as_json())
    else:
        console.show(solution.lines(console.text_width()))
    sys.exit(int(solution.steps is None))
