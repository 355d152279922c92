"""Starts a new pack, and writes out the schemas that give it completion in a text editor."""

import re
import unicodedata
from pathlib import Path
from string import Template

from authoring.errors import DoomkitError
from authoring.games import GAMES
from authoring.model.schemas import ANY_DOCUMENT, schema_files, schema_name
from authoring.packs.folders import absolute, header_in, is_yaml
from authoring.phrases import quoted, suggestion
from authoring.resources import bundled
from authoring.source.writing import inline

SCHEMA_FOLDER = ".schemas"
_HEADER = """\
kind: pack
format: 1
id: $id
title: $title
game: $game
"""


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


def write_schemas(folder: Path, game_id: str) -> list[Path]:
    return write_files(folder, schema_files(GAMES[game_id]))


def start_pack(folder: Path, game_id: str, *, with_starter: bool = True) -> list[Path]:
    """Writes a pack that passes `check --strict`, and returns its YAML files."""
    game_id, name = require_game(game_id), absolute(folder).name
    title = re.sub(r"[-_]+", " ", name).strip() or "My pack"
    header = Template(_HEADER).substitute(
        id=inline(slug(name) or "my-pack", in_flow=False),
        title=inline(title[0].upper() + title[1:], in_flow=False),
        game=game_id,
    )
    files = {"pack.yaml": header}
    if with_starter:
        starter = GAMES[game_id].folder / "starter"
        for path in sorted(starter.rglob("*.yaml")):
            files[path.relative_to(starter).as_posix()] = path.read_text(encoding="utf-8")
    return _write_pack(folder, game_id, files)


def copy_example(folder: Path, game_id: str) -> list[Path]:
    """Copies a game's example pack, and returns its YAML files."""
    game_id = require_game(game_id)
    example = bundled("content") / GAMES[game_id].example
    paths = sorted(path for path in example.rglob("*") if path.is_file())
    files = {path.relative_to(example).as_posix(): path.read_text("utf-8") for path in paths}
    return _write_pack(folder, game_id, files)


def _write_pack(folder: Path, game_id: str, files: dict[str, str]) -> list[Path]:
    if header_in(folder):
        raise DoomkitError(f"{folder} is a pack already")
    if taken := [name for name in files if (folder / name).exists()]:
        raise DoomkitError(f"{folder / taken[0]} exists already; choose another folder")
    write_schemas(folder / SCHEMA_FOLDER, game_id)
    documents = {n: schema_comment(Path(n)) + text for n, text in files.items() if is_yaml(n)}
    write_files(folder, files | documents)
    return [folder / name for name in documents]


def write_files(folder: Path, texts: dict[str, str]) -> list[Path]:
    try:
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
    except OSError as problem:
        raise DoomkitError(f"cannot write {problem.filename}: {problem.strerror}") from None
    return [folder / name for name in texts]
