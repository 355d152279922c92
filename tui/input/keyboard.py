"""Makes keys mean the same in every terminal and keyboard layout."""

import re
import sys
from collections.abc import Iterable
from importlib import import_module

from textual._xterm_parser import XTermParser
from textual.message import Message

# The same keys on a Russian layout, and the one letter that differs on a Ukrainian one.
_CYRILLIC = "йцукенгшщзфывапролдячсмитьі"
_LATIN = "qwertyuiopasdfghjklzxcvbnms"
_TO_LATIN = str.maketrans(_CYRILLIC + _CYRILLIC.upper(), _LATIN + _LATIN.upper())

_AFTER_ESCAPE_KEY = re.compile(r"(?<=\x1b)(?=[^\[O\x1b])")
_EMPTY_REPORT = "\x1b[?0;0$y"
_WORD_KEYS = ("\x1bb", "\x1bf", "\x1b\x7f")  # alt with left, right and backspace


def in_latin(key: str) -> str:
    """With the kitty protocol, ctrl+s on a Russian layout arrives as `ctrl+ы`."""
    return key.translate(_TO_LATIN) if "+" in key else key


def on_every_layout(key: str) -> list[str]:
    """A key, and the Cyrillic letters that are in its place."""
    return [key, *(chr(other) for other, latin in _TO_LATIN.items() if chr(latin) == key)]


class KeyParser(XTermParser):
    """Reads escape and a key right after it as two keys. Textual reads alt+key, or drops one."""

    _last = ""

    def feed(self, data: str) -> Iterable[Message]:
        last, self._last = self._last, data[-1:]
        if data not in _WORD_KEYS:
            # The start of another sequence ends the escape, and this one means nothing.
            data = _AFTER_ESCAPE_KEY.sub(_EMPTY_REPORT, last + data)[len(last) :]
        return super().feed(data)


def install_key_parser() -> None:
    """Textual's drivers have no setting for their parser."""
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{driver}"))["XTermParser"] = KeyParser
