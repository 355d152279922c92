"""Each decision of the engine in words. A new topic needs a method here, named after it."""

from collections.abc import Callable, Iterator
from typing import cast

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.script.interpreter import Pause
from authoring.games.doom2016.model.card_effects import Act, Timing
from authoring.games.doom2016.model.cards import Demon, Group
from authoring.games.doom2016.play.actions import STOP, Decision, GameAction
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.rules import summoning
from authoring.games.doom2016.play.rules.acts import ACT_UNITS
from authoring.games.doom2016.play.table import Fighter, Tabletop
from authoring.games.doom2016.views.playing.attack_questions import AttackQuestions
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion
from authoring.games.doom2016.views.playing.standing import (
    demon_numbers,
    group_name,
    times,
)
from authoring.games.doom2016.views.playing.turns import TurnOptions, card_option, effect_option
from authoring.games.doom2016.views.playing.viewpoint import (
    Viewpoint,
)
from authoring.grid import xy
from authoring.phrases import capital, counted, listed
from authoring.render.picture import Tone

_MOMENTS: dict[Timing, str] = {
    "play": "{who} has played a card.",
    "gain": "{who} has gained a card.",
    "status": "It is the status phase.",
    "activate": "{who} activates.",
    "activation-end": "The activation of {who} ends.",
    "round-end": "The round ends.",
    "open": "{who} has opened a door.",
    "frag": "{who} is fragged.",
    "glory-kill": "{who} has made a Glory Kill.",
}
_PLAYED = ("card", "event-card", "ability")


def question_for(view: Viewpoint, table: Tabletop, decision: Decision) -> PlayQuestion:
    if decision.topic == "act" and table.activation:
        return TurnOptions(view, table, table.activation).question()
    return _Questions(view, table, decision).question()


def option_text(view: Viewpoint, decision: Decision, number: int) -> str:
    """One option of a script's `choose`. What a secret one leads to is not given away."""
    pause = cast(Pause, decision.about)
    assert pause.effect and pause.effect.choose
    option, trigger = (
        pause.effect.choose[number],
        view.scenario.script.triggers[pause.run.call.trigger],
    )
    if option.text.strip() or not view.knows(trigger.entry):
        return view.plain(option.text) or f"Option {number + 1}"
    return view.plain(view.wording.effects(option.do, trigger.entry))


