from collections import Counter
from random import Random

from dicepeer import games
from dicepeer.bots.judge import Judge, choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import simulate
from tests.games.scripts import Script

SIGHT = Script("waterdice", "dice 1 5 2 3 3 6").sight(0)
JUDGE = Judge(lambda *_: [("best", 10), ("close", 9.5), ("awful", 0)], blur=1)


def picks(level, judge=JUDGE):
    random = Random(0)
    return Counter(choose(level, judge, SIGHT, random) for _ in range(300))


def test_normal_always_takes_the_best_value():
    assert picks(Level.NORMAL) == {"best": 300}


def test_easy_muddles_close_calls_but_not_plain_ones():
    easy = picks(Level.EASY)
    assert easy["best"] > easy["close"] > 50
    assert not easy["awful"]


def test_random_needs_no_values():
    assert set(picks(Level.RANDOM, Judge(None, 0))) == set(SIGHT.legal())


def test_bots_rotate_through_the_seats():
    """With a target of 1, whoever opens wins unless it busts, which is rare."""
    game, judge = games.rules("waterdice"), games.judge("waterdice")
    played = simulate(game, judge, [Level.NORMAL] * 3, {"target": 1}, 300, Random(0))
    wins = [sum(column) for column in zip(*(outcome.wins for outcome in played), strict=True)]
    assert sum(wins) == 300
    assert all(90 <= won <= 110 for won in wins)
