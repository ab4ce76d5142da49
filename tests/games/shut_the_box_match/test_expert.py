import pytest

from tests.games.advice import advice, standings
from tests.games.scripts import Script
from tests.games.shut_the_box_match.test_rules import ALL_BUT_1, SHUT, TWO


def test_after_a_shut_box_it_plays_for_nothing_but_shutting_its_own():
    """The published best chance to shut the box is 9.7614%, and the tie counts half."""
    game = Script("shut-the-box-match", SHUT, rounds=1)
    assert standings(game)[1] == pytest.approx(0.097614 / 2, abs=2e-6)


def test_a_tie_of_three_counts_a_third():
    game = Script("shut-the-box-match", f"{SHUT}; {SHUT}; {ALL_BUT_1}", seats=3, rounds=1)
    assert advice(game) == pytest.approx({"roll 1": 1 / 18, "roll 2": 0}, abs=2e-6)


def test_a_very_long_match_is_near_even_after_one_poor_box():
    game = Script("shut-the-box-match", TWO, rounds=1_000_000)
    assert 0.2 < standings(game)[0] < 0.5
