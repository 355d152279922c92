"""The table as a map, and the marks that a question or the last moves put on it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from authoring.colors import Color
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.views.picture import own_name, picture_of, symbol_for
from authoring.games.doom2016.model.cards import Demon
from authoring.games.doom2016.play.table import Fighter, Tabletop
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion
from authoring.games.doom2016.views.playing.standing import condition, demon_numbers
from authoring.games.doom2016.views.playing.story import Passage
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint
from authoring.grid import Space, Terrain
from authoring.phrases import capital
from authoring.render.picture import DoorMark, Highlight, MapPicture, Mark, Overlay, Patch, Tone
from authoring.render.terminal_names import narrow

_Named = TypeVar("_Named", Mark, DoorMark, Patch)
_URGENCY = Tone.GOOD, Tone.INFO, Tone.CAUTION, Tone.BAD


class TablePictures:
    """It draws again only what has changed."""

    def __init__(self, view: Viewpoint) -> None:
        self._view = view
        self._ground: tuple[object, MapPicture] | None = None
        self._whole: tuple[object, MapPicture] | None = None

    def of(self, table: Tabletop) -> MapPicture:
        ground, figures = self._without_figures(table), tuple(self._figures(table))
        if self._whole is None or self._whole[0] != (ground, figures):
            covered = {at for figure in figures for at in figure.spaces}
            marks = (m for m in ground.marks if m.is_flat or not covered.issuperset(m.spaces))
            self._whole = (ground, figures), replace(ground, marks=(*marks, *figures))
        return self._whole[1]

    def _without_figures(self, table: Tabletop) -> MapPicture:
        if self._ground is None or self._ground[0] is not table.things:
            state = table.game.state
            picture = picture_of(table.things.position, show_later=False)
            unseen = {id for id in self._view.hidden if id.field == "zones"}
            unseen.update(token for token, _ in state.carried)
            marks = (
                self._renamed(each)
                for each in picture.marks
                if each.path
                and each.path[0] not in ("figures", "starts")
                and each.path not in unseen
            )
            doors, patches = map(self._renamed, picture.doors), map(self._renamed, picture.patches)
            shown = replace(picture, marks=(*marks,), doors=(*doors,), patches=(*patches,))
            self._ground = table.things, shown
        return self._ground[1]

    def _renamed(self, part: _Named) -> _Named:
        """A tag that only secret triggers use would give them away."""
        entry = self._view.scenario.map.entry(PieceId(str(part.path[0]), int(part.path[1])))
        tag = entry.tag if entry.tag in self._view.known_names else ""
        return replace(part, name=own_name(entry) or tag or "")

    def _figures(self, table: Tabletop) -> Iterator[Mark]:
        view = self._view
        for figure in table.on_map():
            spaces = tuple(table.field.numbering.spaces(figure.base))
            if figure.is_marine:
                name, carries = view.figure(figure), table.game.state.load_of(figure.id)
                yield Mark(spaces, f"[{narrow(name[:1])}{'^' if carries else ']'}", name, "green")
            elif card := view.pack.get(Demon, figure.profile.id):
                number = figure.name.rpartition("#")[2][-2:]
                symbol = f"{symbol_for(card).strip()[: 3 - len(number)]}{number}"
                entry = view.scenario.map.marked.get(figure.id)
                color: Color = "yellow" if figure.is_staggered else "purple"
                yield Mark(
                    spaces, f"{symbol:<3}", card.name, color, name=own_name(entry) if entry else ""
                )

    def what_is_at(self, table: Tabletop, space: Space) -> str:
        ground = self._without_figures(table)
        if (terrain := ground.board.terrain.get(space)) is None:
            return ""
        here = table.field.numbering.mask([space])
        things = [self._about(each) for each in table.on_map() if each.base & here]
        things += (mark.name or mark.label for mark in ground.marks_at.get(space, ())[::-1])
        things += [f"{terrain} terrain"] * (terrain is not Terrain.FLOOR)
        things += dict.fromkeys(
            door.label for edge, door in ground.door_at.items() if space in edge
        )
        return capital("; ".join(things))

    def _about(self, figure: Fighter) -> str:
        told = f"{self._view.figure(figure)}: {condition(figure)}"
        return told if figure.is_marine else f"{told}, {demon_numbers(self._view, figure.profile)}"


def question_overlay(question: PlayQuestion, chosen: PlayOption | None) -> Overlay:
    """Where the options are, with the route of the one that is pointed at."""
    marked = [option for option in question.options if option.tone]
    marked.sort(key=lambda option: _URGENCY.index(option.tone))
    spaces = {at: Highlight(o.tone) for o in marked if o.tone for at in o.spaces}
    if chosen:
        spaces |= dict.fromkeys(
            chosen.route or chosen.spaces * (chosen.tone is Tone.GOOD), Highlight(Tone.INFO)
        )
    pointed = chosen.spaces if chosen and chosen.tone is Tone.INFO else ()
    spaces |= dict.fromkeys((*question.focus, *pointed), Highlight(Tone.FOCUS))
    return Overlay(spaces, edges=frozenset(chosen.edges if chosen else ()))


def with_numbers(overlay: Overlay, table: Tabletop, picture: MapPicture) -> Overlay:
    """The compact map has one letter for a demon. A marked one gets its number too."""
    spaces = dict(overlay.spaces)
    for demon in table.demons:
        at, number = table.field.numbering.spaces(demon.base)[0], demon.name.rpartition("#")[2]
        if at in spaces:
            spaces[at] = replace(spaces[at], text=(picture.marks_at[at][-1].initial + number)[-2:])
    return replace(overlay, spaces=spaces)


def moves_overlay(table: Tabletop, passages: Iterable[Passage]) -> Overlay:
    """The trail of each figure that has moved, and where attacks have struck."""
    tones = {"step": Tone.INFO, "teleport": Tone.INFO, "attack": Tone.BAD}
    told = sorted(
        (each for each in passages if each.spaces), key=lambda each: each.event == "attack"
    )
    spaces = {at: Highlight(tones[each.event]) for each in told for at in each.spaces}
    if (turn := table.activation) and turn.figure.is_on_map:
        spaces |= dict.fromkeys(
            table.field.numbering.spaces(turn.figure.base), Highlight(Tone.FOCUS)
        )
    return Overlay(spaces)
