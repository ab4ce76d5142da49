from random import Random
from statistics import fmean

import pytest

from dicepeer import games
from dicepeer.bots.judge import Judge, choose
from dicepeer.bots.levels import Level
from dicepeer.bots.simulation import step
from dicepeer.games.summit.rules import Advance, Decision
from tests.games.summit.climbs import ON_6_7_8, TOP_OF_2, both, summit, turn
from tests.games.summit.test_rules import THREE_TOPS

THRESHOLD_RULE_TURNS = 9.69


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (both(6, 8), "roll"),
        (ON_6_7_8, "roll"),
        (turn((2, 3), (12, 12)), "stop"),
        (f"{TOP_OF_2}; roll; {both(4, 4)}", "stop"),
        (THREE_TOPS, "stop"),
        ("dice 3 3 4 4", "advance 7 7"),
    ],
    ids=["no risk", "little risk", "long odds", "a claim", "a win", "saves a runner"],
)
def test_the_bot_does_what_is_plainly_best(lines, move):
    game = summit(lines)
    chosen = choose(Level.NORMAL, games.judge("summit"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move


def threshold_rule(sight, _):
    """Prefers middle columns and few runners, and stops at 28 points, counting rare sums more."""
    climb = sight.state.climb
    gains = {c: climb.runners[c] - climb.markers[c] for c in climb.running}
    points = sum((gain + 1) * (abs(7 - column) + 1) for column, gain in gains.items())
    stops = bool(climb.topped) or (points >= 28 and not climb.spare)

    def value(move):
        if isinstance(move, Advance):
            return sum(6 - abs(7 - c) for c in move.columns) + 6 * climb.after(move.columns).spare
        return stops == (move is Decision.STOP)

    return [(move, value(move)) for move in sight.legal()]


def turns_alone(judge, count):
    random, turns = Random(1), []
    for _ in range(count):
        runner = summit(seats=1).runner
        while not runner.over:
            runner = step(runner, judge, [Level.NORMAL], random)
        turns.append(runner.position.state.round)
    return fmean(turns)


@pytest.mark.slow
def test_alone_a_threshold_rule_needs_the_known_number_of_turns():
    """The margin is three standard errors."""
    mean = turns_alone(Judge(threshold_rule, 0), 500)
    assert mean == pytest.approx(THRESHOLD_RULE_TURNS, abs=0.35)


@pytest.mark.slow
def test_alone_the_bot_needs_a_turn_fewer():
    assert turns_alone(games.judge("summit"), 300) < THRESHOLD_RULE_TURNS - 1
