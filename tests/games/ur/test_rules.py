from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from tests.games.scripts import Script
from tests.games.ur.positions import dice, placed, ur


@pytest.fixture(params=[0, 1], ids=["seat 0", "seat 1"])
def seat(request):
    return request.param


def test_each_seat_starts_with_seven_pieces_off_the_board_and_seat_0_rolls():
    game = Script("ur")
    assert (game.state.pieces, game.seat, game.scores) == (((0,) * 7,) * 2, 0, [0, 0])


def test_four_even_two_sided_dice_are_added():
    game = Script("ur")
    assert [(die.faces, die.weights) for die in game.dice] == [((0, 1), (1, 1))] * 4
    game.refuses("dice 1 2 0 0", "no face “2”")
    assert game.play("dice 1 0 1 1").legal == ["move 0"]
    assert placed(game.play("move 0"), 0) == [3]


def test_a_zero_passes_the_turn(seat):
    game = ur([3], [], 0, seat)
    assert (game.seat, game.legal, placed(game, seat)) == (1 - seat, None, [3])


def test_a_seat_with_no_legal_move_is_passed_over(seat):
    game = ur([6, 14, *[15] * 5], [8], 2, seat)
    assert (game.seat, game.legal) == (1 - seat, None)


def test_pieces_pass_over_all_others(seat):
    game = ur([6, 7], [8, 9], 4, seat).play("move 6")
    assert (placed(game, seat), placed(game, 1 - seat)) == ([7, 10], [8, 9])


@pytest.mark.parametrize("square", [5, 6, 7, 9, 10, 11, 12])
def test_a_piece_in_the_shared_lane_is_captured_and_starts_again(seat, square):
    game = ur([square - 1], [square], 1, seat).play(f"move {square - 1}")
    assert (placed(game, seat), game.state.pieces[1 - seat]) == ([square], (0,) * 7)
    assert game.seat == 1 - seat


@pytest.mark.parametrize("square", [1, 2, 3, 4, 13, 14])
def test_the_other_squares_are_private(seat, square):
    game = ur([square - 1], [square], 1, seat).play(f"move {square - 1}")
    assert placed(game, 0) == placed(game, 1) == [square]


def test_only_squares_4_8_and_14_give_another_roll(seat):
    again = [
        to for to in range(1, 16) if ur([to - 1], [], 1, seat).play(f"move {to - 1}").seat == seat
    ]
    assert again == [4, 8, 14]


def test_an_extra_roll_can_win_another_or_be_lost():
    game = ur([], [], 4).play(f"move 0; {dice(4)}; move 4")
    assert (game.seat, game.play(dice(0)).seat) == (0, 1)


def test_a_piece_on_8_cannot_be_captured(seat):
    game = ur([6], [8], 2, seat)
    assert game.legal == ["move 0"]
    game.refuses("move 6", "middle rosette cannot be captured")


def test_no_piece_lands_on_its_own_side(seat):
    game = ur([2, 5, 7], [], 2, seat)
    assert game.legal == ["move 2", "move 7"]
    game.refuses("move 0", "cannot land on your own piece, on square 2")
    game.refuses("move 5", "cannot land on your own piece, on square 7")


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_leaving_needs_the_exact_number(seat, roll):
    game = ur([11, 12, 13, 14, 15], [], roll, seat)
    for square in range(16 - roll, 15):
        game.refuses(f"move {square}", f"exact number, here a {15 - square}")
    assert game.play(f"move {15 - roll}").scores[seat] == 2


def test_the_first_to_bring_all_seven_home_wins(seat):
    game = ur([14, *[15] * 6], [14, *[15] * 6], 1, seat).play("move 14")
    assert (game.scores[seat], game.scores[1 - seat]) == (7, 6)
    assert (game.places[seat], game.places[1 - seat]) == (1, 2)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("move 0", "no piece left to enter"),
        ("move 9", "no piece on square 9"),
        ("move 15", "The squares are 1 to 14"),
        ("move 99", "The squares are 1 to 14"),
        ("move -1", "not a whole number"),
        ("move 3 4", "Moves look like this"),
        ("pass", "Moves look like this"),
    ],
)
def test_a_move_names_a_square_with_ones_own_piece(line, reason):
    ur([3, *[15] * 6], [9], 1).refuses(line, reason)


def test_a_leaver_loses_even_when_ahead():
    assert ur([15, 15]).play("leave 0").places == [2, 1]


@pytest.mark.parametrize(
    ("own", "other", "roll", "move"),
    [
        ([1, 9], [11], 2, "move 9"),
        ([6, 10], [], 2, "move 6"),
        ([8], [3, 6], 1, "move 0"),
        ([11], [9], 2, "move 11"),
    ],
    ids=["captures", "takes the refuge", "holds the refuge", "runs from a threat"],
)
def test_the_bot_does_what_is_plainly_best(own, other, roll, move):
    game = ur(own, other, roll)
    chosen = choose(Level.NORMAL, games.judge("ur"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move
