"""Players who make the referee's moves at the table, and tell the app by clicking."""

from authoring.games.doom.core.pieces import TeleporterPiece
from authoring.games.doom.model.triggers import Event

ENDINGS = {"": "", "marines": "<b>The marines win.</b>", "invader": "<b>The invader wins.</b>"}
MOST_GAMES = 12


class TooMuchAtOnceError(Exception):
    """One move does what the players would report with several clicks, in any order."""


class Players:
    """They keep each state of the app that agrees with the table, since chance may go any way."""

    def __init__(self, app, referee):
        self.app, self.referee, self.map = app, referee, referee.map
        self.pieces, self.games = app.pieces, []

    def follow(self, move, before, outcome):
        after = outcome.game
        if self._is_beyond_the_app(move, before, outcome):
            raise TooMuchAtOnceError
        if move.kind == "setup":
            games = self.app.start(before.state.marines)
        else:
            games = self.app.each(self.games, lambda game: self._report(game, move, before))
        for _ in range(2):
            games = self.app.each(games, lambda game: self._clear_portraits(game, after))
        self.games = [game for game in games if self._agrees(game, after)][:MOST_GAMES]
        assert self.games, (move, [self._differences(game, after) for game in games[:3]])

    def _is_beyond_the_app(self, move, before, outcome):
        """It knows neither where the marines stand nor where a moved token lies."""
        old, new = before.state, outcome.game.state
        is_crushed = any(id.field == "marines" for line in outcome.log for id in line.fragged)
        has_less_ground = any(id.field == "tiles" for id in new.absent - old.absent)
        is_adrift = (has_less_ground and old.moved) or any(
            at not in self.referee.events.position(new).board.terrain for _, at in new.moved
        )
        is_given_a_key = new.keys - old.keys and (move.kind != "step" or outcome.log)
        return is_crushed or is_adrift or is_given_a_key

    def _report(self, game, move, before):
        match move.kind:
            case "end-round":
                return self.app.end_round(game)
            case "open":
                return self._click(game, move.thing, "opens", "is opened")
            case "use":
                return self._click(game, move.thing, " uses ")
            case "frag":
                return self._frag(game, move.thing, before)
            case "chance" if isinstance(move.chance, str):
                if not (games := self._report_a_frag(game, move.chance)):
                    raise TooMuchAtOnceError  # the invasion card has no such demon
                return games
            case "step" | "escort":
                return self._arrive(game, move, before)
        return [game]

    def _arrive(self, game, move, before):
        origin, target = move.spaces[-2:]
        events, triggers = self.referee.events, self.referee.script.triggers
        calls = events.step(
            before.state, origin, target, move.marine, move.thing, is_escort=move.kind == "escort"
        )
        clicks = {}
        for call in calls:
            event = triggers[call.trigger].entry.event
            assert isinstance(event, Event)
            clicks[call.this, event.to] = None
        position = events.position(before.state)
        for piece in self.map.pieces if move.kind == "step" else ():
            is_new = isinstance(piece, TeleporterPiece) and piece.id not in before.state.active
            is_key = self.map.keys.intersection(piece.gives) - before.state.keys
            if (is_new or is_key) and position.has(piece) and position.now(piece).at == target:
                clicks[piece.id, None] = None
        if len(clicks) > 1:
            raise TooMuchAtOnceError
        for id, zone in clicks:
            return self._click(game, id, "is brought to" if zone else "enters", zone=zone)
        return [game]

    def _click(self, game, id, *words, zone=None):
        """A button may be gone, since its triggers are spent."""
        offers = [
            (name, label)
            for name in self._tokens_of(game, id)
            for label in self.app.buttons(game, name)
            if any(each in label for each in words)
        ]
        ends = [end for name, label in offers for end in self.app.press(game, name, label)]
        return ends + [game] * (not offers or bool(zone))

    def _frag(self, game, id, before):
        """A demon with no token is reported by its portrait, or on the token beside the map."""
        name = self.map.by_id[id].monster_id
        labels = (
            label for each in self._tokens_of(game, id) for label in self.app.buttons(game, each)
        )
        if any("is fragged" in label for label in labels):
            return self._click(game, id, "is fragged")
        (monster,) = {monster for monster, mark in game.groups if mark == self.pieces[id]}
        kin = [mark for each, mark in game.groups if each == monster and mark != self.pieces[id]]
        is_last = not any(self.pieces.get(each) in kin for each in self._present(before))
        games = self.app.defeat(game, monster) if is_last else [game]

        def report(game):
            return self._report_a_frag(game, name) or self._report_a_frag(game, "demon") or [game]

        # A demon that is alone of its type may have been reported by that already.
        return [*self.app.each(games, report), *games * is_last]

    def _tokens_of(self, game, id):
        if self.pieces.get(id) in game.board and id.field != "tiles":
            return [self.pieces[id]]
        spaces, others = self.map.by_id[id].spaces, set(self.pieces.values())
        tokens = (name for name in sorted(game.board - others) if name.startswith("Token"))
        return [name for name in tokens if self.app.space(name) in spaces]

    def _report_a_frag(self, game, who):
        words = {"marine": "A marine", "demon": "A demon"}.get(who, "“")
        labels = (each for each in self.app.buttons(game, "Token_rules_threat") if words in each)
        return [e for label in labels for e in self.app.press(game, "Token_rules_threat", label)]

    def _clear_portraits(self, game, after):
        """Summoned demons are fragged at once, as the referee has none."""
        there = {self.pieces.get(id) for id in self._present(after) if id.field == "figures"}
        alive = {monster for monster, mark in game.groups if mark and mark in there}
        games = [game]
        for monster in sorted(game.monsters - alive):
            games = self.app.each(games, lambda game, m=monster: self.app.defeat(game, m))
        return games

    def _present(self, after):
        return self.referee.events.present(after.state, self.map.by_id)

    def _agrees(self, game, after):
        return not self._differences(game, after)

    def _differences(self, game, after):
        if game.ending or after.winner:
            return [] if game.ending == ENDINGS[after.winner] else [game.ending or "no ending"]
        present, marks = set(self._present(after)), {mark for _, mark in game.groups}
        wrong = []
        for id, name in self.pieces.items():
            if id[0] == "figures":
                is_wrong = id in present and name not in marks
            elif id[0] == "teleporters":
                is_wrong = id in present and not self._has_teleporter(game, id, after)
                is_wrong |= id not in present and name in game.board
            else:  # the referee knows no threat card
                is_free = id[0] == "portals" and self.map.mission.threat
                is_wrong = not is_free and (id in present) != (name in game.board)
            wrong += [name] * is_wrong
        for number, (name, value) in enumerate(
            zip(self.referee.script.counters, after.counters, strict=True), start=1
        ):
            variable = f"counter_{number}_{name.replace('-', '_')}"
            is_kept = any(
                variable in part.get("operations", "") for part in self.app.parts.values()
            )
            wrong += [name] * (is_kept and game.value(variable) != value)
        return wrong

    def _has_teleporter(self, game, id, after):
        at, side = self.map.by_id[id].at, "A" if id in after.state.active else "I"
        tokens = (name for name in game.board if self.app.space(name) == at)
        return any(
            self.app.parts[name].get("type") == f"Token_DM_{side}_Teleport" for name in tokens
        )
