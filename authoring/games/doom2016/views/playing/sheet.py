"""What a player can look up during a game: the mission's rules, and the cards on the table."""

from collections.abc import Iterator

from authoring.findings import StyledLine
from authoring.games.doom2016.model.cards import Demon, Objective, Threat
from authoring.games.doom2016.play.piles import Piles
from authoring.games.doom2016.play.stand_ins import grouped
from authoring.games.doom2016.play.table import INVADER, Tabletop
from authoring.games.doom2016.views.playing.standing import demon_numbers, group_name, standing
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, shields
from authoring.phrases import capital, listed

Sections = dict[str, list[StyledLine]]


def visible_hands(view: Viewpoint, table: Tabletop) -> list[Piles]:
    """That of the side or the marine who is active comes first."""
    active = table.activation and table.activation.figure.piles
    every = (*(marine.piles for marine in table.marines), table.invader)
    return sorted((p for p in every if view.sees_hand_of(p.owner)), key=lambda p: p is not active)


def hand_title(view: Viewpoint, piles: Piles) -> str:
    return "The invader's hand" if piles.owner == INVADER else f"{view.figure(piles.owner)}'s hand"


def stand_in_lines(view: Viewpoint) -> list[StyledLine]:
    return [_entry(name, words) for name, words in grouped(view.scenario.stand_ins)]


def sheet(view: Viewpoint, table: Tabletop) -> Sections:
    """Under their headings. Empty sections are left out."""
    sections = standing(view, table) | {
        "Rules": list(_rules(view)),
        **{hand_title(view, p): list(_hand(view, p)) for p in visible_hands(view, table)},
        "The marines' cards": list(_kept(view, table)),
        "Demon cards": list(_demon_cards(view, table)),
        "The invasion card": list(_invasion(view, table)),
        "Stand-ins: guesses, and not the game's numbers": stand_in_lines(view),
        "Only words, which have no effect in this game": list(_only_words(view)),
    }
    return {heading: lines for heading, lines in sections.items() if lines}


def _entry(name: str, text: str) -> StyledLine:
    return [(f"{name}: ", "bold"), (text, "")] if name else [(text, "")]


def _only_words(view: Viewpoint) -> Iterator[StyledLine]:
    mission, marines = view.scenario.mission, view.scenario.marines
    if names := dict.fromkeys(view.card(id).name for id in view.idle_cards):
        yield _entry("The texts of", listed(names, most=50))
    if mission.special_rules:
        yield _entry("", "The special rules")
    for trigger in mission.triggers:
        if not trigger.is_run and view.knows(trigger) and trigger.exists_with(marines):
            yield _entry("", view.rule(trigger))


def _rules(view: Viewpoint) -> Iterator[StyledLine]:
    scenario, mission = view.scenario, view.scenario.mission
    texts = [("", mission.briefing), ("Special rules", mission.special_rules)]
    triggers = list(mission.triggers)
    cards: list[Objective | Threat | None] = [scenario.objective, scenario.threat]
    for card in filter(None, cards):
        texts.append((card.name, card.text))
        triggers += (t for t in card.triggers if t.secret or t.when or t.text or not card.text)
    yield from (_entry(name, view.plain(text)) for name, text in texts if text.strip())
    for trigger in triggers:
        if view.knows(trigger) and trigger.exists_with(scenario.marines):
            yield _entry("Secret" * trigger.secret, view.rule(trigger))


def _hand(view: Viewpoint, piles: Piles) -> Iterator[StyledLine]:
    for card in piles.hand:
        name, text = view.card(card.id)
        facts = filter(
            None, (card.action, view.numbers(card), f"defends with {shields(card.defense)}")
        )
        yield _entry(name, f"{capital('; '.join(facts))}. {text}")
    yield [(f"{len(piles.deck)} in the deck, {len(piles.discards)} discarded", "dim")]


def _kept(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    cards = (card for marine in table.marines for card in marine.kept if card.sort == "kept")
    return (_entry(*view.card(card.id)) for card in dict.fromkeys(cards))


def _demon_cards(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    """A demon's card is face down until it has been on the map."""
    for id in view.scenario.demons if view.knows_secrets else table.types_on_map():
        demon = view.scenario.demons[id]
        facts = [f"health {demon.health}"] * bool(demon.health)
        facts += [f"staggered at {demon.stagger} damage"] * bool(demon.stagger)
        facts += demon_numbers(view, demon), f"special defense: {shields(demon.special_defense)}"
        facts += ["tough"] * demon.is_tough + ["flying"] * demon.is_flying
        yield _entry(view.name(Demon, id), "; ".join(facts))
        for card in demon.abilities:
            name, text = view.card(card.id)
            argent = max(
                (r.price.argent for rules in card.rules.values() for r in rules), default=0
            )
            yield [(f"  {name}{f' ({argent} argent)' * bool(argent)}: ", "dim"), (text, "")]


def _invasion(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    for group in table.invasion.groups if table.invasion and view.knows_secrets else ():
        yield _entry(group.tier.capitalize(), group_name(view, group))
