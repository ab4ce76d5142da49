from itertools import pairwise, product
from random import Random

import pytest

from dicepeer import games
from dicepeer.bots.judge import choose
from dicepeer.bots.levels import Level
from dicepeer.games.farmers.hands import hand_of
from tests.games.scripts import Script

BEAST, LOW = "dice 4 2 1", "dice 2 2 1"
SHARED = f"{BEAST}; {LOW}; {LOW}; {BEAST}; {BEAST}; {LOW}"
"""13 cows to 8, and seat 1 leads."""


def farmers(lines=""):
    return Script("farmers", lines)


@pytest.mark.parametrize(
    ("dice", "cows"),
    [
        ("1 4 2", 8),
        ("1 1 1", 7),
        ("1 6 1", 6),
        ("1 1 2", 2),
        ("5 5 5", 5),
        ("2 2 2", 2),
        ("6 5 4", 1),
    ],
)
def test_the_stronger_hand_takes_its_cows_from_the_herd(dice, cows):
    assert farmers(f"{LOW}; dice {dice}").scores == [0, cows]


def test_the_order_of_hands():
    order = "221 321 554 621 643 652 665 222 211 333 311 444 411 555 511 666 611 111 421"
    hands = [hand_of(tuple(map(int, dice))) for dice in order.split()]
    assert all(weaker < stronger for weaker, stronger in pairwise(hands))
    assert len({hand_of(dice) for dice in product(range(1, 7), repeat=3)}) == 56


def test_an_exact_tie_moves_nothing_in_the_first_phase():
    game = farmers(f"{BEAST}; dice 1 2 4")
    assert (game.scores, game.seat) == ([0, 0], 0)


def test_nobody_takes_more_than_the_herd_and_the_seat_with_fewer_leads():
    game = farmers(SHARED)
    assert (game.scores, game.seat) == ([13, 8], 1)


def test_taking_all_21_in_the_first_phase_wins():
    assert farmers("; ".join([BEAST, LOW] * 3)).places == [1, 2]


def test_the_leader_rerolls_one_to_three_dice_up_to_twice():
    game = farmers(f"{SHARED}; dice 6 5 3")
    game.refuses("reroll", "one to three")
    game.refuses("reroll 1", "your own dice")
    game.play("reroll 3 5 6; dice 6 5 3; reroll 3; dice 2")
    assert (game.seat, len(game.dice)) == (0, 3)


def test_the_answer_takes_exactly_as_many_rerolls():
    game = farmers(f"{SHARED}; dice 6 5 3; reroll 3; dice 2; stand; dice 1 1 1")
    game.refuses("stand", "as often as the leader")
    assert game.play("reroll 1; dice 3").scores == [16, 5]
    assert farmers(f"{SHARED}; dice 6 5 3; stand; {LOW}").scores == [12, 9]


def test_the_beast_also_wins_with_fewer():
    game = farmers(f"{SHARED}; dice 1 1 3; reroll 3; dice 1; stand; {BEAST}; stand")
    assert (game.scores, game.places) == ([21, 0], [1, 2])


def test_a_tie_goes_to_the_leader_and_the_lead_alternates_whoever_wins():
    game = farmers(f"{SHARED}; {BEAST}; stand; {BEAST}")
    assert (game.scores, game.seat) == ([5, 16], 0)
    assert (game.play(f"{LOW}; stand; dice 6 5 3").scores, game.seat) == ([4, 17], 1)
    assert game.play(f"{BEAST}; stand; {LOW}").scores == [0, 21]


def test_cows_are_conserved():
    for seed in range(20):
        game, random, shared = farmers(), Random(seed), 0
        while not game.places:
            faces = " ".join(random.choice("123456") for _ in game.dice or ())
            game.play(f"dice {faces}" if faces else random.choice(game.legal))
            assert 0 <= min(game.scores) <= sum(game.scores) <= 21
            assert shared <= (shared := sum(game.scores))
        assert sorted(game.scores) == [0, 21]


@pytest.mark.parametrize(
    ("dice", "move"), [("4 2 1", "stand"), ("1 1 6", "stand"), ("1 2 2", "reroll 2")]
)
def test_the_normal_bot_does_what_any_player_would(dice, move):
    game = farmers(f"{SHARED}; dice {dice}")
    chosen = choose(Level.NORMAL, games.judge("farmers"), game.sight(1), Random(0))
    assert game.runner.game.write(chosen).startswith(move)
