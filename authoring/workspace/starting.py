"""Starts a new pack, and writes out the schemas that give it completion in a text editor."""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.model.header import FORMAT
from authoring.model.schemas import ANY_DOCUMENT, schema_files, schema_name
from authoring.packs.folders import absolute, header_in, is_yaml
from authoring.phrases import quoted, suggestion
from authoring.resources import bundled
from authoring.source.writing import inline
from authoring.workspace.outputs import write_outputs
from authoring.workspace.workflow import WORKFLOW_EXISTS

SCHEMA_FOLDER = ".schemas"
_DOCUMENT_START = re.compile(r"^---.*\n", re.MULTILINE)


def slug(text: str) -> str:
    """An id made from a name."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text.lower()))
    return "-".join(words)[:60]


def schema_comment(relative: Path) -> str:
    """The first line for a file at this path in a pack: it points VS Code at the schemas."""
    way_up = "../" * (len(relative.parts) - 1)
    return f"# yaml-language-server: $schema={way_up}{SCHEMA_FOLDER}/{schema_name(ANY_DOCUMENT)}\n"


def require_game(game_id: str) -> str:
    if game_id.lower() not in GAMES:
        raise DoomkitError(f"there is no game {quoted(game_id)}; {suggestion(game_id, GAMES)}")
    return game_id.lower()


def schemas_for(folder: Path, game_id: str) -> dict[Path, bytes]:
    return {folder / name: text.encode() for name, text in schema_files(GAMES[game_id]).items()}


def start_pack(
    folder: Path, game_id: str, *, with_starter: bool = True, also: Mapping[Path, bytes] = {}
) -> list[Path]:
    """Writes a pack that passes `check --strict`, and returns its YAML files.

    The files in `also` are written with it, or else nothing is.
    """
    game_id, name = require_game(game_id), absolute(folder).name
    title = re.sub(r"[-_]+", " ", name).strip() or "My pack"
    header = {
        "kind": "pack",
        "format": FORMAT,
        "id": slug(name) or "my-pack",
        "title": title[0].upper() + title[1:],
        "game": game_id,
        "markup": True,
    }
    lines = (f"{key}: {inline(value, in_flow=False)}\n" for key, value in header.items())
    starter = _texts_below(GAMES[game_id].folder / "starter", "*.yaml") if with_starter else {}
    return write_pack(folder, game_id, {"pack.yaml": "".join(lines)} | starter, also)


def copy_example(folder: Path, game_id: str, *, also: Mapping[Path, bytes] = {}) -> list[Path]:
    """Copies a game's example pack, and returns its YAML files."""
    game_id = require_game(game_id)
    example = bundled("content") / GAMES[game_id].example
    return write_pack(folder, game_id, _texts_below(example, "*"), also)


def _texts_below(folder: Path, pattern: str) -> dict[str, str]:
    paths = sorted(path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}


def write_pack(
    folder: Path, game_id: str, texts: dict[str, str], also: Mapping[Path, bytes]
) -> list[Path]:
    if header_in(folder):
        raise DoomkitError(f"{folder} is a pack already")
    documents = {name: _with_comments(name, text) for name, text in texts.items() if is_yaml(name)}
    files = {folder / name: text.encode() for name, text in (texts | documents).items()}
    schemas = schemas_for(folder / SCHEMA_FOLDER, game_id)

    def objection(path: Path) -> str:
        if absolute(path) in map(absolute, also):
            return WORKFLOW_EXISTS
        return "" if path.parent.name == SCHEMA_FOLDER else "exists already; choose another folder"

    write_outputs({**schemas, **files, **also}, objection=objection, inside=folder)
    return [folder / name for name in documents]


def _with_comments(name: str, text: str) -> str:
    """VS Code applies the comment to one document, so each needs its own, below its `---`."""
    comment = schema_comment(Path(name))
    return comment + _DOCUMENT_START.sub(lambda start: start[0] + comment, text)
