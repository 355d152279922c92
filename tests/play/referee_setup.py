"""The referee on the first lines of a log: who stands where, and with which cards."""

from collections import Counter

from authoring.games.doom2016.model import cards as kinds
from tests.play.referee_books import Body
from tests.play.referee_cards import Deck, set_of
from tests.play.referee_log import require
from tests.play.referee_script import put_down, waiting_figures


def set_up(books, settle):
    line = books.lines.take("setup")
    put_down(books, line, waiting_figures(books))
    _place_marines(books, line)
    _build_decks(books, line)
    for marine in books.marines:
        books.draw(marine.name, 3)
    _give_squad_cards(books, settle)
    if books.threat and books.threat.threat_tokens:
        books.threat_tokens = books.threat.threat_tokens.start
    if books.threat and books.threat.doors_open_portals:
        books.portals_due = set(books.present("portals")) & books.state.active


def _place_marines(books, line):
    cards = books.pack.all(kinds.Marine)[: books.state.marines]
    names = [name for name in line["figures"] if "#" not in name]
    require(names == [card.id for card in cards], "marines play in the order of their cards")
    starts = books.position.starts if books.mission.starts else []
    pads = books.teleporters(active=True)
    for card in cards:
        marine = Body(card.id, card, card.health)
        marine.kept = [key for key, each in books.cards.items() if each.owner == card.id]
        at, free = tuple(line["figures"][card.id]), books.free_for(marine)
        allowed = [start for start in starts if start in free][:1]
        if not allowed:
            near = {space for pad in pads for space in books.position.for_steps.neighbours(pad)}
            allowed = (near | set(pads)) & free or free
        require(at in allowed, f"{card.id} cannot start there")
        marine.at, books.bodies[card.id] = at, marine
        books.marines.append(marine)


def _own_first(books, model, is_wanted=bool):
    cards = [card for card in books.pack.all(model) if is_wanted(card)]
    return [card for card in cards if not books.pack.is_from_the_box(card)] or cards


def _build_decks(books, line):
    mission, pack = books.mission, books.pack
    require(not mission.invasion or line["invasion"] in mission.invasion, "another invasion card")
    sets = line["event_sets"]
    require(len(set(sets)) == 3 and set(mission.event_sets) <= set(sets), "other event sets")
    books.decks["invader"].layers = [sum((set_of(books.cards, id) for id in sets), Counter())]
    standard = _own_first(books, kinds.WeaponSet, lambda weapon: weapon.role == "standard")[0]
    fixed, chosen = {each.marine: list(each.weapons) for each in mission.loadouts}, Counter()
    for marine in books.marines:
        first, *weapons = ids = line["weapons"][marine.name]
        require(first == standard.id, "a deck has the standard set")
        require(weapons == fixed.get(marine.name, weapons), "the mission gives other weapons")
        if marine.name not in fixed:
            roles = [pack.get(kinds.WeaponSet, id).role for id in set(weapons)]
            require(roles == ["starting"] * 2, "a deck has two different starting weapons")
            chosen.update(weapons)
        books.decks[marine.name] = Deck()
        books.decks[marine.name].layers = [sum((set_of(books.cards, i) for i in ids), Counter())]
        if id := line["classes"].get(marine.name):
            marine.kept.append(f"class/{id}")
    for id, number in chosen.items():
        require(number <= (pack.get(kinds.WeaponSet, id).tokens or 4), f"too few of {id}")
    require(bool(line["classes"]) != ("class" in mission.without), "class cards are wrong")
    rewards = _own_first(books, kinds.GloryKill)
    books.decks["glory-kill"] = Deck()
    books.decks["glory-kill"].layers = [Counter({f"glory-kill/{c.id}": c.copies for c in rewards})]


def _give_squad_cards(books, settle):
    number = len(books.marines)
    cards = _own_first(books, kinds.Squad, lambda card: card.marines == number)
    if cards and "squad" not in books.mission.without:
        for _ in range(min(cards[0].copies, number)):
            line = books.lines.take("gain", card=f"squad/{cards[0].id}")
            books.bodies[line["figure"]].kept.append(line["card"])
            books.moment("gain", books.bodies[line["figure"]])
            settle()
    for marine in books.marines:
        marine.health += sum(act.health or 0 for act in books.lasting(marine))
