from functools import partial

import pytest

from dicepeer.rules.errors import Illegal
from tests.games.backgammon.positions import blots, checkers, position, walls
from tests.games.drafting import told
from tests.games.scripts import Script
from tests.protocol.circle import Circle

START = {24: 2, 13: 5, 8: 3, 6: 5}


def backgammon(lines=""):
    return Script("backgammon", lines)


@pytest.fixture(params=[0, 1], ids=["seat 0", "seat 1"])
def seat(request):
    """Every case holds for either seat."""
    return request.param


@pytest.fixture
def at(seat):
    return partial(position, seat=seat)


# Opening


def test_each_side_starts_with_fifteen_checkers_on_the_standard_points():
    assert checkers(backgammon(), 0) == checkers(backgammon(), 1) == START


def test_there_is_no_doubling_cube():
    backgammon("dice 3 1; 8/5 6/5").refuses("double", "is not a move")


@pytest.mark.parametrize(("dice", "opener"), [("3 1", 0), ("1 3", 1)])
def test_the_higher_die_opens_with_both_numbers(dice, opener):
    assert backgammon().seat is None
    game = backgammon(f"dice {dice}")
    assert game.seat == opener
    assert checkers(game.play("8/5 6/5"), opener) == {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}
    assert (game.seat, len(game.dice)) == (1 - opener, 2)


def test_a_tied_opening_is_rolled_again():
    game = backgammon("dice 4 4")
    assert (game.seat, game.legal, told(game)[-1]) == (None, None, "A tie, so both roll again.")
    assert game.play("dice 6 6; dice 2 5").seat == 1


@pytest.mark.parametrize("dice", ["3 1", "1 3"])
def test_an_opening_3_1_has_16_results(dice):
    assert len(backgammon(f"dice {dice}").legal) == 16


# Moving


def test_a_roll_gives_two_moves(at):
    game = at({13: 5}, dice="4 2")
    assert sorted(game.legal) == ["13/9 13/11", "13/9 9/7"]
    game.refuses("13/9", "both numbers")
    game.refuses("13/9 13/11 13/11", "two moves, or four on doubles")
    game.refuses("13/9 13/9", "4 pips, and you have 2")


def test_doubles_give_four_moves(at, seat):
    game = at({13: 5}, dice="2 2")
    game.refuses("13/11(3)", "as many of a double’s four moves")
    assert checkers(game.play("13/11(4)"), seat) == {13: 1, 11: 4}


def test_as_many_of_a_double_as_possible_are_played(at):
    game = at({20: 1}, walls(8), "3 3")
    assert game.legal == ["20/17 17/14 14/11"]
    game.refuses("20/14", "as many of a double’s four moves")


def test_two_checkers_block_a_point(at):
    at({13: 2}, walls(9), "4 2").refuses("13/9 13/11", "block point 9")


def test_one_checker_playing_both_numbers_needs_an_open_point_between(at):
    at({13: 1, 8: 2}, walls(9, 11), "4 2").refuses("13/7", "block point 9")
    assert at({13: 1}, walls(9), "4 2").legal == ["13/11 11/7"]


def test_landing_on_a_lone_checker_sends_it_to_the_bar(at, seat):
    game = at({13: 2}, blots(9, 11, 3), "4 2").play("13/9 13/11")
    assert checkers(game, 1 - seat) == {25: 2, 22: 1}
    assert told(game)[0].endswith("played 13/9* 13/11*, hitting 2 blots.")


@pytest.mark.parametrize(
    ("play", "rule"),
    [
        ("12/8 13/11", "no checker on point 12"),
        ("bar/21 13/11", "no checker on the bar"),
        ("13/17 13/11", "only forwards"),
        ("13/9 13/11 13/13", "two moves"),
        ("13/13 13/7", "only forwards"),
    ],
)
def test_a_move_takes_a_checker_of_your_own_forwards(at, play, rule):
    at({13: 5}, dice="4 2").refuses(play, rule)


def test_the_bar_enters_before_anything_else_moves(at):
    game = at({25: 2, 13: 2}, dice="4 2")
    assert game.legal == ["bar/21 bar/23"]
    for play in ("13/9 13/11", "bar/21 13/11", "bar/19"):
        game.refuses(play, "must enter before anything else")


