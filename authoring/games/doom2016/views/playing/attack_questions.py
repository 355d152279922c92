"""The decisions during an attack, in words."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from authoring.games.doom2016.play.actions import GameAction
from authoring.games.doom2016.play.cards import Shot
from authoring.games.doom2016.play.rules import attacks
from authoring.games.doom2016.play.table import Fighter, Strike
from authoring.games.doom2016.views.playing.chances import chances_of
from authoring.games.doom2016.views.playing.options import PlayOption, PlayQuestion
from authoring.games.doom2016.views.playing.questioner import Questioner
from authoring.games.doom2016.views.playing.viewpoint import (
    health_left,
    shields,
)
from authoring.phrases import capital, counted
from authoring.render.picture import Tone


class AttackQuestions(Questioner):
    def _strike_now(self, strike: Strike) -> str:
        view, defender = self._view, strike.defender
        attacker, target = view.figure(strike.attacker), view.figure(defender)
        if strike.dealt is not None:
            return f"{attacker} has dealt {strike.dealt or 'no'} damage to {target}."
        told = f"{attacker} attacks {target} ({health_left(defender)} health)"
        if not (strike.rolls or strike.revealed):
            return f"{told} with {view.dice(strike.dice)}{', in cover' * strike.cover}."
        rolled = "+".join(map(str, strike.rolls)) or "0"
        rolled += f", and {strike.bonus} more," * bool(strike.bonus)
        outcome = f"{strike.damage or 'no'} damage" + ", a frag" * (
            strike.damage >= health_left(defender)
        )
        return f"{told}: {rolled} against {shields(strike.shields)}. Result so far: {outcome}."

    def _at(self, strike: Strike, question: PlayQuestion) -> PlayQuestion:
        fighters = (f for f in (strike.defender, strike.attacker) if f.is_on_map)
        return replace(question, focus=tuple(at for f in fighters for at in self._spaces(f.base)))

    def _a_die(self, action: GameAction) -> PlayOption:
        strike, index = cast(Strike, self._about), int(action.what)
        die = strike.dice[index]
        shows = f", showing {strike.rolls[index]}" if strike.rolls else ""
        faces = f"faces: {' '.join(map(str, die.faces))}"
        return PlayOption(capital(f"{self._view.die(die)} die{shows}"), brief=faces)

    def _in_strike(
        self, prompt: str, option: Callable[[GameAction], PlayOption], otherwise: str = ""
    ) -> PlayQuestion:
        strike = cast(Strike, self._about)
        return self._at(
            strike, self._ask(prompt, option, self._strike_now(strike), otherwise=otherwise)
        )

    def _drop(self) -> PlayQuestion:
        return self._in_strike("Give up which die?", self._a_die)

    def _reroll(self) -> PlayQuestion:
        picked = len(cast(Strike, self._about).dice) - len(self._actions)
        if picked:
            done = f"No, reroll the {counted(picked, 'die', 'dice')} picked"
            return self._in_strike("Reroll one more die with it?", self._a_die, done)
        return self._in_strike("Reroll which die?", self._a_die, "Reroll none")

    def _redraw(self) -> PlayQuestion:
        card = self._view.card(cast(Strike, self._about).revealed[-1].id).name
        other = PlayOption("Reveal the next card", text="It counts, even if it is worse.")
        return self._in_strike("Use the cover?", lambda _: other, f"Keep {card}")

    def _attack(self) -> PlayQuestion:
        table, shot = self._table, cast(Shot, self._about)
        attacker = cast(Fighter, self._decision.figure)

        def option(action: GameAction) -> PlayOption:
            target = table.named(action.who)
            cover = attacks.has_cover(table, attacker, attacker.base, target)
            odds, plain = (
                chances_of(self._view, table, attacker, target, shot, cover),
                self._a_figure(action),
            )
            aside = odds.in_full if odds else ""
            return replace(
                plain,
                label=f"Attack {plain.label}",
                brief=str(odds or ""),
                aside=aside,
                tone=Tone.BAD,
            )

        context = f"{self._who} may attack, {self._view.shot(shot)}."
        return self._ask("One more attack: on whom?", option, context, otherwise="Do not attack")
