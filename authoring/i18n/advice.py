"""Whole commands for messages, which work when they are copied into a terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.i18n.languages import described
from authoring.packs.pack import Pack
from authoring.packs.paths import lies_inside
from authoring.phrases import counted, listed, one_line, quoted, typed_path
from authoring.resources import bundled

if TYPE_CHECKING:
    from authoring.i18n.messages import Message


def command_line(name: str, target: Pack | Path, *options: str) -> str:
    path = typed_path(target.root if isinstance(target, Pack) else target)
    return f"'{' '.join(['doomkit', name, path, *options])}'"


def export_line(pack: Pack | Path, lang: str, *options: str) -> str:
    return command_line("i18n export", pack, "--lang", lang, *options, "--output", f"{lang}.xlsx")


def left_untranslated(
    pack: Pack, lang: str, texts: "Sequence[Message]", *options: str
) -> list[str]:
    """Says which texts of an output stay in their source language, and how to translate them."""
    if not texts:
        return []
    sources = listed(dict.fromkeys(described(text.language) for text in texts))
    examples = listed(dict.fromkeys(quoted(one_line(text.source.text)) for text in texts), most=3)
    is_bundled = lies_inside(bundled("content"), pack.root)
    line = export_line(Path(pack.id) if is_bundled else pack, lang, *options)
    return [
        f"{counted(len(texts), 'text stays', 'texts stay')} in {sources}, with no finished "
        f"translation into {described(lang)}: {examples}.",
        f"To finish the translation, run {line}.",
    ]
