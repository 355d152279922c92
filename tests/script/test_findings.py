"""What the findings about a script say, when they are held back, and the limits of the search."""

import pytest

import authoring
from authoring import limits
from tests.script.missions import findings, write
from tests.support import CASES, doomkit

VAULT = """
doors: [{at: [7, 1], side: east, tag: vault, sealed: true}]
zones: [{tag: exit, at: [11, 0], size: [1, 4]}]
"""
OUT = "  - {id: out, event: {enter: exit}, do: [{win: marines}]}\n"
DIALS = """
counters: {a: 0, b: 0}
tokens: [{token: switch, at: [1, 0]}, {token: cell, at: [2, 0]}]
triggers:
  - {event: {use: switch}, repeat: true, do: [{random: [[{add: {a: 1}}], [{add: {a: -1}}]]}]}
  - {event: {use: cell}, repeat: true, do: [{random: [[{add: {b: 1}}], [{add: {b: -1}}]]}]}
  - {if: {a: 3, b: 3}, do: [{win: marines}]}
"""


def rules(found):
    return [finding.rule for finding in found]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (
            "door-slams",
            "the marines can get stuck with 1 marine: enter 'trap' at 9,0 (the door at 7,1 "
            "closes): now the trigger 'out' needs 'power' to be 1, and it gets no higher than 0; "
            "the trigger 'pull' changes it, but the Switch at 5,0 is out of reach",
        ),
        ("one-try", "use the Switch at 5,0 (chance gives list 2 of 2): now"),
        ("it-takes-two", "with 1 marine: the zone 'exit' at 11,0 is out of reach"),
        ("it-takes-two", "'pull' opens it, but then the sealed door at 3,1 is in the way"),
        ("only-for-a-full-squad", "with 1 or 2 marines"),
        ("only-for-a-full-squad", "the Switch at 5,0 is never on the map"),
        ("only-for-a-full-squad", "write 'marines: [3, 4]'"),
        ("one-valve-short", "needs 'shut' to be at least 3, and it gets no higher than 2"),
        (
            "switch-behind-its-door",
            "'pull' opens it, but the Switch at 9,0 is out of reach: it lies",
        ),
        ("waves-at-once", "there are only 3: let rounds 1 to 2 pass"),
        ("after-the-deadline", "round to be 9, and the game is always over before then"),
        ("tug-of-war", "the triggers 'up' and 'down' set each other off"),
        ("misspelt-tag", "did you mean 'vault'?"),
    ],
)
def test_a_finding_tells_how_it_goes_wrong(name, words):
    found = authoring.check(CASES / "scripts" / "missions" / f"{name}.yaml")
    (finding,) = (each for each in found if each.severity != "note")
    assert words in f"{finding.message} {finding.help}"


def test_a_dead_end_is_drawn_over_the_map_as_it_then_stands():
    printed = doomkit("check", CASES / "scripts" / "missions" / "door-slams.yaml").stdout
    assert "[M]" in printed
    assert "╬" in printed


@pytest.mark.parametrize(
    ("trigger", "words"),
    [
        ("{event: {use: swich}, do: []}", "did you mean 'switch'?"),
        ("{event: {frag: switch}, do: []}", "'frag' needs a figure, and 'switch' is not one"),
        ("{event: {frag: imp}, do: []}", "nothing on the map is called 'imp'"),
        ("{event: {bring: switch, to: exit}, do: []}", "needs a token with 'carry' or 'escort'"),
        ("{event: setup, do: [{open: exit}]}", "'open' needs a door"),
        ("{event: setup, do: [{activate: vault}]}", "'activate' needs a teleporter"),
        ("{event: setup, do: [{summon: vault}]}", "'summon' needs a portal"),
        ("{event: setup, do: [{set: {alarm: 1}}]}", "list it under 'counters'"),
        ("{event: setup, do: [{set: {frags: 1}}]}", "'set' needs a counter"),
        ("{if: {argent: 1}, do: []}", "'argent' is not one"),
        ("{event: {use: switch}, do: [{open: this}]}", "'this' is 'switch' here"),
        ("{event: round-end, do: [{remove: this}]}", "there is no 'this'"),
        ("{event: round-end, do: [{place: switch, at: this}]}", "there is no 'this'"),
        ("{event: {frag: marine}, do: [{remove: this}]}", "there is no 'this'"),
        ("{do: [{random: [[{stun: marine}]]}]}", "there is no 'marine'"),
    ],
)
def test_a_name_that_cannot_be_used_is_the_only_finding(trigger, words, tmp_path):
    script = f"{VAULT}tokens: [{{token: switch, at: [9, 0]}}]\ntriggers:\n  - {trigger}\n"
    (finding,) = findings(tmp_path, script + "  - {event: {use: switch}, do: [{open: vault}]}")
    assert finding.rule == "unknown-reference"
    assert words in f"{finding.message} {finding.help}"


