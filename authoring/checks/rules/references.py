"""Ids, and the icons and files that documents name."""

import re
from collections.abc import Iterator
from functools import cache

from authoring.checks.rule import rule
from authoring.errors import DoomkitError
from authoring.findings import Fault, Severity
from authoring.model.document import Document, MapDocument
from authoring.model.fields import Refers, Translatable
from authoring.model.icons import icon_names
from authoring.model.tile import Tile
from authoring.model.walk import Marked, marked
from authoring.packs.files import Entry
from authoring.packs.nearby import pack_that_has
from authoring.packs.pack import Pack, unknown_id_advice
from authoring.packs.paths import file_inside
from authoring.phrases import listed, quoted, shown_path, suggestion
from authoring.source.writing import inline
from authoring.spelling import nearest

_TILE_AND_FACE = re.compile(r"(.+?)[\s_/(-]*([ab])\)?")


def unresolved(document: Document, pack: Pack) -> list[tuple[Marked[Refers], Entry | None]]:
    """Each reference to a missing document (with None) or to a broken one (with its entry)."""
    return pack.derived(_References).unresolved(document)


class _References:
    """The missions of a pack name the same few pieces, and several rules ask about each mission."""

    def __init__(self, pack: Pack) -> None:
        self._pack, self._look_up = pack, cache(self._find)
        self._last: tuple[Document | None, list[tuple[Marked[Refers], Entry | None]]] = None, []

    def unresolved(self, document: Document) -> list[tuple[Marked[Refers], Entry | None]]:
        if (last := self._last)[0] is not document:
            uses = (
                (use, self._look_up(use.marker.kinds, use.value))
                for use in marked(document, Refers)
            )
            last = self._last = (
                document,
                [(use, entry) for use, (entry, is_sound) in uses if not is_sound],
            )
        return last[1]

    def _find(self, kinds: tuple[str, ...], id: str) -> tuple[Entry | None, bool]:
        pack = self._pack
        entry = next(filter(None, (pack.entry(kind, id) for kind in kinds)), None)
        if entry is None:
            return None, False
        model = pack.game.kinds[entry.kind]
        # A map is named only to be listed, so it need not be read.
        return entry, issubclass(model, MapDocument) or bool(pack.get(model, entry.id))


@rule("unknown-reference", Severity.ERROR, on=Document)
def unknown_reference(document: Document, pack: Pack) -> Iterator[Fault]:
    """An id is not in the pack, the packs that it requires or the game's base pack, or a trigger
    uses a name that does not fit.

    The message suggests the most similar id, or a pack to add under `requires`. In a trigger, a
    name must be a counter, or the tag or id of something on the map. It must also be the right kind
    of thing: `open` needs a door, for example.

    ```yaml
    - {figure: ipm, at: [5, 2]}    # bad
    - {figure: imp, at: [5, 2]}    # good
    ```
    """
    for reference, entry in unresolved(document, pack):
        id, kinds = reference.value, reference.marker.kinds
        if entry is None and not pack.may_define(id):
            message = f"there is no {listed(kinds, 'or')} {quoted(id)}"
            yield Fault(reference.path, message, _advice(reference, pack))


def _advice(reference: Marked[Refers], pack: Pack) -> str:
    id, kinds = reference.value, reference.marker.kinds
    known = [other for kind in kinds for other in pack.ids(kind)]
    if same := _same_number(id, known):
        return suggestion(same, [same])
    if hasattr(reference.owner, "face") and (advice := _tile_and_face(id, pack)):
        return advice
    if name := pack_that_has(pack, kinds, id):
        requires = inline([*pack.header.requires, name])
        advice = (
            f"a pack that is not required has it; in {pack.path.name}, write requires: {requires}"
        )
        return f"{suggestion(id, known)} If not, {advice}" if nearest(id, known) else advice
    return unknown_id_advice(id, known)


def _same_number(id: str, known: list[str]) -> str | None:
    """The known id that differs only in leading zeros, such as `05` for `5`."""
    alike = (other for other in known if other.lstrip("0") == id.lstrip("0"))
    return id if id in known else next(alike, None)


def _tile_and_face(written: str, pack: Pack) -> str:
    """The game's books name a tile and its face in one word, such as 5A."""
    match = _TILE_AND_FACE.fullmatch(written)
    tile = pack.get(Tile, _same_number(match[1], pack.ids(Tile.kind))) if match else None
    if not (match and tile and (face := match[2].upper()) in tile.faces):
        return ""
    return f"this is tile {tile.id}, face {face}; write tile: {inline(tile.id)} and face: {face}"


