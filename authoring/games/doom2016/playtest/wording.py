"""The words that the terminal, the JSON and the PDF of a playtest share."""

from collections.abc import Iterator

from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.playtest.intervals import PairedWins
from authoring.games.doom2016.playtest.results import PlaytestResults
from authoring.games.doom2016.playtest.tally import GameEnding
from authoring.phrases import counted, listed, sentence

CAVEAT = (
    "Bots are not people, so these figures compare versions of a mission. They do not predict "
    "how it goes at a table."
)
INTERVAL = "The interval says how sure a rate is: 19 times in 20, it holds the bots' true rate."
STAND_INS = "guesses, and not the game's numbers"
_MOST_NAMES = 30


def percent(share: float) -> str:
    """Only none is 0%, and only all is 100%."""
    return "<1%" if 0 < share < 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def between(interval: tuple[float, float]) -> str:
    """It always shows two different numbers, since no rate is certain."""
    low, high = (round(end * 100) for end in interval)
    if low == high:
        low, high = (low - 1, high) if interval[0] * 100 < low else (low, high + 1)
    return f"{low} to {high}%"


def win_rates(results: PlaytestResults, squads: list[int]) -> str:
    """The lowest and the highest, for some numbers of marines."""
    rates = [results.tallies[marines].win_rate.rate for marines in squads]
    return " to ".join(dict.fromkeys((percent(min(rates)), percent(max(rates)))))


def points(difference: float) -> str:
    """A difference between two rates, in percentage points."""
    return f"{whole:+}" if (whole := round(difference * 100)) else "0"


def games_text(number: int) -> str:
    return f"{number:,} game{'s' * (number != 1)}"


def ending_text(ending: GameEnding) -> str:
    match ending:
        case GameEnding(None, "rounds"):
            return "Unfinished: too many rounds"
        case GameEnding(None):
            return "Unfinished: endless effects or no room"
        case GameEnding(_, "frags"):
            return "Invader wins: frag limit"
    side = "Marines win" if ending.winner == "marines" else "Invader wins"
    return f"{side}: trigger {ending.trigger}"


def conditions(results: PlaytestResults) -> str:
    """How the games were played."""
    plan = results.plan
    each = " for each number of marines" if len(plan.squads) > 1 else ""
    games = games_text(results.total.games) if results.is_partial else games_text(plan.games) + each
    return f"{games}; {plan.marine_bot} marines, {plan.invader_bot} invader; seed {plan.seed}."


def partial_note(results: PlaytestResults) -> str:
    """Empty if every game was played."""
    done = f"{results.total.games:,} of {games_text(results.plan.size)}"
    return f"This report is partial: the run was stopped after {done}." * results.is_partial


def balance_verdicts(results: PlaytestResults) -> Iterator[str]:
    if not results.balance:
        return
    least, most = results.balance
    asked = f"the {least} to {most}% that the mission asks for"
    for marines in results.unbalanced:
        wins = results.tallies[marines].win_rate
        side = "below" if wins.rate < least / 100 else "above"
        yield (
            f"Out of balance: {with_marines([marines])} they win {percent(wins.rate)}, and the "
            f"whole interval ({between(wins.interval)}) is {side} {asked}."
        )
    if not results.unbalanced:
        yield f"In balance: no interval lies wholly outside {asked}."


def comparison_verdicts(results: PlaytestResults) -> Iterator[str]:
    if not (overall := results.overall_comparison):
        return
    change = _change(overall)
    if overall.is_more_than_chance:
        yield f"The marines win {change}. That is more than chance."
    elif overall.only_new or overall.only_old:
        yield (
            f"The marines win {change}. That could be chance; a higher --games finds smaller "
            "differences."
        )
    else:
        yield "No difference: on every seed, the marines win in both versions or in neither."
    for marines, pairs in results.comparisons.items():
        is_alike = overall.is_more_than_chance and pairs.difference * overall.difference > 0
        if pairs.is_more_than_chance and not is_alike:
            yield f"But {with_marines([marines])} they win {_change(pairs)}: more than chance."
    if others := [n for n in results.plan.squads if not results.plan.compares(n)]:
        yield sentence(f"the old version is not played {with_marines(others)}")


def _change(pairs: PairedWins) -> str:
    return f"{percent(pairs.new.rate)}, against {percent(pairs.old.rate)} in the old version"


def stand_in_note(results: PlaytestResults) -> str:
    """For the summary. Empty if nothing was guessed."""
    if not (number := len(results.stand_ins)):
        return ""
    return (
        f"These games used {counted(number, 'stand-in')} for what is unknown of the box. "
        "'doomkit box' helps you to enter the printed numbers."
    )


def left_out(results: PlaytestResults) -> Iterator[tuple[str, str]]:
    """A heading and a sentence for each way in which the games differ from the mission."""
    if keys := results.not_simulated:
        names = listed(results.index.card_names(keys), most=_MOST_NAMES)
        why = "did nothing, since doomkit does not have the rule as 'effects'"
        yield "Not simulated", f"{counted(len(keys), 'card text')} {why}: {names}."
    if keys := results.not_played:
        names = listed(keys, most=_MOST_NAMES)
        yield "Not played", f"{counted(len(keys), 'rule')} in words only had no effect: {names}."
