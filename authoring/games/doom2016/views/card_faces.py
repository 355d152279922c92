"""How each kind of DOOM 2016 card is printed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from authoring.colors import Color
from authoring.games.doom.model.documents import ScriptCard
from authoring.games.doom.model.numbers import MOST_MARINES
from authoring.games.doom.model.triggers import nested
from authoring.games.doom.views.names import CardNames, names_in
from authoring.games.doom.views.printing import DoomPrinter, card_sign
from authoring.games.doom.views.script_sections import by_marines
from authoring.games.doom.views.sheet_map import in_short
from authoring.games.doom.views.trigger_wording import TriggerWording
from authoring.games.doom2016.model import cards
from authoring.model.document import Document
from authoring.printing.content import Band, CardBack, CardFace, CardSize, Icon, Paragraph, Text
from authoring.printing.printer import NO_BREAK
from authoring.render.svg import PIPS
from authoring.render.svg_emblems import Emblem, emblem_drawing

PORTALS = {"blue": "Blue portal", "yellow": "Yellow portal", "red": "Red portal"}

_TEXT_CARDS: dict[type, tuple[str, Color, str, CardSize]] = {
    cards.ClassCard: ("Class", "green", "rank", "standard"),
    cards.Squad: ("Squad", "green", "marine", "standard"),
    cards.GloryKill: ("Glory Kill", "yellow", "skull", "mini"),
    cards.Condition: ("Condition", "grey", "stagger", "mini"),
    cards.Objective: ("Objective", "blue", "flag", "standard"),
    cards.Threat: ("Threat", "red", "portal", "standard"),
}


def faces(document: Document, printer: DoomPrinter) -> Iterable[CardFace]:
    match document:
        case cards.Demon():
            return [_demon(document, printer)]
        case cards.Invasion():
            return [_invasion(document, printer)]
        case cards.Marine():
            return [_marine(document, printer)]
        case cards.TextCard() if type(document) in _TEXT_CARDS:
            return [_text_card(document, printer)]
        case cards.WeaponSet():
            return [_action(document, at, printer) for at in range(len(document.cards))]
        case cards.EventSet():
            return [_event(document, at, printer) for at in range(len(document.cards))]
    return printer.plain_cards(document)


def portal_emblem(tier: Color, printer: DoomPrinter, *, face_up: bool) -> Emblem:
    label = printer.word(PORTALS[tier]) + f", {printer.word('face up')}" * face_up
    return Emblem(label, "disc", tier, "portal", pips=PIPS[tier], hollow=not face_up, piles=True)


def groups(card: cards.Invasion, tier: str, printer: DoomPrinter) -> tuple[Text, ...]:
    """A line for each choice that a tier of portal gives."""
    lines = []
    for index, group in enumerate(each for each in card.groups if each.tier == tier):
        joint = f"{printer.word('or')} " * bool(index)
        argent = (f"{NO_BREAK}+", *_argent(group.argent)) if group.argent else ()
        lines.append((joint + printer.group(group.demons), *argent))
    return tuple(lines)


def frag_limit(card: cards.Objective, printer: DoomPrinter) -> Iterator[Paragraph]:
    if card.frags:
        lead = f"{printer.word('Frags for the invader to win')}:"
        yield Paragraph(
            (f"{card.frags}{'*' * ('frags' in card.unverified)}",), (lead,), path=("frags",)
        )


def _argent(cost: int) -> Text:
    return f"{NO_BREAK}{cost}{NO_BREAK}", Icon("argent")


def _defense(value: int | str | None) -> Text:
    if value is None:
        return ()
    return (Icon(value),) if isinstance(value, str) else (str(value), Icon("shield"))


def _abilities(card: cards.Demon | cards.Marine, printer: DoomPrinter) -> Iterator[Paragraph]:
    for index, ability in enumerate(card.abilities):
        action = (Icon(ability.action), NO_BREAK) if ability.action else ()
        cost = (" –", *_argent(ability.argent)) if ability.argent else ()
        lead = (*action, ability.name, *cost, ":")
        yield Paragraph(printer.text(ability.text), lead, path=("abilities", index, "text"))


def _demon(demon: cards.Demon, printer: DoomPrinter) -> CardFace:
    attack, doubts = demon.attack or cards.Attack(), demon.unverified
    traits = (
        printer.word("Flying") * demon.flying,
        printer.word("Tough") * demon.tough,
        printer.base_size(demon),
    )
    body = list(printer.dice(cards.Die2016, attack.dice, ("attack",)))
    if any(traits):
        body.append(Paragraph((), (" · ".join(filter(None, traits)),), path=("name",)))
    stats = (
        printer.stat("speed", "Speed", demon.speed, "speed" in doubts),
        printer.stat("range", "Range", attack.range, "attack" in doubts),
        printer.stat("health", "Health", demon.health, "health" in doubts),
        printer.stat("stagger", "Stagger", demon.stagger, "stagger" in doubts),
    )
    defense = _defense(demon.special_defense)
    face = printer.card(demon, "Demon", "red", "demon", *body, *_abilities(demon, printer))
    corner = (Icon("special"), "\u2009=\u2009", *defense) if defense else ()
    sign = card_sign(printer.monster_emblem(demon))
    return replace(face, stats=stats, corner=corner, sign=sign, art=(printer.portrait(demon),))


def _invasion(card: cards.Invasion, printer: DoomPrinter) -> CardFace:
    bands = (
        Band(emblem_drawing(portal_emblem(tier, printer, face_up=True)), tier, lines, ("groups",))
        for tier in cards.TIERS
        if (lines := groups(card, tier, printer))
    )
    note = printer.name_only_note(card.is_name_only)
    face = printer.card(card, "Invasion", "purple", "portal", *bands, *note)
    return replace(face, art=printer.lineup(id for group in card.groups for id in group.demons))


def _marine(marine: cards.Marine, printer: DoomPrinter) -> CardFace:
    stats = (
        printer.stat("health", "Health", marine.health, "health" in marine.unverified),
        printer.stat("speed", "Sprint", marine.sprint, "sprint" in marine.unverified),
    )
    face = printer.card(marine, "Marine", "green", "marine", *_abilities(marine, printer))
    return replace(face, stats=stats)


def _text_card(card: cards.TextCard, printer: DoomPrinter) -> CardFace:
    caption, color, motif, size = _TEXT_CARDS[type(card)]
    body = [*printer.paragraphs(card, "text"), *printer.name_only_note(card.is_name_only)]
    if not card.is_name_only:
        body += printer.text_on_the_card(card, card.text)
    if isinstance(card, ScriptCard):
        body += _script(card, printer)
    if isinstance(card, cards.Objective):
        body += printer.paragraphs(card, "victory", f"{printer.word('Marine victory')}:")
        body += frag_limit(card, printer)
    corner: Text = ()
    if isinstance(card, cards.Squad) and card.marines:
        corner = str(card.marines), Icon("marine")
    return replace(printer.card(card, caption, color, motif, *body), size=size, corner=corner)


def _script(card: ScriptCard, printer: DoomPrinter) -> Iterator[Paragraph]:
    effects = (effect for each in card.triggers for effect, _ in nested(each.do or ()))
    changed = {name for effect in effects for name in effect.add or effect.set or ()}
    names = CardNames(printer.pack, cards.Demon, changed.union(card.counters))
    wording, triggers = TriggerWording(names, printer.words), printer.card_triggers(card)
    used = {name for each in triggers.values() for name in names_in(each)}
    for name, start in card.counters.items():
        if name in used:
            lead = printer.words("“{name}”", name=printer.words.counter(name)) + ":"
            number = by_marines(start, range(1, MOST_MARINES + 1), printer.words)
            text = printer.words("Starts at {number}.", number=number)
            yield Paragraph((text,), (lead,), path=("counters", name))
    for index, trigger in triggers.items():
        paragraph = printer.trigger(trigger, wording, in_short(trigger.marines))
        yield replace(paragraph, path=("triggers", index))


def _set_card(
    owner: cards.WeaponSet | cards.EventSet, index: int, printer: DoomPrinter, *first: Paragraph
) -> CardFace:
    card, at = owner.cards[index], ("cards", index)
    is_event = isinstance(owner, cards.EventSet)
    texts = (
        each for field in ("text", "flavor") for each in printer.paragraphs(card, field, at=at)
    )
    back = CardBack(printer.word("Action"), "cyan", "weapon")
    if is_event:
        back = CardBack(printer.word("Event"), "red", "flame")
    lacking: Iterable[Paragraph] = ()
    if "cards" in owner.unverified:
        lacking = (
            printer.name_only_note(True)
            if card.is_blank
            else printer.text_on_the_card(owner, card.text)
        )
    return CardFace(
        card.name,
        *back,
        back,
        "mini",
        corner=_defense(card.defense),
        body=(*first, *texts, *lacking),
        footer=owner.name,
        photo=printer.photo(owner, card.picture or getattr(owner, "picture", "")),
        path=at,
    )


def _action(weapon: cards.WeaponSet, index: int, printer: DoomPrinter) -> CardFace:
    card, is_unverified = weapon.cards[index], "cards" in weapon.unverified
    stats = []
    if card.speed is not None:
        stats.append(printer.stat("speed", "Speed", card.speed, is_unverified))
    if card.attack:
        stats.append(printer.stat("range", "Range", card.attack.range, is_unverified))
    dice = printer.dice(
        cards.Die2016, card.attack.dice if card.attack else (), ("cards", index, "attack")
    )
    return replace(
        _set_card(weapon, index, printer, *dice),
        badge=card.action or "",
        motif="shield" if card.action == "reaction" else "speed" if card.speed else "marine",
        art=(printer.weapon_art(weapon),) if card.attack or weapon.role != "standard" else (),
        stats=tuple(stats),
        copies=MOST_MARINES if weapon.role == "standard" else weapon.tokens or 1,
        sign=card_sign(printer.token_emblem(weapon)) if weapon.tokens != 0 else None,
        footer=f"{weapon.name} {card.number or index + 1}/{weapon.full_size}",
        doubt=printer.doubt(weapon),
    )


def _event(events: cards.EventSet, index: int, printer: DoomPrinter) -> CardFace:
    face = _set_card(events, index, printer)
    return replace(face, copies=events.cards[index].copies, doubt=printer.doubt(events))
