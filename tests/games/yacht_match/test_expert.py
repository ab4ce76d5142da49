import numpy as np
import pytest

from dicepeer.games.yacht.expert import final_score
from dicepeer.games.yacht_match import endgame
from tests.games.advice import advice, best, standings
from tests.games.test_conformance import a_game
from tests.games.yacht_match.test_rules import all_but


def test_a_sure_win_is_taken_though_a_reroll_would_score_more():
    """Points would have the 2s rolled again, but 13 beats 12 already."""
    game = all_but("chance").play("dice 1 2 2 3 4; score chance; dice 2 2 2 3 4")
    assert advice(game)["score chance"] == pytest.approx(1, abs=1e-5)
    assert advice(game)["hold none"] < 0.9999


def test_a_five_is_given_up_when_only_sixes_can_draw_level():
    """Points would keep the 5. A six comes in two rolls 11 times in 36, and a tie counts half."""
    game = all_but("chance").play("dice 6 6 6 6 6; score chance; dice 6 6 6 6 5")
    assert best(game) == "hold 6 6 6 6"
    assert standings(game) == pytest.approx([1 - 11 / 72, 11 / 72], abs=1e-5)


def test_the_spread_of_a_cards_totals_averages_what_the_solved_game_says():
    cards = {
        play.card for runner in a_game("yacht-match", 1) for play in runner.position.state.plays
    }
    late = [card for card in cards if len(card.open) <= endgame.TURNS]
    assert len(late) == 12
    for card in late:
        outlook = endgame.outlook(card)
        assert outlook.chances.sum() == pytest.approx(1)
        assert outlook.chances @ outlook.totals == pytest.approx(final_score(card), abs=1e-4)


def test_an_endgame_that_is_solved_for_points_agrees_with_the_solved_game():
    for runner in a_game("yacht-match", 2)[::4]:
        if len((card := runner.position.state.play.card).open) <= endgame.TURNS:
            reward = endgame.card_reward(card, np.arange(2000.0))
            assert reward == pytest.approx(final_score(card), abs=1e-4)
