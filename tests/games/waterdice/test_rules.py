from fractions import Fraction
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.rules.press.scoring import bust_chance
from tests.games.scripts import Script

BUST = "dice 2 2 3 3 4 6"
THOUSAND = "dice 1 1 1 2 3 4; keep 1 1 1; bank"
TWO_THOUSAND = "dice 1 1 1 1 3 4; keep 1 1 1 1; bank"
FIFTY = "dice 5 2 2 3 3 4; keep 5; bank"


def waterdice(lines="", seats=2, **options):
    return Script("waterdice", lines, seats, **options)


@pytest.mark.parametrize(
    ("roll", "kept", "points"),
    [
        ("1 2 2 3 3 4", "1", 100),
        ("5 2 2 3 3 4", "5", 50),
        ("1 1 5 5 2 3", "1 1 5 5", 300),
        ("1 1 1 2 3 4", "1 1 1", 1000),
        ("1 1 1 2 3 4", "1 1", 200),
        ("2 2 2 3 4 6", "2 2 2", 200),
        ("5 5 5 3 4 6", "5 5 5", 500),
        ("6 6 6 2 2 2", "2 2 2 6 6 6", 800),
        ("3 3 3 3 4 6", "3 3 3 3", 600),
        ("3 3 3 3 3 6", "3 3 3 3 3", 1200),
        ("3 3 3 3 3 3", "3 3 3 3 3 3", 2400),
        ("1 1 1 1 1 1", "1 1 1 1 1 1", 8000),
        ("1 2 3 4 5 5", "1 2 3 4 5", 500),
        ("1 2 3 4 5 5", "1 2 3 4 5 5", 550),
        ("1 1 2 3 4 5", "1 1 2 3 4 5", 600),
        ("2 3 4 5 6 6", "2 3 4 5 6", 1750),
        ("2 3 4 5 5 6", "2 3 4 5 5 6", 1800),
        ("1 2 3 4 5 6", "1 2 3 4 5 6", 1500),
        ("1 2 3 4 5 6", "2 3 4 5 6", 1750),
    ],
)
def test_the_score_table(roll, kept, points):
    assert waterdice(f"dice {roll}; keep {kept}; bank", target=10000).scores == [points, 0]


def test_the_high_run_is_an_option_which_leaves_the_full_run_alone():
    game = waterdice("dice 1 2 3 4 5 6; keep 2 3 4 5 6; bank", high_run=750)
    assert game.play("dice 1 2 3 4 5 6; keep 1 2 3 4 5 6; bank").scores == [750, 1500]


def test_each_roll_scores_alone():
    assert (
        waterdice("dice 1 1 2 3 4 4; keep 1 1; roll; dice 1 2 3 4; keep 1; bank").scores[0] == 300
    )


def test_a_roll_with_nothing_to_score_ends_the_turn_and_loses_its_points():
    game = waterdice("dice 1 1 1 2 3 4; keep 1 1 1; roll; dice 2 3 4")
    assert (game.scores, game.seat, len(game.dice)) == ([0, 0], 1, 6)


def test_a_bust_leaves_banked_points_alone():
    assert waterdice(f"{THOUSAND}; {BUST}; {BUST}").scores == [1000, 0]


def test_three_pairs_score_nothing():
    assert waterdice("dice 2 2 3 3 4 4").seat == 1


def test_a_die_must_be_set_aside_before_rolling_or_banking():
    game = waterdice("dice 1 2 2 3 3 4")
    for move in ("keep", "roll", "bank"):
        game.refuses(move, "at least one scoring die")


def test_every_die_set_aside_must_score():
    waterdice("dice 1 2 2 3 3 4").refuses("keep 1 2 2", "must score")
    waterdice("dice 2 2 3 4 5 6").refuses("keep 2 2 3 4 5 6", "must score")


def test_only_rolled_dice_can_be_kept():
    waterdice("dice 1 2 2 3 3 4").refuses("keep 1 1", "only dice from this roll")


def test_dice_are_set_aside_once_a_roll():
    waterdice("dice 1 5 2 3 3 6; keep 1").refuses("keep 5", "roll or bank")


def test_the_legal_sets_are_listed_once_each_in_ascending_order():
    legal = waterdice("dice 5 1 5 2 3 3").legal
    assert sorted(legal) == ["keep 1", "keep 1 5", "keep 1 5 5", "keep 5", "keep 5 5"]


def test_with_all_six_aside_six_fresh_dice_may_be_rolled():
    game = waterdice("dice 2 2 2 3 4 6; keep 2 2 2; roll; dice 4 4 4; keep 4 4 4")
    assert sorted(game.legal) == ["bank", "roll"]
    assert game.play("roll; dice 1 2 2 3 3 4; keep 1; bank").scores == [700, 0]


def test_points_count_toward_the_target_only_once_banked():
    game = waterdice("dice 1 1 1 1 3 4; keep 1 1 1 1")
    assert (game.places, game.scores) == (None, [0, 0])
    assert game.play("bank").places == [1, 2]


def test_the_first_win_ends_the_game_and_the_rest_rank_by_score():
    assert waterdice(f"{FIFTY}; {BUST}; {FIFTY}; {TWO_THOUSAND}", seats=4).places == [2, 4, 2, 1]


def test_playing_on_seats_rank_as_they_reach_the_target_until_one_is_left():
    game = waterdice(f"{TWO_THOUSAND}; {BUST}; {BUST}", seats=3, play_on=True)
    assert game.seat == 1
    game.play(f"{BUST}; dice 1 1 1 1 1 2; keep 1 1 1 1 1; bank")
    assert (game.scores, game.places) == ([2000, 0, 4000], [1, 3, 2])


def test_the_target_is_an_option():
    assert waterdice(FIFTY, target=50).places == [1, 2]
    assert waterdice(TWO_THOUSAND, target=2001).places is None


def test_a_leaver_loses_its_turn_and_the_others_play_on():
    game = waterdice("dice 1 1 1 2 3 4; keep 1 1 1; leave 0", seats=3)
    assert (game.seat, len(game.dice), game.scores) == (1, 6, [0, 0, 0])


def test_later_leavers_rank_above_earlier_ones_whatever_their_scores():
    assert waterdice(f"{THOUSAND}; leave 0; leave 2", seats=3).places == [3, 1, 2]


def test_a_seat_that_has_finished_keeps_its_place_if_it_leaves():
    game = waterdice(f"{TWO_THOUSAND}; leave 0; {TWO_THOUSAND}", seats=3, play_on=True)
    assert game.places == [1, 2, 3]


def test_the_chance_of_a_bust():
    """As in Farkle, plus the rolls of three pairs of 2, 3, 4 and 6: 4 sets in 90 orders."""
    scoring = waterdice().state.turn.scoring
    percent = [round(100 * float(bust_chance(scoring, dice)), 2) for dice in range(1, 6)]
    assert percent == [66.67, 44.44, 27.78, 15.74, 7.72]
    assert bust_chance(scoring, 6) == Fraction(1080 + 4 * 90, 6**6)


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("dice 5 2 2 3 3 4; keep 5", "roll"),
        ("dice 1 1 1 5 5 4; keep 1 1 1 5 5", "bank"),
        ("dice 2 3 4 5 6 6", "keep 2 3 4 5 6"),
        ("dice 1 5 2 3 3 6", "keep 1"),
        ("dice 1 1 1 1 5 5; keep 1 1 1 1 5 5", "bank"),
    ],
)
def test_the_normal_bot_does_what_any_player_would(lines, move):
    game = waterdice(lines)
    chosen = choose(Level.NORMAL, games.judge("waterdice"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move