def test_a_checker_left_on_the_bar_stops_the_others(at):
    assert at({25: 2, 13: 2}, walls(21), "4 2").legal == ["bar/23"]


def test_an_entering_checker_hits(at, seat):
    assert checkers(at({25: 1}, blots(21), "4 2").play("bar/21 21/19"), 1 - seat) == {25: 1}


def test_both_numbers_are_played_if_there_is_any_way(at):
    game = at({24: 1, 9: 1}, walls(18, 14), "6 4")
    assert game.legal == ["24/20 9/3"]
    game.refuses("9/5", "both numbers")
    game.refuses("9/3", "both numbers")


def test_if_only_one_number_can_be_played_it_is_the_higher(at):
    game = at({24: 1}, walls(13), "5 6")
    assert game.legal == ["24/18"]
    game.refuses("24/19", "you must play the higher number")


def test_the_lower_number_is_played_if_the_higher_cannot_be(at):
    assert at({24: 1}, walls(18, 13), "6 5").legal == ["24/19"]


def test_a_seat_that_is_shut_out_still_rolls(at, seat):
    game = at({25: 1}, walls(*range(19, 25)))
    assert (game.seat, len(game.dice)) == (seat, 2)
    game.play("dice 6 5")
    assert (game.seat, game.legal) == (1 - seat, None)
    assert told(game)[-1].endswith("cannot move.")


# Bearing off


def test_nothing_bears_off_until_all_fifteen_are_home(at):
    at({8: 1, 6: 2}, dice="6 1").refuses("6/off 8/7", "must be home")


def test_the_last_checker_home_lets_the_other_die_bear_off(at, seat):
    assert at({7: 1, 6: 14}, dice="6 1").play("7/6 6/off").scores[seat] == 1


def test_an_exact_number_bears_off_from_any_point(at, seat):
    assert checkers(at({6: 1, 3: 1, 2: 1}, dice="3 2").play("3/off 2/off"), seat) == {6: 1}


def test_a_larger_number_bears_off_only_from_the_farthest_point(at):
    game = at({4: 1, 3: 1, 2: 1}, dice="6 5")
    assert game.legal == ["4/off 3/off"]
    game.refuses("4/off 2/off", "only from the farthest point")


def test_a_blocked_farthest_checker_does_not_let_a_nearer_one_off(at):
    assert at({6: 1, 2: 1}, walls(1), "5 5").legal is None


def test_checkers_on_5_and_2_have_two_results_with_4_2(at, seat):
    rolled = partial(at, {5: 1, 2: 1}, dice="4 2")
    left = [checkers(rolled().play(play), seat) for play in rolled().legal]
    assert sorted(left, key=min) == [{1: 1}, {2: 1}]


@pytest.mark.parametrize("dice", ["6 5", "6 1", "3 1", "2 1", "4 4"])
def test_a_last_checker_ends_the_game_even_with_a_die_unused(at, seat, dice):
    game = at({3: 1}, dice=dice)
    assert len(game.legal) == 1
    assert game.play("3/off").places == [1 + seat, 2 - seat]


def test_a_checker_that_is_hit_stops_the_bearing_off(at):
    at({25: 1, 2: 3}, dice="2 3").refuses("bar/22 2/off", "must be home")


def test_the_scores_are_the_checkers_borne_off():
    assert backgammon().scores == [0, 0]
    assert position({2: 4}, {1: 9}, "2 2", seat=1).play("2/off(4)").scores == [6, 15]


@pytest.mark.parametrize(
    ("loser", "news"),
    [
        ({6: 14}, "bore off all fifteen first"),
        ({25: 1, 6: 13}, "bore off all fifteen first"),
        ({6: 15}, "A gammon!"),
        ({18: 1, 6: 14}, "A gammon!"),
        ({19: 1, 6: 14}, "A backgammon!"),
        ({25: 1, 6: 14}, "A backgammon!"),
    ],
)
def test_a_gammon_or_a_backgammon_is_announced(at, loser, news):
    assert news in told(at({1: 1}, loser, "2 1").play("1/off"))[-1]


