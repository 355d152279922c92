"""Ready-made parts of a script, each put together from a few answers."""

from collections.abc import Callable
from dataclasses import dataclass

import networkx as nx

from authoring.editing.draft import Thing
from authoring.editing.questions import Asking, MenuItem, TextQuestion, choose, choose_number
from authoring.errors import DoomkitError
from authoring.findings import FieldPath
from authoring.games.doom.core.pieces import PieceId
from authoring.games.doom.views.scene import DoomScene
from authoring.games.doom.views.scripting.building import new_trigger
from authoring.games.doom.views.scripting.causes import ask_event, ask_steps
from authoring.games.doom.views.scripting.effects import EffectQuestions
from authoring.games.doom.views.scripting.writer import Part, ScriptWriter, Things

_MARINES_WIN = [{"win": "marines"}]


@dataclass(frozen=True)
class Recipe:
    name: str
    about: str
    ask: Callable[[ScriptWriter], Asking[str]]
    """Returns the new rule as a sentence."""


def _switch(writer: ScriptWriter) -> Asking[str]:
    tokens = yield from writer.pick("Pick the switch", ["tokens"], writer.markers())
    switch = writer.name(tokens, "switch")
    doors = yield from writer.pick("Pick its door", ["doors"], writer.stamps("doors")[:1])
    gate = writer.name(doors, "gate")
    writer.change(doors, sealed=True, lock=None)
    return writer.sentence(writer.add(f"open-{gate}", event={"use": switch}, do=[{"open": gate}]))


def _timer(writer: ScriptWriter) -> Asking[str]:
    rounds = yield from writer.round("How many rounds does the game last?", 8)
    sides = [
        MenuItem("invader", "The invader wins: the marines were too slow"),
        MenuItem("marines", "The marines win: they have held out"),
    ]
    side = yield from choose(f"When round {rounds} is over", sides)
    values = {"event": "round-end", "if": {"round": rounds}, "do": [{"win": side}]}
    return writer.sentence(writer.add("time-up", **values))


def _wave(writer: ScriptWriter) -> Asking[str]:
    """A portal comes only with its wave, so that the threat card cannot use it up before."""
    what, field = ("a portal", "portals") if writer.has("portals") else ("demons", "figures")
    things = yield from writer.pick(f"Pick {what}", ["portals", "figures"], writer.stamps(field))
    name = writer.name(things, "wave-1")
    number = yield from writer.round("At the start of which round does it come?", 3)
    writer.change(things, later=True)
    effects = [{"place": name}] + [{"summon": name}] * any(t.path[0] == "portals" for t in things)
    values = {"event": "round-start", "if": {"round": number}, "do": effects}
    return writer.sentence(writer.add(name, **values))


def _room(writer: ScriptWriter) -> Asking[str]:
    picked = yield from writer.pick("Pick the tile that appears", ["tiles"])
    tiles = _with_what_lies_beyond(writer, picked)
    name = writer.name(tiles, "room")
    writer.change(tiles, later=True)
    cause = yield from ask_event(writer, "When does the room appear?")
    return writer.sentence(writer.add(f"reveal-{name}", **cause, do=[{"place": name}]))


def _with_what_lies_beyond(writer: ScriptWriter, picked: Things) -> Things:
    """With the tiles that would be islands without these, such as their dead ends."""
    draft, scene = writer.draft, writer.draft.scene
    assert isinstance(scene, DoomScene)
    assembly = scene.position.map.layout.assembly
    things = {
        n: draft.thing(draft.in_file(PieceId("tiles", n)) or ()) for n in assembly.tile_at.values()
    }
    own = {number for number, thing in things.items() if thing in picked}
    homes = {assembly.tile_at[at] for at in scene.position.starts if at in assembly.tile_at}
    if own & homes:
        raise DoomkitError("the marines start on that tile, so it must be there at setup")
    joined = nx.Graph([(assembly.tile_at[a], assembly.tile_at[b]) for a, b in assembly.joints])
    joined.add_nodes_from(things)
    near = {other for number in own for other in joined[number]}
    joined.remove_nodes_from(own)
    homes = homes or set(sorted(joined)[:1])
    cut_off = (part for part in nx.connected_components(joined) if near & part and not homes & part)
    beyond = (things[number] for part in cut_off for number in sorted(part))
    return (*picked, *(thing for thing in beyond if thing and not writer.tag_of(thing)))


