from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import step
from dicepeer.games.gears.bot import notes_on
from tests.games.gears.races import car, race

JUDGE = games.judge("gears")


def choice(*cars):
    return choose(Level.NORMAL, JUDGE, race(*cars).sight(0), Random(0)).gear


def test_it_speeds_up_on_an_open_road():
    assert choice(car(48, 4)) == 5


def test_with_no_wear_it_takes_the_one_gear_that_cannot_spin():
    assert choice(car(6, 4, wear=0)) == 3


def test_it_pays_for_a_shift_rather_than_spin():
    assert choice(car(10, 4, wear=1)) == 2


def test_it_takes_the_gear_that_is_sure_to_finish():
    assert choice(car(110, 4)) == 5


def test_it_sees_when_traffic_makes_a_fast_gear_safe():
    """A 3 or a 4 from 12 would spin, unless cars on 15 and 16 send it back into the corner."""
    alone = car(12, 2, wear=0)
    values = [
        {move.gear: value for move, value in JUDGE.values(race(*cars).sight(0), Random(0))}
        for cars in ([alone], [alone, car(15, 1), car(16, 1)])
    ]
    assert [each[2] > each[1] for each in values] == [False, True]


@pytest.mark.slow
@pytest.mark.parametrize("track", ["oval", "harbour"])
def test_its_forecast_matches_the_turns_that_it_takes_under_the_rules(track):
    random, start = Random(1), car(1, 1, wear=6)

    def turns_alone():
        driven, turns = start, 0
        while True:
            runner = race(replace(driven, sits_out=0), laps=1, track=track).runner
            for _ in ("shift", "roll"):
                runner = step(runner, JUDGE, [Level.NORMAL], random)
            driven = runner.position.state.cars[0]
            turns += 1 + driven.sits_out
            if runner.over:
                return turns

    taken = [turns_alone() for _ in range(600)]
    forecast = notes_on(race(start, laps=1, track=track).state.course).turns_to_go(start)
    assert fmean(taken) == pytest.approx(forecast, abs=3 * stdev(taken) / len(taken) ** 0.5)
