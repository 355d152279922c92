"""Whether a script ends, can be won, and has a use for each trigger."""

from collections.abc import Iterator

from authoring import limits
from authoring.checks.rule import Rule, rule
from authoring.checks.rules.references import not_checked
from authoring.findings import Fault, Severity
from authoring.games.doom.checks.stages import (
    ForFlow,
    ForLoops,
    ForWinning,
    PastLimit,
    within_limit,
)
from authoring.games.doom.script.kindest import script_of
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.search.examples import first_loop, unfired
from authoring.games.doom.search.searches import Searches
from authoring.games.doom.search.walking import Play
from authoring.games.doom.search.winning import Winning
from authoring.games.doom.views import wording
from authoring.games.doom.views.plays import (
    Narrator,
    ToldMove,
    in_one_sentence,
    trigger_name,
    with_marines,
)
from authoring.games.doom.views.reasons import Reasons
from authoring.grid import Space
from authoring.packs.pack import Pack
from authoring.phrases import listed, quoted


def _marines_after(play: Play) -> tuple[Space, ...]:
    figures = play[-1].outcome.game.state.figures if play else ()
    return tuple(figure.at for figure in sorted(figures) if not figure.monster_id)


def _short_name(trigger: LiveTrigger) -> str:
    return trigger_name(trigger).removeprefix("the trigger ")


@rule("trigger-loop", Severity.ERROR, on=ForLoops)
@within_limit
def trigger_loop(stage: ForLoops, pack: Pack) -> Iterator[Fault]:
    """Triggers make each other fire forever, whatever the results of `random` and `choose` are.

    The game would never get to the next move. The rest of the script is not searched until you
    remove the loop.

    ```yaml
    - {id: up, if: {pull: 0}, repeat: true, do: [{set: {pull: 1}}]}
    - {id: down, if: {pull: 1}, repeat: true, do: [{set: {pull: 0}}]}    # bad
    - {id: down, event: round-end, repeat: true, do: [{set: {pull: 0}}]}    # good
    ```
    """
    if loop := first_loop(stage.searches):
        triggers = [stage.script.triggers[number] for number in sorted(loop.triggers)]
        narrator = Narrator(stage.script, stage.setup, loop.play)
        state = loop.play[-1].outcome.game.state if loop.play else stage.setup.state
        deeds = [step.deed for step in narrator.tell() if not step.deed.startswith("begin")]
        deeds = deeds[:-1] if narrator.ends_with_a_walk else deeds
        deeds.append(narrator.plain_deed(loop.move, stage.setup.after(state)))
        ids = tuple(trigger.id for trigger in triggers)
        who = f"{trigger_name(triggers[0])} sets itself off"
        if len(triggers) > 1:
            who = f"the triggers {listed(map(_short_name, triggers))} set each other off"
        yield Fault(
            triggers[0].path,
            f"{who} without end, {with_marines(loop.squads)}, after this play: {'; '.join(deeds)}",
            "take 'repeat' off one of them, or give it an event or an 'if' that ends the loop",
            doubt=stage.doubt(triggers),
            play=narrator.told_play(ToldMove(deeds[-1], ids, (), (f"{who} without end",), state)),
        )


@rule("unwinnable", Severity.ERROR, on=ForWinning)
@within_limit
def unwinnable(stage: ForWinning, pack: Pack) -> Iterator[Fault]:
    """A trigger says how the marines win, but with some number of marines they can never make it
    happen.

    doomkit tries the moves in every order, with no dice and with no demon in the way. The message
    says how close the marines get to winning. If the mission is not meant for that number of
    marines, list the right numbers under `marines`.

    ```yaml
    counters: {shut: 0}
    tokens: [{token: objective, at: [5, 0]}, {token: objective, at: [9, 0]}]
    triggers:
      - {event: {use: objective}, repeat: true, do: [{remove: this}, {add: {shut: 1}}]}
      - {if: {shut: 3}, do: [{win: marines}]}    # bad: there are only two
      - {if: {shut: 2}, do: [{win: marines}]}    # good
    ```
    """
    searches, winners = stage.searches, stage.script.winning("marines")
    if winners and (squads := stage.winning.impossible_with()):
        graph = stage.winning.graph(squads[0], exact=True)
        reason = Reasons(graph, searches.dependencies(squads[0])).against_winning()
        advice = reason.fix or "change the map or the script, so that they can"
        if others := [number for number in searches.squads if number not in squads]:
            advice += f"; or write 'marines: {others}' if it is meant for those numbers only"
        doubt = stage.doubt(graph.search.part.triggers)
        if not doubt and stage.setup.map.has_kinder_twin:
            lenient = Winning(Searches(script_of(stage.setup.lenient.map), stage.setup.lenient))
            doubt = (
                "" if lenient.impossible_with() else wording.doubt(stage.setup, "exits", "terrain")
            )
        message = f"the marines cannot win {with_marines(squads)}: {reason.text}"
        state = stage.setup.map.setup_for(squads[0])
        at = winners[0].path
        yield Fault(at, message, advice, reason.spaces, reason.culprits, doubt=doubt, state=state)