def _escort(writer: ScriptWriter) -> Asking[str]:
    tokens = yield from writer.pick("Pick the token to escort", ["tokens"], writer.markers())
    name = writer.name(tokens, "survivor" if len(tokens) == 1 else "survivors")
    writer.change(tokens, escort=(yield from ask_steps()))
    event = {"bring": name, "to": (yield from writer.zone("Pick where it must get to", "safety"))}
    return writer.sentence(writer.add("rescue", event=event, do=_MARINES_WIN))


def _collection(writer: ScriptWriter) -> Asking[str]:
    """A counter keeps the score, since some of the tokens may come onto the map only later."""
    wanted = yield from choose_number("How many are there to collect?", range(1, 13), 3)
    stamps, tokens = writer.markers(), dict[FieldPath, Thing]()
    while len(tokens) < wanted:
        picked = yield from writer.pick(
            f"Pick token {len(tokens) + 1} of {wanted}", ["tokens"], stamps
        )
        tokens |= {token.path: token for token in picked}
    name, counter = writer.name((*tokens.values(),), "sample"), writer.new_counter("collected")
    effects = [{"remove": "this"}, {"add": {counter: 1}}]
    writer.add(f"take-{name}", event={"use": name}, repeat=True, do=effects)
    values = {"if": {counter: len(tokens)}, "do": _MARINES_WIN}
    return writer.sentence(writer.add(f"all-{counter}", **values))


def _boss(writer: ScriptWriter) -> Asking[str]:
    figures = (yield from writer.pick("Pick the boss", ["figures"], writer.stamps("figures")))[:1]
    entry, map = writer.draft.value(figures[0].path), writer.listing.script.map
    title = yield TextQuestion("The boss", "What is it called?", entry.name or "The Warden")
    monster = writer.draft.pack.get(map.monster_model, entry.figure)
    usual = 2 * ((monster and map.health_of(monster)) or 6)
    health = yield from choose_number("How much health has it?", range(1, 100), usual)
    name = writer.name(figures, "boss")
    writer.change(figures, name=title, health=health, **({} if entry.label else {"label": None}))
    at_once = MenuItem[Part]({}, "It is there from the start")
    if cause := (yield from ask_event(writer, "When does it appear?", at_once)):
        writer.change(figures, later=True)
        writer.add(f"wake-{name}", **cause, do=[{"place": name}])
    event = {"frag": name}
    ends = [MenuItem(True, "The marines win"), MenuItem(False, "Something else happens…")]
    effects: list[object] = [*_MARINES_WIN]
    if not (yield from choose("When it is fragged", ends)):
        effects = [(yield from EffectQuestions(writer, event).ask())]
    return writer.sentence(writer.add(f"frag-{name}", event=event, do=effects))


def _exit(writer: ScriptWriter) -> Asking[str]:
    name = yield from writer.zone("Pick the exit", "exit")
    return writer.sentence(writer.add("escape", event={"enter": name}, do=_MARINES_WIN))


RECIPES = (
    Recipe("A switch and its door", "using a token opens a sealed door", _switch),
    Recipe("A timer", "the game ends after some rounds", _timer),
    Recipe("A wave", "demons come in a later round", _wave),
    Recipe("A room that appears", "tiles are laid during play", _room),
    Recipe("An escort", "the marines walk a token to safety", _escort),
    Recipe("Things to collect", "the marines win by taking them all", _collection),
    Recipe("A boss", "a demon with a name and more health", _boss),
    Recipe("An exit", "the marines win by reaching a zone", _exit),
)
OWN_TRIGGER = Recipe("A trigger of your own", "pick when it fires, and what happens", new_trigger)
