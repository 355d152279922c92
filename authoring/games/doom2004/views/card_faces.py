"""How each kind of DOOM 2004 card is printed. Invaders and weapons get reference cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from authoring.games.doom.views.printing import DoomPrinter, card_sign
from authoring.games.doom2004.model import cards
from authoring.model.document import Document
from authoring.printing.content import Band, CardBack, CardFace, Paragraph
from authoring.printing.printer import NO_BREAK, UNVERIFIED
from authoring.render.svg_emblems import Emblem, emblem_drawing

ABILITIES = {
    "accuracy": "Accuracy",
    "aim": "Aim",
    "blast": "Blast",
    "blow-through": "Blow-through",
    "deadly": "Deadly",
    "knockback": "Knockback",
    "scuttle": "Scuttle",
    "seeking": "Seeking",
    "sweep": "Sweep",
    "watchful": "Watchful",
}


def faces(document: Document, printer: DoomPrinter) -> list[CardFace]:
    match document:
        case cards.Invader():
            return [_invader(document, printer)]
        case cards.Weapon2004():
            return [_weapon(document, printer)]
        case cards.SpawnCard():
            return [_spawn(document, printer)]
        case cards.EventCard2004():
            when = Paragraph((), printer.text(document.when), path=("when",))
            body = (*[when] * bool(when.lead), *printer.paragraphs(document, "text"))
            return [_in_the_deck(printer.card(document, "Event", "red", "flame", *body), printer)]
        case cards.MarineCard():
            text = printer.paragraphs(document, "text")
            return [printer.card(document, "Marine", "green", "marine", *text)]
    return printer.plain_cards(document)


def _in_the_deck(face: CardFace, printer: DoomPrinter) -> CardFace:
    """Events and spawn cards are shuffled together."""
    return replace(face, back=CardBack(printer.word("Event"), "red", "flame"))


def _attack(
    attacker: cards.Invader | cards.Weapon2004, printer: DoomPrinter, *more_traits: str
) -> Iterator[Paragraph]:
    def doubt(field: str) -> str:
        return UNVERIFIED * (field in attacker.unverified)

    for dice in printer.dice(cards.Die2004, attacker.dice, ("dice",)):
        yield replace(dice, text=(*dice.text, doubt("dice")))
    abilities = (
        printer.word(ABILITIES[name]) + f"{NO_BREAK}×{times}" * (times > 1) + doubt("abilities")
        for name, times in Counter(attacker.abilities).items()
    )
    traits = (printer.word("Melee") + doubt("melee")) * attacker.melee, *abilities, *more_traits
    if any(traits):
        yield Paragraph((), (" · ".join(filter(None, traits)),), path=("abilities",))
    yield from printer.paragraphs(attacker, "text")


def _invader(invader: cards.Invader, printer: DoomPrinter) -> CardFace:
    doubts = invader.unverified
    stats = (
        printer.stat("speed", "Movement", invader.movement, "movement" in doubts),
        printer.stat("armor", "Armor", invader.armor, "armor" in doubts),
        printer.stat("health", "Wounds", invader.wounds, "wounds" in doubts),
    )
    body = _attack(invader, printer, printer.base_size(invader))
    face = printer.card(invader, "Invader", "red", "demon", *body)
    sign = card_sign(printer.monster_emblem(invader))
    return replace(face, stats=stats, sign=sign, art=(printer.portrait(invader),))


def _weapon(weapon: cards.Weapon2004, printer: DoomPrinter) -> CardFace:
    body = list(_attack(weapon, printer))
    if weapon.ammo:
        ammo = printer.name_of(cards.Token2004, weapon.ammo)
        body.append(Paragraph((ammo,), (f"{printer.word('Ammo')}:",), path=("ammo",)))
    back = CardBack(printer.word("Weapon"), "cyan", "weapon")
    return CardFace(
        weapon.name,
        *back,
        back,
        body=tuple(body),
        doubt=printer.doubt(weapon),
        photo=printer.photo(weapon, weapon.picture),
        art=(printer.weapon_art(weapon),),
        sign=card_sign(printer.token_emblem(weapon)),
    )


def _spawn(card: cards.SpawnCard, printer: DoomPrinter) -> CardFace:
    sign = emblem_drawing(Emblem("", "disc", "purple", "demon"))
    body: list[Paragraph | Band] = []
    for index, group in enumerate(card.groups):
        if index:
            body.append(Paragraph((printer.word("or"),), style="aside", path=("groups",)))
        body.append(Band(sign, "purple", ((printer.group(group.invaders),),), ("groups", index)))
    face = printer.card(card, "Spawn", "purple", "portal", *body)
    art = printer.lineup(id for group in card.groups for id in group.invaders)
    return _in_the_deck(replace(face, art=art), printer)
