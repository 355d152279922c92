"""Numbers as words, in every case and gender. The patterns have no accents or capitals."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from authoring.i18n.review.words import fold


@dataclass(frozen=True)
class NumberWords:
    """The patterns for the number words of one language."""

    cardinals: dict[int, str]
    """Words that can only be this number."""
    hints: dict[int, str]
    """Words that can stand for it: articles, ordinals, "twice", "both", the start of a compound."""
    less: str
    """Words that mean the same as a minus sign."""
    each: str = "(?!)"
    """Words such as "each", which apply one number to two things."""
    has_articles: bool = True
    """In a language without articles, a singular noun can mean "1"."""
    compound: str = "(?!)"
    """A number such as 21 in one word, with the groups `tens` and `units`."""

    def cardinal(self, word: str) -> int | None:
        if match := re.fullmatch(self.compound, word):
            tens, units = self.cardinal(match["tens"]), self.cardinal(match["units"])
            if tens and units:
                return tens + units
        match = self._cardinals.fullmatch(word)
        return int(match.lastgroup[1:]) if match and match.lastgroup else None

    @cached_property
    def read(self) -> Callable[[str], tuple[int | None, list[int]]]:
        """Gives the number that a word is, and those that it may stand for."""
        return lru_cache(maxsize=50_000)(lambda word: (self.cardinal(word), self._hinted(word)))

    def _hinted(self, word: str) -> list[int]:
        return [value for value, pattern in self._hints if pattern.fullmatch(word)]

    @cached_property
    def _cardinals(self) -> re.Pattern[str]:
        return re.compile("|".join(f"(?P<n{n}>{words})" for n, words in self.cardinals.items()))

    @cached_property
    def _hints(self) -> list[tuple[int, re.Pattern[str]]]:
        return [(value, re.compile(words)) for value, words in self.hints.items()]


_VALUES = (*range(21), *range(30, 101, 10), 1000)


def _counting(words: str, ending: str = "", start: int = 0) -> dict[int, str]:
    """Patterns by value. `words` has them in counting order, between spaces; `*` is any ending."""
    patterns = (re.sub(r"\*", r"\\w*", fold(word)) for word in words.split())
    return {n: f"(?:{word}){ending}" for n, word in zip(_VALUES[start:], patterns, strict=False)}


def _any(words: str) -> str:
    return "|".join(_counting(word)[0] for word in words.split())


_ENGLISH = NumberWords(
    _counting(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy "
        "eighty ninety hundred thousand"
    ),
    _counting(
        "no|none|nothing|not|without "
        "an?|once|single|another|first|each|every|per|only|sole|again|extra|additional "
        "twice|both|double[ds]?|pairs?|couple|second|half|dual|twin "
        "thrice|triple[ds]?|third|trio fourth|quadruple[ds]?|quarter fifth sixth seventh eighth "
        "ninth tenth eleventh twelfth|dozen"
    ),
    _any("less fewer minus los* subtract* reduc* lower* decreas* remov* penalty"),
    "each|apiece",
)

_GERMAN = NumberWords(
    _counting(
        "null eins|ein zwei|zwo drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn "
        "vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig dreißig vierzig fünfzig "
        "sechzig siebzig achtzig neunzig (?:ein)?hundert (?:ein)?tausend"
    ),
    _counting(
        "kein*|nicht|nichts|ohne|null* "
        "eine[mnrs]?|einmal*|einzig*|einzeln*|einfach*|erst*|erneut*|nochmal* "
        "zwei*|beide*|(?:ver)?doppel*|paar drei*|dritt* vier* fünf* sechs* sieb* acht* neun* zehn* "
        "elf* zwölf*|dutzend"
    ),
    _any("weniger minus verlier* abzieh* zieh* abzug *verringer* *reduzier* senk* sink* malus"),
    "je|jeweils",
    compound=r"(?P<units>\w+)und(?P<tens>\w+ig)",
)

_ITALIAN = NumberWords(
    _counting(
        "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici "
        "quattordici quindici sedici diciassette diciotto diciannove venti? trenta? quaranta? "
        "cinquanta? sessanta? settanta? ottanta? novanta? cento mille"
    ),
    _counting(
        "nessun*|niente|nulla|null[oa]|non|senza "
        "un|una|prim[aeio]|singol[aeio]|unic[ao]|sol[ao]|nuovo|nuovamente "
        "entramb[ei]|ambedue|doppi[aeo]?|raddoppi*|second[aeio]|paio|coppia|duplice "
        "terz[aeio]|tripl* quart[aeio]|quadrupl* quint[aeio] sest[aeio] settim[aeio] "
        "ottav[aeio] non[aeio] decim[aeio]|decina undicesim* dodicesim*|dozzina"
    ),
    _any("meno perd* sottra* ridu* ridott* diminu* togli* penalità"),
    "ciascun[ao]?",
    compound=r"(?P<tens>venti?|\w+nta?)(?P<units>uno|due|tre|quattro|cinque|se\w+|otto|nove)",
)

_POLISH = NumberWords(
    _counting(
        "zer(?:o|a|u|em) jeden|jedn(?:a|o|e|ej|ego|emu|ym|ych|ymi) "
        "dw(?:a|ie|aj|u|óch|om|óm|oma|iema|oje|ojga|ojgu|ojgiem) "
        "trz(?:y|ej|ech|em|ema)|troj(?:e|ga|gu|giem) "
        "czter(?:y|ej|ech|em|ema)|czwor(?:o|ga|gu|giem)"
    )
    | _counting(
        "pięć sześć siedem|siedm osiem|ośm dziewięć dziesięć", "(?:iu|ioma|ior(?:o|g\\w+))?", 5
    )
    | _counting(
        "jedena dwuna|dwana trzyna czterna piętna szesna siedemna osiemna dziewiętna",
        "(?:scie|stu|stoma|scioro)",
        11,
    )
    | _counting(
        "dwadzieścia|dwudziest(?:u|oma) trzydzie(?:ści|stu|stoma) czterdzie(?:ści|stu|stoma) "
        "pięćdziesi* sześćdziesi* siedemdziesi* osiemdziesi* dziewięćdziesi* sto|stu tysiąc*",
        start=20,
    ),
    _counting(
        "żad*|nie|nic|bez|zerow* raz|jedno*|pierwsz*|pojedyncz*|jedyn*|ponown* "
        "dwu*|dwój*|drug*|ob(?:a|ie|aj|u|oje|ojga|oma|iema)|obyd*|podw[ao]j*|par[aąęy] "
        "trzy*|trój*|trzec*|potr[ao]j* czter*|czwór*|czwar*|poczwórn* pięcio*|piąt* "
        "sześcio*|szóst* siedmio*|siódm*|siódem* ośmio*|ósm*|ósem* dziewięcio*|dziewiąt* "
        "dziesięcio*|dziesiąt* jedenast* dwunast*|tuzin*"
    ),
    _any("mniej* minus *trac* odejm* odją* zmniejsz* obniż* spad* *reduk* kar[aąęy]"),
    "po",
    has_articles=False,
)

_RUSSIAN = NumberWords(
    _counting(
        "н[оу]л(?:ь|я|ю|ем|е) один|одн(?:а|о|у|и|ой|ою|ого|ому|им|ом|их|ими) "
        "дв(?:а|е|ух|ум|умя|ое|оих|оим|оими) тр(?:и|ех|ем|емя|ое|оих|оим|оими) "
        "четыр(?:е|ех|ем|ьмя)|четвер(?:о|ых|ым|ыми)"
    )
    | _counting(
        "пят шест сем вос[еь]м девят десят одиннадцат двенадцат тринадцат четырнадцат пятнадцат "
        "шестнадцат семнадцат восемнадцат девятнадцат двадцат тридцат",
        "(?:ь|и|ью|еро|ерых|ерым)",
        5,
    )
    | _counting(
        "сорока? пят[ьи]десяти? шест[ьи]десяти? сем[ьи]десяти? вос[еь]м[ьи]десяти? девяност[оа] "
        "ст[оа] тысяч*",
        start=22,
    ),
    _counting(
        "не|нет|ни|без|никак*|ничего|нулев* "
        "раз|одно*|однажды|един*|перв*|одиночн*|повтор*|снова "
        "дважды|двух*|двой*|двукрат*|вдво*|удв[ао]*|втор*|"
        "об(?:а|е|оих|еих|оим|еим|оими|еими)|пар[аыуе] "
        "трижды|трех*|трой*|трое*|втро*|утр[ао]и*|трет* четыре*|четвер*|вчетвер* пят* шест* "
        "семи*|седьм*|семер* восьм* девят* десят* одиннадцат* двенадцат*|дюжин*"
    ),
    _any("меньш* менее минус *теря* выч[ие]* уменьш* сни[жз]* отн[ия]* штраф*"),
    "по",
    has_articles=False,
)

NUMBER_WORDS = {"en": _ENGLISH, "de": _GERMAN, "it": _ITALIAN, "pl": _POLISH, "ru": _RUSSIAN}
