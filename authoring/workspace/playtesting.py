"""Opens the missions of a playtest, or says what keeps them from being played."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.checks.policy import Options
from authoring.errors import DoomkitError
from authoring.findings import Finding, Severity
from authoring.games import GAMES
from authoring.games.doom.model.triggers import Event
from authoring.games.doom.script.script import Script
from authoring.games.doom.views.plays import with_marines
from authoring.games.doom2016.game import DOOM_2016
from authoring.games.doom2016.model import cards
from authoring.games.doom2016.model.mission import Mission
from authoring.games.doom2016.play.components import Missing, MissingNumbersError
from authoring.games.doom2016.playtest.mission_index import MissionIndex
from authoring.games.doom2016.playtest.version import MissionVersion
from authoring.games.doom2016.views.scene import Scene2016
from authoring.i18n.localize import localized
from authoring.model.fields import canonical_id
from authoring.packs.files import Entry, PackFile
from authoring.packs.loader import PackLoader
from authoring.packs.pack import Pack
from authoring.phrases import counted, listed, quoted, shown_path, typed_path
from authoring.printing.printer import printer_for
from authoring.workspace.opening import (
    OpenMap,
    entries_at,
    existing,
    in_one_line,
    open_map,
    open_pack,
)
from authoring.workspace.rules import runner_for

_MOST_ERRORS = 5
_KIND = re.compile(r"\bkind[\"']?\s*:\s*[\"']?([\w-]+)", re.IGNORECASE)
_NOT_CARDS = {"mission", "operation", "tile", "difficult", "blocking", "impassable"}
"""The values of `kind` in a file that holds no card. The last three are of laid terrain."""


class NoVictoryError(DoomkitError):
    """Its parts are for the editor, whose users type no YAML."""

    def __init__(self, where: str, reason: str, other_way: str) -> None:
        super().__init__(
            f"{where}{reason}.\nIn 'doomkit edit', press shift+a and choose a way to win. Or "
            "give a token, a zone or a demon a tag, and add one of these under 'triggers':\n"
            "  - {event: {use: TAG}, do: [{win: marines}]}\n"
            "  - {event: {enter: TAG}, do: [{win: marines}]}\n"
            f"  - {{event: {{frag: TAG}}, do: [{{win: marines}}]}}{other_way}"
        )
        self.reason, self.other_way = reason, other_way


@dataclass(frozen=True)
class MissionSource:
    """Where a version of a mission is. Each worker process can open it from this."""

    path: Path
    mission: str | None = None
    is_compared: bool = False
    """If so, the other version may be a copy in the same pack, with the same ids."""
    home: Path | None = None
    """A path in the pack that lends its tiles and cards, if the file is in no pack."""

    def pack(self) -> Pack:
        loader, where = PackLoader(GAMES), existing(self.path)
        if self.home and where.is_file() and loader.pack_around(where) is None:
            pack = open_pack(self.home, loader)
            pack = replace(pack, files=[*pack.files, PackFile(loader.read(where), pack.game)])
        else:
            pack = open_pack(self.path, loader)
        if pack.game is not DOOM_2016:
            raise DoomkitError(
                f"{pack.game.title} has no playtest yet; only {DOOM_2016.title} has one"
            )
        if not self.is_compared:
            return pack
        # Of two documents with one id, the first counts.
        header, *others = pack.files
        return replace(pack, files=[header, *sorted(others, key=lambda file: file.path != where)])

    def open(self) -> OpenMap:
        return open_map(self.path, self.mission, self.pack())

    def scene(self) -> Scene2016:
        scene = self.open().scene
        assert isinstance(scene, Scene2016)
        return scene


def open_version(source: MissionSource) -> MissionVersion:
    """Raises DoomkitError if the mission, or a card that it may use, has an error."""
    opened = source.open()
    if errors := sorted(set(_errors(opened)), key=Finding.order):
        lines = [f"  {in_one_line(each)}" for each in errors[:_MOST_ERRORS]]
        if len(errors) > _MOST_ERRORS:
            lines.append(f"  'doomkit check {typed_path(opened.pack.root)}' lists the others")
        first = f"fix {counted(len(errors), 'error')} before {opened.document.id} can be played:"
        raise DoomkitError("\n".join((first, *lines)))
    assert isinstance(opened.scene, Scene2016)
    return MissionVersion(source.scene, opened.scene)


def open_old_version(path: Path, new: Path, id: str, squads: tuple[int, ...]) -> MissionVersion:
    """The only mission at a path, or else the one with the id of the new version."""
    try:
        source = MissionSource(path, is_compared=True, home=new)
        ids = [each.id for each in entries_at(source.pack(), path) if each.kind == Mission.kind]
        old = open_version(source if len(ids) == 1 else replace(source, mission=canonical_id(id)))
        if not (shared := tuple(n for n in squads if n in old.mission.squads)):
            raise DoomkitError(f"it is not played {with_marines(squads)}, so nothing compares")
        require_playable(old, shared)
    except DoomkitError as problem:
        raise DoomkitError(f"in the old version, {path}: {problem}") from problem
    return old


def require_playable(version: MissionVersion, squads: tuple[int, ...]) -> None:
    """Raises DoomkitError, saying what to add, unless each number of marines can play and win."""
    for marines in squads:
        version.scene.with_marines(marines)
    winners = Script(version.scene.position.map).winning("marines")
    if lacking := [n for n in squads if not any(each.exists_with(n) for each in winners)]:
        entry = version.scene.pack.entry(Mission.kind, version.mission.id)
        where = f"{shown_path(entry.file.path)}: " if entry else ""
        some = f" {with_marines(lacking)}" if winners else ""
        reason = f"no trigger makes the marines win{some}, and bots cannot read a rule in words"
        raise NoVictoryError(where, reason, _idle_script(version))
    missing: dict[Missing, None] = {}
    for marines in squads:
        try:
            version.scenario(marines)
        except MissingNumbersError as problem:
            missing |= dict.fromkeys(problem.missing)
    if missing:
        raise MissingNumbersError(missing)


def _idle_script(version: MissionVersion) -> str:
    """What it takes for the objective card's own script to run."""
    card = version.scene.pack.get(cards.Objective, version.mission.objective)
    if not (card and card.optional_script):
        return ""
    wanted = [counted(number, f"{id} token") for id, number in card.needs.items()]
    for event in (each.event for each in card.triggers if isinstance(each.event, Event)):
        if event.bring:
            wanted += ["'escort' or 'carry' on it", f"something with the tag {quoted(event.to)}"]
    return f"\nOr let the script of {card.id} run. It needs {listed([*wanted, 'no victory text'])}."


