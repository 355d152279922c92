"""What a figure can do in its activation, as options for the player."""

from collections.abc import Iterator
from dataclasses import replace

from authoring.board.masks import Mask, union
from authoring.games.doom.core.pieces import DoorPiece, PieceId, ZonePiece
from authoring.games.doom2016.play.actions import STOP, GameAction
from authoring.games.doom2016.play.cards import PlayCard
from authoring.games.doom2016.play.offer import Offer
from authoring.games.doom2016.play.rules import attacks, moments, tokens
from authoring.games.doom2016.play.table import Activation, Fighter, Tabletop
from authoring.games.doom2016.views.playing.chances import AttackChances, chances_of
from authoring.games.doom2016.views.playing.options import (
    DIGITS,
    PlayOption,
    PlayQuestion,
    numbered,
    stop,
)
from authoring.games.doom2016.views.playing.reach import PUSH, Halt, halts
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, shields
from authoring.grid import Space, xy
from authoring.phrases import counted, listed
from authoring.render.picture import Tone

LETTERS = {"attack": "a", "open": "o", "pick-up": "p", "use": "u", "sprint": "s", "step": "g"}
"""The key of the first option of each kind. A listed walk is one that frags."""


def card_option(view: Viewpoint, card: PlayCard, *actions: GameAction) -> PlayOption:
    name, text = view.card(card.id)
    note, aside = card.action or "", f"In defense: {shields(card.defense)}."
    return PlayOption(name, actions, note, view.numbers(card), text, aside=aside, card=card)


def effect_option(view: Viewpoint, offer: Offer) -> PlayOption:
    card, price, owner = offer.card, offer.rule.price, offer.owner
    name, text = view.card(card.id)
    if len(alike := card.rules[offer.rule.timing]) > 1:
        name += f", effect {alike.index(offer.rule) + 1}"
    if owner and owner is not offer.this:
        name += f" ({view.figure(owner)})"
    costs = [f"{price.argent} argent"] * bool(price.argent) + ["exhaust"] * price.exhaust
    costs += [f"{price.move} move"] * bool(price.move) + ["discard"] * price.discard
    note = ", ".join(costs) or card.action or ("event" if card.sort == "event" else "")
    held = card if offer.is_from_the_hand else None
    return PlayOption(name, (offer.choice,), note, text=text, card=held)


