from random import Random

import pytest

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import simulate
from dicepeer.games.backgammon.board import side_of
from dicepeer.games.backgammon.bot import JUDGE, shots
from dicepeer.games.backgammon.game import GAME
from tests.games.backgammon.positions import blots, position
from tests.games.scripts import Script


def plays_like(script, expected):
    play = choose(Level.NORMAL, JUDGE, script.sight(script.seat), Random(0))
    return script.runner.move(script.seat, play).position == script.play(expected).runner.position


@pytest.mark.parametrize(
    ("dice", "book"),
    [
        ("3 1", "8/5 6/5"),
        ("4 2", "8/4 6/4"),
        ("5 3", "8/3 6/3"),
        ("6 1", "13/7 8/7"),
        ("6 5", "24/13"),
    ],
)
def test_the_bot_knows_the_openings_that_nobody_disputes(dice, book):
    assert plays_like(Script("backgammon", f"dice {dice}"), book)


@pytest.mark.parametrize(
    ("distance", "rolls"), [(1, 11), (2, 12), (3, 14), (4, 15), (6, 17), (7, 6), (11, 2), (24, 1)]
)
def test_shots_follow_the_standard_table(distance, rolls):
    assert shots((side_of({distance: 1}), side_of({25: 1})), distance) == rolls


def test_in_a_race_the_bot_comes_home_and_bears_off():
    assert plays_like(position({10: 1, 8: 1, 6: 5}, dice="4 2"), "10/6 8/6")
    assert plays_like(position({6: 3, 4: 2, 2: 2}, dice="4 2"), "4/off 2/off")


def test_the_bot_points_on_a_blot_in_its_home():
    assert plays_like(position({8: 3, 6: 5, 13: 7}, blots(5, 1) | {6: 13}, "3 1"), "8/5* 6/5")


def test_normal_beats_random_three_times_in_four():
    outcomes = simulate(GAME, JUDGE, [Level.NORMAL, Level.RANDOM], {}, 20, Random(1))
    assert sum(outcome.wins[0] for outcome in outcomes) >= 15
