"""How the memory and the time of printing grow with the number of cards.

Run it with `python -m benchmarks.bench_print`. It needs a POSIX system, for peak memory.
"""

import random
import sys
import tempfile
from pathlib import Path

import click

from authoring.resources import bundled
from benchmarks.bench_check import CHECK, race
from benchmarks.verdicts import verdict

PRINT = [sys.executable, "-m", "authoring", "print"]
LANGUAGES = ("de", "es", "fr", "it", "nl", "pl", "pt", "ru")
_WORDS = "each adjacent marine may **exhaust** this card *immediately* to recover or reposition"


def write_cards(folder: Path, cards: int) -> str:
    """Every card differs, and is "translated" by shuffling its words."""
    chance, words = random.Random(cards), _WORDS.split()
    texts = [["Then", *chance.choices(words, k=chance.randint(10, 60))] for _ in range(cards)]
    header = "kind: pack\nformat: 1\nid: deck\ntitle: Deck\ngame: doom-2016\nmarkup: true\n"
    documents = (
        f"kind: class\nid: c{n}\nname: Card {n}\ntext: {' '.join(text)} 2 [damage].\n"
        for n, text in enumerate(texts)
    )
    (folder / "locale").mkdir(parents=True)
    (folder / "pack.yaml").write_text(header, "utf-8")
    (folder / "cards.yaml").write_text("---\n".join(documents), "utf-8")
    for lang in LANGUAGES:
        entries = (
            f'msgctxt "class.c{n}.text"\nmsgid "{" ".join(text)} 2 [damage]."\n'
            f'msgstr "{" ".join(chance.sample(text, len(text)))} 2 [damage]."\n'
            for n, text in enumerate(texts)
        )
        start = (
            f'msgid ""\nmsgstr "Language: {lang}\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
        )
        (folder / "locale" / f"{lang}.po").write_text("\n".join([start, *entries]), "utf-8")
    return str(folder)


@click.command()
@click.option("--cards", default=1000, help="How many to generate.")
def main(cards: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        few, many = (write_cards(Path(scratch, str(n)), n) for n in (cards // 10, cards))
        output = ["--backs", "--output", str(Path(scratch, "out.pdf"))]
        example = str(bundled("content") / "cinder-deep")
        commands = {
            f"print, {cards // 10:,} cards": [*PRINT, few, *output],
            f"print, {cards:,} cards": [*PRINT, many, *output],
            f"check --print, {cards:,} cards in 8 languages": [*CHECK, "--print", many],
            "print, all of Cinder Deep": [*PRINT, example, "--part", "all", *output],
        }
        small, large, *_ = timings = race(commands, 1).values()
    ratio, peak = large.seconds / small.seconds, max(timing.megabytes for timing in timings)
    results = [
        verdict("ten times the cards", ratio, "at most 11", ratio <= 11),
        verdict("peak MB", peak, "under 400", peak < 400),
    ]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
