import pytest

from dicepeer import games
from dicepeer.rules.errors import Illegal
from tests.games.scripts import Script

TWO = "dice 1 1; shut 2; dice 1 1"
HIGH = "dice 4 5; shut 9; dice 4 4; shut 8; dice 3 4; shut 7"
ALL_BUT_1 = f"{HIGH}; roll 2; dice 5 6; shut 5 6; roll 2; dice 4 5; shut 2 3 4"
SHUT = f"{ALL_BUT_1}; roll 1; dice 1; shut 1"


def test_each_seat_plays_a_whole_box_in_turn():
    game = Script("shut-the-box-match", TWO, seats=3)
    assert (game.scores, game.seat) == ([2, 0, 0], 1)
    assert (game.play(SHUT).scores, game.seat) == ([2, 55, 0], 2)


def test_a_seat_opens_its_box_again_and_rolls_two_dice():
    game = Script("shut-the-box-match", f"{SHUT}; {TWO}; dice 4 5")
    assert (game.state.round, game.seat) == (2, 0)
    assert "shut 9" in game.legal


def test_the_highest_total_wins_after_the_last_round():
    game = Script("shut-the-box-match", f"{TWO}; {SHUT}; {SHUT}; {TWO}; {TWO}")
    assert game.places is None
    assert (game.play(TWO).scores, game.places) == ([59, 59], [1, 1])
    assert Script("shut-the-box-match", f"{TWO}; {SHUT}", rounds=1).places == [2, 1]


def test_the_last_seat_of_a_last_round_may_leave():
    game = Script("shut-the-box-match", f"{TWO}; {SHUT}; leave 2", seats=3, rounds=1)
    assert game.places == [2, 1, 3]


def test_the_sheet_keeps_each_last_box_and_the_latest_rounds():
    game = Script("shut-the-box-match", f"{TWO}; " * 12, rounds=9)
    table = games.looks("shut-the-box-match").view(game.sight(None), ()).board.play
    assert (table.rounds, table.to_lead) == ((3, 4, 5, 6, 7), 1)
    assert (table.rows[1].points, table.rows[1].open) == ((2,) * 4, (1, 3, 4, 5, 6, 7, 8, 9))


def test_no_rounds_are_refused_by_name():
    with pytest.raises(Illegal, match="rounds is a whole number from 1"):
        Script("shut-the-box-match", rounds=0)
