"""A referee for DOOM 2016 logs, written from the rules and not from the engine.

It goes through the rounds itself, reads each choice and each roll from the log, and raises
`FoulError` at the first line that the rules do not allow, or that is missing.
"""

from collections import Counter

from authoring.games.doom.core.pieces import PieceId
from tests.play import referee_effects as effects
from tests.play import referee_fights as fights
from tests.play import referee_moves as moves
from tests.play import referee_summons as summons
from tests.play.referee_books import Books, GameOverError, Turn
from tests.play.referee_log import FoulError, require
from tests.play.referee_script import ScriptReferee
from tests.play.referee_setup import set_up

LAST_ROUND, INVADER_CARDS = 40, 6


def judge(setup, log):
    """`setup` is the map's position for the number of marines. Returns the referee's books."""
    books = Books(setup, log)
    try:
        LogReferee(books).follow_game()
    except FoulError as foul:
        raise FoulError(f"{foul}\n{books.lines.excerpt()}") from None
    return books


class LogReferee:
    def __init__(self, books):
        self.books, self.lines, self.script = books, books.lines, ScriptReferee(books)
        self.initiative = []

    def follow_game(self):
        winner = None
        try:
            set_up(self.books, self._follow_cards)
            self.settle("setup")
            for self.books.round in range(1, LAST_ROUND + 1):
                self._round()
        except GameOverError as over:
            winner = over.winner
        self.lines.take("end", winner=winner)
        require(self.lines.comes(None), "a line follows the end")

    def _follow_cards(self):
        while effects.follow(self.books):
            pass

    def settle(self, event=None):
        """Follows all that happens by itself, up to the next choice of a player."""
        books = self.books
        while True:
            summons.summon_those_due(books)
            if event:
                books.happen(event)
                event = None
            if self._aside() or self.script.run_next():
                continue
            if not books.opened_from:
                break
            summons.reveal_portals(books)  # the script may have laid more behind the door
            books.opened_from = None
        effects.discard_those_played(books)

    def _aside(self):
        """What a card does, with the moves and attacks that it gives outside an activation."""
        books, line = self.books, self.lines.next
        if self.lines.comes("trigger"):
            return False
        body = books.bodies.get(line.get("figure"))
        is_own = books.turn and books.turn.body is body
        if self.lines.comes("attack") and (box := effects.extra_attack(books, line)):
            fights.attack(books, self.lines.take("attack"), box)
        elif self.lines.comes("step") and not is_own:
            moves.step(books)
        elif self.lines.comes("push"):
            moves.push(books)
        else:
            return effects.follow(books)
        return True

    def _at_rest(self):
        """Before a player's own choice: what cards allowed has been used, or is lost."""
        books = self.books
        if books.in_attack:
            require(self.lines.comes("attack"), "nothing comes between an attack and its cards")
            return
        books.audit_argent()
        books.licences, books.moments = [], []
        for body in books.standing():
            if not (books.turn and books.turn.body is body):
                body.points = 0

    # A round

    def _round(self):
        books = self.books
        self._at_rest()
        summons.threat_acts(books, self.settle)
        self.settle("round-start")
        self._shuffle_initiative()
        self._invader_draws()
        while self.initiative:
            name = self.initiative.pop(0)
            if name == "invader":
                self._activate_a_type()
            else:
                self._activate_marine(books.bodies[name])
        moves.escort(books, self.settle)
        self._at_rest()
        books.moment("round-end")
        self.settle("round-end")

    def _shuffle_initiative(self):
        books = self.books
        cards = list(self.lines.take("round", number=books.round)["initiative"])
        due = Counter(invader=min(len(books.types()), INVADER_CARDS))
        for marine in books.marines:
            due[marine.name] = 1 + sum(act.initiative or 0 for act in books.lasting(marine))
        require(Counter(cards) == +due, f"the initiative deck is {dict(due)}")
        books.exhausted.clear()
        self.initiative = cards

    def _invader_draws(self):
        books, deck = self.books, self.books.decks["invader"]
        books.draw("invader", max(6 - deck.hand.total(), 0))
        discarded = 0
        while self.lines.comes("discard", figure="invader"):
            cards = self.lines.take("discard")["cards"]
            for card in cards:
                deck.give_up(card, deck.discards)
            discarded += len(cards)
            books.argent_due += len(cards)
            require(discarded <= 3 and "argent" not in books.mission.without, "too many discards")
        books.moment("status")
        self.settle()

    # Activations

    def _activate_a_type(self):
        books = self.books
        if not books.types() - books.exhausted:
            return
        require(self.lines.comes("activate"), "a ready type must be activated")
        card = books.on_the_map(self.lines.next["figure"]).card
        require(card.id in books.types() - books.exhausted, "it is no ready type")
        books.exhausted.add(card.id)
        left = [demon for demon in books.demons() if demon.card is card]
        while left := [demon for demon in left if demon.at]:
            demon = books.bodies.get(self.lines.take("activate")["figure"])
            require(demon in left, "each figure of the type activates once")
            left.remove(demon)
            self._begin(Turn(demon, attack=card.attack))
            demon.points = card.speed
            self._follow_turn()
            self._end()

    def _activate_marine(self, marine):
        books, deck = self.books, self.books.decks[marine.name]
        self.lines.take("activate", figure=marine.name)
        self._begin(Turn(marine))
        if not marine.at:
            moves.respawn(books, marine)
        self._follow_turn()
        deck.clear_up()
        books.draw(marine.name, max(3 - deck.hand.total(), 0))
        self._end()

    def _begin(self, turn):
        self._at_rest()
        self.books.newcomers = []
        self.books.turn, turn.body.exhausted = turn, set()

    def _end(self):
        books, cards = self.books, self.initiative
        books.turn.body.next_attack, books.turn = [], None
        if books.newcomers and books.threat and books.threat.doors_open_portals:
            cards += ["invader"] * min(len(books.newcomers), INVADER_CARDS - cards.count("invader"))
            self.initiative = list(self.lines.take("initiative")["initiative"])
            require(sorted(self.initiative) == sorted(cards), "each new type adds a card")

    def _follow_turn(self):
        books, turn = self.books, self.books.turn
        handlers = {
            "step": moves.step,
            "open": moves.open_door,
            "pickup": moves.pick_up,
            "card": self._play_card,
            "sprint": self._sprint,
            "attack": self._attack,
            "use": self._use,
        }
        if turn.body.at:
            books.moment("activate", turn.body)
        self.settle()
        while self.lines.next.get("figure") == turn.body.name and not turn.is_over:
            if not (handler := handlers.get(self.lines.next["event"])):
                break
            self._at_rest()
            handler(books)
            self.settle()
        books.moment("activation-end", turn.body)
        self.settle()
        for body in books.standing():
            require(not books.others_on(body.spaces, body), f"{body.name} ends on another figure")
        turn.body.points = 0

    def _play_card(self, books):
        turn, id = books.turn, self.lines.take("card")["card"]
        deck = books.deck_of(turn.body)
        deck.give_up(id, deck.played)
        card = books.cards[id]
        is_free = card.printed.action == "main" and turn.follows == card.owner
        if card.printed.action == "main" and not is_free:
            self._spend_main(turn)
        turn.body.points += 0 if is_free else card.printed.speed or 0
        turn.attack, turn.card, turn.follows = card.printed.attack, id, None

    def _spend_main(self, turn):
        turn.mains_taken += 1
        more = 0 if turn.has_sprinted else turn.mains_without_sprint
        require(turn.mains_taken <= turn.mains + more, "he has no main action left")

    def _sprint(self, books):
        turn, deck = books.turn, books.deck_of(books.turn.body)
        deck.give_up(self.lines.take("sprint")["card"], deck.discards)
        turn.has_sprinted, turn.attack, turn.follows = True, None, None
        self._spend_main(turn)
        turn.body.points += turn.body.card.sprint

    def _attack(self, books):
        box, books.turn.attack = books.turn.attack, None
        require(box, "it has no attack left")
        effects.forgo_attacks(books)
        fights.attack(books, self.lines.take("attack"), box)

    def _use(self, books):
        turn, id = books.turn, PieceId(*self.lines.take("use")["thing"])
        triggers = self.script.uses(id)
        require(turn.body.is_marine and books.has(id) and triggers, "it cannot be used now")
        reach = books.range(turn.body.spaces, books.spaces_of(id))
        require(reach <= (id.field != "doors"), "it is too far away")
        if any(trigger.is_main_action for trigger in triggers):
            self._spend_main(turn)
        if (card := books.objective) and any(a is b for a in triggers for b in card.triggers):
            self._pay_for_use(turn, card)
        books.happen("use", id, turn.body, min(books.spaces_of(id)))

    def _pay_for_use(self, turn, objective):
        deck, most = self.books.deck_of(turn.body), objective.uses
        turn.objective_uses += 1
        require(not most or turn.objective_uses <= most, "he has used the objective too often")
        for _ in range(objective.use_discards):
            (card,) = self.lines.take("discard", figure=turn.body.name)["cards"]
            deck.give_up(card, deck.discards)
