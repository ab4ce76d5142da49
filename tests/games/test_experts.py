"""What holds for the expert of every game."""

from functools import cache
from math import isfinite
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.expert import Work
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.units import Unit
from dicepeer.rules import due
from tests.games.test_conformance import a_game, onward, sample, tables

pytestmark = pytest.mark.every_game

LIGHT = 0.05


@cache
def usual_game(game_id):
    return a_game(game_id, 20, level=Level.EASY)


def turns(played, count):
    due_to_move = [runner for runner in played if due.movers(runner.position)]
    for runner in due_to_move[:1] + sample(due_to_move, count) + due_to_move[-1:]:
        seat = due.movers(runner.position)[0]
        yield runner, seat, runner.sight(seat)


def assert_sound(game_id, runner, values):
    unit = games.expert(game_id).measure_at(runner.position.state).unit
    assert all(map(isfinite, values))
    assert unit is not Unit.CHANCE or all(-1e-9 <= value <= 1 + 1e-9 for value in values)


def test_a_seed_repeats_an_expert_and_its_moves_are_legal(game_id):
    for runner, seat, sight in turns(usual_game(game_id), 5):
        first, again = (
            choose(Level.EXPERT, games.judge(game_id), sight, Random(1), effort=LIGHT)
            for _ in range(2)
        )
        assert first == again
        runner.move(seat, first)


def test_an_expert_values_any_legal_move(game_id):
    for runner, seat, sight in turns(usual_game(game_id), 4):
        odd = Random(2).choice(sight.legal())
        ranked = dict(games.expert(game_id).ranked(sight, Work(Random(2), LIGHT), odd))
        assert odd in ranked
        assert_sound(game_id, runner, ranked.values())
        for move in sample(ranked, 10):
            runner.move(seat, move)


def test_the_chances_at_the_end_are_the_result(game_id):
    expert, end = games.expert(game_id), usual_game(game_id)[-1]
    standings = expert.standings(end.sight(None))
    assert len(standings) == len(end.places)
    if expert.measure_at(end.position.state).unit is Unit.CHANCE:
        wins = [(place == 1) / end.places.count(1) for place in end.places]
        assert list(standings) == pytest.approx(wins)


@pytest.mark.slow
def test_an_expert_copes_with_any_table_and_with_leavers(game_id):
    expert = games.expert(game_id)
    for seed, (seats, options) in enumerate(tables(games.about(game_id))):
        played = a_game(game_id, seed, seats, options)
        played += onward(played[len(played) // 3].leave({0}), Random(seed))
        assert len({expert.measure_at(runner.position.state) for runner in played}) == 1
        for runner in [played[0], *sample(played, 12), played[-1]]:
            for seat in (None, 0, seats - 1):
                standings = expert.standings(runner.sight(seat))
                assert len(standings) == seats
                assert_sound(game_id, runner, standings)
        for runner, seat, sight in turns(played, 2):
            runner.move(seat, expert.move(sight, Work(Random(seed), LIGHT)))
