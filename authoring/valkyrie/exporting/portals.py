"""Portals, and the threat's rule for when they summon. Chance makes the invader's choices."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial

from authoring.board.masks import Mask, first
from authoring.errors import SearchTooLongError
from authoring.games.doom.core.pieces import PortalPiece
from authoring.games.doom2016.core.position import Position2016
from authoring.games.doom2016.core.summoning import Party
from authoring.games.doom2016.model.cards import TIERS, Demon, Group, Invasion, ThreatTokens
from authoring.grid import Box, Edge, Space, rectangle
from authoring.valkyrie.exporting.demons import Demons
from authoring.valkyrie.exporting.draft import ScenarioDraft
from authoring.valkyrie.exporting.frags import FRAGS, Frags
from authoring.valkyrie.exporting.program import (
    ALWAYS,
    DialogButton,
    JumpLabel,
    Target,
    Tests,
    assign,
    equals,
)
from authoring.valkyrie.exporting.text import Line, ValueOf
from authoring.valkyrie.exporting.things import AppPiece, AppPieces
from authoring.valkyrie.format.geometry import spot_of
from authoring.valkyrie.format.scenario import VarOperation

_CARD, _TOKENS, _FRAGS_SEEN = "invasion_card", "threat_tokens", "frags_seen"


class Portals:
    def __init__(
        self, draft: ScenarioDraft, things: AppPieces, demons: Demons, frags: Frags
    ) -> None:
        self._draft, self._program, self._threat = draft, draft.program, draft.threat
        self._things, self._demons, self._frags = things, demons, frags
        self.all = things.of_kind(PortalPiece)

    # Summoning

    def pick_a_card(self, then: Target) -> Target:
        cards = range(len(self._demons.invasions))
        options = [(ALWAYS, self._program.do(then, assign(_CARD, number))) for number in cards]
        return self._program.by_chance(options, then)

    def use_up(self, portal: AppPiece, then: Target) -> Target:
        """If it is on the map."""
        used = self._things.remove([portal], self._summon(portal, then))
        return self._things.if_on(portal, used, then)

    def _summon(self, portal: AppPiece, then: Target) -> Target:
        return self._program.call(portal.name, partial(self._any_group, portal), then)

    def _any_group(self, portal: AppPiece, then: Target) -> Target:
        program, piece, target = self._program, portal.piece, then
        if not self._demons.invasions:
            return self._from_the_printed_card(portal, then)
        for number, card in enumerate(self._demons.invasions):
            groups = (group for group in card.groups if group.tier == _tier(portal))
            options = [(ALWAYS, self._group(card, group, piece.at, then)) for group in groups]
            drawn = program.by_chance(options, then)
            target = program.when(equals(_CARD, number) if number else ALWAYS, drawn, target)
        return target

    def _group(self, card: Invasion, group: Group, at: Space, then: Target) -> Target:
        draft, demons = self._draft, self._demons
        members = ((draft.printer.pack.get(Demon, id), n) for id, n in group.demons.items())
        party, poses = Party(card, group, tuple((d, n) for d, n in members if d)), None
        with suppress(SearchTooLongError):
            poses = self._all_laid.summoning.arrange(at, party.sizes)
        bases = [Box.around(rectangle(*pose)) for pose in poses or ()]
        if group.argent and "argent" not in draft.mission.without:
            then = self._program.tell([gaining_argent(draft, group.argent)], then)
        for demon, count in reversed(party.members):
            own = zip(party.figures, bases, strict=False)
            marks = [demons.mark(base) for figure, base in own if figure is demon]
            who = draft.printer.group({demon.id: count})
            text = [demons.placing(who)]
            placements = dict.fromkeys(draft.mission.squads, marks)
            then = demons.spawn(demons.type(demon), text, at, placements, then)
        return then

    def _from_the_printed_card(self, portal: AppPiece, then: Target) -> Target:
        draft, demons = self._draft, self._demons
        draft.leave_to_players("summon from the printed invasion card, whose groups doomkit lacks")

        def menu(done: Target) -> Target:
            again = JumpLabel()
            answers = [
                DialogButton(
                    (demon.name,), demons.spawn(demons.type(demon), (), None, {}, (again,))
                )
                for demon in demons.summonable
            ]
            question = [draft.say("Which types of demon have come?")]
            again.target = self._program.ask(
                question, [*answers, DialogButton(self._program.go_on, done)]
            )
            return (again,)

        words = "Pick one of this portal's groups on the invasion card by chance, and summon it."
        text = [(draft.kind(portal.piece),), draft.say(words)]
        return self._program.tell(
            text, self._program.call("summoned", menu, then), spot_of(portal.piece.at)
        )

    # The threat's rule

    @property
    def are_clicked(self) -> bool:
        """Whether the players may say that a portal summons: the app cannot judge all cases."""
        threat = self._threat
        if threat is None or threat.portal_spaces or threat.threat_tokens:
            return False
        return threat.doors_open_portals or not threat.triggers

    def at_setup(self, then: Target) -> Target:
        threat, is_up = self._threat, self._draft.map.setup.active.__contains__
        if threat and threat.doors_open_portals:
            face_up = (portal for portal in self.all if is_up(portal.piece.id))
            then = self._program.each((partial(self.use_up, each) for each in face_up), then)
        if threat and threat.threat_tokens:
            then = self._program.do(then, assign(_TOKENS, threat.threat_tokens.start))
        return then

    def at_round_start(self, then: Target) -> Target:
        threat = self._threat
        if self.all and threat and threat.threat_tokens:
            then = self._spend(threat.threat_tokens, then)
        if self.all and threat and threat.portal_spaces:
            then = self._in_some_spaces(threat.portal_spaces, then)
        return then

    def _in_some_spaces(self, most: int, then: Target) -> Target:
        program, again, options = self._program, JumpLabel(), []
        by_space: dict[Space, list[AppPiece]] = {}
        for portal in self.all:
            by_space.setdefault(portal.piece.at, []).append(portal)
        picks = [f"space_{number}_picked" for number in range(1, len(by_space) + 1)]
        for is_picked, portals in zip(picks, by_space.values(), strict=True):
            summons: Target = ()
            for portal in reversed(portals):
                summons = self._things.if_on(portal, self.use_up(portal, (again,)), summons)
            marks = assign(is_picked, 1), VarOperation("picks_left", "-", 1)
            tests = Tests([equals(is_picked, 0)], [equals(portal.is_on, 1) for portal in portals])
            options.append((tests, program.do(summons, *marks)))
        pick = program.by_chance(options, then)
        again.target = program.when(VarOperation("picks_left", ">", 0), pick, then)
        return program.do((again,), assign("picks_left", most), *(assign(p, 0) for p in picks))

    def _spend(self, tokens: ThreatTokens, then: Target) -> Target:
        """It summons at the best face-up portal. Only if none waits, it turns others up."""
        program, things, again = self._program, self._things, JumpLabel()
        left = (*self._draft.say("Threat tokens left"), ": ", ValueOf(_TOKENS))
        done = program.tell([left], then)
        options = []
        for tier, number in tokens.turn_up.items():
            turned = program.each([partial(self._turn_up_one, tier)] * (number - 1), (again,))
            for portal in self._of_tier(tier):
                paid = program.do(self._turn_up(portal, turned), VarOperation(_TOKENS, "-", 1))
                options.append((_lies(portal, is_up=False), paid))
        target = program.when(
            VarOperation(_TOKENS, ">=", 1), program.by_chance(options, done), done
        )
        for tier in (tier for tier in TIERS if tier in tokens.summon):
            cost, options = tokens.summon[tier], []
            for portal in self._of_tier(tier):
                summons = things.turn(portal, self._summon(portal, (again,)), is_active=False)
                paid = program.do(summons, VarOperation(_TOKENS, "-", cost))
                target = program.when(_lies(portal, is_up=True), done, target)
                options.append((_lies(portal, is_up=True), paid))
            summon = program.by_chance(options, target)
            target = program.when(VarOperation(_TOKENS, ">=", cost), summon, target)
        again.target = target
        gained = program.do((again,), VarOperation(_TOKENS, "+", tokens.gain))
        return self._for_new_frags(tokens.frag_turns_up, gained) if tokens.frag_turns_up else gained

    def _for_new_frags(self, tier: str, then: Target) -> Target:
        program, again = self._program, JumpLabel()
        turned = program.do(self._turn_up_one(tier, (again,)), VarOperation(_FRAGS_SEEN, "+", 1))
        again.target = program.when(VarOperation(_FRAGS_SEEN, "<", FRAGS), turned, then)
        return program.do((again,), *self._frags.counting)

    def _turn_up_one(self, tier: str, then: Target) -> Target:
        def body(done: Target) -> Target:
            options = [(_lies(p, is_up=False), self._turn_up(p, done)) for p in self._of_tier(tier)]
            return self._program.by_chance(options, done)

        return self._program.call(f"turn up {tier}", body, then)

    def _turn_up(self, portal: AppPiece, then: Target) -> Target:
        text = [(self._draft.kind(portal.piece),), self._draft.say("Turn this portal face up.")]
        told = self._program.tell(text, then, spot_of(portal.piece.at))
        return self._things.turn(portal, told, is_active=True)

    def _of_tier(self, tier: str) -> list[AppPiece]:
        return [portal for portal in self.all if _tier(portal) == tier]

    # Portals that a door opens

    @property
    def are_opened_by_doors(self) -> bool:
        return bool(self.all and self._threat and self._threat.doors_open_portals)

    def behind(self, door: AppPiece, then: Target) -> Target:
        """Summons at each portal that no wall or closed door parts from this door."""
        sides = {self._room_of(at) for at in door.piece.spaces}
        marks = (assign(_is_reached(room), int(room in sides)) for room in range(len(self._rooms)))
        return self._program.do(self._program.call("open rooms", self._spread, then), *marks)

    def _spread(self, then: Target) -> Target:
        program, again = self._program, JumpLabel()
        for portal in reversed(self.all):
            is_reached = equals(_is_reached(self._room_of(portal.piece.at)), 1)
            then = program.when(is_reached, self.use_up(portal, then), then)
        for room, other, tests in dict.fromkeys(self._ways()):
            tests += (equals(_is_reached(room), 1), equals(_is_reached(other), 0))
            reached = program.do((again,), assign(_is_reached(other), 1))
            then = program.when(Tests(tests), reached, then)
        again.target = then
        return (again,)

    def _ways(self) -> Iterator[tuple[int | None, int | None, tuple[VarOperation, ...]]]:
        """From one room to the next, with the tests for being open."""
        map, things = self._draft.map, self._things
        for edge in sorted({*self._changing_joints, *map.placement.doors_at}):
            one, other = (self._room_of(at) for at in edge)
            if one != other and self._all_laid.board.for_sight.is_open(*edge):
                doors = things.of(door.id for door in map.placement.doors_at.get(edge, ()))
                ids = (tile.id for at in edge if (tile := map.layout.tile_at(at)))
                tiles = things.of(filter(things.changing_tiles.__contains__, ids))
                tests = (*(equals(d.is_on, 0) for d in doors), *(equals(t.is_on, 1) for t in tiles))
                yield from ((one, other, tests), (other, one, tests))

    @cached_property
    def _all_laid(self) -> Position2016:
        """With every tile and door, with no figures, and with the terrain that is always there."""
        map, cleared = self._draft.map, self._draft.script.cleared_barriers
        at_times = (
            id for id in map.by_id if map.presence.squads_at_setup(id) != map.mission.squads
        )
        absent = {id for id in (*at_times, *cleared) if id.field == "terrain"}
        absent |= {id for id in map.by_id if id.field == "figures"}
        return Position2016(map, map.state_without(frozenset(absent), map.mission.squads[-1]))

    @cached_property
    def _changing_joints(self) -> list[Edge]:
        assembly = self._draft.map.layout.assembly
        changing = {id.number for id in self._things.changing_tiles}
        return [e for e in assembly.joints if changing & {assembly.tile_at[at] for at in e}]

    @cached_property
    def _rooms(self) -> list[Mask]:
        passages = self._all_laid.for_sight.without(self._changing_joints)
        rooms, left = [], self._all_laid.ground.spaces
        while left:
            rooms.append(passages.flood(first(left)))
            left &= ~rooms[-1]
        return rooms

    def _room_of(self, space: Space) -> int | None:
        mask = self._all_laid.mask_at(space)
        return next((number for number, room in enumerate(self._rooms) if room & mask), None)


def gaining_argent(draft: ScenarioDraft, number: int) -> Line:
    words = "The demons gain {number} Argent Power. Spread it evenly over their cards."
    return draft.say(words, number=number)


def _tier(portal: AppPiece) -> str:
    assert isinstance(portal.piece, PortalPiece)
    return portal.piece.tier


def _lies(portal: AppPiece, *, is_up: bool) -> Tests:
    return Tests([equals(portal.is_on, 1), equals(portal.is_active, int(is_up))])


def _is_reached(room: int | None) -> str:
    return f"room_{room}_reached"