@rule("dead-end", Severity.WARNING, on=ForFlow)
@within_limit
def dead_end(stage: ForFlow, pack: Pack) -> Iterator[Fault]:
    """After some move, the marines can no longer win, but the game does not end.

    The players would keep playing with no way to win. Running out of time is not reported if a
    trigger then makes the invader win. The message lists the fewest steps that get the marines
    stuck.

    ```yaml
    - {event: {use: console}, do: [{random: [[{open: vault}], []]}]}                  # bad: one try
    - {event: {use: console}, repeat: true, do: [{random: [[{open: vault}], []]}]}    # good
    ```
    """
    searches, winners = stage.searches, stage.script.winning("marines")
    if winners and (found := stage.winning.dead_end()):
        squads, graph, link = found
        play = searches.act_out(graph, graph.way_to(link.source, link))
        shown = Narrator(stage.script, stage.setup, play).told_play()
        told = in_one_sentence(shown.steps)
        reason = Reasons(graph, searches.dependencies(squads[0]), link.target).against_winning()
        example = f" (here {with_marines(squads[:1])})" * (
            len(squads) > 1 and len(_marines_after(play)) > 1
        )
        yield Fault(
            (stage.script.triggers[link.fired[0]] if link.fired else winners[0]).path,
            f"the marines can get stuck {with_marines(squads)}{example}: {told}: now {reason.text}",
            "give them a way to go on, or add a trigger that makes the invader win at that point",
            reason.spaces or _marines_after(play),
            reason.culprits,
            state=play[-1].outcome.game.state if play else None,
            play=shown,
        )


@rule("ends-at-once", Severity.WARNING, on=ForFlow)
@within_limit
def ends_at_once(stage: ForFlow, pack: Pack) -> Iterator[Fault]:
    """A side can win before the first move.

    Usually an `if` is true from the start. For example, `demons: 0` is true before the portals have
    summoned anything.

    ```yaml
    - {if: {demons: 0}, do: [{win: marines}]}                # bad, with no figures
    - {if: {demons: 0, portal: 0}, do: [{win: marines}]}    # good, with 'tag: portal' on them
    ```
    """
    wins = [(play[-1].outcome.log[-1].call.trigger, n, play) for n, play in stage.winning.at_once()]
    if wins:
        number, _, play = min(wins, key=lambda win: win[:2])
        trigger, side = stage.script.triggers[number], play[-1].outcome.game.winner
        squads = sorted({marines for other, marines, _ in wins if other == number})
        names = listed(quoted(name) for name, *_ in trigger.conditions)
        yield Fault(
            trigger.path,
            f"the {side} can win before the first move, {with_marines(squads)}: "
            f"{trigger_name(trigger)} fires as the game begins",
            f"what it asks of {names} is true from the start; ask for more"
            if names
            else "give it an 'if', or another event",
            play=Narrator(stage.script, stage.setup, play).told_play(),
        )


@rule("trigger-never-fires", Severity.WARNING, on=ForFlow)
@within_limit
def trigger_never_fires(stage: ForFlow, pack: Pack) -> Iterator[Fault]:
    """A trigger can never fire, whatever the players do and however many marines play.

    The sheet would have a rule for something that never happens.

    ```yaml
    - {event: round-end, if: {round: 6}, do: [{win: invader}]}
    - {event: round-start, if: {round: 9}, do: [{place: wave}]}    # bad: the game is over
    - {event: round-start, if: {round: 4}, do: [{place: wave}]}    # good
    ```
    """
    searches = stage.searches
    for trigger, graph in unfired(searches).items():
        squads = list(filter(trigger.exists_with, searches.squads))
        message = f"{trigger_name(trigger)} never fires"
        if graph is None:
            message += f": the mission is not played {with_marines(trigger.entry.marines)}"
            yield Fault(trigger.path, message, "change its 'marines', or take it out")
            continue
        reason = Reasons(graph, searches.dependencies(squads[-1])).against(trigger)
        why = reason.text.replace(trigger_name(trigger), "it", 1)
        if trigger.verb == "setup":
            why = "its 'if' is false at setup, or the game ends before its turn"
        yield Fault(
            trigger.path,
            f"{message} {with_marines(squads)}: {why}",
            "change what it waits for, or take it out",
            reason.spaces,
            reason.culprits,
        )


def _past_limit(stage: PastLimit, pack: Pack) -> Iterator[Fault]:
    limit = f"{stage.searches.budget.limit:,} steps"
    if len(stage.script.triggers) > limits.SEARCHED_TRIGGERS:
        limit = f"{limits.SEARCHED_TRIGGERS} triggers"
    yield Fault(
        stage.script.triggers[0].path[:1],
        f"not checked in full: the search of the script passed its limit of {limit}",
        "it has too many things that can happen in any order; use fewer counters that go both up "
        "and down, give like things one tag, or list fewer numbers under 'marines'",
        severity=Severity.WARNING,
        cut_short="the search of a script passed its limit",
    )


past_limit: Rule = not_checked.also(PastLimit, _past_limit)
