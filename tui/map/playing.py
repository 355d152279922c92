"""Plays the open mission from the editor."""

from functools import partial

from authoring.editing.session import Snapshot
from tui.map.display import MapDisplay


def play(screen: MapDisplay) -> None:
    snapshot, id = screen.session.snapshot(), screen.working.draft.entry.id
    screen.run_worker(_play(screen, snapshot, id), group="play")


async def _play(screen: MapDisplay, snapshot: Snapshot, id: str) -> None:
    # Not at the top: this brings in the engine, which would slow down the editor's start.
    from authoring.workspace.playing import PlayableMission
    from tui.play.starting import GameWishes, OpeningDialog, play_games

    opening = OpeningDialog(partial(PlayableMission.unsaved, snapshot, id))
    if playable := await screen.app.push_screen_wait(opening):
        marines = screen.marines if screen.marines in playable.mission.squads else None
        farewell = await play_games(screen.app, playable, GameWishes(marines=marines))
        screen.attempt(lambda: farewell)
