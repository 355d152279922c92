"""Opens My box from the map editor."""

from tui.map.display import MapDisplay


def open_my_box(screen: MapDisplay) -> None:
    # Not at the top: this brings in the engine, which would slow down the editor's start.
    from authoring.box.walk import Walk
    from tui.box.screen import BoxScreen

    maps = [screen.bench.draft.document] if screen.bench else []
    screen.app.push_screen(BoxScreen(Walk(screen.session, maps)))
