from random import Random

import pytest

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import simulate
from dicepeer.games.daldos.bot import JUDGE, capture_chance
from dicepeer.games.daldos.game import GAME
from tests.games.daldos.positions import position


def choice(script):
    return set(GAME.write(choose(Level.NORMAL, JUDGE, script.sight(0), Random(0))).split())


def test_the_bot_takes_two_pegs_rather_than_one():
    assert choice(position(12, "2 3", [13, 20], enemies=[15, 18, 23])) == {"13/15", "20/23"}


def test_the_bot_stays_behind_an_enemy_rather_than_pass_it():
    assert choice(position(12, "3 4", [1, 13], enemies=[14], sleepers=[])) == {"1/8"}


@pytest.mark.parametrize(
    ("awake", "gap", "throws"), [([13], 5, 4), ([13], 8, 1), ([13], 9, 0), ([1, 13], 2, 8)]
)
def test_the_chance_of_a_capture_counts_the_throws_that_make_it(awake, gap, throws):
    boat = position(12, "1 1", awake, enemies=[13 + gap]).state.boat
    assert capture_chance(boat) == throws / 16


def test_normal_beats_random_three_times_in_four(n):
    outcomes = simulate(GAME, JUDGE, [Level.NORMAL, Level.RANDOM], {"size": n}, 20, Random(1))
    assert sum(outcome.wins[0] for outcome in outcomes) >= 15
