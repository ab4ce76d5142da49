from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.knucklebones.grid import in_hand, total
from tests.games.scripts import Script


def bones(turns="", seats=2):
    """A turn is a face and a column: "61" places a 6 in column 1, and "6" only rolls it."""
    lines = (f"dice {turn[0]};" + f"place {turn[1:]}" * len(turn[1:]) for turn in turns.split())
    return Script("knucklebones", ";".join(lines), seats)


EIGHT_EACH = "11 61 11 61 11 61 22 52 22 52 22 52 13 43 23 43"


def test_a_turn_is_one_roll_of_one_die_and_one_placement():
    game = bones(seats=3)
    for seat in (0, 1, 2, 0):
        assert (game.seat, [die.faces for die in game.dice]) == (seat, [(1, 2, 3, 4, 5, 6)])
        game.refuses("place 1", "A roll is due")
        assert game.play(f"dice {seat + 1}").legal == ["place 1", "place 2", "place 3"]
        game.play("place 1")


def test_two_or_three_may_play():
    assert [*games.about("knucklebones").seats] == [2, 3]


def test_a_die_goes_in_the_lowest_free_cell_of_its_own_board():
    assert bones("12 63 42").state.grids == (((), (1, 4), ()), ((), (), (6,)))


@pytest.mark.parametrize(
    ("column", "points"),
    [((4,), 4), ((4, 4), 16), ((4, 1, 4), 17), ((4, 4, 4), 36), ((1, 2, 3), 6), ((6, 6, 6), 54)],
)
def test_matching_dice_in_a_column_score_their_value_times_their_count_squared(column, points):
    assert total((column, (), ())) == points


@pytest.mark.parametrize(
    ("row", "bonus"),
    [((3, 3, 2), 6), ((2, 3, 3), 6), ((5, 1, 5), 0), ((4, 4, 4), 24), ((1, 2, 3), 0)],
)
def test_touching_dice_in_a_row_add_twice_their_value_and_a_triple_six_times(row, bonus):
    assert total(tuple((face,) for face in row)) == sum(row) + bonus


def test_dice_across_a_gap_or_on_different_rows_do_not_touch():
    assert total(((5,), (), (5,))) == 10
    assert total(((5,), (1, 5), ())) == 11
    assert total(((1, 5), (2,), (3, 5))) == 16


def test_every_row_is_added_to_every_column():
    assert total(((6, 6, 6),) * 3) == 3 * 54 + 3 * 36
    assert bones("31 13 32 23 31 43 32").scores == [12 + 12 + 6 + 6, 7]


def test_a_die_knocks_out_every_match_in_the_same_column_only():
    game = bones("51 13 52 13 51 51")
    assert game.state.grids == (((), (5,), ()), ((5,), (), (1, 1)))
    assert game.scores == [5, 9]


def test_dice_above_slide_down_and_can_make_a_row():
    game = bones("11 23 61 23 62 11")
    assert game.state.grids[0] == ((6,), (6,), ())
    assert game.scores[0] == 24


def test_a_placement_hits_all_opponents():
    assert bones("41 42 43 42", seats=3).scores == [16, 0, 4]
    assert bones("41 42 43 43", seats=3).scores == [8, 4, 0]


def test_knocked_out_dice_return_to_the_hand_and_are_placed_again():
    game = bones(EIGHT_EACH + " 43")
    assert [*map(in_hand, game.state.grids)] == [0, 3]
    game = bones("11 61 11 61 11 13 22")
    assert [*map(in_hand, game.state.grids)] == [5, 6]
    game.play("dice 1; place 1; dice 3")
    assert in_hand(game.state.grids[0]) == 8
    assert game.legal == ["place 1", "place 2", "place 3"]


def test_a_full_column_takes_no_more():
    game = bones("11 61 21 61 31 61 4")
    assert game.legal == ["place 2", "place 3"]
    game.refuses("place 1", "That column is full")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("place 0", "The columns are 1, 2 and 3"),
        ("place 4", "The columns are 1, 2 and 3"),
        ("place x", "not a whole number"),
        ("place", "Moves look like this"),
        ("place 1 2", "Moves look like this"),
    ],
)
def test_a_move_names_one_of_the_three_columns(line, reason):
    bones("4").refuses(line, reason)


def test_an_empty_hand_ends_the_game_at_once_and_the_highest_total_wins():
    assert bones(EIGHT_EACH).places is None
    game = bones(EIGHT_EACH + " 33")
    assert (game.scores, game.places) == ([9 + 18 + 6 + 4, 54 + 45 + 16], [2, 1])


def test_the_last_die_still_knocks_out():
    assert bones(EIGHT_EACH + " 43").scores[1] == 54 + 45


def test_equal_totals_share_a_place():
    game = bones("11 41 21 51 31 61 42 12 52 22 62 32 63 43 23 53 13")
    assert (game.scores, game.places) == ([30, 30], [1, 1])


def test_the_others_play_on_without_a_leaver_whose_board_is_left_alone():
    game = bones("61 12 13", seats=3).play("leave 0; dice 6; place 1")
    assert (game.seat, game.scores[0]) == (2, 6)
    assert game.play("leave 2").places == [3, 1, 2]


@pytest.mark.parametrize(
    ("turns", "move"),
    [("13 62 13 62 6", "place 2"), ("51 13 51 13 5", "place 1")],
    ids=["knocks out two sixes", "makes three fives"],
)
def test_the_bot_takes_what_is_plainly_best(turns, move):
    game = bones(turns)
    chosen = choose(Level.NORMAL, games.judge("knucklebones"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move