@pytest.mark.parametrize(
    "script",
    [
        "counters: {last: 0}",
        "counters: {round: 0}",
        "counters: {switch: 0}\ntokens: [{token: switch, at: [1, 0]}]",
        "zones: [{tag: any, at: [1, 0]}]",
    ],
)
def test_a_name_with_two_meanings_is_a_duplicate_id(script, tmp_path):
    assert rules(findings(tmp_path, script)) == ["duplicate-id"]


def test_a_demon_that_is_only_summoned_can_be_fragged_and_counted(tmp_path):
    script = """
portals: [{at: [9, 1], tier: blue}]
threat: horde
invasion: [first-strike]
counters: {kills: 0}
triggers:
  - {event: {frag: imp}, repeat: true, do: [{add: {kills: 1}}]}
  - {if: {kills: 3, imp: 0}, do: [{win: marines}]}
"""
    assert findings(tmp_path, script) == []


def test_a_room_that_a_lift_leads_to_is_reached(tmp_path):
    script = f"""{VAULT}
teleporters: [{{at: [0, 0], active: true}}, {{at: [9, 0], tag: lift}}]
tokens: [{{token: switch, at: [1, 0]}}, {{token: health-pack, at: [9, 3]}}]
triggers:
  - {{event: {{use: switch}}, do: [{{activate: lift}}]}}
"""
    assert findings(tmp_path, script + OUT) == []


def test_an_area_that_no_play_opens_is_reported_unless_the_mission_is_unwinnable(tmp_path):
    timer = "triggers:\n  - {event: round-end, do: [{win: marines}]}\n"
    assert rules(findings(tmp_path, VAULT + timer)) == ["unreachable-area"]
    assert rules(findings(tmp_path, f"{VAULT}triggers:\n{OUT}")) == ["unwinnable"]


def test_a_map_with_only_portals_ends_at_once(tmp_path):
    script = """
portals: [{at: [9, 1], tier: blue}]
threat: horde
invasion: [first-strike]
triggers: [{if: {demons: 0}, do: [{win: marines}]}]
"""
    (finding,) = findings(tmp_path, script)
    assert (finding.rule, finding.path) == ("ends-at-once", ("triggers", 0))


def test_with_another_error_the_set_up_is_judged_unless_a_trigger_opens_something(tmp_path):
    script = VAULT + "tokens: [{token: cell, at: [9, 0]}, {token: switch, at: [99, 0]}]\n"
    assert sorted(rules(findings(tmp_path, f"{script}triggers:\n{OUT}"))) == [
        "bad-space",
        "unreachable",
    ]
    opening = "triggers: [{event: round-end, if: {round: 0}, do: [{open: vault}]}]"
    assert rules(findings(tmp_path, script + opening)) == ["bad-space"]


def test_an_error_that_is_turned_off_does_not_stop_the_search(tmp_path):
    script = f"{VAULT}teleporters: []\nstarts: [[0, 0], [1, 0]]\ntriggers:\n{OUT}"
    assert "unwinnable" not in rules(findings(tmp_path, script))
    assert rules(findings(tmp_path, script + "checks: {no-respawn: 'off'}")) == ["unwinnable"]


def test_doors_count_against_the_box_although_the_search_leaves_them_open(tmp_path):
    doors = [f"{{at: [{x}, {y}], side: east, length: 1}}" for x in (3, 7, 9) for y in (1, 2)]
    doors += [f"{{at: [{x}, {y}], side: east, length: 1}}" for x in (9, 1) for y in (0, 3)]
    script = (
        f"doors: [{', '.join(doors)}]\ntriggers: [{{event: round-end, do: [{{win: marines}}]}}]"
    )
    assert [f.path for f in findings(tmp_path, script) if f.rule == "supply"] == [("doors", 8)]


def test_things_for_other_numbers_of_marines_share_a_space_and_the_supply(tmp_path):
    script = """
figures:
  - {figure: grunt, at: [9, 0], marines: [1, 2]}
  - {figure: grunt, at: [9, 0], marines: [3, 4]}
  - {figure: grunt, at: [9, 1]}
  - {figure: grunt, at: [9, 2]}
"""
    assert findings(tmp_path, script) == []
    (finding,) = findings(tmp_path, script + "  - {figure: grunt, at: [9, 3], marines: [4]}")
    assert (finding.rule, finding.path) == ("supply", ("figures", 4))
    assert "with 4 marines" in finding.message


def test_only_terrain_that_is_there_at_setup_makes_a_bad_space(tmp_path):
    script = """
tokens: [{token: cell, at: [2, 2]}]
triggers: [{event: round-end, do: [{place: rocks}]}]
terrain:
  - {kind: blocking, at: [2, 2], tag: rocks"""
    assert rules(findings(tmp_path, script + "}")) == ["bad-space"]
    assert findings(tmp_path, script + ", later: true}") == []