class TurnOptions:
    """Each is a legal action, or a walk and then one."""

    def __init__(self, view: Viewpoint, table: Tabletop, turn: Activation) -> None:
        self._view, self._table, self._turn, self._figure = view, table, turn, turn.figure
        self._gait, self._spaces = table.gait(turn.figure), table.field.numbering.spaces
        zones = (id for id in table.scenario.listed(ZonePiece) if id not in view.hidden)
        self._halts = halts(table, turn, union(map(table.things.spaces, zones)))
        self._legal = self._halts[0].legal
        self._in_reach = {halt: self._targets(halt) for halt in self._halts}

    def question(self) -> PlayQuestion:
        hand = numbered(self._hand())
        deeds = _lettered([*self._kills(), *self._attacks(), *self._errands()])
        others = numbered([*deeds, *self._sprint(), *self._effects()], DIGITS[len(hand) :])
        last = [stop("Stop here" if self._turn.is_brief else "End the activation")]
        options = (
            *others[: len(deeds)],
            *hand,
            *others[len(deeds) :],
            *self._walks(),
            *last * (STOP in self._legal),
        )
        focus = tuple(self._spaces(self._figure.base))
        is_on_map = any(option.spaces and option.tone for option in options)
        return PlayQuestion(self._prompt(), options, self._context(), focus, is_on_map)

    def _prompt(self) -> str:
        name, points = self._view.figure(self._figure), self._turn.points
        return f"{name}: {counted(points, 'movement point')}" if points else f"{name}: what now?"

    def _context(self) -> str:
        turn, facts = self._turn, []
        if turn.is_brief:
            return "Points that are not spent now are lost."
        if turn.shot:
            aim = self._figure.aim
            shot = turn.shot._replace(
                range=turn.shot.range + aim.range, dice=turn.shot.dice + aim.dice
            )
            facts.append(f"Attack ready, {self._view.shot(shot)}.")
        if self._figure.is_marine and turn.mains > 0:
            facts.append(f"{counted(turn.mains, 'main action')} left.")
        if STOP not in self._legal:
            facts.append("It shares a space, and cannot stay so.")
        return " ".join(facts + ["Stunned."] * self._figure.is_stunned)

    # Cards

    def _hand(self) -> Iterator[PlayOption]:
        offers = {offer.card: offer for offer in self._offers() if offer.is_from_the_hand}
        is_shown = self._figure.is_marine and not self._turn.is_brief
        for card in self._figure.piles.hand if is_shown else ():
            action = GameAction("card", card.id)
            if card not in offers:
                yield self._warned(
                    card_option(self._view, card, *[action] * (action in self._legal))
                )

    def _warned(self, option: PlayOption) -> PlayOption:
        """A card or a sprint takes the place of the attack that is still to be made."""
        is_lost = option.is_open and any(self._in_reach.values())
        return replace(option, aside="Attack first, or that attack is lost.") if is_lost else option

    def _offers(self) -> list[Offer]:
        offers = moments.offers_at_will(self._table, self._turn)
        return [offer for action, offer in offers.items() if action in self._legal]

    def _effects(self) -> list[PlayOption]:
        return [effect_option(self._view, offer) for offer in self._offers()]

    def _sprint(self) -> Iterator[PlayOption]:
        cards = {card.id: card for card in self._figure.piles.hand}
        sprints = (each for each in self._legal if each.kind == "sprint")
        if options := [card_option(self._view, cards[str(each.what)], each) for each in sprints]:
            speed, focus = self._figure.profile.speed, tuple(self._spaces(self._figure.base))
            text = f"Discard a card for {counted(speed, 'movement point')}."
            then = PlayQuestion("Sprint: discard which card?", (*numbered(options),), text, focus)
            yield self._warned(
                PlayOption("Sprint", (), "main", "", text, LETTERS["sprint"], then=then)
            )

    # On the map

    def _after(self, halt: Halt, label: str, *actions: GameAction, at: Mask) -> PlayOption:
        route: list[Space] = [(step.at[0], step.at[1]) for step in halt.steps]
        route += self._spaces(self._gait.base(halt.pose)) if route else ()
        note = f"walk {halt.cost}" if halt.steps else ""
        spaces = tuple(self._spaces(at))
        return PlayOption(label, halt.steps + actions, note, spaces=spaces, route=tuple(route))

    def _targets(self, halt: Halt) -> dict[Fighter, AttackChances | None]:
        table, shot, base = self._table, self._turn.shot, self._gait.base(halt.pose)
        found = {}
        for target in (table.named(each.who) for each in halt.legal if each.kind == "attack"):
            assert shot
            cover = attacks.has_cover(table, self._figure, base, target)
            found[target] = chances_of(self._view, table, self._figure, target, shot, cover)
        return found

    def _attacks(self) -> list[PlayOption]:
        """Those from here come first. One that needs a walk gets round cover if it can."""
        ways: dict[Fighter, dict[bool, tuple[Halt, AttackChances | None]]] = {}
        for halt, targets in self._in_reach.items():
            for target, odds in targets.items():
                ways.setdefault(target, {}).setdefault(bool(odds and odds.cover), (halt, odds))
        ranked = []
        for target, by_cover in ways.items():
            first, *rest = sorted(by_cover.items(), key=lambda w: (w[1][0].cost > 0, w[0]))
            for way in (first, *rest):
                halt, odds = way[1]
                label, action = (
                    f"Attack {self._view.figure(target)}",
                    GameAction("attack", who=target.name),
                )
                option = replace(
                    self._after(halt, label, action, at=target.base),
                    brief=str(odds or ""),
                    aside=odds.in_full if odds else "",
                    tone=Tone.CAUTION if halt.steps else Tone.BAD,
                    is_listed=way is first or not way[0],
                )
                rank = (-odds.frag, -odds.damage) if odds else (0, 0)
                ranked.append(((way is not first, bool(halt.steps), *rank), option))
        return [option for _, option in sorted(ranked, key=lambda pair: pair[0])]

    def _kills(self) -> Iterator[PlayOption]:
        victims: dict[Fighter, Halt] = {}
        for halt in self._halts:
            if halt.victim:
                is_first = victims.setdefault(halt.victim, halt) is halt
                how = "Glory Kill" if halt.victim.is_staggered else "Telefrag"
                option = self._after(halt, f"{how} {self._view.figure(halt.victim)}", at=halt.pose)
                yield replace(option, tone=Tone.BAD, is_listed=is_first)

    def _errands(self) -> Iterator[PlayOption]:
        """Opening, picking up and using, each from the nearest space."""
        nearest: dict[GameAction, Halt] = {}
        for halt in self._halts:
            for action in halt.legal if halt.is_free or not halt.steps else ():
                if action.kind in ("open", "pick-up", "use"):
                    nearest.setdefault(action, halt)
        for action, halt in nearest.items():
            id = _piece_of(action)
            triggers = tokens.hearing(self._table, id) if action.kind == "use" else []
            known = [each.entry for each in triggers if self._view.knows(each.entry)]
            if triggers and not known and halt.steps:
                continue  # the marines find a secret use only when they are there
            piece, verb = self._table.scenario.map.by_id[id], action.kind.replace("-", " ")
            position = self._table.scenario.setup.after(self._table.current_game().state)
            at = position.mask([position.now(piece)])
            name = self._view.thing(id, position if isinstance(piece, DoorPiece) else None)
            option = self._after(halt, f"{verb.capitalize()} {name}", action, at=at)
            text = " ".join(map(self._view.rule, known)) or self._gift(id)
            if isinstance(piece, DoorPiece):
                option = replace(option, edges=piece.edges, text=text)
            yield replace(option, text=text, tone=None if option.edges else Tone.INFO)

    def _gift(self, id: PieceId) -> str:
        gift = self._table.scenario.pick_ups.get(id)
        if isinstance(gift, int):
            return f"It heals up to {gift} damage."
        names = dict.fromkeys(self._view.card(card.id).name for card in gift.cards) if gift else ()
        return f"Its cards go on top of the deck: {listed(names)}." if names else ""

    def _walks(self) -> Iterator[PlayOption]:
        for halt in self._halts:
            base, pushes = self._gait.base(halt.pose), PUSH in halt.legal
            if not (pushes or (halt.is_free and halt.steps)):
                continue
            label = f"Walk to {xy(self._spaces(base)[0])}" + " and push figures aside" * pushes
            label = label if halt.steps else "Stay, and push figures aside"
            targets = self._in_reach[halt].items()
            hits = "; ".join(f"{self._view.figure(f)}: {odds or 'in range'}" for f, odds in targets)
            left = self._turn.points - halt.cost
            yield replace(
                self._after(halt, label, *[PUSH] * pushes, at=base),
                note=f"{counted(halt.cost, 'point')}, {left} left" * bool(halt.steps),
                aside=f"From there it can attack {hits}." if hits else "",
                tone=Tone.GOOD,
                is_listed=not halt.steps,
            )


def _piece_of(action: GameAction) -> PieceId:
    field, _, number = str(action.what).rpartition("/")
    return PieceId(field or ("doors" if action.kind == "open" else "tokens"), int(number))


def _lettered(options: list[PlayOption]) -> list[PlayOption]:
    letters = dict(LETTERS)
    return [replace(each, key=letters.pop(each.actions[-1].kind, "")) for each in options]


def preview_of(view: Viewpoint, table: Tabletop, option: PlayOption) -> PlayQuestion | None:
    """What an action card or a sprint would allow by its numbers, before its effects."""
    turn, kinds = table.activation, {each.kind for each in option.actions}
    if turn and (option.then or "sprint" in kinds):
        turn = replace(turn, points=turn.points + turn.figure.profile.speed, shot=None)
    elif turn and option.card and "card" in kinds:
        turn = replace(turn, points=turn.points + option.card.speed, shot=option.card.shot)
    else:
        return None
    return TurnOptions(view, table, turn).question()
