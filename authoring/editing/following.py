"""Makes scripts follow when a token, a demon, a tag or a counter gets another name."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from authoring.editing.script_names import NamesIn, called, list_of, scripted
from authoring.editing.session import Session
from authoring.editing.translation_keys import Move, with_moved_keys
from authoring.errors import DoomkitError
from authoring.model.fields import NamesEntry, canonical_id
from authoring.model.walk import Marked, fields_of
from authoring.packs.files import Entry
from authoring.packs.pack import Pack
from authoring.phrases import quoted
from authoring.source.file import SourceFile
from authoring.source.patching import Put, Rename, patched_together, value_at

Edits: TypeAlias = dict[Entry, list[Put | Rename]]


@dataclass(frozen=True)
class _Scope:
    """Documents that share their names: a mission with its cards, or a card that none uses."""

    head: Entry
    members: dict[Entry, NamesIn]

    def uses(self, name: str) -> list[Marked[Any]]:
        found = (use for names in self.members.values() for use in called(name, names.used))
        return [use for use in found if name not in use.marker.reserved]

    def gives(self, name: str) -> bool:
        return any(called(name, names.given) for names in self.members.values())

    def users(self, name: str) -> set[Entry]:
        """The documents that use this name, or give it as a tag or a counter."""
        members = self.members.items()
        return {entry for entry, names in members if called(name, names.written)}


def _scopes(pack: Pack) -> list[_Scope]:
    own = scripted(pack)
    scopes = [
        _Scope(entry, {entry: names} | {c: own.get(c) or NamesIn.of(c) for c in names.cards(pack)})
        for entry, names in own.items()
        if names.is_map
    ]
    used = {entry for scope in scopes for entry in scope.members}
    return scopes + [_Scope(e, {e: names}) for e, names in own.items() if e not in used]


def renaming(found: Iterable[Marked[Any]], name: str) -> list[Put | Rename]:
    """The innermost first, since a path inside a renamed key would lead nowhere."""
    ordered = sorted(found, key=lambda each: (-len(each.path), each.is_key))
    return [(Rename if each.is_key else Put)(each.path, name) for each in ordered]


def for_document(session: Session, entry: Entry, id: str) -> tuple[Edits, list[Move]]:
    """What must change in scripts when a document that maps can place gets another id.

    A name means the tagged things and the placed ones together. So where triggers follow, a tag
    of the same name follows too, also in every other mission that shares a card with them.
    """
    pack, old, new = session.pack, entry.id, canonical_id(id)
    if not (field := _list_that_places(session, entry)):
        return {}, []
    scopes, changing = _scopes(pack), set[Entry]()
    following = [scope for scope in scopes if _names_it(scope, field, old)]
    for scope in following:
        changing |= scope.users(old)
        following += [s for s in scopes if s not in following and changing & s.members.keys()]
    for scope in scopes:
        is_placed = _is_placed(scope, field, old)
        if reason := _clash(session, scope, field, old, new, scope in following, is_placed):
            head = scope.head
            raise DoomkitError(f"the id stays, since in the {head.kind} {head.id} {reason}")
    members = {e: names for s in following for e, names in s.members.items() if e in changing}
    edits = {e: renaming(called(old, n.written), new) for e, n in members.items()}
    return edits, [move for e, n in members.items() for move in _key_moves(e, n, old, new)]


def _list_that_places(session: Session, entry: Entry) -> str:
    """Empty if maps place no such document, or if its id means one of another kind there."""
    for key, field in fields_of(session.game.map_model).items():
        if part := field.item and field.item.part_with(NamesEntry):
            kinds = (kind for kind in part.refers_to if session.pack.entry(kind, entry.id))
            if next(kinds, None) == entry.kind:
                return key
    return ""


def _is_placed(scope: _Scope, field: str, id: str) -> bool:
    return field in map(list_of, called(id, scope.members[scope.head].placed))


def _names_it(scope: _Scope, field: str, id: str) -> bool:
    """A name that means nothing else here is taken for the id, as in a card that none uses."""
    is_placed = _is_placed(scope, field, id) or not scope.gives(id)
    return any(use.marker.takes(field, is_placed=is_placed) for use in scope.uses(id))


def _clash(
    session: Session, scope: _Scope, field: str, old: str, new: str, follows: bool, is_placed: bool
) -> str:
    """Why the script would no longer mean the same. Empty if it would."""
    counters = (each for n in scope.members.values() for each in n.defined if each.is_key)
    is_caught = any(use.marker.takes(field) for use in scope.uses(new)) and scope.gives(new)
    if (follows and scope.gives(new)) or (is_placed and (is_caught or called(new, counters))):
        return f"{quoted(new)} names something else already"
    if not follows:
        return ""
    if any(new in use.marker.reserved for use in scope.uses(old)):
        return f"triggers could not name it: {quoted(new)} is a reserved word"
    if {*map(list_of, called(old, scope.members[scope.head].placed))} - {field}:
        return f"triggers name both a token and a figure {quoted(old)}; give one of them a tag"
    if foreign := [card for card in scope.users(old) if not session.owns(card)]:
        return f"the {foreign[0].kind} {foreign[0].id} names it, and is not this pack's own"
    return ""


def _key_moves(entry: Entry, names: NamesIn, old: str, new: str) -> Iterator[Move]:
    """The translations of an entry with no id go by its tag."""
    tags = [tag for tag in called(old, names.defined) if not tag.is_key]
    for field in dict.fromkeys(list_of(tag) for tag in tags if not value_at(tag.owner, ("id",))):
        yield f"{entry.kind}.{entry.id}.{field}", old, new


def with_edits(texts: dict[Path, SourceFile | None], edits: Edits) -> None:
    """Patches `texts`, which holds the files that have changed so far."""
    for entry, changes in edits.items():
        if changes:
            source = texts.get(entry.file.path) or entry.file.source
            texts[entry.file.path] = patched_together(source, entry.position, changes)


def uses_to_rename(names: NamesIn, old: str, new: str) -> list[Marked[Any]]:
    """None where either name is reserved, or where a table has the new name as a key already."""
    return [
        use
        for use in called(old, names.used)
        if old not in use.marker.reserved and new not in use.marker.reserved
        if not (use.is_key and value_at(names.data, (*use.path[:-1], new)) is not None)
    ]


def after_renaming(session: Session, entry: Entry, before: NamesIn, old: str, new: str) -> None:
    """Once a tag or counter of this document is renamed, the triggers that lost it follow.

    A card follows only if every mission that uses it has lost the name.
    """
    old, new = canonical_id(old), canonical_id(new)
    scopes = _scopes(session.pack)
    lost = [scope for scope in scopes if entry in scope.members and not scope.gives(old)]
    if not (lost and new and new != old):
        return
    others = {member for scope in scopes if scope not in lost for member in scope.members}
    edits = {
        member: renaming(uses_to_rename(names, old, new), new)
        for scope in lost
        for member, names in scope.members.items()
        if member not in others and session.owns(member)
    }
    texts: dict[Path, SourceFile | None] = {}
    with_edits(texts, edits)
    if not called(new, before.defined):
        texts |= with_moved_keys(session, list(_key_moves(entry, before, old, new)))
    if texts:
        session.files.change(f"rename {old}", texts)
