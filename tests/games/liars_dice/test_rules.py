import pytest

from dicepeer.games.liars_dice import ABOUT
from dicepeer.rules.errors import Illegal
from tests.games.scripts import Script

CUPS = "dice 1 2 4 4 6; dice 2 3 3 4 5"
"""They hold four 4s with the wild 1, three 3s, and one 1."""


def table(lines="", **options):
    return Script("liars-dice", lines, **options)


def test_the_opener_may_bid_any_count_in_play_of_any_face_but_ones():
    assert sorted(table(CUPS).legal) == sorted(
        f"bid {count} {face}" for count in range(1, 11) for face in range(2, 7)
    )


@pytest.mark.parametrize(
    ("bid", "least"),
    [
        ("3 4", {1: 2, 2: 4, 3: 4, 4: 4, 5: 3, 6: 3}),
        ("4 6", {1: 2, 2: 5, 3: 5, 4: 5, 5: 5, 6: 5}),
        ("5 2", {1: 3, 2: 6, 3: 5, 4: 5, 5: 5, 6: 5}),
        ("3 1", {1: 4, 2: 7, 3: 7, 4: 7, 5: 7, 6: 7}),
    ],
)
def test_what_raises_a_bid(bid, least):
    raises = [f"bid {count} {face}" for face in least for count in range(least[face], 11)]
    assert sorted(table(f"{CUPS}; bid 1 2; bid {bid}").legal) == sorted([*raises, "challenge"])


@pytest.mark.parametrize(
    ("before", "move", "because"),
    [
        ("", "challenge", "no bid to challenge. The least bid is 1 two."),
        ("", "bid 2 1", "cannot open with 1s. The least bid is 1 two."),
        ("", "bid 0 2", "too low. The least bid is 1 two."),
        ("bid 3 4", "bid 11 5", "Only 10 dice are in play. The least bid is 3 fives."),
        ("bid 3 4", "bid 3 4", "The least bid is 3 fives, or of that face 4 fours."),
        ("bid 4 6", "bid 1 1", "too low. The least bid is 2 ones."),
        ("bid 10 6", "bid 10 5", "Only 10 dice are in play. The least bid is 5 ones."),
        ("bid 1 2; bid 10 1", "bid 10 6", "No bid beats 10 ones. You must challenge."),
        ("", "bid 3 7", "A die shows 1 to 6, not 7."),
        ("", "bid three 4", "“three” is not a whole number."),
    ],
)
def test_an_illegal_bid_is_told_the_least_legal_one(before, move, because):
    table(f"{CUPS}; {before}").refuses(move, because)


@pytest.mark.parametrize("typed", ["BID 3, 6", "bid 3x6", "bid 3 × 6", "bid 3 6's", "bid 3 sixes"])
def test_a_bid_is_read_as_people_write_it(typed):
    assert table(f"{CUPS}; {typed}").state == table(f"{CUPS}; bid 3 6").state


@pytest.mark.parametrize("dice", [0, 7])
def test_a_number_of_dice_out_of_range_is_refused_by_name(dice):
    with pytest.raises(Illegal, match="dice is a whole number from 1 to 6"):
        ABOUT.settle({"dice": dice})


@pytest.mark.parametrize(
    ("bids", "dice"),
    [
        ("bid 4 4", [5, 4]),
        ("bid 5 4", [4, 5]),
        ("bid 1 2; bid 1 1", [4, 5]),
        ("bid 1 2; bid 2 1", [5, 4]),
    ],
)
def test_a_challenge_costs_whoever_was_wrong_a_die_and_that_seat_opens(bids, dice):
    game = table(f"{CUPS}; {bids}; challenge")
    assert game.scores == dice
    game.play("; ".join("dice" + " 2" * count for count in dice))
    assert game.seat == dice.index(4)


def test_after_a_last_die_the_next_seat_opens_and_those_who_lasted_rank_higher():
    game = table("dice 2; dice 3; dice 4; bid 1 2; bid 3 3; challenge", seats=3, dice=1)
    assert game.play("dice 5; dice 6").seat == 2
    game.play("bid 1 6; challenge")
    assert (game.scores, game.places) == ([0, 0, 1], [2, 3, 1])


@pytest.mark.parametrize(("leaver", "opener"), [(0, 1), (1, 2), (2, 1)])
def test_a_leaver_takes_its_dice_and_the_round_is_opened_again(leaver, opener):
    game = table("dice 2 2; dice 3 3; dice 4 4; bid 1 2; bid 6 6; challenge", seats=3, dice=2)
    game.play(f"dice 2 2; dice 3; dice 4 4; bid 1 2; bid 2 2; leave {leaver}")
    dice = [0 if seat == leaver else count for seat, count in enumerate([2, 1, 2])]
    assert game.scores == dice
    game.play("; ".join("dice" + " 5" * count for count in dice if count))
    assert (game.seat, game.state.bids) == (opener, ())


@pytest.mark.parametrize("dice", [(2, 3, 3, 4), (2, 3, 3, 4, 7), (5, 4, 3, 3, 2)])
def test_a_lifted_cup_must_be_a_whole_cup_in_order(dice):
    game = table(f"{CUPS}; bid 4 4")
    with pytest.raises(Illegal, match="shows all its dice"):
        game.runner.move(1, game.runner.game.parse("challenge")).hear(dice)
