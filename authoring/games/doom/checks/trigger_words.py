"""Whether the author's words for a trigger have the numbers of its script."""

from collections.abc import Iterable, Iterator

from authoring.checks.rule import rule
from authoring.findings import Fault, FieldPath, Severity
from authoring.games.doom.checks.needed_numbers import NeededNumber, lacking_numbers, of_range
from authoring.games.doom.model.documents import DoomMission, ScriptCard
from authoring.games.doom.model.triggers import Trigger, nested
from authoring.packs.pack import Pack
from authoring.phrases import listed


@rule("trigger-words", Severity.WARNING, on=DoomMission)
def trigger_words(mission: DoomMission, pack: Pack) -> Iterator[Fault]:
    """A number in a trigger's script is missing from the words that you wrote for it.

    Players follow your words, so they would play a different mission from the one that was checked.
    If you write `when`, the numbers of `times` and `if` are needed. If you write `text`, the
    numbers of the effects are needed. A number may be in either text, in digits or in words. You
    may leave out 0 and 1. On a card, a trigger with no words is compared with the card's `text` and
    `victory`. If you leave out `when` or `text`, doomkit writes it for you.

    ```yaml
    - {event: setup, do: [{damage: 3, to: demons}], text: Each demon suffers 2 damage.}    # bad
    - {event: setup, do: [{damage: 3, to: demons}], text: Each demon suffers 3 damage.}    # good
    ```
    """
    return _in_own_words(mission.triggers, pack)


def _on_card(card: ScriptCard, pack: Pack) -> Iterator[Fault]:
    yield from _in_own_words(card.triggers, pack)
    text, victory = (getattr(card, field, "").strip() for field in ("text", "victory"))
    needs: list[NeededNumber] = []
    for trigger in card.triggers:
        if trigger.do is None or trigger.when or trigger.text or trigger.secret:
            continue
        if text:
            needs += [*_of_cause(trigger), *_of_effects(trigger)]
        elif victory and any(effect.win == "marines" for effect in trigger.do):
            needs += _of_cause(trigger)
    path = ("text" if text else "victory",)
    yield from _missing(needs, f"{text}\n{victory}", path, pack)


trigger_words_on_card = trigger_words.also(ScriptCard, _on_card)


def _in_own_words(triggers: Iterable[Trigger], pack: Pack) -> Iterator[Fault]:
    for index, trigger in enumerate(triggers):
        if trigger.do is None or not (trigger.when or trigger.text):
            continue
        options = (option.text for effect in trigger.do for option in effect.choose or ())
        words = "\n".join((trigger.when, trigger.text, *options))
        if trigger.when.strip():
            yield from _missing(_of_cause(trigger), words, ("triggers", index, "when"), pack)
        if trigger.text.strip():
            yield from _missing(_of_effects(trigger), words, ("triggers", index, "text"), pack)


def _of_cause(trigger: Trigger) -> Iterator[NeededNumber]:
    yield NeededNumber(trigger.times, f"times: {trigger.times}")
    for name, want in trigger.conditions.items():
        yield from of_range(name, want, may_be_all=name not in ("round", "frags"))


def _of_effects(trigger: Trigger) -> Iterator[NeededNumber]:
    for effect, _ in nested(trigger.do or ()):
        if isinstance(number := effect.value, int):
            yield NeededNumber(number, f"{effect.verb}: {number}", may_be_all=bool(effect.heal))
        for name, number in (effect.add or effect.set or {}).items():
            yield NeededNumber(
                abs(number), f"{effect.verb} {name}: {number}", may_be_all=number < 0
            )


def _missing(
    needs: Iterable[NeededNumber], words: str, path: FieldPath, pack: Pack
) -> Iterator[Fault]:
    if lacking := lacking_numbers(needs, words, pack.header.language):
        yield Fault(
            path,
            f"these words lack {listed(lacking, most=4)} in the script",
            f"make the words and the script agree, or leave out '{path[-1]}' to have it worded",
        )