@rule("not-checked", Severity.NOTE, on=Document)
def not_checked(document: Document, pack: Pack) -> Iterator[Fault]:
    """A document was only partly checked: something that it uses is broken, or its script is too
    large to search.

    The document may have mistakes that were not found. A script that is too large gives a warning,
    which says how to make it simpler. A broken document gives this finding only if the run reports
    no error, and it is a warning if that document is in another pack. To see the cause, check the
    whole pack, or the other pack:

    ```console
    doomkit check ../tiles
    ```
    """
    for reference, entry in unresolved(document, pack):
        if entry:
            is_foreign = pack.owner(entry) is not pack
            yield Fault(
                reference.path,
                f"not checked in full: the {entry.kind} {quoted(entry.id)} is broken",
                f"check {shown_path(entry.file.path)} to see why",
                severity=Severity.WARNING if is_foreign else None,
            )
            return
        if pack.may_define(reference.value):
            message = f"not checked in full: {quoted(reference.value)} may be in an unreadable file"
            advice = "check the whole pack, and those it requires, to see which"
            severity = None if pack.is_complete else Severity.WARNING
            yield Fault(reference.path, message, advice, severity=severity)
            return


@rule("duplicate-id", Severity.ERROR, on=Entry)
def duplicate_id(entry: Entry, pack: Pack) -> Iterator[Fault]:
    """Two documents of one kind in a pack have the same id, or a name in a script is already taken.

    Only the first document would be used. Ids that differ only in capital and small letters count
    as the same. In a script, a counter cannot have the name of another counter or of a thing on the
    map. A tag or a counter also cannot be a word that triggers use, such as `round` or `marines`.

    ```yaml
    id: breach        # bad, in a copy of breach.yaml
    id: breach-two    # good
    ```
    """
    first = pack.own[entry.kind, entry.id]
    if first is not entry:
        place = first.place(("id",))
        yield Fault(
            ("id",),
            f"the pack already has a {entry.kind} with the id {quoted(entry.id)}",
            f"the first is at {shown_path(place.file)}:{place.line}; give this one another id",
        )
    elif entry.kind == "pack" and entry is not pack.files[0].entries[0]:
        advice = "a pack document comes first in pack.yaml, or first in a one-file pack"
        yield Fault(("id",), "this is a second pack document inside a pack", advice)


@rule("shadowed-id", Severity.NOTE, on=Document)
def shadowed_id(document: Document, pack: Pack) -> Iterator[Fault]:
    """A document has the same id as one in the base pack or a required pack, and replaces it.

    You can use this to correct a bundled tile or card. If you want that, add `replaces: true`.
    Otherwise, choose another id.

    ```yaml
    kind: demon
    id: imp
    replaces: true    # good
    ```
    """
    hidden = pack.inherited(document.kind, document.id)
    if hidden and not document.replaces and document.kind != "pack":
        owner = pack.owner(hidden)
        yield Fault(
            ("id",),
            f"this is used in place of the {document.kind} {quoted(document.id)} of {owner.id}",
            "add 'replaces: true' if you mean that, or give it another id",
        )


@rule("unknown-icon", Severity.ERROR, on=Document)
def unknown_icon(document: Document, pack: Pack) -> Iterator[Fault]:
    """A word in square brackets in card text is not the name of an icon.

    The card would be printed with the brackets on it. Write `[[` for a plain bracket. A pack
    adds icons of its own under `icons`.

    ```yaml
    text: "Add 1 [sheild]."    # bad
    text: "Add 1 [shield]."    # good
    ```
    """
    for text in marked(document, Translatable):
        if text.marker.icons == "strict" and pack.is_complete:
            for name in dict.fromkeys(icon_names(text.value)):
                if name not in pack.icons:
                    match = nearest(name, pack.icons)
                    advice = f"the icons are {listed(pack.icons, most=30)}; write [[ for a bracket"
                    yield Fault(
                        text.path,
                        f"there is no icon {quoted(f'[{name}]')}",
                        f"did you mean [{match}]?" if match else advice,
                    )


@rule("missing-picture", Severity.ERROR, on=Document)
def missing_picture(document: Document, pack: Pack) -> Iterator[Fault]:
    """A picture's file is missing, or is outside the pack.

    The picture would not be printed. Its path starts at the pack's folder, and may use `/` or `\\`.
    The file must be inside the pack, so that other people get it with the pack.

    ```yaml
    picture: C:\\Users\\me\\hulk.png    # bad
    picture: art/hulk.png            # good
    ```
    """
    for picture in pack.pictures_in(document):
        try:
            file_inside(pack.folder, picture.value)
        except DoomkitError as problem:
            advice = "keep it in the pack, and give its path from the pack's folder with /"
            yield Fault(picture.path, f"cannot use this picture: {problem}", advice)
