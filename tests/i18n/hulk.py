"""A pack with one demon, and ways to translate it."""

import csv
import json

from tests.support import doomkit

TEXT = "Add 2 [damage] in line of sight."
TEXT_KEY = "demon.hulk.abilities.slam.text"
DEMON = f"""\
kind: demon
id: hulk
name: Hulk
plural: Hulks
figures: 2
abilities:
  - name: Slam
    text: {json.dumps(TEXT)}
"""


def demon_saying(text):
    return DEMON.replace(json.dumps(TEXT), json.dumps(text))


def run_import(pack, path, lang, *options):
    return doomkit("i18n", "import", pack, path, "--lang", lang, *options)


def translated(pack, lang, texts, notes=""):
    """Imports translations by key, as a table."""
    path = pack / "table.csv"
    with path.open("w", encoding="utf-8", newline="") as stream:
        rows = [(key, text, notes) for key, text in texts.items()]
        csv.writer(stream).writerows([("key", "translation", "notes"), *rows])
    result = run_import(pack, path, lang)
    assert result.exit_code == 0, result.output
    path.unlink()
    return pack / "locale" / f"{lang}.po"