def test_a_seat_that_leaves_loses_however_far_ahead():
    assert position({1: 1}, {6: 15}).play("leave 0").places == [2, 1]


# Notation


@pytest.mark.parametrize(
    ("mine", "dice", "typed", "left"),
    [
        ({24: 2}, "6 5", "24/13", {24: 1, 13: 1}),
        ({24: 2}, "6 5", "24/18/13", {24: 1, 13: 1}),
        ({24: 2}, "6 5", "18/13 24/18", {24: 1, 13: 1}),
        ({13: 4}, "3 3", "13/7(2)", {13: 2, 7: 2}),
        ({13: 4}, "6 6", "13/7 (2), 13/7(2)", {7: 4}),
        ({13: 4}, "3 3", "13/1", {13: 3, 1: 1}),
        ({25: 1, 8: 1}, "3 1", "25/22 8/7", {22: 1, 7: 1}),
        ({25: 1, 8: 1}, "3 1", "8/7 BAR/22", {22: 1, 7: 1}),
        ({6: 2}, "6 1", "6/0 6/5", {5: 1}),
        ({8: 1, 1: 1}, "6 5", "8/Off", {1: 1}),
    ],
)
def test_the_usual_shorthand_is_accepted(at, seat, mine, dice, typed, left):
    assert checkers(at(mine, blots(12), dice).play(typed), seat) == left


@pytest.mark.parametrize(
    "typed", ["24/18* 24/18 13/7(2)", "24/18*(2) 13/7(2)", "24/18(2)* 13/7(2)"]
)
def test_a_hit_may_be_starred(typed):
    assert checkers(position({24: 2, 13: 2}, blots(18), "6 6").play(typed), 1) == {25: 1}


def test_a_long_move_hits_on_its_way_only_if_told_to_or_if_it_must():
    assert 25 not in checkers(position({24: 1}, blots(18), "6 5").play("24/13"), 1)
    assert 25 in checkers(position({24: 1}, blots(18), "6 5").play("24/18*/13"), 1)
    assert 25 in checkers(position({24: 1}, blots(18) | walls(19), "6 5").play("24/13"), 1)


def test_a_long_move_that_could_hit_either_of_two_blots_is_refused():
    position({24: 1}, blots(18, 19), "6 5").refuses("24/13", "either of two blots")


def test_legal_has_one_entry_for_each_resulting_position():
    assert len(position({24: 1}, blots(3), "6 5").legal) == 1
    assert sorted(position({24: 1}, blots(18), "6 5").legal) == ["24/18 18/13", "24/19 19/13"]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("24", "is not a move"),
        ("off/3", "is not a move"),
        ("24/bar", "is not a move"),
        ("13/12(5)", "is not a move"),
        ("26/23 6/5", "there is no 26"),
        ("6/5(4) 8/5", "two moves, or four on doubles"),
    ],
)
def test_what_is_no_play_is_refused(typed, reason):
    backgammon("dice 3 1").refuses(typed, reason)


@pytest.mark.parametrize(
    "typed",
    [
        *("25-22,13-8", "bar-22 13-8", "b/22, 13/8", "Bar/22 13/8 Pass", "move bar-22 13-8"),
        *("53: 25/22 13/8", "5-3: bar/22 13/8.", "bar / 22; 13 – 8", "25->22 13->8"),
        *("bar→22 13→8", "bar to 22, 13 to 8"),
    ],
)
def test_other_programs_spellings_are_taken_and_written_in_the_standard(typed):
    game = position({25: 1, 13: 1}, blots(3), "5 3")
    assert game.runner.game.write(game.runner.game.parse(typed)) == "bar/22 13/8"
    assert game.apply(typed)


@pytest.mark.parametrize("typed", ["3/0 5/0", "3-0,5-0", "3-off 5-off", "3/o 5/o"])
def test_each_spelling_of_bearing_off_is_taken(typed):
    assert position({3: 1, 5: 1}, blots(20), "5 3").play(typed).places == [1, 2]


def test_only_the_standard_spelling_may_be_signed():
    log = Circle("backgammon").players[0].log
    log.read_move("bar/22 13/8")
    with pytest.raises(Illegal, match="standard notation"):
        log.read_move("25-22,13-8")
