from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.rules.view import Tap
from tests.games.scripts import Script

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("three-kind", "four-kind", "full-house", "small-straight", "large-straight", "chance")
JUNK, YACHT = "dice 1 1 2 4 6", "dice 4 4 4 4 4"


def yacht(lines="", bet=190):
    """A bet of 190 is paid its score."""
    return Script("yacht", f"bet {bet}; {lines}")


def total(game):
    return game.state.plays[0].card.total


def filled(*boxes, dice=JUNK):
    return "; ".join(f"{dice}; score {box}" for box in boxes)


def boxes(game):
    return [move.removeprefix("score ") for move in game.legal if move.startswith("score")]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("3 3 3 4 5", "threes", 9),
        ("3 3 3 4 5", "sixes", 0),
        ("3 3 3 4 5", "three-kind", 18),
        ("3 3 3 4 5", "four-kind", 0),
        ("3 3 3 3 5", "three-kind", 17),
        ("3 3 3 3 5", "four-kind", 17),
        ("3 3 4 4 5", "three-kind", 0),
        ("2 5 2 5 5", "full-house", 25),
        ("2 2 2 2 5", "full-house", 0),
        ("5 5 5 5 5", "full-house", 0),
        ("3 4 4 5 6", "small-straight", 30),
        ("1 3 4 5 6", "small-straight", 30),
        ("1 2 3 5 6", "small-straight", 0),
        ("2 3 4 5 6", "small-straight", 30),
        ("2 3 4 5 6", "large-straight", 40),
        ("1 3 4 5 6", "large-straight", 0),
        ("1 1 1 1 1", "yacht", 50),
        ("1 1 1 1 2", "yacht", 0),
        ("1 3 4 6 6", "chance", 20),
    ],
)
def test_the_card(dice, box, points):
    assert total(yacht(f"dice {dice}; score {box}")) == points


def test_a_turn_has_up_to_three_rolls_and_any_dice_may_be_held_between_them():
    game = yacht("dice 3 3 5 1 2; hold 3 3; dice 6 6 6; hold 6 6 6; dice 6 1")
    game.refuses("hold none", "third roll")
    assert total(game.play("score sixes")) == 24


def test_at_most_four_of_the_dice_rolled_are_held():
    game = yacht("dice 1 2 3 4 5")
    game.refuses("hold 1 2 3 4 5", "at most four")
    game.refuses("hold 6", "only from your own dice")
    assert len(game.play("hold none").dice) == 5


def test_a_box_is_filled_once():
    yacht(f"{filled('ones')}; {JUNK}").refuses("score ones", "filled already")


@pytest.mark.parametrize(("ones", "expected"), [("1 1 2 2 2", 62), ("1 1 1 2 2", 63 + 35)])
def test_the_upper_bonus_comes_at_63(ones, expected):
    triples = [f"dice {n} {n} {n} 1 1; score {UPPER[n - 1]}" for n in range(2, 7)]
    assert total(yacht("; ".join([*triples, f"dice {ones}; score ones"]))) == expected


@pytest.mark.parametrize(("first", "expected"), [(YACHT, 50 + 100 + 20), (JUNK, 20)])
def test_a_further_yacht_goes_in_its_upper_box_and_earns_100_only_after_a_50(first, expected):
    game = yacht(f"{first}; score yacht; {YACHT}")
    game.refuses("score chance", "its own upper box")
    assert total(game.play("score fours")) == expected


@pytest.mark.parametrize(("box", "points"), [*zip(LOWER, (20, 20, 25, 30, 40, 20), strict=True)])
def test_else_a_joker_goes_in_any_lower_box_at_full_value(box, points):
    game = yacht(f"{filled('yacht', 'fours')}; {YACHT}")
    game.refuses("score ones", "a lower box")
    assert total(game.play(f"score {box}")) == 4 + points


def test_else_a_joker_is_a_zero_in_an_upper_box():
    game = yacht(f"{filled('yacht', 'fours', *LOWER)}; {YACHT}")
    assert boxes(game) == ["ones", "twos", "threes", "fives", "sixes"]
    assert total(game.play("score sixes")) == 4 + 14


def test_thirteen_turns_end_the_round_and_the_payout_rounds_down():
    game = yacht(filled(*UPPER, *LOWER, "yacht"), bet=100)
    assert (total(game), game.scores, "finish" in game.legal) == (28, [14 - 100], True)


def test_seats_alternate_turns_on_cards_of_their_own():
    game = Script("yacht", f"bet 10; finish; bet 10; {filled('ones')}", seats=3)
    assert (game.seat, "ones" in boxes(game.play(JUNK))) == (2, True)
    assert game.play("score twos").seat == 0


def test_the_card_previews_every_open_box_as_it_then_scores():
    lines = f"{filled('yacht', 'fours')}; dice 2 2 5 5 5"
    rows = games.looks("yacht").view(yacht(lines).sight(0), []).board.play.sheet.rows
    previews = {row.box.value: row.preview for row in rows if row.points is None}
    assert previews == {
        box: total(yacht(f"{lines}; score {box}")) - 4 for box in boxes(yacht(lines))
    }


def test_dice_that_were_held_stay_held_until_they_are_tapped():
    sight = yacht("dice 3 3 5 1 2; hold 3 3; dice 6 6 6").sight(0)
    [move] = games.looks("yacht").view(sight, [Tap("die-0"), Tap("die-4"), Tap("roll")]).moves
    assert move.faces == (3, 6)


@pytest.mark.parametrize(
    ("dice", "move"),
    [
        ("6 6 6 1 2", "hold 6 6 6"),
        ("2 3 4 5 6", "score large-straight"),
        ("2 3 4 5 5", "hold 2 3 4 5"),
        ("3 3 3 3 3", "score yacht"),
    ],
)
def test_the_normal_bot_does_what_any_player_would(dice, move):
    game = yacht(f"dice {dice}")
    chosen = choose(Level.NORMAL, games.judge("yacht"), game.sight(0), Random(0))
    assert game.runner.game.write(chosen) == move


def test_the_box_that_was_filled_last_stays_marked_through_the_next_turn():
    sight = yacht(f"{filled('ones', 'chance')}; {JUNK}").sight(0)
    assert games.looks("yacht").view(sight, []).board.play.sheet.latest.value == "chance"