CARD = """\
kind: objective
id: hunt
name: Hunt
unverified: {unverified}
counters: {{shut: 0}}
triggers:
  - {{event: {{use: switch}}, repeat: true, do: [{{remove: this}}, {{add: {{shut: 1}}}}]}}
  - {{if: {{shut: 2}}, do: [{{win: marines}}]}}
"""


@pytest.mark.parametrize(("unverified", "severity"), [("[]", "error"), ("[triggers]", "warning")])
def test_a_cards_script_is_judged_on_each_map_and_points_at_the_objective(
    unverified, severity, tmp_path
):
    (tmp_path / "card.yaml").write_text(CARD.format(unverified=unverified))
    for name, switches in (("a", 2), ("b", 1), ("c", 2)):
        tokens = ", ".join(f"{{token: switch, at: [5, {y}]}}" for y in range(switches))
        write(tmp_path, f"objective: hunt\ntokens: [{tokens}]", name)
    found = [(f.file.stem, f.rule, f.path, f.severity) for f in authoring.check(tmp_path)]
    assert found == [("b", "unwinnable", ("objective",), severity)]


@pytest.mark.parametrize(
    ("unverified", "severity"),
    [
        ("[name]", "error"),
        ("[triggers]", "warning"),
        ("[counters]", "warning"),
        ("[text]", "warning"),
    ],
)
def test_a_name_that_an_unverified_card_needs_is_only_a_warning(unverified, severity, tmp_path):
    card = CARD.format(unverified=unverified).replace("use: switch", "use: lever")
    (tmp_path / "card.yaml").write_text(card)
    found = findings(tmp_path, "objective: hunt")
    assert [(f.rule, f.severity) for f in found] == [("unknown-reference", severity)]


def test_a_search_past_its_limit_is_never_a_pass(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 2_000)
    path = write(tmp_path, DIALS)
    assert [(f.rule, f.severity) for f in authoring.check(path)] == [("not-checked", "warning")]
    assert doomkit("check", "--strict", path).exit_code == 1
    write(tmp_path, "tokens: [{token: switch, at: [99, 0]}]", "broken")
    assert sorted(rules(authoring.check(tmp_path))) == ["bad-space", "not-checked"]


def test_many_figures_to_frag_need_few_steps(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_STEPS", 20_000)
    figures = (
        f"{{figure: imp, at: [{x}, {y}], tag: wave-{x}, later: {x > 6}}}"
        for x in (6, 9, 10, 11)
        for y in range(3)
    )
    waves = "".join(
        f"  - {{event: round-start, if: {{round: {x - 7}}}, do: [{{place: wave-{x}}}]}}\n"
        for x in (9, 10, 11)
    )
    script = f"""{VAULT}checks: {{supply: 'off'}}
tokens: [{{token: switch, at: [1, 0]}}]
figures: [{", ".join(figures)}]
triggers:
{waves}  - {{if: {{demons: 0}}, do: [{{win: marines}}]}}
"""
    opening = "  - {event: {use: switch}, do: [{open: vault}]}"
    assert findings(tmp_path, script + opening) == []


def test_a_script_with_too_many_triggers_is_not_searched(tmp_path):
    triggers = ["{event: round-end, do: [{win: marines}]}"] * (limits.SEARCHED_TRIGGERS + 1)
    (finding,) = findings(tmp_path, f"triggers: [{', '.join(triggers)}]")
    assert (finding.rule, finding.message[-12:]) == ("not-checked", "150 triggers")


def test_zones_have_a_limit_of_spaces(tmp_path):
    zones = ["{tag: all, at: [0, 0], size: [200, 200]}"] * 3
    (finding,) = findings(tmp_path, f"zones: [{', '.join(zones)}]")
    assert (finding.rule, finding.path) == ("schema", ("zones",))


def test_a_queue_of_events_that_only_grows_is_a_loop_but_one_that_chance_can_end_is_not(tmp_path):
    script = """
doors: [{at: [3, 1], side: east, tag: gate}]
triggers:
  - {event: {open: gate}, repeat: true, do: %s}
"""
    again = "{place: gate}, {open: gate}"
    assert rules(findings(tmp_path, script % f"[{again}, {again}]")) == ["trigger-loop"]
    either = f"[{{random: [[{again}], [{again}, {{stun: demons}}]]}}]"
    assert rules(findings(tmp_path, script % either)) == ["trigger-loop"]
    assert findings(tmp_path, script % f"[{{random: [[{again}], []]}}]") == []


def test_a_large_figure_that_is_placed_where_it_does_not_fit_moves_to_where_it_does(tmp_path):
    script = """
tokens: [{token: switch, at: [11, 3]}]
figures: [{figure: mancubus, at: [5, 1], tag: boss, later: true}]
triggers:
  - {event: {use: switch}, do: [{place: boss, at: this}]}
  - {event: {frag: boss}, do: [{win: marines}]}
"""
    assert "the Mancubus at 10,2 appears" in doomkit("solve", write(tmp_path, script)).stdout
