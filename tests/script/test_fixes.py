"""A mission that cannot be won says so, and says what to change."""

import pytest

import authoring
from tests.script.missions import write

GATE = "doors: [{at: [3, 1], side: east, sealed: true, tag: gate, label: Gate}]\n"
LEVER = "{token: objective, at: [%d, 0], tag: lever, label: Lever}"
EXIT = "zones: [{tag: exit, at: [9, 1]}]\n"
OPENS = "{event: {use: lever}, do: [{open: gate}]}"
LEAVES = "{event: {enter: exit}, do: [{win: marines}]}"


def errors(tmp_path, script):
    return [
        (f.message, f.help)
        for f in authoring.check(write(tmp_path, script))
        if f.severity == "error"
    ]


def test_a_switch_behind_its_own_door(tmp_path):
    tokens = f"tokens: [{LEVER % 6}, {{token: health-pack, at: [6, 2]}}]\n"
    lever, health = errors(tmp_path, f"{GATE}{EXIT}{tokens}triggers: [{OPENS}, {LEAVES}]")
    assert lever[0] == "marines cannot reach 'Lever' at 6,0, so they cannot win"
    assert lever[1].endswith("To fix it, move 'Lever' to the marines' side of the door")
    assert health[0] == "marines cannot reach the health-pack token at 6,2"


def test_a_switch_that_victory_does_not_need_is_only_out_of_reach(tmp_path):
    near = EXIT.replace("9, 1", "2, 2")
    [(message, _)] = errors(
        tmp_path, f"{GATE}{near}tokens: [{LEVER % 6}]\ntriggers: [{OPENS}, {LEAVES}]"
    )
    assert message == "marines cannot reach 'Lever' at 6,0"


@pytest.mark.parametrize(
    ("script", "fix"),
    [
        (f"{GATE}{EXIT}triggers: [{LEAVES}]", "add a trigger that opens it, or unseal the door"),
        (
            "triggers: [{event: round-end, if: {round: 2}, do: [{win: invader}]},"
            " {event: round-end, if: {round: 5}, do: [{win: marines}]}]",
            "allow more rounds, or ask for an earlier one",
        ),
        (
            f"counters: {{pulls: 0}}\ntokens: [{LEVER % 2}]\n"
            "triggers: [{event: {use: lever}, do: [{add: {pulls: 1}}]},"
            " {if: {pulls: 2}, do: [{win: marines}]}]",
            "add a way to raise it, or ask for no more than 1",
        ),
    ],
)
def test_the_help_names_the_change(tmp_path, script, fix):
    [(message, help)] = errors(tmp_path, script)
    assert (message.startswith("the marines cannot win"), help) == (True, fix)


@pytest.mark.parametrize(
    ("more", "is_reported"),
    [
        ("", True),
        ("threat: horde", False),
        ("special_rules: A portal summons in each round.", False),
        ("triggers: [{when: In round 2, text: The portal summons.}]", False),
        ("triggers: [{event: round-start, do: [{summon: rift}]}]", False),
    ],
)
def test_portals_need_something_that_makes_them_summon(tmp_path, more, is_reported):
    path = write(tmp_path, f"portals: [{{at: [6, 1], tier: blue, tag: rift}}]\n{more}")
    found = [f.message for f in authoring.check(path) if f.rule == "portal-never-opens"]
    assert found == ["no portal ever summons, since the mission has no threat card"] * is_reported


def test_a_quick_proof_for_many_marines_says_nothing_about_fewer(tmp_path):
    script = f"""{GATE}
figures: [{{figure: imp, at: [2, 2]}}, {{figure: imp, at: [6, 2], marines: [1]}}]
triggers: [{{if: {{demons: 0}}, do: [{{win: marines}}]}}]
"""
    [(message, _)] = errors(tmp_path, script)
    assert message.startswith("the marines cannot win with 1 marine:")
