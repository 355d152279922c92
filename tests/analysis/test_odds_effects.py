"""`doomkit odds` with the effects of cards, against a plain search of every choice."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.analysis.dice import mean
from authoring.games.doom2016.views.combat import Guard, Retry, damage_dealt
from tests.analysis.test_odds import BLACK, RED, amounts, ask, chance, enumerated_2016
from tests.support import doomkit, write_pack

REROLL_ONE, REDRAW = Retry(by_attacker=True, dice=1), Retry(by_attacker=True)


def searched(dice, deck=(0,), shields=0, cover=False, bonus=0, retries=()):
    """Tries every set of dice for each reroll, and knows each card by its place in the deck."""
    retries = [Retry(by_attacker=False)] * cover + list(retries)

    def mixed(parts):
        whole = Counter()
        for part in (parts := list(parts)):
            whole.update({amount: share / len(parts) for amount, share in part.items()})
        return dict(whole)

    def reveal(step, faces, seen):
        seen = seen if len(seen) < len(deck) else ()
        return mixed(play(step, faces, (*seen, at)) for at in range(len(deck)) if at not in seen)

    def reroll(step, faces, seen, which):
        sides = [dice[at] if at in which else [face] for at, face in enumerate(faces)]
        return mixed(play(step, roll, seen) for roll in product(*sides))

    @cache
    def play(step, faces, seen):
        if step == len(retries):
            card = deck[seen[-1]]
            damage = 0 if card is None else sum(faces) + bonus - max(card + shields, 0)
            return {max(damage, 0): Fraction(1)}
        retry = retries[step]
        if retry.dice is None:
            options = [] if retry.is_forced else [play(step + 1, faces, seen)]
            options.append(reveal(step + 1, faces, seen))
        else:
            sets = (c for n in range(retry.dice + 1) for c in combinations(range(len(dice)), n))
            options = [reroll(step + 1, faces, seen, which) for which in sets]
        return (max if retry.by_attacker else min)(options, key=mean)

    return mixed(reveal(0, faces, ()) for faces in product(*dice))


@settings(max_examples=120, deadline=None, derandomize=True)
@given(
    st.lists(st.sampled_from([(0, 2), (0, 1, 1), (1, 3), (0, 1, 4)]), max_size=3),
    st.lists(st.none() | st.integers(0, 3), min_size=1, max_size=4),
    st.integers(-2, 2),
    st.booleans(),
    st.integers(-1, 1),
    st.lists(
        st.builds(Retry, st.booleans(), st.none() | st.integers(1, 3), st.booleans()), max_size=3
    ),
)
def test_retries_are_played_as_well_as_can_be(dice, deck, shields, cover, bonus, retries):
    found = damage_dealt(dice, bonus, Guard(deck, shields, cover), retries)
    assert sum(found.values()) == 1
    # Choices that are equally good may spread the damage differently.
    assert mean(found) == mean(searched(dice, deck, shields, cover, bonus, retries))


def test_a_reroll_knows_the_defense_card():
    # A red die's 1 is below its mean, but is rerolled only where that can help. Against 1
    # shield, a 2 comes up in 1/3 of the first rolls, and in 1/3 of the rest.
    assert damage_dealt([RED], 0, Guard([1]), [REROLL_ONE])[1] == Fraction(5, 9)
    # A 3 is kept against no shield, and given up for the chance of a 4 against 3 shields.
    assert damage_dealt([(0, 3, 4)], 0, Guard([0, 3]), [REROLL_ONE])[1] == Fraction(5, 18)


@pytest.mark.parametrize(
    ("options", "dice", "rest"),
    [
        ("--attacker point-blank --distance 1", [BLACK] * 2, {"bonus": 1}),
        ("--attacker point-blank --distance 2", [BLACK] * 2, {}),
        ("--attacker burn-through --cards 0,2,dodge", [RED, BLACK, BLACK], {"deck": [0, 1, None]}),
        ("--attacker burn-through --tough", [RED, BLACK, BLACK], {}),
        ("--attacker kiln-brute --distance 1", [RED, BLACK, BLACK], {}),
        (
            "--attacker kiln-brute --distance 1 --attacker-uses searing-heat",
            [RED, BLACK, BLACK],
            {"bonus": 2},
        ),
        (
            "--attacker stoker --cards 0,2 --cover --attacker-uses hot-coals",
            [RED, BLACK],
            {"deck": [0, 2]},
        ),
        (
            "--dice black --cards 0,2 --defender stoker --defender-uses smoke-screen",
            [BLACK],
            {"deck": [0, 2], "cover": True},
        ),
        (
            "--dice black --cards 0,2 --defender cinder-hound --defender-uses smoke-screen",
            [BLACK],
            {"deck": [0, 2]},
        ),
        (
            "--attacker aimed-burst --dice black --cards 0,2 --defender-uses smoke-screen",
            [BLACK],
            {"deck": [0, 2]},
        ),
        ("--attacker sidearm --attacker-uses blaster,2:hot-blood", [RED, RED], {"bonus": 2}),
        ("--attacker sidearm --attacker-uses class/blaster --attacker-stunned", [RED], {}),
        ("--dice 2:black --defender-uses mining-kit/1,foreman", [BLACK] * 2, {"shields": 3}),
        ("--attacker stoker --attacker-uses pin-down", [BLACK], {}),
        ("--dice black --attacker-uses pin-down,flare-up", [BLACK], {}),
        ("--attacker slagling --attacker-uses hellish-power", [RED, RED, BLACK], {}),
        (
            "--attacker slagling --attacker-uses hellish-power --health 9 --suffered 1",
            [RED] * 2,
            {},
        ),
        (
            "--dice red --attacker-uses hellish-power --health 9 --suffered 1 --least-damaged",
            [RED, BLACK],
            {},
        ),
        ("--attacker imp --dice red --attacker-uses charged-fireball --distance 6", [RED] * 2, {}),
        (  # it cannot be stunned, so it reveals a card
            "--dice 2:black --defender forge-tyrant --cards 0,dodge --stunned",
            [BLACK] * 2,
            {"deck": [0, None], "shields": 1},
        ),
        ("--attacker stoker --attacker-uses searing-heat --distance 1", [RED, BLACK], {}),
        ("--attacker sidearm --attacker-uses point-blank --distance 1", [RED], {}),
    ],
)
def test_effects_change_the_dice_and_the_defense(options, dice, rest):
    assert amounts(ask("cinder-deep", options)) == enumerated_2016(dice, **rest)


@pytest.mark.parametrize(
    ("options", "retries"),
    [
        ("--attacker possessed-soldier", [REROLL_ONE]),
        ("--attacker mancubus --distance 2", [Retry(by_attacker=True, dice=2)]),
        ("--attacker mancubus --distance 1", []),
        ("--attacker-uses commando", [REDRAW]),
        (
            "--attacker possessed-soldier --defender-uses commando --attacker-uses fan-the-flames",
            [Retry(by_attacker=False), REROLL_ONE, Retry(by_attacker=True, dice=2)],
        ),
    ],
)
def test_cards_give_rerolls_and_redraws(options, retries):
    found = amounts(ask("cinder-deep", f"{options} --dice red,black --cards 0,1,2,dodge --cover"))
    assert mean(found) == mean(searched([RED, BLACK], [0, 1, 2, None], cover=True, retries=retries))


def test_more_health_is_harder_to_frag():
    options = "--dice black --defender alpha --suffered 9"
    assert chance(ask("doom-2016", options), "fragged") == 1
    answer = ask("doom-2016", f"{options} --defender-uses solo-operative")
    assert chance(answer, "fragged") == 0
    assert any("the effects of Solo Operative" in note for note in answer["assumptions"])


BRUTE = """
    kind: demon
    id: brute
    name: Brute
    figures: 1
    health: 9
    stagger: 7
    attack: {range: 2, dice: [black]}
    abilities:
      - {name: Rule, text: A rule., effects: %s}
