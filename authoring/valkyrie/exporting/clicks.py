"""What a click offers. The app cannot see the table, so the players say what has happened."""

from collections.abc import Iterator

from authoring.games.doom.core import pieces
from authoring.games.doom.model.documents import Door, PlacedToken, Weapon
from authoring.games.doom.script.script import LiveTrigger
from authoring.games.doom.views.script_sections import ScriptSections
from authoring.games.doom2016.core.healing import heals_of
from authoring.grid import Box
from authoring.valkyrie.exporting.demons import Demons, DemonType
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.portals import Portals
from authoring.valkyrie.exporting.program import ALWAYS, DialogButton, Target, Tests, assign, equals
from authoring.valkyrie.exporting.text import Line, bold
from authoring.valkyrie.exporting.things import AppPiece, AppPieces
from authoring.valkyrie.exporting.triggers import HEARD, TriggerEvents

_ON_ITS_SPACE = "click a token when a marine takes or activates it"


class Clicks:
    def __init__(
        self,
        draft: ScenarioDraft,
        things: AppPieces,
        demons: Demons,
        portals: Portals,
        triggers: TriggerEvents,
    ) -> None:
        self._draft, self._program, self._script = draft, draft.program, draft.script
        self._things, self._demons = things, demons
        self._portals, self._triggers = portals, triggers

    def give_buttons(self) -> None:
        for thing in self._things.all:
            self._program.about, text = thing.name, self.about(thing)
            for is_active, steps in thing.faces.items():
                clicked = [step for step in steps if step.kind != "Tile"]
                answers = list(self._answers(thing, is_active)) if clicked else []
                for step in clicked:
                    step.text, step.answers = (
                        text,
                        answers or [DialogButton(self._program.go_on, ())],
                    )

    def hear_of_defeats(self) -> None:
        """When a portrait is marked as defeated, the last figures of its type are fragged."""
        for kind in list(self._demons.types.values()):
            self._program.about = f"defeated {kind.demon.id}"
            self._program.on(f"Defeated{kind.monster}", self._defeated(kind))

    def _defeated(self, kind: DemonType) -> Target:
        things, then = self._things, self._triggers.settle(())
        for thing in (thing for thing in reversed(things.all) if thing.demon is kind):
            is_heard = thing.piece.id in things.watched
            gone = self._fragged(thing, then) if is_heard else things.remove([thing], then)
            then = things.if_on(thing, gone, then)
        return self._program.do(then, assign(kind.variable, 0))

    def about(self, thing: AppPiece) -> list[Line]:
        draft, piece, entry = self._draft, thing.piece, self._draft.map.entry(thing.piece.id)
        name = draft.name(piece)
        if isinstance(piece, pieces.ZonePiece | pieces.TerrainPiece):
            name += " ({} × {})".format(*Box.around(piece.spaces).size)
        elif isinstance(entry, Door) and len(entry.edges()) != Door.model_fields["length"].default:
            name += f" (↔ {entry.length})"
        key = draft.printer.token(piece.key or "") if isinstance(piece, pieces.DoorPiece) else None
        texts = [getattr(each, "text", "") for each in (getattr(piece, "token", None), key)]
        if isinstance(entry, PlacedToken):
            texts += ScriptSections(draft.shown).rules_of(entry)
        verbs = ("use", "enter", "bring", "open", "frag")
        triggers = (t.entry for verb in verbs for t in self._things.listening(verb, thing))
        wording, text = draft.wording, draft.printer.text
        rules = (
            (*bold(text(wording.when(each))), " ", *text(wording.text(each)))
            for each in triggers
            if not each.secret
        )
        return [bold([name]), *map(text, texts), *rules]

    def _answers(self, thing: AppPiece, is_active: bool) -> Iterator[DialogButton]:
        draft, things, piece, settle = self._draft, self._things, thing.piece, self._triggers.settle
        name = draft.quoted(piece)
        if isinstance(piece, pieces.DoorPiece) and piece.has_handle:
            draft.leave_to_players("click a door when it is opened")
            yield from self._openings(thing, piece)
        if using := things.listening("use", thing):
            draft.leave_to_players("click a thing when a marine uses it", draft.name(piece))
            words = "A marine within range {number} uses {thing}"
            words = "A marine next to it uses {thing}" if piece.id.field == "doors" else words
            label = draft.say(words, number=1, thing=name)
            yield self._report(label, using, self._triggers.happen_to("use", thing, self._heard()))
        yield from self._entering(thing, is_active)
        yield from self.bringing(thing, self._heard())
        if thing.demon:
            draft.leave_to_players("click a demon's token when it is fragged", draft.name(piece))
            yield DialogButton(
                draft.say("{thing} is fragged", thing=name), self._fragged(thing, ())
            )
        elif isinstance(piece, pieces.PortalPiece) and self._portals.are_clicked:
            if not self._portals.are_opened_by_doors:
                draft.leave_to_players("click a portal when the threat card says that it summons")
            yield DialogButton(draft.say("Summon here"), self._portals.use_up(thing, settle(())))
        elif isinstance(piece, pieces.TokenPiece) and self._is_picked_up(piece):
            draft.leave_to_players(_ON_ITS_SPACE, draft.kind(piece))
            yield DialogButton(draft.say("Pick it up"), things.remove([thing], settle(())))

    def _openings(self, thing: AppPiece, door: pieces.DoorPiece) -> Iterator[DialogButton]:
        draft, things, triggers, portals = self._draft, self._things, self._triggers, self._portals
        label = draft.say("{thing} is opened", thing=draft.quoted(door))
        label = label if draft.shown.names.name_of(door.id) else draft.say("A door opens")
        has_key = Tests([equals(_has(door.key), 1)]) if door.key else ALWAYS
        plainly = triggers.happen_to("open", thing, triggers.settle(()))
        if not portals.are_opened_by_doors:
            yield DialogButton(label, things.remove([thing], plainly), has_key)
            return
        # Portals summon before the script hears of the door, and those that it lays, after it.
        afterwards = triggers.settle(portals.behind(thing, triggers.settle(())))
        opened = portals.behind(thing, triggers.happen_to("open", thing, afterwards))
        yield DialogButton(label, things.remove([thing], opened), has_key)
        is_held = draft.threat and draft.threat.portals_hold_doors
        if not (is_held or door.key or "demon-doors" in draft.mission.without):
            yield DialogButton(draft.say("A demon opens it"), things.remove([thing], plainly))

    def _entering(self, thing: AppPiece, is_active: bool) -> Iterator[DialogButton]:
        draft, piece, triggers = self._draft, thing.piece, self._triggers
        label = draft.say("A marine enters {thing}", thing=draft.quoted(piece))
        entering = self._things.listening("enter", thing)
        keys = [_has(key) for key in piece.gives if key in draft.map.keys]
        if entering:
            draft.leave_to_players("click a marker when a marine enters it", draft.name(piece))
        is_inactive = isinstance(piece, pieces.TeleporterPiece) and not is_active
        if is_inactive or keys:
            draft.leave_to_players(_ON_ITS_SPACE, draft.kind(piece))
        if is_inactive:
            entered = triggers.happen_to("enter", thing, triggers.settle(()))
            yield DialogButton(label, self._things.turn(thing, entered, is_active=True))
        elif keys:
            entered = triggers.happen_to("enter", thing, triggers.settle(()))
            is_wanted = ALWAYS if entering else Tests([equals(keys[0], 0)])
            yield DialogButton(label, self._program.do(entered, assign(keys[0], 1)), is_wanted)
        elif entering:
            yield self._report(label, entering, triggers.happen_to("enter", thing, self._heard()))

    def bringing(self, thing: AppPiece, then: Target) -> Iterator[DialogButton]:
        """A button for each zone that a trigger wants this token in."""
        draft, by_zone = self._draft, dict[str, list[LiveTrigger]]()
        for trigger in self._things.listening("bring", thing):
            by_zone.setdefault(trigger.zone, []).append(trigger)
        for zone, triggers in by_zone.items():
            job = "move a token on the table alone, and click it when it arrives"
            draft.leave_to_players(job, draft.name(thing.piece))
            place = draft.wording.any_of(zone, "place")
            words = "{thing} is brought to {place}"
            label = draft.say(words, thing=draft.quoted(thing.piece), place=place)
            brought = self._triggers.happen(f"bring {thing.name} {zone}", triggers, thing, then)
            yield self._report(label, triggers, brought)

    def frag_reports(self) -> Iterator[DialogButton]:
        """For the figures that have no token of their own."""
        draft, listening = self._draft, self._triggers.of_verb("frag")
        labels = {"marine": draft.say("A marine is fragged")}
        for demon in self._demons.summonable:
            name = draft.printer.words("“{name}”", name=demon.name)
            labels[demon.id] = draft.say("{thing} is fragged", thing=name)
        labels["demon"] = draft.say("A demon is fragged")
        wanted = {trigger.name for trigger in listening}
        # The app raises no event when a marine is knocked out.
        if any("frags" in trigger.entry.conditions for trigger in self._triggers.of_verb("")):
            wanted.add("marine")
        for name in filter(wanted.__contains__, labels):
            draft.leave_to_players("report each frag on the red token beside the map", name)
            names = (name,) if name == "marine" else (name, "demon")
            triggers = [trigger for trigger in listening if trigger.name in names]
            fragged = self._triggers.happen(
                f"frag any {name}", triggers, None, self._triggers.settle(())
            )
            yield DialogButton(labels[name], fragged)

    def _fragged(self, figure: AppPiece, then: Target) -> Target:
        heard = self._triggers.happen_to("frag", figure, self._triggers.settle(then))
        return self._things.remove([figure], heard)

    def _report(self, label: Line, triggers: list[LiveTrigger], target: Target) -> DialogButton:
        target = self._program.do(target, assign(HEARD, 0))
        return DialogButton(label, target, self._triggers.can_fire(triggers))

    def _heard(self) -> Target:
        """The players get an answer even if no trigger fires."""
        program, nothing = self._program, [self._draft.say("Nothing happens.")]

        def body(done: Target) -> Target:
            settled = self._triggers.settle(done)
            return program.when(equals(HEARD, 0), program.tell(nothing, done), settled)

        return program.call("answer", body, ())

    def _is_picked_up(self, piece: pieces.TokenPiece) -> bool:
        is_gift = isinstance(piece.token, Weapon) or heals_of(self._draft.printer.pack, piece.token)
        return bool(is_gift) and not self._script.is_a(piece, "load")


def _has(key: str) -> str:
    return f"has_{key.replace('-', '_')}"
