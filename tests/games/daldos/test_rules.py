from itertools import product

import pytest

from dicepeer.rules.errors import Illegal
from tests.games.daldos.positions import daldos, pegs, position
from tests.games.drafting import told
from tests.games.scripts import Script

BOTH = "Both dice must be used"


def test_the_size_is_12_unless_it_is_16():
    assert len(pegs(Script("daldos")).asleep) == 12
    with pytest.raises(Illegal, match="one of 12, 16"):
        daldos(14)


def test_each_side_starts_asleep_in_its_own_row(n):
    game = daldos(n)
    assert pegs(game, 0) == pegs(game, 1) == (set(range(1, n + 1)), set())
    assert (game.seat, game.scores) == (0, [0, 0])


def test_two_even_dice_read_1_to_4(n):
    assert [(die.faces, die.weights) for die in daldos(n).dice] == [((1, 2, 3, 4), (1,) * 4)] * 2


# The path


def test_a_peg_turns_from_the_stern_into_the_middle_and_from_the_prow_into_the_enemys_row(n):
    assert position(n, "2 3", [n - 1]).legal == [f"{n - 1}/{n + 4}"]
    assert position(n, "2 3", [2 * n]).legal == [f"{2 * n}/{2 * n + 5}"]


def test_after_the_enemys_row_comes_the_middle_and_never_home(n):
    last = 3 * n + 1
    game = position(n, "1 1", [last])
    assert game.legal == [f"{last}/{n + 2}"]
    game.refuses(f"{last}/2", "never returns")
    game.refuses(f"{last}/{last + 2}", f"from 1 to {last}, and after that comes {n + 1}")


@pytest.mark.parametrize("seat", [0, 1])
def test_both_sides_run_the_middle_row_in_the_same_direction(n, seat):
    game = position(n, "2 2", [n + 1], enemies=[n + 5, n + 9], seat=seat).play(f"{n + 1}/{n + 5}")
    assert pegs(game, 1 - seat).awake == {n + 9}
    assert game.play("dice 2 2").legal == [f"{n + 9}/{n + 13}"]


@pytest.mark.parametrize(("size", "play"), [(12, "24/28"), (16, "32/36")])
def test_the_enemys_hole_3_is_three_past_the_middle_row(size, play):
    game = position(size, "2 2", [2 * size], sleepers=[2, 3, 4]).play(play)
    assert pegs(game, 1).asleep == {2, 4}


# Waking


def test_9_of_the_16_opening_throws_are_lost(n):
    throws = list(product(range(1, 5), repeat=2))
    lost = [throw for throw in throws if daldos(n, "dice {} {}".format(*throw)).seat == 1]
    assert len(lost) == 9
    assert not any(1 in throw for throw in lost)


def test_a_dal_wakes_a_peg_which_moves_one_hole(n):
    game = position(n, "1 3", [n + 5], asleep=[4]).play(f"4/5 {n + 5}/{n + 8}")
    assert pegs(game) == (set(), {5, n + 8})


def test_a_sleeping_peg_cannot_move_without_a_dal(n):
    position(n, "2 3", [n + 5], asleep=[4]).refuses("4/9", "Only a dal")
    position(n, "1 3", [n + 5], asleep=[4]).refuses(f"4/7 {n + 5}/{n + 6}", "Only a dal")


def test_five_pegs_can_move_on_an_opening_1_4(n):
    assert set(daldos(n, "dice 1 4").legal) == {f"{h}/{h + 5}" for h in range(n - 4, n + 1)}


def test_a_bare_dal_could_wake_only_the_peg_at_the_stern(n):
    game = daldos(n, "dice 1 4")
    game.refuses(f"{n}/{n + 1}", BOTH)
    game.refuses(f"{n - 1}/{n}", "cannot land on one of your own")


def test_a_double_dal_gives_no_extra_throw(n):
    assert daldos(n, f"dice 1 1; {n}/{n + 2}").seat == 1


# Using the dice


