"""Typical games, and the change between two runs."""

from authoring.games.doom2016.playtest.played_games import PlayedGame, RunChange, typical_games


def games(*outcomes, marines=2):
    return [PlayedGame(marines, number, *each, b"") for number, each in enumerate(outcomes)]


def test_a_typical_game_has_the_median_length_and_then_the_median_frags():
    wins = [
        ("marines", rounds, frags) for rounds, frags in ((2, 1), (5, 4), (5, 1), (9, 0), (30, 2))
    ]
    played = games(*wins, ("invader", 7, 5), (None, 40, 0))
    typical = {side: game.number for side, game in typical_games(played).items()}
    assert typical == {"marines": 2, "invader": 5, None: 6}
    assert typical_games(played[::-1]) == typical_games(played)  # games end in any order


def test_runs_are_compared_only_on_the_seeds_that_both_played():
    new = games(("marines", 4, 0), ("marines", 4, 1), ("invader", 3, 5), ("marines", 4, 0))
    old = games(("invader", 6, 5), ("marines", 4, 1), ("invader", 5, 5))
    change = RunChange.between(new, old)
    assert (change.wins.games, change.wins.only_new, change.wins.only_old) == (3, 1, 0)
    assert (change.rounds.only_new, change.rounds.only_old) == (0, 2)
    assert RunChange.between(new, games(("marines", 4, 0), marines=3)) is None
