from fractions import Fraction
from functools import cache
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.ship_captain_crew.voyage import Voyage
from dicepeer.rules.dice import outcomes
from tests.games.scripts import Script

NOTHING = "dice 1 1 1 1 1; dice 1 1 1 1 1; dice 1 1 1 1 1"


def voyage(lines="", seats=2, **options):
    return Script("ship-captain-crew", lines, seats, **options)


def sails(cargo):
    return f"dice 6 5 4 {cargo // 2} {cargo - cargo // 2}; keep"


@pytest.mark.parametrize(
    ("roll", "left"), [("5 4 3 2 1", 5), ("6 4 4 2 1", 4), ("5 6 6 5 1", 3), ("4 4 5 6 6", 2)]
)
def test_each_die_counts_only_after_those_before_it_and_one_roll_secures_several(roll, left):
    game = voyage(f"dice {roll}")
    assert len((game.play("reroll") if game.legal else game).dice) == left


def test_an_early_5_is_not_kept_for_later():
    assert len(voyage("dice 5 4 1 1 1; dice 6 1 1 1 1").dice) == 4


def test_there_is_a_choice_only_with_a_cargo_and_a_roll_left():
    game = voyage("dice 6 1 1 1 1")
    game.refuses("keep", "A roll is due")
    assert sorted(game.play("dice 5 4 1 1").legal) == ["keep", "reroll"]
    assert (game.play("reroll; dice 2 2").seat, len(game.dice)) == (1, 5)


def test_the_cargo_is_the_two_other_dice_and_a_reroll_replaces_it():
    assert voyage(f"dice 6 6 6 5 4; keep; {sails(11)}").scores == [10, -10]
    game = voyage(f"dice 6 6 6 5 4; reroll; dice 1 2; keep; {sails(4)}")
    assert game.scores == [-10, 10]


def test_a_turn_short_of_the_set_has_no_cargo():
    short = "dice 6 5 6 6 6; dice 6 6 6; dice 6 6 6"
    assert voyage(f"{short}; {sails(2)}").scores == [-10, 10]


def test_scores_count_only_finished_hands():
    assert voyage(sails(12)).scores == [0, 0]


def test_seats_tied_for_best_roll_off_lowest_first_until_one_is_top():
    first_hand = f"{sails(2)}; {sails(2)}; {sails(12)}; {sails(2)}"
    game = voyage(f"{first_hand}; {sails(9)}; {sails(5)}; {sails(9)}; {sails(9)}", seats=4)
    for seat, dice in (0, "5 5"), (1, "1 1"), (3, "6 4"), (0, "1 2"), (3, "2 2"):
        assert (game.seat, len(game.dice)) == (seat, 2)
        game.play(f"dice {dice}")
    assert game.scores == [-20, -20, 20, 20]


def test_a_tie_on_zero_is_rolled_off_too():
    assert voyage(f"{NOTHING}; {NOTHING}; dice 1 1; dice 1 2").scores == [-10, 10]


def test_the_opener_moves_on_and_the_game_ends_after_its_hands():
    game = voyage(f"{sails(9)}; {sails(3)}", hands=2, ante=25)
    assert game.seat == 1
    assert (game.play(f"{sails(3)}; {sails(9)}").scores, game.places) == ([50, -50], [1, 2])
    assert games.about("ship-captain-crew").stakes.amount({"hands": 2, "ante": 25}) == 50


def test_a_leavers_ante_stays_in_the_pot_and_its_cargo_does_not_count():
    game = voyage(f"{sails(12)}; leave 0; {sails(3)}; {sails(4)}", seats=3)
    assert (game.scores, game.seat) == ([-10, -10, 20], 1)
    assert game.play(f"{sails(4)}; {sails(3)}").scores == [-10, 0, 10]


def test_the_last_seat_left_takes_the_pot():
    game = voyage(f"{sails(12)}; leave 0")
    assert (game.scores, game.places) == ([-10, 10], [2, 1])


def test_a_roll_off_goes_on_without_a_leaver():
    tie = f"{sails(9)}; {sails(9)}; {sails(4)}; {sails(3)}; dice 6 6"
    assert voyage(f"{tie}; leave 0", seats=4).scores == [-10, 30, -10, -10]
    assert voyage(f"{tie}; leave 0 1", seats=4).scores == [-10, -10, 30, -10]


def test_the_launch_rate_is_the_published_one():
    @cache
    def launches(turn):
        if turn.manned or turn.rolls == 3:
            return Fraction(turn.manned)
        rolls = outcomes(turn.dice)
        return sum(ways * launches(turn.after(roll)) for roll, ways in rolls) / 6**turn.dice

    assert round(100 * float(launches(Voyage())), 4) == 53.9975


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("dice 6 5 4 1 2", "reroll"),
        ("dice 6 5 4 5 5", "keep"),
        (f"{sails(11)}; dice 6 5 4 5 5", "reroll"),
        (f"{sails(3)}; dice 6 5 4 2 2", "keep"),
    ],
)
def test_the_normal_bot_plays_for_the_pot(lines, move):
    game = voyage(lines)
    judge = games.judge("ship-captain-crew")
    assert choose(Level.NORMAL, judge, game.sight(game.seat), Random(0)).value == move


def test_the_ship_stays_in_the_harbour_until_it_is_shown_sailing():
    game = Script("ship-captain-crew", "dice 6 5 4 3 3; keep")
    kept = game.runner.events[0]
    sight = games.rules("ship-captain-crew").sight(kept.after, kept.secrets, 0)
    board = games.looks("ship-captain-crew").view(sight, []).board
    assert (board.cargoes, board.departed) == ((6, None), False)