class _Questions(AttackQuestions):
    def _a_space(self, action: GameAction) -> PlayOption:
        x, y, *size = action.at
        width, height = size or (1, 1)
        spaces = tuple((x + dx, y + dy) for dy in range(height) for dx in range(width))
        bases = self._table.field.numbering.mask(spaces)
        under = listed(self._view.figure(f) for f in self._table.on_map() if f.base & bases)
        note = f"{width} by {height}" if width != height else ""
        return PlayOption(
            f"At {x},{y}", (), note, under and f"{under} is there", spaces=spaces, tone=Tone.GOOD
        )

    def _a_card(self, piles: Piles) -> Callable[[GameAction], PlayOption]:
        cards = {card.id: card for card in piles.hand}
        return lambda action: card_option(self._view, cards[str(action.what)])

    def _a_holder(self, action: GameAction) -> PlayOption:
        id, view = str(action.what), self._view
        demon = self._table.scenario.demons.get(id)
        costly = (
            card
            for card in (demon.abilities if demon else ())
            if any(rule.price.argent for rules in card.rules.values() for rule in rules)
        )
        text = " ".join(": ".join(view.card(card.id)) for card in costly)
        text = text or ("It has no use for argent." if id else "It joins the next summoned group.")
        note = f"has {self._table.argent[id]}"
        return PlayOption(capital(view.argent_holder(id)), note=note, text=text)

    # Cards and effects

    def _effect(self) -> PlayQuestion:
        offers = cast("dict[GameAction, Offer]", self._about)
        first = next(iter(offers.values()))
        moment = _MOMENTS.get(first.rule.timing, "").format(who=self._who)
        context = self._strike_now(first.strike) if first.strike else capital(moment)
        question = self._ask("Use a card?", lambda a: effect_option(self._view, offers[a]), context)
        return self._at(first.strike, question) if first.strike else question

    def _target(self) -> PlayQuestion:
        act = cast(Act, self._about)
        played = (line["card"] for line in self._table.log[::-1] if line["event"] in _PLAYED)
        name, text = self._view.card(next(played, ""))
        prompt = ACT_UNITS[act.verb].prompt.format(act.value)
        return self._ask(prompt, self._a_figure, f"{name}: {text}" if text else name)

    def _discard(self) -> PlayQuestion:
        piles = cast(Piles, self._about)
        who = capital(self._view.figure(piles.owner))
        return self._ask("Discard which card?", self._a_card(piles), f"{who} must discard a card.")

    def _burn(self) -> PlayQuestion:
        cards, context = self._a_card(self._table.invader), "Each gives 1 argent."
        return self._ask("Discard a card for argent?", cards, context, otherwise="Keep the rest")

    def _argent(self) -> PlayQuestion:
        return self._ask("Which card gains 1 argent?", self._a_holder)

    def _pay(self) -> PlayQuestion:
        return self._ask("Which card loses 1 argent?", self._a_holder)

    # Places

    def _respawn(self) -> PlayQuestion:
        context = "Pick an active teleporter. A demon on it is fragged."
        return self._ask(f"Where does {self._who} respawn?", self._a_space, context)

    def _place(self) -> PlayQuestion:
        figure = cast(Fighter, self._decision.figure)
        context = "It is summoned."
        if figure.is_on_map:
            context = "It must make room."
        elif figure.is_marine:
            context = "Another marine stands on the teleporter."
        return self._ask(
            f"Where does {self._who} go?", self._a_space, context, focus=self._table.summoning
        )

    def _escort(self) -> PlayQuestion:
        id = cast(PieceId, self._about)
        prompt, focus = f"Move {self._view.thing(id)} one step?", self._table.things.spaces(id)
        context = f"{self._who} escorts it as the round ends."
        return self._ask(prompt, self._a_space, context, otherwise="Leave it here", focus=focus)

    def _landing(self) -> PlayQuestion:
        token, _ = cast(Pause, self._about).run.drops[0]
        prompt = f"Where does {self._view.thing(token)} land?"
        return self._ask(prompt, self._a_space, "Its carrier is fragged, and drops it.")

    # The script

    def _choose(self) -> PlayQuestion:
        view, pause = self._view, cast(Pause, self._about)
        trigger = view.scenario.script.triggers[pause.run.call.trigger].entry
        choices = pause.effect.choose if pause.effect and view.knows(trigger) else None

        def option(action: GameAction) -> PlayOption:
            label = option_text(view, self._decision, int(action.what))
            # As on the sheet, the author's own text stands in place of the effects.
            own = choices[int(action.what)] if choices and not trigger.text else None
            effects = view.wording.effects(own.do, trigger) if own and own.text else ""
            return PlayOption(label, text=view.plain(effects))

        context = view.plain(trigger.text) if choices else ""
        return self._ask("The marines choose one.", option, context)

    # The invader

    def _type(self) -> PlayQuestion:
        def option(action: GameAction) -> PlayOption:
            demons = [each for each in self._table.demons if each.profile.id == action.what]
            label = times(self._view.name(Demon, str(action.what)), len(demons))
            spaces = tuple(at for each in demons for at in self._spaces(each.base))
            numbers = demon_numbers(self._view, demons[0].profile)
            return PlayOption(label, brief=numbers, spaces=spaces, tone=Tone.INFO)

        return self._ask("Which demons activate?", option, "Each kind does so once in a round.")

    def _figure(self) -> PlayQuestion:
        return self._ask("Which of them goes next?", self._a_figure)

    def _portal(self) -> PlayQuestion:
        table, threat = self._table, self._table.scenario.threat
        tokens = threat and threat.threat_tokens
        is_paid = tokens and STOP in self._decision.options

        def option(action: GameAction) -> PlayOption:
            id, is_summon = PieceId("portals", int(action.what)), action.kind == "summon"
            tier, spaces = (
                table.scenario.mission.portals[id.number].tier,
                self._spaces(table.things.portals[id]),
            )
            groups = (group_name(self._view, group) for group in summoning.groups_at(table, id))
            price = (tokens.summon.get(tier, 0) if is_summon else 1) if tokens and is_paid else 0
            return PlayOption(
                f"{'Summon at' if is_summon else 'Turn up'} {tier}, {xy(spaces[0])}",
                note=counted(price, "token") if price else "",
                brief=", or ".join(groups),
                spaces=tuple(spaces),
                tone=Tone.INFO,
            )

        context = f"You have {counted(table.threat_tokens, 'threat token')}." if tokens else ""
        return self._ask("Which portal?", option, context, otherwise="No more")

    def _group(self) -> PlayQuestion:
        table, groups = self._table, cast("list[Group]", self._about)

        def option(action: GameAction) -> PlayOption:
            group = groups[int(action.what)]
            return PlayOption(group_name(self._view, group), text=" ".join(self._members(group)))

        where = f"The {groups[0].tier} portal at {xy(self._spaces(table.summoning)[0])} opens."
        return self._ask("Summon which group?", option, where, focus=table.summoning)

    def _members(self, group: Group) -> Iterator[str]:
        if lacking := sum(group.demons.values()) - len(summoning.members(self._table, group)):
            yield f"The supply lacks {lacking} of them."
        for id in group.demons:
            profile = self._table.scenario.demons[id]
            numbers = f"{profile.health} health, {demon_numbers(self._view, profile)}"
            yield f"{self._view.name(Demon, id)}: {numbers}."
