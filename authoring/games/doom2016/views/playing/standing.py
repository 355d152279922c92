"""How a game stands: the objective, the initiative, the figures and their cards."""

from collections import Counter
from collections.abc import Iterator

from authoring.findings import StyledLine
from authoring.games.doom.script.script import NO_LIMIT, LiveTrigger
from authoring.games.doom2016.model.cards import Demon, Group
from authoring.games.doom2016.play.cards import Profile
from authoring.games.doom2016.play.table import INVADER, MARINES, Fighter, Tabletop
from authoring.games.doom2016.views.playing.viewpoint import Viewpoint, health_left
from authoring.phrases import capital, counted, listed

_BAR = 10


def frags_so_far(table: Tabletop) -> str:
    limit, frags = table.scenario.frag_limit, table.game.frags
    return f"{frags} of {counted(limit, 'frag')}" if limit else counted(frags, "frag")


def condition(figure: Fighter) -> str:
    if not figure.is_on_map:
        return "fragged"
    return ", ".join((f"{health_left(figure)} of {figure.health} health", *_states(figure)))


def _states(figure: Fighter) -> list[str]:
    return ["staggered"] * figure.is_staggered + ["stunned"] * figure.is_stunned


def demon_numbers(view: Viewpoint, profile: Profile) -> str:
    return f"move {profile.speed}" + (f", {view.shot(profile.shot)}" if profile.shot else "")


def times(name: str, number: int) -> str:
    """With the number last, since a row of the list starts with the number of its key."""
    return name + f" ×{number}" * (number > 1)


def group_name(view: Viewpoint, group: Group) -> str:
    parts = [times(view.name(Demon, id), number) for id, number in group.demons.items()]
    return " + ".join(parts + [f"{group.argent} argent"] * bool(group.argent))


# The objective


def victory(view: Viewpoint) -> str:
    """How the marines win."""
    scenario = view.scenario
    written = scenario.mission.victory or (scenario.objective and scenario.objective.victory)
    known = (each.entry for each in view.triggers if each.wins_for("marines"))
    causes = (each.when.strip().rstrip(".:") or view.wording.cause(each) for each in known)
    if text := written or ". Or: ".join(causes):
        return view.plain(text).rstrip(".") + "."
    return "It is a secret." if scenario.script.winning("marines") else "The mission does not say."


def progress(view: Viewpoint, table: Tabletop) -> list[str]:
    """How far each thing has got that a known win rests on, and then the other counters."""
    game, events = table.current_game(), table.scenario.events
    found: dict[str, str] = {}
    for trigger in _deciding(view, table):
        for name, least, most in trigger.conditions:
            if name not in ("marines", "frags") and not found.get(name):
                now = events.value(game, name)
                is_to_come = not now and _is_to_come(view, table, name)
                found[name] = _reading(
                    view, trigger, name, None if is_to_come else now, least, most
                )
        found |= _subjects(view, table, trigger)
    others = (name for name in view.counters if name not in found)
    return [*filter(None, found.values()), *(f"{n}: {events.value(game, n)}" for n in others)]


def _deciding(view: Viewpoint, table: Tabletop) -> list[LiveTrigger]:
    """Those that win, and those that have still to place what a win is about."""
    script, game = table.scenario.script, table.game
    wins = [t for t in view.triggers if t.wins_for(MARINES) or t.wins_for(INVADER)]
    wins.sort(key=lambda trigger: not trigger.wins_for(MARINES))
    awaited = {id for trigger in wins for id in script.subjects(trigger)} & game.state.absent
    unspent = (t for t in view.triggers if t.number not in game.spent and t not in wins)
    return [*(t for t in unspent if awaited & script.placed_by([t])), *wins]


def _is_to_come(view: Viewpoint, table: Tabletop, name: str) -> bool:
    """For a name with nothing on the map: a piece waits for its tile, or for a trigger."""
    script, game = table.scenario.script, table.game
    placed = script.placed_by(t for t in view.triggers if t.number not in game.spent)
    pieces = () if name == "demons" else script.named(name)
    return any(id in placed or id not in game.state.absent for id in pieces)


def _reading(
    view: Viewpoint, trigger: LiveTrigger, name: str, now: int | None, least: int, most: int
) -> str:
    if name == "round":
        side = "the invader wins" if trigger.wins_for(INVADER) else "the marines win"
        is_win = trigger.wins_for(INVADER) or trigger.wins_for(MARINES)
        is_clock = is_win and least and len(trigger.conditions) == 1 and not trigger.name
        return f"{side} in round {least}" if is_clock else ""
    is_counter = name in view.scenario.script.counters
    called = name if is_counter or name == "demons" else listed(view.names.called(name))
    called = called.removesuffix(" token")
    if now is None:
        return f"{called}: not on the map"
    if most == 0:
        return f"{called}: {now} {'closed' if view.names.are_doors(name) else 'left'}"
    return f"{called}: {now} of {least}" if most in (least, NO_LIMIT) else f"{called}: {now}"


