from collections import Counter
from random import Random

import pytest

from dicepeer.bots.strategies import draw, levelled, mixture


def test_a_mixture_joins_repeats_and_drops_what_has_no_weight():
    assert mixture(["fold", "call", "call"], [0, 10, 30]) == {"call": 1}


def test_moves_are_drawn_by_their_shares():
    random = Random(0)
    drawn = Counter(draw({"check": 0.75, "bet": 0.25}, random) for _ in range(2000))
    assert drawn["bet"] == pytest.approx(500, abs=60)


def test_a_sound_bluff_costs_nothing_and_a_blunder_costs_what_it_loses():
    valued = [("bet", 1), ("check", 5), ("fold", -3), ("untried", 6)]
    assert levelled(valued, {"check": 0.75, "bet": 0.25}) == [
        ("check", 4),
        ("bet", 4),
        ("untried", 4),
        ("fold", -3),
    ]
