"""The referee on the mission's script: it knows which trigger is due, and what that must do."""

from collections import Counter

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.events import Event, is_within
from authoring.games.doom.model.numbers import number_for
from authoring.games.doom.model.triggers import nested
from authoring.grid import rectangle
from tests.play import referee_fights as fights
from tests.play import referee_summons as summons
from tests.play.referee_books import SMALL, Body, GameOverError
from tests.play.referee_log import require


class ScriptReferee:
    def __init__(self, books):
        self.books, marines = books, books.state.marines
        self.names = {}
        for id, piece in books.map.by_id.items():
            if books.map.entry(id).exists_with(marines):
                for name in {books.map.entry(id).tag, piece.document_id}:
                    self.names.setdefault(name, []).append(id)
        objective = books.objective if books.objective and self._has_a_say() else None
        sources = [books.mission, *filter(None, (objective, books.threat))]
        self.triggers = [
            trigger
            for source in sources
            for trigger in source.triggers
            if trigger.is_run and (not trigger.marines or marines in trigger.marines)
        ]
        self.counters = {
            name: number_for(start, marines) for s in sources for name, start in s.counters.items()
        }
        self.spent, self.resting, self.times = set(), set(), Counter()
        books.hear = self._hear

    def _has_a_say(self):
        """An objective's optional script yields to the mission's victory, and needs its things."""
        card, mission = self.books.objective, self.books.mission
        effects = (effect for each in mission.triggers for effect, _ in nested(each.do or ()))
        is_overruled = mission.victory or any(effect.win == "marines" for effect in effects)
        goals = (each.event.to for each in card.triggers if isinstance(each.event, Event))
        needs = {goal: 1 for goal in goals if goal} | card.needs
        has_all = all(len(self.names.get(name, ())) >= least for name, least in needs.items())
        return not card.optional_script or (has_all and not is_overruled)

    def there(self, name):
        return [id for id in self.names.get(name, ()) if self.books.has(id)]

    def bodies(self, name):
        ids = self.names.get(name, ())
        return [d for d in self.books.demons() if d.card.id == name or d.entry in ids]

    def value(self, name):
        books = self.books
        numbers = {"round": books.round, "frags": books.frags, "marines": len(books.marines)}
        numbers |= {"demons": len(books.demons()), **self.counters}
        if name in numbers:
            return numbers[name]
        return len(self.bodies(name)) + sum(id.field != "figures" for id in self.there(name))

    def holds(self, trigger):
        return all(is_within(self.value(name), to) for name, to in trigger.conditions.items())

    # Which trigger is due

    def run_next(self):
        """Runs a trigger that waits, or else tests those with no event. False if none was due."""
        fights.land_drops(self.books)
        if self.books.calls:
            self._answer(*self.books.calls.pop(0))
            return True
        self._rearm()
        has_fired = False
        for number, trigger in enumerate(self.triggers):
            is_ready = number not in self.spent and number not in self.resting
            if not trigger.event and is_ready and self.holds(trigger):
                self.resting.add(number)
                self._fire(number, None, None, None)
                has_fired = True
        return has_fired

    def _rearm(self):
        self.resting = {number for number in self.resting if self.holds(self.triggers[number])}

    def _hear(self, verb, thing, marine, where):
        at = where[1] if verb in ("step", "bring") else where
        met = (self._meets(trigger.event, verb, thing, where) for trigger in self.triggers)
        return [(number, things[0], marine, at) for number, things in enumerate(met) if things]

    def _answer(self, number, this, marine, at):
        trigger = self.triggers[number]
        if number not in self.spent and self.holds(trigger):
            self.times[number, this] += 1
            if self.times[number, this] % trigger.times == 0:
                self._fire(number, this, marine, at)

    def _meets(self, event, verb, thing, where):
        """The things that `this` may be, if the event is the trigger's."""
        if not isinstance(event, Event):
            return [None] * (event == verb)
        if event.verb not in (("enter", "bring") if verb == "step" else (verb,)):
            return []
        named = self.names.get(event.name, ())
        if verb == "frag":
            side = "marine" if thing.is_marine else "demon"
            return [thing] * (event.name in (side, thing.card.id) or thing.entry in named)
        if verb in ("open", "use"):
            return [thing] * (event.name == "any" or thing in named)
        spaces = {id: self.books.spaces_of(id) for id in self.there(event.to or event.name)}
        if any(where[0] in each for each in spaces.values()):
            return []
        entered = [id for id in spaces if where[1] in spaces[id]]
        return entered if event.enter else [thing] * bool(entered and thing in named)

    def uses(self, thing):
        """The triggers that using it would set off."""
        return [
            trigger
            for number, trigger in enumerate(self.triggers)
            if self._meets(trigger.event, "use", thing, None)
            and number not in self.spent
            and self.holds(trigger)
        ]

    # What it does

    def _fire(self, number, this, marine, at):
        trigger = self.triggers[number]
        self.books.lines.take("trigger", **({"id": trigger.id} if trigger.id else {}))
        if not trigger.repeat:
            self.spent.add(number)
        self._run(trigger.do, this, marine, at)

    def _run(self, effects, this, marine, at):
        for effect in effects:
            value = getattr(effect, effect.verb)
            if effect.verb == "win":
                raise GameOverError(value)
            if effect.verb in ("random", "choose"):
                branch = value[self.books.lines.take("branch")["number"]]
                self._run(getattr(branch, "do", branch), this, marine, at)
            elif effect.verb in ("add", "set"):
                self._count(value, is_added=effect.verb == "add")
            elif effect.to or effect.stun:
                self._affect(effect, self._whom(effect.to or effect.stun, this, marine))
            else:
                ids = [this] if value == "this" else self.names.get(value, [])
                getattr(self, f"_{effect.verb}")(ids, value, marine, at if effect.at else None)
            fights.land_drops(self.books)
            self._rearm()

    def _count(self, changes, *, is_added):
        for name, number in changes.items():
            if name == "frags":
                self.books.add_frags(number)
            elif name == "argent":
                self.books.argent_due += max(number, 0)
            else:
                self.counters[name] = min(max(number + self.counters[name] * is_added, 0), 99)

    def _whom(self, name, this, marine):
        books = self.books
        if name == "this":
            return [body for body in books.bodies.values() if this in (body, body.entry)]
        sides = {"marine": [marine] * bool(marine), "marines": books.marines}
        return (sides | {"demons": books.demons()}).get(name, self.bodies(name))

    def _affect(self, effect, bodies):
        books = self.books
        if effect.draw:
            owners = [body.name if body.is_marine else "invader" for body in bodies if body.at]
            for owner in ["invader"] if effect.to in ("invader", "demons") else owners:
                books.draw(owner, effect.draw)
        for body in (body for body in bodies if body.at):
            if effect.damage:
                books.lines.take("damage", figure=body.name, amount=effect.damage)
                fights.hurt(books, body, effect.damage, "script")
            elif effect.heal:
                fights.heal(books, body, effect.heal)
            elif effect.stun:
                fights.stun(books, body)

    def _on_the_map(self, ids, field):
        return [id for id in ids if getattr(id, "field", None) == field and self.books.has(id)]

    def _open(self, ids, _name, marine, _at):
        for id in self._on_the_map(ids, "doors"):
            self.books.lines.take("open", figure=None, door=id.number)
            self.books.state = self.books.state.without(id)
            self.books.happen("open", id, marine, min(self.books.map.by_id[id].spaces))

    def _activate(self, ids, *_):
        self.books.state = self.books.state.with_active(*self._on_the_map(ids, "teleporters"))

    def _summon(self, ids, *_):
        left = set(self._on_the_map(ids, "portals"))
        while left:
            left.remove(summons.summon(self.books, left))

    def _remove(self, ids, name, *_):
        books = self.books
        gone = self._whom(name, ids[0] if ids else None, None)
        ids = [id for id in ids if not isinstance(id, Body) and books.has(id)]
        for door in self._on_the_map(ids, "doors"):
            books.lines.take("open", figure=None, door=door.number)
        books.state = books.state.without(*ids)
        for marine in books.marines:
            marine.load = None if marine.load in ids else marine.load
        self._settle_figures([body for body in gone if body.at and not body.is_marine])

    def _place(self, ids, _name, _marine, at):
        books = self.books
        doors = books.present("doors")
        for id in (id for id in ids if not books.has(id)):
            books.state = books.state.with_pieces(id)
            if at and id.field not in ("tiles", "doors"):
                books.state = books.state.with_piece_at(id, at)
        if closed := [id.number for id in books.present("doors") if id not in doors]:
            books.lines.take("close", doors=closed)
        self._settle_figures([])

    def _settle_figures(self, gone):
        """After the map has changed, figures go with their spaces, and come with their tiles."""
        books = self.books
        ground = books.position.board.terrain.keys()
        gone += [demon for demon in books.demons() if not demon.spaces <= ground]
        if gone := list(dict.fromkeys(gone)):
            names = books.lines.take("remove")["figures"]
            require(set(names) == {demon.name for demon in gone}, "other figures are removed")
        for demon in gone:
            fights.take_off(books, demon)
        for marine in books.marines:
            if marine.at and marine.at not in books.position.board.standable:
                fights.frag(books, marine, "script")
        if due := waiting_figures(books):
            put_down(books, books.lines.take("place"), due)


def waiting_figures(books):
    """Those of the mission that belong on the map, and have no figure yet."""
    ids = (PieceId("figures", number) for number in range(len(books.mission.figures)))
    return [id for id in ids if books.position.has(books.map.by_id[id]) and not books.has(id)]


def put_down(books, line, ids):
    names = [name for name in line["figures"] if "#" in name]
    require(len(names) == len(ids), f"{len(ids)} demons must be placed")
    for name, id in zip(names, ids, strict=True):
        piece = books.map.by_id[id]
        at, size = dict(books.state.moved).get(id, piece.at), piece.pose[1]
        body = books.new_demon(name, line["figures"][name], line["sizes"].get(name, SMALL), id)
        require((body.card.id, body.size) == (piece.monster_id, size), "it is another figure")
        free = books.free_for(body)
        is_free = at in free or not books.others_on(set(rectangle(at, size)), body)
        require(
            (is_free and body.at == at) or body.at in books.nearest(at, free),
            f"{name} is not where its entry says",
        )
