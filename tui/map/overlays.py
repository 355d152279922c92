"""What the keys do to the overlays of the map editor."""

from authoring.editing.active_overlay import ActiveOverlay
from tui.map.display import MapDisplay
from tui.widgets.dialogs import Choice, Picker


class OverlayActions(MapDisplay):
    """The part of `MapScreen` that switches, pins and keeps overlays."""

    def do_overlay(self, number: int) -> None:
        tool = self.overlay_tools[number - 1] if number else None
        is_on = self.overlay is not None and self.overlay.tool is tool
        self.overlay = ActiveOverlay(tool) if tool and not is_on else None

    def do_pin(self) -> None:
        assert self.overlay
        self.overlay.pin(self.working.cursor)

    def do_keep(self) -> str:
        bench, active = self.working, self.overlay
        assert active and active.tool.keep
        change = active.tool.keep(active.query(self.state.scene, bench.cursor))
        bench.change("keep a sightline", [change])
        return "Kept. The checks will tell you if this sightline changes."

    def do_variant(self) -> None:
        assert self.overlay
        self.overlay.variant += 1

    def do_variants(self) -> None:
        active = self.overlay
        assert active
        names = active.variants(self.state.scene, self.working.cursor)
        choices = [Choice(*pair) for pair in enumerate(names)]
        picker = Picker(active.tool.variant.capitalize(), choices)
        self.ask(picker, lambda choice: setattr(active, "variant", choice.value))

    def do_report(self) -> None:
        self.overlay = ActiveOverlay(self.report.tool)
        self.report.show_page(self.working.draft)
