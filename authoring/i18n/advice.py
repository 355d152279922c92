"""Whole commands for messages, which work when they are copied into a terminal."""

import re
from pathlib import Path

from authoring.packs.pack import Pack
from authoring.phrases import shown_path


def command_line(name: str, target: Pack | Path, *options: str) -> str:
    path = re.sub("^-", "./-", shown_path(target.root if isinstance(target, Pack) else target))
    if re.search(r"[^\w./:-]", path):
        path = f'"{path}"'  # the only quotes that every shell of Windows and Unix knows
    return f"'{' '.join(['doomkit', name, path, *options])}'"


def export_line(pack: Pack, lang: str) -> str:
    return command_line("i18n export", pack, "--lang", lang, "--output", f"{lang}.xlsx")