def index_in(version: MissionVersion, squads: tuple[int, ...], lang: str | None) -> MissionIndex:
    """The names for a report. The games themselves never depend on the language."""
    pack = localized(version.scene.pack, lang)
    mission = pack.get(Mission, version.mission.id) or version.mission
    gifts = {id for marines in squads for id in version.scenario(marines).pick_ups}
    return MissionIndex(DOOM_2016.scene(mission, pack).position, gifts)


def _errors(opened: OpenMap) -> Iterator[Finding]:
    pack, used = opened.pack, {opened.entry, *_cards_used(opened)}
    names = {(entry.kind, entry.id) for entry in used}
    yield from pack.findings
    for owner in (pack, *pack.required):
        if owner.header.base and owner is not pack:
            continue
        runner = runner_for(owner, Options())
        for file in owner.files:
            if not used.isdisjoint(file.entries):
                found = runner.check_file(file)
            elif _may_hold_cards(file):
                found = [*file.contents.failures, *_unnamed_errors(file)]
            else:
                continue
            for each in found:
                kind, id = each.document or ("", "")
                is_ours = (kind, id) in names or not id or kind not in pack.game.kinds
                if each.severity is Severity.ERROR and each.file == file.path and is_ours:
                    yield each


def _may_hold_cards(file: PackFile) -> bool:
    """A card in a file that cannot be read would be left out of the games without a word."""
    return not _NOT_CARDS.issuperset(map(str.lower, _KIND.findall(file.source.text)))


def _unnamed_errors(file: PackFile) -> Iterator[Finding]:
    for entry in file.entries:
        if not entry.id or entry.kind not in file.game.kinds:
            yield from entry.errors


def _cards_used(opened: OpenMap) -> Iterator[Entry]:
    """What the mission names, and what a game may deal by chance."""
    pack, mission = opened.pack, opened.document
    assert isinstance(mission, Mission)
    yield from printer_for(pack).used_by([mission])
    kinds = [cards.Marine.kind, cards.Die2016.kind, cards.WeaponSet.kind]
    kinds += [kind for kind in ("class", "glory-kill", "squad") if kind not in mission.without]
    kinds += [] if mission.event_sets else [cards.EventSet.kind]
    for entry in filter(None, (pack.entry(kind, id) for kind in kinds for id in pack.ids(kind))):
        if getattr(entry.document, "role", "") != "pickup":
            yield entry