"""


@pytest.mark.parametrize(
    ("effect", "options", "bonus", "said"),
    [
        ("if: {moved: {min: 1}}", "--moved 2", 1, "1 more damage"),
        ("if: {moved: {min: 1}}", "", 0, "it needs moved 1 or more, and --moved is 0"),
        ("if: {suffered: {min: 4, max: 6}}", "--attacker-suffered 4", 1, "1 more damage"),
        ("if: {suffered: {min: 4, max: 6}}", "", 0, "4 to 6, and --attacker-suffered is 0"),
        ("if: {range: {max: 2}}", "", 1, "1 more damage"),  # true at every range that it has
        ("if: {range: 2}", "", 0, "it needs range 2, so give --distance"),
        ("if: {large: true}", "", 0, "it needs a large figure"),
        ("if: {away: 1}", "", 0, "about another figure"),
        ("optional: true", "", 1, "1 more damage"),
        ("cost: {move: 2}", "", 0, "costs 2 movement points, so give --attacker-uses brute/1"),
        ("cost: {move: 2}", "--attacker-uses brute/1", 1, "1 more damage"),
        ("of: enemy", "", 0, "it does not affect this attack"),
    ],
)
def test_an_ability_counts_when_its_conditions_hold(tmp_path, effect, options, bonus, said):
    effects = f"[{{timing: attack, {effect}, do: [{{add_damage: 1}}]}}]"
    answer = ask(write_pack(tmp_path, {"a.yaml": BRUTE % effects}), f"--attacker brute {options}")
    assert amounts(answer) == enumerated_2016([BLACK], bonus=bonus)
    assert said in answer["counted" if bonus else "not_modelled"][0]


@pytest.mark.parametrize(
    ("effects", "options", "expected"),
    [
        ("[{timing: defend, do: [{add_shields: 1}]}]", "", {"shields": 1}),
        ("[{timing: defend, cost: {argent: 1}, do: [{add_shields: 1}]}]", "", {}),
        ("[{timing: defend, if: {suffered: 2}, do: [{add_shields: 1}]}]", "", {}),
        (
            "[{timing: defend, if: {suffered: 2}, do: [{add_shields: 1}]}]",
            "--suffered 2",
            {"shields": 1},
        ),
        ("[{timing: attack, do: [{add_damage: 1}]}]", "", {}),
        ("[{timing: defend, optional: true, do: [{add_damage: 1}, {move: 2}]}]", "", {}),
        (
            "[{timing: before-attack, of: enemy, if: {away: 1}, do: [{drop_dice: 3}]}]",
            "--distance 1 --attacker-stunned",
            {"bonus": -9},
        ),
    ],
)
def test_the_defenders_free_abilities_count(tmp_path, effects, options, expected):
    pack = write_pack(tmp_path, {"a.yaml": BRUTE % effects})
    answer = ask(pack, f"--dice black --defender brute {options}")
    assert amounts(answer) == enumerated_2016([BLACK], **expected)


def test_it_says_what_it_counted_and_why_it_left_out_the_rest():
    answer = ask(
        "cinder-deep", "--attacker ash-wraith --defender alpha --defender-uses heat-shield"
    )
    assert answer["counted"] == ["Heat Shield: 2 more shields."]
    cloud, shield, others = answer["not_modelled"]
    assert cloud.endswith("is stunned. Left out: it comes after the attack.")
    assert shield.endswith(
        "The rest is left out: its 'draw' is no part of the roll or the defense."
    )
    assert "--attacker-uses" in others
    text = doomkit("odds", "cinder-deep", "--attacker", "burn-through").stdout
    assert "Burn Through: the attack pierces 1 shield." in text.partition("Counted")[2]


def test_a_text_with_no_effects_is_left_out(tmp_path):
    answer = ask(write_pack(tmp_path, {"a.yaml": BRUTE % "null"}), "--attacker brute")
    assert answer["not_modelled"][0] == "Brute, Rule: A rule. Left out: it has no 'effects'."


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--dice red --attacker-uses blastr", "did you mean 'blaster'?"),
        ("--dice red --attacker-uses class/blastr", "did you mean 'class/blaster'?"),
        ("--dice red --defender-uses sprint", "could mean alpha/sprint, bravo/sprint"),
        ("--attacker stoker --attacker-uses blaster", "give it to --defender-uses"),
        ("--attacker sidearm --defender-uses foreman", "but the defender is a demon"),
        ("--attacker stoker --attacker-uses 2:flare-up", "can be used only once"),
        ("--attacker sidearm --attacker-uses 4:hot-blood", "can be used only 3 times"),
        ("--attacker point-blank --distance 3", "the attack has range 2"),
    ],
)
def test_what_cannot_be_answered_says_why(options, message):
    result = doomkit("odds", "cinder-deep", *options.split())
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_an_attack_with_too_many_ways_is_refused(tmp_path):
    die = f"{{kind: die, id: d40, name: D40, faces: {list(range(40))}}}"
    pack = write_pack(tmp_path, {"a.yaml": die})
    result = doomkit("odds", pack, "--attacker", "possessed-soldier", "--dice", "9:d40")
    assert result.exit_code == 2 and "fewer dice, rerolls or redraws" in result.stderr