def _subjects(view: Viewpoint, table: Tabletop, trigger: LiveTrigger) -> dict[str, str]:
    """The bosses whose frag wins, and how often an event that must recur has happened."""
    ids = table.scenario.script.subjects(trigger) if trigger.verb == "frag" else ()
    bosses = (demon for demon in table.demons if demon.id in ids and trigger.name != "demon")
    found = {each.name: f"{view.figure(each)}: {condition(each)}" for each in bosses}
    if (needed := trigger.entry.times) > 1:
        done = max(
            (n for number, _, n in table.game.tallies if number == trigger.number), default=0
        )
        what = listed(view.names.called(trigger.name)) if trigger.name else "rounds"
        found[f"#{trigger.number}"] = f"{what}: {done} of {needed}"
    return found


def objective_lines(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    yield [("Marines win: ", "dim"), (victory(view), "")]
    yield from ([(capital(each), "bold")] for each in progress(view, table))
    yield [(f"The invader has {frags_so_far(table)}.", "red" if table.game.frags else "")]
    if keys := sorted(table.game.state.keys):
        yield [(f"The marines have: {listed(map(view.token, keys))}.", "")]


# The initiative


def still_to_come(view: Viewpoint, table: Tabletop, letters: int | None = None) -> str:
    """The cards that are left, in an order that gives nothing away."""
    left = Counter(table.initiative)
    names = {each.name: view.figure(each)[:letters] for each in table.marines} | {INVADER: INVADER}
    return ", ".join(times(name, left[owner]) for owner, name in names.items() if left[owner])


def initiative_lines(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    if turn := table.activation:
        yield [("Now: ", "dim"), (view.figure(turn.figure), "bold accent")]
    left = still_to_come(view, table)
    yield ([("In any order: ", "dim"), (left, "")] if left else [("No card is left.", "dim")])


# The figures


def health_style(figure: Fighter) -> str:
    if not figure.is_on_map or figure.is_staggered or 3 * health_left(figure) <= figure.health:
        return "red"
    return "yellow" if figure.damage else "green"


def _figure_line(table: Tabletop, figure: Fighter, name: str) -> StyledLine:
    is_active = table.activation and table.activation.figure is figure
    line = [(f"{name:<8} ", "bold accent" if is_active else "")]
    if not figure.is_on_map:
        return [*line, ("fragged", "red")]
    left, width = health_left(figure), min(figure.health, _BAR)
    full = -(-left * width // figure.health)
    line += ("■" * full, health_style(figure)), ("·" * (width - full), "dim")
    return [*line, (f" {left}", ""), *((f" {state}", "yellow") for state in _states(figure))]


def marine_lines(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    for marine in table.marines:
        yield _figure_line(table, marine, view.figure(marine))
        kept = (card for card in marine.kept if card.sort == "kept")
        names = [view.card(c.id).name + " (used)" * (c in marine.exhausted) for c in kept]
        if load := table.game.state.load_of(marine.id):
            names.append(f"carries {view.thing(load)}")
        if names:
            yield [(f"  {', '.join(names)}", "dim")]


def demon_lines(view: Viewpoint, table: Tabletop) -> Iterator[StyledLine]:
    for id in table.types_on_map():
        notes = ["activated" if id in table.exhausted else "ready"]
        notes += [f"{table.argent[id]} argent"] * bool(table.argent[id])
        yield [(view.name(Demon, id), "bold"), (f" {', '.join(notes)}", "dim")]
        for demon in (each for each in table.demons if each.profile.id == id):
            yield _figure_line(table, demon, f"  no. {demon.name.rpartition('#')[2]}")
    if waiting := table.argent[""]:
        yield [(f"{waiting} argent on the invasion card", "dim")]
    if (threat := table.scenario.threat) and threat.threat_tokens:
        yield [(counted(table.threat_tokens, "threat token"), "dim")]


def standing(view: Viewpoint, table: Tabletop) -> dict[str, list[StyledLine]]:
    """Under their headings."""
    return {
        "Objective": list(objective_lines(view, table)),
        "Initiative": list(initiative_lines(view, table)),
        "Marines": list(marine_lines(view, table)),
        "Demons": list(demon_lines(view, table)) or [[("None is on the map.", "dim")]],
    }


def in_one_row(view: Viewpoint, table: Tabletop) -> StyledLine:
    """The marines' health and the initiative, for a small screen."""
    row: StyledLine = []
    for marine in table.marines:
        health = str(health_left(marine)) if marine.is_on_map else "×"
        row += (f"{view.figure(marine)} ", ""), (f"{health} ", f"bold {health_style(marine)}")
    left = still_to_come(view, table, 1)
    return [*row, (" to come: " * bool(left), "dim"), (left, "")]
