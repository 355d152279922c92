"""The language of a pack's own texts."""

from collections.abc import Iterator

from authoring.checks.rule import rule
from authoring.errors import DoomkitError
from authoring.findings import Fault, Severity
from authoring.i18n.languages import described, language_name
from authoring.i18n.review.untranslated import is_in_another_script
from authoring.i18n.review.words import ICON, WORD
from authoring.i18n.word_list import BUNDLED, WordList, bundled_list, fold, word_list
from authoring.model.document import Document
from authoring.model.fields import Translatable
from authoring.model.walk import marked
from authoring.packs.pack import Pack

_FEWEST_LETTERS = 8
_COMMON_WORDS = 3


@rule("source-language", Severity.NOTE, on=Document)
def source_language(document: Document, pack: Pack) -> Iterator[Fault]:
    """A text is clearly not in the pack's `language`, which is English by default.

    The text would be printed with headings in another language, and its translations would be
    checked with the wrong word list. Names are not checked. In each document, only the first such
    text is reported.

    ```yaml
    briefing: Die Tür ist zu, und das Licht geht aus.    # bad, in an English pack
    briefing: The door is shut, and the light goes out.  # good
    ```
    """
    lang = pack.header.language
    texts = (text for text in marked(document, Translatable) if text.marker.icons != "none")
    for text in texts:
        if found := _other_language(text.value, lang, pack.derived(_words)):
            message = f"this text seems to be in {found}, but the pack is in {described(lang)}"
            yield Fault(text.path, message, f"translate it, or set 'language' in {pack.path.name}")
            return


def _other_language(text: str, lang: str, words: WordList) -> str:
    """What a text is written in, if that is plainly not `lang`."""
    own = set(words["common"])
    if len(own.intersection(fold(text).split())) > 1:
        return ""
    ordinary = [w for w in WORD.findall(ICON.sub(" ", text)) if w.isalpha() and not w.isupper()]
    used = set(map(fold, ordinary))
    # Without a list of its own, a language could be taken for its neighbor.
    lists = map(bundled_list, BUNDLED if own else {"en"} - {words.lang})
    scores = {each.lang: len(used.intersection(each["common"]) - own) for each in lists}
    best = max(scores, key=scores.__getitem__, default="")
    if best and scores[best] >= _COMMON_WORDS + len(used & own):
        return language_name(best)
    is_expected = text.isascii() and any(map(str.isascii, own))
    is_long = sum(map(len, ordinary)) >= _FEWEST_LETTERS
    return "another script" * (is_long and not is_expected and is_in_another_script(ordinary, lang))


def _words(pack: Pack) -> WordList:
    try:
        return word_list(pack.header.language, pack)
    except DoomkitError:  # `translation-syntax` reports it
        return word_list(pack.header.language)
