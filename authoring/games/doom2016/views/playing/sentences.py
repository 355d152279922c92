"""A sentence for each line of a log. A new event needs a method here, named after it."""

from collections.abc import Callable, Iterable

from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.model.effects import Effect
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.play.table import INVADER, Line
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, shields
from authoring.grid import xy
from authoring.phrases import capital, counted, listed, sentence

_SECRET = "A secret of the mission takes effect."


class LogSentences:
    """The sentence is empty where this viewpoint is told nothing."""

    def __init__(self, view: Viewpoint) -> None:
        self._view, self._figure = view, view.figure

    def of(self, line: Line) -> str:
        tell: Callable[[Line], str] = getattr(self, f"_{line['event'].replace('-', '_')}")
        text = tell(line)
        return text and sentence(text)

    def _who(self, line: Line) -> str:
        return self._figure(line["figure"])

    def _cards(self, ids: Iterable[str]) -> str:
        return listed(self._view.card(id).name for id in ids)

    def _with_text(self, id: str) -> str:
        name, text = self._view.card(id)
        return f"{name}: {text}" if text else name

    def _piece(self, field: str, number: int) -> str:
        return self._view.thing(PieceId(field, number), self._view.scenario.setup)

    def _standing(self, line: Line) -> str:
        places = line["figures"].items()
        return listed((f"{self._figure(name)} at {xy(at)}" for name, at in places), most=30)

    # Rounds

    def _setup(self, line: Line) -> str:
        name, told = self._view.name, []
        for marine, weapons in line["weapons"].items():
            things = [name(cards.WeaponSet, id) for id in weapons]
            if kept := line["classes"].get(marine):
                things.append(f"the class {name(cards.ClassCard, kept)}")
            told.append(f"{self._figure(marine)} has {listed(things)}.")
        if self._view.knows_secrets:
            sets = listed(name(cards.EventSet, id) for id in line["event_sets"])
            told += [f"The event deck is {sets}."] * bool(sets)
            if card := line["invasion"]:
                told.append(f"The invasion card is {name(cards.Invasion, card)}.")
        return " ".join(told)

    def _round(self, line: Line) -> str:
        """The story gives each round a heading, before the portals summon."""
        return ""

    def _initiative(self, line: Line) -> str:
        return "New kinds of demon have come, so the invader gets more initiative cards"

    def _activate(self, line: Line) -> str:
        return f"{self._who(line)} activates"

    def _end(self, line: Line) -> str:
        if line["winner"] is None:
            if line["reason"] == "rounds":
                return f"Nobody has won after {line['rounds']} rounds"
            return "The game is stuck: its effects never end, or a figure finds no room"
        if line["reason"] == "frags":
            return f"The invader wins with {counted(line['frags'], 'frag')}"
        winner = "The invader wins" if line["winner"] == INVADER else "The marines win"
        trigger = self._view.trigger(line["trigger"]).entry
        cause = trigger.when.strip().rstrip(":") or self._view.wording.cause(trigger)
        return f"{winner}. {self._view.plain(cause.removeprefix('As soon as '))}"

    # Cards

    def _draw(self, line: Line) -> str:
        return self._moved_cards(line, "draws", self._view.sees_hand_of(line["figure"]))

    def _discard(self, line: Line) -> str:
        is_seen = line["figure"] != INVADER or self._view.sees_hand_of(INVADER)
        return self._moved_cards(line, "discards", is_seen)

    def _moved_cards(self, line: Line, verb: str, is_seen: bool) -> str:
        what = self._cards(line["cards"]) if is_seen else counted(len(line["cards"]), "card")
        return f"{self._who(line)} {verb} {what}"

    def _card(self, line: Line) -> str:
        return f"{self._who(line)} plays {self._with_text(line['card'])}"

    def _sprint(self, line: Line) -> str:
        return f"{self._who(line)} discards {self._cards([line['card']])} to sprint"

    def _event_card(self, line: Line) -> str:
        return f"The invader plays {self._with_text(line['card'])}"

    def _ability(self, line: Line) -> str:
        """An action card was told as it was played, and a squad card as it was dealt."""
        holder = line["card"].partition("/")[0]
        if holder == cards.Squad.kind or self._view.pack.get(cards.WeaponSet, holder):
            return ""
        return f"{self._who(line)} uses {self._with_text(line['card'])}"

    def _gain(self, line: Line) -> str:
        return f"{self._who(line)} gains {self._with_text(line['card'])}"

    def _argent(self, line: Line) -> str:
        holder = self._view.argent_holder("" if line["on"] == "invasion" else line["on"])
        return f"{holder} {'gains' if line['amount'] > 0 else 'loses'} {abs(line['amount'])} argent"

    # Moving

    def _step(self, line: Line) -> str:
        verb = "teleports" if line.get("teleport") else "moves"
        return f"{self._who(line)} {verb} to {xy(line['to'])}"

    def _push(self, line: Line) -> str:
        return f"{self._who(line)} must make room, and goes to {xy(line['to'])}"

    def _respawn(self, line: Line) -> str:
        return f"{self._who(line)} respawns at {xy(line['at'])}"

    def _open(self, line: Line) -> str:
        door = self._piece("doors", line["door"])
        return f"{self._who(line)} opens {door}" if line["figure"] else f"{door} opens"

    def _close(self, line: Line) -> str:
        doors = [self._piece("doors", number) for number in line["doors"]]
        return f"{listed(doors)} {'closes' if len(doors) == 1 else 'close'}"

    # Tokens

    def _token(self, line: Line) -> str:
        return self._view.thing(PieceId("tokens", line["index"]))

    def _pickup(self, line: Line) -> str:
        told = f"{self._who(line)} picks up {self._token(line)}"
        if line.get("carried"):
            return f"{told}, and carries it"
        is_weapon = self._view.pack.get(cards.WeaponSet, line["token"])
        return told + ". Its cards go on top of his deck" * bool(is_weapon)

    def _drop(self, line: Line) -> str:
        return f"{self._token(line)} is dropped at {xy(line['at'])}"

    def _escort(self, line: Line) -> str:
        return f"{self._who(line)} escorts {self._token(line)} to {xy(line['to'])}"

    def _keys(self, line: Line) -> str:
        keys = listed(f"the {self._view.token(id)}" for id in line["tokens"])
        return f"{self._who(line)} finds {keys}"

    def _use(self, line: Line) -> str:
        return f"{self._who(line)} uses {self._view.thing(PieceId(*line['thing']))}"

    # Fighting

    def _attack(self, line: Line) -> str:
        rolled, defense, stopped = sum(line["rolls"]), line["defense"], line["shields"]
        rolls = "+".join(map(str, line["rolls"])) or "no dice"
        if isinstance(stopped, int) and (added := line["damage"] + stopped - rolled) > 0:
            rolls += f", with {added} more from cards," * bool(line["damage"])
        cards = ", then ".join(self._view.card(id).name for id in defense) or "no defense card"
        cover = " in cover" * line["cover"]
        return (
            f"{self._who(line)} attacks {self._figure(line['target'])}{cover}: rolls {rolls} "
            f"against {shields(stopped)} ({cards}), for {line['damage'] or 'no'} damage"
        )

    def _damage(self, line: Line) -> str:
        cause = f" from {self._cards([line['card']])}" if line["card"] else ""
        return f"{self._who(line)} suffers {line['amount']} damage{cause}"

    def _heal(self, line: Line) -> str:
        return f"{self._who(line)} recovers {line['amount']} damage"

    def _stun(self, line: Line) -> str:
        return f"{self._who(line)} is stunned"

    def _frag(self, line: Line) -> str:
        how = {"glory-kill": "with a Glory Kill", "telefrag": "by teleporting onto it"}
        if line["by"] in how and line["source"]:
            return f"{self._figure(line['source'])} frags {self._who(line)} {how[line['by']]}"
        return f"{self._who(line)} is fragged"

    # Portals and the script

    def _turn_up(self, line: Line) -> str:
        return f"The invader turns up {self._piece('portals', line['portal'])}"

    def _summon(self, line: Line) -> str:
        demons = self._standing(line) or "nothing, for lack of figures or room"
        return f"{self._piece('portals', line['portal'])} summons {demons}"

    def _place(self, line: Line) -> str:
        return f"The mission brings {self._standing(line)}"

    def _remove(self, line: Line) -> str:
        return f"The mission takes away {listed(map(self._figure, line['figures']))}"

    def _trigger(self, line: Line) -> str:
        live, view = self._view.trigger(line["id"]), self._view
        if not view.knows(trigger := live.entry):
            return _SECRET * any(map(self._shows, live.effects))
        if not trigger.text and all(effect.win for effect in live.effects):
            return ""  # the end says it
        cause = trigger.when.strip() or f"{view.wording.cause(trigger)}:"
        return "Secret: " * trigger.secret + view.plain(f"{cause} {view.wording.text(trigger)}")

    def _shows(self, effect: Effect) -> bool:
        """False if it changes only counters that this side does not know."""
        changed = {*(effect.add or ()), *(effect.set or ())}
        return not changed or not changed.isdisjoint(("frags", "argent", *self._view.counters))

    def _branch(self, line: Line) -> str:
        """It takes the trigger to tell this; see `branch_of`."""
        return ""

    def branch_of(self, trigger: LiveTrigger, number: int) -> str:
        """What chance has picked in a trigger. The marines' own choice is told as it is made."""
        lists = [effect.random for effect in trigger.effects if effect.random]
        if not lists or not self._view.knows(trigger.entry):
            return ""
        if len(lists) > 1 or number >= len(lists[0]):
            return f"Chance picks list {number + 1}."
        effects = self._view.wording.effects(lists[0][number], trigger.entry)
        return f"Chance decides: {capital(self._view.plain(effects))}"
