"""How many faults the translation checks catch, and how many sound translations they flag.

    python -m benchmarks.translation_rates FILE

Each line of FILE is a JSON object with one rules text by language: {"en": "...", "pl": "..."}.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

import authoring
from authoring.i18n.languages import as_language
from authoring.i18n.po.syntax import quote
from authoring.i18n.review.problems import UNTRANSLATED
from benchmarks.faults import FAULTS, Translated

_MOST_FLAGGED = 3
_DEMONS_IN_A_FILE = 200


def read_translations(path: Path, source: str, quarter: int | None) -> Iterator[Translated]:
    lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
    for number, line in enumerate(lines, start=1):
        if not line.strip() or (quarter and (number - quarter) % 4):
            continue
        try:
            texts = {
                as_language(code): text.strip() for code, text in json.loads(line).items() if text
            }
            original = texts.pop(source)
        except (ValueError, AttributeError, KeyError):
            cause = f"this is not a JSON object of texts by language, with one for {source!r}"
            raise click.ClickException(f"{path}:{number}: {cause}") from None
        yield from (
            Translated(original, lang, text) for lang, text in texts.items() if lang and text
        )


def findings_of(texts: Sequence[Translated], source: str) -> list[list[authoring.Finding]]:
    """Makes each text an ability in a pack without a glossary, and runs `doomkit check`."""
    originals = {text: number for number, text in enumerate({each.source: 0 for each in texts})}
    icons = sorted({name for text in originals for name in re.findall(r"\[([a-z][\w-]*)\]", text)})
    with TemporaryDirectory() as name:
        folder = Path(name)
        header = {"kind": "pack", "format": 1, "id": "rates", "title": "Rates", "game": "doom-2016"}
        files = {"pack.yaml": [json.dumps(header | {"language": source, "icons": icons})]}
        for text, number in originals.items():
            ability = {"id": "a", "name": "A", "text": text}
            demon = {"kind": "demon", "id": f"d{number}", "name": "D", "figures": 1}
            demon["abilities"] = [ability]
            lines = files.setdefault(f"{number // _DEMONS_IN_A_FILE}.yaml", [])
            lines += ["---", json.dumps(demon, ensure_ascii=False)]
        places = []
        for each in texts:
            lines = files.setdefault(f"locale/{each.lang}.po", [])
            key = f"demon.d{originals[each.source]}.abilities.a.text"
            if (context := f"msgctxt {quote(key)}") not in lines:
                lines += [context, f"msgid {quote(each.source)}", f"msgstr {quote(each.text)}"]
            places.append((f"{each.lang}.po", lines.index(context) + 3))
        (folder / "locale").mkdir()
        for file, lines in files.items():
            (folder / file).write_text("\n".join(lines), encoding="utf-8")
        found: dict[tuple[str, int], list[authoring.Finding]] = {}
        for finding in authoring.check(folder):
            if finding.rule in ("schema", "yaml-syntax", "translation-syntax", "limit"):
                raise click.ClickException(f"a text does not fit into a pack: {finding.message}")
            if finding.rule != "translation-glossary":  # DOOM's terms are not those of other games
                found.setdefault((finding.file.name, finding.line), []).append(finding)
    return [found.get(place, []) for place in places]


def _row(name: str, texts: Sequence[Translated], hits: Sequence[object], langs: list[str]) -> float:
    tried = Counter(each.lang for each in texts)
    found = Counter(each.lang for each, hit in zip(texts, hits, strict=True) if hit)
    cells = (f"{100 * found[lang] / tried[lang]:.0f}" if tried[lang] else "-" for lang in langs)
    rate = 100 * found.total() / max(len(texts), 1)
    click.echo(
        f"{name:<32}{len(texts):>7}{rate:>7.1f}%" + "".join(f"{c:>6}" for c in cells), nl=False
    )
    return rate


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--source", default="en", help="The language of the originals.")
@click.option("--quarter", type=click.IntRange(1, 4), help="Only each fourth line, from this one.")
@click.option("--seed", default=1)
def main(file: Path, source: str, quarter: int | None, seed: int) -> None:
    unique = {(each.source, each.lang): each for each in read_translations(file, source, quarter)}
    given = dict(zip(unique.values(), findings_of(list(unique.values()), source), strict=True))
    # Such a text is no translation, and the check that says so is not what is measured here.
    real = {t: found for t, found in given.items() if all(f.rule != UNTRANSLATED for f in found)}
    langs = sorted({each.lang for each in real})
    click.echo(
        f"{len(given) - len(real)} of {len(given)} texts are not translated, or not in full.\n"
    )
    click.echo(f"{'':<32}{'texts':>7}{'rate':>8}" + "".join(f"{lang:>6}" for lang in langs))
    rate = _row("untouched, with any finding", list(real), list(real.values()), langs)
    met = [rate <= _MOST_FLAGGED]
    click.echo(f"  goal: at most {_MOST_FLAGGED}{'' if met[-1] else '  MISSED'}")
    kinds = [{f"{f.severity} {f.rule}" for f in found} for found in real.values()]
    for kind in sorted(set().union(*kinds)):
        _row(f"  {kind.replace('translation-', '')}", list(real), [kind in k for k in kinds], langs)
        click.echo()
    for name, (spoil, goal) in FAULTS.items():
        luck = Random(seed)
        sound = (each for each, found in real.items() if not found)
        faulty = [each._replace(text=text) for each in sound if (text := spoil(each, luck))]
        rate = _row(name, faulty, findings_of(faulty, source), langs)
        met.append(rate >= goal or not faulty)
        click.echo(f"  goal: at least {goal}{'' if met[-1] else '  MISSED'}" if goal else "")
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
