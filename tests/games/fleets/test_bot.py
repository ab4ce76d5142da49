from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from tests.games.fleets.battles import battle, turns
from tests.games.scripts import Script


def choice(script, seed=0):
    move = choose(Level.NORMAL, games.judge("fleets"), script.sight(script.seat), Random(seed))
    return script.runner.game.write(move)


def test_the_bot_hides_its_fleet_differently_each_game():
    assert len({choice(Script("fleets"), seed) for seed in range(100)}) == 100


def test_the_bot_fires_at_a_sighted_hull():
    assert choice(turns("shot e1", "slide 1 e; shot h1").play("end; dice 1 1")) == "shot e1"


def test_the_bot_fires_beside_a_hit():
    script = turns("shot b3", "shot h1").play("end; dice 1 1")
    assert choice(script) in ("shot a3", "shot c3", "shot b2", "shot b4")


def test_the_bot_follows_a_line_of_hits():
    script = turns("shot b1; extra c1", "shot h1").play("end; dice 1 1")
    assert choice(script) in ("shot a1", "shot d1")


def test_the_bot_heeds_a_scan():
    script = battle("dice 1 2; scan b2")
    assert choice(script) in [f"shot {column}{row}" for column in "abc" for row in "123"]


@pytest.mark.parametrize("dice", ["2 2", "3 4", "6 6"])
def test_the_bot_does_not_end_a_turn_that_can_buy_a_shot(dice):
    assert choice(battle(f"dice {dice}; shot h1")) != "end"
