import pytest

from dicepeer.bots.tables import stored_tables
from dicepeer.games.poker_dice.heads_up import DEPTHS
from tests.games.advice import advice, best, choices, standings
from tests.games.poker_dice.test_rules import FIVE, FOUR, HIGH, PAIR, poker
from training.cfr import duel
from training.poker_dice import heads_up

STOOD = "check; check; reroll none; reroll none"


def test_it_raises_with_five_sixes_and_folding_would_lose_the_ante():
    script = poker(PAIR, FIVE, lines=f"{STOOD}; bet")
    assert (best(script), advice(script)["fold"]) == ("raise", -10)


def test_it_folds_the_worst_hand_to_a_seat_that_kept_all_its_dice_and_bet():
    assert best(poker(FOUR, "1 2 3 4 6", lines=f"{STOOD}; bet")) == "fold"


def test_it_rerolls_only_the_odd_die_beside_four_of_a_kind():
    assert best(poker(FOUR, PAIR, lines="check; check")) == "reroll 1"


def test_it_thinks_less_of_its_hand_against_a_seat_that_rerolled_nothing():
    def standing(rival):
        return standings(poker("4 4 4 2 1", HIGH, lines=f"check; check; reroll none; {rival}"), 0)

    assert standing("reroll none")[0] < 0 < standing("reroll 1 2 3 5; dice 1 2 3 5")[0]


def test_its_values_do_not_depend_on_the_dice_of_a_rival():
    one, other = (poker(cup, PAIR, lines="bet") for cup in (FIVE, HIGH))
    assert (advice(one), standings(one, 1)) == (advice(other), standings(other, 1))


def test_it_bluffs_with_a_poor_hand_but_not_always():
    assert set(choices(poker(HIGH, PAIR))) == {"bet", "check"}


def test_the_standings_add_up_to_nothing_with_a_side_pot():
    script = poker(FIVE, FOUR, PAIR, lines="bet; raise; call; call", chips=(25, 500, 500))
    assert sum(standings(script, 0)) == pytest.approx(sum(script.scores))


@pytest.mark.parametrize("depth", DEPTHS)
def test_the_best_response_to_what_ships_wins_under_a_twentieth_of_an_ante(depth):
    root = heads_up.tree(depth)
    shipped = heads_up.strategy_in(stored_tables("poker-dice"), depth)
    assert 0 <= duel.exploitability(root, heads_up.DEAL, shipped) < 0.05


def test_a_sound_bluff_is_no_mistake_but_folding_five_sixes_is():
    values = advice(poker(HIGH, PAIR))
    assert values["bet"] == values["check"]
    values = advice(poker(PAIR, FIVE, PAIR, lines="bet"))
    assert values["fold"] < values["call"] - 20


def test_it_calls_a_last_chip_with_a_poor_hand():
    assert choices(poker(FIVE, PAIR, lines="bet", chips=(11, 500))).keys() == {"call"}


def test_it_does_not_give_up_four_of_a_kind_to_a_seat_that_rerolled_three_dice_and_raises():
    rerolls = "check; check; reroll 1; dice 2; reroll 3 4 6; dice 1 3 4"
    assert "fold" not in choices(poker(FOUR, PAIR, lines=f"{rerolls}; bet; raise"))


@pytest.mark.parametrize("short", [11, 14, 20, 35])
@pytest.mark.parametrize("rivals", [1, 2, 5])
def test_it_never_folds_five_sixes_whatever_the_chips(short, rivals):
    chips = (short, *[500] * rivals)
    script = poker(HIGH, FIVE, *[PAIR] * (rivals - 1), lines="bet", chips=chips)
    assert "fold" not in choices(script)
