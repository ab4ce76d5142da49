from random import Random

import pytest

from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.minefield.bot import JUDGE
from dicepeer.games.minefield.field import CELLS
from dicepeer.games.minefield.rules import Bank
from dicepeer.games.minefield.view import view
from dicepeer.rules.due import Deadline
from tests.games.minefield.test_field import find_at
from tests.games.scripts import Script

PASSED_BOARD = "dice 1 1; dice 1 1; bank; dice 2 2; bank"


def opened(lines="", **options):
    """Twelve mines, with row 2 and column c lit."""
    return Script("minefield", f"dice 4 4; dice 2 3; {lines}", **options)


@pytest.mark.parametrize(
    ("faces", "mines"), [("1 1", 9), ("6 6", 14), ("3 4", 12), ("1 1 2", 9), ("1 2 2", 10)]
)
def test_a_board_has_eight_mines_plus_the_average_roll_rounded_half_up(faces, mines):
    game = Script("minefield", seats=len(faces.split()))
    assert game.seat is None
    assert game.play(f"dice {faces}").state.field.mines == mines


@pytest.mark.parametrize(("cell", "points"), [("a1", 1), ("a2", 2), ("c6", 2), ("c2", 3)])
def test_a_dig_is_worth_one_and_one_more_for_each_lit_line(cell, points):
    assert opened(f"dig {cell}; dice 1; bank").scores == [points, 0]


def test_a_pile_grows_and_scores_only_when_banked():
    game = opened("dig a1; dice 0; dig b2; dice 1")
    assert (game.seat, game.scores) == (0, [0, 0])
    assert (game.play("bank").scores, game.seat) == ([3, 0], 1)


def test_a_mine_forfeits_the_pile_ends_the_turn_and_stays_visible():
    game = opened("dig a1; dice 1; dig b1; dice mine")
    assert (game.scores, game.seat) == ([0, 0], 1)
    assert view(game.sight(1), ()).board.tiles[1].find == "mine"
    game.play("dice 1 1").refuses("dig b1", because="b1 has been dug already")


def test_the_first_dig_is_a_mine_one_time_in_three():
    (die,) = opened("dig d4").dice
    assert die.weights[die.faces.index("mine")] * 3 == die.total


def test_a_zero_opens_no_neighbours_and_a_certain_dig_is_still_rolled():
    game = opened("dig a1; dice 0")
    assert len(game.legal) == 35 + 1
    game.play("dig b2").refuses("dice mine", because="no face “mine”")


def test_a_count_includes_diagonals_and_struck_mines():
    game = opened("dig b2; dice mine; dice 1 1; dig a1")
    assert game.dice[0].faces == ("mine", 1, 2, 3)


def test_each_turn_lights_other_lines_than_the_last_but_a_board_starts_afresh():
    game = opened("bank")
    assert [die.faces for die in game.dice] == [(1, 3, 4, 5, 6), (1, 2, 4, 5, 6)]
    assert [len(die.faces) for die in game.play("dice 1 1; bank; dice 1 1").dice] == [6, 6]


def test_a_dig_off_the_field_is_refused():
    opened().refuses("dig g1", because="from a1 to f6")
    opened().refuses("dig a0", because="from a1 to f6")


def test_a_board_ends_when_all_in_a_row_bank_without_digging():
    game = opened("bank; dice 1 1; dig a1; dice 1; bank; dice 2 2; bank")
    assert (game.state.board, game.seat) == (1, 1)
    assert game.play("dice 1 1; bank").seat is None


def test_a_struck_mine_breaks_a_run_of_passes():
    assert opened("bank; dice 1 1; dig a1; dice mine; dice 2 2; bank").seat == 1


def test_the_last_safe_dig_banks_the_pile_and_ends_the_board():
    mines, game = set(CELLS[-12:]), opened()
    for cell in CELLS[:-12]:
        game.play(f"dig {cell}; dice {find_at(cell, mines)}")
    assert (game.scores, game.seat) == ([24 + 6 + 4, 0], None)
    tiles = view(game.sight(0), ()).board.tiles
    assert [tile.supposed for tile in tiles] == [False] * 24 + [True] * 12


def test_seats_take_turns_to_open_one_board_each_and_a_tie_stands():
    game = Script("minefield", f"{PASSED_BOARD}; dice 1 1")
    assert game.seat == 1
    assert game.play("dice 1 1; bank; dice 2 2; bank").places == [1, 1]


def test_seats_rank_by_points_over_all_boards():
    game = opened("dig c2; dice 1; bank; dice 1 1; bank; dice 2 2; bank")
    game.play("dice 1 1; dice 1 1; dig a6; dice 1; bank; dice 2 2; bank; dice 3 3; bank")
    assert (game.scores, game.places) == ([3, 2], [1, 2])


def test_each_dig_has_a_fresh_clock_that_banks_unless_it_is_off():
    assert opened().runner.position.deadline == Deadline(10, Bank())
    assert opened("dig a1; dice 0", clock=20).runner.position.deadline == Deadline(20, Bank())
    assert opened(clock=0).runner.position.deadline is None


def test_a_leaver_rolls_no_die_and_its_board_is_opened_by_the_next_seat():
    game = Script("minefield", f"dice 1 1 1; leave 1; {PASSED_BOARD[10:]}", seats=3)
    assert len(game.dice) == 2
    assert game.play("dice 1 1").seat == 2


def test_the_lit_lines_skip_dug_tiles():
    tiles = view(opened("dig b2; dice 1").sight(0), ()).board.tiles
    assert [tile.worth for tile in tiles[6:12]] == [2, 0, 3, 2, 2, 2]


def test_the_bot_digs_what_the_clues_prove_safe_and_banks_a_pile_at_risk():
    def chosen(game):
        return game.runner.game.write(choose(Level.NORMAL, JUDGE, game.sight(0), Random(1)))

    safe = "dig f6; dice 0; dig e6; dice 0; dig f5; dice 0"
    assert chosen(opened(safe)) in ("dig e5", "dig d6", "dig d5", "dig e4", "dig f4")
    risky = "dig c2; dice 3; dig f2; dice 2; dig a2; dice 2; dig c6; dice 2; dig f5; dice 2"
    assert chosen(opened(f"{risky}; dig a5; dice 2")) == "bank"
