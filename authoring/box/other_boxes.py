"""Answers that are not in a pack's box yet: the owner's from other packs, and other fans'.

Each pack has its box in its own folder, so that it can be shared and checked anywhere. doomkit
also keeps the owner's answers in a file of its own, from which later packs start.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from authoring.box.box_file import (
    Updates,
    box_path,
    empty_box,
    is_in_use,
    why_unusable,
    with_updates,
)
from authoring.box.questions import FactPath
from authoring.box.unknowns import unknowns_of
from authoring.editing.session import Session
from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.model.answer import BoxAnswer
from authoring.packs.folders import absolute
from authoring.packs.header import UnusablePackError
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import shown_path
from authoring.source.file import SourceFile
from authoring.source.saving import write_atomically
from authoring.workspace.opening import existing, in_one_line, open_pack


def kept_path(game_id: str) -> Path:
    folder = os.environ.get("DOOMKIT_BOXES") or user_data_path("doomkit", appauthor=False) / "boxes"
    return absolute(Path(folder, f"{game_id}.yaml"))


def answers_in(path: Path, pack: Pack) -> Updates:
    """The answers of another box, or of another pack, that this pack does not have just so."""
    if existing(path).is_file() and PackLoader(GAMES).pack_around(path) != absolute(path):
        raise DoomkitError(f"{shown_path(path)} is not a box: it does not start with 'kind: pack'")
    other = open_pack(path)
    if other.game is not pack.game:
        raise DoomkitError(f"{shown_path(path)} is for {other.game.title}, not {pack.game.title}")
    for file in (file for each in (other, *other.required[:-1]) for file in each.files):
        causes = [in_one_line(failure) for failure in file.contents.failures]
        for entry in file.entries:
            is_suspect = entry.kind == BoxAnswer.kind or entry.kind not in pack.game.kinds
            causes += why_unusable(entry, other) if is_suspect else ()
        if causes:
            raise DoomkitError(causes[0])
    if not other.answered:
        raise DoomkitError(f"{shown_path(path)} has no answers in it")
    return _news(other, pack)


def on_offer(session: Session) -> Updates:
    """The owner's answers from other packs, and those of a box that lies here and is not used."""
    pack, found = session.pack, dict[str, Any]()
    paths = [kept_path(pack.game.id), *([] if is_in_use(session) else [box_path(session)])]
    for path in filter(Path.is_file, paths if not pack.header.base else []):
        with suppress(DoomkitError):
            for key, values in answers_in(path, pack).items():
                found[key] = found.get(key, {}) | dict(values)
    return found


def keep_when_saved(session: Session, erased: Collection[tuple[str, FactPath]] = ()) -> None:
    """From now on, the answers that a save adds or changes also go into the owner's file.

    Only those in `erased` are ever taken out of it: an undo here must not cost other packs theirs.
    """

    def keep(before: SourceFile | None, after: SourceFile | None) -> None:
        if after and after.path == box_path(session):
            # The pack's own box is safe, so a failure here costs only a later offer.
            with suppress(DoomkitError):
                was = opened(before or empty_box(after.path, session.pack))
                _keep(was, opened(after), erased)

    session.files.after_saving["box"] = keep


def _keep(before: Pack, after: Pack, erased: Collection[tuple[str, FactPath]]) -> None:
    was, updates = before.derived(unknowns_of), dict[str, dict[FactPath, Any]]()
    for key, now in after.derived(unknowns_of).items():
        gone = (path for path in was[key].given.keys() - now.given if (key, path) in erased)
        if changed := dict.fromkeys(gone) | now.news_since(was[key]):
            updates[key] = changed
    if updates:
        path = kept_path(after.game.id)
        kept = open_pack(path) if path.exists() else opened(empty_box(path, after))
        write_atomically(path, with_updates(kept.files[0].source, kept, updates).to_bytes())


def opened(source: SourceFile) -> Pack:
    loader = PackLoader(GAMES, {source.path: source})
    try:
        return loader.open(source.path)
    except UnusablePackError as problem:
        raise DoomkitError(str(problem)) from None


def _news(other: Pack, pack: Pack) -> Updates:
    """A face that is only half traced does not take the place of a finished one."""
    ours = pack.derived(unknowns_of)
    return {
        key: changed
        for key, theirs in other.derived(unknowns_of).items()
        if (changed := theirs.news_since(ours[key])) and not (theirs.doubts and ours[key].is_done)
    }
