"""Whole commands for messages, which work when they are copied into a terminal."""

from pathlib import Path

from authoring.packs.pack import Pack
from authoring.phrases import typed_path


def command_line(name: str, target: Pack | Path, *options: str) -> str:
    path = typed_path(target.root if isinstance(target, Pack) else target)
    return f"'{' '.join(['doomkit', name, path, *options])}'"


def export_line(pack: Pack | Path, lang: str) -> str:
    return command_line("i18n export", pack, "--lang", lang, "--output", f"{lang}.xlsx")