def test_both_dice_go_on_two_pegs_or_as_a_sum_on_one(n):
    game = position(n, "2 3", [1, 8])
    assert {frozenset(play.split()) for play in game.legal} == {
        frozenset(play.split()) for play in ("1/6", "8/13", "1/3 8/11", "1/4 8/10")
    }
    game.refuses("1/3", BOTH)
    game.refuses("1/3 3/6", "one move of their sum")
    game.refuses("1/6 8/10", "Both dice are spent")
    game.refuses("1/3 8/10", "by a die or by the sum, and you have 3")
    game.refuses("8/3", "forwards")
    game.refuses("2/7", "no peg in hole 2")


def test_the_first_move_may_free_a_hole_for_the_second(n):
    game = daldos(n, "dice 1 1")
    game.refuses(f"{n - 1}/{n} {n}/{n + 1}", "cannot land on one of your own")
    assert pegs(game.play(f"{n}/{n + 1} {n - 1}/{n}")).awake == {n, n + 1}


def test_when_only_one_die_can_be_used_the_seat_chooses_which(n):
    game = position(n, "2 3", [1], asleep=[6])
    assert sorted(game.legal) == ["1/3", "1/4"]
    assert game.play("1/3").seat == 1


def test_with_nothing_legal_the_throw_is_lost(n):
    game = position(n, "2 3", [1], asleep=[3, 4, 6])
    assert (game.seat, game.legal) == (1, None)
    assert told(game) == ["Ann threw 2 3.", "Ann has no move, so the throw is lost."]


def test_legal_has_one_entry_for_each_position_counting_which_pegs_are_awake(n):
    assert set(daldos(n, "dice 1 1").legal) == {
        f"{n}/{n + 2}",
        f"{n - 1}/{n + 1}",
        f"{n}/{n + 1} {n - 1}/{n}",
    }
    assert sorted(position(n, "2 2", [1, 3]).legal) == ["1/5", "3/7"]


def test_a_play_that_is_not_listed_is_accepted_if_it_is_legal(n):
    assert pegs(position(n, "2 2", [1, 3]).play("3/5, 1/3")).awake == {3, 5}


# Capturing


def test_pegs_pass_over_all_others_and_a_sum_captures_only_where_it_ends(n):
    between = {n + 3, n + 4}
    game = position(n, "2 3", [n + 1, n + 2], enemies=[*between, n + 6]).play(f"{n + 1}/{n + 6}")
    assert pegs(game, 1).awake == between


def test_a_peg_cannot_land_on_its_own_side(n):
    position(n, "2 3", [1, 6]).refuses("1/6", "cannot land on one of your own")


def test_no_hole_is_safe(n):
    theirs = [*range(2 * n + 2, 3 * n + 2), *range(n + 1, 2 * n + 2), *range(1, n + 1)]
    for hole in range(3, 3 * n + 2):
        game = position(n, "1 1", [hole - 2], enemies=[theirs[hole - 1]], sleepers=[])
        assert game.play(f"{hole - 2}/{hole}").places == [1, 2]


def test_one_throw_may_capture_two_pegs(n):
    game = position(n, "1 2", [2 * n + 1], asleep=[3], enemies=[2 * n + 5], sleepers=[1, 2])
    game.play(f"3/4* {2 * n + 1}/{2 * n + 3}")
    assert (pegs(game, 1), game.scores) == (({1}, set()), [n - 1, n - 2])
    assert told(game)[0].endswith("capturing 2 pegs.")


@pytest.mark.parametrize("seat", [0, 1])
def test_capturing_every_peg_wins(n, seat):
    game = position(n, "2 2", [2 * n - 2], seat=seat).play(f"{2 * n - 2}/{2 * n + 2}")
    assert (game.scores[seat], game.places[seat], game.places[1 - seat]) == (n, 1, 2)


def test_both_dice_are_used_even_when_one_would_capture_the_last_peg(n):
    game = position(n, "2 3", [2 * n, 1])
    game.refuses(f"{2 * n}/{2 * n + 2}", BOTH)
    assert game.play(f"{2 * n}/{2 * n + 2} 1/4").places == [1, 2]


def test_a_seat_that_leaves_loses_however_far_ahead(n):
    assert position(n, "2 3", [1, 2, 3]).play("leave 0").places == [2, 1]


@pytest.mark.parametrize("typed", ["8", "8/", "8/13/17", "8/off", "8/13 pass"])
def test_what_is_no_play_is_refused(typed):
    daldos(12, "dice 1 4").refuses(typed, "is not a move. Moves look like this")
