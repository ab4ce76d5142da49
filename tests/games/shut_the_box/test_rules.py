from functools import cache
from itertools import product

from dicepeer import games
from dicepeer.games.shut_the_box import rules, solver
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

HIGH = "dice 4 5; shut 9; dice 4 4; shut 8; dice 3 4; shut 7"


def box(lines, bet=35):
    """A bet of 35 is paid its score."""
    return Script("shut-the-box", f"bet {bet}; {lines}")


def live(lines, *taps):
    shown = games.looks("shut-the-box").view(box(lines).sight(0), [*map(Tap, taps)])
    return [tile.number for tile in shown.board.play.box.tiles if tile.live]


def test_any_open_tiles_that_add_up_to_the_roll_may_be_shut():
    ways = ["shut 1 2 4", "shut 1 6", "shut 2 5", "shut 3 4", "shut 7"]
    assert sorted(box("dice 3 4").legal) == ways


def test_other_tiles_are_refused():
    game = box("dice 3 4; shut 2 5; dice 3 3")
    game.refuses("shut 1 4", "add up to the roll, 6")
    game.refuses("shut 1 5", "The 5 is shut already")
    game.refuses("shut 3 3", "only one tile")
    game.refuses("shut 10", "1 to 9")


def test_the_round_ends_when_nothing_adds_up_and_scores_45_minus_the_open_tiles():
    assert box("dice 1 1; shut 2; dice 6 6; shut 3 9; dice 1 1").scores == [14 - 35]


def test_the_payout_rounds_down():
    assert box("dice 1 1; shut 2; dice 1 1", bet=100).scores == [5 - 100]


def test_two_dice_are_rolled_until_7_8_and_9_are_all_shut():
    assert len(box("dice 4 5; shut 9; dice 4 4; shut 8").dice) == 2


def test_then_one_die_or_two_are_chosen_before_each_roll():
    game = box(HIGH)
    game.refuses("shut 1", "one die or two")
    assert sorted(game.play("roll 1; dice 6; shut 6").legal) == ["roll 1", "roll 2"]
    assert len(game.play("roll 2").dice) == 2


def test_shutting_them_all_scores_ten_more():
    game = box(f"{HIGH}; roll 2; dice 5 6; shut 5 6; roll 2; dice 5 5; shut 1 2 3 4")
    assert game.scores == [55 - 35]


def test_only_tiles_that_can_complete_the_sum_are_live():
    assert live("dice 1 3") == [1, 3, 4]
    assert live("dice 3 4", "tile-2") == [1, 2, 4, 5]


def test_perfect_play_averages_the_published_figure():
    assert round(solver.FOR_POINTS.expected(rules.TILES), 3) == 34.958


def test_playing_only_to_shut_the_box_succeeds_as_often_as_is_published():
    @cache
    def chance(tiles):
        choices = (1, 2) if rules.may_roll_one(tiles) else (2,)
        return max(rolling(tiles, dice) for dice in choices) if tiles else 1

    def rolling(tiles, dice):
        rolls = [rules.ways_to_shut(tiles, sum(r)) for r in product(range(1, 7), repeat=dice)]
        left = ([rules.after_shutting(tiles, way) for way in ways] for ways in rolls)
        return sum(max(map(chance, each), default=0) for each in left) / len(rolls)

    assert round(100 * chance(rules.TILES), 4) == 9.7614
