from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.rules.press.turn import Decision
from tests.games.advice import advice, best, changed, standings
from tests.games.farkle_match.test_rules import FARKLE, HUNDRED, RUN, THOUSAND
from tests.games.scripts import Script

ONE_DIE_LEFT = "dice 1 1 1 5 5 2; keep 1 1 1 5 5"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_last_turn_is_never_banked_to_lose(level):
    game = Script("farkle-match", f"{RUN}; {ONE_DIE_LEFT}", target=1500)
    assert choose(level, games.judge("farkle-match"), game.sight(1), Random(0)) is Decision.ROLL


def test_level_in_a_last_turn_banking_ties_and_one_die_wins_a_third_of_the_time():
    game = Script("farkle-match", f"{ONE_DIE_LEFT}; bank; {ONE_DIE_LEFT}", target=1000)
    assert advice(game) == pytest.approx({"bank": 1 / 2, "roll": 1 / 3}, abs=1e-5)


@pytest.mark.parametrize(("banked", "move"), [((2000, 9500), "roll"), ((8000, 2000), "bank")])
def test_it_presses_when_it_is_far_behind_and_not_when_it_leads(banked, move):
    assert (
        best(changed(Script("farkle-match", THOUSAND.removesuffix("bank")), banked=banked)) == move
    )


def test_an_opening_that_is_out_of_reach_lowers_the_chance():
    game = Script("farkle-match", "dice 1 2 3 3 4 6", opening=5000)
    assert standings(game)[0] < standings(Script("farkle-match", HUNDRED, opening=0))[0]


def test_a_race_of_any_length_is_judged():
    game = Script("farkle-match", f"{RUN}; {FARKLE}", target=1_000_000)
    assert 0.5 < standings(game)[0] < 0.8
