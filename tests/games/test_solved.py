"""A solved game's values obey the rules' own equations, which only perfect play's values do."""

from random import Random

import numpy as np
import pytest

from dicepeer import games
from dicepeer.bots.expert import Work
from dicepeer.bots.levels import Level
from dicepeer.rules.dice import outcomes
from dicepeer.rules.due import Choose, Roll, Sight
from dicepeer.rules.house.bank import Finish
from dicepeer.rules.house.session import Bet
from tests.games.test_conformance import a_game, onward, sample

pytestmark = pytest.mark.every_game


SOLVED = ("farkle", "farmers", "golf", "ship-captain-crew", "shut-the-box", "yacht")


@pytest.fixture(params=SOLVED)
def game_id(request):
    return request.param


def standings(runner):
    return np.array(games.expert(runner.game.about.id).standings(runner.sight(None)))


def assert_a_roll_is_worth_its_average(runner):
    rolls = outcomes(len(runner.position.dice))
    after = [standings(runner.roll(roll[::-1])) for roll, _ in rolls]
    mean = np.average(after, axis=0, weights=[ways for _, ways in rolls])
    assert standings(runner) == pytest.approx(mean, abs=1e-6)


def assert_a_move_is_worth_where_it_leads(runner):
    seat = runner.position.seat
    ranked = games.expert(runner.game.about.id).ranked(runner.sight(seat), Work(Random(0)))
    if isinstance(ranked[0][0], Bet | Finish):
        return
    for move, value in ranked:
        assert standings(runner.move(seat, move))[seat] == pytest.approx(value, abs=1e-6)
    assert standings(runner) == pytest.approx(standings(runner.move(seat, ranked[0][0])), abs=1e-6)


def assert_exact(played, rolls, moves):
    for runner in sample([each for each in played if isinstance(each.position, Roll)], rolls):
        assert_a_roll_is_worth_its_average(runner)
    for runner in sample([each for each in played if isinstance(each.position, Choose)], moves):
        assert_a_move_is_worth_where_it_leads(runner)


def test_values_are_exact(game_id):
    played = a_game(game_id, 30)
    assert games.expert(game_id).measure_at(played[0].position.state).exact
    assert_exact(played, rolls=3, moves=8)


@pytest.mark.parametrize("match", ["farkle-match", "shut-the-box-match", "yacht-match"])
def test_within_a_turn_of_a_match_a_roll_is_worth_its_average(match):
    """The benchmark relies on this when it takes the luck out of a game."""
    rolling = [each for each in a_game(match, 32) if isinstance(each.position, Roll)]
    few_dice = [each for each in rolling if len(each.position.dice) < 4]
    for runner in [*sample(few_dice, 2), few_dice[-1]]:
        seat, rolls = runner.position.seat, outcomes(len(runner.position.dice))
        landed = (Sight(runner.roll(roll).events[0].after, None, None) for roll, _ in rolls)
        after = [games.expert(match).standings(sight)[seat] for sight in landed]
        mean = np.average(after, weights=[ways for _, ways in rolls])
        assert standings(runner)[seat] == pytest.approx(mean, abs=1e-5)


@pytest.mark.slow
def test_values_are_exact_at_a_full_table_that_a_seat_leaves(game_id):
    played = a_game(game_id, 31, games.about(game_id).seats[-1])
    played += onward(played[len(played) // 3].leave({1}), Random(0), Level.EXPERT)
    assert_exact(played, rolls=20, moves=60)
